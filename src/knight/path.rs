//! Shortest paths on an empty board, found one step at a time.

use super::Moves;
use crate::shared::{Board, Error, Point};
use core::iter::FusedIterator;

impl Board {
    /// The square to move to next on a shortest path from `from` to `to`. It is `None` if `to` is
    /// `from` or cannot be reached.
    pub const fn next_move(self, from: Point, to: Point) -> Result<Option<Point>, Error> {
        match self.distance(from, to) {
            Ok(Some(moves @ 1..)) => Ok(self.first_move_leaving(moves - 1, from, to)),
            Ok(_) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// Each square takes constant time and the iterator is a few words, however long the path.
    /// Which of several shortest paths is chosen is not promised.
    ///
    /// ```text
    /// 2  . . . . 2
    /// 1  . . 1 . .
    /// 0  N . . . .
    ///    0 1 2 3 4
    /// ```
    ///
    /// ```
    /// use knight_distance::{Board, Point};
    ///
    /// let (from, to) = (Point::new(0, 0), Point::new(4, 2));
    /// let path = Board::CHESS.path(from, to)?.expect("every chess square can be reached");
    /// assert_eq!(path.remaining(), 3);
    /// assert!(path.eq([from, Point::new(2, 1), to]));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    pub const fn path(self, from: Point, to: Point) -> Result<Option<Path>, Error> {
        match self.distance(from, to) {
            Ok(Some(moves)) => Ok(Some(Path { board: self, next: from, to, remaining: moves + 1 })),
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The first move from `from` after which `to` is `moves_left` away.
    const fn first_move_leaving(self, moves_left: u32, from: Point, to: Point) -> Option<Point> {
        let mut moves = Moves::new(self, from);
        while let Some(next) = moves.next_square() {
            if matches!(self.distance(next, to), Ok(Some(found)) if found == moves_left) {
                return Some(next);
            }
        }
        None
    }
}

/// The squares of a shortest path, from the start to the target. Made by [`Board::path`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Path {
    board: Board,
    next: Point,
    to: Point,
    remaining: u32,
}

impl Path {
    /// The number of squares still to come: at first, one more than the number of moves.
    ///
    /// This stands in for `ExactSizeIterator`, since a path can outgrow a 16-bit `usize`.
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }
}

impl Iterator for Path {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.next;
        if let Some(moves_left) = self.remaining.checked_sub(1) {
            self.next = self.board.first_move_leaving(moves_left, here, self.to)?;
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.remaining)
    }
}

impl FusedIterator for Path {}

/// The size hint of an iterator with exactly `remaining` items.
pub(crate) fn size_hint(remaining: u32) -> (usize, Option<usize>) {
    let exact = usize::try_from(remaining).ok();
    (exact.unwrap_or(usize::MAX), exact)
}
