//! `Searcher` against the reference, for every kind of piece and in the least scratch that is allowed.

use crate::common::reference::{Cell, World, leaper};
use crate::common::{blockers, board, cell, point, random_cell, scattered};
use fastrand::Rng;
use knight_distance::search::{self, Blockers, Searcher, UNREACHABLE};
use knight_distance::{Board, Jump, Piece, Point};

/// A searcher whose scratch is dirty, and has exactly the words that `words` asks for.
fn searcher(
    world: &World,
    piece: Piece<'_>,
    words: fn(Board, Piece<'_>) -> usize,
) -> Searcher<Vec<u64>> {
    Searcher::new(vec![0xA5A5_5A5A_DEAD_BEEF; words(board(world.width, world.height), piece)])
}

fn map(world: &World, piece: Piece<'_>, starts: &[Cell]) -> Vec<Option<u32>> {
    let starts: Vec<Point> = starts.iter().copied().map(point).collect();
    let mut out = vec![7; world.blocked.len()];
    let mut searcher = searcher(world, piece, search::scratch_len);
    searcher.distance_map(&blockers(world), piece, &starts, &mut out).unwrap();
    out.into_iter().map(|moves| (moves != UNREACHABLE).then_some(moves)).collect()
}

fn assert_queries_match(world: &World, piece: Piece<'_>, random: &mut Rng) {
    let starts: Vec<Cell> = (0..random.usize(..5)).map(|_| random_cell(world, random)).collect();
    let from = random_cell(world, random);
    let targets: Vec<Cell> = (0..4).map(|_| random_cell(world, random)).chain([from]).collect();
    assert_eq!(map(world, piece, &starts), world.nearest(starts.clone()), "{starts:?} {world:?}");
    let expected = world.distances(from);
    assert_eq!(map(world, piece, &[from]), expected, "{from:?} {world:?}");

    let walls = blockers(world);
    let mut for_distances = searcher(world, piece, search::scratch_len);
    let mut for_paths = searcher(world, piece, search::path_scratch_len);
    for to in targets {
        let found = for_distances.distance(&walls, piece, point(from), point(to));
        assert_eq!(found, Ok(expected[world.index(to)]), "{from:?} {to:?} {world:?}");
        let path =
            for_paths.path(&walls, piece, point(from), point(to)).unwrap().map(|mut path| {
                let length = path.remaining() as usize;
                assert_eq!(path.size_hint(), (length, Some(length)));
                let cells: Vec<Cell> = path.by_ref().map(cell).collect();
                assert_eq!((cells.len(), path.remaining(), path.next()), (length, 0, None));
                cells
            });
        world.assert_shortest(from, to, path.as_deref());
    }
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
        (Piece::WAZIR, vec![(0, 1), (0, -1), (-1, 0), (1, 0)], false),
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
        let found = map(&world, Piece::HORSE, &starts);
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
    let wazir = Piece::WAZIR;
    let mut searcher = searcher(&world, wazir, search::scratch_len);
    let found = searcher.distance(&blockers(&world), wazir, Point::new(0, 0), Point::new(0, 298));
    assert_eq!(found, Ok(expected));
    assert_eq!(map(&world, wazir, &[(0, 0)]), world.distances((0, 0)));
}

#[test]
fn known_values() {
    let mut searcher = Searcher::new([0; 4]);
    let mut walls = Blockers::from_words(Board::CHESS, [0]).unwrap();
    let (a1, b2, b3, c2) = (Point::new(0, 0), Point::new(1, 1), Point::new(1, 2), Point::new(2, 1));
    walls.set_blocked(b3, true).unwrap();
    walls.set_blocked(c2, true).unwrap();
    assert_eq!(searcher.distance(&walls, Piece::KNIGHT, a1, b2), Ok(None));
    walls.set_blocked(c2, false).unwrap();
    assert_eq!(searcher.distance(&walls, Piece::KNIGHT, a1, b2), Ok(Some(4)));
    walls.clear();
    assert_eq!(searcher.distance(&walls, Piece::KNIGHT, a1, b3), Ok(Some(1)));

    let (empty, e5) = (Blockers::from_words(board(5, 5), [0]).unwrap(), Point::new(4, 4));
    assert_eq!(searcher.distance(&empty, Piece::GIRAFFE, a1, e5), Ok(Some(8)));
    assert_eq!(searcher.distance(&empty, Piece::leaper(3, 3), a1, e5), Ok(None));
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
                let found = map(&world, piece, &starts);
                assert_eq!(found, world.nearest(starts), "{piece:?} {width} {first} {last}");
            }
        }
    }
}
