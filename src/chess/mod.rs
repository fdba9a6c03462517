//! The 8×8 board, with typed squares and nothing left to check.
//!
//! [`distance`] and [`distances`] are for the empty board. [`bitboard`] goes around blockers.

pub mod bitboard;
mod slices;
mod square;

pub use slices::distances;
pub use square::Square;

use crate::shared::format::chess::{compact_distance, dense_distance};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/chess_tables.rs"));
}

/// The bytes of the table that [`distance`] reads: 4,096 with `dense-chess`, and under 256 without.
pub const TABLE_BYTES: usize = if cfg!(feature = "dense-chess") {
    size_of_val(&generated::DENSE)
} else {
    generated::COMPACT.len()
};

/// The fewest moves that take a knight from `from` to `to`, from 0 to 6.
///
/// ```text
/// 8  5 4 5 4 5 4 5 6
/// 7  4 3 4 3 4 5 4 5
/// 6  3 4 3 4 3 4 5 4
/// 5  2 3 2 3 4 3 4 5
/// 4  3 2 3 2 3 4 3 4
/// 3  2 1 4 3 2 3 4 5
/// 2  3 4 1 2 3 4 3 4
/// 1  N 3 2 3 2 3 4 5
///    a b c d e f g h
/// ```
///
/// ```
/// use knight_distance::chess::{self, Square};
///
/// assert_eq!(chess::distance(Square::A1, Square::H8), 6);
/// assert_eq!(chess::distance(Square::A1, Square::B2), 4); // the corner is in the way
/// assert_eq!(chess::distance(Square::B2, Square::C3), 2);
/// ```
#[inline]
#[must_use]
pub const fn distance(from: Square, to: Square) -> u8 {
    if cfg!(feature = "dense-chess") {
        dense_distance(&generated::DENSE, from as u8, to as u8)
    } else {
        compact_distance(&generated::COMPACT, from as u8, to as u8)
    }
}
