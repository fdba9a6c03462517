//! The board as one query sees it, and the rules for a single move on it.

use super::bits::{self, square_of};
use crate::shared::piece::Jump;
use crate::shared::{Board, MoveSet, Point};

/// A board and its blockers, with the square that the piece has left counted as free.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub board: Board,
    /// One plane. Missing words count as free.
    pub blocked: &'a [u64],
    /// The index of the vacated square, or an index that is on no board.
    vacated: u32,
}

impl<'a> Terrain<'a> {
    /// The terrain with nothing vacated. `board` must have at most [`bits::MAX_SQUARES`].
    #[inline]
    pub const fn new(board: Board, blocked: &'a [u64]) -> Self {
        Self { board, blocked, vacated: u32::MAX }
    }

    /// The same blockers, for a piece that has left `start`.
    #[inline]
    pub const fn vacating(self, start: Point) -> Self {
        Self { vacated: square_of(self.board, start), ..self }
    }

    /// Whether `point`, which is on the board, is blocked.
    #[inline]
    pub const fn is_blocked(&self, point: Point) -> bool {
        let square = square_of(self.board, point);
        bits::get(self.blocked, square) && square != self.vacated
    }

    /// Which of the 64 squares from `first` on are blocked.
    #[inline]
    pub fn blockers_from(&self, first: u32) -> u64 {
        let vacated = bits::shifted_up(1, self.vacated.wrapping_sub(first));
        bits::starting_at(self.blocked, first) & !vacated
    }

    /// The square that is `offset` away from `from`, if it is on the board.
    #[inline]
    pub const fn square_at(&self, from: Point, offset: Jump) -> Option<Point> {
        let to = moved(from, offset);
        if self.board.contains(to) { Some(to) } else { None }
    }

    /// Where the jump at `index` leads, unless an edge or a blocked leg stops it. The landing square
    /// itself may be blocked.
    ///
    /// This checks the legs for one square. Code that moves many squares at once has its own check, and
    /// so has `SmallBoard`, which stores its walls by rows.
    #[cfg_attr(optimised, inline(always))]
    pub const fn landing(&self, moves: MoveSet<'_>, index: usize, from: Point) -> Option<Point> {
        let Some(jump) = moves.jump(index) else { return None };
        let mut legs = moves.legs(index);
        while let [leg, rest @ ..] = legs {
            match self.square_at(from, *leg) {
                Some(square) if !self.is_blocked(square) => legs = rest,
                _ => return None,
            }
        }
        self.square_at(from, jump)
    }
}

/// Coordinates are below 2³¹, so a sum that is negative wraps to more than any side.
#[inline]
pub const fn moved(point: Point, jump: Jump) -> Point {
    Point::new(point.x.wrapping_add_signed(jump.dx), point.y.wrapping_add_signed(jump.dy))
}
