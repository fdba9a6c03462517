//! Boards beyond the tables: whole strides, then a breadth-first search in an 8×8 window.
//!
//! The window is one `u64` on the stack. `docs/how-it-works.md` shows why this is exact at every
//! size.

use crate::arithmetic::third;
use crate::flood;
use crate::geometry::{Board, NEAR, Point, max, min};

const WINDOW_SIDE: u32 = 8;
/// A way of up to three moves strays at most this far from its ends.
const MARGIN: u32 = 2;

/// What is left to search. The sets are bitboards of the window.
struct Window {
    moves_taken: u32,
    from: u64,
    to: u64,
    open: u64,
}

/// The distance between two squares of a board that is not narrow.
pub const fn distance(board: Board, from: Point, to: Point) -> Option<u32> {
    let (dx, dy) = from.offset(to);
    let window = if dx | dy > NEAR {
        after_strides(max(dx, dy), min(dx, dy))
    } else {
        around(board, from, to)
    };
    match flood::distance(window.from, window.to, window.open) {
        Some(moves) => Some(window.moves_taken + moves as u32),
        None => None,
    }
}

/// Brings a far pair close. No edge matters to it, so the window is all open.
const fn after_strides(long: u32, short: u32) -> Window {
    // Strides of (2, 1) would lead to the diagonal or to the axis, whichever comes first.
    let lead = long - short;
    let (single_strides, double_strides, rest) = if short > lead {
        let diagonal = short - lead;
        let strides = third(diagonal); // (3, 3) in two moves
        let rest = diagonal - 3 * strides;
        (lead, strides, Point::new(rest, rest))
    } else {
        let straight = lead - short;
        (short, straight / 4, Point::new(straight % 4, 0)) // (4, 0) in two moves
    };
    // The last move of (2, 1) is left to the search: it could end on (1, 0) or (2, 2), which
    // are farther from the target than they look.
    Window {
        moves_taken: single_strides + 2 * double_strides - 1,
        from: square(rest.x + 2, rest.y + 1),
        to: square(0, 0),
        open: u64::MAX,
    }
}

/// The part of the board around a near pair.
const fn around(board: Board, from: Point, to: Point) -> Window {
    let left = min(from.x, to.x).saturating_sub(MARGIN);
    let bottom = min(from.y, to.y).saturating_sub(MARGIN);
    let columns = min(board.width() - left, WINDOW_SIDE);
    let rows = min(board.height() - bottom, WINDOW_SIDE);
    let four_rows = ((1 << columns) - 1) * 0x0101_0101;
    let up_to_top = (square(WINDOW_SIDE - 1, rows - 1) << 1).wrapping_sub(1);
    Window {
        moves_taken: 0,
        from: square(from.x - left, from.y - bottom),
        to: square(to.x - left, to.y - bottom),
        open: from_halves(four_rows & up_to_top as u32, four_rows & (up_to_top >> 32) as u32),
    }
}

/// Works on halves, because a 64-bit shift or product is a library call on a Cortex-M0.
const fn square(x: u32, y: u32) -> u64 {
    let index = WINDOW_SIDE * y + x;
    let bit = 1 << (index % 32);
    let high = bit * (index / 32);
    from_halves(bit - high, high)
}

const fn from_halves(low: u32, high: u32) -> u64 {
    ((high as u64) << 32) | low as u64
}
