//! What only `Searcher` and `Blockers` have. `walls.rs` checks the questions that they share with
//! `SmallBoard`.

use crate::common::reference::{Cell, World, leaper};
use crate::common::worlds::{large_worlds, random_pair};
use crate::common::{blockers, board, cell, listed_piece, point, random_cell, scattered};
use fastrand::Rng;
use knight_distance::search::{self, Blockers, PathCount, Searcher};
use knight_distance::{Board, Error, Jump, Piece, Point};

type Reused = Searcher<Vec<u64>>;
type Map = Blockers<Vec<u64>>;

/// Runs `check` on seeded worlds of many shapes, all with one searcher whose scratch starts dirty.
fn on_random_worlds(
    seed: u64,
    mut check: impl FnMut(&World, &Map, Piece<'_>, &mut Reused, &mut Rng),
) {
    let mut random = Rng::with_seed(seed);
    let mut searcher = Searcher::new(vec![u64::MAX; 900]);
    for (world, piece) in large_worlds(seed) {
        check(&world, &blockers(&world), piece, &mut searcher, &mut random);
    }
}

fn readable(map: &[u16]) -> Vec<Option<u32>> {
    map.iter().map(|&moves| (moves != u16::MAX).then_some(moves.into())).collect()
}

#[test]
fn distances_limits_and_paths_match_the_reference() {
    on_random_worlds(1, |world, map, piece, searcher, random| {
        for _ in 0..3 {
            let (from, to) = random_pair(world, random);
            let (expected, a, b) = (world.distance(from, to), point(from), point(to));
            assert_eq!(searcher.distance(map, piece, a, b), Ok(expected), "{a} {b} {world:?}");
            let moves = expected.unwrap_or(3);
            for limit in [0, moves.saturating_sub(1), moves, moves + 1, u32::MAX - 1] {
                let found = searcher.distance_within(map, piece, a, b, limit);
                assert_eq!(
                    found,
                    Ok(expected.filter(|&moves| moves <= limit)),
                    "{a} {b} {world:?}"
                );
            }
            let path = searcher.path(map, piece, a, b).unwrap();
            let cells: Option<Vec<Cell>> = path.clone().map(|path| path.map(cell).collect());
            world.assert_shortest(from, to, cells.as_deref());
            assert_eq!(path.map(|path| path.map(cell).collect()), cells, "the clone differs");
        }
    });
}

/// On a line there is one way only, so no other square can stand in for one that is overlooked.
#[test]
fn the_nearest_target_is_found_in_the_window_around_the_start_on_its_rim_and_beyond() {
    for (step, (width, height)) in (1..=17).flat_map(|step| [(step, (40, 1)), (step, (1, 40))]) {
        let world = World::new(width, height, leaper(0, step.into()));
        let (map, mut searcher) = (blockers(&world), Searcher::new([0; 4]));
        for (from, to) in world.cells().flat_map(|from| world.cells().map(move |to| (from, to))) {
            let found = searcher.nearest(&map, Piece::leaper(0, step), point(from), &[point(to)]);
            assert_eq!(found, Ok(crate::common::nearest_target(&world, from, &[point(to)])));
        }
    }
}

/// The map that the callback of `query` gives. Each square must come once, and nearest first.
fn visited(world: &World, query: impl FnOnce(&mut dyn FnMut(Point, u32))) -> Vec<Option<u32>> {
    let (mut found, mut farthest) = (vec![None; world.blocked.len()], 0);
    query(&mut |square, moves| {
        assert!(found[world.index(cell(square))].replace(moves).is_none() && moves >= farthest);
        farthest = moves;
    });
    found
}

fn within(limit: u32, map: &[Option<u32>]) -> Vec<Option<u32>> {
    map.iter().map(|moves| moves.filter(|&moves| moves <= limit)).collect()
}

#[test]
fn maps_from_squares_match_the_reference() {
    on_random_worlds(3, |world, map, piece, searcher, random| {
        let starts: Vec<Cell> =
            (0..random.usize(..4)).map(|_| random_cell(world, random)).collect();
        let (points, mut out) =
            (Vec::from_iter(starts.iter().copied().map(point)), vec![7; world.blocked.len()]);
        searcher.distance_map(map, piece, &points, &mut out).unwrap();
        assert_eq!(readable(&out), world.nearest(starts), "{points:?} {world:?}");
    });
}

#[test]
fn maps_to_a_square_match_the_reference() {
    on_random_worlds(4, |world, map, piece, searcher, random| {
        let (to, mut out) = (random_cell(world, random), vec![7; world.blocked.len()]);
        searcher.distance_map_to(map, piece, point(to), &mut out).unwrap();
        let found = readable(&out);
        // The reference needs a whole search for each start, so a large board is sampled.
        let step = found.len() * found.len() / 20_000 + 1;
        for from in world.cells().step_by(step).chain([to]) {
            let expected = world.distance(from, to).filter(|_| world.is_free(to, from));
            assert_eq!(found[world.index(from)], expected, "{from:?} {to:?} {world:?}");
        }
        let limit = random.u32(..5);
        let near = visited(world, |visit| {
            searcher.for_each_within_to(map, piece, point(to), limit, visit).unwrap()
        });
        assert_eq!(near, within(limit, &found));
    });
}

#[test]
fn one_searcher_survives_edits_other_boards_and_abandoned_queries() {
    let mut random = Rng::with_seed(5);
    let sizes = [(200, 150), (9, 10), (70, 40), (3, 900)];
    let mut worlds =
        sizes.map(|(width, height)| scattered(World::knight(width, height), 25, &mut random));
    let mut maps = worlds.each_ref().map(blockers);
    let mut searcher =
        Searcher::new(vec![u64::MAX; search::path_scratch_len(board(200, 150), Piece::KNIGHT)]);
    for _ in 0..400 {
        let which = random.usize(..4);
        let (world, map) = (&mut worlds[which], &mut maps[which]);
        let (edited, blocked) = (random_cell(world, &mut random), random.bool());
        let index = world.index(edited);
        world.blocked[index] = blocked;
        map.set_blocked(point(edited), blocked).unwrap();

        let from = random_cell(world, &mut random);
        match random.u32(..5) {
            0 => drop(searcher.path(map, Piece::KNIGHT, point(from), point(edited))),
            1 => drop(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                searcher.for_each_within(map, Piece::KNIGHT, point(from), 9, |_, moves| {
                    if moves == 2 {
                        std::panic::resume_unwind(Box::new("the caller gives up"));
                    }
                })
            }))),
            2 => searcher = searcher.clone(),
            3 => {
                let targets = [(); 5].map(|()| point(random_cell(world, &mut random)));
                let found = searcher.nearest(map, Piece::KNIGHT, point(from), &targets);
                assert_eq!(found, Ok(crate::common::nearest_target(world, from, &targets)));
            }
            _ => {}
        }
        let near =
            ((from.0 + random.u32(..6)) % world.width, (from.1 + random.u32(..6)) % world.height);
        let to = if random.bool() { near } else { random_cell(world, &mut random) };
        let found = searcher.distance(map, Piece::KNIGHT, point(from), point(to));
        assert_eq!(found, Ok(world.distance(from, to)), "{from:?} {to:?} on board {which}");
    }
}

#[test]
fn every_board_of_about_128_squares_matches_the_reference() {
    let (mut random, mut searcher) = (Rng::with_seed(6), Searcher::new([0; 13]));
    for (width, more_rows) in (1..=129).flat_map(|width| [(width, 0), (width, 1)]) {
        for (m, n) in [(0, 0), (0, 1), (1, 1), (1, 2), (2, 3), (0, width / 2), (1, width - 1)] {
            let world =
                World::new(width, (128 / width + more_rows).max(1), leaper(m.into(), n.into()));
            let (from, to) = random_pair(&world, &mut random);
            let found =
                searcher.distance(&blockers(&world), Piece::leaper(m, n), point(from), point(to));
            assert_eq!(found, Ok(world.distance(from, to)), "{from:?} {to:?} {world:?}");
        }
    }
}

/// A list gets its lower bound from the colours and the lengths of its jumps, not from the lattice.
#[test]
fn leapers_given_as_lists_match_the_reference() {
    let (mut random, mut searcher) = (Rng::with_seed(7), Searcher::new([0; 64]));
    for jumps in [
        leaper(1, 1),
        leaper(1, 2),
        leaper(1, 3),
        leaper(0, 2),
        [leaper(0, 1), leaper(1, 1)].concat(),
    ] {
        let world = scattered(World::new(30, 20, jumps), 5, &mut random);
        let (map, piece) = (blockers(&world), listed_piece(&world));
        for (to, expected) in world.cells().zip(world.distances((4, 3))) {
            let found = searcher.distance_within(
                &map,
                piece,
                Point::new(4, 3),
                point(to),
                expected.unwrap_or(99),
            );
            assert_eq!(found, Ok(expected), "{to:?} {world:?}");
        }
    }
}

#[test]
fn a_captured_target_still_blocks_legs() {
    let (a1, b1, b3) = (Point::new(0, 0), Point::new(1, 0), Point::new(1, 2));
    let mut map = Blockers::from_words(board(9, 10), [0; 2]).unwrap();
    let mut searcher = Searcher::new([0; 13]);
    map.set_blocked(b3, true).unwrap();
    assert_eq!(searcher.distance(&map, Piece::HORSE, a1, b1), Ok(Some(3)));
    map.set_blocked(b1, true).unwrap();
    assert_eq!(searcher.distance(&map, Piece::HORSE.capturing(), a1, b1), Ok(None));
    assert_eq!(searcher.distance(&map, Piece::HORSE.capturing(), a1, b3), Ok(Some(1)));
    assert_eq!(searcher.distance(&map, Piece::KNIGHT.capturing(), a1, b1), Ok(Some(3)));

    let path = searcher.path(&map, Piece::KNIGHT.capturing(), a1, b1).unwrap().unwrap();
    assert!(path.map(|square| map.is_blocked(square)).eq([false, false, false, true]));
}

#[test]
fn a_count_is_exact_up_to_the_largest_u64() {
    let count = |world: &World, piece, to| {
        let mut searcher =
            Searcher::new(vec![0; search::scratch_len(board(world.width, world.height), piece)]);
        let counts = &mut vec![0; world.blocked.len()];
        searcher.count_paths(&blockers(world), piece, Point::new(0, 0), point(to), counts).unwrap()
    };
    // A rook's steps across a rectangle are a binomial coefficient: 67 over 33 fits, 68 over 34 does not.
    let (mut world, wazir) = (World::new(80, 80, leaper(0, 1)), Piece::WAZIR);
    assert_eq!(count(&world, wazir, (34, 33)), PathCount::Exactly(14_226_520_737_620_288_370));
    assert_eq!(count(&world, wazir, (34, 34)).to_string(), "more than 18446744073709551615");

    // Far more paths lead from the open corner to the target, but the start's path is a corridor.
    world.blocked = world
        .cells()
        .map(|(x, y)| (y == 1 && x < 79) || (x == 78 && (1..79).contains(&y)))
        .collect();
    assert_eq!(count(&world, wazir, (79, 79)).to_string(), "1");
}

#[test]
fn a_distance_that_does_not_fit_its_entry_is_an_error() {
    let (step, mut searcher) = (Piece::WAZIR, Searcher::new([0; 16]));
    let line = |length| Blockers::from_words(board(length, 1), [1 << 1, 0, 0, 0, 1 << 10]).unwrap();
    let (start, mut out) = (Point::new(2, 0), [0_u8; 300]);
    searcher.distance_map(&line(257), step, &[start], &mut out).unwrap();
    assert_eq!(out[256], 254);
    let error = searcher.distance_map_to(&line(258), step, start, &mut out).unwrap_err();
    assert_eq!(error.to_string(), "a distance is above 254, the largest that an entry can hold");

    // Going left needs the square on the right free. Only the marked start's own search gets past it.
    let (jumps, legs): (_, [&[Jump]; 2]) =
        ([Jump::new(1, 0), Jump::new(-1, 0)], [&[], &[Jump::new(1, 0)]]);
    let starts = [start, Point::new(266, 0)];
    searcher
        .distance_map(&line(268), Piece::with_legs(&jumps, &legs).unwrap(), &starts, &mut out)
        .unwrap();
    assert_eq!((out[265], out[264], out[134]), (1, 2, 132));
}

#[test]
fn short_memory_and_bad_squares_are_errors() {
    let (size, piece, on, off) =
        (board(10, 10), Piece::KNIGHT, Point::new(0, 0), Point::new(10, 0));
    let short = |needed, found| Some(Error::BufferTooSmall { needed, found });
    assert_eq!(Blockers::from_words(size, [0]).err(), short(2, 1));
    assert_eq!((search::scratch_len(size, piece), search::path_scratch_len(size, piece)), (7, 13));
    let map = Blockers::from_words(size, &[0, 0]).unwrap();
    assert_eq!(Searcher::new([0; 6]).distance(&map, piece, on, on).err(), short(7, 6));
    assert_eq!(Searcher::new([0; 12]).path(&map, piece, on, on).err(), short(13, 12));

    let (mut searcher, error) = (Searcher::new([0; 7]), size.moves(off).err());
    let found = searcher.count_paths(&map, piece, on, on, &mut [0; 99]);
    assert_eq!(found, Err(Error::OutputTooSmall { needed: 100, found: 99 }));
    assert_eq!(map.moves(piece, off).err(), error);
    assert_eq!(searcher.moves_toward(&map, piece, on, off).err(), error);
    for targets in [[on, off], [off, off]] {
        assert_eq!(searcher.nearest(&map, piece, on, &targets).err(), error);
    }
    assert_eq!(searcher.nearest(&map, piece, off, &[]).err(), error);
    assert_eq!(searcher.distance_map_to(&map, piece, off, &mut [0_u8; 100]).err(), error);
    assert_eq!(searcher.for_each_within(&map, piece, off, 1, |_, _| {}).err(), error);
    assert_eq!(
        Piece::with_legs(piece.jumps(), &[]),
        Err(Error::LengthMismatch { needed: 8, found: 0 })
    );
}

#[test]
fn a_map_is_shared_between_threads_and_cleared_only_where_it_lies() {
    let mut words = [u64::MAX; 2];
    let mut map = Blockers::from_words(Board::CHESS, &mut words).unwrap();
    map.clear();
    assert_eq!(map.words(), [0, u64::MAX]);
    let ask = |to| Searcher::new([0; 4]).distance(&map, Piece::KNIGHT, Point::new(0, 0), to);
    let answers = std::thread::scope(|scope| {
        [1, 7]
            .map(|line| scope.spawn(move || ask(Point::new(line, line))))
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!((answers, words), ([Ok(Some(4)), Ok(Some(6))], [0, u64::MAX]));
}

#[test]
fn storage_is_edited_in_place_and_given_back() {
    let (a1, b3) = (Point::from((0, 0)), Point::from((1, 2)));
    let mut map = Blockers::from_words(Board::CHESS, vec![0]).unwrap();
    map.words_mut()[0] = 1 << 17;
    let mut searcher = Searcher::new(vec![0; 4]);
    assert_eq!(searcher.distance(&map, Piece::KNIGHT, a1, b3), Ok(None));
    assert_eq!((map.into_words(), searcher.into_scratch().len()), (vec![1 << 17], 4));
}

#[test]
fn a_piece_can_be_rebuilt_from_what_it_tells() {
    on_random_worlds(9, |world, map, piece, searcher, random| {
        let legs: Vec<&[Jump]> = (0..piece.jumps().len()).map(|index| piece.legs(index)).collect();
        assert_eq!((piece.captures(), piece.legs(legs.len())), (world.captures, &[][..]));
        let copy = Piece::with_legs(piece.jumps(), &legs).unwrap();
        let copy = if piece.captures() { copy.capturing() } else { copy };
        let (from, to) = random_pair(world, random);
        let found = searcher.distance(map, copy, point(from), point(to));
        assert_eq!(found, Ok(world.distance(from, to)), "{from:?} {to:?} {world:?}");
    });
}
