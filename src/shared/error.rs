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
    /// A pair of signed numbers is no [`Point`](crate::Point), because one of them is negative.
    NegativeCoordinate {
        /// The column that was given.
        x: i32,
        /// The row that was given.
        y: i32,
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
    /// A board has too many squares to search.
    TooManySquares {
        /// The board's area.
        found: u64,
        /// The largest area that can be searched.
        limit: u32,
    },
    /// A slice of `u64` words is too short. The documentation of each call names the function that
    /// gives the right length.
    BufferTooSmall {
        /// The number of `u64` words that the call needs.
        needed: usize,
        /// The number that it was given.
        found: usize,
    },
    /// A slice that needs an entry for each square is too short.
    OutputTooSmall {
        /// The number of squares.
        needed: usize,
        /// The number that it was given.
        found: usize,
    },
    /// A distance is too large for the entries of a map or a table.
    DistanceTooLarge {
        /// The largest distance that fits.
        limit: u32,
    },
    /// A square's index is not on the board.
    IndexOffBoard {
        /// The index that was given.
        index: usize,
        /// The board's area, which `index` must be below.
        squares: usize,
    },
    /// A board has too many squares for a [`Table`](crate::Table).
    TableTooLarge {
        /// The board's area.
        found: u64,
        /// The largest area that a table can have.
        limit: u32,
    },
    /// The buffer for a [`Table`](crate::Table) is too short.
    TableBufferTooSmall {
        /// The number of bytes that the table needs.
        needed: usize,
        /// The number that it was given.
        found: usize,
    },
    /// A [`Level`](crate::Level) has no rows.
    EmptyLevel,
    /// A row of a [`Level`](crate::Level) is longer or shorter than the first.
    RaggedLevel {
        /// The line of the text, counted from 1.
        line: u32,
        /// The number of squares in the first row.
        needed: u32,
        /// The number of squares in this row.
        found: u32,
    },
    /// A row of a [`Level`](crate::Level) does not start in the same column as the row above it.
    MisalignedLevel {
        /// The line of the text, counted from 1.
        line: u32,
    },
    /// A [`Level`](crate::Level) has a character that is not `.`, `#` or a space.
    UnknownCharacter {
        /// The line of the text, counted from 1.
        line: u32,
        /// The character's place in its line, counted from 1.
        column: u32,
    },
    /// A [`Level`](crate::Level) has spaces that could be squares as well as gaps between squares.
    SpacesAsSquares,
    /// [`Leaper::distance`](crate::Leaper::distance) does not cover this leaper on this board.
    NotCovered,
    /// A board is too wide or too high for a [`SmallBoard`](crate::SmallBoard).
    NotSmall {
        /// The board's width.
        width: u32,
        /// The board's height.
        height: u32,
    },
    /// The buffer for [`Table::from_built`](crate::Table::from_built) holds no table of this board.
    TableNotBuilt,
    /// A [`Level`](crate::Level) has a character that cannot be a square. That is one of these:
    ///
    /// - a character that joins others, such as a combining accent;
    /// - a control character that is not among the walls;
    /// - in the first row, a comma, semicolon, bar, quote or bracket that is not among the walls.
    UnfitCharacter {
        /// The line of the text, counted from 1.
        line: u32,
        /// The character's place in its line, counted from 1.
        column: u32,
    },
}

impl Error {
    /// The cause as fixed text, without the numbers that `Display` adds.
    ///
    /// Firmware can log this without linking in `core::fmt`.
    ///
    /// ```
    /// use knight_distance::Board;
    ///
    /// assert_eq!(Board::new(0, 8).unwrap_err().as_str(), "a side of the board is 0");
    /// ```
    #[must_use]
    pub const fn as_str(&self) -> &'static str {
        match self {
            Self::EmptyBoard { .. } => "a side of the board is 0",
            Self::OffBoard { .. } | Self::IndexOffBoard { .. } => "a square is off the board",
            Self::NegativeCoordinate { .. } => "a coordinate is negative",
            Self::NotASquare => "expected a square from a1 to h8",
            Self::LengthMismatch { .. } => "the slices differ in length",
            Self::TooManySquares { .. } => "the board is too large to search",
            Self::BufferTooSmall { .. } | Self::TableBufferTooSmall { .. } => {
                "the buffer is too short"
            }
            Self::OutputTooSmall { .. } => "the slice needs an entry for each square",
            Self::DistanceTooLarge { .. } => "a distance does not fit its entry",
            Self::TableTooLarge { .. } => "the board is too large for a table",
            Self::EmptyLevel => "the level has no rows",
            Self::RaggedLevel { .. } => "the level's rows differ in length",
            Self::MisalignedLevel { .. } => "the level's rows start in different columns",
            Self::UnknownCharacter { .. } => "the level has a character other than . and #",
            Self::UnfitCharacter { .. } => "the level has a character that cannot be a square",
            Self::SpacesAsSquares => "the level's spaces could be squares or gaps",
            Self::NotCovered => "this leaper on this board needs a search",
            Self::NotSmall { .. } => "a SmallBoard is at most 16x16, so use a Searcher",
            Self::TableNotBuilt => "the buffer was not filled by Table::build",
        }
    }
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
            Self::NegativeCoordinate { x, y } => write!(f, "square {x},{y} has a negative number"),
            Self::LengthMismatch { needed, found } => {
                write!(f, "a slice has length {found}, but the first has length {needed}")
            }
            Self::TooManySquares { found, limit } => {
                write!(f, "the board has {found} squares, but a search takes at most {limit}")
            }
            Self::BufferTooSmall { needed, found } => {
                write!(f, "the buffer has {found} words, but this call needs {needed}")
            }
            Self::OutputTooSmall { needed, found } => {
                write!(f, "the slice has {found} entries, but the board has {needed} squares")
            }
            Self::DistanceTooLarge { limit } => {
                write!(f, "a distance is above {limit}, the largest that an entry can hold")
            }
            Self::IndexOffBoard { index, squares } => {
                write!(f, "index {index} is off the board, which has {squares} squares")
            }
            Self::TableTooLarge { found, limit } => {
                write!(f, "the board has {found} squares, but a table takes at most {limit}")
            }
            Self::TableBufferTooSmall { needed, found } => {
                write!(f, "the buffer has {found} bytes, but the table needs {needed}")
            }
            Self::RaggedLevel { line, needed, found } => {
                write!(f, "line {line} has {found} squares, but the first row has {needed}")
            }
            Self::MisalignedLevel { line } => {
                write!(f, "line {line} does not start in the same column as the row above it")
            }
            Self::SpacesAsSquares => {
                write!(
                    f,
                    "{}: draw each square with a visible character, and delete the spaces",
                    self.as_str()
                )
            }
            Self::UnknownCharacter { line, column } => {
                write!(f, "line {line}, column {column}: expected . or #")
            }
            Self::UnfitCharacter { line, column } => {
                write!(f, "line {line}, column {column}: this character cannot be a square")
            }
            Self::NotSmall { width, height } => {
                write!(f, "the board is {width}x{height}, but {}", self.as_str())
            }
            Self::NotASquare | Self::EmptyLevel | Self::NotCovered | Self::TableNotBuilt => {
                f.write_str(self.as_str())
            }
        }
    }
}

impl core::error::Error for Error {}
