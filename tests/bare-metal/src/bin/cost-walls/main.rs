//! One program among walls to measure. At build time `PIECE` names its piece, `CALL` what it asks,
//! and `BY` who answers: this crate, or a search that is written by hand.
//!
//! Each program has the same two levels in flash, as a game would, and the same entry point.
#![no_std]
#![no_main]

mod few_pieces;
mod one_leaper;

use bare_metal::is_set;
use core::hint::black_box;
use knight_distance::search::{Blockers, PathCount, Searcher};
use knight_distance::{Jump, Piece, Point, SmallBoard};

const NO_WAY: u16 = u16::MAX;
const SIDES: (usize, usize) = if is_set!("PIECE", b"zebra") { (2, 3) } else { (1, 2) };
const AHEAD: [Jump; 3] = [Jump::new(-1, 1), Jump::new(0, 1), Jump::new(1, 1)];
const GOLD: &[Jump] =
    &[AHEAD[0], AHEAD[1], AHEAD[2], Jump::new(-1, 0), Jump::new(1, 0), Jump::new(0, -1)];
const SILVER: &[Jump] = &[AHEAD[0], AHEAD[1], AHEAD[2], Jump::new(-1, -1), Jump::new(1, -1)];
const PIECE: Piece = match () {
    () if is_set!("PIECE", b"horse") => Piece::HORSE,
    () if is_set!("PIECE", b"king") => Piece::KING,
    () if is_set!("PIECE", b"gold") => Piece::from_jumps(GOLD),
    () if is_set!("PIECE", b"silver") => Piece::from_jumps(SILVER),
    () if is_set!("PIECE", b"elephant") => Piece::ELEPHANT,
    () => Piece::leaper(SIDES.0 as u32, SIDES.1 as u32),
};
/// What `PIECE=any` chooses from at run time.
static PIECES: [Piece; 3] = [Piece::KNIGHT, Piece::KING, Piece::HORSE];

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
///
/// Bit 0 of `choice` is the level, the next three are the place that calls, and the rest the piece.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn entry(choice: u8, from: u8, to: u8) -> u16 {
    let answer = if is_set!("CALL", b"eight") {
        PLACES[usize::from(choice / 2 % 8)](choice, from, to)
    } else if is_set!("CALL", b"distance") {
        answer::<false>(choice, from, to)
    } else if is_set!("CALL", b"next-move") {
        answer::<true>(choice, from, to)
    } else if is_set!("CALL", b"path") {
        moves_of_path(choice, from, to)
    } else if is_set!("CALL", b"count") {
        match BOARDS[usize::from(choice % 2)].count_paths(PIECE, point(from), point(to)) {
            Ok(PathCount::Exactly(count)) => Some(count as u8),
            _ => None,
        }
    } else if is_set!("CALL", b"searcher") {
        by_searcher(choice, from, to)
    } else {
        // This is the empty program, whose cost on an AVR is taken off the others'.
        Some(from ^ to ^ (choice % 2))
    };
    answer.map_or(NO_WAY, u16::from)
}

type Place = fn(u8, u8, u8) -> Option<u8>;
static PLACES: [Place; 8] = [
    place::<0>, place::<1>, place::<2>, place::<3>, place::<4>, place::<5>, place::<6>, place::<7>,
];

/// One of eight functions that each ask a question. No two are alike, so none can be merged.
#[inline(never)]
fn place<const NUMBER: u8>(choice: u8, from: u8, to: u8) -> Option<u8> {
    let found = if const { NUMBER.is_multiple_of(2) } {
        answer::<false>(choice, from, to)
    } else {
        answer::<true>(choice, from, to)
    };
    Some(found? ^ NUMBER)
}

#[inline(always)]
fn answer<const NEEDS_MOVE: bool>(choice: u8, from: u8, to: u8) -> Option<u8> {
    let level = usize::from(choice % 2);
    if is_set!("BY", b"rows") {
        let search = one_leaper::rows::<{ SIDES.0 }, { SIDES.1 }>;
        let (moves, next) = if is_set!("CALL", b"eight") {
            shared_rows(&ROWS[level], from, to, NEEDS_MOVE)?
        } else {
            search(&ROWS[level], from, to, NEEDS_MOVE)?
        };
        if NEEDS_MOVE { (moves > 0).then_some(next) } else { Some(moves) }
    } else if is_set!("BY", b"queue") {
        Some(one_leaper::queue::<{ SIDES.0 }, { SIDES.1 }>(&ROWS[level], from, to)?.0)
    } else if is_set!("BY", b"steps") {
        by_steps(&ROWS[level], from, to)
    } else if NEEDS_MOVE {
        let next = BOARDS[level].next_move(piece(choice), point(from), point(to)).ok()??;
        Some((16 * next.y + next.x) as u8)
    } else {
        Some(BOARDS[level].distance(piece(choice), point(from), point(to)).ok()?? as u8)
    }
}

/// The one hand-written function that all eight places call.
#[inline(never)]
fn shared_rows(walls: &[u16; 16], from: u8, to: u8, needs_move: bool) -> Option<(u8, u8)> {
    one_leaper::rows::<{ SIDES.0 }, { SIDES.1 }>(walls, from, to, needs_move)
}

#[inline(always)]
fn by_steps(walls: &[u16; 16], from: u8, to: u8) -> Option<u8> {
    if is_set!("PIECE", b"king") {
        few_pieces::distance(walls, from, to, 1, few_pieces::king)
    } else if is_set!("PIECE", b"gold") {
        few_pieces::distance(walls, from, to, 1, few_pieces::gold)
    } else if is_set!("PIECE", b"silver") {
        few_pieces::distance(walls, from, to, 1, few_pieces::silver)
    } else if is_set!("PIECE", b"horse") {
        few_pieces::distance(walls, from, to, 2, few_pieces::horse)
    } else {
        few_pieces::distance(walls, from, to, 2, few_pieces::knight)
    }
}

#[inline(always)]
fn moves_of_path(choice: u8, from: u8, to: u8) -> Option<u8> {
    let mut squares = 0_u8;
    for square in BOARDS[usize::from(choice % 2)].path(PIECE, point(from), point(to)).ok()?? {
        black_box((square.x, square.y));
        squares += 1;
    }
    Some(squares - 1)
}

#[inline(always)]
fn by_searcher(choice: u8, from: u8, to: u8) -> Option<u8> {
    let level = usize::from(choice % 2);
    let mut words = [0; 4];
    for (y, &row) in ROWS[level].iter().enumerate() {
        words[y / 4] |= u64::from(row) << (y % 4 * 16);
    }
    let map = Blockers::from_words(black_box(BOARDS[level].board()), words).ok()?;
    Some(Searcher::new([0; 13]).distance(&map, PIECE, point(from), point(to)).ok()?? as u8)
}

#[inline(always)]
fn piece(choice: u8) -> Piece<'static> {
    if is_set!("PIECE", b"any") {
        black_box(&PIECES)[usize::from(choice / 16).min(2)]
    } else {
        PIECE
    }
}

#[inline(always)]
fn point(square: u8) -> Point {
    Point::new((square % 16).into(), (square / 16).into())
}
