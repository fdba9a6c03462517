//! Finds the walls and the markers among the cells.

use super::Grid;
use super::guard::{self, SAMPLED};
use super::legend::Square;
use super::named::Named;
use super::sheet::Sheet;
use crate::failure::shown;
use crate::memory;
use crate::notation::Origin;
use knight_distance::__drawing::Cell;
use knight_distance::Point;
use knight_distance::search::{Blockers, blockers_len};
use std::collections::BTreeMap;

/// The key of a cell that is too long to be remembered.
const LONG: u64 = u64::MAX;

/// The square of each marker that stands in a grid.
#[derive(Default)]
pub struct Markers(BTreeMap<String, Point>);

impl Markers {
    /// `name` is the operand or the option that gives the `marker`.
    pub fn find(&self, name: &str, marker: &str) -> Result<Point, String> {
        self.0
            .get(marker)
            .copied()
            .ok_or_else(|| format!("{name}: the grid has no {}", shown(marker)))
    }
}

/// Decides for all `sheets` together whether `--walls` and `--floor` have characters or values.
pub fn settle_legends(sheets: &mut [&mut Sheet<'_>]) -> Result<(), String> {
    let Some(options) = sheets.first().map(|sheet| sheet.legend.options) else { return Ok(()) };
    let walls = options.walls.map(|it| Named::settled("--walls", it, sheets)).transpose()?;
    let floor = options.floor.map(|it| Named::settled("--floor", it, sheets)).transpose()?;
    for Sheet { legend, .. } in sheets.iter_mut() {
        legend.walls = walls.as_ref().unwrap_or(&legend.walls).clone();
        legend.floor = floor.clone().or(legend.floor.take());
    }
    guard::check_walls(sheets)
}

impl Sheet<'_> {
    pub fn gather(&self) -> Result<Grid, String> {
        let (board, width, height) = (self.board, self.board.width(), self.board.height());
        let origin = self.legend.options.origin.or(self.legend.is_moving_ai.then_some(Origin::Top));
        let y_of = |row| origin.unwrap_or_default().y_of(row, board);
        let mut words = memory::zeroed(blockers_len(board))?;
        let (mut markers, mut sample, mut x, mut row) = (Markers::default(), Vec::new(), 0, 0);
        let (mut known, mut index) = ([(0, false); 256], (y_of(0) * width) as usize);
        self.visit::<String>(
            #[inline(always)]
            |Cell { bytes, line, column }| {
                // A grid has few kinds of cell, so the meaning of a short one is remembered.
                let (key, slot) = key_of(bytes);
                if known[slot].0 != key {
                    let (cell, place) = (Cell { bytes, line, column }, Point::new(x, y_of(row)));
                    known[slot] = match self.square(cell, place, &mut markers)? {
                        Square::Marker(_) => (0, false),
                        square => (if key == LONG { 0 } else { key }, square == Square::Wall),
                    };
                }
                words[index / 64] |= u64::from(known[slot].1) << (index % 64);
                (x, index) = (x + 1, index + 1);
                if x <= SAMPLED || x == width {
                    sample.extend(
                        (row < SAMPLED || row + 1 == height)
                            .then(|| Cell { bytes, line, column }.text()),
                    );
                    if x == width && row + 1 < height {
                        (x, row, index) = (0, row + 1, (y_of(row + 1) * width) as usize);
                    }
                }
                Ok(())
            },
        )?;
        guard::check_shape(self, &sample)?;
        let walls = Blockers::from_words(board, words).map_err(|error| error.to_string())?;
        Ok(Grid { walls, origin, markers })
    }

    /// What `cell` means. If it is a marker, its `place` joins the `markers`.
    #[cold]
    fn square(
        &self,
        cell: Cell<'_>,
        place: Point,
        markers: &mut Markers,
    ) -> Result<Square<'_>, String> {
        match self.legend.square(cell.text()).map_err(|problem| self.complaint(cell, &problem))? {
            Square::Marker(marker) if markers.0.insert(marker.into(), place).is_some() => {
                Err(self.complaint(cell, &(shown(marker) + " stands more than once in the grid")))
            }
            square => Ok(square),
        }
    }
}

/// A number above 0 that only this cell has, or else [`LONG`], and a hash of the cell.
#[inline(always)]
fn key_of(cell: &[u8]) -> (u64, usize) {
    if let &[byte] = cell {
        return (256 + u64::from(byte), byte.into());
    }
    let key = cell.iter().fold(1, |key, &byte| (key << 8) | u64::from(byte));
    (if cell.len() < 8 { key } else { LONG }, (key % 251) as usize)
}
