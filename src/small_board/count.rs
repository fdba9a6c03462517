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
use super::layers::Layers;
use super::squares::{Cursor, Rows, SIDE, Square};
use crate::shared::piece::Piece;
use crate::shared::{Error, FAVOURS_SPEED, MoveSet, Point};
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
        let mut layers = Layers::NONE;
        layers.record(bfs, moves);
        if !bfs.has_arrived {
            return Ok(PathCount::Exactly(0));
        }
        Ok(Paths { bfs, layers: &layers, moves, from, to }.count())
    }
}

/// The shortest paths that `bfs` has found.
struct Paths<'a> {
    bfs: &'a Bfs,
    layers: &'a Layers,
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
            let mut next =
                NextLayer { nearer: self.layers.at(moves_left), reached: [0; SIDE], sums };
            let mut squares = Cursor::new(&layer);
            while let Some(square) = squares.next() {
                let sum = &mut next.sums[square.y()][square.x()];
                let digit = take_digit(sum) as u16;
                has_carried |= *sum != 0;
                match self.moves {
                    MoveSet::Leaper(m @ 1.., n @ ..16) if FAVOURS_SPEED && m < n => {
                        next.add_by_rows(square, m as usize, n as usize, digit);
                    }
                    moves => next.add_by_jumps(square, moves, self.bfs.sets.free(), digit),
                }
            }
            layer = next.reached;
        }
        has_carried
    }
}

/// The squares that are a move nearer to the target than those which pass their digits on.
struct NextLayer<'a> {
    nearer: Rows,
    /// Those of them that have got a digit, and so are on a shortest path.
    reached: Rows,
    sums: &'a mut Sums,
}

impl NextLayer<'_> {
    /// Adds `digit` to each square that `from` can move to.
    #[inline]
    const fn add_by_jumps(&mut self, from: Square, moves: MoveSet<'_>, free: &[u16], digit: u16) {
        // A list may have a jump twice, so each square leaves this set when it is counted.
        let mut uncounted = self.nearer;
        let mut index = 0;
        while index < moves.len() {
            match from.landing(moves, index, free) {
                Some(to) if to.is_in(&uncounted) => {
                    uncounted[to.y()] ^= to.bit();
                    self.reached[to.y()] |= to.bit();
                    self.sums[to.y()][to.x()] += digit;
                }
                _ => {}
            }
            index += 1;
        }
    }

    /// The same for the eight jumps of the (m, n)-leaper, but faster. They land in four rows, which
    /// fit one word, so no branch has to guess which jumps lead nearer.
    ///
    /// ```text
    /// landings    | row y + n | row y + m | row y - m | row y - n |
    /// ```
    #[inline]
    const fn add_by_rows(&mut self, from: Square, m: usize, n: usize, digit: u16) {
        let (y, bit) = (from.y(), from.bit());
        let rows = [y.wrapping_sub(n), y.wrapping_sub(m), y + m, y + n];
        let (narrow, wide) = ((bit << m) | (bit >> m), (bit << n) | (bit >> n));
        let columns = [narrow, wide, wide, narrow];
        let mut landings = 0_u64;
        let mut index = 0;
        while index < rows.len() {
            let on_board = if rows[index] < SIDE { columns[index] } else { 0 };
            let row = self.nearer[rows[index] % SIDE] & on_board;
            self.reached[rows[index] % SIDE] |= row;
            landings |= (row as u64) << (SIDE * index);
            index += 1;
        }
        while landings != 0 {
            let first = landings.trailing_zeros() as usize;
            self.sums[rows[first / SIDE] % SIDE][first % SIDE] += digit;
            landings &= landings - 1;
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
