//! Checks a query and hands it to the narrow rule, the tables, the fallback or the closed form.

use super::{closed_form, fallback, tables};
use crate::shared::{Board, Error, Point, narrow};

impl Board {
    /// The fewest moves that take a knight from `from` to `to`, or `None` if it cannot get there.
    ///
    /// The answer is exact on every board, and neither time nor stack grows with the board. Only
    /// 3×3 and boards with a side of 1 or 2 have squares that a knight cannot reach.
    ///
    /// ```text
    /// 3  5 2 3 2
    /// 2  2 1 4 3
    /// 1  3 4 1 2
    /// 0  N 3 2 5
    ///    0 1 2 3
    /// ```
    ///
    /// ```
    /// use knight_distance::{Board, Point};
    ///
    /// let corner = Point::new(0, 0);
    /// assert_eq!(Board::new(4, 4)?.distance(corner, Point::new(3, 0))?, Some(5));
    /// assert_eq!(Board::new(3, 3)?.distance(corner, Point::new(1, 1))?, None);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[inline]
    pub const fn distance(self, from: Point, to: Point) -> Result<Option<u32>, Error> {
        if let Err(error) = self.check(from) {
            return Err(error);
        }
        if let Err(error) = self.check(to) {
            return Err(error);
        }
        Ok(if narrow::is_narrow(self) {
            narrow::distance(self, from, to)
        } else if tables::covers(self) {
            tables::distance(self, from, to)
        } else if cfg!(feature = "closed-form") {
            closed_form::distance(self, from, to)
        } else {
            fallback::distance(self, from, to)
        })
    }
}

/// Each method is run directly, so that one build tests all three.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::OwnedTables;
    use crate::reference::{self, World};

    /// Narrow boards never get to these methods.
    fn assert_exact(method: impl Fn(Board, Point, Point) -> Option<u32>) {
        let sizes = reference::small_and_long_sizes(40).into_iter();
        for (width, height) in sizes.filter(|&(width, height)| width.min(height) >= 3) {
            let board = Board::new(width, height).unwrap();
            let world = World::knight(width, height);
            for (from, to, expected) in world.all_pairs() {
                let found = method(board, Point::new(from.0, from.1), Point::new(to.0, to.1));
                assert_eq!(found, expected, "{board} from {from:?} to {to:?}");
            }
        }
    }

    #[test]
    fn the_fallback_matches_the_reference() {
        assert_exact(fallback::distance);
    }

    #[test]
    fn the_closed_form_matches_the_reference() {
        assert_exact(closed_form::distance);
    }

    #[test]
    fn the_tables_match_the_reference() {
        let tables = OwnedTables::from_search(40).unwrap();
        assert_exact(|board, from, to| tables.borrowed().with_edges(board, from, to));
    }

    #[test]
    fn the_fallback_and_the_closed_form_agree_on_huge_boards() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200_000 {
            let mut side = || (random.u32(..) >> random.u32(..32)).max(3);
            let board = Board::new(side(), side()).unwrap();
            let mut point =
                || Point::new(random.u32(..board.width()), random.u32(..board.height()));
            let (from, to) = (point(), point());
            let found = fallback::distance(board, from, to);
            assert_eq!(found, closed_form::distance(board, from, to), "{board} {from} {to}");
        }
    }
}
