//! Each query of `SmallBoard` against the reference.

mod common;

use common::reference::{Cell, World, leaper};
use common::{board, cell, listed_piece, point, random_cell, random_piece, scattered};
use fastrand::Rng;
use knight_distance::search::Jump;
use knight_distance::{Error, Level, Piece, Point, SmallBoard};

fn rows_of(cells: impl IntoIterator<Item = Cell>) -> [u16; 16] {
    let mut rows = [0; 16];
    cells.into_iter().for_each(|(x, y)| rows[y as usize] |= 1 << x);
    rows
}

/// `rows` with every bit beyond the edges of `world` set, since those must not matter.
fn with_noise(world: &World, rows: [u16; 16]) -> [u16; 16] {
    let on_board = rows_of(world.cells());
    std::array::from_fn(|y| rows[y] | !on_board[y])
}

fn small(world: &World) -> SmallBoard {
    let rows = with_noise(world, rows_of(world.blocked_cells()));
    SmallBoard::from_rows(world.width, &rows[..world.height as usize]).unwrap()
}

/// A piece whose jumps and legs go up to the whole board and a little beyond it.
fn far_piece(width: u32, height: u32, random: &mut Rng) -> (World, Piece<'static>) {
    if random.bool() {
        let (m, n) = (random.u32(..8), random.u32(..18));
        return (World::new(width, height, leaper(m.into(), n.into())), Piece::leaper(m, n));
    }
    let mut offset = || {
        let reach = random.choice([1, 6, 17]).unwrap();
        (random.i64(-reach..=reach), random.i64(-reach..=reach))
    };
    let mut world = World::new(width, height, (0..12).map(|_| offset()).collect());
    world.legs = (0..12).map(|index| (0..index % 2).map(|_| offset()).collect()).collect();
    let piece = listed_piece(&world);
    (world, piece)
}

/// Runs `check` on every size, each with several seeded pieces and walls.
fn on_every_size(seed: u64, mut check: impl FnMut(&World, &SmallBoard, Piece<'_>, &mut Rng)) {
    let mut random = Rng::with_seed(seed);
    for (width, height) in (1..=16).flat_map(|width| (1..=16).map(move |height| (width, height))) {
        for round in 0..12 {
            let make = if round < 3 { far_piece } else { random_piece };
            let (world, piece) = make(width, height, &mut random);
            let world = scattered(world, random.choice([0, 10, 25, 45]).unwrap(), &mut random);
            check(&world, &small(&world), piece, &mut random);
        }
    }
}

fn assert_path_and_next_move(world: &World, piece: Piece<'_>, from: Cell, to: Cell) {
    let (board, a, b) = (small(world), point(from), point(to));
    let path = board.path(piece, a, b).unwrap();
    let cells: Option<Vec<Cell>> = path.clone().map(|path| path.map(cell).collect());
    world.assert_shortest(from, to, cells.as_deref());
    assert_eq!(path.map(|path| path.len()), cells.as_ref().map(Vec::len));
    let second = cells.and_then(|cells| cells.get(1).copied());
    assert_eq!(board.next_move(piece, a, b), Ok(second.map(point)), "{a} {b} {world:?}");
}

#[test]
fn distances_paths_and_next_moves_match_the_reference() {
    on_every_size(1, |world, board, piece, random| {
        let from = random_cell(world, random);
        let distances = world.distances(from);
        for (to, &expected) in world.cells().zip(&distances) {
            let found = board.distance(piece, point(from), point(to));
            assert_eq!(found, Ok(expected), "{from:?} {to:?} {world:?}");
        }
        let farthest = world.cells().max_by_key(|&to| distances[world.index(to)]).unwrap();
        for to in [from, farthest, random_cell(world, random), random_cell(world, random)] {
            assert_path_and_next_move(world, piece, from, to);
        }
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
fn the_nearest_target_matches_the_reference() {
    on_every_size(3, |world, board, piece, random| {
        let from = random_cell(world, random);
        let targets: Vec<Point> =
            (0..random.usize(..6)).map(|_| point(random_cell(world, random))).collect();
        let expected = common::nearest_target(world, from, &targets);
        let found = board.nearest(piece, point(from), &targets);
        assert_eq!(found, Ok(expected), "{from:?} {targets:?} {world:?}");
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
    assert_eq!(board.moves_from(Piece::KING, &[u16::MAX; 20]), [u16::MAX; 16]);
}

#[test]
fn a_marked_start_is_a_free_leg_later_in_the_path() {
    // The piece steps right, and goes up only while the square on its left is free.
    let mut world = World::new(2, 2, vec![(1, 0), (0, 1)]);
    (world.legs, world.blocked[0]) = (vec![vec![], vec![(-1, 0)]], true);
    let (piece, from, to) = (listed_piece(&world), Point::new(0, 0), Point::new(1, 1));
    assert_eq!(small(&world).distance(piece, from, to), Ok(Some(2)));
    assert_eq!(small(&world).nearest(piece, from, &[to]), Ok(Some((to, 2))));
    assert_eq!(small(&world).distance(piece, Point::new(1, 0), to), Ok(None));
    assert_path_and_next_move(&world, piece, (0, 0), (1, 1));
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
fn a_path_through_all_256_squares_is_found() {
    let typewriter = Piece::from_jumps(&const { [Jump::new(1, 0), Jump::new(-15, 1)] });
    let (board, first, last) = (SmallBoard::new(16, 16).unwrap(), (0, 0), (15, 15));
    assert_eq!(board.distance(typewriter, point(first), point(last)), Ok(Some(255)));
    assert_eq!(board.distance(typewriter, point(last), point(first)), Ok(None));
    let world = World::new(16, 16, vec![(1, 0), (-15, 1)]);
    assert_path_and_next_move(&world, typewriter, first, last);
    assert_eq!(board.distances_to(typewriter, Point::new(14, 15)).unwrap()[0][0], 254);
    let too_far = Err(Error::DistanceTooLarge { limit: 254 });
    assert_eq!(board.distances_to(typewriter, point(last)), too_far);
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
    let table = const { BOARD.distances_to(Piece::KING, TO) };
    assert_eq!(table.unwrap()[0][..6], [4, 255, 2, 1, 0, 255]);
    assert_eq!(const { BOARD.moves_from(Piece::KNIGHT, &[1]) }, rows_of([(2, 1)]));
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

    let (mut small, piece, on) = (SmallBoard::new(5, 4).unwrap(), Piece::KNIGHT, Point::new(0, 0));
    for (x, y) in [(5, 0), (0, 4), (16, 16), (256, 0), (0, u32::MAX)] {
        let (off, error) = (Point::new(x, y), Some(Error::OffBoard { x, y, width: 5, height: 4 }));
        for (from, to) in [(on, off), (off, on)] {
            assert_eq!(small.distance(piece, from, to).err(), error);
            assert_eq!(small.next_move(piece, from, to).err(), error);
            assert_eq!(small.path(piece, from, to).err(), error);
            assert_eq!(small.nearest(piece, from, &[on, to]).err(), error);
        }
        assert_eq!(small.distances_to(piece, off).err(), error);
        assert_eq!(small.set_blocked(off, false).err(), error);
    }
}
