//! Moves the squares of a word by single steps, as the wazir and the king make them.
//!
//! In a narrow maze a word holds only one or two squares of a layer, so the cost of a word is what counts.
//! All steps into one row share a landing, and masks take the place of branches at the board's sides.

use super::span::row_starts;
use crate::search::work;
use crate::shared::piece::Piece;
use crate::shared::{Board, FAVOURS_SPEED, MoveSet, Steps, rarely};
use crate::walls::Direction;
use crate::walls::bits::{self, Locator};

/// The wazir in the form that is moved here. As a leaper it would go jump by jump.
pub const WAZIR_STEPS: MoveSet<'_> = Piece::from_jumps(Piece::WAZIR.jumps()).moves;

/// A set of steps on a board. If the set is a constant, the compiler drops the steps that it lacks.
pub struct Neighbours {
    steps: Steps,
    board: Board,
    locator: Locator,
    row_starts: u64,
}

impl Neighbours {
    /// It is `None` for other pieces, and in firmware, which saves the flash.
    #[inline]
    pub fn of(board: Board, moves: MoveSet<'_>, direction: Direction) -> Option<Self> {
        let (true, MoveSet::Steps { steps, .. }) = (FAVOURS_SPEED, moves) else { return None };
        let steps = if direction == Direction::Backward { steps.reversed() } else { steps };
        Some(Self {
            steps,
            board,
            locator: Locator::new(board),
            row_starts: row_starts(board.width()),
        })
    }

    /// Calls `land` with the squares that are one step from the `squares` of `word`, a word at a time.
    /// Steps off the bottom of the board land in a word that no plane has.
    #[cfg_attr(optimised, inline(always))]
    pub fn expand(&self, word: usize, squares: u64, mut land: impl FnMut(usize, u64)) {
        work::count(3);
        let (width, first) = (self.board.width(), word as u32 * u64::BITS);
        let column = self.locator.point_of(first).x;
        let last_column = bits::shifted_up(self.row_starts, width - 1 - column);
        let first_column = (last_column << 1) | u64::from(column == 0);
        let below_top = bits::lowest(((self.board.height() - 1) * width).saturating_sub(first));
        let (left, right) = (squares & !first_column, squares & !last_column);
        self.spread(word, [left >> 1, squares, right << 1], below_top, &mut land);
        // The squares at the two ends of the word step sideways into other words.
        if (left & 1) | (right >> 63) != 0 {
            rarely();
            self.spread(word.wrapping_sub(1), [left << 63, 0, 0], below_top << 63, &mut land);
            self.spread(word + 1, [0, 0, right >> 63], below_top >> 63, &mut land);
        }
    }

    /// Adds the change of row to steps that have changed their column. They have gone left, straight
    /// and right to the squares `sideways` of `word`, of which only those `below_top` can go up.
    #[cfg_attr(optimised, inline(always))]
    fn spread(
        &self,
        word: usize,
        sideways: [u64; 3],
        below_top: u64,
        land: &mut impl FnMut(usize, u64),
    ) {
        let (words, shift) = (bits::word_of(self.board.width()), self.board.width() % u64::BITS);
        let up = (self.steps.landings(sideways, 1) & below_top).rotate_left(shift);
        let level = self.steps.landings(sideways, 0);
        let down = self.steps.landings(sideways, -1).rotate_right(shift);
        // The bits that a rotation takes round the end belong to one word farther on.
        let (far_up, far_down) = (up & bits::lowest(shift), down & !(u64::MAX >> shift));
        let (near_up, near_down) = (up ^ far_up, down ^ far_down);
        if words == 0 {
            land(word, level | near_up | near_down);
            land(word.wrapping_add(1), far_up);
            land(word.wrapping_sub(1), far_down);
            return;
        }
        land(word, level);
        // A few squares usually land in only one word of each row. The processor could not predict
        // which, so nothing branches on that.
        if near_up.min(far_up) | near_down.min(far_down) == 0 {
            land(word.wrapping_add(words + usize::from(far_up != 0)), up);
            land(word.wrapping_sub(words + usize::from(far_down != 0)), down);
        } else {
            land(word.wrapping_add(words), near_up);
            land(word.wrapping_add(words + 1), far_up);
            land(word.wrapping_sub(words), near_down);
            land(word.wrapping_sub(words + 1), far_down);
        }
    }
}
