//! The BFS of a small board.
//!
//! It runs backward from the target, so the set before the last one holds the next move. It stands
//! apart from the BFS of `search` because it must be `const`, and small and fast on an 8-bit chip.
//!
//! A set holds every square within some number of moves, and not only the frontier. So no set of
//! visited squares is needed, and the BFS is over when a set is the same as the one before.

use super::sets::{PADDING, Sets};
use super::step::step;
use super::strip::{LANES, SIDE, Strip};
use super::{SmallBoard, bit};
use crate::shared::piece::{Jump, Piece};
use crate::shared::{MoveSet, Point, max, min};
use crate::walls::{Direction, moved};

/// A BFS in progress. Its buffer is apart from it, so that its own fields can stay in registers.
pub struct Bfs<'a> {
    pub sets: &'a mut Sets,
    /// The moves that the latest set allows. No shortest path on 256 squares has more than 255.
    pub moves: u8,
    /// The latest set has no square outside the rows `bottom..top`.
    bottom: u8,
    top: u8,
    height: u8,
}

impl<'a> Bfs<'a> {
    /// Starts from `to`, in empty `sets`.
    #[inline(always)]
    pub const fn new(sets: &'a mut Sets, board: &SmallBoard, to: Point) -> Self {
        sets.load(board);
        *sets.latest(to.y as usize) = bit(to);
        Self { sets, moves: 0, bottom: to.y as u8, top: to.y as u8 + 1, height: board.height }
    }

    /// Frees the square that the piece has left.
    #[inline(always)]
    pub const fn vacate(&mut self, start: Point) {
        *self.sets.free(start.y as usize) |= bit(start);
    }

    /// Whether `point`, which is on the board, is free.
    #[inline(always)]
    pub const fn is_free(&mut self, point: Point) -> bool {
        *self.sets.free(point.y as usize) & bit(point) != 0
    }

    /// Searches until it gets from `to`, where it began, back to `from`, or runs out of squares.
    #[inline(always)]
    pub const fn reach(&mut self, piece: &Piece<'_>, from: Point, to: Point) -> bool {
        self.vacate(from);
        if !piece.captures() && !self.is_free(to) {
            return false;
        }
        while *self.sets.latest(from.y as usize) & bit(from) == 0 {
            if !self.advance(MoveSet::of(piece)) {
                return false;
            }
        }
        true
    }

    /// A legal move from `from` to a square within `moves_left` of the target. The BFS must have
    /// gone that far, or one move farther.
    #[inline(always)]
    pub const fn next_move(
        &mut self,
        moves: MoveSet<'_>,
        from: Point,
        moves_left: u8,
    ) -> Option<Point> {
        let mut index = 0;
        while let Some(jump) = moves.jump(index) {
            let (next, mut legs) = (moved(from, jump), moves.legs(index));
            let y = next.y as usize;
            let row =
                if moves_left == self.moves { self.sets.latest(y) } else { self.sets.previous(y) };
            let mut is_legal = is_inside(next) && *row & bit(next) != 0;
            while let [leg, rest @ ..] = legs {
                let leg = moved(from, *leg);
                (is_legal, legs) = (is_legal && is_inside(leg) && self.is_free(leg), rest);
            }
            if is_legal {
                return Some(next);
            }
            index += 1;
        }
        None
    }

    /// Allows one more move, and tells whether that reached any new square.
    #[inline(always)]
    pub const fn advance(&mut self, moves: MoveSet<'_>) -> bool {
        let rows = most_rows(moves);
        self.moves = self.moves.wrapping_add(1);
        self.bottom = self.bottom.saturating_sub(rows);
        self.top = if self.top + rows < self.height { self.top + rows } else { self.height };
        match moves {
            MoveSet::Leaper(m, n) => leaper_layer(self.sets, self.bottom, self.top, m, n),
            MoveSet::Horse => horse_layer(self.sets, self.bottom, self.top),
            MoveSet::Listed { jumps, legs } => {
                listed_layer(self.sets, self.bottom, self.top, jumps, legs)
            }
        }
    }
}

// Each kind of piece has a function of its own for a layer. A program then links only the kinds that
// it uses, and in firmware all of its queries share one copy of each.

#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
const fn leaper_layer(sets: &mut Sets, bottom: u8, top: u8, m: u32, n: u32) -> bool {
    // Both branches do the same, but in the first the compiler can drop every bounds check.
    if n <= PADDING as u32 {
        layer(sets, bottom, top, MoveSet::Leaper(min(m, n), n))
    } else {
        layer(sets, bottom, top, MoveSet::Leaper(m, n))
    }
}

#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
const fn horse_layer(sets: &mut Sets, bottom: u8, top: u8) -> bool {
    layer(sets, bottom, top, MoveSet::Horse)
}

#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
const fn listed_layer(
    sets: &mut Sets,
    bottom: u8,
    top: u8,
    jumps: &[Jump],
    legs: &[&[Jump]],
) -> bool {
    layer(sets, bottom, top, MoveSet::Listed { jumps, legs })
}

/// Adds the free squares of the rows `bottom..top` that have a move into the set, if there are any.
#[inline(always)]
const fn layer(sets: &mut Sets, bottom: u8, top: u8, moves: MoveSet<'_>) -> bool {
    // A strip of all rows has none to skip.
    let (mut y, top) = if LANES < SIDE { (bottom as usize, top as usize) } else { (0, SIDE) };
    let mut gained = Strip::EMPTY;
    while y < SIDE {
        let known = sets.old_strip(y, 0);
        let new =
            step(moves, Direction::Backward, sets, y).and(sets.free_strip(y, 0)).without(known);
        sets.update(y, known.or(new));
        (gained, y) = (gained.or(new), y + LANES);
        if y == top {
            break;
        }
    }
    !gained.is_empty()
}

/// How far up or down a move can go on a small board.
#[inline(always)]
const fn most_rows(moves: MoveSet<'_>) -> u8 {
    let rows = match moves {
        MoveSet::Leaper(_, n) => n,
        MoveSet::Horse => 2,
        MoveSet::Listed { mut jumps, .. } => {
            let mut rows = 0;
            while let [jump, rest @ ..] = jumps {
                (rows, jumps) = (max(rows, jump.dy.unsigned_abs()), rest);
            }
            rows
        }
    };
    min(rows, SIDE as u32) as u8
}

/// Whether `point` has a bit in the sets.
#[inline(always)]
const fn is_inside(point: Point) -> bool {
    (point.x | point.y) < SIDE as u32
}
