//! One call to measure: `Grid::new` and `Grid::distance`, for any leaper.
#![no_std]
#![no_main]

use bare_metal as _;
use knight_distance::search::{Grid, Piece};
use knight_distance::{Board, Point};

#[unsafe(no_mangle)]
extern "C" fn entry(buffer: &mut [u64; 64], width: u32, height: u32, m: u32, n: u32) -> u32 {
    let (from, to) = (Point::new(0, 0), Point::new(width - 1, height - 1));
    let grid = Board::new(width, height).and_then(|board| Grid::new(board, buffer));
    let moves = grid.and_then(|mut grid| grid.distance(Piece::leaper(m, n), from, to));
    moves.ok().flatten().unwrap_or(u32::MAX)
}
