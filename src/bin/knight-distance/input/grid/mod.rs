//! Grid files, read from their whole text.
//!
//! A [`file`] has one or more grids, each perhaps under its [`size`]. Once they are out of any
//! [`brackets`], the rows are a [`list`], or a drawing that the library reads. Either becomes a [`sheet`]
//! of cells. The [`legend`] has what the user has [`named`], and turns the cells into [`squares`], unless a
//! [`guard`] objects. An error ends with [`advice`].

mod advice;
mod brackets;
mod file;
mod guard;
mod legend;
mod list;
mod named;
mod scan;
mod sheet;
mod size;
mod squares;

pub use file::GridFile;
pub use sheet::Sheet;
pub use squares::{Markers, settle_legends};

use super::text::Text;
use crate::failure::Outcome;
use crate::notation::Origin;
use knight_distance::search::Blockers;

/// A width and a height.
type Size = (u32, u32);

/// What the command line says about a grid.
#[derive(Clone, Copy)]
pub struct GridOptions<'a> {
    pub walls: Option<&'a str>,
    pub floor: Option<&'a str>,
    /// Characters or values that each name one square, which is free.
    pub markers: &'a [&'a str],
    pub origin: Option<Origin>,
    /// What `--board` states.
    pub size: Option<Size>,
    /// Whether the file may have several grids.
    pub is_pack: bool,
    /// The most squares that the grid may have.
    pub limit: u64,
}

pub struct Grid {
    pub walls: Blockers<Vec<u64>>,
    /// `None` if neither the options nor the file's format tell it. The last row is then y = 0.
    pub origin: Option<Origin>,
    pub markers: Markers,
}

impl Grid {
    pub fn has_walls(&self) -> bool {
        self.walls.words().iter().any(|&word| word != 0)
    }

    /// Reads a file that has one grid.
    pub fn read(mut text: Text<'_>, options: GridOptions<'_>) -> Outcome<Self> {
        let whole = text.read_to_end(0)?;
        let grid = GridFile::new(&whole, options).take().and_then(|mut sheet| {
            settle_legends(&mut [&mut sheet])?;
            sheet.gather()
        });
        grid.map_err(|problem| text.failure_of_all(problem))
    }
}
