//! Any leaper on an empty board with no edges, in constant time.
//!
//! [`lattice`] does the arithmetic, and `docs/proofs.md` has the proof. The search takes its
//! lower bound from here, so the queries that need a search are in `search`.

mod jumps;
mod lattice;

use crate::shared::{max, min, rarely};
use lattice::{Lattice, Solution};

/// The piece that jumps `m` squares along one axis and `n` along the other, in any direction, with
/// distances in constant time where there are no blockers.
///
/// ```
/// use knight_distance::Leaper;
///
/// const ZEBRA: Leaper = Leaper::new(2, 3);
/// assert_eq!(ZEBRA.unbounded_distance(1, 0), Some(5));
/// assert_eq!(ZEBRA.unbounded_distance(-3_000_000, 2_000_000), Some(1_000_000));
///
/// // A camel never changes colour.
/// assert_eq!(Leaper::new(1, 3).unbounded_distance(0, 1), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaper {
    /// The greatest common divisor of the two lengths. Every jump is a multiple of it.
    pub(crate) scale: u32,
    /// The shorter and the longer length, divided by `scale`.
    pub(crate) m: u32,
    pub(crate) n: u32,
    lattice: Lattice,
}

impl Leaper {
    /// The (m, n)-leaper. The order of the two does not matter, and (0, 0) cannot move.
    ///
    /// This runs Euclid's algorithm, so make the leaper once, or in a constant.
    #[must_use]
    pub const fn new(m: u32, n: u32) -> Self {
        let mut scale = m;
        let mut rest = n;
        while let Some(remainder) = scale.checked_rem(rest) {
            scale = rest;
            rest = remainder;
        }
        let (m, n) = match (min(m, n).checked_div(scale), max(m, n).checked_div(scale)) {
            (Some(m), Some(n)) => (m, n),
            // The piece that cannot move is the (0, 1)-leaper at a scale of 0.
            _ => (0, 1),
        };
        // See `solve` for what happens if both lengths are odd.
        let lattice = if m & n & 1 == 1 {
            Lattice::new(n / 2 - m / 2, n / 2 + m / 2 + 1)
        } else {
            Lattice::new(m, n)
        };
        Self { scale, m, n, lattice }
    }

    /// The fewest moves that go `dx` across and `dy` up on a board with no edges, or `None` if no
    /// moves do. It is exact for every leaper and offset.
    #[inline(always)]
    #[must_use]
    pub const fn unbounded_distance(self, dx: i32, dy: i32) -> Option<u64> {
        match self.unscaled(dx.unsigned_abs(), dy.unsigned_abs()) {
            Some((x, y)) => {
                let (moves, _counts) = self.solve(x, y);
                Some(moves)
            }
            None => None,
        }
    }

    /// An offset divided by the scale, or `None` if no moves add up to it.
    #[inline]
    pub(crate) const fn unscaled(&self, mut dx: u32, mut dy: u32) -> Option<(u32, u32)> {
        if self.scale != 1 {
            rarely();
            let (x, y) = match (dx.checked_div(self.scale), dy.checked_div(self.scale)) {
                (Some(x), Some(y)) => (x, y),
                _ => (0, 0),
            };
            if x * self.scale != dx || y * self.scale != dy {
                return None;
            }
            (dx, dy) = (x, y);
        }
        // The lowest bit is set just if `m` and `n` are both odd, so that the leaper keeps its colour,
        // and only one of `dx` and `dy` is odd, so that the target has the other colour.
        if self.m & self.n & (dx ^ dy) & 1 == 1 { None } else { Some((dx, dy)) }
    }

    /// It does if both lengths are odd.
    #[inline]
    const fn keeps_colour(&self) -> bool {
        self.m & self.n & 1 == 1
    }

    /// The length and the move counts of a shortest path, for an offset from [`Self::unscaled`]. The
    /// counts are for that offset sorted so that `x >= y`, and turned if the leaper keeps its colour.
    ///
    /// The squares of one colour are a grid of their own, turned by 45°. A leaper that keeps its
    /// colour is the ((n − m) / 2, (n + m) / 2)-leaper on that grid: the camel is a knight there.
    #[inline(always)]
    pub(crate) const fn solve(&self, dx: u32, dy: u32) -> Solution {
        let (x, y) = (max(dx, dy), min(dx, dy));
        let (x, y) = if self.keeps_colour() { (y + (x - y) / 2, (x - y) / 2) } else { (x, y) };
        self.lattice.solve(x, y)
    }
}
