//! The fallback, for boards that are larger than the tables: a BFS in an 8×8 window.
//!
//! The window is one `u64` on the stack. A far pair does not fit in it, so division first counts
//! the strides (fixed groups of moves) that bring the two squares close. `docs/proofs.md`
//! shows why this is exact at every size.

use super::arithmetic::third;
use crate::shared::flood::Flood;
use crate::shared::{Board, NEAR, Point, max, min};

const WINDOW_SIDE: u32 = 8;
/// A path of up to three moves strays at most this many squares from its nearer end.
const MARGIN: u32 = 2;

/// The BFS that is left to do. `from`, `to` and `open` are bitboards of the window.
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
    match Flood::new(window.from, window.open).run_to(window.to) {
        Some(moves) => Some(window.moves_taken + moves as u32),
        None => None,
    }
}

/// Brings a far pair close. Edges never lengthen its path, so the whole window is open.
const fn after_strides(long: u32, short: u32) -> Window {
    // Moves of (2, 1) bring the offset onto the diagonal or onto the axis, whichever comes first.
    // Strides of two moves then follow that line.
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
    // One move of (2, 1) is given back and left to the BFS. Otherwise the offset could end as
    // (1, 0) or (2, 2), the two that take more moves than the strides assume.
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
    // The product repeats the mask of one row in each of four bytes.
    let four_rows = ((1 << columns) - 1) * 0x0101_0101;
    let up_to_top = (square(WINDOW_SIDE - 1, rows - 1) << 1).wrapping_sub(1);
    Window {
        moves_taken: 0,
        from: square(from.x - left, from.y - bottom),
        to: square(to.x - left, to.y - bottom),
        open: from_halves(four_rows & up_to_top as u32, four_rows & (up_to_top >> 32) as u32),
    }
}

/// The bitboard of one square. It is built from 32-bit halves, because
/// a 64-bit shift or product is a library call on a Cortex-M0.
const fn square(x: u32, y: u32) -> u64 {
    let index = WINDOW_SIDE * y + x;
    let bit = 1 << (index % 32);
    let high = bit * (index / 32);
    from_halves(bit - high, high)
}

const fn from_halves(low: u32, high: u32) -> u64 {
    ((high as u64) << 32) | low as u64
}
