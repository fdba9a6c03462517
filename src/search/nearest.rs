//! The nearest of several targets.

use crate::bfs::scratch::Scratch;
use crate::bfs::{Bfs, Layer};
use crate::map::bits::{self, square_of};
use crate::map::{Direction, Terrain};
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};
use crate::work;
use core::ops::ControlFlow;

/// The scratch has no plane to spare for the targets, so they are marked in this many words on the
/// stack. On a board of more words, several squares share a mark.
const MARKED_WORDS: usize = 16;

/// Runs one BFS forward from `from`. It goes through the list only after a layer that meets a mark.
#[inline]
pub fn nearest(
    terrain: Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    targets: &[Point],
    mut scratch: Scratch<'_>,
) -> Result<Option<(Point, u32)>, Error> {
    let (board, terrain, mut marks) = (terrain.board, terrain.vacating(from), [0; MARKED_WORDS]);
    for &target in targets {
        board.check(target)?;
        let square = square_of(board, target);
        marks[bits::word_of(square) % MARKED_WORDS] |= bits::bit_of(square);
    }
    let is_open = |target: &Point| piece.captures() || !terrain.is_blocked(*target);
    // With no target to stop at, the BFS would cross the whole board.
    if !targets.iter().any(is_open) {
        return Ok(None);
    }
    let mut found = None;
    let mut look_for_targets = |layer: &mut Layer<'_>| {
        if layer.words().any(|(word, squares)| squares & marks[word % MARKED_WORDS] != 0) {
            work::count(targets.len());
            let mut reached = targets.iter().filter(|&&at| layer.contains(square_of(board, at)));
            found = reached.find(|target| is_open(target)).map(|&target| (target, layer.moves));
        }
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    Bfs::new(&terrain, MoveSet::of(piece), Direction::Forward, &[from])
        .run(&mut scratch, Some(&mut look_for_targets));
    Ok(found)
}
