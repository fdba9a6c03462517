//! The tables of the 8×8 board. Squares are indices from 0 to 63.

use super::byte;
use crate::shared::rarely;

/// With squares numbered 16 to a row (the "0x88" layout), the difference of two squares identifies
/// their offset. The largest difference is from a1 to h8: 7 rows of 16, and 7.
const LARGEST_DIFFERENCE: usize = 0x77;
/// The compact table starts with one bit for each square. It is set for the corners and their
/// diagonal neighbours, because the path between those two is longer than its offset suggests.
pub const CORNER_BYTES: usize = 8;
/// The distance for each difference follows.
pub const COMPACT_BYTES: usize = CORNER_BYTES + 2 * LARGEST_DIFFERENCE + 1;
/// A corner and its diagonal neighbour differ in exactly these bits, the lowest of `y` and of `x`.
/// So do other pairs, such as c3 and d4, which the corner flags tell apart.
pub const CORNER_PAIR_BITS: u8 = 0b001_001;
/// The moves that a corner adds.
const CORNER_DETOUR: u8 = 2;

/// The place of a pair's offset in the compact table.
#[inline]
pub const fn difference_index(from: u8, to: u8) -> usize {
    let (from, to) = (from as usize, to as usize);
    // `square + (square | 7)` is the number at 16 to a row, plus 7. The two 7s cancel.
    //
    //     square         00yyyxxx
    //     square | 7     00yyy111
    //     their sum      0yyy0xxx + 7
    CORNER_BYTES + LARGEST_DIFFERENCE + (to + (to | 7)) - (from + (from | 7))
}

/// The place of a square's corner flag in the compact table.
pub struct CornerFlag {
    pub byte: usize,
    pub bit: u8,
}

#[inline]
pub const fn corner_flag(square: u8) -> CornerFlag {
    CornerFlag { byte: square as usize / 8, bit: square % 8 }
}

/// Reads a distance from the compact table.
#[inline]
pub const fn compact_distance(table: &[u8; COMPACT_BYTES], from: u8, to: u8) -> u8 {
    let moves = byte(table, difference_index(from, to));
    if from ^ to != CORNER_PAIR_BITS {
        return moves;
    }
    rarely();
    let flag = corner_flag(from);
    moves + CORNER_DETOUR * ((byte(table, flag.byte) >> flag.bit) & 1)
}

/// Reads a distance from the table of all pairs.
#[inline]
pub const fn dense_distance(table: &[[u8; 64]; 64], from: u8, to: u8) -> u8 {
    table[from as usize % 64][to as usize % 64]
}
