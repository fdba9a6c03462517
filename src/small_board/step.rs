//! One move for a whole set of squares, forward or backward.
//!
//! Each function gathers a strip of the result from the rows around it, so it writes nothing.

use super::sets::Sets;
use super::strip::{SIDE, Strip, row_offset};
use crate::shared::MoveSet;
use crate::shared::piece::Jump;
use crate::walls::Direction;

/// The squares of the strip at row `y` that are one move from the old set, whether they are free or not.
#[inline(always)]
pub const fn step(moves: MoveSet<'_>, direction: Direction, sets: &Sets, y: usize) -> Strip {
    match (moves, direction) {
        (MoveSet::Leaper(m, n), _) => leaper(m, n, sets, y),
        (MoveSet::Horse, Direction::Backward) => horse_backward(sets, y),
        _ => jump_by_jump(moves, direction, sets, y),
    }
}

/// A leaper's moves are symmetric, so two rows share each shift, and the direction does not matter.
#[inline(always)]
const fn leaper(m: u32, n: u32, sets: &Sets, y: usize) -> Strip {
    if n == 0 || n >= SIDE as u32 {
        return Strip::EMPTY;
    }
    let (near, far) = (row_offset(m), row_offset(n));
    let near = sets.old_strip(y, near).or(sets.old_strip(y, -near));
    let far = sets.old_strip(y, far).or(sets.old_strip(y, -far));
    near.left(n).or(near.right(n)).or(far.left(m)).or(far.right(m))
}

/// The horse has four legs, and each of them serves two jumps.
#[inline(always)]
const fn horse_backward(sets: &Sets, y: usize) -> Strip {
    let (one, two) = (row_offset(1), row_offset(2));
    let (above, below, beside) =
        (sets.old_strip(y, two), sets.old_strip(y, -two), sets.free_strip(y, 0));
    let near = sets.old_strip(y, one).or(sets.old_strip(y, -one));
    let going_up = above.left(1).or(above.right(1)).and(sets.free_strip(y, one));
    let going_down = below.left(1).or(below.right(1)).and(sets.free_strip(y, -one));
    let going_right = near.left(2).and(beside.left(1));
    let going_left = near.right(2).and(beside.right(1));
    going_up.or(going_down).or(going_right).or(going_left)
}

#[inline(always)]
const fn jump_by_jump(moves: MoveSet<'_>, direction: Direction, sets: &Sets, y: usize) -> Strip {
    let (mut found, mut index) = (Strip::EMPTY, 0);
    while let Some(jump) = moves.jump(index) {
        // Each square looks for the other end of the move, so it looks against the direction.
        let (offset, mut legs) = (direction.opposite().jump(jump), moves.legs(index));
        let mut squares = seen_at(sets.old_strip(y, offset.dy as i8), offset);
        while let [leg, rest @ ..] = legs {
            // A piece is never in its own way, even if its square is marked.
            if !leg.is_zero() {
                let offset = direction.opposite().leg(jump, *leg);
                squares = squares.and(seen_at(sets.free_strip(y, offset.dy as i8), offset));
            }
            legs = rest;
        }
        if !jump.is_zero() {
            found = found.or(squares);
        }
        index += 1;
    }
    found
}

/// The squares that see a square of `rows` at `offset` from them. The caller has picked the rows.
#[inline(always)]
const fn seen_at(rows: Strip, offset: Jump) -> Strip {
    let columns = offset.dx.unsigned_abs();
    if columns | offset.dy.unsigned_abs() >= SIDE as u32 {
        return Strip::EMPTY;
    }
    if offset.dx < 0 { rows.right(columns) } else { rows.left(columns) }
}
