//! Hands a query to the search of `SmallBoard`, which takes a fraction of the time of the general BFS.

use crate::shared::piece::Piece;
use crate::shared::{Board, Point};
use crate::small_board::{self, ForwardBfs, SmallBoard};
use crate::walls::{Terrain, bits};
use core::array;

/// The side of the window around the start.
const SIDE: u32 = small_board::SIDE as u32;

/// Whether the whole of `board` fits a `SmallBoard`.
#[inline]
pub fn takes(board: Board) -> bool {
    board.width() <= SIDE && board.height() <= SIDE
}

/// The distance on a board that this module [`takes`], between squares that are on it.
pub fn distance(terrain: &Terrain<'_>, piece: &Piece<'_>, from: Point, to: Point) -> Option<u32> {
    whole(terrain).distance(*piece, from, to).ok()?
}

/// The next move on such a board.
pub fn next_move(
    terrain: &Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    to: Point,
) -> Option<Point> {
    whole(terrain).next_move(*piece, from, to).ok()?
}

#[inline]
fn whole(terrain: &Terrain<'_>) -> SmallBoard {
    SmallBoard::window(terrain.board, terrain.blocked, Point::new(0, 0))
}

/// What a window shows about the nearest target.
pub enum InWindow {
    Nearest(Point, u32),
    /// The piece can neither leave the window nor reach a target in it.
    Unreachable,
    Undecided,
}

/// Runs a BFS in a window around `from`. That is exact until it reaches the rim, from where a jump
/// could leave the window.
pub fn nearest_in_window(
    terrain: &Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    targets: &[Point],
) -> InWindow {
    let Some((_, reach)) = piece.moves.leaper_sides() else { return InWindow::Undecided };
    let board = terrain.board;
    let columns = Lines::around(from.x, board.width(), reach);
    let rows = Lines::around(from.y, board.height(), reach);
    let window = SmallBoard::window(board, terrain.blocked, Point::new(columns.first, rows.first));
    let within = |square: Point| Point::new(columns.place_of(square.x), rows.place_of(square.y));

    let mut marked = [0_u32; SIDE as usize + 1];
    targets.iter().map(|&target| within(target)).for_each(|at| marked[at.y as usize] |= 1 << at.x);
    let goals = array::from_fn(|y| {
        if rows.rim & (1 << y) == 0 { columns.rim | marked[y] as u16 } else { u16::MAX }
    });
    let mut bfs = ForwardBfs::EMPTY;
    bfs.start(&window, within(from), piece.captures());
    if !bfs.run_to(&goals, piece.moves) {
        return InWindow::Unreachable;
    }
    let is_reached = |&&target: &&Point| {
        let at = within(target);
        bfs.layer.get(at.y as usize).is_some_and(|&row| u32::from(row) & (1 << at.x) != 0)
    };
    match targets.iter().find(is_reached) {
        Some(&target) => InWindow::Nearest(target, bfs.moves),
        None => InWindow::Undecided,
    }
}

/// The columns or the rows of a window.
struct Lines {
    first: u32,
    /// A bit for each line from which a jump could land on a line beyond the window.
    rim: u16,
}

impl Lines {
    /// The lines around `centre` on an axis of `length`, for jumps of up to `reach`.
    fn around(centre: u32, length: u32, reach: u32) -> Self {
        let last_start = length.saturating_sub(SIDE);
        let first = centre.saturating_sub(SIDE / 2).min(last_start);
        let rim = bits::lowest(reach) as u16;
        let low_rim = if first > 0 { rim } else { 0 };
        let high_rim = if first < last_start { rim.reverse_bits() } else { 0 };
        Self { first, rim: low_rim | high_rim }
    }

    /// All lines outside the window go to one extra line, so that no branch is needed.
    fn place_of(&self, line: u32) -> u32 {
        line.wrapping_sub(self.first).min(SIDE)
    }
}
