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

pub use board::Board;
pub use error::Error;
pub use move_set::MoveSet;
pub use point::Point;

/// A pair of squares is "near" if they are at most this far apart along each axis. An edge can
/// lengthen a knight's path only for a near pair; `docs/how-it-works.md` has the proof.
pub const NEAR: u32 = 3;

/// Whether the target has an operating system. Such targets get extra code that buys speed, while
/// firmware gets the least flash. The answers are the same, and to test that, the flag
/// `--cfg knight_distance_firmware` gives a host the code of firmware.
pub const IS_HOSTED: bool = !cfg!(any(target_os = "none", knight_distance_firmware));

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
