//! A map and a searcher in one buffer.

use super::{Path, Searcher};
use crate::search::bfs::parents;
use crate::search::bfs::scratch::words_needed;
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, Point};
use crate::walls::bits::{self, check_len};
use crate::walls::{Blockers, blockers_len};
use core::fmt;

/// [`Blockers`] and a [`Searcher`] for them, together in one buffer of the caller's.
///
/// New programs should use a [`SmallBoard`](crate::SmallBoard) for a board of up to 16×16, and
/// [`Blockers`] with a [`Searcher`] for a larger one. [`parts`](Self::parts) gives those two.
pub struct Grid<'a> {
    blockers: Blockers<&'a mut [u64]>,
    searcher: Searcher<&'a mut [u64]>,
    buffer_len: usize,
}

impl<'a> Grid<'a> {
    /// The largest area that can be searched. Every index and distance then fits in 31 bits.
    pub const MAX_SQUARES: u32 = bits::MAX_SQUARES;

    /// The words of buffer that [`distance`](Self::distance) and
    /// [`distance_map`](Self::distance_map) need: 4 bits a square, and at most 5 words more.
    ///
    /// It is 0 above [`MAX_SQUARES`](Self::MAX_SQUARES), where no buffer would help, and
    /// `usize::MAX` if it does not fit a 16-bit `usize`.
    #[must_use]
    pub const fn buffer_len(board: Board) -> usize {
        // The blockers are one more plane.
        words_needed(board, 1)
    }

    /// The words of buffer that [`path`](Self::path) needs: [`buffer_len`](Self::buffer_len),
    /// and enough bits a square to tell the jumps of `piece` apart. That is 3 for eight jumps.
    #[must_use]
    pub const fn path_buffer_len(board: Board, piece: Piece<'_>) -> usize {
        words_needed(board, 1 + parents::planes_for(&piece))
    }

    /// A grid with no blockers. What `buffer` holds does not matter, and it may be longer than
    /// needed.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySquares`] above [`MAX_SQUARES`](Self::MAX_SQUARES), and
    /// [`Error::BufferTooSmall`] below [`buffer_len`](Self::buffer_len).
    pub fn new(board: Board, buffer: &'a mut [u64]) -> Result<Self, Error> {
        let buffer_len = buffer.len();
        let mut scratch = buffer;
        check_len(Self::buffer_len(board), buffer_len)?;
        let mut blockers =
            Blockers::from_words(board, bits::take(&mut scratch, blockers_len(board)))?;
        blockers.clear();
        Ok(Self { blockers, searcher: Searcher::new(scratch), buffer_len })
    }

    /// The grid's map and its searcher, for every query that a [`Searcher`] has.
    #[inline]
    pub fn parts(&mut self) -> (&Blockers<&'a mut [u64]>, &mut Searcher<&'a mut [u64]>) {
        (&self.blockers, &mut self.searcher)
    }

    /// The board that the grid covers.
    #[must_use]
    pub const fn board(&self) -> Board {
        self.blockers.board()
    }

    /// Blocks or frees a square.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `point` is not on the board.
    #[inline]
    pub fn set_blocked(&mut self, point: Point, blocked: bool) -> Result<(), Error> {
        self.blockers.set_blocked(point, blocked)
    }

    /// Whether a square is blocked. A square off the board is not.
    #[inline]
    #[must_use]
    pub fn is_blocked(&self, point: Point) -> bool {
        self.blockers.is_blocked(point)
    }

    /// Frees every square.
    pub fn clear_blockers(&mut self) {
        self.blockers.clear();
    }

    /// The fewest moves that take `piece` from `from` to `to`, or `None` if it cannot get there.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `from` or `to` is not on the board.
    #[inline]
    pub fn distance(
        &mut self,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<u32>, Error> {
        self.searcher.distance(&self.blockers, piece, from, to)
    }

    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `from` or `to` is not on the board, and [`Error::BufferTooSmall`]
    /// below [`path_buffer_len`](Self::path_buffer_len).
    #[inline]
    pub fn path<'r>(
        &'r mut self,
        piece: Piece<'r>,
        from: Point,
        to: Point,
    ) -> Result<Option<Path<'r>>, Error> {
        let board = self.board();
        board.check_pair(from, to)?;
        // The searcher's own error would leave the blockers' words out of both numbers.
        check_len(words_needed(board, 1 + parents::planes_for(&piece)), self.buffer_len)?;
        self.searcher.path(&self.blockers, piece, from, to)
    }

    /// Writes the distance from the nearest of `from` to every square into `out`, at
    /// `y * width + x`, or [`UNREACHABLE`](super::UNREACHABLE). See [`Searcher::distance_map`].
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if a start is not on the board, and [`Error::OutputTooSmall`] if `out`
    /// has fewer entries than the board has squares. `out` is then untouched.
    #[inline]
    pub fn distance_map(
        &mut self,
        piece: Piece<'_>,
        from: &[Point],
        out: &mut [u32],
    ) -> Result<(), Error> {
        self.searcher.distance_map(&self.blockers, piece, from, out)
    }
}

impl fmt::Debug for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid").field("board", &self.board()).finish_non_exhaustive()
    }
}
