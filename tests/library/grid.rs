//! The general search against the reference.

use crate::common::reference::{Cell, World, leaper};
use crate::common::{board, cell, point, random_cell, scattered};
use fastrand::Rng;
use knight_distance::search::{Grid, Jump, Piece, UNREACHABLE};
use knight_distance::{Board, Error, Point};

/// Runs `check` on a grid like `world`, in a dirty buffer of exactly `words`.
fn with_grid<T>(world: &World, words: usize, check: impl FnOnce(&mut Grid<'_>) -> T) -> T {
    let mut buffer = vec![0xA5A5_5A5A_DEAD_BEEF; words];
    let mut grid = Grid::new(board(world.width, world.height), &mut buffer).unwrap();
    world.blocked_cells().for_each(|cell| grid.set_blocked(point(cell), true).unwrap());
    let result = check(&mut grid);
    let blocked: Vec<bool> = world.cells().map(|cell| grid.is_blocked(point(cell))).collect();
    assert_eq!(blocked, world.blocked, "a query changed the blockers");
    result
}

fn map(grid: &mut Grid<'_>, piece: Piece<'_>, starts: &[Cell]) -> Vec<Option<u32>> {
    let starts: Vec<Point> = starts.iter().copied().map(point).collect();
    let mut out = vec![7; grid.board().area() as usize];
    grid.distance_map(piece, &starts, &mut out).unwrap();
    out.into_iter().map(|moves| (moves != UNREACHABLE).then_some(moves)).collect()
}

fn assert_queries_match(world: &World, piece: Piece<'_>, random: &mut Rng) {
    let size = board(world.width, world.height);
    let starts: Vec<Cell> = (0..random.usize(..5)).map(|_| random_cell(world, random)).collect();
    let from = random_cell(world, random);
    let targets: Vec<Cell> = (0..4).map(|_| random_cell(world, random)).chain([from]).collect();
    with_grid(world, Grid::buffer_len(size), |grid| {
        assert_eq!(
            map(grid, piece, &starts),
            world.nearest(starts.clone()),
            "{starts:?} {world:?}"
        );
        let expected = world.distances(from);
        assert_eq!(map(grid, piece, &[from]), expected, "{from:?} {world:?}");
        for &to in &targets {
            let found = grid.distance(piece, point(from), point(to));
            assert_eq!(found, Ok(expected[world.index(to)]), "{from:?} {to:?} {world:?}");
        }
    });
    with_grid(world, Grid::path_buffer_len(size, piece), |grid| {
        for &to in &targets {
            let path = grid.path(piece, point(from), point(to)).unwrap().map(|mut route| {
                let length = route.remaining() as usize;
                assert_eq!(route.size_hint(), (length, Some(length)));
                let cells: Vec<Cell> = route.by_ref().map(cell).collect();
                assert_eq!((cells.len(), route.remaining(), route.next()), (length, 0, None));
                cells
            });
            world.assert_shortest(from, to, path.as_deref());
        }
    });
}

/// A board with blockers: tiny, thin, or with a width at a word boundary.
fn random_world(jumps: Vec<(i64, i64)>, random: &mut Rng) -> World {
    let (long, short) = match random.u32(..4) {
        0 => (random.u32(1..=9), random.u32(1..=9)),
        1 => (random.u32(1..=200), random.u32(1..=4)),
        2 => (32 * random.u32(1..=6) + random.u32(..5) - 2, random.u32(1..=12)),
        _ => (random.u32(10..=40), random.u32(10..=40)),
    };
    let (width, height) = if random.u32(..3) == 0 { (short, long) } else { (long, short) };
    let percent = random.choice([0, 5, 20, 40, 60, 100]).unwrap();
    scattered(World::new(width, height, jumps), percent, random)
}

#[test]
fn named_pieces_match_the_reference() {
    let mut random = Rng::with_seed(1);
    let pieces = [
        (Piece::KNIGHT, leaper(1, 2), false),
        (Piece::CAMEL, leaper(1, 3), false),
        (Piece::ZEBRA, leaper(2, 3), false),
        (Piece::GIRAFFE, leaper(1, 4), false),
        (Piece::SHOGI_KNIGHT, vec![(1, 2), (-1, 2)], false),
        (Piece::HORSE, leaper(1, 2), true),
    ];
    for (piece, jumps, lame) in pieces {
        for _ in 0..400 {
            let world = World { lame, ..random_world(jumps.clone(), &mut random) };
            assert_queries_match(&world, piece, &mut random);
        }
    }
}

#[test]
fn any_leaper_matches_the_reference() {
    let mut random = Rng::with_seed(2);
    for _ in 0..1000 {
        let long = random.choice([3, 6, 70, 140, u32::MAX]).unwrap();
        let (m, n) = (random.u32(..4), random.u32(..=long));
        let (m, n) = if random.bool() { (m, n) } else { (n, m) };
        let world = random_world(leaper(m.into(), n.into()), &mut random);
        assert_queries_match(&world, Piece::leaper(m, n), &mut random);
    }
}

#[test]
fn any_list_of_jumps_matches_the_reference() {
    let mut random = Rng::with_seed(3);
    for _ in 0..1500 {
        let count = random.usize(..20);
        let mut step = || match random.u32(..20) {
            0 => random.choice([i32::MIN, i32::MAX, -64, 64, -63, 63, 1 << 26]).unwrap(),
            1..=3 => random.i32(-130..=130),
            _ => random.i32(-3..=3),
        };
        let jumps: Vec<Jump> = (0..count).map(|_| Jump::new(step(), step())).collect();
        let offsets = jumps.iter().map(|jump| (jump.dx.into(), jump.dy.into())).collect();
        let world = random_world(offsets, &mut random);
        assert_queries_match(&world, Piece::from_jumps(&jumps), &mut random);
    }
}

#[test]
fn each_horse_vacates_only_its_own_start() {
    let mut random = Rng::with_seed(4);
    for _ in 0..3000 {
        let world = World { lame: true, ..scattered(World::knight(6, 5), 25, &mut random) };
        let starts: Vec<Cell> = world.blocked_cells().take(3).collect();
        let found = with_grid(&world, 5, |grid| map(grid, Piece::HORSE, &starts));
        assert_eq!(found, world.nearest(starts), "{world:?}");
    }
}

#[test]
fn a_long_detour_is_found_and_not_truncated() {
    let mut world = World::new(600, 300, leaper(0, 1));
    for (x, y) in world.cells() {
        let gap = if y % 4 == 1 { 599 } else { 0 };
        world.blocked[(y * 600 + x) as usize] = y % 2 == 1 && x != gap;
    }
    let expected = world.distance((0, 0), (0, 298));
    assert!(expected > Some(u16::MAX.into()));
    with_grid(&world, Grid::buffer_len(board(600, 300)), |grid| {
        let wazir = Piece::leaper(0, 1);
        assert_eq!(grid.distance(wazir, Point::new(0, 0), Point::new(0, 298)), Ok(expected));
        assert_eq!(map(grid, wazir, &[(0, 0)]), world.distances((0, 0)));
    });
}

#[test]
fn known_values() {
    let mut buffer = [0; 8];
    let mut grid = Grid::new(Board::CHESS, &mut buffer).unwrap();
    let (a1, b2) = (Point::new(0, 0), Point::new(1, 1));
    grid.set_blocked(Point::new(1, 2), true).unwrap();
    grid.set_blocked(Point::new(2, 1), true).unwrap();
    assert_eq!(grid.distance(Piece::KNIGHT, a1, b2), Ok(None));
    grid.set_blocked(Point::new(2, 1), false).unwrap();
    assert_eq!(grid.distance(Piece::KNIGHT, a1, b2), Ok(Some(4)));
    grid.clear_blockers();
    assert_eq!(grid.distance(Piece::KNIGHT, a1, Point::new(1, 2)), Ok(Some(1)));

    let mut grid = Grid::new(board(5, 5), &mut buffer).unwrap();
    assert_eq!(grid.distance(Piece::GIRAFFE, a1, Point::new(4, 4)), Ok(Some(8)));
    assert_eq!(grid.distance(Piece::leaper(3, 3), a1, Point::new(4, 4)), Ok(None));
}

#[test]
fn a_leaper_lists_each_jump_once() {
    for (m, n) in [(1, 2), (2, 1), (0, 3), (3, 0), (2, 2), (5, 7)] {
        let piece = Piece::leaper(m, n);
        let mut jumps: Vec<_> = piece.jumps().iter().map(|j| (j.dx.into(), j.dy.into())).collect();
        jumps.sort_unstable();
        assert_eq!(jumps, leaper(m.into(), n.into()));
        assert_eq!(piece, Piece::leaper(n, m));
    }
    assert_ne!(Piece::KNIGHT, Piece::HORSE);
}

#[test]
fn a_buffer_takes_four_bits_a_square_and_a_path_three_more() {
    for (width, height) in [(1, 1), (8, 8), (65, 65), (1, 9999), (9999, 1), (3, 5000), (300, 300)] {
        let size = board(width, height);
        let plane = (width * height).div_ceil(64) as usize;
        assert_eq!(Grid::buffer_len(size), 4 * plane + 1);
        assert_eq!(Grid::path_buffer_len(size, Piece::KNIGHT), 7 * plane + 1);
        assert_eq!(Grid::path_buffer_len(size, Piece::SHOGI_KNIGHT), 5 * plane + 1);
    }
    for too_large in [board(u32::MAX, u32::MAX), board(1 << 16, 1 << 15)] {
        assert_eq!(
            (Grid::buffer_len(too_large), Grid::path_buffer_len(too_large, Piece::KNIGHT)),
            (0, 0)
        );
    }
}

#[test]
fn too_little_room_is_an_error_that_says_what_is_needed() {
    let (size, corner) = (board(10, 10), Point::new(0, 0));
    let mut buffer = [0; 9];
    let error = Grid::new(size, &mut buffer[..8]).unwrap_err();
    assert_eq!(error.to_string(), "the buffer has 8 words, but this call needs 9");

    let mut grid = Grid::new(size, &mut buffer).unwrap();
    let error = grid.path(Piece::KNIGHT, corner, corner).unwrap_err();
    assert_eq!(error, Error::BufferTooSmall { needed: 15, found: 9 });

    let mut out = [7; 101];
    let error = grid.distance_map(Piece::KNIGHT, &[corner], &mut out[..99]).unwrap_err();
    assert_eq!(error.to_string(), "the slice has 99 entries, but the board has 100 squares");
    assert_eq!(out, [7; 101]);
    grid.distance_map(Piece::KNIGHT, &[corner], &mut out).unwrap();
    assert_eq!((out[99], out[100]), (6, 7));
}

#[test]
fn too_many_squares_are_refused() {
    let error = Grid::new(board(1 << 16, 1 << 15), &mut []).unwrap_err();
    let message = "the board has 2147483648 squares, but a search takes at most 2147483647";
    assert_eq!(error.to_string(), message);
    let largest = Grid::new(board(Grid::MAX_SQUARES, 1), &mut []).unwrap_err();
    assert_eq!(largest, Error::BufferTooSmall { needed: (1 << 27) + 1, found: 0 });
}

#[test]
fn squares_off_the_board_are_errors() {
    let mut buffer = [0; 8];
    let mut grid = Grid::new(Board::CHESS, &mut buffer).unwrap();
    let (on, off) = (Point::new(0, 1), Point::new(8, 0));
    let error = Some(Error::OffBoard { x: 8, y: 0, width: 8, height: 8 });
    grid.set_blocked(on, true).unwrap();
    assert!(!grid.is_blocked(off));
    assert_eq!(grid.set_blocked(off, true).err(), error);
    assert_eq!(grid.distance_map(Piece::KNIGHT, &[on, off], &mut [0; 64]).err(), error);
    for (from, to) in [(on, off), (off, on)] {
        assert_eq!(grid.distance(Piece::KNIGHT, from, to).err(), error);
        assert_eq!(grid.path(Piece::KNIGHT, from, to).err(), error);
    }
}

#[test]
fn debug_output_leaves_the_buffer_out() {
    let mut buffer = [0; 8];
    let mut grid = Grid::new(Board::CHESS, &mut buffer).unwrap();
    assert_eq!(format!("{grid:?}"), "Grid { board: Board { width: 8, height: 8 }, .. }");
    let route = grid.path(Piece::KNIGHT, Point::new(0, 0), Point::new(1, 2)).unwrap().unwrap();
    assert_eq!(format!("{route:?}"), "Path { remaining: 2, .. }");
}

#[test]
fn layers_that_fill_a_whole_word_match_the_reference() {
    let pieces = [
        (Piece::KNIGHT, leaper(1, 2)),
        (Piece::GIRAFFE, leaper(1, 4)),
        (Piece::leaper(1, 1), leaper(1, 1)),
    ];
    for (piece, jumps) in pieces {
        for (width, first, last) in [(192, 64, 127), (192, 64, 124), (192, 64, 120), (65, 0, 64)] {
            let world = World::new(width, 9, jumps.clone());
            for starts in [vec![(first, 4), (last, 4)], (first..=last).map(|x| (x, 0)).collect()] {
                let found = with_grid(&world, 200, |grid| map(grid, piece, &starts));
                assert_eq!(found, world.nearest(starts), "{piece:?} {width} {first} {last}");
            }
        }
    }
}
