//! The unit of work: the squares of one layer that share a word and a row.

use super::bits::{lowest, point_of};
use crate::shared::piece::Jump;
use crate::shared::rarely;
use crate::shared::{Board, Point};

/// Squares of one row. Bit `i` is `i` columns to the right of `start`.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: Point,
    /// The index of `start` in a plane.
    pub first: u32,
    pub bits: u64,
    /// No bit above this one is set, and it is on the board.
    pub last: u32,
}

impl Run {
    /// Removes the lowest row from `bits`, which are squares of `word`.
    #[inline]
    pub fn take(board: Board, word: usize, bits: &mut u64) -> Option<Self> {
        if *bits == 0 {
            return None;
        }
        let skipped = bits.trailing_zeros();
        let first = word as u32 * u64::BITS + skipped;
        let (start, mut row) = (point_of(board, first), core::mem::take(bits) >> skipped);
        let mut last = (row | 1).ilog2();
        // As a branch, this lets the search run ahead of the division.
        if last >= board.width() - start.x {
            rarely();
            let same_row = lowest(board.width() - start.x);
            *bits = (row & !same_row) << skipped;
            row &= same_row;
            last = (row | 1).ilog2();
        }
        Some(Self { start, first, bits: row, last })
    }

    /// Where `jump` takes the squares that stay on the board: a first square, and bits from there.
    #[inline]
    pub fn jumped(self, board: Board, jump: Jump) -> Option<(u32, u64)> {
        // Coordinates are below 2³¹, so a negative sum wraps to more than any side.
        let x = self.start.x.wrapping_add_signed(jump.dx);
        let y = self.start.y.wrapping_add_signed(jump.dy);
        if y >= board.height() {
            return None;
        }
        let row = y * board.width();
        if x < board.width() - self.last {
            Some((row + x, self.bits))
        } else if jump.dx < 0 {
            Some((row, self.bits.checked_shr(x.wrapping_neg())?))
        } else {
            Some((row.wrapping_add(x), self.bits & lowest(board.width().checked_sub(x)?)))
        }
    }
}
