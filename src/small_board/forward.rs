//! The questions that follow moves forward, from where the piece stands.

use super::sets::Sets;
use super::step::step;
use super::strip::{LANES, SIDE};
use super::{SmallBoard, bit, columns};
use crate::shared::piece::Piece;
use crate::shared::{Error, MoveSet, Point};
use crate::walls::Direction;
use core::array;

/// A set of squares, in which bit `x` of row `y` is the square `(x, y)`.
type Rows = [u16; SIDE];

impl SmallBoard {
    /// The nearest of `targets` and the moves to it, or `None` if `piece` can reach none of them. Of
    /// several that are equally near, it is the first in `targets`.
    #[inline(always)]
    pub fn nearest(
        &self,
        piece: Piece<'_>,
        from: Point,
        targets: &[Point],
    ) -> Result<Option<(Point, u32)>, Error> {
        self.board().check(from)?;
        let mut goals = [0; SIDE];
        for &target in targets {
            self.board().check(target)?;
            goals[target.y as usize % SIDE] |= bit(target);
        }
        let Some((layer, moves)) = self.first_layer_with(&piece, from, &goals) else {
            return Ok(None);
        };
        let is_reached = |target: &&Point| layer[target.y as usize % SIDE] & bit(**target) != 0;
        Ok(targets.iter().find(is_reached).map(|&target| (target, moves)))
    }

    /// The first layer of a BFS from `from` that holds one of `goals`, and its distance. It runs
    /// forward, because a backward BFS would not tell which goal it came from.
    #[inline(always)]
    pub(crate) fn first_layer_with(
        &self,
        piece: &Piece<'_>,
        from: Point,
        goals: &Rows,
    ) -> Option<(Rows, u32)> {
        let (mut sets, mut moves) = (Sets::EMPTY, 0);
        sets.load(self);
        *sets.free(from.y as usize) |= bit(from);
        *sets.latest(from.y as usize) = bit(from);
        let mut unseen: Rows =
            array::from_fn(|y| if piece.captures() { u16::MAX } else { *sets.free(y) });
        loop {
            let layer: Rows = array::from_fn(|y| *sets.latest(y) & unseen[y]);
            let (mut reached, mut movers) = (0, 0);
            for y in 0..SIDE {
                unseen[y] &= !layer[y];
                // A capture ends a path.
                *sets.latest(y) = layer[y] & *sets.free(y);
                (reached, movers) = (reached | (layer[y] & goals[y]), movers | *sets.latest(y));
            }
            if reached != 0 {
                return Some((layer, moves));
            } else if movers == 0 {
                return None;
            }
            move_all(&mut sets, MoveSet::of(piece));
            moves += 1;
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
    #[inline(always)]
    #[must_use]
    pub const fn moves_from(&self, piece: Piece<'_>, squares: &[u16]) -> [u16; 16] {
        let (height, columns) = (self.height as usize, columns(self.width));
        let (mut sets, mut y) = (Sets::EMPTY, 0);
        sets.load(self);
        while y < height && y < squares.len() {
            *sets.latest(y) = squares[y] & columns;
            y += 1;
        }
        move_all(&mut sets, MoveSet::of(&piece));
        let (mut moves, mut y) = ([0; SIDE], 0);
        while y < height {
            moves[y % SIDE] =
                *sets.latest(y) & if piece.captures() { columns } else { *sets.free(y) };
            y += 1;
        }
        moves
    }
}

/// Replaces the latest set by the squares that are one move from it, whether they are free or not.
#[inline(always)]
const fn move_all(sets: &mut Sets, moves: MoveSet<'_>) {
    let mut y = 0;
    while y < SIDE {
        sets.update(y, step(moves, Direction::Forward, sets, y));
        y += LANES;
    }
}
