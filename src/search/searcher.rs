//! The public queries. Each checks its arguments and its scratch, and hands them to a search.

use super::count;
use super::distance_map::{MapEntry, MapQuery, one_for_each_square};
use super::hints::{next_move, toward};
use super::nearest;
use super::pair::{Needs, PairQuery};
use super::path::Path;
use super::shortcuts::{self, small};
use crate::search::bfs::parents;
use crate::search::bfs::scratch::{LastSearch, Scratch, words_needed};
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, FAVOURS_SPEED, Point};
use crate::walls::bits::{Locator, check_len};
use crate::walls::{Blockers, Direction, LegalMoves, PathCount, Terrain};
use core::{fmt, slice};

/// The number of `u64` words that a [`Searcher`] needs for `piece` on `board`, for every query but
/// `path`. The words hold 3 bits for each square, and there are at most 4 words more.
///
/// It is the same for every piece, and is 0 above 2³¹ − 1 squares, where no number would help.
#[inline]
#[must_use]
pub const fn scratch_len(board: Board, piece: Piece<'_>) -> usize {
    // No piece needs more than another.
    let _ = piece;
    words_needed(board, 0)
}

/// The number of words for [`Searcher::path`] too: [`scratch_len`], and enough bits a square to tell
/// the jumps of `piece` apart. A piece with eight jumps needs 3 more bits for each square.
#[inline]
#[must_use]
pub const fn path_scratch_len(board: Board, piece: Piece<'_>) -> usize {
    words_needed(board, parents::planes_for(&piece))
}

/// One thread's scratch memory for a BFS, in an array, a slice or a `Vec` of `u64`.
///
/// Keep it between queries, for any maps and pieces. The first query on a board clears the scratch.
/// After that, a query costs time for the squares that it visits, however large the board is.
///
/// # Errors
///
/// Every query fails with [`Error::OffBoard`] if a square is not on the board, and with
/// [`Error::BufferTooSmall`] if the scratch is shorter than [`scratch_len`].
/// Each query names only the errors that it adds to these.
#[derive(Clone)]
pub struct Searcher<S> {
    scratch: S,
    last: LastSearch,
}

impl<S> Searcher<S> {
    /// A searcher that works in `scratch`. What that holds does not matter, and it may be longer
    /// than needed.
    #[inline]
    pub const fn new(scratch: S) -> Self {
        Self { scratch, last: LastSearch::NONE }
    }

    /// Gives the scratch back, for another use or to make it longer.
    #[inline]
    #[must_use]
    pub fn into_scratch(self) -> S {
        self.scratch
    }
}

impl<S: AsMut<[u64]>> Searcher<S> {
    /// The fewest moves that take `piece` from `from` to `to`, or `None` if it cannot get there.
    #[inline]
    pub fn distance(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<u32>, Error> {
        self.distance_on(blockers.terrain(), &piece, from, to, u32::MAX)
    }

    /// The [`distance`](Self::distance) if it is at most `most_moves`, and `None` otherwise.
    #[inline]
    pub fn distance_within(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        from: Point,
        to: Point,
        most_moves: u32,
    ) -> Result<Option<u32>, Error> {
        self.distance_on(blockers.terrain(), &piece, from, to, most_moves)
    }

    /// The nearest of `targets` and the moves to it, or `None` if `piece` can reach none of them. Of
    /// several that are equally near, it is the first in `targets`.
    ///
    /// It takes time for the squares that it visits plus the targets.
    #[inline]
    pub fn nearest(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        from: Point,
        targets: &[Point],
    ) -> Result<Option<(Point, u32)>, Error> {
        blockers.board().check(from)?;
        let mut scratch = self.scratch(blockers.board(), 0)?;
        nearest::nearest(blockers.terrain(), &piece, from, targets, &mut scratch)
    }

    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// The path borrows the searcher, but not `blockers`. Which of several shortest paths it is may
    /// differ from what [`next_move`](Self::next_move) chooses, and between firmware and a host. For
    /// a replay that must be the same everywhere, call `next_move` repeatedly.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] below [`path_scratch_len`].
    #[inline]
    pub fn path<'a>(
        &'a mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<Option<Path<'a>>, Error> {
        let board = blockers.board();
        let parent_planes = parents::planes_for(&piece);
        let query = PairQuery::new(blockers.terrain(), &piece, from, to)?;
        let mut scratch = self.scratch(board, parent_planes)?;
        let distance = shortcuts::distance(&query, &mut scratch, Needs::OnePath(parent_planes));
        Ok(distance.map(|distance| Path {
            board,
            moves: piece.moves,
            parents: scratch.into_parents(),
            parent_planes,
            next: from,
            remaining: distance + 1,
        }))
    }

    /// The square to move to next on a shortest path from `from` to `to`: the first of
    /// [`moves_toward`](Self::moves_toward). It is `None` if `to` is `from` or cannot be reached.
    ///
    /// If `from` is marked as a wall, clear that mark once the piece has moved: the rest of the path
    /// may need the square free.
    pub fn next_move(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        from: Point,
        to: Point,
    ) -> Result<Option<Point>, Error> {
        let query = PairQuery::new(blockers.terrain(), &piece, from, to)?;
        Ok(next_move(&query, self.scratch(blockers.board(), 0)?))
    }

    /// Those of the [moves](Blockers::moves) from `from` that begin a shortest path to `to`, each of
    /// them once, in the order of [`Piece::jumps`]. There are none if `to` is `from` or cannot be
    /// reached.
    ///
    /// ```
    /// use knight_distance::search::{Blockers, Searcher};
    /// use knight_distance::{Board, Piece, Point};
    ///
    /// let d2_is_blocked = Blockers::from_words(Board::CHESS, [1 << 11])?;
    /// let (mut searcher, b1, e4) = (Searcher::new([0; 4]), Point::new(1, 0), Point::new(4, 3));
    /// let hints = searcher.moves_toward(&d2_is_blocked, Piece::KNIGHT, b1, e4)?;
    /// assert!(hints.eq([Point::new(2, 2)]));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    pub fn moves_toward<'a>(
        &'a mut self,
        blockers: &'a Blockers<impl AsRef<[u64]>>,
        piece: Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<LegalMoves<'a>, Error> {
        let query = PairQuery::new(blockers.terrain(), &piece, from, to)?;
        let toward = toward(&query, self.scratch(blockers.board(), 0)?);
        Ok(LegalMoves::new(blockers.terrain().vacating(from), &piece, from, Some(toward)))
    }

    /// The number of shortest paths from `from` to `to`. `counts` is more scratch, with an entry for
    /// each square. What it holds does not matter.
    ///
    /// # Errors
    ///
    /// [`Error::OutputTooSmall`] if `counts` has fewer entries than the board has squares.
    pub fn count_paths(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        from: Point,
        to: Point,
        counts: &mut [u64],
    ) -> Result<PathCount, Error> {
        let query = PairQuery::new(blockers.terrain(), &piece, from, to)?;
        let counts = one_for_each_square(blockers.board(), counts)?;
        Ok(count::count(&query, &mut self.scratch(blockers.board(), 0)?, counts))
    }

    /// Writes the distance from the nearest of `from` to every square into `out`, at
    /// `y * width + x`. Its entries are `u8`, `u16` or `u32`, and their `MAX` means unreachable.
    /// Entries past the last square are left alone.
    ///
    /// It takes one BFS. With several starts, a piece with legs takes one more for each start that
    /// is marked, because that start is in the way of every piece but its own.
    ///
    /// ```
    /// use knight_distance::search::{Blockers, Searcher};
    /// use knight_distance::{Board, Piece, Point};
    ///
    /// const X: u8 = u8::MAX;
    /// let (empty, mut map) = (Blockers::from_words(Board::new(3, 3)?, [0])?, [0_u8; 9]);
    /// Searcher::new([0; 4]).distance_map(&empty, Piece::KNIGHT, &[Point::new(0, 0)], &mut map)?;
    /// assert_eq!(map, [0, 3, 2,
    ///                  3, X, 1,
    ///                  2, 1, 4]);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OutputTooSmall`] if `out` has fewer entries than the board has squares.
    /// [`Error::DistanceTooLarge`] if a distance is not below the entries' `MAX`. Only after that
    /// error has `out` changed: it holds the distances that fit.
    pub fn distance_map(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        from: &[Point],
        out: &mut [impl MapEntry],
    ) -> Result<(), Error> {
        let query = MapQuery::new(blockers.terrain(), &piece, Direction::Forward, from)?;
        query.fill(&mut self.scratch(blockers.board(), 0)?, out)
    }

    /// Writes the distance from every free square to `to` into `out`, in one BFS. For the horse and
    /// for one-way pieces, that differs from the map from `to`.
    ///
    /// A blocked square is given as unreachable, unless it is `to`. For a piece that stands on one,
    /// ask [`distance`](Self::distance) or [`moves_toward`](Self::moves_toward).
    ///
    /// # Errors
    ///
    /// Those of [`distance_map`](Self::distance_map), which also describes `out`.
    pub fn distance_map_to(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        to: Point,
        out: &mut [impl MapEntry],
    ) -> Result<(), Error> {
        let query =
            MapQuery::new(blockers.terrain(), &piece, Direction::Backward, slice::from_ref(&to))?;
        query.fill(&mut self.scratch(blockers.board(), 0)?, out)
    }

    /// Calls `visit(square, moves)` once for each square that `piece` can reach from `from` in at
    /// most `most_moves`, nearest first. The order of equally near squares is not promised. With
    /// `u32::MAX` that is a whole map, with no output buffer.
    pub fn for_each_within(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        from: Point,
        most_moves: u32,
        visit: impl FnMut(Point, u32),
    ) -> Result<(), Error> {
        self.visit(blockers.terrain(), &piece, Direction::Forward, from, most_moves, visit)
    }

    /// Calls `visit(square, moves)` once for `to`, and for each free square from which `piece` can
    /// reach it in at most `most_moves`, nearest first.
    pub fn for_each_within_to(
        &mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        to: Point,
        most_moves: u32,
        visit: impl FnMut(Point, u32),
    ) -> Result<(), Error> {
        self.visit(blockers.terrain(), &piece, Direction::Backward, to, most_moves, visit)
    }

    #[inline]
    pub(crate) fn distance_on(
        &mut self,
        terrain: Terrain<'_>,
        piece: &Piece<'_>,
        from: Point,
        to: Point,
        most_moves: u32,
    ) -> Result<Option<u32>, Error> {
        terrain.board.check_pair(from, to)?;
        let mut scratch = self.scratch(terrain.board, 0)?;
        if FAVOURS_SPEED && small::takes(terrain.board) {
            return Ok(
                small::distance(&terrain, piece, from, to).filter(|&moves| moves <= most_moves)
            );
        }
        let query = PairQuery { most_moves, ..PairQuery::new(terrain, piece, from, to)? };
        Ok(shortcuts::distance(&query, &mut scratch, Needs::Nothing))
    }

    #[inline]
    fn visit(
        &mut self,
        terrain: Terrain<'_>,
        piece: &Piece<'_>,
        direction: Direction,
        source: Point,
        most_moves: u32,
        mut visit: impl FnMut(Point, u32),
    ) -> Result<(), Error> {
        let query = MapQuery::new(terrain, piece, direction, slice::from_ref(&source))?;
        let locator = Locator::new(terrain.board);
        let visit_square = |square, moves| visit(locator.point_of(square), moves);
        query.visit(most_moves, &mut self.scratch(terrain.board, 0)?, visit_square);
        Ok(())
    }

    #[inline]
    fn scratch(&mut self, board: Board, parent_planes: u32) -> Result<Scratch<'_>, Error> {
        let words = self.scratch.as_mut();
        check_len(words_needed(board, parent_planes), words.len())?;
        Ok(Scratch { words, last: &mut self.last })
    }
}

impl<S> fmt::Debug for Searcher<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
