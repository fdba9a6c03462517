//! Shortest paths around blockers.
//!
//! The search notes on each square which jump first reached it. Following those notes leads back
//! from the target, so they are turned round, like a linked list, to lead forward from the start.

use super::bits::{self, square_of};
use super::observer::{Arrival, Observer};
use crate::knight::path::size_hint;
use crate::shared::piece::{Jump, Piece};
use crate::shared::{Board, Point};
use core::fmt;
use core::iter::FusedIterator;

/// The index of a jump for each square, with one plane for each bit of the index.
pub struct Notes<'a> {
    board: Board,
    planes: &'a mut [u64],
    plane_len: usize,
    plane_count: u32,
}

impl<'a> Notes<'a> {
    /// The bits that tell the jumps of `piece` apart.
    pub const fn plane_count(piece: &Piece<'_>) -> u32 {
        usize::BITS - piece.jumps().len().saturating_sub(1).leading_zeros()
    }

    pub fn new(board: Board, piece: &Piece<'_>, planes: &'a mut [u64], plane_len: usize) -> Self {
        Self { board, planes, plane_len, plane_count: Self::plane_count(piece) }
    }

    #[inline]
    fn write(&mut self, word: usize, squares: u64, jump: usize) {
        for plane in 0..self.plane_count as usize {
            let value = (jump >> plane) & 1 == 1;
            bits::set_all(self.planes, plane * self.plane_len + word, squares, value);
        }
    }

    fn read(&self, point: Point) -> usize {
        let square = square_of(self.board, point);
        (0..self.plane_count as usize).fold(0, |jump, plane| {
            let words = self.planes.get(plane * self.plane_len..).unwrap_or_default();
            jump | (usize::from(bits::get(words, square)) << plane)
        })
    }

    /// The path that ends on `to` after `moves` moves.
    pub fn into_path(mut self, piece: Piece<'a>, to: Point, moves: u32) -> Path<'a> {
        let (mut here, mut incoming) = (to, self.read(to));
        for _ in 0..moves {
            let Some(jump) = piece.jumps().get(incoming) else { break };
            here = moved(here, Jump::new(jump.dx.wrapping_neg(), jump.dy.wrapping_neg()));
            let outgoing = core::mem::replace(&mut incoming, self.read(here));
            let square = square_of(self.board, here);
            self.write(bits::word_of(square), bits::bit_of(square), outgoing);
        }
        Path { notes: self, piece, next: here, remaining: moves + 1 }
    }
}

impl Observer for Notes<'_> {
    #[inline]
    fn observe(&mut self, arrival: Arrival) {
        self.write(arrival.word, arrival.bits, arrival.jump);
        // Only an even index has a next jump, so just the lowest bit differs.
        bits::set_all(self.planes, arrival.word, arrival.by_next_jump, true);
    }
}

fn moved(point: Point, jump: Jump) -> Point {
    Point::new(point.x.wrapping_add_signed(jump.dx), point.y.wrapping_add_signed(jump.dy))
}

/// The squares of a shortest path around blockers, from the start to the target. Made by
/// [`Grid::path`](super::Grid::path), whose buffer it reads.
#[must_use = "iterators are lazy"]
pub struct Path<'a> {
    notes: Notes<'a>,
    piece: Piece<'a>,
    next: Point,
    remaining: u32,
}

impl Path<'_> {
    /// The number of squares still to come: at first, one more than the number of moves.
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }
}

impl Iterator for Path<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.next;
        if let Some(&jump) = self.piece.jumps().get(self.notes.read(here)) {
            self.next = moved(here, jump);
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.remaining)
    }
}

impl FusedIterator for Path<'_> {}

impl fmt::Debug for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Path").field("remaining", &self.remaining).finish_non_exhaustive()
    }
}
