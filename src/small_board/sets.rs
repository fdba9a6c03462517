//! The sets of squares that a BFS works on, each with a `u16` for a row.

use super::SmallBoard;
use super::strip::{LANES, SIDE, Strip};
use crate::shared::IS_HOSTED;

/// The empty rows that a jump finds beyond the board. A strip of 16 rows needs enough for any jump.
/// A single row needs none, but four of them spare the common leapers a bounds check.
pub const PADDING: usize = if IS_HOSTED { SIDE } else { 4 };
/// The empty rows below `latest`, and on both sides of `free`. Firmware leaves them out to save stack:
/// it reads the lower rows from `previous`, and a read outside `free` gives an empty row anyway.
const BELOW: usize = if IS_HOSTED { PADDING } else { 0 };

/// The buffer of a BFS.
///
/// A layer updates `latest` in place, from the bottom row up, and moves each old row to `previous`.
/// So halfway through a layer, the old set is `previous` below that row and `latest` from it on.
#[repr(C)]
pub struct Sets {
    latest: [u16; BELOW + SIDE + PADDING],
    previous: [u16; PADDING + SIDE],
    free: [u16; BELOW + SIDE + BELOW],
    /// A 32-bit chip can then clear the buffer by words. `repr(align(4))` would give wrong answers on
    /// an AVR, where the compiler relies on such an alignment but does not align the stack.
    aligned: [u32; 0],
}

const _: () = assert!(align_of::<Sets>() == align_of::<u32>());

impl Sets {
    pub const EMPTY: Self = Self {
        latest: [0; BELOW + SIDE + PADDING],
        previous: [0; PADDING + SIDE],
        free: [0; BELOW + SIDE + BELOW],
        aligned: [],
    };

    /// Takes the free squares from `board`.
    #[inline(always)]
    pub const fn load(&mut self, board: &SmallBoard) {
        let mut y = 0;
        while y < SIDE {
            self.free[BELOW + y] = !board.blocked[y];
            y += 1;
        }
    }

    // `y % SIDE` is `y` for every row of the board. It shows the compiler that the index is in range,
    // so no panic is linked in.

    #[inline(always)]
    pub const fn latest(&mut self, y: usize) -> &mut u16 {
        &mut self.latest[BELOW + y % SIDE]
    }

    #[inline(always)]
    pub const fn previous(&mut self, y: usize) -> &mut u16 {
        &mut self.previous[PADDING + y % SIDE]
    }

    #[inline(always)]
    pub const fn free(&mut self, y: usize) -> &mut u16 {
        &mut self.free[BELOW + y % SIDE]
    }

    /// The strip of the old set that starts `dy` rows above row `y`, which a layer is about to update.
    #[inline(always)]
    pub const fn old_strip(&self, y: usize, dy: i8) -> Strip {
        if dy < 0 && LANES < SIDE {
            Strip::read(&self.previous, PADDING + y, dy)
        } else {
            Strip::read(&self.latest, BELOW + y, dy)
        }
    }

    /// The strip of free squares that starts `dy` rows above row `y`.
    #[inline(always)]
    pub const fn free_strip(&self, y: usize, dy: i8) -> Strip {
        Strip::read(&self.free, BELOW + y, dy)
    }

    /// Gives the latest set `strip` at row `y`, and the previous set what was there.
    #[inline(always)]
    pub const fn update(&mut self, y: usize, strip: Strip) {
        self.old_strip(y, 0).write(&mut self.previous, PADDING + y);
        strip.write(&mut self.latest, BELOW + y);
    }
}
