//! The sets of squares that a BFS works on, each with a `u16` for a row.
//!
//! A layer replaces `latest` from the bottom row up, and moves each old row to `previous`. Empty rows
//! (`0`) lie where a jump looks beyond the board, so that it needs no test for the edge.
//!
//! Without vectors, a layer takes one row `y` at a time. It finds the old rows (`o`) below `y` in
//! `previous` and the others in `latest`, so each array is padded on one side only:
//!
//! ```text
//!                           y
//! latest            n n n n o o o o o o o o o o o o 0 0 0 0
//! previous  0 0 0 0 o o o o . . . . . . . . . . . .
//! free              f f f f f f f f f f f f f f f f
//! ```
//!
//! With vectors, a layer takes all 16 rows at once. A jump of `dy` reads them from `dy` rows higher, so
//! the arrays that it reads have room for the longest jump on both sides:
//!
//! ```text
//!           16 rows     the board   16 rows
//! latest    0 0 ... 0   o o ... o   0 0 ... 0
//! previous              . . ... .
//! free      0 0 ... 0   f f ... f   0 0 ... 0
//!                          |<-- 16 -->|          what a jump upward reads
//! ```

use super::SmallBoard;
use super::squares::{Rows, SIDE};
use super::strip::Strip;

/// The empty rows above `latest`. Without vectors, a longer jump takes a bounds check.
pub const PADDING: usize = if cfg!(vectors) { SIDE } else { 4 };
/// The empty rows below `latest`, and on both sides of `free`.
const BELOW: usize = if cfg!(vectors) { PADDING } else { 0 };
const BELOW_PREVIOUS: usize = PADDING - BELOW;

/// The buffer of a BFS.
#[repr(C)]
pub struct Sets {
    latest: [u16; BELOW + SIDE + PADDING],
    previous: [u16; BELOW_PREVIOUS + SIDE],
    free: [u16; BELOW + SIDE + BELOW],
    /// A 32-bit chip can then clear the buffer by words. `repr(align(4))` would give wrong answers on
    /// an AVR, where the compiler relies on such an alignment but does not align the stack.
    aligned: [u32; 0],
}

const _: () = assert!(align_of::<Sets>() == align_of::<u32>());

impl Sets {
    pub const EMPTY: Self = Self {
        latest: [0; BELOW + SIDE + PADDING],
        previous: [0; BELOW_PREVIOUS + SIDE],
        free: [0; BELOW + SIDE + BELOW],
        aligned: [],
    };

    /// Takes the free squares from `board`.
    #[inline]
    pub const fn load(&mut self, board: &SmallBoard) {
        let mut y = 0;
        while y < SIDE {
            self.free[BELOW + y] = !board.blocked[y];
            y += 1;
        }
    }

    // Each of these three starts at row 0, and may have empty rows after the board's.

    #[inline]
    pub const fn latest(&self) -> &[u16] {
        self.latest.split_at(BELOW).1
    }

    #[inline]
    pub const fn previous(&self) -> &[u16] {
        self.previous.split_at(BELOW_PREVIOUS).1
    }

    #[inline]
    pub const fn free(&self) -> &[u16] {
        self.free.split_at(BELOW).1
    }

    /// The squares that the last layer added.
    #[inline]
    pub const fn frontier(&self) -> Rows {
        let mut frontier = [0; SIDE];
        let mut y = 0;
        while y < SIDE {
            frontier[y] = self.frontier_row(y);
            y += 1;
        }
        frontier
    }

    // `y % SIDE` is `y` for every row of the board. It shows the compiler that the index is in range,
    // so no panic is linked in.

    #[inline]
    pub const fn frontier_row(&self, y: usize) -> u16 {
        self.latest[BELOW + y % SIDE] & !self.previous[BELOW_PREVIOUS + y % SIDE]
    }

    #[inline]
    pub const fn latest_mut(&mut self, y: usize) -> &mut u16 {
        &mut self.latest[BELOW + y % SIDE]
    }

    #[inline]
    pub const fn free_mut(&mut self, y: usize) -> &mut u16 {
        &mut self.free[BELOW + y % SIDE]
    }

    /// The strip of the old set that starts `dy` rows above row `y`, which a layer is about to update.
    #[cfg_attr(optimised, inline(always))]
    pub const fn old_strip(&self, y: usize, dy: i8) -> Strip {
        if dy < 0 && !cfg!(vectors) {
            Strip::read(&self.previous, BELOW_PREVIOUS + y, dy)
        } else {
            Strip::read(&self.latest, BELOW + y, dy)
        }
    }

    /// The strip of free squares that starts `dy` rows above row `y`.
    #[cfg_attr(optimised, inline(always))]
    pub const fn free_strip(&self, y: usize, dy: i8) -> Strip {
        Strip::read(&self.free, BELOW + y, dy)
    }

    /// Gives the latest set `strip` at row `y`, and the previous set what was there.
    #[inline]
    pub const fn update(&mut self, y: usize, strip: Strip) {
        self.old_strip(y, 0).write(&mut self.previous, BELOW_PREVIOUS + y);
        strip.write(&mut self.latest, BELOW + y);
    }
}
