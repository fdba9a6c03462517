//! Several rows of squares that move together.
//!
//! Every loop here has a constant length, so that the compiler turns it into vector instructions.
//! The operations call no other function, because each call counts toward the compiler's limit on the
//! work in one constant.

use super::squares::SIDE;

/// How many rows move together. A processor with vector registers moves them all. Any other moves one
/// row at a time, and skips the rows that the BFS has not come near.
pub const LANES: usize = if cfg!(vectors) { SIDE } else { 1 };

/// [`LANES`] neighbouring rows, in which bit `x` is column `x`. It has methods in place of operators,
/// which are not `const`.
#[derive(Clone, Copy)]
pub struct Strip([u16; LANES]);

/// The strip in which each `$lane` holds `$row`.
#[cfg(vectors)]
macro_rules! each_lane {
    (|$lane:ident| $row:expr) => {{
        let mut strip = Strip::EMPTY;
        let mut $lane = 0;
        while $lane < LANES {
            strip.0[$lane] = $row;
            $lane += 1;
        }
        strip
    }};
}

/// A single lane needs no loop, which an unoptimised build would keep.
#[cfg(not(vectors))]
macro_rules! each_lane {
    (|$lane:ident| $row:expr) => {{
        let $lane = 0;
        Strip([$row])
    }};
}

impl Strip {
    pub const EMPTY: Self = Self([0; LANES]);

    /// The strip that starts `offset` after `index` in `rows`. It is empty unless `rows` has all of it.
    #[inline]
    pub const fn read<const LEN: usize>(rows: &[u16; LEN], index: usize, offset: i8) -> Self {
        let first = (index as isize + offset as isize) as usize;
        if first > LEN - LANES { Self::EMPTY } else { each_lane!(|lane| rows[first + lane]) }
    }

    #[inline]
    pub const fn write<const LEN: usize>(self, rows: &mut [u16; LEN], first: usize) {
        let mut lane = 0;
        while lane < LANES && first <= LEN - LANES {
            rows[first + lane] = self.0[lane];
            lane += 1;
        }
    }

    #[inline]
    pub const fn or(self, other: Self) -> Self {
        each_lane!(|lane| self.0[lane] | other.0[lane])
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        each_lane!(|lane| self.0[lane] & other.0[lane])
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        each_lane!(|lane| self.0[lane] & !other.0[lane])
    }

    /// Moves every square toward x = 0 by `columns`, which must be below 16.
    #[inline]
    pub const fn left(self, columns: u32) -> Self {
        each_lane!(|lane| self.0[lane] >> (columns % u16::BITS))
    }

    /// Moves every square away from x = 0 by `columns`, which must be below 16.
    #[inline]
    pub const fn right(self, columns: u32) -> Self {
        each_lane!(|lane| self.0[lane] << (columns % u16::BITS))
    }

    /// Moves every square by `columns` to both sides.
    #[inline]
    pub const fn sideways(self, columns: u32) -> Self {
        let columns = columns % u16::BITS;
        each_lane!(|lane| (self.0[lane] >> columns) | (self.0[lane] << columns))
    }

    #[inline]
    pub const fn masked(self, mask: u16) -> Self {
        each_lane!(|lane| self.0[lane] & mask)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        let mut any = 0;
        let mut lane = 0;
        while lane < LANES {
            any |= self.0[lane];
            lane += 1;
        }
        any == 0
    }
}

/// A count of fewer than 16 rows, as an offset for [`Strip::read`].
///
/// It is hidden from a compiler that has vectors. If that knew the offsets, it would piece overlapping
/// strips together from single rows, with three times the instructions of loading each one whole.
#[inline]
pub const fn row_offset(rows: u32) -> i8 {
    (if LANES > 1 { core::hint::black_box(rows) % SIDE as u32 } else { rows }) as i8
}
