//! Every layer of a backward BFS, in 256 bytes.
//!
//! Each square's distance is a byte, and each bit of those bytes has a set of its own. So a whole layer
//! is written or read with a few operations on sets, and with no branch for each square:
//!
//! ```text
//! distances   0 1 2 3 5
//! bit 0       . x . x x
//! bit 1       . . x x .
//! bit 2       . . . . x
//! ```

use super::bfs::Bfs;
use super::kinds;
use super::squares::{Rows, SIDE};
use crate::shared::MoveSet;

const BITS: usize = u8::BITS as usize;

/// A square that is in no layer has the distance 255. That can only be the distance of the goal, whose
/// layer is never read.
#[derive(Clone)]
pub struct Layers([Rows; BITS]);

impl Layers {
    pub const NONE: Self = Self([[u16::MAX; SIDE]; BITS]);

    /// Runs `bfs` to its end, and notes each layer.
    #[cfg_attr(optimised, inline(always))]
    pub const fn record(&mut self, bfs: &mut Bfs, moves: MoveSet<'_>) {
        self.add_frontier(bfs);
        while kinds::advance(bfs, moves) {
            self.add_frontier(bfs);
        }
    }

    const fn add_frontier(&mut self, bfs: &Bfs) {
        let frontier = bfs.sets.frontier();
        let mut bit = 0;
        while bit < BITS {
            let mask = ones_if_clear(bfs.moves, bit);
            let mut y = 0;
            while y < SIDE {
                self.0[bit][y] &= !(frontier[y] & mask);
                y += 1;
            }
            bit += 1;
        }
    }

    /// The squares that are exactly `moves` from the target.
    pub const fn at(&self, moves: u8) -> Rows {
        let mut layer = [u16::MAX; SIDE];
        let mut bit = 0;
        while bit < BITS {
            let mask = ones_if_clear(moves, bit);
            let mut y = 0;
            while y < SIDE {
                layer[y] &= self.0[bit][y] ^ mask;
                y += 1;
            }
            bit += 1;
        }
        layer
    }
}

/// A row of ones if `moves` has a 0 at `bit`, and else an empty row.
#[inline]
const fn ones_if_clear(moves: u8, bit: usize) -> u16 {
    ((moves >> bit) as u16 & 1).wrapping_sub(1)
}
