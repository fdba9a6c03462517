//! What only `SmallBoard` has. `walls.rs` checks the questions that it shares with `Searcher`.

use crate::common::command::build_dependent;
use crate::common::reference::{Cell, World};
use crate::common::worlds::{rows_of, small, small_worlds, with_noise};
use crate::common::{board, cell, point, random_cell};
use fastrand::Rng;
use knight_distance::search::PathCount;
use knight_distance::{Error, Jump, Level, Piece, Point, SmallBoard};

/// Runs `check` on every size, each with several seeded pieces and walls.
fn on_every_size(seed: u64, mut check: impl FnMut(&World, &SmallBoard, Piece<'_>, &mut Rng)) {
    let mut random = Rng::with_seed(seed);
    small_worlds(seed).for_each(|(world, piece)| check(&world, &small(&world), piece, &mut random));
}

#[test]
fn every_distance_matches_the_reference_and_a_path_begins_with_the_next_move() {
    on_every_size(1, |world, board, piece, random| {
        let from = random_cell(world, random);
        let distances = world.distances(from);
        for (to, &expected) in world.cells().zip(&distances) {
            let found = board.distance(piece, point(from), point(to));
            assert_eq!(found, Ok(expected), "{from:?} {to:?} {world:?}");
        }
        let farthest = world.cells().max_by_key(|&to| distances[world.index(to)]).unwrap();
        let (a, b) = (point(from), point(farthest));
        let path = board.path(piece, a, b).unwrap().unwrap();
        let cells = Vec::from_iter(path.clone().map(cell));
        world.assert_shortest(from, farthest, Some(&cells));
        assert_eq!(path.len(), cells.len());
        assert_eq!(board.next_move(piece, a, b), Ok(cells.get(1).copied().map(point)));
    });
}

#[test]
fn distances_to_a_square_match_the_reference() {
    on_every_size(2, |world, board, piece, random| {
        let (to, mut expected) = (random_cell(world, random), [[255; 16]; 16]);
        for (x, y) in world.cells().filter(|&from| world.is_free(to, from)) {
            expected[y as usize][x as usize] =
                world.distance((x, y), to).map_or(SmallBoard::UNREACHABLE, |moves| moves as u8);
        }
        assert_eq!(board.distances_to(piece, point(to)), Ok(expected), "{to:?} {world:?}");
    });
}

#[test]
fn moves_from_a_set_match_the_reference() {
    on_every_size(4, |world, board, piece, random| {
        let starts: Vec<Cell> =
            (0..random.usize(..9)).map(|_| random_cell(world, random)).collect();
        let moves = |&from: &Cell| world.moves(from, from).filter(move |&to| to != from);
        let found = board.moves_from(piece, &with_noise(world, rows_of(starts.clone())));
        assert_eq!(found, rows_of(starts.iter().flat_map(moves)), "{starts:?} {world:?}");
    });
    let board = SmallBoard::new(16, 16).unwrap();
    assert_eq!(board.moves_from(Piece::KING, &[]), [0; 16]);
    let mut too_long = [0; 17];
    too_long[0] = 1;
    assert_eq!(board.moves_from(Piece::KNIGHT, &too_long), rows_of([(2, 1), (1, 2)]));
    assert_eq!(board.moves_from(Piece::KING, &[u16::MAX; 20]), [u16::MAX; 16]);
}

#[test]
fn a_jump_longer_than_the_board_does_not_wrap_to_a_short_one() {
    let board = SmallBoard::new(16, 16).unwrap();
    for (dx, dy) in [(17, 1), (1, 17), (17, 17), (1, 257), (257, 257)] {
        let jumps = [Jump::new(dx, dy)];
        let found = board.distance(Piece::from_jumps(&jumps), Point::new(0, 0), Point::new(1, 1));
        assert_eq!(found, Ok(None), "{dx},{dy}");
    }
}

#[test]
fn a_distance_of_255_does_not_fit_a_table() {
    let typewriter = Piece::from_jumps(&const { [Jump::new(1, 0), Jump::new(-15, 1)] });
    let board = SmallBoard::new(16, 16).unwrap();
    assert_eq!(board.distances_to(typewriter, Point::new(14, 15)).unwrap()[0][0], 254);
    let too_far = Err(Error::DistanceTooLarge { limit: 254 });
    assert_eq!(board.distances_to(typewriter, Point::new(15, 15)), too_far);
}

#[test]
fn walls_are_the_same_however_the_board_was_made() {
    on_every_size(5, |world, made_from_rows, _, _| {
        let empty = SmallBoard::new(world.width, world.height).unwrap();
        assert_eq!(empty.board(), board(world.width, world.height));
        assert_eq!(empty.with_blocked(&rows_of(world.blocked_cells())), *made_from_rows);

        let mut edited = empty.with_blocked(&[0x5555; 20]);
        for square in world.cells() {
            let is_wall = world.blocked[world.index(square)];
            edited.set_blocked(point(square), is_wall).unwrap();
            assert_eq!(made_from_rows.is_blocked(point(square)), is_wall);
        }
        assert_eq!(edited, *made_from_rows);
        assert_eq!(*edited.rows(), rows_of(world.blocked_cells())[..world.height as usize]);
        assert!(!edited.is_blocked(Point::new(world.width, 0)));

        let rows = world.blocked.chunks(world.width as usize).rev();
        let draw = |row: &[bool]| String::from_iter(row.iter().map(|&w| if w { '#' } else { '.' }));
        let text = rows.map(draw).collect::<Vec<_>>().join("\n");
        assert_eq!(SmallBoard::from_level(&Level::parse(&text).unwrap()), Ok(edited));
    });
    assert_eq!(size_of::<SmallBoard>(), 34);
}

#[test]
fn queries_run_at_compile_time() {
    const BOARD: SmallBoard = {
        let Ok(level) = Level::parse(".....\n.#...\n.....\n.#...\n") else { panic!() };
        let Ok(board) = SmallBoard::from_level(&level) else { panic!() };
        board
    };
    const FROM: Point = Point::new(0, 0);
    const TO: Point = Point::new(4, 0);
    let mut world = World::knight(5, 4);
    (world.blocked[1], world.blocked[11]) = (true, true);
    assert_eq!(
        const { BOARD.distance(Piece::KNIGHT, FROM, TO) },
        Ok(world.distance((0, 0), (4, 0)))
    );
    assert_eq!(const { BOARD.distance(Piece::HORSE, FROM, TO) }, Ok(None));
    assert_eq!(const { BOARD.next_move(Piece::KNIGHT, FROM, TO) }, Ok(Some(Point::new(2, 1))));
    assert_eq!(const { BOARD.count_paths(Piece::KNIGHT, FROM, TO) }, Ok(PathCount::Exactly(1)));
    assert_eq!(const { BOARD.rows() }[..4], [0b10, 0, 0b10, 0]);
    assert!(const { BOARD.moves(Piece::KNIGHT, FROM) }.unwrap().eq([Point::new(2, 1)]));
    assert!(const { BOARD.moves_toward(Piece::KNIGHT, FROM, TO) }.unwrap().eq([Point::new(2, 1)]));
    let table = const { BOARD.distances_to(Piece::KING, TO) };
    assert_eq!(table.unwrap()[0][..6], [4, 255, 2, 1, 0, 255]);
    assert_eq!(const { BOARD.moves_from(Piece::KNIGHT, &[1]) }, rows_of([(2, 1)]));
}

/// The compiler limits the calls in one constant, so a slower search could break a user's build.
#[test]
#[ignore = "runs the compiler for seconds"]
fn one_constant_holds_190_tables_of_distances() {
    let source = "pub static TABLES: () = {
        let Ok(board) = knight_distance::SmallBoard::new(16, 16) else { panic!() };
        let mut square = 0;
        while square < 190 {
            let to = knight_distance::Point::new(square % 16, square / 16);
            assert!(board.distances_to(knight_distance::Piece::KNIGHT, to).is_ok());
            square += 1;
        }
    };";
    let check = build_dependent("many-tables", source);
    assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stderr));
}

#[test]
fn bad_sizes_and_squares_are_errors() {
    assert_eq!(SmallBoard::from_rows(4, &[]), Err(Error::EmptyBoard { width: 4, height: 0 }));
    assert_eq!(SmallBoard::new(0, 4), Err(Error::EmptyBoard { width: 0, height: 4 }));
    assert_eq!(SmallBoard::from_rows(4, &[0; 17]), Err(Error::NotSmall { width: 4, height: 17 }));
    assert!(SmallBoard::new(17, 1).unwrap_err().to_string().contains("Searcher"));
    for width in [17, 300] {
        let found = SmallBoard::from_level(&Level::parse(&"#".repeat(width as usize)).unwrap());
        assert_eq!(found, Err(Error::NotSmall { width, height: 1 }));
    }

    let mut small = SmallBoard::new(5, 4).unwrap();
    for (x, y) in [(5, 0), (0, 4), (16, 16), (256, 0), (0, u32::MAX)] {
        let off = Point::new(x, y);
        let error = Some(Error::OffBoard { x, y, width: 5, height: 4 });
        assert_eq!(small.distances_to(Piece::KNIGHT, off).err(), error);
        assert_eq!(small.set_blocked(off, false).err(), error);
    }
}

#[test]
fn the_moves_of_a_square_do_not_borrow_the_board() {
    let mut board = SmallBoard::new(3, 3).unwrap();
    for square in board.moves(Piece::KNIGHT, Point::new(0, 0)).unwrap() {
        board.set_blocked(square, true).unwrap();
    }
    assert_eq!(board.rows()[..3], [0b000, 0b100, 0b010]);
}
