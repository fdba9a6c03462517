//! A leaper on an empty rectangle: arithmetic for far pairs, and a BFS in a window for near ones.

use super::{Searcher, scratch_len};
use crate::leaper::Leaper;
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, Point, min};
use crate::walls::Terrain;
use crate::walls::bits::check_len;

/// The longest jump, after dividing by the scale, for which the tests check every case that the
/// proof in `docs/proofs.md` rests on.
const LONGEST_COVERED: u32 = 8;

impl Leaper {
    /// Whether [`distance`](Self::distance), `next_move` and `path` answer for this leaper on `board`.
    ///
    /// Both sides of the board must be at least twice the longer side of the jump. That longer side
    /// may be up to 8, or the leaper may be a multiple of such a one, as (20, 30) is of (2, 3).
    #[must_use]
    pub const fn covers(self, board: Board) -> bool {
        self.n <= LONGEST_COVERED && min(board.width(), board.height()) / 2 >= self.n * self.scale
    }

    /// The number of `u64` words that the queries on a board need, whatever its
    /// size: 49 for the zebra. It is 0 for a leaper that they do not cover.
    #[must_use]
    pub const fn buffer_len(self) -> usize {
        if self.n > LONGEST_COVERED {
            return 0;
        }
        let side = 2 * self.window_radius() + 1;
        match Board::new(side, side) {
            Ok(window) => scratch_len(window, Piece::leaper(self.m, self.n)),
            Err(_) => 0,
        }
    }

    /// The fewest moves from `from` to `to` on the empty `board`, or `None` if there is no path.
    /// Neither time nor memory grows with the board. What `buffer` holds does not matter.
    ///
    /// ```
    /// use knight_distance::{Board, Leaper, Point};
    ///
    /// const ZEBRA: Leaper = Leaper::new(2, 3);
    /// let (board, mut buffer) = (Board::new(u32::MAX, 6)?, [0; ZEBRA.buffer_len()]);
    /// let (from, to) = (Point::new(0, 0), Point::new(3_000_000_000, 0));
    /// assert_eq!(ZEBRA.distance(board, from, to, &mut buffer)?, Some(1_000_000_000));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `from` or `to` is not on the board. [`Error::NotCovered`] unless
    /// the leaper [`covers`](Self::covers) the board; a [`Searcher`] then has the answer.
    /// [`Error::BufferTooSmall`] below [`buffer_len`](Self::buffer_len).
    pub fn distance(
        self,
        board: Board,
        from: Point,
        to: Point,
        buffer: &mut [u64],
    ) -> Result<Option<u64>, Error> {
        board.check_pair(from, to)?;
        if !self.covers(board) {
            return Err(Error::NotCovered);
        }
        check_len(self.buffer_len(), buffer.len())?;
        let (dx, dy) = from.offset(to);
        let Some((x, y)) = self.unscaled(dx, dy) else { return Ok(None) };
        // No edge lengthens the path of a pair that is n² apart, or from a square to itself.
        if x.max(y) >= self.n * self.n || from == to {
            return Ok(Some(self.solve(x, y).0));
        }
        let (width, from_x, to_x) = self.window(board.width(), from.x, to.x);
        let (height, from_y, to_y) = self.window(board.height(), from.y, to.y);
        let empty = Terrain::new(Board::new(width, height)?, &[]);
        let piece = Piece::leaper(self.m, self.n);
        let (from, to) = (Point::new(from_x, from_y), Point::new(to_x, to_y));
        Ok(Searcher::new(buffer).distance_on(empty, &piece, from, to, u32::MAX)?.map(u64::from))
    }

    /// The square to move to next on a shortest path from `from` to `to`. It is `None` if `to` is
    /// `from` or cannot be reached.
    ///
    /// # Errors
    ///
    /// Those of [`distance`](Self::distance).
    pub fn next_move(
        self,
        board: Board,
        from: Point,
        to: Point,
        buffer: &mut [u64],
    ) -> Result<Option<Point>, Error> {
        let moves = self.distance(board, from, to, buffer)?;
        let moves_left = moves.and_then(|moves| moves.checked_sub(1));
        Ok(moves_left.and_then(|left| self.first_move_leaving(left, board, from, to, buffer)))
    }

    /// One shortest path from `from` to `to`, both included, or `None` if there is none. Each square
    /// takes constant time, however long the path is.
    ///
    /// # Errors
    ///
    /// Those of [`distance`](Self::distance).
    pub fn path(
        self,
        board: Board,
        from: Point,
        to: Point,
        buffer: &mut [u64],
    ) -> Result<Option<impl Iterator<Item = Point>>, Error> {
        let Some(mut moves_left) = self.distance(board, from, to, buffer)? else { return Ok(None) };
        Ok(Some(core::iter::successors(Some(from), move |&here| {
            moves_left = moves_left.checked_sub(1)?;
            self.first_move_leaving(moves_left, board, here, to, buffer)
        })))
    }

    /// The first move from `from` after which `to` is `moves_left` away.
    fn first_move_leaving(
        self,
        moves_left: u64,
        board: Board,
        from: Point,
        to: Point,
        buffer: &mut [u64],
    ) -> Option<Point> {
        Piece::leaper(self.m * self.scale, self.n * self.scale).jumps().iter().find_map(|jump| {
            let next = from.checked_add(*jump)?;
            (self.distance(board, next, to, buffer) == Ok(Some(moves_left))).then_some(next)
        })
    }

    /// How far the window reaches from the midpoint of a near pair.
    ///
    /// If edges lengthen a path at all, it has fewer than 2(m + n) moves. A path that short stays
    /// within n(m + n) squares of the midpoint of its ends.
    const fn window_radius(&self) -> u32 {
        self.n * (self.m + self.n)
    }

    /// The window along one axis: its side, and where the lines `a` and `b` are in it. It has only
    /// the lines that the piece can stand on, which are `scale` apart.
    fn window(&self, side: u32, a: u32, b: u32) -> (u32, u32, u32) {
        let scale = self.scale.max(1);
        let last = (side - 1 - a % scale) / scale;
        let (a, b) = (a / scale, b / scale);
        let middle = a.min(b) + a.abs_diff(b) / 2;
        let low = middle.saturating_sub(self.window_radius());
        let high = middle.saturating_add(self.window_radius()).min(last);
        (high - low + 1, a - low, b - low)
    }
}
