//! A depth-first walk toward the target, which finds a shortest path without a BFS on open ground.
//!
//! It looks only for a path of a given number of moves. That is a lower bound, so any path that it
//! finds is shortest. It gives up early, so a failure proves nothing.

use crate::search::bfs::scratch::Scratch;
use crate::search::bfs::{Range, Reach, State};
use crate::search::pair::PairQuery;
use crate::search::work;
use crate::shared::{MoveSet, Point, apart};
use crate::walls::bits::square_of;
use crate::walls::moved;

/// How many moves the walk can take back. A dead end that is deeper is left to the BFS.
const MOST_BACK: usize = 16;
/// The walk gives up after this many steps for each move of the path, and `SPARE_STEPS` more.
const STEPS_A_MOVE: u32 = 3;
const SPARE_STEPS: u32 = 24;

/// Whether it finds a path of `length` moves. If so, that path's parents are in `scratch`.
pub fn finds_path(
    query: &PairQuery<'_>,
    length: u32,
    scratch: &mut Scratch<'_>,
    parent_planes: u32,
) -> bool {
    // Each call is a copy of the walk, in which the compiler unrolls the jumps that it knows.
    scratch.with_state(query.terrain.board, parent_planes, |state| match query.piece.moves {
        MoveSet::Leaper(1, 2) => walk(query, MoveSet::Leaper(1, 2), length, state),
        MoveSet::Leaper(0, 1) => apart(|| walk(query, MoveSet::Leaper(0, 1), length, state)),
        MoveSet::Horse => walk(query, MoveSet::Horse, length, state),
        moves => walk(query, moves, length, state),
    })
}

#[cfg_attr(optimised, inline(always))]
fn walk(query: &PairQuery<'_>, moves: MoveSet<'_>, length: u32, state: &mut State<'_>) -> bool {
    let board = query.terrain.board;
    let reach = Reach::of(moves);
    let mut here = query.from;
    // The last squares of the path, each at its depth modulo the length of the array.
    let mut trail = [here; MOST_BACK];
    let mut depth = 0;
    let mut deepest = 0;
    for _ in 0..length.saturating_mul(STEPS_A_MOVE).saturating_add(SPARE_STEPS) {
        // With no moves left, only the target is in range.
        if depth == length {
            return true;
        }
        work::count(1);
        state.visit(square_of(board, here));
        let range = reach.range(query.to, length - depth - 1);
        if let Some((index, next)) = best_move(query, moves, state, here, range) {
            state.set_parent(square_of(board, here), index);
            trail[depth as usize % MOST_BACK] = here;
            here = next;
            depth += 1;
            deepest = deepest.max(depth);
        } else if depth == 0 || deepest - depth == MOST_BACK as u32 {
            return false;
        } else {
            depth -= 1;
            here = trail[depth as usize % MOST_BACK];
        }
    }
    false
}

/// Of the legal moves to new squares in `range`, the one that lands nearest to the target. Heading
/// straight for it keeps the most ways open for later moves.
///
/// The jumps are ranked by arithmetic alone, which needs no branch. The map is read only for the
/// best, and for the next best if that one is barred.
#[cfg_attr(optimised, inline(always))]
fn best_move(
    &PairQuery { ref terrain, to, .. }: &PairQuery<'_>,
    moves: MoveSet<'_>,
    state: &State<'_>,
    here: Point,
    range: Range,
) -> Option<(usize, Point)> {
    // The lowest rank is the nearest jump, and of equally near ones the first:
    //
    //     | squared distance to the target | index of the jump |
    let index_bits = moves.len().next_power_of_two().trailing_zeros();
    let mut first_untried = 0;
    loop {
        let ranks = moves.jumps().enumerate().map(|(index, jump)| {
            let next = moved(here, jump);
            let [dx, dy] = [next.x.wrapping_sub(to.x), next.y.wrapping_sub(to.y)]
                .map(|offset| (offset as i32).unsigned_abs());
            let rank = ((u64::from(dx).pow(2) + u64::from(dy).pow(2)) << index_bits) | index as u64;
            if range.contains(dx, dy) & (rank >= first_untried) { rank } else { u64::MAX }
        });
        let best = ranks.fold(u64::MAX, u64::min);
        first_untried = best.checked_add(1)?;
        let index = (best & ((1 << index_bits) - 1)) as usize;
        if let Some(next) = terrain.landing(moves, index, here) {
            let is_open = next == to || !terrain.is_blocked(next);
            if is_open && !state.is_visited(square_of(terrain.board, next)) {
                return Some((index, next));
            }
        }
    }
}
