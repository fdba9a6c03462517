//! Generates small lookup functions as C or Rust source, which does not need this crate.
//!
//! A [`Generator`] makes a table for one piece on one board, and a [`LevelSet`] makes one file for all
//! the levels of a game. This module needs the feature `codegen`, and is meant for a build script.
//!
//! ```
//! use knight_distance::codegen::{Generator, Language};
//! use knight_distance::{Board, Piece, search::Blockers};
//!
//! let empty = Blockers::from_words(Board::new(10, 10)?, [0; 2])?;
//! let table = Generator::new(Language::Rust, "camel")?.generate(&empty, Piece::CAMEL)?;
//! assert!(table.source.contains("pub const fn camel_distance("));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The steps are: `matrix` finds every distance and `hints` every next move, `encode` builds a small
// `program` over byte arrays in each way that applies, `cost` picks one, `evaluate` runs it on every
// pair, and `write` prints it. So no language repeats the logic of an encoding. `levels` has a search
// and an encoding of its own, and shares the other steps.
//
// The command line compiles this module too, so that installing it needs no feature. That is why it
// uses only the crate's public interface.
mod cost;
mod encode;
mod error;
mod evaluate;
mod expression;
mod hints;
mod levels;
mod listing;
mod lookup;
mod matrix;
mod memory;
mod options;
mod program;
mod symmetry;
mod write;

pub use error::Error;
pub use levels::LevelSet;
pub use options::{Language, Optimize};

use crate::search::Blockers;
use crate::{Piece, Point};
use alloc::string::String;
use core::fmt;
use error::fault;
use matrix::Matrix;

/// Generates a table of the distances for one piece on one board.
#[derive(Clone, Copy, Debug)]
pub struct Generator<'a> {
    language: Language,
    name: &'a str,
    optimize: Optimize,
    has_hints: bool,
    target: Option<Point>,
}

/// A generated file and its sizes. `Display` prints a summary of one line, and not the file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The text of the file.
    pub source: String,
    /// The size of its arrays in bytes. This does not include the code of its functions.
    pub data_bytes: usize,
    /// The size in bytes of plain arrays with every distance and hint, for comparison.
    pub flat_bytes: usize,
    /// Whether it can be compiled where pointers have 16 bits, as on AVR.
    pub fits_16_bits: bool,
    method: String,
}

impl<'a> Generator<'a> {
    /// The largest area that a table can be generated for: 4,096 squares.
    pub const MAX_SQUARES: u32 = options::MAX_SQUARES;

    /// A generator for a file with the function `{name}_distance`, optimised for size.
    ///
    /// # Errors
    ///
    /// [`Error::BadName`] unless `name` matches `[a-z][a-z0-9_]*`.
    pub fn new(language: Language, name: &'a str) -> Result<Self, Error> {
        if !options::is_valid_name(name) {
            return Err(Error::BadName);
        }
        Ok(Self { language, name, optimize: Optimize::Size, has_hints: false, target: None })
    }

    /// Chooses between the smallest table, which is the default, and the fastest.
    #[must_use]
    pub const fn optimize(self, optimize: Optimize) -> Self {
        Self { optimize, ..self }
    }

    /// Adds the function `{name}_next_move`, which gives the next square on a shortest path. It is
    /// the square that [`Searcher::next_move`](crate::search::Searcher::next_move) gives.
    #[must_use]
    pub const fn hints(self) -> Self {
        Self { has_hints: true, ..self }
    }

    /// Keeps only the paths to `target`. The functions then take only the start.
    ///
    /// This stores an entry for each square, so on a large open board the table of all pairs is smaller.
    #[must_use]
    pub const fn to(self, target: Point) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Generates the file for `piece` on the board of `blockers`. Every answer is compared with the
    /// [search](crate::search) before the file is returned.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySquares`] above [`MAX_SQUARES`](Self::MAX_SQUARES), [`Error::TargetOffBoard`]
    /// and [`Error::OutOfMemory`].
    pub fn generate(
        &self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
    ) -> Result<Generated, Error> {
        let board = blockers.board();
        if board.area() > Self::MAX_SQUARES.into() {
            return Err(Error::TooManySquares { found: board.area() });
        }
        if self.target.is_some_and(|target| !board.contains(target)) {
            return Err(Error::TargetOffBoard);
        }
        let map = Blockers::from_words(board, blockers.words().to_vec()).map_err(fault)?;
        let matrix = Matrix::search(map, piece, self.target)?;
        let hints = self.has_hints.then(|| hints::search(&matrix)).transpose()?;
        let lookup = encode::lookup(&matrix, hints.as_deref(), self.optimize)?;
        evaluate::check(&lookup.distance, &matrix, &matrix.codes)?;
        let mut flat_bytes = matrix::flat_bytes(&matrix.codes);
        if let (Some(next_move), Some(hints)) = (&lookup.next_move, hints) {
            evaluate::check(next_move, &matrix, &hints)?;
            flat_bytes += matrix::flat_bytes(&hints);
        }
        write::file(self.language, &lookup.into_listing(self.name, &matrix), flat_bytes)
    }
}

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { method, data_bytes, flat_bytes, .. } = self;
        write!(f, "{method}: {data_bytes} bytes of data, where a flat table has {flat_bytes}")
    }
}
