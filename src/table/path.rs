//! Shortest paths and their first moves, from a table's distances.

use super::Table;
use crate::shared::{Error, Point};
use core::fmt::Debug;
use core::iter::FusedIterator;

impl Table<'_> {
    /// The square to move to next on a shortest path from `from` to `to`. It is `None` if `to` is
    /// `from` or cannot be reached.
    ///
    /// For a piece with legs that starts on a wall, such as a horse, it may be another of the best
    /// moves than a [`Searcher`](crate::search::Searcher) chooses.
    ///
    /// To get all the moves, use [`path`](Self::path) and not repeated calls. If the piece starts on a
    /// wall, a later call counts that square as blocked again, which may force a horse to go round.
    pub const fn next_move(&self, from: Point, to: Point) -> Result<Option<Point>, Error> {
        match self.distance(from, to) {
            Ok(Some(length)) => Ok(Path::new(self, from, to, length).move_on()),
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// One shortest path from `from` to `to`, both included, or `None` if there is none.
    ///
    /// ```
    /// use knight_distance::{Piece, Point, Table, distance_table};
    ///
    /// static CAMEL: Table = distance_table!(Piece::CAMEL, 10, 10);
    /// let (from, to) = (Point::new(0, 0), Point::new(6, 2));
    /// let path = CAMEL.path(from, to)?.expect("the colour is the same");
    /// assert!(path.eq([from, Point::new(3, 1), to]));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    pub const fn path(
        &self,
        from: Point,
        to: Point,
    ) -> Result<Option<impl ExactSizeIterator<Item = Point> + FusedIterator + Clone + Debug>, Error>
    {
        match self.distance(from, to) {
            Ok(Some(length)) => Ok(Some(Path::new(self, from, to, length))),
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// A path of `length` moves, of which `moves_made` have led to `here`.
#[derive(Clone, Debug)]
struct Path<'a> {
    table: &'a Table<'a>,
    from: Point,
    to: Point,
    length: u32,
    here: Point,
    moves_made: u32,
}

impl<'a> Path<'a> {
    const fn new(table: &'a Table<'a>, from: Point, to: Point, length: u32) -> Self {
        Self { table, from, to, length, here: from, moves_made: 0 }
    }

    /// The square after `here`, unless that is the target.
    ///
    /// The first round nearly always finds it. The exception is a marked start that a later leg
    /// crosses: the other squares' rows count it as blocked. The aim then steps back from the target,
    /// along the start's own row, until the rows agree.
    const fn move_on(&self) -> Option<Point> {
        let mut aim = self.to;
        let mut moves_to_aim = self.length;
        while moves_to_aim > self.moves_made {
            moves_to_aim -= 1;
            if let Some(next) = self.step_toward(aim, moves_to_aim - self.moves_made) {
                return Some(next);
            }
            let Some(previous) = self.step_before(aim, moves_to_aim) else { break };
            aim = previous;
        }
        None
    }

    /// A move from `here` that leaves `moves` to `aim`.
    const fn step_toward(&self, aim: Point, moves: u32) -> Option<Point> {
        let terrain = self.table.terrain.vacating(self.from);
        let jumps = self.table.piece.moves;
        let mut index = 0;
        while index < jumps.len() {
            if let Some(next) = terrain.landing(jumps, index, self.here) {
                if self.is_apart(next, aim, moves) && (moves == 0 || !terrain.is_blocked(next)) {
                    return Some(next);
                }
            }
            index += 1;
        }
        None
    }

    /// A square that is `moves` from the start, and one move before `aim`.
    const fn step_before(&self, aim: Point, moves: u32) -> Option<Point> {
        let terrain = self.table.terrain.vacating(self.from);
        let jumps = self.table.piece.moves;
        let mut index = 0;
        while let Some(jump) = jumps.jump(index) {
            if let Some(previous) = terrain.square_at(aim, jump.reversed()) {
                let can_move = !terrain.is_blocked(previous)
                    && terrain.landing(jumps, index, previous).is_some();
                if can_move && self.is_apart(self.from, previous, moves) {
                    return Some(previous);
                }
            }
            index += 1;
        }
        None
    }

    const fn is_apart(&self, from: Point, to: Point, moves: u32) -> bool {
        matches!(self.table.between(from, to), Some(found) if found == moves)
    }
}

impl Iterator for Path<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        if self.moves_made > self.length {
            return None;
        }
        let here = self.here;
        self.here = self.move_on().unwrap_or(here);
        self.moves_made += 1;
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = (self.length + 1 - self.moves_made) as usize;
        (remaining, Some(remaining))
    }
}

impl ExactSizeIterator for Path<'_> {}

impl FusedIterator for Path<'_> {}
