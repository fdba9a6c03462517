//! The distance of each square that a backward BFS has reached.

use super::bfs::Bfs;
use super::squares::{Cursor, SIDE, Square};
use super::{SmallBoard, kinds};
use crate::shared::MoveSet;

#[derive(Clone, Debug)]
pub struct Distances {
    pub rows: [[u8; SIDE]; SIDE],
}

impl Distances {
    pub const NONE: Self = Self { rows: [[SmallBoard::UNREACHABLE; SIDE]; SIDE] };

    /// Runs `bfs` to its end, and notes every layer.
    #[cfg_attr(optimised, inline(always))]
    pub const fn record(&mut self, bfs: &mut Bfs, moves: MoveSet<'_>) {
        self.add_frontier(bfs);
        while kinds::advance(bfs, moves) {
            self.add_frontier(bfs);
        }
    }

    /// Gives the squares that `bfs` reached last their distance.
    const fn add_frontier(&mut self, bfs: &Bfs) {
        let frontier = bfs.frontier();
        let mut squares = Cursor::new(&frontier);
        while let Some(square) = squares.next() {
            self.rows[square.y()][square.x()] = bfs.moves;
        }
    }

    /// The next legal move from `from` to a square that is `moves_left` from the target. It tries the
    /// jumps from `index` on, and leaves `index` after the one that it takes.
    #[inline]
    pub const fn next_nearer(
        &self,
        from: Square,
        moves_left: u8,
        moves: MoveSet<'_>,
        index: &mut usize,
        free: &[u16],
    ) -> Option<Square> {
        while *index < moves.len() {
            let landing = from.landing(moves, *index, free);
            *index += 1;
            if matches!(landing, Some(next) if self.rows[next.y()][next.x()] == moves_left) {
                return landing;
            }
        }
        None
    }
}
