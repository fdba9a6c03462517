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
#[allow(missing_docs, reason = "the comment of each variant explains its fields")]
pub enum Error {
    /// The `width` or the `height` of a board is 0.
    EmptyBoard { width: u32, height: u32 },
    /// The square `(x, y)` is not on a board of this `width` and `height`.
    OffBoard { x: u32, y: u32, width: u32, height: u32 },
    /// `(x, y)` is no [`Point`](crate::Point), because one of the two is negative.
    NegativeCoordinate { x: i32, y: i32 },
    /// Text does not name a chess square.
    NotASquare,
    /// Slices must be equally long, but the first has `needed` entries and another has `found`.
    LengthMismatch { needed: usize, found: usize },
    /// A board has `found` squares, but a search takes at most `limit`.
    TooManySquares { found: u64, limit: u32 },
    /// A slice has `found` words of `u64`, but the call needs `needed`. The documentation of each call
    /// names the function that gives the right length.
    BufferTooSmall { needed: usize, found: usize },
    /// A slice has `found` entries, but it must have one for each of the `needed` squares.
    OutputTooSmall { needed: usize, found: usize },
    /// A distance is above `limit`, the most that an entry of the map or the table can hold.
    DistanceTooLarge { limit: u32 },
    /// A square's `index` is not below the board's number of `squares`.
    IndexOffBoard { index: usize, squares: usize },
    /// A board has `found` squares, but a [`Table`](crate::Table) takes at most `limit`.
    TableTooLarge { found: u64, limit: u32 },
    /// A buffer has `found` bytes, but its [`Table`](crate::Table) needs `needed`.
    TableBufferTooSmall { needed: usize, found: usize },
    /// A [`Level`](crate::Level) has no rows.
    EmptyLevel,
    /// A level's row in this `line` has `found` squares, but its first row has `needed`. The lines and
    /// columns of a level's text count from 1.
    RaggedLevel { line: u32, needed: u32, found: u32 },
    /// A level's row in this `line` does not line up with the first row, so its spaces are in doubt.
    MisalignedLevel { line: u32 },
    /// A level has a character other than `.`, `#` or a space, at this `line` and `column`.
    UnknownCharacter { line: u32, column: u32 },
    /// A level has spaces that could be squares as well as gaps between squares.
    SpacesAsSquares,
    /// [`Leaper::distance`](crate::Leaper::distance) does not cover this leaper on this board.
    NotCovered,
    /// A board's `width` or `height` is too large for a [`SmallBoard`](crate::SmallBoard).
    NotSmall { width: u32, height: u32 },
    /// The buffer for [`Table::from_built`](crate::Table::from_built) holds no table of this board.
    TableNotBuilt,
    /// The character at this `line` and `column` of a level cannot be a square. It is one of these:
    ///
    /// - a character that joins others, such as a combining accent;
    /// - a control character that is not among the walls;
    /// - in the first row, a comma, semicolon, bar, quote or bracket that is not among the walls;
    /// - a tab, in a level that is taken as typed.
    UnfitCharacter { line: u32, column: u32 },
    /// A blank line has ended a level, but another row follows in this `line`.
    BlankLine { line: u32 },
    /// A level has commas, and its walls or its floor are a list such as `"42,43"`. Only the command line
    /// reads CSV.
    CsvLevel,
    /// The character at this `line` and `column` of a level is in neither its walls nor its named floor.
    UnnamedCharacter { line: u32, column: u32 },
}

/// Puts the advice on spaces after a `problem`. It is a macro because only literals can be joined in a constant.
macro_rules! with_floor_advice {
    ($problem:literal) => {
        concat!($problem, " name a space as floor in Level::parse_with_floor or pack")
    };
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
            Self::MisalignedLevel { .. } => {
                with_floor_advice!("the level's rows do not line up; if spaces are floor,")
            }
            Self::UnknownCharacter { .. } => "the level has a character other than . and #",
            Self::UnfitCharacter { .. } => "the level has a character that cannot be a square",
            Self::BlankLine { .. } => "a blank line ends the level, but more rows follow",
            Self::CsvLevel => "the level is CSV, but it must be a drawing",
            Self::UnnamedCharacter { .. } => "the level has a character that is no wall or floor",
            Self::SpacesAsSquares => {
                with_floor_advice!(
                    "the level's spaces could be squares or gaps; if they are floor,"
                )
            }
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
                write!(
                    f,
                    with_floor_advice!(
                        "line {} does not line up with the first row; if spaces are floor,"
                    ),
                    line
                )
            }
            Self::BlankLine { line } => {
                write!(
                    f,
                    "line {line} follows a blank line, which ends the grid: if the blank line is a row, write out its squares, and if not, delete it or one of the grids"
                )
            }
            Self::CsvLevel => {
                write!(
                    f,
                    "{}; if a comma is a square, put it first in the walls or the floor",
                    self.as_str()
                )
            }
            Self::UnnamedCharacter { line, column } => {
                write!(
                    f,
                    "line {line}, column {column}: this character is no wall or floor; if the line is a title, start it with ;"
                )
            }
            Self::UnknownCharacter { line, column } => {
                write!(
                    f,
                    "line {line}, column {column}: expected . or #; for others, use Level::parse_with_walls"
                )
            }
            Self::UnfitCharacter { line, column } => {
                write!(f, "line {line}, column {column}: this character cannot be a square")
            }
            Self::NotSmall { width, height } => {
                write!(f, "the board is {width}x{height}, but {}", self.as_str())
            }
            Self::NotASquare
            | Self::EmptyLevel
            | Self::SpacesAsSquares
            | Self::NotCovered
            | Self::TableNotBuilt => f.write_str(self.as_str()),
        }
    }
}

impl core::error::Error for Error {}
