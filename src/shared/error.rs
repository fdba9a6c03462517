//! The one error type.

use core::fmt;

/// Why a call was refused. A target that cannot be reached is an answer (`None`), not an error.
///
/// ```
/// use knight_distance::{Board, Point};
///
/// let error = Board::CHESS.distance(Point::new(0, 0), Point::new(8, 3)).unwrap_err();
/// assert_eq!(error.to_string(), "square 8,3 is off the 8x8 board");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// A side of a board is 0.
    EmptyBoard {
        /// The width that was asked for.
        width: u32,
        /// The height that was asked for.
        height: u32,
    },
    /// A square is not on the board.
    OffBoard {
        /// The square's column.
        x: u32,
        /// The square's row.
        y: u32,
        /// The board's width, which `x` must be below.
        width: u32,
        /// The board's height, which `y` must be below.
        height: u32,
    },
    /// Text does not name a chess square.
    NotASquare,
    /// Slices that must be equally long are not.
    LengthMismatch {
        /// The length of the first slice.
        needed: usize,
        /// The length of the slice that differs from it.
        found: usize,
    },
    /// A board has too many squares for the general search.
    TooManySquares {
        /// The board's area.
        found: u64,
        /// The largest area that can be searched.
        limit: u32,
    },
    /// A search buffer is too short.
    BufferTooSmall {
        /// The number of `u64` words that the call needs.
        needed: usize,
        /// The number that it was given.
        found: usize,
    },
    /// The slice for a distance map is too short.
    OutputTooSmall {
        /// The number of entries that the map needs, one for each square.
        needed: usize,
        /// The number that it was given.
        found: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::EmptyBoard { width, height } => {
                write!(f, "a {width}x{height} board is empty: each side must be at least 1")
            }
            Self::OffBoard { x, y, width, height } => {
                write!(f, "square {x},{y} is off the {width}x{height} board")
            }
            Self::NotASquare => f.write_str("expected a square from a1 to h8"),
            Self::LengthMismatch { needed, found } => {
                write!(f, "a slice has length {found}, but the first has length {needed}")
            }
            Self::TooManySquares { found, limit } => {
                write!(f, "the board has {found} squares, but a search takes at most {limit}")
            }
            Self::BufferTooSmall { needed, found } => {
                write!(f, "the buffer has {found} words, but the search needs {needed}")
            }
            Self::OutputTooSmall { needed, found } => {
                write!(f, "the output has {found} entries, but the map needs {needed}")
            }
        }
    }
}

impl core::error::Error for Error {}
