//! Squares, boards and single moves.

mod board;
mod moves;
mod point;

pub use board::Board;
pub use moves::Moves;
pub use point::Point;

/// The largest offset, along either axis, at which an edge can lengthen the way between two
/// squares. `docs/how-it-works.md` has the proof.
pub const NEAR: u32 = 3;

/// The smaller number. `Ord::min` is not `const`.
#[inline]
pub const fn min(a: u32, b: u32) -> u32 {
    if a < b { a } else { b }
}

/// The larger number. `Ord::max` is not `const`.
#[inline]
pub const fn max(a: u32, b: u32) -> u32 {
    if a < b { b } else { a }
}
