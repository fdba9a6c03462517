//! Shortest paths around blockers.
//!
//! The BFS runs backward from the target, and notes on each square the jump by which it got there.
//! Played forward, that jump leads one move nearer to the target.

use crate::knight::path::size_hint;
use crate::map::bits::{self, square_of};
use crate::map::moved;
use crate::shared::piece::{Jump, Kind, Piece, leaper_jump};
use crate::shared::{Board, Point};
use core::fmt;
use core::iter::FusedIterator;

/// The number of bits in a note, which is the index of one of the jumps of `piece`.
///
/// Each word of squares has that many words of notes side by side, the lowest bit's first.
#[inline]
pub const fn note_planes(piece: &Piece<'_>) -> u32 {
    usize::BITS - piece.jumps().len().saturating_sub(1).leading_zeros()
}

/// Notes `jump` for `squares` in the `notes` of their word, and `jump ^ 1` for those that are also
/// in `by_mirror_image`.
#[inline]
pub fn write_notes(notes: &mut [u64], squares: u64, mut jump: usize, mut by_mirror_image: u64) {
    for word in notes {
        let bits = if jump & 1 == 1 { !by_mirror_image } else { by_mirror_image };
        *word = (*word & !squares) | (bits & squares);
        (jump, by_mirror_image) = (jump >> 1, 0);
    }
}

/// A compact form of a piece's jumps, which keeps a `Path` small on the stack.
#[derive(Clone, Copy)]
pub enum JumpList<'a> {
    OfLeaper(u32, u32),
    Listed(&'a [Jump]),
}

impl<'a> JumpList<'a> {
    #[inline]
    pub fn of(piece: &Piece<'a>) -> Self {
        match (piece.kind, piece.leaper_sides()) {
            (Kind::Listed { jumps, .. }, _) => Self::Listed(jumps),
            (_, sides) => sides.map_or(Self::Listed(&[]), |(m, n)| Self::OfLeaper(m, n)),
        }
    }

    fn get(self, index: usize) -> Option<Jump> {
        match self {
            Self::OfLeaper(m, n) => Some(leaper_jump(m as i32, n as i32, index)),
            Self::Listed(jumps) => jumps.get(index).copied(),
        }
    }
}

/// The squares of a shortest path around blockers, from the start to the target. Made by
/// [`Searcher::path`](super::Searcher::path) or [`Grid::path`](super::Grid::path), whose scratch it
/// reads.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Path<'a> {
    pub(super) board: Board,
    pub(super) notes: &'a [u64],
    pub(super) jumps: JumpList<'a>,
    pub(super) note_planes: u32,
    pub(super) next: Point,
    pub(super) remaining: u32,
}

impl Path<'_> {
    /// The number of squares still to come: at first, one more than the number of moves.
    #[must_use]
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }

    fn note_at(&self, point: Point) -> usize {
        let (square, planes) = (square_of(self.board, point), self.note_planes as usize);
        (0..planes).fold(0, |jump, plane| {
            let word = bits::word(self.notes, bits::word_of(square) * planes + plane);
            jump | (usize::from(word & bits::bit_of(square) != 0) << plane)
        })
    }
}

impl Iterator for Path<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.next;
        if let Some(jump) = self.jumps.get(self.note_at(here)) {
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
