//! The single moves from one square of a small board.

use super::bfs::{Bfs, Room};
use super::squares::{Rows, SIDE, Square};
use super::{SmallBoard, kinds};
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};
use core::fmt::Debug;
use core::iter::FusedIterator;

impl SmallBoard {
    /// The squares that `piece` can reach from `from` in one move, each of them once, in the order of
    /// [`Piece::jumps`]. For a [capturing](Piece::capturing) piece they include walls.
    #[inline]
    pub const fn moves<'a>(
        &self,
        piece: Piece<'a>,
        from: Point,
    ) -> Result<impl FusedIterator<Item = Point> + Clone + Debug + use<'a>, Error> {
        if let Err(error) = self.board().check(from) {
            return Err(error);
        }
        let wanted = self.open_squares(piece.captures());
        Ok(Moves::new(self, piece.moves, Square::at(from), &wanted))
    }

    /// Those of the [`moves`](Self::moves) from `from` that begin a shortest path to `to`. There are
    /// none if `to` is `from` or cannot be reached.
    ///
    /// ```
    /// use knight_distance::{Piece, Point, SmallBoard};
    ///
    /// let (a1, d4) = (Point::new(0, 0), Point::new(3, 3));
    /// let hints = SmallBoard::new(8, 8)?.moves_toward(Piece::KNIGHT, a1, d4)?;
    /// assert!(hints.eq([Point::new(1, 2), Point::new(2, 1)]));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub const fn moves_toward<'a>(
        &self,
        piece: Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<impl FusedIterator<Item = Point> + Clone + Debug + use<'a>, Error> {
        if let Err(error) = self.board().check_pair(from, to) {
            return Err(error);
        }
        let (from, to) = (Square::at(from), Square::at(to));
        let moves = piece.moves;
        let room = &mut Room::uninit();
        let bfs = Bfs::between(room, self, from, to, piece.captures());
        kinds::run(bfs, moves);
        Ok(Moves::new(self, moves, from, bfs.nearer_than_goal()))
    }
}

/// The squares that a piece can move to. It does not borrow the board.
#[derive(Clone, Debug)]
struct Moves<'a> {
    moves: MoveSet<'a>,
    from: Square,
    free: Rows,
    /// The squares to give if a jump leads there. Each leaves the set then, so it comes only once.
    wanted: Rows,
    tried: usize,
}

impl<'a> Moves<'a> {
    const fn new(board: &SmallBoard, moves: MoveSet<'a>, from: Square, wanted: &[u16]) -> Self {
        let mut wanted = if let Some(rows) = wanted.first_chunk() { *rows } else { [0; SIDE] };
        wanted[from.y()] &= !from.bit();
        Self { moves, from, free: board.free_after_leaving(from), wanted, tried: 0 }
    }
}

impl Iterator for Moves<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        while self.tried < self.moves.len() {
            let landing = self.from.landing(self.moves, self.tried, &self.free);
            self.tried += 1;
            if let Some(to) = landing.filter(|to| to.is_in(&self.wanted)) {
                self.wanted[to.y()] &= !to.bit();
                return Some(to.point());
            }
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.moves.len() - self.tried))
    }
}

impl FusedIterator for Moves<'_> {}
