//! The knight's single moves.

use crate::shared::piece::{Jump, KNIGHT_JUMPS};
use crate::shared::{Board, Error, Point};
use core::iter::FusedIterator;

impl Board {
    /// The squares that a knight on `from` can move to.
    #[inline]
    pub const fn moves(self, from: Point) -> Result<Moves, Error> {
        match self.check(from) {
            Ok(()) => Ok(Moves::new(self, from)),
            Err(error) => Err(error),
        }
    }
}

/// The legal moves from one square, in no promised order. Made by [`Board::moves`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Moves {
    board: Board,
    from: Point,
    tried: u8,
}

impl Moves {
    #[inline]
    pub(super) const fn new(board: Board, from: Point) -> Self {
        Self { board, from, tried: 0 }
    }

    /// `Iterator::next` is not `const`.
    #[inline]
    pub(super) const fn next_square(&mut self) -> Option<Point> {
        while (self.tried as usize) < KNIGHT_JUMPS.len() {
            let Jump { dx, dy } = KNIGHT_JUMPS[self.tried as usize];
            self.tried += 1;
            match (self.from.x.checked_add_signed(dx), self.from.y.checked_add_signed(dy)) {
                (Some(x), Some(y)) if self.board.contains(Point::new(x, y)) => {
                    return Some(Point::new(x, y));
                }
                _ => {}
            }
        }
        None
    }
}

impl Iterator for Moves {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        self.next_square()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(KNIGHT_JUMPS.len() - usize::from(self.tried)))
    }
}

impl FusedIterator for Moves {}
