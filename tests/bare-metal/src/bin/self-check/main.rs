//! Asks the library on the target, and compares with the host's reference search.
//! Prints `PASS`, or `FAIL` and the name of the check.
#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

mod hints;
mod platform;
mod script;
mod small_board;
mod expected {
    include!(concat!(env!("OUT_DIR"), "/expected.rs"));
}

use core::hint::black_box;
use knight_distance::chess::{self, Square, bitboard};
use knight_distance::search::{Blockers, Searcher, UNREACHABLE, blockers_len, path_scratch_len};
use knight_distance::{
    Board, Error, Leaper, Piece, Point, Table, distance_table, unbounded_distance,
};
use script::{BOARDS, CHESS_BLOCKERS, CORNER_SIDE, Digest, LEVEL, MAZE, is_maze_wall};

type Check = fn() -> Result<bool, Error>;

fn run() -> ! {
    let checks: &[(&str, Check)] = if cfg!(feature = "search") {
        &[("search", search)]
    } else if cfg!(feature = "hints") {
        &[("hints", hints::check)]
    } else if cfg!(feature = "own-piece") {
        &[("macro table", macro_table), ("leaper", leaper)]
    } else if cfg!(feature = "small-board") {
        &[("small board", small_board::check)]
    } else if cfg!(feature = "small-counts") {
        &[("small counts", small_board::check_moves_and_counts)]
    } else {
        &[
            ("tables and fallback", boards),
            ("paths", paths),
            ("largest board", largest_board),
            ("unbounded", unbounded),
            ("chess", chess_squares),
            ("equality", hints::check_equality),
            ("pictures", hints::check_pictures),
        ]
    };
    match checks.iter().find(|(_, check)| check() != Ok(true)) {
        Some((name, _)) => platform::finish(&["FAIL ", name, "\n"]),
        None => platform::finish(&["PASS\n"]),
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    platform::finish(&["FAIL panic\n"])
}

fn points(width: u32, height: u32) -> impl Iterator<Item = Point> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| black_box(Point::new(x, y))))
}

fn all_pairs<T: Copy>(
    squares: impl Iterator<Item = T> + Clone,
    answer: impl Fn(T, T) -> Option<u32>,
) -> u32 {
    let pairs = squares.clone().flat_map(|from| squares.clone().map(move |to| (from, to)));
    pairs.map(|(from, to)| answer(from, to)).collect::<Digest>().0
}

/// The moves of `path` if it goes from `from` to `to` by `piece`, and a wrong number otherwise.
fn legal_moves(piece: Piece<'_>, from: Point, to: Point, path: impl Iterator<Item = Point>) -> u32 {
    let (mut here, mut moves) = (None, 0);
    for next in path {
        let is_legal = here.map_or(next == from, |here: Point| {
            let step = (next.x.wrapping_sub(here.x) as i32, next.y.wrapping_sub(here.y) as i32);
            piece.jumps().iter().any(|jump| (jump.dx, jump.dy) == step)
        });
        moves += if is_legal { u32::from(here.is_some()) } else { 1000 };
        here = Some(next);
    }
    if here == Some(to) { moves } else { 1000 }
}

fn on_boards(most: u64, answer: fn(Board, Point, Point) -> Option<u32>) -> Result<bool, Error> {
    for (&(width, height), &expected) in BOARDS.iter().zip(&expected::BOARDS) {
        let board = black_box(Board::new(width.into(), height.into())?);
        let squares = points(board.width(), board.height());
        if board.area() <= most
            && all_pairs(squares, |from, to| answer(board, from, to)) != expected
        {
            return Ok(false);
        }
    }
    Ok(true)
}

fn boards() -> Result<bool, Error> {
    on_boards(u64::MAX, |board, from, to| board.distance(from, to).unwrap())
}

fn paths() -> Result<bool, Error> {
    on_boards(45, |board, from, to| {
        let path = board.path(from, to).unwrap()?;
        (board.next_move(from, to) == Ok(path.clone().nth(1)))
            .then(|| legal_moves(Piece::KNIGHT, from, to, path))
    })
}

fn largest_board() -> Result<bool, Error> {
    let board = black_box(Board::new(u32::MAX, u32::MAX)?);
    let mirrored = |point: Point| Point::new(u32::MAX - 1 - point.x, u32::MAX - 1 - point.y);
    let corner = points(CORNER_SIDE, CORNER_SIDE).map(mirrored);
    let in_corner = all_pairs(corner, |from, to| board.distance(from, to).unwrap());
    let (from, to) = black_box((Point::new(0, 0), mirrored(Point::new(0, 0))));
    let mut path = board.path(from, to)?.unwrap();
    let hint_is_honest = usize::BITS > 16 || path.size_hint() == (usize::MAX, None);
    Ok(in_corner == expected::IN_CORNER
        && board.distance(from, to)? == Some(expected::ACROSS)
        && hint_is_honest
        && board.distance(path.nth(9).unwrap(), to)? == Some(expected::ACROSS - 9)
        && path.remaining() == expected::ACROSS - 9
        && board.distance(from, Point::new(u32::MAX, 0)).is_err())
}

fn unbounded() -> Result<bool, Error> {
    let answer = |point: Point| Some(unbounded_distance(point.x as i32 - 30, point.y as i32 - 30));
    Ok(points(61, 61).map(answer).collect::<Digest>().0 == expected::UNBOUNDED)
}

fn chess_squares() -> Result<bool, Error> {
    let squares = || (0..64).filter_map(|index| Square::from_index(black_box(index)));
    let alone = all_pairs(squares(), |from, to| Some(chess::distance(from, to).into()));
    let in_slices = all_pairs(squares(), |from, to| {
        let mut out = [0];
        chess::distances(&[from], &[to], &mut out).ok().map(|()| out[0].into())
    });
    let around = |from, to| bitboard::distance(from, to, black_box(CHESS_BLOCKERS)).map(u32::from);
    Ok([alone, in_slices] == [expected::CHESS; 2]
        && all_pairs(squares(), around) == expected::BITBOARD)
}

fn macro_table() -> Result<bool, Error> {
    static HORSE: Table = distance_table!(Piece::HORSE, LEVEL);
    let table = black_box(&HORSE);
    let squares = points(table.board().width(), table.board().height());
    let by_steps = |from, to| {
        let path = table.path(from, to).unwrap()?;
        (table.next_move(from, to) == Ok(path.clone().nth(1)))
            .then(|| legal_moves(Piece::HORSE, from, to, path))
    };
    Ok(all_pairs(squares.clone(), |from, to| table.distance(from, to).unwrap()) == expected::LEVEL
        && all_pairs(squares, by_steps) == expected::LEVEL)
}

fn leaper() -> Result<bool, Error> {
    let zebra = Leaper::new(black_box(2), 3);
    let answer = |point: Point| {
        Some(zebra.unbounded_distance(point.x as i32 - 30, point.y as i32 - 30)? as u32)
    };
    // A (k, k + 1)-leaper needs 2k + 1 moves to the next square.
    let largest = Leaper::new(black_box(u32::MAX - 1), u32::MAX);
    Ok(points(61, 61).map(answer).collect::<Digest>().0 == expected::UNBOUNDED_ZEBRA
        && largest.unbounded_distance(0, -1) == Some((1 << 33) - 3)
        // An AVR has no room for the search beside the arithmetic.
        && (cfg!(target_arch = "avr") || leaper_on_a_board(zebra)?))
}

fn leaper_on_a_board(zebra: Leaper) -> Result<bool, Error> {
    let board = Board::new(u32::MAX, 6)?;
    let from = Point::new(1, 0);
    let buffer = &mut [0; 49];
    let answer = |to| match zebra.next_move(board, from, to, buffer).unwrap() {
        Some(next) => Some(1 + zebra.distance(board, next, to, buffer).unwrap()? as u32),
        None => Some(zebra.distance(board, from, to, buffer).unwrap()? as u32),
    };
    Ok(points(20, 6).map(answer).collect::<Digest>().0 == expected::ZEBRA_ON_STRIP)
}

struct Maze<'a> {
    walls: Blockers<&'a mut [u64]>,
    searcher: Searcher<&'a mut [u64]>,
}

fn search() -> Result<bool, Error> {
    const BOARD: Board = match Board::new(MAZE.0, MAZE.1) {
        Ok(board) => board,
        Err(_) => panic!(),
    };
    let mut words = [0; blockers_len(BOARD)];
    let mut scratch = [0; path_scratch_len(BOARD, Piece::KNIGHT)];
    let mut map = [0; BOARD.area() as usize];
    let walls = Blockers::from_words(black_box(BOARD), &mut words[..])?;
    let mut maze = Maze { walls, searcher: Searcher::new(&mut scratch[..]) };
    for point in points(MAZE.0, MAZE.1) {
        maze.walls.set_blocked(point, is_maze_wall(point.x, point.y))?;
    }
    let pieces = [&Piece::KNIGHT, &Piece::HORSE, &Piece::ZEBRA];
    let mut cases = pieces.into_iter().zip(&expected::MAZES);
    Ok(cases.all(|(piece, &expected)| {
        map_digest(&mut maze, piece, &mut map) == Some(expected)
            && points(MAZE.0, MAZE.1).zip(&map).all(|(to, &moves)| {
                [distance(&mut maze, piece, to), path_moves(&mut maze, piece, to)]
                    == [Some(moves); 2]
            })
    }))
}

// Code for a frame with large arrays is many times as long on an AVR, so these stay apart.

const START: Point = Point::new(0, 0);

#[inline(never)]
fn map_digest(maze: &mut Maze<'_>, piece: &Piece<'_>, map: &mut [u32]) -> Option<u32> {
    maze.searcher.distance_map(&maze.walls, *piece, &[START], map).ok()?;
    Some(map.iter().map(|&moves| (moves != UNREACHABLE).then_some(moves)).collect::<Digest>().0)
}

#[inline(never)]
fn distance(maze: &mut Maze<'_>, piece: &Piece<'_>, to: Point) -> Option<u32> {
    Some(maze.searcher.distance(&maze.walls, *piece, START, to).ok()?.unwrap_or(UNREACHABLE))
}

#[inline(never)]
fn path_moves(maze: &mut Maze<'_>, piece: &Piece<'_>, to: Point) -> Option<u32> {
    let path = maze.searcher.path(&maze.walls, *piece, START, to).ok()?;
    Some(path.map_or(UNREACHABLE, |path| legal_moves(*piece, START, to, path)))
}
