//! What both `build.rs` and the library compile: squares, boards, pieces, errors, the knight's BFS
//! step and the table formats. The script that writes a table and the code that reads it are then
//! the same code.

pub mod flood;
pub mod format;
pub mod narrow;
pub mod piece;

mod board;
mod error;
mod move_set;
mod point;
mod steps;

pub use board::Board;
pub use error::Error;
pub use move_set::MoveSet;
pub use point::Point;
pub use steps::Steps;

/// A pair of squares is "near" if they are at most this far apart along each axis. An edge can
/// lengthen a knight's path only for a near pair; `docs/proofs.md` has the proof.
pub const NEAR: u32 = 3;

/// Whether the target gets extra code that buys speed. Firmware gets the least flash and stack instead.
/// `build/target.rs` decides.
pub const FAVOURS_SPEED: bool = cfg!(favour_speed);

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

/// Tells the optimiser that this branch is rarely taken, so that it keeps the common path short.
#[cold]
#[inline(always)]
pub const fn rarely() {}

/// Gives a `copy` of a search a function of its own. With many copies in one, the compiler stops inlining.
#[inline(never)]
pub fn apart<T>(copy: impl FnOnce() -> T) -> T {
    copy()
}
