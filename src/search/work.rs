//! No answer shows how much work went into it, so these tests count the squares that a query
//! reaches. They fail if one of the shortcuts is switched off.

use super::{Blockers, Jump, Piece, Searcher, blockers_len, scratch_len};
use crate::shared::{Board, Point};

const SIDE: u32 = 400;
const AREA: u32 = SIDE * SIDE;

/// The distance, and the number of squares that the query's last BFS reached.
fn work(
    piece: Piece<'_>,
    from: (u32, u32),
    to: (u32, u32),
    is_wall: impl Fn(u32, u32) -> bool,
) -> (Option<u32>, u32) {
    let board = Board::new(SIDE, SIDE).unwrap();
    let mut map = Blockers::from_words(board, vec![0; blockers_len(board)]).unwrap();
    for (x, y) in (0..AREA).map(|square| (square % SIDE, square / SIDE)) {
        map.set_blocked(Point::new(x, y), is_wall(x, y)).unwrap();
    }
    let mut scratch = vec![0; scratch_len(board, piece)];
    let (from, to) = (Point::new(from.0, from.1), Point::new(to.0, to.1));
    let moves = Searcher::new(&mut scratch).distance(&map, piece, from, to).unwrap();
    let (one, other) = scratch.split_at(blockers_len(board));
    (moves, one.iter().zip(other).map(|(a, b)| (a | b).count_ones()).sum())
}

#[test]
fn an_open_board_is_crossed_in_a_narrow_beam() {
    let (moves, reached) = work(Piece::KNIGHT, (0, 200), (396, 200), |_, _| false);
    assert!(moves == Some(198) && reached < AREA / 20, "{reached}");
}

#[test]
fn a_small_detour_is_found_within_a_narrow_horizon() {
    let is_wall = |x, y| (x, y) == (102, 101);
    for piece in [Piece::KNIGHT, Piece::from_jumps(Piece::KNIGHT.jumps())] {
        let (moves, reached) = work(piece, (100, 100), (300, 200), is_wall);
        assert!(moves == Some(102) && reached < AREA / 20, "{reached}");
    }
}

#[test]
fn a_pocket_at_either_end_is_all_that_is_searched() {
    for radius in [4, 9] {
        let is_wall =
            |x: u32, y: u32| (radius + 1..radius + 3).contains(&x.abs_diff(50).max(y.abs_diff(50)));
        for (from, to) in [((50, 50), (300, 300)), ((300, 300), (50, 50))] {
            let (moves, reached) = work(Piece::KNIGHT, from, to, is_wall);
            assert!(moves.is_none() && reached <= (2 * radius + 5).pow(2), "{reached}");
        }
    }
}

#[test]
fn a_target_that_an_empty_board_rules_out_needs_no_bfs() {
    let diagonals = [Jump::new(1, 1), Jump::new(-1, 1), Jump::new(0, -2)];
    for piece in [Piece::CAMEL, Piece::leaper(0, 3), Piece::from_jumps(&diagonals)] {
        assert_eq!(work(piece, (0, 0), (200, 101), |_, _| false), (None, 0));
    }
}

#[test]
fn a_small_board_needs_no_scratch() {
    let (map, mut scratch) =
        (Blockers::from_words(Board::new(16, 8).unwrap(), [0; 2]).unwrap(), [7; 7]);
    for piece in [Piece::KNIGHT, Piece::HORSE, Piece::leaper(0, 1)] {
        let moves =
            Searcher::new(&mut scratch).distance(&map, piece, Point::new(0, 0), Point::new(1, 2));
        assert_eq!(
            (moves, scratch),
            (Ok(Some(if piece.jumps().len() == 8 { 1 } else { 3 })), [7; 7])
        );
    }
}

#[test]
fn a_short_query_clears_only_what_the_last_one_touched() {
    use super::scratch::{Leftovers, Scratch};
    use super::{stepper::Direction, wave::Bfs};
    use crate::map::Terrain;
    let (board, source) = (Board::new(SIDE, SIDE).unwrap(), [Point::new(9, 9)]);
    let (words, leftovers) =
        (&mut vec![7; scratch_len(board, Piece::KNIGHT)], &mut { Leftovers::UNKNOWN });
    let (mut scratch, terrain) = (Scratch { words, leftovers }, Terrain::new(board, &[]));
    let bfs =
        Bfs { most_moves: 2, ..Bfs::new(&terrain, &Piece::KNIGHT, Direction::Forward, &source) };
    bfs.run(&mut scratch, None);
    // A word far from the BFS is marked. Only clearing the whole board would remove the mark.
    scratch.words[2000] = 1;
    let [one, other] = scratch.prepare(board, 0).planes;
    assert_eq!(one.iter().chain(&*other).sum::<u64>(), 1);
}
