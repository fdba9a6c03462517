//! Shortest paths around blockers.

use crate::knight::path::size_hint;
use crate::search::bfs::parents;
use crate::shared::{Board, MoveSet, Point};
use crate::walls::bits::square_of;
use crate::walls::moved;
use core::fmt;
use core::iter::FusedIterator;

/// The squares of a shortest path around blockers, from the start to the target. Made by
/// [`Searcher::path`](super::Searcher::path), whose scratch it reads.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Path<'a> {
    pub(super) board: Board,
    pub(super) moves: MoveSet<'a>,
    /// The search has given each square of the path the jump that leads nearer to the target.
    pub(super) parents: &'a [u64],
    pub(super) parent_planes: u32,
    pub(super) next: Point,
    pub(super) remaining: u32,
}

impl Path<'_> {
    /// The number of squares still to come: at first, one more than the number of moves.
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }
}

impl Iterator for Path<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.next;
        let index = parents::read(self.parents, self.parent_planes, square_of(self.board, here));
        if let Some(jump) = self.moves.jump(index) {
            self.next = moved(here, jump);
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.remaining)
    }
}

impl FusedIterator for Path<'_> {}

impl fmt::Debug for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Path").field("remaining", &self.remaining).finish_non_exhaustive()
    }
}
