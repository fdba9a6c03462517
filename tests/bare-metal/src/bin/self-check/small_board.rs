//! Every query of `SmallBoard`, from one corner of a maze to each of its squares.

use crate::script::{Digest, SMALL_MAZE, is_maze_wall};
use crate::{START, expected, legal_moves, points};
use core::hint::black_box;
use knight_distance::{Error, Piece, Point, SmallBoard};

pub fn check() -> Result<bool, Error> {
    let (width, height) = black_box(SMALL_MAZE);
    let mut board = SmallBoard::new(width, height)?;
    for point in points(width, height) {
        board.set_blocked(point, is_maze_wall(point.x, point.y))?;
    }
    // These take each of the BFS's ways: short jumps, the horse's legs, long jumps and a list.
    let pieces = [&Piece::KNIGHT, &Piece::HORSE, &const { Piece::leaper(2, 5) }, &Piece::ELEPHANT];
    Ok(pieces.into_iter().zip(&expected::SMALL_MAZES).all(|(piece, &expected)| {
        [by_distance, by_path, by_next_move, by_table, by_nearest].iter().all(|moves| {
            let answers = points(width, height).map(|to| moves(&board, black_box(piece), to));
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
