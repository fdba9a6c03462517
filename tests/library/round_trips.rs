//! What a getter gives, its constructor takes back. What an error advises fits the call that failed.

use crate::common::reference::World;
use crate::common::worlds::{any_piece, large_worlds, small, small_worlds};
use crate::common::{blockers, board, point, scattered};
use fastrand::Rng;
use knight_distance::chess::Square;
use knight_distance::search::{self, Blockers, Searcher};
use knight_distance::{Board, Error, Jump, Leaper, Level, Piece, Point, SmallBoard, Table};

#[test]
fn a_small_board_comes_back_from_its_rows_and_its_text() {
    for (world, _) in small_worlds(11) {
        let board = small(&world);
        let rows = board.rows();
        assert_eq!(SmallBoard::from_rows(board.board().width(), &rows), Ok(board));
        assert_eq!(SmallBoard::from_rows(world.width, &rows[..world.height as usize]), Ok(board));
        assert_eq!(Vec::from_iter(rows), *rows);
        assert_eq!(SmallBoard::new(world.width, world.height).unwrap().with_blocked(&rows), board);

        let (up, down) = (format!("{board}"), format!("{board:#}"));
        assert_eq!(SmallBoard::from_level(&Level::parse(&up).unwrap()), Ok(board));
        let from_top = Level::parse(&down).unwrap().with_origin_top();
        assert_eq!(SmallBoard::from_level(&from_top), Ok(board));
        assert_eq!(format!("{board:#?}"), format!("{board:?}"));
    }
}

#[test]
fn rows_can_be_edited_and_used_in_a_constant() {
    const BOARD: SmallBoard = match SmallBoard::from_rows(3, &[0b001, 0b110]) {
        Ok(board) => board,
        Err(_) => panic!(),
    };
    assert_eq!(const { SmallBoard::from_rows(3, BOARD.rows().as_slice()) }, Ok(BOARD));
    let mut rows = BOARD.rows();
    rows.reverse();
    assert_eq!(format!("{rows:?}"), "[6, 1]");
}

#[test]
fn a_map_comes_back_from_its_words_and_its_text() {
    for (world, _) in large_worlds(12).take(200) {
        let map = blockers(&world);
        assert_eq!(Board::new(map.board().width(), map.board().height()), Ok(map.board()));
        assert_eq!(Blockers::from_words(map.board(), map.words()).unwrap(), map);
        assert_eq!(Blockers::from_words(map.board(), map.clone().into_words()).unwrap(), map);
        let (up, down) = (format!("{map}"), format!("{map:#}"));
        for level in [Level::parse(&up).unwrap(), Level::parse(&down).unwrap().with_origin_top()] {
            assert_eq!(level.blockers(vec![0; search::blockers_len(level.board())]).unwrap(), map);
        }
    }
}

#[test]
fn a_piece_and_a_table_come_back_from_their_parts() {
    let mut random = Rng::with_seed(13);
    for _ in 0..200 {
        let (world, piece) = any_piece(6, 5, &mut random);
        let world = scattered(world, 20, &mut random);
        let legs = Vec::from_iter((0..piece.jumps().len()).map(|index| piece.legs(index)));
        let copy = Piece::with_legs(piece.jumps(), &legs).unwrap();
        let copy = if piece.captures() { copy.capturing() } else { copy };
        let (map, mut buffer) = (blockers(&world), [0; 900]);
        Table::build(&map, copy, &mut buffer).unwrap();
        let table = Table::from_built(&map, piece, &buffer).unwrap();
        for (from, to, moves) in world.all_pairs() {
            assert_eq!(table.distance(point(from), point(to)), Ok(moves), "{piece:?}");
        }
    }
}

#[test]
fn a_square_comes_back_from_each_of_its_forms() {
    for square in World::knight(8, 8).cells().map(|cell| Square::try_from(point(cell)).unwrap()) {
        assert_eq!(Square::try_from(square.point()), Ok(square));
        assert_eq!(Square::from_index(square as u8), Some(square));
        assert_eq!(Square::from_index(square.bit().trailing_zeros() as u8), Some(square));
        assert_eq!([square.as_str().parse(), square.to_string().parse()], [Ok(square); 2]);
    }
}

#[test]
fn a_point_converts_and_moves_without_wrapping() {
    let mut random = Rng::with_seed(14);
    let mut number = || {
        let any = random.i32(..);
        random.choice([0, 1, -1, i32::MIN, i32::MAX, any]).unwrap()
    };
    for _ in 0..2000 {
        let (x, y) = (number(), number());
        let at = Point::new(number() as u32, number() as u32);
        assert_eq!(<(u32, u32)>::from(at), (at.x, at.y));
        assert_eq!(
            [Point::from(<(u32, u32)>::from(at)), Point::from(<[u32; 2]>::from(at))],
            [at; 2]
        );
        let exact = |x: i64, y: i64| Some(Point::new(x.try_into().ok()?, y.try_into().ok()?));
        let signed = exact(x.into(), y.into()).ok_or(Error::NegativeCoordinate { x, y });
        assert_eq!([Point::try_from((x, y)), Point::try_from([x, y])], [signed; 2]);
        let moved = exact(i64::from(at.x) + i64::from(x), i64::from(at.y) + i64::from(y));
        assert_eq!(at.checked_add(Jump::new(x, y)), moved);
    }
    let error = Point::try_from((3_i32, -1)).unwrap_err();
    assert_eq!(error.to_string(), "square 3,-1 has a negative number");
}

#[test]
fn a_short_buffer_gets_the_same_plain_message_from_every_call() {
    let (size, at) = (board(16, 16), Point::new(0, 0));
    let map = Blockers::from_words(size, [0; 4]).unwrap();
    let level = Level::parse(&map.to_string()).unwrap().blockers([0]).map(drop);
    for (result, needed) in [
        (Blockers::from_words(size, [0]).map(drop), 4),
        (level, 4),
        (Leaper::new(2, 3).distance(size, at, at, &mut [0]).map(drop), 49),
        (Searcher::new([0]).distance(&map, Piece::KNIGHT, at, at).map(drop), 13),
        (Searcher::new([0]).path(&map, Piece::KNIGHT, at, at).map(drop), 25),
    ] {
        let message = format!("the buffer has 1 words, but this call needs {needed}");
        assert_eq!(result.unwrap_err().to_string(), message);
    }
    let mut searcher = Searcher::new([0; 13]);
    for result in [
        searcher.count_paths(&map, Piece::KNIGHT, at, at, &mut [0; 9]).map(drop),
        searcher.distance_map_to(&map, Piece::KNIGHT, at, &mut [0_u8; 9]),
    ] {
        let message = "the slice has 9 entries, but the board has 256 squares";
        assert_eq!(result.unwrap_err().to_string(), message);
    }
}
