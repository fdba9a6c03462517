//! The unit of work: the frontier's squares that share a word.

use crate::shared::piece::Jump;
use crate::shared::{Board, FAVOURS_SPEED, Point};
use crate::walls::bits::{Locator, lowest, shifted_up};
use core::num::NonZeroU64;

/// Up to 64 consecutive squares. Bit `i` is the square with the index `first + i`. On a narrow
/// board they span many rows, which then all move in one shift.
#[derive(Clone, Copy)]
pub struct Span {
    /// The square of bit 0.
    pub start: Point,
    pub first: u32,
    pub bits: u64,
    /// The highest bit that is set.
    pub last: u32,
}

/// A span after a jump. Bit `i` is the square `first + i`, and was bit `i + dropped` of the span.
pub struct Shifted {
    pub first: u32,
    pub bits: u64,
    pub dropped: u32,
}

impl Span {
    /// The span of `squares`, which are bits of `word`, if there are any.
    #[inline]
    pub fn new(locator: Locator, word: usize, squares: u64) -> Option<Self> {
        let skipped = NonZeroU64::new(squares)?.trailing_zeros();
        let first = word as u32 * u64::BITS + skipped;
        Some(Self {
            start: locator.point_of(first),
            first,
            bits: squares >> skipped,
            last: 63 - squares.leading_zeros() - skipped,
        })
    }

    /// Whether all its squares are in one row.
    #[inline]
    pub fn is_one_row(self, board: Board) -> bool {
        self.start.x + self.last < board.width()
    }

    /// The bits that stay on the board when they move `dx` columns. `row_starts` is the mask from
    /// [`row_starts`], and `dx` must be shorter than the board is wide.
    #[inline]
    pub fn staying(self, board: Board, row_starts: u64, dx: i32) -> u64 {
        // Far from the sides, which is most of a large board, every square stays.
        let room = board.width().saturating_sub(self.last);
        if FAVOURS_SPEED && self.start.x < room && self.start.x.wrapping_add_signed(dx) < room {
            return self.bits;
        }
        let later_rows = shifted_up(row_starts, board.width() - self.start.x);
        // Subtracting a row's first bit from the bit `count` above it sets all the bits between.
        // For rows of 5 and a count of 2, with bit 0 on the right:
        //
        //     00100 00100    later_rows << count
        //   - 00001 00001    later_rows
        //   = 00011 00011
        let first_columns = |count: u32| {
            shifted_up(later_rows, count).wrapping_sub(later_rows)
                | lowest(count.saturating_sub(self.start.x))
        };
        if dx < 0 {
            self.bits & !first_columns(dx.unsigned_abs())
        } else {
            self.bits & first_columns(board.width() - dx as u32)
        }
    }

    /// Where `jump` takes the squares that stay on the board.
    #[inline]
    pub fn shifted(self, board: Board, row_starts: u64, jump: Jump) -> Option<Shifted> {
        if jump.dx.unsigned_abs() >= board.width() || jump.dy.unsigned_abs() >= board.height() {
            return None;
        }
        let bits = self.staying(board, row_starts, jump.dx);
        let change = index_change(board, jump);
        let Some(first) = self.first.checked_add_signed(change) else {
            // The lowest squares fall off the bottom of the board.
            let dropped = change.unsigned_abs() - self.first;
            return Some(Shifted { first: 0, bits: bits.checked_shr(dropped)?, dropped });
        };
        let squares_left = (board.width() * board.height()).checked_sub(first)?;
        Some(Shifted { first, bits: bits & lowest(squares_left), dropped: 0 })
    }
}

/// How much a jump that stays on the board adds to a square's index.
#[inline]
pub fn index_change(board: Board, jump: Jump) -> i32 {
    jump.dy.wrapping_mul(board.width() as i32).wrapping_add(jump.dx)
}

/// A word in which bit 0 and every `width`th bit after it is set.
#[inline]
pub fn row_starts(width: u32) -> u64 {
    let mut starts = 1;
    let mut covered = width.max(1);
    while covered < u64::BITS {
        starts |= starts << covered;
        covered *= 2;
    }
    starts
}
