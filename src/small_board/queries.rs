//! The questions that the backward BFS answers directly.

use super::bfs::{Bfs, Room};
use super::squares::{SIDE, Square};
use super::{SmallBoard, kinds};
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};

impl SmallBoard {
    /// The fewest moves that take `piece` from `from` to `to`, or `None` if it cannot get there.
    #[cfg_attr(optimised, inline(always))]
    pub const fn distance(
        &self,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<u32>, Error> {
        if let Err(error) = self.board().check_pair(from, to) {
            return Err(error);
        }
        let room = &mut Room::uninit();
        let bfs = Bfs::between(room, self, Square::at(from), Square::at(to), piece.captures());
        kinds::run(bfs, piece.moves);
        Ok(if bfs.has_arrived { Some(bfs.moves as u32) } else { None })
    }

    /// The square to move to next on a shortest path from `from` to `to`: the first of
    /// [`moves_toward`](Self::moves_toward). It is `None` if `to` is `from` or cannot be reached.
    ///
    /// If `from` is marked as a wall, clear that mark once the piece has moved: the rest of the path
    /// may need the square free.
    #[cfg_attr(optimised, inline(always))]
    pub const fn next_move(
        &self,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<Point>, Error> {
        if let Err(error) = self.board().check_pair(from, to) {
            return Err(error);
        }
        let (from, to) = (Square::at(from), Square::at(to));
        let moves = piece.moves;
        let room = &mut Room::uninit();
        let bfs = Bfs::between(room, self, from, to, piece.captures());
        kinds::run(bfs, moves);
        Ok(match kinds::first_move(bfs, from, moves) {
            Some(next) => Some(next.point()),
            None => None,
        })
    }

    /// The distance from every square to `to`, at `[y][x]`.
    ///
    /// An entry is [`UNREACHABLE`](Self::UNREACHABLE) if the square has no path, is off the board, or
    /// is a wall other than `to`. At run time the call takes about 900 bytes of stack on a Cortex-M0.
    /// In a `static` it takes none, and a level with one goal becomes a table in flash:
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
    #[cfg_attr(optimised, inline(always))]
    pub const fn distances_to(&self, piece: Piece<'_>, to: Point) -> Result<[[u8; 16]; 16], Error> {
        // With a second way to fail, the compiler would keep one more copy of the table on the stack.
        if let Err(error) = self.check_distances_to(piece.moves, piece.captures(), to) {
            return Err(error);
        }
        let to = Square::at(to);
        let room = &mut Room::uninit();
        let bfs = Bfs::toward(room, self, to, piece.captures());
        let mut distances = [[Self::UNREACHABLE; SIDE]; SIDE];
        distances[to.y()][to.x()] = 0;
        while kinds::advance(bfs, piece.moves) {
            write_frontier(bfs, &mut distances);
        }
        Ok(distances)
    }

    /// Fails if `to` is off the board, or if some square is 255 moves from it.
    #[cfg_attr(optimised, inline(always))]
    const fn check_distances_to(
        &self,
        moves: MoveSet<'_>,
        captures: bool,
        to: Point,
    ) -> Result<(), Error> {
        if let Err(error) = self.board().check(to) {
            return Err(error);
        }
        let room = &mut Room::uninit();
        let bfs = Bfs::toward(room, self, Square::at(to), captures);
        let mut farthest = 0;
        while self.board().area() == 256 && kinds::advance(bfs, moves) {
            farthest = bfs.moves;
        }
        match farthest {
            Self::UNREACHABLE => {
                Err(Error::DistanceTooLarge { limit: Self::UNREACHABLE as u32 - 1 })
            }
            _ => Ok(()),
        }
    }
}

/// Gives the squares that `bfs` reached last their distance.
const fn write_frontier(bfs: &Bfs, distances: &mut [[u8; SIDE]; SIDE]) {
    let mut y = 0;
    while y < SIDE {
        let mut row = bfs.sets.frontier_row(y);
        while row != 0 {
            distances[y][row.trailing_zeros() as usize % SIDE] = bfs.moves;
            row &= row - 1;
        }
        y += 1;
    }
}
