//! The questions that a small board answers.
//!
//! They are always inlined, so that a constant piece picks its code when the program is compiled.

use super::bfs::Bfs;
use super::sets::Sets;
use super::step::step;
use super::strip::{LANES, SIDE};
use super::{SmallBoard, bit, columns};
use crate::map::Direction;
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

    /// The nearest of `targets` and the moves to it, or `None` if `piece` can reach none of them. Of
    /// several that are equally near, it is the first in `targets`.
    #[inline(always)]
    pub fn nearest(
        &self,
        piece: Piece<'_>,
        from: Point,
        targets: &[Point],
    ) -> Result<Option<(Point, u32)>, Error> {
        let mut vacated = *self;
        vacated.set_blocked(from, false)?;
        targets.iter().try_for_each(|&target| self.board().check(target))?;
        // This search runs forward, because a backward one would not tell which target it came from.
        let (mut frontier, mut seen, mut moves) = ([0; SIDE], [0; SIDE], 0);
        frontier[from.y as usize % SIDE] = bit(from);
        while frontier.iter().any(|&row| row != 0) {
            let is_reached =
                |target: &&Point| frontier[target.y as usize % SIDE] & bit(**target) != 0;
            if let Some(&target) = targets.iter().find(is_reached) {
                return Ok(Some((target, moves)));
            }
            for y in 0..SIDE {
                seen[y] |= frontier[y];
                // A capture ends a path.
                frontier[y] &= !vacated.blocked[y];
            }
            frontier = vacated.moves_from(piece, &frontier);
            frontier.iter_mut().zip(&seen).for_each(|(row, seen)| *row &= !seen);
            moves += 1;
        }
        Ok(None)
    }

    /// The squares that `piece` can reach in one move from any of `squares`. In both sets, bit `x` of
    /// row `y` is the square `(x, y)`.
    ///
    /// A piece may start on a wall, and a [capturing](Piece::capturing) one may land on a wall. Bits
    /// and rows beyond the edges are ignored.
    ///
    /// ```
    /// use knight_distance::{Piece, SmallBoard};
    ///
    /// let from_a1 = SmallBoard::new(8, 8)?.moves_from(Piece::KNIGHT, &[0b001]);
    /// assert_eq!(from_a1[..3], [0b000, 0b100, 0b010]);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn moves_from(&self, piece: Piece<'_>, squares: &[u16]) -> [u16; 16] {
        let (height, columns) = (self.height as usize, columns(self.width));
        let (mut sets, mut y) = (Sets::EMPTY, 0);
        sets.load(self);
        while y < height && y < squares.len() {
            *sets.latest(y) = squares[y] & columns;
            y += 1;
        }
        y = 0;
        while y < SIDE {
            sets.update(y, step(MoveSet::of(&piece), Direction::Forward, &sets, y));
            y += LANES;
        }
        let (mut moves, mut y) = ([0; SIDE], 0);
        while y < height {
            moves[y % SIDE] =
                *sets.latest(y) & if piece.captures() { columns } else { *sets.free(y) };
            y += 1;
        }
        moves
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
