//! The distance of every pair of squares, from the search.

use crate::search::{Blockers, Piece, Searcher, scratch_len};
use crate::{Board, Error, Point};
use alloc::{vec, vec::Vec};

/// Distances are stored as codes: the number of moves plus [`Matrix::bias`].
pub struct Matrix {
    pub board: Board,
    /// The squares by index, `y * width + x`.
    pub points: Vec<Point>,
    /// The blocked squares that no other square reaches. A lookup can answer for those targets
    /// first, and then need not store their pairs.
    pub is_wall: Vec<bool>,
    /// 1 if some pair has no path, which then gets the code 0. Otherwise 0.
    pub bias: u16,
    codes: Vec<u16>,
}

impl Matrix {
    pub fn search(blockers: &Blockers<impl AsRef<[u64]>>, piece: Piece<'_>) -> Result<Self, Error> {
        let board = blockers.board();
        let row = |y| (0..board.width()).map(move |x| Point::new(x, y));
        let points: Vec<Point> = (0..board.height()).flat_map(row).collect();
        let mut searcher = Searcher::new(vec![0; scratch_len(board, piece)]);
        let mut codes = vec![0_u16; points.len().pow(2)];
        for (&from, row) in points.iter().zip(codes.chunks_mut(points.len())) {
            searcher.distance_map(blockers, piece, &[from], row)?;
        }
        // The map's entry for "unreachable" is `u16::MAX`, which wraps to 0.
        let bias = codes.contains(&u16::MAX).into();
        codes.iter_mut().for_each(|code| *code = code.wrapping_add(bias));

        let is_wall = points
            .iter()
            .map(|&point| bias == 1 && !piece.captures() && blockers.is_blocked(point))
            .collect();
        Ok(Self { board, points, is_wall, bias, codes })
    }

    pub fn squares(&self) -> usize {
        self.points.len()
    }

    /// The codes of all pairs, with a row for each start.
    pub fn codes(&self) -> &[u16] {
        &self.codes
    }

    /// The codes from one square to each square.
    pub fn row(&self, from: usize) -> &[u16] {
        &self.codes[from * self.squares()..][..self.squares()]
    }

    pub fn code(&self, from: usize, to: usize) -> u16 {
        self.codes[from * self.squares() + to]
    }

    /// The size of a plain table of all pairs, at a byte each if that is enough.
    pub fn flat_bytes(&self) -> usize {
        let is_wide = self.codes.iter().any(|&code| code > u8::MAX.into());
        self.codes.len() * if is_wide { 2 } else { 1 }
    }
}
