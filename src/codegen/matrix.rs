//! The distance from every square to every target, from the search.

use super::{Error, fault, memory};
use crate::search::{Blockers, Piece, Searcher, scratch_len};
use crate::{Board, Point};
use alloc::{vec, vec::Vec};

pub struct Matrix {
    pub board: Board,
    /// The squares by index, `y * width + x`.
    pub points: Vec<Point>,
    /// The only target, if not every square is one.
    pub target: Option<Point>,
    pub is_blocked: Vec<bool>,
    /// The blocked squares that no other square reaches. A lookup can answer for those targets
    /// first, and then need not store their pairs.
    pub is_wall: Vec<bool>,
    /// 1 if some pair has no path, which then gets the code 0. Otherwise 0.
    pub bias: u16,
    /// The number of moves plus the bias, with a row for each start and a column for each target.
    pub codes: Vec<u16>,
}

impl Matrix {
    pub fn search(
        blockers: &Blockers<impl AsRef<[u64]>>,
        piece: Piece<'_>,
        target: Option<Point>,
    ) -> Result<Self, Error> {
        let board = blockers.board();
        let columns = target.map_or(board.area() as usize, |_| 1);
        let mut codes = memory::filled(board.area() as usize * columns, 0)?;
        let row = |y| (0..board.width()).map(move |x| Point::new(x, y));
        let points: Vec<Point> = (0..board.height()).flat_map(row).collect();
        for (&from, row) in points.iter().zip(codes.chunks_mut(columns)) {
            row.copy_from_slice(&moves_from(blockers, piece, from, target)?);
        }
        // The search's entry for "unreachable" is `u16::MAX`, which wraps to 0.
        let bias = codes.contains(&u16::MAX).into();
        codes.iter_mut().for_each(|code| *code = code.wrapping_add(bias));

        let is_blocked: Vec<bool> = points.iter().map(|&at| blockers.is_blocked(at)).collect();
        let is_wall = is_blocked
            .iter()
            .map(|&is_blocked| is_blocked && bias == 1 && !piece.captures())
            .collect();
        Ok(Self { board, points, target, is_blocked, is_wall, bias, codes })
    }

    pub fn index(&self, point: Point) -> usize {
        (point.y * self.board.width() + point.x) as usize
    }

    pub fn targets(&self) -> &[Point] {
        if self.target.is_some() { self.target.as_slice() } else { &self.points }
    }

    /// The codes from one square to each target.
    pub fn row(&self, from: usize) -> &[u16] {
        &self.codes[from * self.targets().len()..][..self.targets().len()]
    }

    /// The moves between two squares, if both are on the board. Every square must be a target.
    pub fn moves(&self, from: Point, to: Point) -> Option<u16> {
        let is_on_board = self.board.contains(from) && self.board.contains(to);
        is_on_board.then(|| self.row(self.index(from))[self.index(to)])?.checked_sub(self.bias)
    }
}

/// The moves from `from` to the one `target`, or else to each square.
pub fn moves_from(
    blockers: &Blockers<impl AsRef<[u64]>>,
    piece: Piece<'_>,
    from: Point,
    target: Option<Point>,
) -> Result<Vec<u16>, Error> {
    let board = blockers.board();
    let mut map = vec![0_u16; board.area() as usize];
    let mut searcher = Searcher::new(vec![0; scratch_len(board, piece)]);
    searcher.distance_map(blockers, piece, &[from], &mut map).map_err(fault)?;
    Ok(target.map(|to| vec![map[(to.y * board.width() + to.x) as usize]]).unwrap_or(map))
}

/// The size of a plain table of `codes`, at a byte each if that is enough.
pub fn flat_bytes(codes: &[u16]) -> usize {
    codes.len() * if codes.iter().any(|&code| code > u8::MAX.into()) { 2 } else { 1 }
}

#[cfg(test)]
pub fn of_chess() -> Matrix {
    Matrix::search(&Blockers::from_words(Board::CHESS, [0]).unwrap(), Piece::KNIGHT, None).unwrap()
}
