//! The public queries. Each checks its arguments, and hands them to a route or a spread.

use super::count::{self, PathCount};
use super::map::{MapEntry, Spread, one_for_each_square};
use super::moves::{LegalMoves, Toward};
use super::path::{JumpList, Path, note_planes};
use super::route::Route;
use super::scratch::{Leftovers, Scratch, words_needed};
use super::small_board;
use super::stepper::Direction;
use super::wave::Planes;
use crate::map::Blockers;
use crate::map::Terrain;
use crate::map::bits::{Locator, check_len};
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, Point};
use core::{fmt, slice};

/// One thread's scratch memory for a BFS, in an array, a slice or a `Vec` of `u64`.
///
/// Keep it between queries, for any maps and pieces. The first query on a board clears the scratch.
/// After that, a query costs time for the squares that it visits, however large the board is.
///
/// # Errors
///
/// Every query fails with [`Error::OffBoard`] if a square is not on the board, and with
/// [`Error::BufferTooSmall`] if the scratch is shorter than [`scratch_len`](super::scratch_len).
/// Each query names only the errors that it adds to these.
#[derive(Clone)]
pub struct Searcher<S> {
    scratch: S,
    leftovers: Leftovers,
}

impl<S> Searcher<S> {
    /// A searcher that works in `scratch`. What that holds does not matter, and it may be longer
    /// than needed.
    #[inline]
    pub const fn new(scratch: S) -> Self {
        Self { scratch, leftovers: Leftovers::UNKNOWN }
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

    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// The path borrows the searcher, but not `blockers`.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] below [`path_scratch_len`](super::path_scratch_len).
    #[inline]
    pub fn path<'a>(
        &'a mut self,
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<Option<Path<'a>>, Error> {
        let (board, note_planes) = (blockers.board(), note_planes(&piece));
        let route = Route::new(blockers.terrain(), &piece, from, to)?;
        let mut scratch = self.scratch(board, note_planes)?;
        let Some(moves) = route.search(&mut scratch, note_planes, None) else { return Ok(None) };
        let (_, notes) = scratch.into_results();
        let jumps = JumpList::of(&piece);
        Ok(Some(Path { board, notes, jumps, note_planes, next: from, remaining: moves + 1 }))
    }

    /// The moves from `from` that begin a shortest path to `to`. There are none if `to` is `from` or
    /// cannot be reached.
    ///
    /// ```
    /// use knight_distance::search::{Blockers, Piece, Searcher};
    /// use knight_distance::{Board, Point};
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
        let route =
            Route { needs_every_path: true, ..Route::new(blockers.terrain(), &piece, from, to)? };
        let mut scratch = self.scratch(blockers.board(), 0)?;
        let is_found = route.search(&mut scratch, 0, None).is_some();
        // In empty planes no square is done, so no move leads to one.
        let planes = Planes(if is_found { scratch.into_results().0 } else { [&[]; 2] });
        let toward = Some(Toward { target: to, planes });
        Ok(LegalMoves::new(blockers.terrain().vacating(from), piece, from, toward))
    }

    /// The number of shortest paths from `from` to `to`. `counts` is more scratch, with an entry for
    /// each square. What it holds does not matter.
    ///
    /// ```
    /// use knight_distance::search::{Blockers, PathCount, Piece, Searcher};
    /// use knight_distance::{Board, Point};
    ///
    /// let empty = Blockers::from_words(Board::CHESS, [0])?;
    /// let (mut searcher, a1, h8) = (Searcher::new([0; 4]), Point::new(0, 0), Point::new(7, 7));
    /// let count = searcher.count_paths(&empty, Piece::KNIGHT, a1, h8, &mut [0; 64])?;
    /// assert_eq!(count, PathCount::Exactly(108));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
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
        let route =
            Route { needs_every_path: true, ..Route::new(blockers.terrain(), &piece, from, to)? };
        let counts = one_for_each_square(blockers.board(), counts)?;
        Ok(count::count(&route, &mut self.scratch(blockers.board(), 0)?, counts))
    }

    /// Writes the distance from the nearest of `from` to every square into `out`, at
    /// `y * width + x`. Its entries are `u8`, `u16` or `u32`, and their `MAX` means unreachable.
    /// Entries past the last square are left alone.
    ///
    /// It takes one BFS. With several starts, a piece with legs takes one more for each start that
    /// is marked, because that start is in the way of every piece but its own.
    ///
    /// ```
    /// use knight_distance::search::{Blockers, Piece, Searcher};
    /// use knight_distance::{Board, Point};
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
        let spread = Spread::new(blockers.terrain(), &piece, Direction::Forward, from)?;
        spread.fill(&mut self.scratch(blockers.board(), 0)?, out)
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
        let spread =
            Spread::new(blockers.terrain(), &piece, Direction::Backward, slice::from_ref(&to))?;
        spread.fill(&mut self.scratch(blockers.board(), 0)?, out)
    }

    /// Calls `visit(square, moves)` once for each square that `piece` can reach from `from` in at
    /// most `most_moves`, nearest first. With `u32::MAX` that is a whole map, with no output buffer.
    ///
    /// ```
    /// use knight_distance::search::{Blockers, Piece, Searcher};
    /// use knight_distance::{Board, Point};
    ///
    /// let (empty, mut found) = (Blockers::from_words(Board::CHESS, [0])?, [0; 3]);
    /// let tally = |_: Point, moves: u32| found[moves as usize] += 1;
    /// Searcher::new([0; 4]).for_each_within(&empty, Piece::KNIGHT, Point::new(0, 0), 2, tally)?;
    /// assert_eq!(found, [1, 2, 9]);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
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
        let route = Route { most_moves, ..Route::new(terrain, piece, from, to)? };
        let mut scratch = self.scratch(terrain.board, 0)?;
        Ok(small_board::distance(&route).unwrap_or_else(|| route.search(&mut scratch, 0, None)))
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
        let spread = Spread::new(terrain, piece, direction, slice::from_ref(&source))?;
        let locator = Locator::new(terrain.board);
        let visit_square = |square, moves| visit(locator.point_of(square), moves);
        spread.visit(most_moves, &mut self.scratch(terrain.board, 0)?, visit_square);
        Ok(())
    }

    #[inline]
    fn scratch(&mut self, board: Board, note_planes: u32) -> Result<Scratch<'_>, Error> {
        let words = self.scratch.as_mut();
        check_len(words_needed(board, note_planes), words.len())?;
        Ok(Scratch { words, leftovers: &mut self.leftovers })
    }
}

impl<S> fmt::Debug for Searcher<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
