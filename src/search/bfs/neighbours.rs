//! Moves the squares of a word by single steps, as the wazir and the king make them.
//!
//! In a narrow maze a word holds only one or two squares of a layer, so the cost of a word is what counts.
//! All steps into one row share a landing, and masks take the place of branches at the board's sides.
//! A shared landing cannot tell the parents, so for a path the BFS records each square's layer modulo 3.

use super::parents;
use super::state::State;
use super::step::{Part, Stepper};
use crate::search::work;
use crate::shared::{Board, MoveSet, Point, Steps, rarely};
use crate::walls::bits::{self, square_of};
use crate::walls::moved;

impl Stepper<'_> {
    /// Calls `land` with the squares that are one step from the `squares` of `word`, a word at a time.
    /// Steps off the bottom of the board land in a word that no plane has.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn expand_steps(
        &self,
        steps: Steps,
        word: usize,
        squares: u64,
        land: &mut impl FnMut(Part),
    ) {
        work::count(3);
        let (width, first) = (self.terrain.board.width(), word as u32 * u64::BITS);
        let column = self.locator.point_of(first).x;
        let last_column = bits::shifted_up(self.row_starts, width - 1 - column);
        let first_column = (last_column << 1) | u64::from(column == 0);
        let top_row = (self.terrain.board.height() - 1) * width;
        let below_top = bits::lowest(top_row.saturating_sub(first));
        let (left, right) = (squares & !first_column, squares & !last_column);
        spread(steps, width, word, [left >> 1, squares, right << 1], below_top, land);
        // The squares at the two ends of the word step sideways into other words.
        if (left & 1) | (right >> 63) != 0 {
            rarely();
            spread(steps, width, word.wrapping_sub(1), [left << 63, 0, 0], below_top << 63, land);
            spread(steps, width, word + 1, [0, 0, right >> 63], below_top >> 63, land);
        }
    }
}

/// Adds the change of row to steps that have changed their column. They have gone left, straight
/// and right to the squares `sideways` of `word`, of which only those `below_top` can go up.
#[cfg_attr(optimised, inline(always))]
fn spread(
    steps: Steps,
    width: u32,
    word: usize,
    sideways: [u64; 3],
    below_top: u64,
    land: &mut impl FnMut(Part),
) {
    let mut land = |word, squares| land(Part { word, squares, jump: None, by_mirror_image: 0 });
    let (words, shift) = (bits::word_of(width), width % u64::BITS);
    let up = (steps.landings(sideways, 1) & below_top).rotate_left(shift);
    let level = steps.landings(sideways, 0);
    let down = steps.landings(sideways, -1).rotate_right(shift);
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

/// Replaces the layers along one path of `length` moves by its parents. If each step can be undone, the
/// layers of neighbours differ by at most 1, so the remainder tells which neighbour is nearer.
#[cfg_attr(optimised, inline(always))]
pub fn trace(state: &mut State<'_>, board: Board, moves: MoveSet<'_>, from: Point, length: u32) {
    let mut here = from;
    for layer in (0..length as usize).rev() {
        for (index, jump) in moves.jumps().enumerate() {
            let next = moved(here, jump);
            let is_nearer = |square| {
                let recorded = parents::read(state.parents, state.parent_planes, square);
                state.is_visited(square) & bits::get(state.next, square) & (recorded == layer % 3)
            };
            if board.contains(next) && is_nearer(square_of(board, next)) {
                // The square no longer counts as done, so its parent is not taken for a layer.
                bits::set(state.current, square_of(board, here), false);
                state.set_parent(square_of(board, here), index);
                here = next;
                break;
            }
        }
    }
}
