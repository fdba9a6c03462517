//! A square of any board.

use core::cmp::Ordering;
use core::fmt;

/// A square, by its column and row counted from 0. `(0, 0)` is a1.
///
/// Points sort row by row, as chess squares and distance maps do.
///
/// ```
/// use knight_distance::Point;
///
/// assert_eq!(Point::new(4, 3).to_string(), "4,3"); // e4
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

    /// The absolute offset to `other` along each axis.
    #[inline]
    pub(crate) const fn offset(self, other: Self) -> (u32, u32) {
        (self.x.abs_diff(other.x), self.y.abs_diff(other.y))
    }
}

impl From<(u32, u32)> for Point {
    /// The square `(x, y)`.
    #[inline]
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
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
