//! The map: a board and its blocked squares.

use super::bits::{self, MAX_SQUARES, square_of};
use super::terrain::Terrain;
use super::{LegalMoves, Picture};
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, Point};
use core::fmt;
use core::hash::{Hash, Hasher};

/// The number of `u64` words that the [`Blockers`] of `board` need, at one bit a square.
///
/// It is 0 above 2³¹ − 1 squares, where no number would help.
#[must_use]
pub const fn blockers_len(board: Board) -> usize {
    bits::saturated(bits::plane_len(board))
}

/// A board and its blocked squares, in an array, a slice or a `Vec` of `u64`.
///
/// No query writes to it, so threads can share it through `&`.
#[derive(Clone, Copy)]
pub struct Blockers<S> {
    board: Board,
    words: S,
}

impl<S: AsRef<[u64]>> Blockers<S> {
    /// The map in which bit `y * width + x` of `words` is set if `(x, y)` is blocked. Bits past the
    /// last square are ignored.
    ///
    /// A bitboard that counts along the rows passes as it is. For one that counts along the files, as
    /// many for shogi do, swap x and y in the board, the squares and the jumps.
    ///
    /// ```
    /// use knight_distance::search::Blockers;
    /// use knight_distance::{Board, Point};
    ///
    /// let occupied: u128 = 1 << (9 * 9 + 4);
    /// let words = [occupied as u64, (occupied >> 64) as u64];
    /// let xiangqi = Blockers::from_words(Board::new(9, 10)?, words)?;
    /// assert!(xiangqi.is_blocked(Point::new(4, 9)));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooManySquares`] above 2³¹ − 1 squares, and
    /// [`Error::BufferTooSmall`] if there are fewer words than [`blockers_len`].
    #[inline]
    pub fn from_words(board: Board, words: S) -> Result<Self, Error> {
        if bits::plane_len(board) == 0 {
            return Err(Error::TooManySquares { found: board.area(), limit: MAX_SQUARES });
        }
        bits::check_len(blockers_len(board), words.as_ref().len())?;
        Ok(Self { board, words })
    }

    /// The words of the map, as [`from_words`](Self::from_words) takes them.
    #[inline]
    #[must_use]
    pub fn words(&self) -> &[u64] {
        self.words.as_ref()
    }

    /// Whether a square is blocked. A square off the board is not.
    #[inline]
    #[must_use]
    pub fn is_blocked(&self, point: Point) -> bool {
        self.board.contains(point) && self.terrain().is_blocked(point)
    }

    /// The squares that `piece` can reach from `from` in one move, each of them once, in the order of
    /// [`Piece::jumps`]. For a [capturing](Piece::capturing) piece they include blocked ones.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `from` is not on the board.
    pub fn moves<'a>(&'a self, piece: Piece<'a>, from: Point) -> Result<LegalMoves<'a>, Error> {
        self.board.check(from)?;
        Ok(LegalMoves::new(self.terrain().vacating(from), &piece, from, None))
    }

    /// The words that hold squares, without the bits past the last one.
    fn squares(&self) -> impl Iterator<Item = u64> {
        let area = self.board.area() as u32;
        (0..bits::plane_len(self.board))
            .zip(self.words())
            .map(move |(index, word)| word & bits::lowest(area - index * u64::BITS))
    }

    #[inline]
    pub(crate) fn terrain(&self) -> Terrain<'_> {
        Terrain::new(self.board, self.words())
    }
}

impl<S> Blockers<S> {
    /// The board that the map covers.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Gives the storage back, to edit its words or to use it for another map.
    #[inline]
    #[must_use]
    pub fn into_words(self) -> S {
        self.words
    }
}

impl<S: AsMut<[u64]>> Blockers<S> {
    /// The words of the map, to change many squares at once. An engine copies its bitboard here.
    #[inline]
    pub fn words_mut(&mut self) -> &mut [u64] {
        self.words.as_mut()
    }

    /// Blocks or frees a square.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `point` is not on the board.
    #[inline]
    pub fn set_blocked(&mut self, point: Point, blocked: bool) -> Result<(), Error> {
        self.board.check(point)?;
        bits::set(self.words.as_mut(), square_of(self.board, point), blocked);
        Ok(())
    }

    /// Frees every square.
    pub fn clear(&mut self) {
        bits::take(&mut self.words.as_mut(), blockers_len(self.board)).fill(0);
    }
}

impl<S: AsRef<[u64]>, T: AsRef<[u64]>> PartialEq<Blockers<T>> for Blockers<S> {
    /// Compares the boards and their squares. The storage and its spare bits do not count.
    fn eq(&self, other: &Blockers<T>) -> bool {
        self.board == other.board && self.squares().eq(other.squares())
    }
}

impl<S: AsRef<[u64]>> Eq for Blockers<S> {}

impl<S: AsRef<[u64]>> Hash for Blockers<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.hash(state);
        self.squares().for_each(|word| word.hash(state));
    }
}

impl<S: AsRef<[u64]>> fmt::Display for Blockers<S> {
    /// Prints the rows in `.` and `#`, with y = 0 last, as [`Level::parse`](crate::Level::parse) reads them.
    /// With `{:#}`, y = 0 comes first, as [`with_origin_top`](crate::Level::with_origin_top) reads it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Picture(self.board, |point| self.is_blocked(point)).fmt(f)
    }
}

impl<S: AsRef<[u64]>> fmt::Debug for Blockers<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blockers {}\n{self}", self.board)
    }
}
