//! The nearest of several targets.

use super::bfs::scratch::Scratch;
use super::bfs::targets;
use super::shortcuts::small::{InWindow, nearest_in_window};
use crate::shared::piece::Piece;
use crate::shared::{Error, FAVOURS_SPEED, Point};
use crate::walls::Terrain;

/// The first of the `targets` that are the fewest moves from `from`, and those moves.
pub fn nearest(
    terrain: Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    targets: &[Point],
    scratch: &mut Scratch<'_>,
) -> Result<Option<(Point, u32)>, Error> {
    let board = terrain.board;
    // With no early exit, the compiler tests several targets at once.
    if targets.iter().fold(false, |any, &target| any | !board.contains(target)) {
        targets.iter().try_for_each(|&target| board.check(target))?;
    }
    if FAVOURS_SPEED {
        match nearest_in_window(&terrain, piece, from, targets) {
            InWindow::Nearest(target, moves) => return Ok(Some((target, moves))),
            InWindow::Unreachable => return Ok(None),
            InWindow::Undecided => {}
        }
    }
    if targets.contains(&from) {
        return Ok(Some((from, 0)));
    }
    Ok(targets::nearest(&terrain.vacating(from), piece, from, targets, scratch))
}
