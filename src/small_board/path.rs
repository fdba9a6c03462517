//! A shortest path on a small board, found as it is walked.

use super::SmallBoard;
use super::bfs::Bfs;
use super::sets::Sets;
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};
use core::iter::FusedIterator;

impl SmallBoard {
    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// The path stores no squares. It finds each move by a BFS of its own, a layer shorter than the
    /// last, so it takes little stack, and time that grows with the square of its length.
    ///
    /// ```
    /// use knight_distance::{Piece, Point, SmallBoard};
    ///
    /// let board = SmallBoard::from_rows(4, &[0b0000, 0b0100, 0b0000, 0b0000])?;
    /// let (from, to) = (Point::new(0, 0), Point::new(3, 3));
    /// let path = board.path(Piece::KNIGHT, from, to)?.expect("one way is still open");
    /// assert!(path.eq([from, Point::new(1, 2), to]));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[inline(always)]
    pub const fn path<'a>(
        &'a self,
        piece: Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<Option<SmallPath<'a>>, Error> {
        let (moves, remaining) = match self.distance(piece, from, to) {
            Ok(Some(distance)) => (MoveSet::of(&piece), distance as u16 + 1),
            Ok(None) => return Ok(None),
            Err(error) => return Err(error),
        };
        Ok(Some(SmallPath { board: self, moves, from, to, next: from, remaining }))
    }
}

/// The squares of a shortest path, from the start to the target. Made by [`SmallBoard::path`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct SmallPath<'a> {
    board: &'a SmallBoard,
    moves: MoveSet<'a>,
    /// It stays vacated for the whole path, since a later leg may cross it.
    from: Point,
    to: Point,
    next: Point,
    remaining: u16,
}

impl Iterator for SmallPath<'_> {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.next;
        if let Some(moves_left) = self.remaining.checked_sub(1) {
            let mut sets = Sets::EMPTY;
            let mut bfs = Bfs::new(&mut sets, self.board, self.to);
            bfs.vacate(self.from);
            // The distance is known, so the BFS can stop a layer before it would reach this square.
            while u16::from(bfs.moves) < moves_left {
                bfs.advance(self.moves);
            }
            self.next = bfs.next_move(self.moves, here, bfs.moves)?;
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.into(), Some(self.remaining.into()))
    }
}

impl ExactSizeIterator for SmallPath<'_> {}

impl FusedIterator for SmallPath<'_> {}
