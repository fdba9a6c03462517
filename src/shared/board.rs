//! A rectangle of squares.

use super::{Error, Point, rarely};
use core::fmt;

/// An empty rectangular board, from 1×1 to `u32::MAX` × `u32::MAX`.
///
/// A board is only its two sides, so it costs nothing to make or copy, also in a constant:
///
/// ```
/// use knight_distance::{Board, Point};
///
/// const XIANGQI: Board = match Board::new(9, 10) {
///     Ok(board) => board,
///     Err(_) => panic!("a side is 0"),
/// };
/// const ACROSS: u32 = match XIANGQI.distance(Point::new(0, 0), Point::new(8, 9)) {
///     Ok(Some(moves)) => moves,
///     _ => panic!("the far corner is unreachable"),
/// };
/// assert_eq!(ACROSS, 7);
/// ```
///
/// # Errors
///
/// Every function that takes a [`Point`] and returns a `Result` fails with [`Error::OffBoard`] if
/// the square is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u32,
    height: u32,
}

impl Board {
    /// The 8×8 board.
    pub const CHESS: Self = Self { width: 8, height: 8 };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyBoard`] if a side is 0.
    #[inline]
    pub const fn new(width: u32, height: u32) -> Result<Self, Error> {
        if width == 0 || height == 0 {
            return Err(Error::EmptyBoard { width, height });
        }
        Ok(Self { width, height })
    }

    /// The board with sides that are known not to be 0.
    #[inline]
    pub(crate) const fn of_checked_sides(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    #[inline]
    #[must_use]
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of squares.
    #[inline]
    #[must_use]
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Whether `point` is on the board.
    #[inline]
    #[must_use]
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    #[inline]
    pub(crate) const fn check(self, point: Point) -> Result<(), Error> {
        if self.contains(point) {
            return Ok(());
        }
        rarely();
        Err(Error::OffBoard { x: point.x, y: point.y, width: self.width, height: self.height })
    }

    #[inline]
    pub(crate) const fn check_pair(self, from: Point, to: Point) -> Result<(), Error> {
        match self.check(from) {
            Ok(()) => self.check(to),
            error => error,
        }
    }
}

impl fmt::Display for Board {
    /// Prints the width and the height, as in `9x10`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
