//! The knight on an empty board, through whichever method this build selects.

use crate::common::reference::{Cell, World, small_and_long_sizes};
use crate::common::{board, cell, point};
use fastrand::Rng;
use knight_distance::{Board, Error, Point, TABLE_BYTES, TABLE_SIDE, unbounded_distance};

fn distance(board: Board, from: Point, to: Point) -> Option<u32> {
    board.distance(from, to).unwrap()
}

/// A board of any magnitude, and two squares that are often at an edge or near each other.
fn random_query(random: &mut Rng) -> (Board, Point, Point) {
    let mut axis = || {
        let side = if random.u32(..4) == 0 { u32::MAX } else { random.u32(..) >> random.u32(..32) };
        let last = side.max(1) - 1;
        let mut line = |other: u32| match random.u32(..4) {
            0 => random.u32(..=last.min(4)),
            1 => last - random.u32(..=last.min(4)),
            2 => other.saturating_add_signed(random.i32(-5..=5)).min(last),
            _ => random.u32(..=last),
        };
        let from = line(last / 2);
        (last + 1, from, line(from))
    };
    let (x, y) = (axis(), axis());
    (board(x.0, y.0), Point::new(x.1, y.1), Point::new(x.2, y.2))
}

#[test]
fn every_pair_on_small_and_long_boards_matches_the_reference() {
    for (width, height) in small_and_long_sizes(40).into_iter().chain([(5, 70), (70, 3), (2, 70)]) {
        for (from, to, expected) in World::knight(width, height).all_pairs() {
            let found = distance(board(width, height), point(from), point(to));
            assert_eq!(found, expected, "{width}x{height} from {from:?} to {to:?}");
        }
    }
}

#[test]
fn boards_around_each_table_side_and_past_255_moves_match_the_reference() {
    for side in [15, 16, 17, 31, 32, 33, 63, 64, 65, 400] {
        let world = World::knight(side, side);
        for from in [(0, 0), (1, 1), (side - 1, 0), (side - 2, side - 2), (side / 2, side / 3)] {
            for (to, expected) in world.cells().zip(world.distances(from)) {
                let found = distance(board(side, side), point(from), point(to));
                assert_eq!(found, expected, "side {side} from {from:?} to {to:?}");
            }
        }
    }
}

#[test]
fn moves_and_paths_match_the_reference() {
    for (width, height) in small_and_long_sizes(7).into_iter().chain([(9, 9), (2, 20), (20, 3)]) {
        let (board, world) = (board(width, height), World::knight(width, height));
        for from in world.cells() {
            let mut moves: Vec<Cell> = board.moves(point(from)).unwrap().map(cell).collect();
            moves.sort_unstable();
            assert_eq!(moves, world.moves(from, from).collect::<Vec<_>>());
            for to in world.cells() {
                let path = board.path(point(from), point(to)).unwrap();
                let cells: Option<Vec<Cell>> = path.map(|path| path.map(cell).collect());
                world.assert_shortest(from, to, cells.as_deref());
                let second = cells.and_then(|cells| cells.get(1).copied());
                assert_eq!(board.next_move(point(from), point(to)), Ok(second.map(point)));
            }
        }
    }
}

#[test]
fn huge_boards_keep_the_laws_of_a_distance() {
    let mut random = Rng::with_seed(1);
    for _ in 0..100_000 {
        let (size, from, to) = random_query(&mut random);
        let (moves, query) = (distance(size, from, to), format!("{size} {from} {to}"));
        assert_eq!(distance(size, to, from), moves, "reversed {query}");
        let mirror = |p: Point| Point::new(size.width() - 1 - p.x, p.y);
        assert_eq!(distance(size, mirror(from), mirror(to)), moves, "mirrored {query}");
        let (upright, turn) = (board(size.height(), size.width()), |p: Point| Point::new(p.y, p.x));
        assert_eq!(distance(upright, turn(from), turn(to)), moves, "transposed {query}");
        let colour_change = (from.x ^ from.y ^ to.x ^ to.y) & 1;
        assert!(moves.is_none_or(|moves| moves % 2 == colour_change), "parity {query}");
        let nearest = size.moves(from).unwrap().filter_map(|step| distance(size, step, to)).min();
        assert_eq!(moves, if from == to { Some(0) } else { nearest.map(|n| n + 1) }, "{query}");
    }
}

#[test]
fn paths_on_huge_boards_are_legal_and_count_down() {
    let mut random = Rng::with_seed(2);
    for _ in 0..5000 {
        let (size, from, to) = random_query(&mut random);
        let moves = distance(size, from, to);
        let path = size.path(from, to).unwrap();
        assert_eq!(path.as_ref().map(|path| path.remaining() - 1), moves);
        let (Some(mut path), Some(moves)) = (path, moves) else { continue };
        let mut here = path.next().unwrap();
        assert_eq!(here, from);
        for left in (0..moves).rev().take(30) {
            let next = path.next().unwrap();
            assert_eq!(u64::from(here.x.abs_diff(next.x)) * u64::from(here.y.abs_diff(next.y)), 2);
            assert_eq!((path.remaining(), distance(size, next, to)), (left, Some(left)));
            assert_eq!(path.size_hint(), (left as usize, Some(left as usize)));
            here = next;
        }
        if moves <= 30 {
            assert_eq!((here, path.next(), path.next()), (to, None, None));
        }
    }
}

#[test]
fn the_unbounded_distance_matches_the_middle_of_a_large_board() {
    let world = World::knight(121, 121);
    for ((x, y), expected) in world.cells().zip(world.distances((60, 60))) {
        assert_eq!(Some(unbounded_distance(x as i32 - 60, y as i32 - 60)), expected, "{x},{y}");
    }
}

#[test]
fn the_unbounded_distance_covers_all_of_i32() {
    let (largest, start) = (board(u32::MAX, u32::MAX), Point::new(9, 9));
    let mut random = Rng::with_seed(3);
    let extremes = [i32::MIN, i32::MIN + 1, -1, 0, 1, i32::MAX];
    let values: Vec<i32> = (0..200).map(|_| random.i32(..)).chain(extremes).collect();
    for (&dx, &dy) in values.iter().flat_map(|dx| values.iter().map(move |dy| (dx, dy))) {
        let to = Point::new(9 + dx.unsigned_abs(), 9 + dy.unsigned_abs());
        assert_eq!(Some(unbounded_distance(dx, dy)), distance(largest, start, to), "{dx},{dy}");
    }
}

#[test]
fn values_that_are_easy_to_get_wrong() {
    assert_eq!(unbounded_distance(-1, -1), 2);
    assert_eq!(unbounded_distance(2, 2), 4);
    let corner = Point::new(0, 0);
    assert_eq!(distance(board(4, 4), corner, Point::new(3, 0)), Some(5));
    // 2 · (2³² − 2) / 3, rounded up to an even number.
    const FAR: Point = Point::new(u32::MAX - 1, u32::MAX - 1);
    const ACROSS: Result<Option<u32>, Error> = match Board::new(u32::MAX, u32::MAX) {
        Ok(largest) => largest.distance(Point::new(0, 0), FAR),
        Err(error) => Err(error),
    };
    assert_eq!(ACROSS, Ok(Some(2_863_311_530)));
}

#[test]
fn a_board_knows_its_size() {
    let size = board(9, 10);
    assert_eq!((size.width(), size.height(), size.area()), (9, 10, 90));
    assert_eq!((size.to_string(), Board::CHESS), ("9x10".into(), board(8, 8)));
    assert_eq!(Point::new(8, 9).to_string(), "8,9");
    assert!(size.contains(Point::new(8, 9)));
    assert!(!size.contains(Point::new(9, 9)) && !size.contains(Point::new(8, 10)));

    let mut moves = size.moves(Point::new(4, 4)).unwrap();
    for left in (0..=8).rev() {
        assert_eq!((moves.size_hint(), moves.next().is_some()), ((0, Some(left)), left > 0));
    }
}

#[test]
fn errors_name_the_value_and_the_limit() {
    let off_board = const { Board::CHESS.next_move(Point::new(0, 0), Point::new(8, 3)) };
    assert_eq!(off_board, Err(Error::OffBoard { x: 8, y: 3, width: 8, height: 8 }));
    let message = Board::new(0, 5).unwrap_err().to_string();
    assert_eq!(message, "a 0x5 board is empty: each side must be at least 1");
    assert_eq!(Board::new(5, 0), Err(Error::EmptyBoard { width: 5, height: 0 }));

    let (size, on, off) = (board(9, 10), Point::new(0, 0), Point::new(3, 10));
    let error = size.moves(off).unwrap_err();
    assert_eq!(error.to_string(), "square 3,10 is off the 9x10 board");
    for (from, to) in [(on, off), (off, on)] {
        assert_eq!(size.distance(from, to), Err(error));
        assert_eq!(size.path(from, to).unwrap_err(), error);
    }
    assert!(size_of::<Error>() <= 24);
}

#[test]
fn the_settings_give_the_side_and_the_bytes() {
    let features = [
        (cfg!(feature = "side-64"), 64),
        (cfg!(feature = "side-32"), 32),
        (cfg!(feature = "side-16"), 16),
    ];
    let by_feature = features.into_iter().find(|feature| feature.0).map_or(8, |feature| feature.1);
    let by_variable = option_env!("KNIGHT_DISTANCE_TABLE_SIDE").and_then(|v| v.trim().parse().ok());
    assert_eq!(TABLE_SIDE, by_variable.unwrap_or(by_feature));

    let bytes = match TABLE_SIDE as usize {
        8 => 128,
        16 => 320,
        32 => 1088,
        64 => 4160,
        side @ 0..=2 => side * side,
        side => side * side + 64,
    };
    assert_eq!(TABLE_BYTES, bytes);
}
