//! One call to measure: `Board::new` and `Board::distance`.
#![no_std]
#![no_main]

use bare_metal as _;
use knight_distance::{Board, Point};

#[unsafe(no_mangle)]
extern "C" fn entry(
    width: u32,
    height: u32,
    from_x: u32,
    from_y: u32,
    to_x: u32,
    to_y: u32,
) -> u32 {
    let (from, to) = (Point::new(from_x, from_y), Point::new(to_x, to_y));
    match Board::new(width, height).and_then(|board| board.distance(from, to)) {
        Ok(Some(moves)) => moves,
        Ok(None) => u32::MAX,
        Err(_) => u32::MAX - 1,
    }
}
