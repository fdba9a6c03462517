//! The questions that the backward BFS answers.
//!
//! They are always inlined, so that a constant piece picks its code when the program is compiled.

use super::SmallBoard;
use super::bfs::Bfs;
use super::sets::Sets;
use super::strip::SIDE;
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};

impl SmallBoard {
    /// The fewest moves that take `piece` from `from` to `to`, or `None` if it cannot get there.
    #[inline(always)]
    pub const fn distance(
        &self,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<u32>, Error> {
        if let Err(error) = self.board().check_pair(from, to) {
            return Err(error);
        }
        let mut sets = Sets::EMPTY;
        let mut bfs = Bfs::new(&mut sets, self, to);
        Ok(if bfs.reach(&piece, from, to) { Some(bfs.moves as u32) } else { None })
    }

    /// The square to move to next on a shortest path from `from` to `to`. It is `None` if `to` is
    /// `from` or cannot be reached.
    ///
    /// If `from` is marked as a wall, clear that mark once the piece has moved: the rest of the path
    /// may need the square free.
    #[inline(always)]
    pub const fn next_move(
        &self,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<Point>, Error> {
        if let Err(error) = self.board().check_pair(from, to) {
            return Err(error);
        }
        let mut sets = Sets::EMPTY;
        let mut bfs = Bfs::new(&mut sets, self, to);
        if !bfs.reach(&piece, from, to) {
            return Ok(None);
        }
        Ok(bfs.next_move(MoveSet::of(&piece), from, bfs.moves.wrapping_sub(1)))
    }

    /// The distance from every square to `to`, at `[y][x]`.
    ///
    /// An entry is [`UNREACHABLE`](Self::UNREACHABLE) if the square has no path, is off the board, or
    /// is a wall other than `to`. In a `static`, a level with one goal is then a table in flash:
    ///
    /// ```
    /// use knight_distance::{Piece, Point, SmallBoard};
    ///
    /// static TO_GOAL: [[u8; 16]; 16] = {
    ///     let Ok(level) = SmallBoard::from_rows(4, &[0b0000, 0b0100, 0b0000]) else { panic!() };
    ///     let Ok(table) = level.distances_to(Piece::KNIGHT, Point::new(0, 0)) else { panic!() };
    ///     table
    /// };
    /// assert_eq!(TO_GOAL[0][..4], [0, 3, 2, 5]);
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::DistanceTooLarge`] if a distance is 255, which takes a path through all 256 squares.
    #[inline(always)]
    pub const fn distances_to(&self, piece: Piece<'_>, to: Point) -> Result<[[u8; 16]; 16], Error> {
        if let Err(error) = self.board().check(to) {
            return Err(error);
        }
        let (mut sets, mut distances) = (Sets::EMPTY, [[Self::UNREACHABLE; SIDE]; SIDE]);
        let mut bfs = Bfs::new(&mut sets, self, to);
        let is_open = piece.captures() || bfs.is_free(to);
        while bfs.moves < Self::UNREACHABLE {
            write_frontier(&mut bfs, &mut distances);
            if !(is_open && bfs.advance(MoveSet::of(&piece))) {
                return Ok(distances);
            }
        }
        Err(Error::DistanceTooLarge { limit: Self::UNREACHABLE as u32 - 1 })
    }
}

/// Gives the squares that `bfs` reached last their distance.
#[inline]
const fn write_frontier(bfs: &mut Bfs<'_>, distances: &mut [[u8; SIDE]; SIDE]) {
    let mut y = 0;
    while y < SIDE {
        let mut frontier = *bfs.sets.latest(y) & !*bfs.sets.previous(y);
        while frontier != 0 {
            distances[y][frontier.trailing_zeros() as usize % SIDE] = bfs.moves;
            frontier &= frontier - 1;
        }
        y += 1;
    }
}
