//! Boards with a side of 1 or 2, where the knight is stuck or can only zigzag.

use crate::shared::{Board, Point};

/// Whether `board` needs the rule of this module.
#[inline]
pub const fn is_narrow(board: Board) -> bool {
    board.width() < 3 || board.height() < 3
}

/// The distance between two squares of a narrow board.
#[inline]
pub const fn distance(board: Board, from: Point, to: Point) -> Option<u32> {
    let (dx, dy) = from.offset(to);
    let (along, across, lines) =
        if board.height() < 3 { (dx, dy, board.height()) } else { (dy, dx, board.width()) };
    // Every move goes two squares along the board and crosses to its other line.
    let moves = along / 2;
    let lands_on_target = along % 2 == 0 && moves % 2 == across;
    if lands_on_target && (lines == 2 || moves == 0) { Some(moves) } else { None }
}
