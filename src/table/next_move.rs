//! The first move of a shortest path, from a table's distances.

use super::Table;
use crate::shared::{Error, MoveSet, Point};

impl Table<'_> {
    /// The square to move to next on a shortest path from `from` to `to`. It is `None` if `to` is
    /// `from` or cannot be reached.
    ///
    /// ```
    /// use knight_distance::{Point, Table, distance_table, search::Piece};
    ///
    /// static CAMEL: Table = distance_table!(Piece::CAMEL, 10, 10);
    /// assert_eq!(CAMEL.next_move(Point::new(0, 0), Point::new(6, 2))?, Some(Point::new(3, 1)));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if `from` or `to` is not on the board.
    pub const fn next_move(&self, from: Point, mut to: Point) -> Result<Option<Point>, Error> {
        let mut moves = match self.distance(from, to) {
            Ok(Some(moves)) => moves,
            Ok(None) => 0,
            Err(error) => return Err(error),
        };
        // The first round nearly always finds the move. The exception is a marked start that a later
        // leg crosses: the other squares' rows count it as blocked. The target then steps back along
        // the path until the rows agree.
        while moves > 0 {
            moves -= 1;
            if let Some(next) = self.step_after(from, to, moves) {
                return Ok(Some(next));
            }
            let Some(previous) = self.step_before(from, to, moves) else { break };
            to = previous;
        }
        Ok(None)
    }

    /// A move from `from` that leaves `moves` to `to`.
    const fn step_after(&self, from: Point, to: Point, moves: u32) -> Option<Point> {
        let (terrain, mut index) = (self.terrain.vacating(from), 0);
        while index < self.piece.jumps().len() {
            if let Some(next) = terrain.landing(MoveSet::of(&self.piece), index, from) {
                if self.is_apart(next, to, moves) && (moves == 0 || !terrain.is_blocked(next)) {
                    return Some(next);
                }
            }
            index += 1;
        }
        None
    }

    /// A square that is `moves` from `from`, and one move before `to`.
    const fn step_before(&self, from: Point, to: Point, moves: u32) -> Option<Point> {
        let (terrain, jumps, mut index) = (self.terrain.vacating(from), self.piece.jumps(), 0);
        while index < jumps.len() {
            if let Some(previous) = terrain.square_at(to, jumps[index].reversed()) {
                let can_move = !terrain.is_blocked(previous)
                    && terrain.landing(MoveSet::of(&self.piece), index, previous).is_some();
                if can_move && self.is_apart(from, previous, moves) {
                    return Some(previous);
                }
            }
            index += 1;
        }
        None
    }

    const fn is_apart(&self, from: Point, to: Point, moves: u32) -> bool {
        matches!(self.between(from, to), Some(found) if found == moves)
    }
}
