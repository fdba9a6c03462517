//! The board with its blockers, and the queries on it.

use super::bits::{self, square_of};
use super::horizon::Horizon;
use super::observer::{Map, Nobody, Observer};
use super::path::{Notes, Path};
use super::wave::Search;
use crate::shared::Error;
use crate::shared::piece::{Kind, Piece};
use crate::shared::{Board, Point};
use core::fmt;

/// The entry of a distance map for a square that cannot be reached. No distance is this large.
pub const UNREACHABLE: u32 = u32::MAX;

/// A board with blockers, and the room to search it, in the caller's buffer.
///
/// The blockers stay between queries, so one grid answers any number of them, for any pieces.
/// The [module](super) has the rules and an example.
pub struct Grid<'a> {
    board: Board,
    blocked: &'a mut [u64],
    scratch: &'a mut [u64],
}

impl<'a> Grid<'a> {
    /// The largest area that can be searched. Every index and distance then fits in 31 bits.
    pub const MAX_SQUARES: u32 = i32::MAX as u32;

    /// The words of buffer that [`distance`](Self::distance) and
    /// [`distance_map`](Self::distance_map) need: 4 bits a square, and at most 5 words more.
    ///
    /// It is 0 above [`MAX_SQUARES`](Self::MAX_SQUARES), where no buffer would help, and
    /// `usize::MAX` if it does not fit a 16-bit `usize`.
    #[must_use]
    pub const fn buffer_len(board: Board) -> usize {
        saturated(words_needed(board, 0))
    }

    /// The words of buffer that [`path`](Self::path) needs: [`buffer_len`](Self::buffer_len),
    /// and enough bits a square to tell the jumps of `piece` apart. That is 3 for eight jumps.
    #[must_use]
    pub const fn path_buffer_len(board: Board, piece: Piece<'_>) -> usize {
        saturated(words_needed(board, Notes::plane_count(&piece)))
    }

    /// A grid with no blockers. What `buffer` holds does not matter, and it may be longer than
    /// needed.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySquares`] above [`MAX_SQUARES`](Self::MAX_SQUARES), and
    /// [`Error::BufferTooSmall`] below [`buffer_len`](Self::buffer_len).
    pub fn new(board: Board, buffer: &'a mut [u64]) -> Result<Self, Error> {
        if board.area() > Self::MAX_SQUARES.into() {
            return Err(Error::TooManySquares { found: board.area(), limit: Self::MAX_SQUARES });
        }
        check_buffer(words_needed(board, 0), buffer.len())?;
        let mut scratch = buffer;
        let blocked = bits::take(&mut scratch, plane_len(board) as usize);
        blocked.fill(0);
        Ok(Self { board, blocked, scratch })
    }

    /// The board that the grid covers.
    #[must_use]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Blocks or frees a square.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `point` is not on the board.
    #[inline]
    pub fn set_blocked(&mut self, point: Point, blocked: bool) -> Result<(), Error> {
        self.board.check(point)?;
        bits::set(self.blocked, square_of(self.board, point), blocked);
        Ok(())
    }

    /// Whether a square is blocked. A square off the board is not.
    #[inline]
    #[must_use]
    pub fn is_blocked(&self, point: Point) -> bool {
        self.board.contains(point) && bits::get(self.blocked, square_of(self.board, point))
    }

    /// Frees every square.
    pub fn clear_blockers(&mut self) {
        self.blocked.fill(0);
    }

    /// The fewest moves that take `piece` from `from` to `to`, or `None` if it cannot get there.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `from` or `to` is not on the board.
    pub fn distance(
        &mut self,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<u32>, Error> {
        self.board.check(from)?;
        self.board.check(to)?;
        Ok(self.find(&piece, from, to, &mut Nobody))
    }

    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// ```
    /// use knight_distance::search::{Grid, Piece};
    /// use knight_distance::{Board, Point};
    ///
    /// let mut buffer = [0; Grid::path_buffer_len(Board::CHESS, Piece::CAMEL)];
    /// let mut grid = Grid::new(Board::CHESS, &mut buffer)?;
    /// grid.set_blocked(Point::new(1, 3), true)?;
    ///
    /// let (from, to) = (Point::new(0, 0), Point::new(4, 4));
    /// let path = grid.path(Piece::CAMEL, from, to)?.expect("the other way round is free");
    /// assert!(path.eq([from, Point::new(3, 1), to]));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `from` or `to` is not on the board, and [`Error::BufferTooSmall`]
    /// below [`path_buffer_len`](Self::path_buffer_len).
    pub fn path<'r>(
        &'r mut self,
        piece: Piece<'r>,
        from: Point,
        to: Point,
    ) -> Result<Option<Path<'r>>, Error> {
        let (board, plane_len, plane_count) =
            (self.board, self.blocked.len(), Notes::plane_count(&piece));
        board.check(from)?;
        board.check(to)?;
        check_buffer(words_needed(board, plane_count), plane_len + self.scratch.len())?;
        let (mut grid, planes) = self.split(plane_len * plane_count as usize);
        let mut notes = Notes::new(board, &piece, planes, plane_len);
        let moves = grid.find(&piece, from, to, &mut notes);
        Ok(moves.map(|moves| notes.into_path(piece, to, moves)))
    }

    /// Writes the distance from the nearest of `from` to every square into `out`, at
    /// `y * width + x`, or [`UNREACHABLE`]. Entries past the last square are left alone.
    ///
    /// The horse takes one search for each start that is marked, because only its own start is
    /// out of the way of its legs. Every other piece takes one in all.
    ///
    /// ```
    /// use knight_distance::search::{Grid, Piece, UNREACHABLE as X};
    /// use knight_distance::{Board, Point};
    ///
    /// let mut buffer = [0; 8];
    /// let mut grid = Grid::new(Board::new(3, 3)?, &mut buffer)?;
    /// let mut map = [0; 9];
    /// grid.distance_map(Piece::KNIGHT, &[Point::new(0, 0)], &mut map)?;
    /// assert_eq!(map, [0, 3, 2,
    ///                  3, X, 1,
    ///                  2, 1, 4]);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if a start is not on the board, and [`Error::OutputTooSmall`] if `out`
    /// has fewer entries than the board has squares. `out` is then untouched.
    pub fn distance_map(
        &mut self,
        piece: Piece<'_>,
        from: &[Point],
        out: &mut [u32],
    ) -> Result<(), Error> {
        from.iter().try_for_each(|&start| self.board.check(start))?;
        let (needed, found) = (saturated(self.board.area() as u32), out.len());
        let out = out.get_mut(..needed);
        let out = out.ok_or(Error::OutputTooSmall { needed, found })?;
        out.fill(UNREACHABLE);
        let map = &mut Map(out);
        from.iter().for_each(|&start| map.lower(square_of(self.board, start) as usize, 0));
        self.search(&piece, from, None, map);
        if matches!(piece.0, Kind::Horse) {
            // Marked starts were in the way of every horse, but each is out of its own way.
            for &start in from {
                if self.is_blocked(start) {
                    self.vacated(start, |grid| grid.search(&piece, &[start], None, map));
                }
            }
        }
        Ok(())
    }

    /// The same grid with `spare` words less of scratch, and those words.
    fn split(&mut self, spare: usize) -> (Grid<'_>, &mut [u64]) {
        let mut rest = &mut *self.scratch;
        let planes = bits::take(&mut rest, spare);
        (Grid { board: self.board, blocked: self.blocked, scratch: rest }, planes)
    }

    /// Runs `search` while `start` is free.
    fn vacated<T>(&mut self, start: Point, search: impl FnOnce(&mut Self) -> T) -> T {
        let (square, was_blocked) = (square_of(self.board, start), self.is_blocked(start));
        bits::set(self.blocked, square, false);
        let result = search(self);
        bits::set(self.blocked, square, was_blocked);
        result
    }

    fn find(
        &mut self,
        piece: &Piece<'_>,
        from: Point,
        to: Point,
        observer: &mut impl Observer,
    ) -> Option<u32> {
        self.vacated(from, |grid| {
            if grid.is_blocked(to) {
                return None;
            }
            let mut horizons = Horizon::widening(piece.jumps(), from, to);
            horizons.find_map(|horizon| grid.search(piece, &[from], Some(horizon), observer))
        })
    }

    fn search(
        &mut self,
        piece: &Piece<'_>,
        starts: &[Point],
        horizon: Option<Horizon>,
        observer: &mut impl Observer,
    ) -> Option<u32> {
        let search = Search { board: self.board, blocked: self.blocked, piece, starts, horizon };
        search.perform(self.scratch, observer)
    }
}

impl fmt::Debug for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid").field("board", &self.board).finish_non_exhaustive()
    }
}

/// It is 0 for a board that is too large.
const fn plane_len(board: Board) -> u32 {
    match board.width().checked_mul(board.height()) {
        Some(area @ ..=Grid::MAX_SQUARES) => area.div_ceil(u64::BITS),
        _ => 0,
    }
}

/// The blockers, the scratch of the search, and `note_planes` more.
const fn words_needed(board: Board, note_planes: u32) -> u32 {
    match plane_len(board) {
        0 => 0,
        plane => plane + Search::scratch_len(plane) + plane * note_planes,
    }
}

fn check_buffer(needed: u32, found: usize) -> Result<(), Error> {
    let needed = saturated(needed);
    if found < needed { Err(Error::BufferTooSmall { needed, found }) } else { Ok(()) }
}

const fn saturated(count: u32) -> usize {
    if count as usize as u32 == count { count as usize } else { usize::MAX }
}
