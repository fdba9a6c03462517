//! A square of any board.

use super::Error;
use super::piece::Jump;
use core::cmp::Ordering;
use core::fmt;

/// A square, by its column and row counted from 0. `(0, 0)` is a1.
///
/// Points sort row by row, as chess squares and distance maps do. They convert to and from tuples and
/// arrays, which have x first.
///
/// ```
/// use knight_distance::Point;
///
/// assert_eq!(Point::new(4, 3).to_string(), "4,3"); // e4
/// assert_eq!(Point::try_from([4_i32, 3]), Ok(Point::new(4, 3)));
/// assert!(Point::try_from((-1, 3)).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, or file.
    pub x: u32,
    /// The row, or rank.
    pub y: u32,
}

impl Point {
    /// The square in column `x` and row `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The square that `jump` leads to, or `None` if a coordinate would be negative or overflow.
    /// [`Board::contains`](crate::Board::contains) tells whether it is on a board.
    #[inline]
    #[must_use]
    pub const fn checked_add(self, jump: Jump) -> Option<Self> {
        match (self.x.checked_add_signed(jump.dx), self.y.checked_add_signed(jump.dy)) {
            (Some(x), Some(y)) => Some(Self { x, y }),
            _ => None,
        }
    }

    /// The absolute offset to `other` along each axis.
    #[inline]
    pub(crate) const fn offset(self, other: Self) -> (u32, u32) {
        (self.x.abs_diff(other.x), self.y.abs_diff(other.y))
    }
}

impl From<(u32, u32)> for Point {
    #[inline]
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl From<[u32; 2]> for Point {
    #[inline]
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (u32, u32) {
    #[inline]
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl From<Point> for [u32; 2] {
    #[inline]
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl TryFrom<(i32, i32)> for Point {
    type Error = Error;

    #[inline]
    fn try_from((x, y): (i32, i32)) -> Result<Self, Error> {
        Self::new(0, 0).checked_add(Jump::new(x, y)).ok_or(Error::NegativeCoordinate { x, y })
    }
}

impl TryFrom<[i32; 2]> for Point {
    type Error = Error;

    #[inline]
    fn try_from([x, y]: [i32; 2]) -> Result<Self, Error> {
        Self::try_from((x, y))
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
