//! Distances by arithmetic alone.

use super::arithmetic::third_of_sum;
use crate::shared::{Board, NEAR, Point, max, min};

/// The moves that a knight needs to go `dx` across and `dy` up on a board with no edges.
///
/// ```text
/// 3  3 2 3 2 3
/// 2  2 1 4 3 2
/// 1  3 2 1 2 3
/// 0  N 3 2 3 2
///    0 1 2 3 4
/// ```
///
/// ```
/// use knight_distance::unbounded_distance;
///
/// assert_eq!(unbounded_distance(-1, -1), 2);
/// assert_eq!(unbounded_distance(2, 2), 4);
/// assert_eq!(unbounded_distance(i32::MIN, 0), 1 << 30);
/// ```
#[inline]
#[must_use]
pub const fn unbounded_distance(dx: i32, dy: i32) -> u32 {
    by_offset(dx.unsigned_abs(), dy.unsigned_abs())
}

/// The distance between two squares of a board that is not narrow.
#[inline]
pub const fn distance(board: Board, from: Point, to: Point) -> Option<u32> {
    let (dx, dy) = from.offset(to);
    if max(dx, dy) <= NEAR {
        return with_edges(board, from, to);
    }
    Some(lower_bound(dx, dy))
}

#[inline]
const fn by_offset(dx: u32, dy: u32) -> u32 {
    match (max(dx, dy), min(dx, dy)) {
        (1, 0) => 3,
        (2, 2) => 4,
        _ => lower_bound(dx, dy),
    }
}

/// No path is shorter than this, because a move covers at most 2 squares along one axis and 3 along
/// both together. Every move also changes the colour of the square, which fixes the parity.
#[inline]
const fn lower_bound(dx: u32, dy: u32) -> u32 {
    let along_one = (max(dx, dy) as u64 + 1) >> 1;
    let moves = max(along_one as u32, third_of_sum(dx, dy));
    moves + ((moves ^ dx.wrapping_add(dy)) & 1)
}

/// The distance of a near pair, with the exceptions that `docs/proofs.md` lists.
// `cold` prevents inlining. In firmware the extra stack frame would double the stack use.
#[cfg_attr(favour_speed, cold)]
const fn with_edges(board: Board, from: Point, to: Point) -> Option<u32> {
    let (dx, dy) = from.offset(to);
    // Each rule is written for a pair that lies along x.
    let (width, height, row) = if dx >= dy {
        (board.width(), board.height(), from.y)
    } else {
        (board.height(), board.width(), from.x)
    };
    let (long, short) = (max(dx, dy), min(dx, dy));
    let on_middle_line = short == 0 && height == 3 && row == 1;
    let at_corner = is_corner(board, from) || is_corner(board, to);
    let needs_detour = match (long, short) {
        (1, _) if width == 3 && height == 3 && (short == 1 && at_corner || on_middle_line) => {
            return None;
        }
        (1, 0) => on_middle_line && width == 4 && is_inside(board, from) && is_inside(board, to),
        (1, 1) => at_corner,
        (2, 0) => on_middle_line,
        (3, 0) => width == 4 && at_corner,
        _ => false,
    };
    Some(by_offset(long, short) + if needs_detour { 2 } else { 0 })
}

const fn is_corner(board: Board, point: Point) -> bool {
    is_end(board.width(), point.x) && is_end(board.height(), point.y)
}

const fn is_inside(board: Board, point: Point) -> bool {
    !is_end(board.width(), point.x) && !is_end(board.height(), point.y)
}

const fn is_end(side: u32, line: u32) -> bool {
    line == 0 || line == side - 1
}
