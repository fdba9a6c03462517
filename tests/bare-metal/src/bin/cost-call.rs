//! One call to measure, which the variable `CALL` names at build time. The compiler drops the rest.
#![no_std]
#![no_main]

use bare_metal::is_set;
use core::hint::black_box;
use knight_distance::chess::{Square, bitboard};
use knight_distance::search::{Blockers, Searcher};
use knight_distance::{Board, Error, Leaper, Piece, Point, SmallBoard, Table, distance_table};

const ZEBRA: Leaper = Leaper::new(2, 3);
static TABLE: Table = distance_table!(Piece::ZEBRA, 8, 8);

type Search = fn(Board, Point, Point) -> Result<Option<u32>, Error>;
const SEARCHES: [Search; 3] = [by_distance, by_path, by_map];
const KIND: usize = match () {
    () if is_set!("KIND", b"path") => 1,
    () if is_set!("KIND", b"map") => 2,
    () => 0,
};

/// The board is `side` squares each way. Every buffer is on the stack, so it is counted.
#[unsafe(no_mangle)]
extern "C" fn entry(side: u32, from_x: u32, from_y: u32, to_x: u32, to_y: u32) -> u32 {
    let answer = call(side, Point::new(from_x, from_y), Point::new(to_x, to_y));
    answer.ok().flatten().unwrap_or(u32::MAX)
}

#[inline(always)]
fn call(side: u32, from: Point, to: Point) -> Result<Option<u32>, Error> {
    let board = || Board::new(side, side);
    let narrow = |moves: Option<u64>| moves.map(|moves| moves as u32);
    if is_set!("CALL", b"bitboard") {
        let (from, to) = (Square::try_from(from)?, Square::try_from(to)?);
        Ok(bitboard::distance(from, to, black_box(0)).map(u32::from))
    } else if is_set!("CALL", b"board-path") {
        Ok(board()?.path(from, to)?.map(|path| path.map(black_box).skip(1).count() as u32))
    } else if is_set!("CALL", b"table") {
        TABLE.distance(from, to)
    } else if is_set!("CALL", b"next-move") {
        Ok(TABLE.next_move(from, to)?.map(|next| 8 * next.y + next.x))
    } else if is_set!("CALL", b"build") {
        let (blockers, mut buffer) = (Blockers::from_words(board()?, black_box([0]))?, [0; 4096]);
        Table::build(&blockers, Piece::ZEBRA, &mut buffer)?.distance(from, to)
    } else if is_set!("CALL", b"unbounded") {
        Ok(narrow(ZEBRA.unbounded_distance(to.x as i32, to.y as i32)))
    } else if is_set!("CALL", b"leaper") {
        ZEBRA.distance(board()?, from, to, &mut [0; ZEBRA.buffer_len()]).map(narrow)
    } else if is_set!("CALL", b"distances-to") {
        let level = black_box(SmallBoard::new(side, side)?);
        let distances = level.distances_to(Piece::ZEBRA, to)?;
        Ok(Some(black_box(&distances)[from.y as usize % 16][from.x as usize % 16].into()))
    } else if is_set!("CALL", b"distance") {
        by_distance(board()?, from, to)
    } else if is_set!("CALL", b"path") {
        by_path(board()?, from, to)
    } else if is_set!("CALL", b"map") {
        by_map(board()?, from, to)
    } else if is_set!("CALL", b"alone") {
        black_box(SEARCHES[KIND])(board()?, from, to)
    } else if is_set!("CALL", b"together") {
        // This runs the same search as the call above, but the program also holds the other two.
        black_box(&SEARCHES)[KIND](board()?, from, to)
    } else if is_set!("CALL", b"text") {
        let name = Square::from_index(side as u8).map(Square::as_str);
        Ok(Some(black_box(name.unwrap_or(black_box(Error::NotASquare).as_str())).len() as u32))
    } else {
        Ok(None)
    }
}

#[inline(always)]
fn by_distance(board: Board, from: Point, to: Point) -> Result<Option<u32>, Error> {
    let blockers = Blockers::from_words(board, black_box([0; 4]))?;
    Searcher::new([0; 13]).distance(&blockers, Piece::ZEBRA, from, to)
}

#[inline(always)]
fn by_path(board: Board, from: Point, to: Point) -> Result<Option<u32>, Error> {
    let blockers = Blockers::from_words(board, black_box([0; 4]))?;
    let mut searcher = Searcher::new([0; 25]);
    let path = searcher.path(&blockers, Piece::ZEBRA, from, to)?;
    Ok(path.map(|path| path.map(black_box).skip(1).count() as u32))
}

#[inline(always)]
fn by_map(board: Board, from: Point, to: Point) -> Result<Option<u32>, Error> {
    let (blockers, mut map) = (Blockers::from_words(board, black_box([0; 4]))?, [0_u8; 256]);
    Searcher::new([0; 13]).distance_map(&blockers, Piece::ZEBRA, &[from], &mut map)?;
    Ok(map.get((to.y * board.width() + to.x) as usize).map(|&moves| moves.into()))
}
