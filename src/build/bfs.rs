//! Breadth-first search of a whole board, one row to a word.
//!
//! Build scripts are not optimised, so the inner loop is a plain `while` with no iterators, and its
//! only call is always inlined.

use crate::shared::flood::leap;
use crate::shared::{Board, Point};

/// Empty rows below and above the board, so that every row has neighbours.
const PADDING: usize = 2;
const ROWS: usize = 64 + 2 * PADDING;

/// Calls `visit(moves, rows)` for each layer around `from`. Bit `x` of `rows[y]` is `(x, y)`.
pub fn for_each_layer(board: Board, from: Point, mut visit: impl FnMut(u32, &[u64])) {
    let top = PADDING + board.height() as usize;
    let full_row = u64::MAX >> (64 - board.width());
    let mut layer = &mut [0; ROWS];
    let mut previous = &mut [0; ROWS];
    layer[PADDING + from.y as usize] = 1 << from.x;
    for moves in 0.. {
        visit(moves, &layer[PADDING..top]);
        // Every move changes colour, so it lands in the previous layer or in the next one. Removing
        // the previous layer leaves the next, which is written over it. No "seen" set is needed.
        let mut any = 0;
        let mut y = PADDING;
        while y < top {
            let landings = leap(layer[y - 1] | layer[y + 1], layer[y - 2] | layer[y + 2], 1);
            let row = &mut previous[y];
            *row = landings & full_row & !*row;
            any |= *row;
            y += 1;
        }
        if any == 0 {
            break;
        }
        std::mem::swap(&mut layer, &mut previous);
    }
}

/// Every square of `board`, row by row, with its distance from `from`.
pub fn distances(board: Board, from: Point) -> impl Iterator<Item = (Point, Option<u32>)> {
    let mut found = vec![None; board.area() as usize];
    for_each_layer(board, from, |moves, rows| {
        for (mut row, found) in rows.iter().copied().zip(found.chunks_mut(board.width() as usize)) {
            while row != 0 {
                found[row.trailing_zeros() as usize] = Some(moves);
                // This clears the lowest bit: 10100 & 10011 is 10000.
                row &= row - 1;
            }
        }
    });
    squares(board.width(), board.height()).zip(found)
}

/// The squares of a rectangle at the origin, row by row.
pub fn squares(width: u32, height: u32) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
}

/// The lower left quarter of `board`. Every other start is a mirror image of one of these.
pub fn starts(board: Board) -> impl Iterator<Item = Point> {
    squares(board.width().div_ceil(2), board.height().div_ceil(2))
}

/// Every board with both sides up to `side`.
pub fn boards(side: u32) -> impl Iterator<Item = Board> {
    squares(side, side).filter_map(|corner| Board::new(corner.x + 1, corner.y + 1).ok())
}
