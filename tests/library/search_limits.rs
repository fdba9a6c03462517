//! How much memory a `Searcher` and its map need, and what they refuse.

use crate::common::board;
use knight_distance::search::{Blockers, Searcher, blockers_len, path_scratch_len, scratch_len};
use knight_distance::{Board, Error, Piece, Point};

#[test]
fn scratch_takes_three_bits_a_square_and_a_knights_path_three_more() {
    let lengths = |size| {
        let for_paths =
            [Piece::KNIGHT, Piece::SHOGI_KNIGHT].map(|piece| path_scratch_len(size, piece));
        (blockers_len(size), scratch_len(size, Piece::KNIGHT), for_paths)
    };
    for (width, height) in [(1, 1), (8, 8), (65, 65), (1, 9999), (9999, 1), (3, 5000), (300, 300)] {
        let plane = u32::div_ceil(width * height, 64) as usize;
        let expected = (plane, 3 * plane + 1, [6 * plane + 1, 4 * plane + 1]);
        assert_eq!(lengths(board(width, height)), expected);
    }
    for too_large in [board(u32::MAX, u32::MAX), board(1 << 16, 1 << 15)] {
        assert_eq!(lengths(too_large), (0, 0, [0, 0]));
    }
}

#[test]
fn a_short_output_is_an_error_and_a_long_one_keeps_its_tail() {
    let walls = Blockers::from_words(board(10, 10), [0; 2]).unwrap();
    let (mut searcher, starts, mut out) = (Searcher::new([0; 7]), [Point::new(0, 0)], [7_u32; 101]);
    let error = searcher.distance_map(&walls, Piece::KNIGHT, &starts, &mut out[..99]).unwrap_err();
    assert_eq!(error.to_string(), "the slice has 99 entries, but the board has 100 squares");
    assert_eq!(out, [7; 101]);
    searcher.distance_map(&walls, Piece::KNIGHT, &starts, &mut out).unwrap();
    assert_eq!((out[99], out[100]), (6, 7));
}

#[test]
fn too_many_squares_are_refused() {
    let error = Blockers::from_words(board(1 << 16, 1 << 15), [0]).unwrap_err();
    let message = "the board has 2147483648 squares, but a search takes at most 2147483647";
    assert_eq!(error.to_string(), message);
    let largest = Blockers::from_words(board((1 << 31) - 1, 1), [0]).unwrap_err();
    assert_eq!(largest, Error::BufferTooSmall { needed: 1 << 25, found: 1 });
}

#[test]
fn squares_off_the_board_are_errors() {
    let mut walls = Blockers::from_words(Board::CHESS, [0]).unwrap();
    let (mut searcher, on, off) = (Searcher::new([0; 7]), Point::new(0, 1), Point::new(8, 0));
    let error = Some(Error::OffBoard { x: 8, y: 0, width: 8, height: 8 });
    walls.set_blocked(on, true).unwrap();
    assert!(!walls.is_blocked(off));
    assert_eq!(walls.set_blocked(off, true).err(), error);
    let out = &mut [0_u32; 64];
    assert_eq!(searcher.distance_map(&walls, Piece::KNIGHT, &[on, off], out).err(), error);
    for (from, to) in [(on, off), (off, on)] {
        assert_eq!(searcher.distance(&walls, Piece::KNIGHT, from, to).err(), error);
        assert_eq!(searcher.path(&walls, Piece::KNIGHT, from, to).err(), error);
    }
}

#[test]
fn debug_output_leaves_the_scratch_out() {
    let walls = Blockers::from_words(Board::CHESS, [0]).unwrap();
    let mut searcher = Searcher::new([0; 7]);
    assert_eq!(format!("{searcher:?}"), "Searcher { .. }");
    let path = searcher.path(&walls, Piece::KNIGHT, Point::new(0, 0), Point::new(1, 2));
    assert_eq!(format!("{:?}", path.unwrap().unwrap()), "Path { remaining: 2, .. }");
}
