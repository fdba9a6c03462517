//! A board of up to 16×16 with its walls, and a search that needs no memory from the caller.
//!
//! [`sets`] is the buffer, [`step`] makes one move for a [`strip`] of its rows, and [`bfs`] repeats
//! that. The public methods are in [`queries`], [`path`] and [`forward`].

mod bfs;
mod forward;
mod path;
mod queries;
mod sets;
mod step;
mod strip;

pub use path::SmallPath;
pub use strip::SIDE;

use crate::shared::{Board, Error, Point, min};
use crate::walls::Level;
use crate::walls::bits;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallBoard {
    /// Every square beyond the edges is blocked too, so the BFS needs no other test for them.
    blocked: [u16; SIDE],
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
    #[inline(always)]
    pub(crate) const fn from_plane(board: Board, plane: &[u64]) -> Result<Self, Error> {
        let (width, height) = (board.width(), board.height());
        if width > SIDE as u32 || height > SIDE as u32 {
            return Err(Error::NotSmall { width, height });
        }
        Ok(Self::window(board, plane, Point::new(0, 0)))
    }

    /// The part of any such board that has `corner` as its square `(0, 0)`. Each side is 16, or the
    /// board's own if that is less, and it must fit on the board.
    #[inline(always)]
    pub(crate) const fn window(board: Board, plane: &[u64], corner: Point) -> Self {
        let (stride, mut first) = (board.width(), bits::square_of(board, corner));
        let (width, height) = (min(stride, SIDE as u32), min(board.height(), SIDE as u32));
        let (beyond_edge, mut blocked, mut y) = (!columns(width as u8), [u16::MAX; SIDE], 0);
        while y < height {
            // On a narrow board, one read of 64 squares holds several rows.
            let (squares, mut skipped) = (bits::starting_at(plane, first), 0);
            while y < height && skipped <= u64::BITS - SIDE as u32 {
                blocked[y as usize % SIDE] = beyond_edge | (squares >> skipped) as u16;
                (y, skipped) = (y + 1, skipped + stride);
            }
            first += skipped;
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
        self.board().contains(point) && self.blocked[point.y as usize % SIDE] & bit(point) != 0
    }

    /// Sets or clears a wall.
    #[inline]
    pub const fn set_blocked(&mut self, point: Point, blocked: bool) -> Result<(), Error> {
        if let Err(error) = self.board().check(point) {
            return Err(error);
        }
        let row = &mut self.blocked[point.y as usize % SIDE];
        *row = if blocked { *row | bit(point) } else { *row & !bit(point) };
        Ok(())
    }
}

/// The bit of `point` within its row.
#[inline(always)]
const fn bit(point: Point) -> u16 {
    1_u16.wrapping_shl(point.x)
}

/// The bits of a row that are on a board of `width`, which is 1 to 16.
#[inline(always)]
const fn columns(width: u8) -> u16 {
    u16::MAX.wrapping_shr((SIDE as u8).wrapping_sub(width) as u32)
}
