//! The nearest of several targets.

use crate::bfs::scratch::Scratch;
use crate::bfs::{Bfs, Layer};
use crate::map::bits::{self, square_of};
use crate::map::{Direction, Terrain};
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};
use core::ops::ControlFlow;

/// Runs one BFS forward from `from`, and looks for the targets in each layer.
#[inline]
pub fn nearest(
    terrain: Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    targets: &[Point],
    mut scratch: Scratch<'_>,
) -> Result<Option<(Point, u32)>, Error> {
    let (board, terrain) = (terrain.board, terrain.vacating(from));
    targets.iter().try_for_each(|&target| board.check(target))?;
    let is_open = |target: &Point| piece.captures() || !terrain.is_blocked(*target);
    if targets.contains(&from) {
        return Ok(Some((from, 0)));
    }
    // With no target to stop at, the BFS would cross the whole board.
    if !targets.iter().any(is_open) {
        return Ok(None);
    }
    let mut found = None;
    let mut look_for_targets = |layer: &mut Layer<'_>| {
        let (visited, targets) = (layer.visited(), if layer.moves == 0 { &[] } else { targets });
        let mut reached = targets.iter().filter(|&&at| bits::get(visited, square_of(board, at)));
        found = reached.find(|target| is_open(target)).map(|&target| (target, layer.moves));
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    Bfs::new(&terrain, MoveSet::of(piece), Direction::Forward, &[from])
        .run(&mut scratch, Some(&mut look_for_targets));
    Ok(found)
}
