//! The legal moves from one square.

use super::Terrain;
use super::bits::{self, square_of};
use crate::shared::piece::Piece;
use crate::shared::{MoveSet, Point};
use core::fmt;
use core::iter::FusedIterator;

/// The squares that are nearer to `target` than the start: those that are set in both planes.
#[derive(Clone, Copy)]
pub struct Toward<'a> {
    pub target: Point,
    pub planes: [&'a [u64]; 2],
}

/// The squares that a piece can move to, in the order of [`Piece::jumps`]. Made by
/// [`Blockers::moves`](super::Blockers::moves) and
/// [`Searcher::moves_toward`](crate::search::Searcher::moves_toward).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct LegalMoves<'a> {
    terrain: Terrain<'a>,
    moves: MoveSet<'a>,
    captures: bool,
    from: Point,
    toward: Option<Toward<'a>>,
    tried: usize,
}

impl<'a> LegalMoves<'a> {
    /// With `toward`, only the moves that lead nearer to its target.
    #[inline]
    pub(crate) fn new(
        terrain: Terrain<'a>,
        piece: &Piece<'a>,
        from: Point,
        toward: Option<Toward<'a>>,
    ) -> Self {
        Self { terrain, moves: piece.moves, captures: piece.captures(), from, toward, tried: 0 }
    }

    #[inline]
    fn may_land_on(&self, to: Point) -> bool {
        let is_free = !self.terrain.is_blocked(to);
        match self.toward {
            None => is_free || self.captures,
            Some(Toward { target, planes }) => {
                planes.iter().all(|plane| bits::get(plane, square_of(self.terrain.board, to)))
                    && (is_free || to == target)
            }
        }
    }

    /// Whether a jump before the one at `index` leads to `to` as well. Only a list can repeat one.
    #[inline]
    fn is_repeat(&self, index: usize, to: Point) -> bool {
        self.moves.list().is_some()
            && (0..index)
                .any(|other| self.terrain.landing(self.moves, other, self.from) == Some(to))
    }
}

impl Iterator for LegalMoves<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.tried < self.moves.len() {
            let index = self.tried;
            self.tried += 1;
            let Some(to) = self.terrain.landing(self.moves, index, self.from) else { continue };
            if to != self.from && self.may_land_on(to) && !self.is_repeat(index, to) {
                return Some(to);
            }
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.moves.len() - self.tried))
    }
}

impl FusedIterator for LegalMoves<'_> {}

impl fmt::Debug for LegalMoves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LegalMoves").field("from", &self.from).finish_non_exhaustive()
    }
}
