//! The questions that follow moves forward, from where the piece stands.

use super::sets::Sets;
use super::squares::{Cursor, Rows, SIDE, Square};
use super::{SmallBoard, kinds};
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};

impl SmallBoard {
    /// The nearest of `targets` and the moves to it, or `None` if `piece` can reach none of them. Of
    /// several that are equally near, it is the first in `targets`.
    #[cfg_attr(optimised, inline(always))]
    pub fn nearest(
        &self,
        piece: Piece<'_>,
        from: Point,
        targets: &[Point],
    ) -> Result<Option<(Point, u32)>, Error> {
        self.board().check(from)?;
        let goals = self.set_of(targets)?;
        let mut bfs = ForwardBfs::EMPTY;
        bfs.start(self, from, piece.captures());
        let is_found = bfs.run_to(&goals, piece.moves);
        Ok(if is_found { bfs.first_in_layer(targets) } else { None })
    }

    /// Calls `visit(square, moves)` once for each square that `piece` can reach from `from` in at
    /// most `most_moves`, nearest first. The order of equally near squares is not promised.
    ///
    /// ```
    /// use knight_distance::{Piece, Point, SmallBoard};
    ///
    /// let mut found = [0; 3];
    /// let tally = |_: Point, moves: u32| found[moves as usize] += 1;
    /// SmallBoard::new(8, 8)?.for_each_within(Piece::KNIGHT, Point::new(0, 0), 2, tally)?;
    /// assert_eq!(found, [1, 2, 9]);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn for_each_within(
        &self,
        piece: Piece<'_>,
        from: Point,
        most_moves: u32,
        mut visit: impl FnMut(Point, u32),
    ) -> Result<(), Error> {
        self.board().check(from)?;
        let mut bfs = ForwardBfs::EMPTY;
        bfs.start(self, from, piece.captures());
        loop {
            let mut squares = Cursor::new(&bfs.layer);
            while let Some(square) = squares.next() {
                visit(square.point(), bfs.moves);
            }
            if bfs.moves == most_moves || !bfs.advance(piece.moves) {
                return Ok(());
            }
        }
    }

    /// The squares that `piece` can reach in one move from any of `squares`. In both sets, bit `x` of
    /// row `y` is the square `(x, y)`.
    ///
    /// A piece may start on a wall, and a [capturing](Piece::capturing) one may land on a wall. So
    /// repeated calls take a capturing piece through walls. Bits and rows beyond the edges are ignored.
    ///
    /// ```
    /// use knight_distance::{Piece, SmallBoard};
    ///
    /// let from_a1 = SmallBoard::new(8, 8)?.moves_from(Piece::KNIGHT, &[0b001]);
    /// assert_eq!(from_a1[..3], [0b000, 0b100, 0b010]);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    #[must_use]
    pub const fn moves_from(&self, piece: Piece<'_>, squares: &[u16]) -> [u16; 16] {
        let mut bfs = ForwardBfs::EMPTY;
        bfs.start_from_set(self, squares, piece.captures());
        bfs.advance(piece.moves);
        bfs.layer
    }

    fn set_of(&self, squares: &[Point]) -> Result<Rows, Error> {
        let mut rows = [0; SIDE];
        for &point in squares {
            self.board().check(point)?;
            let square = Square::at(point);
            rows[square.y()] |= square.bit();
        }
        Ok(rows)
    }
}

/// A BFS from where the piece stands. A backward one would not tell which of several goals it came
/// from. Its latest set holds the squares of the layer that the piece can move on from.
pub struct ForwardBfs {
    sets: Sets,
    /// The squares that may be landed on and are in no layer yet.
    unseen: Rows,
    /// The squares that are exactly `moves` from the start.
    pub layer: Rows,
    pub moves: u32,
}

impl ForwardBfs {
    pub const EMPTY: Self =
        Self { sets: Sets::EMPTY, unseen: [0; SIDE], layer: [0; SIDE], moves: 0 };

    /// Makes `from`, which counts as vacated, the first layer of an empty BFS.
    pub const fn start(&mut self, board: &SmallBoard, from: Point, captures: bool) {
        let from = Square::at(from);
        self.sets.load(board);
        *self.sets.free_mut(from.y()) |= from.bit();
        *self.sets.latest_mut(from.y()) = from.bit();
        self.layer[from.y()] = from.bit();
        self.unseen = board.open_squares(captures);
        self.unseen[from.y()] &= !from.bit();
    }

    /// Lets the piece move from all of `squares`. They stay unseen, so it may land on them too.
    const fn start_from_set(&mut self, board: &SmallBoard, squares: &[u16], captures: bool) {
        self.sets.load(board);
        self.unseen = board.open_squares(captures);
        let mut y = 0;
        while y < squares.len() && y < SIDE {
            *self.sets.latest_mut(y) = squares[y] & board.columns_of(y);
            y += 1;
        }
    }

    /// Goes on until the layer holds one of `goals`, and tells whether that happened.
    #[cfg_attr(optimised, inline(always))]
    pub fn run_to(&mut self, goals: &Rows, moves: MoveSet<'_>) -> bool {
        while !self.meets(goals) {
            if !self.advance(moves) {
                return false;
            }
        }
        true
    }

    fn meets(&self, goals: &Rows) -> bool {
        self.layer.iter().zip(goals).fold(0, |any, (row, goals)| any | (row & goals)) != 0
    }

    fn first_in_layer(&self, targets: &[Point]) -> Option<(Point, u32)> {
        let target = targets.iter().find(|&&target| Square::at(target).is_in(&self.layer))?;
        Some((*target, self.moves))
    }

    /// Goes on to the next layer, and tells whether it has any square.
    #[cfg_attr(optimised, inline(always))]
    const fn advance(&mut self, moves: MoveSet<'_>) -> bool {
        kinds::forward(&mut self.sets, moves);
        self.keep_unseen()
    }

    const fn keep_unseen(&mut self) -> bool {
        let mut any = 0;
        let mut y = 0;
        while y < SIDE {
            let new = self.sets.latest()[y] & self.unseen[y];
            self.layer[y] = new;
            self.unseen[y] ^= new;
            // A capture ends a path.
            *self.sets.latest_mut(y) = new & self.sets.free()[y];
            any |= new;
            y += 1;
        }
        self.moves += 1;
        any != 0
    }
}
