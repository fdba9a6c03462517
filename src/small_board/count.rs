//! The number of shortest paths on a small board.
//!
//! A `u64` for each square would take 2 KiB, which is all the RAM of an Arduino. So the counts are
//! added as at school, one column of digits at a time. A digit is a byte, and each pass over the
//! shortest paths works out one byte of every square's count:
//!
//! ```text
//!             high byte   low byte
//! a sum       carry       digit       the digit goes on to the squares that are a move nearer
//! next pass   0           carry       and the carry is where this square's next sum starts
//! ```
//!
//! A sum fits: it has at most 255 digits and one carry, each at most 255.

use super::SmallBoard;
use super::bfs::{Bfs, Room};
use super::distances::Distances;
use super::squares::{Cursor, Rows, SIDE, Square};
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};
use crate::walls::PathCount;

impl SmallBoard {
    /// The number of shortest paths from `from` to `to`. It takes about 1 KB of stack.
    ///
    /// ```
    /// use knight_distance::search::PathCount;
    /// use knight_distance::{Piece, Point, SmallBoard};
    ///
    /// let (a1, h8) = (Point::new(0, 0), Point::new(7, 7));
    /// let count = SmallBoard::new(8, 8)?.count_paths(Piece::KNIGHT, a1, h8)?;
    /// assert_eq!(count, PathCount::Exactly(108));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub const fn count_paths(
        &self,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<PathCount, Error> {
        if let Err(error) = self.board().check_pair(from, to) {
            return Err(error);
        }
        let (from, to) = (Square::at(from), Square::at(to));
        let moves = piece.moves;
        let room = &mut Room::uninit();
        let bfs = Bfs::between(room, self, from, to, piece.captures());
        let mut distances = Distances::NONE;
        distances.record(bfs, moves);
        if !bfs.has_arrived {
            return Ok(PathCount::Exactly(0));
        }
        Ok(Paths { bfs, distances: &distances, moves, from, to }.count())
    }
}

/// The shortest paths that `bfs` has found.
struct Paths<'a> {
    bfs: &'a Bfs,
    distances: &'a Distances,
    moves: MoveSet<'a>,
    from: Square,
    to: Square,
}

type Sums = [[u16; SIDE]; SIDE];

impl Paths<'_> {
    const fn count(&self) -> PathCount {
        let mut sums = [[0; SIDE]; SIDE];
        sums[self.from.y()][self.from.x()] = 1;
        let mut digits = [0; size_of::<u64>()];
        let mut place = 0;
        while place < digits.len() {
            let has_carried = self.add_digits(&mut sums);
            let total = &mut sums[self.to.y()][self.to.x()];
            digits[place] = take_digit(total);
            if !has_carried && *total == 0 {
                return PathCount::Exactly(u64::from_le_bytes(digits));
            }
            place += 1;
        }
        // No square of a shortest path has more paths than the target, so any carry is too much.
        PathCount::Overflow
    }

    /// One pass from the start to the target. It tells whether a square on the way has a carry.
    const fn add_digits(&self, sums: &mut Sums) -> bool {
        let mut layer = [0; SIDE];
        layer[self.from.y()] = self.from.bit();
        let mut has_carried = false;
        let mut moves_left = self.bfs.moves;
        while moves_left > 0 {
            moves_left -= 1;
            let mut next_layer = [0; SIDE];
            let mut squares = Cursor::new(&layer);
            while let Some(square) = squares.next() {
                let sum = &mut sums[square.y()][square.x()];
                let digit = take_digit(sum);
                has_carried |= *sum != 0;
                self.pass_on(square, digit, moves_left, sums, &mut next_layer);
            }
            layer = next_layer;
        }
        has_carried
    }

    /// Adds `digit` to the sum of each square that `from` can move to with `moves_left` to go, and puts
    /// those squares into `layer`.
    #[inline]
    const fn pass_on(
        &self,
        from: Square,
        digit: u8,
        moves_left: u8,
        sums: &mut Sums,
        layer: &mut Rows,
    ) {
        // A list may have a jump twice, and it counts once.
        let mut counted = [0; SIDE];
        let mut index = 0;
        let free = self.bfs.sets.free();
        while let Some(next) =
            self.distances.next_nearer(from, moves_left, self.moves, &mut index, free)
        {
            if !next.is_in(&counted) {
                counted[next.y()] |= next.bit();
                layer[next.y()] |= next.bit();
                sums[next.y()][next.x()] += digit as u16;
            }
        }
    }
}

/// Splits the low byte off `sum`, which keeps the carry.
#[inline]
const fn take_digit(sum: &mut u16) -> u8 {
    let [digit, carry] = sum.to_le_bytes();
    *sum = carry as u16;
    digit
}
