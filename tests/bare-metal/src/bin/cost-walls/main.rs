//! One search among walls to measure, which the variables `CALL` and `PIECE` name at build time.
//!
//! Each program has the same two levels in flash, as a game would, and the same entry point.
#![no_std]
#![no_main]

mod by_hand;

use bare_metal::is_set;
use core::hint::black_box;
use knight_distance::{Piece, Point, SmallBoard};

const NO_WAY: u16 = u16::MAX;
const SIDES: (usize, usize) = if is_set!("PIECE", b"zebra") { (2, 3) } else { (1, 2) };
const PIECE: Piece = match () {
    () if is_set!("PIECE", b"horse") => Piece::HORSE,
    () if is_set!("PIECE", b"king") => Piece::KING,
    () => Piece::leaper(SIDES.0 as u32, SIDES.1 as u32),
};

/// A fifth of the squares of each are walls, chosen at random.
const LEVELS: [[u16; 16]; 2] = include!("levels.txt");
static ROWS: [[u16; 16]; 2] = LEVELS;
static BOARDS: [SmallBoard; 2] = {
    match (SmallBoard::from_rows(16, &LEVELS[0]), SmallBoard::from_rows(16, &LEVELS[1])) {
        (Ok(first), Ok(second)) => [first, second],
        _ => panic!(),
    }
};

/// The distance, or the next move, for squares that are given as `16 * y + x`.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn entry(level: u8, from: u8, to: u8) -> u16 {
    answer(usize::from(level % 2), from, to).map_or(NO_WAY, u16::from)
}

#[inline(always)]
fn answer(level: usize, from: u8, to: u8) -> Option<u8> {
    let point = |square: u8| Point::new((square % 16).into(), (square / 16).into());
    let (board, start, target) = (&BOARDS[level], point(from), point(to));
    let by_rows =
        |needs_move| by_hand::rows::<{ SIDES.0 }, { SIDES.1 }>(&ROWS[level], from, to, needs_move);
    if is_set!("CALL", b"distance") {
        Some(board.distance(PIECE, start, target).ok()?? as u8)
    } else if is_set!("CALL", b"next-move") {
        let next = board.next_move(PIECE, start, target).ok()??;
        Some((16 * next.y + next.x) as u8)
    } else if is_set!("CALL", b"path") {
        let mut squares = 0;
        for square in board.path(PIECE, start, target).ok()?? {
            black_box((square.x, square.y));
            squares += 1;
        }
        Some(squares - 1)
    } else if is_set!("CALL", b"rows-distance") {
        Some(by_rows(false)?.0)
    } else if is_set!("CALL", b"rows-next-move") {
        by_rows(true).filter(|found| found.0 > 0).map(|found| found.1)
    } else if is_set!("CALL", b"queue-distance") {
        Some(by_hand::queue::<{ SIDES.0 }, { SIDES.1 }>(&ROWS[level], from, to)?.0)
    } else {
        // This is the empty program, whose cost on an AVR is taken off the others'.
        Some(from ^ to ^ level as u8)
    }
}
