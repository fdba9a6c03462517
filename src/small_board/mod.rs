//! A board of up to 16×16 with its walls, and a search that needs no memory from the caller.
//!
//! [`sets`] is the buffer, [`step`] makes one move for a [`strip`] of its rows, and [`bfs`] repeats
//! that. [`kinds`] holds one copy of them for each kind of piece. The public methods are in [`queries`],
//! [`moves`], [`path`], [`count`] and [`forward`]. They are inlined up to the choice of that copy.

mod bfs;
mod count;
mod forward;
mod kinds;
mod layers;
mod moves;
mod path;
mod queries;
mod rows;
mod sets;
mod squares;
mod step;
mod strip;

pub use forward::ForwardBfs;
pub use path::SmallPath;
pub use rows::SmallRows;
pub use squares::SIDE;

use crate::shared::{Board, Error, Point, min};
use crate::walls::{Level, Picture, bits};
use core::fmt;
use squares::{Rows, Square};

/// A board of up to 16×16 with its walls, in 34 bytes.
///
/// It answers for every [`Piece`](crate::Piece), by
/// [the rules for blockers](crate::search#the-rules-for-blockers). Its BFS runs in a fixed buffer on
/// the stack, and a program links only the code for the pieces that it names.
///
/// ```
/// use knight_distance::{Piece, Point, SmallBoard};
///
/// let mut board = SmallBoard::new(5, 4)?;
/// board.set_blocked(Point::new(1, 2), true)?;
///
/// let (from, to) = (Point::new(0, 0), Point::new(3, 3));
/// assert_eq!(board.distance(Piece::KNIGHT, from, to)?, Some(2));
/// assert_eq!(board.next_move(Piece::KNIGHT, from, to)?, Some(Point::new(2, 1)));
/// # Ok::<(), knight_distance::Error>(())
/// ```
///
/// # Errors
///
/// Every function that takes a [`Point`] and returns a `Result` fails with [`Error::OffBoard`] if
/// the square is not on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SmallBoard {
    /// Every square beyond the edges is blocked too, so the BFS needs no other test for them.
    blocked: Rows,
    width: u8,
    height: u8,
}

impl SmallBoard {
    /// The entry of [`distances_to`](Self::distances_to) for a square with no path.
    pub const UNREACHABLE: u8 = u8::MAX;

    /// A board of `width` columns and `height` rows, with no walls.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyBoard`] if a side is 0, and [`Error::NotSmall`] if one is above 16.
    #[inline]
    pub const fn new(width: u32, height: u32) -> Result<Self, Error> {
        match Board::new(width, height) {
            Ok(board) => Self::from_plane(board, &[]),
            Err(error) => Err(error),
        }
    }

    /// The board with a row for each entry of `blocked`, in which `(x, y)` is a wall if bit `x` of
    /// `blocked[y]` is set. Bits from `width` on are ignored.
    ///
    /// ```
    /// use knight_distance::{Point, SmallBoard};
    ///
    /// let board = SmallBoard::from_rows(4, &[0b0000, 0b0010, 0b0000])?;
    /// assert!(board.is_blocked(Point::new(1, 1)));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new).
    #[inline]
    pub const fn from_rows(width: u32, blocked: &[u16]) -> Result<Self, Error> {
        let height = blocked.len() as u32;
        match Self::new(width, if height as usize == blocked.len() { height } else { u32::MAX }) {
            Ok(board) => Ok(board.with_blocked(blocked)),
            Err(error) => Err(error),
        }
    }

    /// The board that `level` draws. In a constant, only the 34 bytes reach the program.
    ///
    /// The compiler limits the work in one constant to a few dozen levels. In a longer list, put
    /// `const { .. }` around each.
    ///
    /// # Errors
    ///
    /// [`Error::NotSmall`] if a side is above 16.
    pub const fn from_level(level: &Level<'_>) -> Result<Self, Error> {
        let mut plane = [0; SIDE * SIDE / 64];
        if level.board().area() <= (SIDE * SIDE) as u64 {
            level.write(&mut plane);
        }
        Self::from_plane(level.board(), &plane)
    }

    /// The board whose walls are the bits `y * width + x` of `plane`.
    #[inline]
    const fn from_plane(board: Board, plane: &[u64]) -> Result<Self, Error> {
        let (width, height) = (board.width(), board.height());
        if width > SIDE as u32 || height > SIDE as u32 {
            return Err(Error::NotSmall { width, height });
        }
        Ok(Self::window(board, plane, Point::new(0, 0)))
    }

    /// The part of any such board that has `corner` as its square `(0, 0)`. Each side is 16, or the
    /// board's own if that is less, and it must fit on the board.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) const fn window(board: Board, plane: &[u64], corner: Point) -> Self {
        let stride = board.width();
        let (width, height) = (min(stride, SIDE as u32), min(board.height(), SIDE as u32));
        let beyond_edge = !columns(width as u8);
        let mut blocked = [u16::MAX; SIDE];
        let mut first = bits::square_of(board, corner);
        // On a narrow board, one read of 64 squares holds four rows.
        let rows_a_read = if stride <= SIDE as u32 { 4 } else { 1 };
        let mut squares = 0;
        let mut y = 0;
        while y < SIDE && y < height as usize {
            squares = if y % rows_a_read == 0 {
                bits::starting_at(plane, first)
            } else {
                squares >> stride
            };
            blocked[y] = beyond_edge | squares as u16;
            first += stride;
            y += 1;
        }
        Self { blocked, width: width as u8, height: height as u8 }
    }

    /// The same board with more walls: `(x, y)` is blocked too if bit `x` of `rows[y]` is set. Bits
    /// and rows beyond the edges are ignored.
    #[inline]
    #[must_use]
    pub const fn with_blocked(mut self, rows: &[u16]) -> Self {
        let mut y = 0;
        while y < rows.len() && y < SIDE {
            self.blocked[y] |= rows[y];
            y += 1;
        }
        self
    }

    /// The width and the height.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> Board {
        Board::of_checked_sides(self.width as u32, self.height as u32)
    }

    /// Whether a square is a wall. A square off the board is not.
    #[inline]
    #[must_use]
    pub const fn is_blocked(&self, point: Point) -> bool {
        self.board().contains(point) && Square::at(point).is_in(&self.blocked)
    }

    /// Sets or clears a wall.
    #[inline]
    pub const fn set_blocked(&mut self, point: Point, blocked: bool) -> Result<(), Error> {
        if let Err(error) = self.board().check(point) {
            return Err(error);
        }
        let square = Square::at(point);
        let row = &mut self.blocked[square.y()];
        *row = if blocked { *row | square.bit() } else { *row & !square.bit() };
        Ok(())
    }

    /// The walls, as [`from_rows`](Self::from_rows) takes them: one entry for each row of the board.
    /// No bit beyond its width is set.
    ///
    /// ```
    /// use knight_distance::SmallBoard;
    ///
    /// let board = SmallBoard::from_rows(3, &[0b001, 0b110])?;
    /// assert_eq!(SmallBoard::from_rows(3, &board.rows())?, board);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[must_use]
    pub const fn rows(&self) -> SmallRows {
        let mut rows = self.blocked;
        let mut y = 0;
        while y < SIDE {
            rows[y] &= self.columns_of(y);
            y += 1;
        }
        SmallRows { rows, height: self.height }
    }

    /// The squares that a piece may land on.
    #[inline]
    const fn open_squares(&self, captures: bool) -> Rows {
        let mut rows = [0; SIDE];
        let mut y = 0;
        while y < SIDE {
            rows[y] = if captures { self.columns_of(y) } else { !self.blocked[y] };
            y += 1;
        }
        rows
    }

    /// The free squares, once the piece has left `start`.
    #[inline]
    const fn free_after_leaving(&self, start: Square) -> Rows {
        let mut free = self.open_squares(false);
        free[start.y()] |= start.bit();
        free
    }

    /// The bits of row `y` that are on the board.
    #[inline]
    const fn columns_of(&self, y: usize) -> u16 {
        if y < self.height as usize { columns(self.width) } else { 0 }
    }
}

impl fmt::Display for SmallBoard {
    /// Prints the rows in `.` and `#`, with y = 0 last, as [`Level::parse`] reads them.
    /// With `{:#}`, y = 0 comes first, as [`Level::with_origin_top`] reads it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Picture(self.board(), |point| self.is_blocked(point)).fmt(f)
    }
}

impl fmt::Debug for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SmallBoard {}\n{self}", self.board())
    }
}

/// The bits of a row that are on a board of `width`, which is 1 to 16.
#[inline]
const fn columns(width: u8) -> u16 {
    u16::MAX.wrapping_shr((SIDE as u8).wrapping_sub(width) as u32)
}
