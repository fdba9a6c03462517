//! The BFS for the nearest of many targets, which must know a target when it lands on one.
//!
//! The scratch has no plane to spare for the targets. So here the frontier and the squares that are done
//! share one state, and that frees another:
//!
//! | `current` | `next` | The square is |
//! |---|---|---|
//! | 0 | 0 | not visited yet |
//! | 0 | 1 | new: in the layer after the frontier |
//! | 1 | 0 | visited: in the frontier, or done |
//! | 1 | 1 | a target that is not reached yet |
//!
//! A word is in the queue exactly while it has a new square. When a layer starts, the word's slot takes
//! note of its [`Extent`], and its new squares become visited. Only the first stays new until the word's
//! turn comes, so that no landing queues the word a second time.
//!
//! ```text
//! before the layer    v v . n v n n . v
//! when it starts      v v . n v v v . v
//! the extent                |-----|
//! ```
//!
//! An older square within the extent moves again, which finds nothing new.

use super::scratch::Scratch;
use super::state::State;
use super::step::Stepper;
use crate::shared::piece::Piece;
use crate::shared::{FAVOURS_SPEED, MoveSet, Point, Steps};
use crate::walls::bits::{self, square_of};
use crate::walls::{Direction, Terrain};

/// The first of the `targets` that are the fewest moves from `from`, which is none of them.
pub fn nearest(
    terrain: &Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    targets: &[Point],
    scratch: &mut Scratch<'_>,
) -> Option<(Point, u32)> {
    let board = terrain.board;
    let open = targets.iter().copied().filter(|&at| piece.captures() || !terrain.is_blocked(at));
    // With no target to stop at, the BFS would cross the whole board.
    open.clone().next()?;
    scratch.with_state(
        board,
        0,
        #[cfg_attr(all(optimised, favour_speed), inline(always))]
        |state| {
            let mark_targets = |state: &mut State<'_>, value: bool| {
                for square in open.clone().map(|target| square_of(board, target)) {
                    bits::set(state.current, square, value);
                    bits::set(state.next, square, value);
                }
            };
            mark_targets(state, true);
            let start = square_of(board, from);
            land(state, bits::word_of(start), bits::bit_of(start));
            // Each call is a copy of the BFS, in which the compiler unrolls the jumps that it knows.
            let moves = match (piece.moves, piece.moves.steps()) {
                (moves, _) if !FAVOURS_SPEED => run(terrain, moves, None, state),
                (moves, Some(Steps::WAZIR)) => run(terrain, moves, Some(Steps::WAZIR), state),
                (moves, Some(steps)) => run(terrain, moves, Some(steps), state),
                (MoveSet::Leaper(m, n), _) => run(terrain, MoveSet::Leaper(m, n), None, state),
                (moves, None) => run(terrain, moves, None, state),
            };
            let is_reached = |&target: &Point| !bits::get(state.current, square_of(board, target));
            let found = moves.and_then(|moves| Some((open.clone().find(is_reached)?, moves)));
            // The queue lists the words to clear later, but not those that only hold targets.
            mark_targets(state, false);
            found
        },
    )
}

/// Expands layers until one lands on a target, and returns the moves to it.
#[cfg_attr(optimised, inline(always))]
fn run(
    terrain: &Terrain<'_>,
    moves: MoveSet<'_>,
    steps: Option<Steps>,
    state: &mut State<'_>,
) -> Option<u32> {
    let stepper = Stepper::new(*terrain, moves, steps, Direction::Forward);
    // The start is expanded even if it is blocked, so the blockers apply from the second layer on.
    let mut blocked: &[u64] = &[];
    let mut distance = 0;
    let mut reached_targets = 0;
    while reached_targets == 0 {
        if state.queue.is_empty() {
            return None;
        }
        start_layer(state);
        let layer_end = state.queue.end();
        while let Some(slot) = state.queue.pop_before(layer_end) {
            let extent = Extent::from_slot(slot);
            let squares = take_frontier(state, extent) & !bits::word(blocked, extent.word);
            stepper.expand(
                extent.word,
                squares,
                #[cfg_attr(optimised, inline(always))]
                |part| reached_targets |= land(state, part.word, part.squares),
            );
        }
        blocked = terrain.blocked;
        distance += 1;
    }
    Some(distance)
}

/// The bits of one word from its first square in the frontier to its last.
#[derive(Clone, Copy)]
struct Extent {
    word: usize,
    clear_below: u8,
    clear_above: u8,
}

impl Extent {
    /// The word stays in the low half of the slot, where the queue put it.
    #[inline]
    fn to_slot(self) -> u64 {
        self.word as u64 | (u64::from(self.clear_below) << 32) | (u64::from(self.clear_above) << 40)
    }

    #[inline]
    fn from_slot(slot: u64) -> Self {
        let word = slot as u32 as usize;
        Self { word, clear_below: (slot >> 32) as u8, clear_above: (slot >> 40) as u8 }
    }
}

#[inline]
fn start_layer(state: &mut State<'_>) {
    for part in state.queue.slots_mut() {
        for slot in part {
            let word = *slot as usize;
            let (Some(current), Some(next)) =
                (state.current.get_mut(word), state.next.get_mut(word))
            else {
                continue;
            };
            let new = *next & !*current;
            let all_but_first = new & new.wrapping_sub(1);
            *current |= all_but_first;
            *next ^= all_but_first;
            let (clear_below, clear_above) =
                (new.trailing_zeros() as u8, new.leading_zeros() as u8);
            *slot = Extent { word, clear_below, clear_above }.to_slot();
        }
    }
}

/// Makes the first square of `extent` visited too, and returns the visited squares in it.
#[inline]
fn take_frontier(state: &mut State<'_>, Extent { word, clear_below, clear_above }: Extent) -> u64 {
    let (Some(current), Some(next)) = (state.current.get_mut(word), state.next.get_mut(word))
    else {
        return 0;
    };
    let first = 1_u64.wrapping_shl(clear_below.into());
    *current |= first;
    *next ^= first;
    state.queue.push_if(*next & !*current != 0, word);
    let inside =
        u64::MAX.wrapping_shl(clear_below.into()) & u64::MAX.wrapping_shr(clear_above.into());
    *current & !*next & inside
}

/// Makes those `squares` of `word` new that are not visited yet, and returns the targets among them.
#[cfg_attr(all(optimised, favour_speed), inline(always))]
fn land(state: &mut State<'_>, word: usize, squares: u64) -> u64 {
    let (Some(current), Some(next)) = (state.current.get_mut(word), state.next.get_mut(word))
    else {
        return 0;
    };
    let targets = squares & *current & *next;
    let unvisited = squares & !(*current | *next);
    let was_queued = *next & !*current != 0;
    *current ^= targets;
    *next |= unvisited;
    state.queue.push_if(!was_queued & (unvisited | targets != 0), word);
    targets
}
