//! One move for a whole set of squares, forward or backward.
//!
//! Each kind of piece gathers a strip of the result from the rows around it, so it writes nothing.

use super::sets::Sets;
use super::squares::SIDE;
use super::strip::{LANES, Strip, row_offset};
use crate::shared::piece::Jump;
use crate::shared::{MoveSet, Steps};
use crate::walls::Direction;

/// Replaces the latest set by the squares that are one move from it, whether they are free or not.
#[cfg_attr(optimised, inline(always))]
pub const fn move_forward(sets: &mut Sets, moves: MoveSet<'_>) {
    let mut y = 0;
    while y < SIDE {
        let strip = match moves {
            MoveSet::Leaper(m, n) => leaper(m, n, sets, y),
            MoveSet::Horse => horse_forward(sets, y),
            MoveSet::Steps { steps, .. } => single_steps(steps, Direction::Forward, sets, y),
            MoveSet::Listed { .. } => jump_by_jump(moves, Direction::Forward, sets, y),
        };
        sets.update(y, strip);
        y += LANES;
    }
}

/// The squares of the strip at row `y` that have a move into the old set, whether they are free or not.
#[cfg_attr(optimised, inline(always))]
pub const fn step_backward(moves: MoveSet<'_>, sets: &Sets, y: usize) -> Strip {
    match moves {
        MoveSet::Leaper(m, n) => leaper(m, n, sets, y),
        MoveSet::Horse => horse_backward(sets, y),
        MoveSet::Steps { steps, .. } => single_steps(steps, Direction::Backward, sets, y),
        MoveSet::Listed { .. } => jump_by_jump(moves, Direction::Backward, sets, y),
    }
}

/// A leaper's moves are symmetric, so two rows share each shift, and the direction does not matter.
///
/// ```text
/// y + n    . x . x .     far, which moves by m
/// y + m    x . . . x     near, which moves by n
/// y        . . N . .
/// y - m    x . . . x
/// y - n    . x . x .
/// ```
#[cfg_attr(optimised, inline(always))]
const fn leaper(m: u32, n: u32, sets: &Sets, y: usize) -> Strip {
    if n == 0 || n >= SIDE as u32 {
        return Strip::EMPTY;
    }
    let (near, far) = (row_offset(m), row_offset(n));
    let near = sets.old_strip(y, near).or(sets.old_strip(y, -near));
    let far = sets.old_strip(y, far).or(sets.old_strip(y, -far));
    near.sideways(n).or(far.sideways(m))
}

/// The horse has four legs (`+`), and each of them serves two jumps.
///
/// ```text
/// y + 2    . x . x .
/// y + 1    x . + . x
/// y        . + H + .
/// y - 1    x . + . x
/// y - 2    . x . x .
/// ```
#[cfg_attr(optimised, inline(always))]
const fn horse_backward(sets: &Sets, y: usize) -> Strip {
    let (one, two) = (row_offset(1), row_offset(2));
    let going_up = sets.old_strip(y, two).sideways(1).and(sets.free_strip(y, one));
    let going_down = sets.old_strip(y, -two).sideways(1).and(sets.free_strip(y, -one));
    let near = sets.old_strip(y, one).or(sets.old_strip(y, -one));
    going_up.or(going_down).or(two_columns_by_legs(near, sets.free_strip(y, 0)))
}

/// Seen from where it lands, a horse has passed its leg before it turns.
#[cfg_attr(optimised, inline(always))]
const fn horse_forward(sets: &Sets, y: usize) -> Strip {
    let (one, two) = (row_offset(1), row_offset(2));
    let (free_below, free_above) = (sets.free_strip(y, -one), sets.free_strip(y, one));
    let going_up = sets.old_strip(y, -two).and(free_below);
    let going_down = sets.old_strip(y, two).and(free_above);
    let from_below = two_columns_by_legs(sets.old_strip(y, -one), free_below);
    let from_above = two_columns_by_legs(sets.old_strip(y, one), free_above);
    going_up.or(going_down).sideways(1).or(from_below).or(from_above)
}

/// Moves `squares` two columns to both sides, wherever the column in between is `free`.
#[cfg_attr(optimised, inline(always))]
const fn two_columns_by_legs(squares: Strip, free: Strip) -> Strip {
    squares.left(2).and(free.left(1)).or(squares.right(2).and(free.right(1)))
}

/// The up to three steps into one column share a shift.
#[cfg_attr(optimised, inline(always))]
const fn single_steps(steps: Steps, direction: Direction, sets: &Sets, y: usize) -> Strip {
    // Going forward, a square looks back along each step for where the piece came from.
    let ahead = if matches!(direction, Direction::Backward) { 1 } else { -1 };
    let one = ahead * row_offset(1);
    let rows = [sets.old_strip(y, -one), sets.old_strip(y, 0), sets.old_strip(y, one)];
    let from_right = by_steps_of(steps, ahead, &rows);
    let from_left = by_steps_of(steps, -ahead, &rows);
    from_right.left(1).or(from_left.right(1)).or(by_steps_of(steps, 0, &rows))
}

/// Joins those of the `rows` for `dy` = -1, 0 and 1 for which the piece has the step `(dx, dy)`.
#[inline]
const fn by_steps_of(steps: Steps, dx: i8, &[down, level, up]: &[Strip; 3]) -> Strip {
    down.masked(steps.mask(dx, -1))
        .or(level.masked(steps.mask(dx, 0)))
        .or(up.masked(steps.mask(dx, 1)))
}

#[cfg_attr(optimised, inline(always))]
const fn jump_by_jump(moves: MoveSet<'_>, direction: Direction, sets: &Sets, y: usize) -> Strip {
    let mut found = Strip::EMPTY;
    let mut index = 0;
    while let Some(jump) = moves.jump(index) {
        // Each square looks for the other end of the move, so it looks against the direction.
        let offset = direction.opposite().jump(jump);
        let mut squares = seen_at(sets.old_strip(y, offset.dy as i8), offset);
        let mut legs = moves.legs(index);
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
#[inline]
const fn seen_at(rows: Strip, offset: Jump) -> Strip {
    let columns = offset.dx.unsigned_abs();
    if columns | offset.dy.unsigned_abs() >= SIDE as u32 {
        return Strip::EMPTY;
    }
    if offset.dx < 0 { rows.right(columns) } else { rows.left(columns) }
}
