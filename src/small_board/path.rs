//! A shortest path on a small board, found as it is walked.

use super::bfs::{Bfs, Room};
use super::layers::Layers;
use super::squares::Square;
use super::{SmallBoard, kinds};
use crate::shared::piece::Piece;
use crate::shared::{Error, FAVOURS_SPEED, MoveSet, Point};
use core::fmt;
use core::iter::FusedIterator;

impl SmallBoard {
    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// In firmware the path stores no squares. It finds each move by a BFS of its own, a layer shorter
    /// than the last, so it takes little stack, and time that grows with the square of its length.
    /// Elsewhere it takes one BFS, and keeps a byte for each square.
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
    #[cfg_attr(optimised, inline(always))]
    pub const fn path<'a>(
        &'a self,
        piece: Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<Option<SmallPath<'a>>, Error> {
        if let Err(error) = self.board().check_pair(from, to) {
            return Err(error);
        }
        let (from, to) = (Square::at(from), Square::at(to));
        let moves = piece.moves;
        let room = &mut Room::uninit();
        let bfs = Bfs::between(room, self, from, to, piece.captures());
        let mut kept = [Layers::NONE; KEPT];
        match kept.first_mut() {
            Some(layers) if FAVOURS_SPEED => layers.record(bfs, moves),
            _ => kinds::run(bfs, moves),
        }
        if !bfs.has_arrived {
            return Ok(None);
        }
        let remaining = bfs.moves as u16 + 1;
        Ok(Some(SmallPath { board: self, moves, from, to, next: from, remaining, kept }))
    }
}

/// A path keeps the layers of its BFS in an array of this length, which in firmware is 0.
const KEPT: usize = FAVOURS_SPEED as usize;

/// The squares of a shortest path, from the start to the target. Made by [`SmallBoard::path`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct SmallPath<'a> {
    board: &'a SmallBoard,
    moves: MoveSet<'a>,
    /// It stays vacated for the whole path, since a later leg may cross it.
    from: Square,
    to: Square,
    next: Square,
    remaining: u16,
    kept: [Layers; KEPT],
}

impl SmallPath<'_> {
    fn look_up_move(&self, moves_left: u8) -> Option<Square> {
        let free = self.board.free_after_leaving(self.from);
        self.next.first_move(self.moves, &self.kept.first()?.at(moves_left), &free)
    }

    #[cfg_attr(optimised, inline(always))]
    fn search_for_move(&self, moves_left: u8) -> Option<Square> {
        let room = &mut Room::uninit();
        // There is a path, so the target can be landed on, with a capture or without.
        let bfs = Bfs::between(room, self.board, self.from, self.to, true);
        // The distance is known, so the BFS can stop a layer before it would reach this square.
        while bfs.moves < moves_left && kinds::advance(bfs, self.moves) {}
        kinds::first_move(bfs, self.next, self.moves)
    }
}

impl Iterator for SmallPath<'_> {
    type Item = Point;

    #[cfg_attr(all(optimised, not(favour_speed)), inline(always))]
    fn next(&mut self) -> Option<Point> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.next;
        if let Some(moves_left) = (self.remaining as u8).checked_sub(1) {
            self.next = if FAVOURS_SPEED {
                self.look_up_move(moves_left)?
            } else {
                self.search_for_move(moves_left)?
            };
        }
        Some(here.point())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.into(), Some(self.remaining.into()))
    }
}

impl ExactSizeIterator for SmallPath<'_> {}

impl FusedIterator for SmallPath<'_> {}

impl fmt::Debug for SmallPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SmallPath").field("remaining", &self.remaining).finish_non_exhaustive()
    }
}
