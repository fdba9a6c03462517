//! The distance from every square to every target, from the search.

use super::error::{Error, fault};
use super::memory;
use crate::search::{Blockers, Searcher, scratch_len};
use crate::{Board, Piece, Point};
use alloc::{vec, vec::Vec};

pub type Map = Blockers<Vec<u64>>;

/// A code that a lookup finds by a key, because the usual way would give a wrong one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub key: u32,
    pub code: u16,
}

pub struct Matrix<'a> {
    pub map: Map,
    pub piece: Piece<'a>,
    pub board: Board,
    /// The squares by index, `y * width + x`.
    pub points: Vec<Point>,
    /// The only target, if not every square is one.
    pub target: Option<Point>,
    /// The blocked squares that no other square reaches. A lookup can answer for those targets
    /// first, and then need not store their pairs.
    pub is_wall: Vec<bool>,
    /// 1 if some pair has no path, which then gets the code 0. Otherwise 0.
    pub bias: u16,
    /// The number of moves plus the bias, with a row for each start and a column for each target.
    pub codes: Vec<u16>,
}

impl<'a> Matrix<'a> {
    pub fn search(map: Map, piece: Piece<'a>, target: Option<Point>) -> Result<Self, Error> {
        let board = map.board();
        let columns = target.map_or(board.area() as usize, |_| 1);
        let mut codes = memory::filled(board.area() as usize * columns, 0)?;
        let points = points(board);
        for (&from, row) in points.iter().zip(codes.chunks_mut(columns)) {
            row.copy_from_slice(&distances_from(&map, piece, from, target)?);
        }
        // The search's entry for "unreachable" is `u16::MAX`, which wraps to 0.
        let bias = codes.contains(&u16::MAX).into();
        codes.iter_mut().for_each(|code| *code = code.wrapping_add(bias));

        let is_wall = |&at| bias == 1 && !piece.captures() && map.is_blocked(at);
        let is_wall = points.iter().map(is_wall).collect();
        Ok(Self { map, piece, board, points, target, is_wall, bias, codes })
    }

    pub fn index(&self, point: Point) -> usize {
        (point.y * self.board.width() + point.x) as usize
    }

    pub fn piece_has_legs(&self) -> bool {
        (0..self.piece.jumps().len()).any(|index| !self.piece.legs(index).is_empty())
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
        if !self.board.contains(from) || !self.board.contains(to) {
            return None;
        }
        self.row(self.index(from))[self.index(to)].checked_sub(self.bias)
    }
}

/// The squares of `board` by index, `y * width + x`.
pub fn points(board: Board) -> Vec<Point> {
    let row = |y| (0..board.width()).map(move |x| Point::new(x, y));
    (0..board.height()).flat_map(row).collect()
}

/// The distance from `from` to `to`, or to every square if that is `None`. `u16::MAX` is unreachable.
pub fn distances_from(
    map: &Map,
    piece: Piece,
    from: Point,
    to: Option<Point>,
) -> Result<Vec<u16>, Error> {
    let board = map.board();
    let mut moves = vec![0_u16; board.area() as usize];
    let mut searcher = Searcher::new(vec![0; scratch_len(board, piece)]);
    searcher.distance_map(map, piece, &[from], &mut moves).map_err(fault)?;
    Ok(match to {
        Some(to) => vec![moves[(to.y * board.width() + to.x) as usize]],
        None => moves,
    })
}

/// The size of a plain table of `codes`, at a byte each if that is enough.
pub fn flat_bytes(codes: &[u16]) -> usize {
    codes.len() * if codes.iter().any(|&code| code > u8::MAX.into()) { 2 } else { 1 }
}

#[cfg(test)]
pub fn of_chess() -> Matrix<'static> {
    Matrix::search(Map::from_words(Board::CHESS, vec![0]).unwrap(), Piece::KNIGHT, None).unwrap()
}
