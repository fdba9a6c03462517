//! Every query of `SmallBoard`, from one corner of a maze to each of its squares.

use crate::script::{Digest, SMALL_MAZE, is_maze_wall};
use crate::{START, expected, legal_moves, points};
use core::hint::black_box;
use knight_distance::search::PathCount;
use knight_distance::{Error, Piece, Point, SmallBoard};

/// One piece for each search: the knight, the horse, a long leaper, a list and single steps. They are
/// made when they are needed, because an AVR would keep a list of them in its RAM.
#[inline(never)]
fn piece(index: usize) -> Piece<'static> {
    match index {
        0 => Piece::leaper(black_box(1), 2),
        1 => Piece::HORSE,
        2 => Piece::leaper(black_box(2), 5),
        3 => Piece::ELEPHANT,
        _ => Piece::KING,
    }
}

type Question = fn(&SmallBoard, &Piece<'_>, Point) -> Option<u32>;

pub fn check() -> Result<bool, Error> {
    all_give(&[by_distance, by_path, by_next_move, by_table, by_nearest], &expected::SMALL_MAZES)
}

pub fn check_moves_and_counts() -> Result<bool, Error> {
    Ok(all_give(&[by_moves_toward, by_visits], &expected::SMALL_MAZES)?
        && all_give(&[count], &expected::SMALL_COUNTS)?)
}

/// Whether each of the `questions` gives each piece its digest.
fn all_give(questions: &[Question], digests: &[u32; 5]) -> Result<bool, Error> {
    let (width, height) = black_box(SMALL_MAZE);
    let mut edited = SmallBoard::new(width, height)?;
    for point in points(width, height) {
        edited.set_blocked(point, is_maze_wall(point.x, point.y))?;
    }
    let board = SmallBoard::from_rows(width, &edited.rows())?;
    Ok(digests.iter().enumerate().all(|(index, &expected)| {
        let piece = &piece(index);
        questions.iter().all(|question| {
            let answers = points(width, height).map(|to| question(&board, black_box(piece), to));
            answers.collect::<Digest>().0 == expected
        })
    }))
}

fn by_distance(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    board.distance(*piece, START, to).unwrap()
}

fn by_path(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    Some(legal_moves(*piece, START, to, board.path(*piece, START, to).unwrap()?))
}

fn by_next_move(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    by_distance(board, piece, to)?;
    let next = |&here: &Point| board.next_move(*piece, here, to).unwrap();
    Some(legal_moves(*piece, START, to, core::iter::successors(Some(START), next)))
}

fn by_table(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    let moves = board.distances_to(*piece, to).unwrap()[0][0];
    (moves != SmallBoard::UNREACHABLE).then_some(moves.into())
}

fn by_nearest(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    Some(board.nearest(*piece, START, &[to]).unwrap()?.1)
}

/// Follows the last hint each time, which must be among the moves.
fn by_moves_toward(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    by_distance(board, piece, to)?;
    let next = |&here: &Point| {
        let hint = board.moves_toward(*piece, here, to).unwrap().last()?;
        board.moves(*piece, here).unwrap().find(|&square| square == hint)
    };
    Some(legal_moves(*piece, START, to, core::iter::successors(Some(START), next)))
}

fn by_visits(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    let mut found = None;
    let note = |square, moves| found = found.or((square == to).then_some(moves));
    board.for_each_within(*piece, START, u32::MAX, note).unwrap();
    found
}

fn count(board: &SmallBoard, piece: &Piece<'_>, to: Point) -> Option<u32> {
    match board.count_paths(*piece, START, to).unwrap() {
        PathCount::Exactly(count) => Some(count as u32),
        PathCount::Overflow => None,
    }
}
