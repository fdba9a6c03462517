//! A square of a small board, and sets of them.

use crate::shared::piece::Jump;
use crate::shared::{MoveSet, Point};
use crate::walls::moved;

/// The most columns and rows.
pub const SIDE: usize = 16;

/// A set of squares, in which bit `x` of row `y` is the square `(x, y)`.
pub type Rows = [u16; SIDE];

/// The square `(x, y)` as the byte `16 * y + x`, so that it takes one register on every chip.
#[derive(Clone, Copy, Debug)]
pub struct Square(u8);

impl Square {
    /// Both coordinates of `point` must be below 16.
    #[inline]
    pub const fn at(point: Point) -> Self {
        Self(((point.y as u8) << 4) | point.x as u8)
    }

    #[inline]
    pub const fn point(self) -> Point {
        Point::new(self.x() as u32, self.y() as u32)
    }

    #[inline]
    pub const fn x(self) -> usize {
        self.0 as usize % SIDE
    }

    #[inline]
    pub const fn y(self) -> usize {
        self.0 as usize / SIDE
    }

    /// Its bit within its row.
    #[inline]
    pub const fn bit(self) -> u16 {
        1 << self.x()
    }

    #[inline]
    pub const fn is_in(self, rows: &[u16]) -> bool {
        self.y() < rows.len() && rows[self.y()] & self.bit() != 0
    }

    /// Where the jump at `index` leads, unless it leaves the 16×16 squares or one of its legs is not
    /// among the `free` ones. The landing square itself may be blocked.
    #[cfg_attr(optimised, inline(always))]
    pub const fn landing(self, moves: MoveSet<'_>, index: usize, free: &[u16]) -> Option<Self> {
        let Some(jump) = moves.jump(index) else { return None };
        let mut legs = moves.legs(index);
        while let [leg, rest @ ..] = legs {
            match self.moved(*leg) {
                Some(square) if square.is_in(free) => legs = rest,
                _ => return None,
            }
        }
        self.moved(jump)
    }

    /// The first legal move into `wanted`, in the order of the jumps.
    #[cfg_attr(optimised, inline(always))]
    pub const fn first_move(
        self,
        moves: MoveSet<'_>,
        wanted: &[u16],
        free: &[u16],
    ) -> Option<Self> {
        let mut index = 0;
        while index < moves.len() {
            match self.landing(moves, index, free) {
                Some(next) if next.is_in(wanted) => return Some(next),
                _ => index += 1,
            }
        }
        None
    }

    #[inline]
    const fn moved(self, offset: Jump) -> Option<Self> {
        let to = moved(self.point(), offset);
        if (to.x | to.y) < SIDE as u32 { Some(Self::at(to)) } else { None }
    }
}

/// Goes through a set in the order of [`Point`]. An `Iterator` would not be `const`.
pub struct Cursor<'a> {
    rows: &'a Rows,
    /// The rows below this one have been read.
    next_row: usize,
    /// The squares that are left of the rows that were read last.
    word: usize,
}

impl<'a> Cursor<'a> {
    /// The rows are read as many at a time as fit a register, which spares a branch for each.
    const ROWS_IN_WORD: usize = usize::BITS as usize / SIDE;

    #[inline]
    pub const fn new(rows: &'a Rows) -> Self {
        Self { rows, next_row: 0, word: 0 }
    }

    #[inline]
    pub const fn next(&mut self) -> Option<Square> {
        while self.word == 0 {
            if self.next_row > SIDE - Self::ROWS_IN_WORD {
                return None;
            }
            let mut row = 0;
            while row < Self::ROWS_IN_WORD {
                self.word |= (self.rows[self.next_row + row] as usize) << (SIDE * row);
                row += 1;
            }
            self.next_row += Self::ROWS_IN_WORD;
        }
        let first = SIDE * (self.next_row - Self::ROWS_IN_WORD);
        let square = Square(first as u8 + self.word.trailing_zeros() as u8);
        self.word &= self.word - 1;
        Some(square)
    }
}
