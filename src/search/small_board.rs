//! A shortcut for the distance of a leaper or the horse on a board of up to 128 squares. The whole
//! frontier is one `u128`, so there is no queue and no scratch to clear.

use super::route::Route;
use super::run::row_starts;
use crate::map::bits::{self, square_of};
use crate::shared::IS_HOSTED;

/// The answer to `route`, or `None` if this shortcut does not apply to it.
#[inline]
pub fn distance(route: &Route<'_>) -> Option<Option<u32>> {
    let (board, (m, n)) = (route.terrain.board, route.piece.leaper_sides()?);
    // The last two tests keep every shift below 128 bits.
    if !IS_HOSTED || board.area() > 128 || n >= board.width() || n.max(1) * board.width() >= 128 {
        return None;
    }
    // Constant arguments let the compiler specialise the loop.
    Some(match (m, n, route.piece.has_legs()) {
        _ if route.is_target_closed() => None,
        (_, _, true) => flood(route, 1, 2, true),
        (1, 2, _) => flood(route, 1, 2, false),
        _ => flood(route, m, n, false),
    })
}

#[inline(always)]
fn flood(route: &Route<'_>, m: u32, n: u32, has_legs: bool) -> Option<u32> {
    let (board, blocked) = (route.terrain.board, route.terrain.blocked);
    let width = board.width();
    let [from, to] = [route.from, route.to].map(|point| 1_u128 << square_of(board, point));
    let blocked = u128::from(bits::word(blocked, 0)) | (u128::from(bits::word(blocked, 1)) << 64);
    let free = (!blocked & (u128::MAX >> (128 - board.area()))) | from;

    let low_starts = row_starts(width);
    let next_start = (low_starts | 1).ilog2() + width;
    let starts = u128::from(low_starts) | (u128::from(low_starts) << next_start);
    // Moves one set of squares `count` columns left and another as far right. Squares that would
    // cross into the next row are dropped.
    let sideways = |leftward: u128, rightward: u128, count: u32| {
        let first_columns = (starts << count).wrapping_sub(starts);
        ((leftward & !first_columns) >> count) | ((rightward << count) & !first_columns)
    };
    // The squares whose neighbour above, below, to the left and to the right is no blocked leg.
    let [up, down, left, right] = if has_legs {
        [free >> width, free << width, free << 1, free >> 1]
    } else {
        [u128::MAX; 4]
    };

    let (mut frontier, mut unseen, mut moves) = (from, free | to, 0);
    while frontier & to == 0 {
        if frontier == 0 || moves == route.most_moves {
            return None;
        }
        unseen &= !frontier;
        let (upward, downward) = (frontier & up, frontier & down);
        let tall = (sideways(upward, upward, m) << (n * width))
            | (sideways(downward, downward, m) >> (n * width));
        let wide = sideways(frontier & left, frontier & right, n);
        frontier = (tall | (wide << (m * width)) | (wide >> (m * width))) & unseen;
        moves += 1;
    }
    Some(moves)
}
