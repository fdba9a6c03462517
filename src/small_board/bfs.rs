//! The backward BFS of a small board.
//!
//! It runs from the target, so the set before the last one holds the next move. It stands apart from
//! the BFS of `search` because it must be `const`, and small and fast on an 8-bit chip.
//!
//! A set holds every square within some number of moves, and not only the frontier. So no set of
//! visited squares is needed, and the BFS is over when a set is the same as the one before.

use super::SmallBoard;
use super::sets::{PADDING, Sets};
use super::squares::{SIDE, Square};
use super::step::step_backward;
use super::strip::{LANES, Strip};
use crate::shared::{MoveSet, max, min};
use core::mem::MaybeUninit;

/// Room for a BFS on the caller's stack. The function that starts a BFS fills it, so that a call site
/// needs no code to clear it.
pub type Room = MaybeUninit<Bfs>;

/// A BFS in progress. The small fields come first, where a Cortex-M0 reads them in one instruction.
#[repr(C)]
pub struct Bfs {
    /// The moves that the latest set allows. No shortest path on 256 squares has more than 255.
    pub moves: u8,
    /// Whether it has stopped because the latest set holds the goal.
    pub has_arrived: bool,
    /// The latest set has no square outside the rows `bottom..top`.
    bottom: u8,
    top: u8,
    height: u8,
    /// The BFS stops when this row has `goal_bit`, which is 0 if it has no goal.
    goal_row: u8,
    goal_bit: u16,
    pub sets: Sets,
}

impl Bfs {
    /// Starts a BFS from `to` that stops at `from`, which counts as vacated.
    pub const fn between<'r>(
        room: &'r mut Room,
        board: &SmallBoard,
        from: Square,
        to: Square,
        captures: bool,
    ) -> &'r mut Self {
        let bfs = Self::empty(room, board);
        bfs.goal_row = from.y() as u8;
        bfs.goal_bit = from.bit();
        *bfs.sets.free_mut(from.y()) |= from.bit();
        bfs.add_target(to, captures);
        bfs
    }

    /// Starts a BFS from `to` that goes everywhere.
    pub const fn toward<'r>(
        room: &'r mut Room,
        board: &SmallBoard,
        to: Square,
        captures: bool,
    ) -> &'r mut Self {
        let bfs = Self::empty(room, board);
        bfs.add_target(to, captures);
        bfs
    }

    #[inline]
    const fn empty<'r>(room: &'r mut Room, board: &SmallBoard) -> &'r mut Self {
        let bfs = room.write(Self {
            moves: 0,
            has_arrived: false,
            bottom: 0,
            top: 0,
            height: 0,
            goal_row: 0,
            goal_bit: 0,
            sets: Sets::EMPTY,
        });
        bfs.height = board.height;
        bfs.sets.load(board);
        bfs
    }

    /// A target that cannot be landed on leaves the set empty, so the BFS ends at its first layer.
    #[inline]
    const fn add_target(&mut self, to: Square, captures: bool) {
        let open = if captures { u16::MAX } else { *self.sets.free_mut(to.y()) };
        *self.sets.latest_mut(to.y()) = to.bit() & open;
        self.bottom = to.y() as u8;
        self.top = to.y() as u8 + 1;
    }

    /// Allows one more move, unless it has reached the goal. It tells whether that added any square.
    #[cfg_attr(optimised, inline(always))]
    pub const fn advance(&mut self, moves: MoveSet<'_>) -> bool {
        if *self.sets.latest_mut(self.goal_row as usize) & self.goal_bit != 0 {
            self.has_arrived = true;
            return false;
        }
        self.moves = self.moves.wrapping_add(1);
        let rows = most_rows(moves);
        self.bottom = self.bottom.saturating_sub(rows);
        self.top = if self.top + rows < self.height { self.top + rows } else { self.height };
        match moves {
            // This does the same as the other arm, but the compiler can drop every bounds check.
            MoveSet::Leaper(m, n) if n <= PADDING as u32 => {
                self.add_layer(MoveSet::Leaper(min(m, n), n))
            }
            _ => self.add_layer(moves),
        }
    }

    /// Adds the free squares that have a move into the set, and tells whether there were any.
    #[cfg_attr(optimised, inline(always))]
    const fn add_layer(&mut self, moves: MoveSet<'_>) -> bool {
        // A strip of all rows has none to skip.
        let (mut y, top) =
            if LANES < SIDE { (self.bottom as usize, self.top as usize) } else { (0, SIDE) };
        let mut gained = Strip::EMPTY;
        // This test shows the compiler that the row is in range. The one at the end stops the loop.
        while y < SIDE {
            let known = self.sets.old_strip(y, 0);
            let reached = step_backward(moves, &self.sets, y);
            let new = reached.and(self.sets.free_strip(y, 0)).without(known);
            self.sets.update(y, known.or(new));
            gained = gained.or(new);
            y += LANES;
            if y == top {
                break;
            }
        }
        !gained.is_empty()
    }

    /// The largest set that does not hold the goal. If the BFS ran out of squares, the goal has no
    /// move into it.
    #[inline]
    pub const fn nearer_than_goal(&self) -> &[u16] {
        if self.has_arrived { self.sets.previous() } else { self.sets.latest() }
    }

    /// The first legal move from `from` into [that set](Self::nearer_than_goal).
    #[cfg_attr(optimised, inline(always))]
    pub const fn first_move(&self, from: Square, moves: MoveSet<'_>) -> Option<Square> {
        from.first_move(moves, self.nearer_than_goal(), self.sets.free())
    }
}

/// How far up or down a move can go on a small board.
#[inline]
const fn most_rows(moves: MoveSet<'_>) -> u8 {
    let rows = match moves {
        MoveSet::Leaper(_, n) => n,
        MoveSet::Horse => 2,
        MoveSet::Steps { .. } => 1,
        MoveSet::Listed { mut jumps, .. } => {
            let mut rows = 0;
            while let [jump, rest @ ..] = jumps {
                rows = max(rows, jump.dy.unsigned_abs());
                jumps = rest;
            }
            rows
        }
    };
    min(rows, SIDE as u32) as u8
}
