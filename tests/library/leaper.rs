//! `Leaper` against the reference, and the finite cases that its proofs rest on.

use crate::common::reference::{Cell, World, leaper};
use crate::common::{board, cell, point, random_cell};
use fastrand::Rng;
use knight_distance::{Error, Leaper, Point};

/// Every leaper whose longer jump is at most `longest`.
fn all_leapers(longest: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..=longest).flat_map(|n| (0..=n).map(move |m| (m, n)))
}

/// Those that are no multiple of another.
fn reduced_leapers(longest: u32) -> impl Iterator<Item = (u32, u32)> {
    all_leapers(longest).filter(|&(m, n)| n > 0 && (2..=n).all(|by| m % by != 0 || n % by != 0))
}

fn world((m, n): (u32, u32), width: u32, height: u32) -> World {
    World::new(width, height, leaper(m.into(), n.into()))
}

fn unbounded(piece: Leaper, from: Cell, to: Cell) -> Option<u64> {
    piece.unbounded_distance(to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32)
}

#[test]
fn the_unbounded_distance_matches_the_reference_for_every_leaper_to_12() {
    for (m, n) in all_leapers(12) {
        // Some shortest path stays within a few jumps of the straight line, so the margin is enough.
        let margin = 4 * n;
        let reach = n * (m + n) + 20;
        let side = reach + 2 * margin + 1;
        let centre = (margin, margin);
        let world = world((m, n), side, side);
        let piece = Leaper::new(n, m);
        for (to, expected) in world.cells().zip(world.distances(centre)) {
            if to.0.min(to.1) >= margin && to.0.max(to.1) <= margin + reach {
                assert_eq!(
                    unbounded(piece, centre, to),
                    expected.map(u64::from),
                    "({m}, {n}) to {to:?}"
                );
            }
        }
    }
}

/// A number of any magnitude, and often an extreme one.
fn any_length(random: &mut Rng) -> u32 {
    match random.u32(..4) {
        0 => u32::MAX - random.u32(..6),
        _ => random.u32(..) >> random.u32(..32),
    }
}

#[test]
fn huge_leapers_and_offsets_keep_the_laws_of_a_distance() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200_000 {
        let (m, n) = (any_length(&mut random), any_length(&mut random));
        let [dx, dy] = [(); 2].map(|()| match random.u32(..8) {
            0 => i32::MIN,
            _ => random.i32(..) >> random.u32(..32),
        });
        let piece = Leaper::new(m, n);
        let query = (m, n, dx, dy);
        let moves = piece.unbounded_distance(dx, dy);
        assert_eq!(piece.unbounded_distance(dy.wrapping_neg(), dx), moves, "turned {query:?}");
        let jumps = leaper(m.into(), n.into());
        // A neighbour whose offset does not fit an `i32` cannot be asked for, and is left out.
        let neighbours: Vec<Option<u64>> = jumps
            .iter()
            .filter_map(|&(a, b)| {
                let x = (i64::from(dx) + a).try_into().ok()?;
                let y = (i64::from(dy) + b).try_into().ok()?;
                Some(piece.unbounded_distance(x, y))
            })
            .collect();
        // A neighbour is exactly one move nearer or farther, and some neighbour is nearer.
        for &other in neighbours.iter().filter(|_| (m, n) != (0, 0)) {
            assert_eq!(other.zip(moves).map(|(a, b)| a.abs_diff(b)), moves.map(|_| 1), "{query:?}");
        }
        if let Some(moves @ 1..) = moves.filter(|_| neighbours.len() == jumps.len()) {
            assert!(neighbours.contains(&Some(moves - 1)), "{query:?}");
        }
    }
}

#[test]
fn known_values_and_the_knights_own_functions_agree() {
    assert_eq!(const { Leaper::new(1, 1).unbounded_distance(0, 1) }, None);
    assert_eq!(Leaper::new(0, 0).unbounded_distance(0, 0), Some(0));
    assert_eq!(Leaper::new(0, 1).unbounded_distance(i32::MIN, i32::MIN), Some(1 << 32));
    // A (k, k + 1)-leaper needs 2k + 1 moves to the next square.
    assert_eq!(Leaper::new(u32::MAX - 1, u32::MAX).unbounded_distance(1, 0), Some((1 << 33) - 3));

    let knight = Leaper::new(1, 2);
    let camel = Leaper::new(1, 3);
    let mut random = Rng::with_seed(2);
    let buffer = &mut [0; Leaper::new(1, 2).buffer_len()];
    for _ in 0..50_000 {
        let [dx, dy] = [(); 2].map(|()| random.i32(..) >> random.u32(..32));
        let expected = |dx, dy| Some(knight_distance::unbounded_distance(dx, dy).into());
        assert_eq!(knight.unbounded_distance(dx, dy), expected(dx, dy));
        assert_eq!(camel.unbounded_distance(dx / 2 * 2, 0), expected(dx / 2, dx / 2));

        let size = board(any_length(&mut random).max(4), any_length(&mut random).max(4));
        let mut line =
            |side: u32| random.choice([0, side - 4, side / 2 - 2]).unwrap() + random.u32(..4);
        let [from, to] = [(); 2].map(|()| Point::new(line(size.width()), line(size.height())));
        let expected = size.distance(from, to).unwrap().map(u64::from);
        assert_eq!(knight.distance(size, from, to, buffer), Ok(expected), "{size} {from} {to}");
    }
}

#[test]
fn unbounded_jumps_are_legal_and_add_up() {
    let mut random = Rng::with_seed(3);
    for _ in 0..3000 {
        let scale = random.choice([1, 1, 3, 50_000_000]).unwrap();
        let (m, n) = (random.u32(..40) * scale, random.u32(..40) * scale);
        let [dx, dy] = [(); 2].map(|()| random.i32(-40..=40) * scale as i32);
        let piece = Leaper::new(m, n);
        let legal = leaper(m.into(), n.into());
        let jumps: Option<Vec<(i64, i64)>> = piece.unbounded_jumps(dx, dy).map(Iterator::collect);
        assert_eq!(jumps.as_ref().map(|all| all.len() as u64), piece.unbounded_distance(dx, dy));
        let Some(jumps) = jumps else { continue };
        let end = jumps.iter().fold((0, 0), |(x, y), jump| {
            assert!(
                legal.contains(jump) && i64::max(x, y) < 200 * i64::from(scale),
                "({m}, {n}) {jumps:?}"
            );
            (x + jump.0, y + jump.1)
        });
        assert_eq!(end, (dx.into(), dy.into()));
    }
}

#[test]
fn the_tight_boards_of_short_leapers_are_as_the_proof_says() {
    check_tight_boards(5);
}

#[test]
#[ignore = "a long sweep"]
fn every_tight_board_is_as_the_proof_says() {
    check_tight_boards(8);
}

/// The proof's finite part. Any board with sides of at least 2n holds a tight one: the smallest such
/// board around the pair. So what holds for every pair on its tight boards bounds all others.
fn check_tight_boards(longest_jump: u32) {
    for (m, n) in reduced_leapers(longest_jump) {
        let piece = Leaper::new(m, n);
        let jumps = leaper(m.into(), n.into());
        let is_far = |a: Cell, b: Cell| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) >= n * n;
        // On an axis that is longer than 2n, the pair spans the tight board.
        let ends = |side: u32| -> Vec<(u32, u32)> {
            let all = (0..2 * n).flat_map(|a| (a..2 * n).map(move |b| (a, b)));
            if side == 2 * n { all.collect() } else { vec![(0, side - 1)] }
        };
        for (width, height) in
            (2 * n..=3 * n * (m + n) + n).flat_map(|w| (2 * n..=w).map(move |h| (w, h)))
        {
            let mut searched = std::collections::HashMap::new();
            for ((from_x, to_x), (from_y, to_y)) in
                ends(width).into_iter().flat_map(|x| ends(height).into_iter().map(move |y| (x, y)))
            {
                let from = (from_x, from_y);
                let to = (to_x, to_y);
                let Some(least) = unbounded(piece, from, to) else { continue };
                let leads_to_a_nearer_far_pair = |&(dx, dy): &(i64, i64)| {
                    let next = (from_x.wrapping_add(dx as u32), from_y.wrapping_add(dy as u32));
                    next.0 < width
                        && next.1 < height
                        && is_far(next, to)
                        && unbounded(piece, next, to) == Some(least - 1)
                };
                if is_far(from, to) && jumps.iter().any(leads_to_a_nearer_far_pair) {
                    continue;
                }
                let distances = searched
                    .entry(from)
                    .or_insert_with(|| world((m, n), width, height).distances(from));
                let moves = distances[(to_y * width + to_x) as usize].unwrap();
                let is_short_detour = !is_far(from, to) && moves < 2 * (m + n);
                assert!(
                    u64::from(moves) == least || is_short_detour,
                    "({m}, {n}) {from:?} {to:?} on {width}x{height}"
                );
            }
        }
    }
}

/// Compares every target from `from`.
fn assert_exact((m, n): (u32, u32), world: &World, from: Cell) {
    let piece = Leaper::new(m, n);
    let size = board(world.width, world.height);
    let buffer = &mut vec![u64::MAX; piece.buffer_len()];
    for (to, expected) in world.cells().zip(world.distances(from)) {
        let found = piece.distance(size, point(from), point(to), buffer);
        assert_eq!(found, Ok(expected.map(u64::from)), "({m}, {n}) {from:?} {to:?} on {size}");
    }
}

#[test]
fn the_named_leapers_match_the_reference_at_corners_on_edges_and_on_strips() {
    check_named_leapers(13);
}

#[test]
#[ignore = "a long sweep"]
fn the_named_leapers_match_the_reference_from_every_start_near_an_edge() {
    check_named_leapers(1);
}

/// Takes every `step`-th start of each board, beginning with the corner.
fn check_named_leapers(step: usize) {
    for (m, n) in [(1, 2), (1, 3), (2, 3), (1, 4)] {
        // The largest board is wider than the window, so some starts see only one edge.
        let roomy = 2 * n * (m + n) + n * n;
        for height in (2 * n..=n * n + 1).chain([roomy]) {
            let world = world((m, n), roomy, height);
            let is_start =
                |&(x, y): &Cell| x <= roomy / 2 && y <= height / 2 && (height < roomy || y < 2 * n);
            world
                .cells()
                .filter(is_start)
                .step_by(step)
                .for_each(|from| assert_exact((m, n), &world, from));
        }
    }
}

#[test]
fn all_covered_leapers_match_the_reference_on_seeded_boards() {
    let mut random = Rng::with_seed(4);
    for (m, n) in all_leapers(8).chain([(6, 9), (10, 10), (5, 20)]) {
        for most in [2 * n + 3, 3 * n + 1, n * n + 2 * n + 1] {
            let [width, height] = [most, 3 * n + 1].map(|most| random.u32((2 * n).max(1)..=most));
            let world = world((m, n), width, height);
            let (from, to) = (random_cell(&world, &mut random), random_cell(&world, &mut random));
            assert_exact((m, n), &world, from);

            let piece = Leaper::new(m, n);
            let buffer = &mut vec![0; piece.buffer_len()];
            let path = piece.path(board(width, height), point(from), point(to), buffer).unwrap();
            let cells: Option<Vec<Cell>> = path.map(|path| path.map(cell).collect());
            world.assert_shortest(from, to, cells.as_deref());
            let next = piece.next_move(board(width, height), point(from), point(to), buffer);
            assert_eq!(next, Ok(cells.and_then(|cells| cells.get(1).copied()).map(point)));
        }
    }
}

#[test]
fn the_far_corner_of_the_largest_board_mirrors_a_small_board() {
    let largest = board(u32::MAX, u32::MAX);
    let last = u32::MAX - 1;
    let mirrored = |(x, y): Cell| Point::new(last - x, last - y);
    for (m, n) in [(2, 3), (1, 4), (2, 6), (7, 8)] {
        let piece = Leaper::new(m, n);
        let world = world((m, n), 200, 200);
        let buffer = &mut vec![0; piece.buffer_len()];
        for (to, expected) in
            world.cells().zip(world.distances((1, 0))).filter(|(to, _)| to.0.max(to.1) < 20)
        {
            let found = piece.distance(largest, mirrored((1, 0)), mirrored(to), buffer);
            assert_eq!(found, Ok(expected.map(u64::from)), "({m}, {n}) {to:?}");
        }
    }
    let across =
        Leaper::new(0, 1).distance(largest, Point::new(0, 0), mirrored((0, 0)), &mut [0; 4]);
    assert_eq!(across, Ok(Some(2 * u64::from(last))));
}

#[test]
fn what_is_not_covered_is_an_error() {
    let zebra = Leaper::new(2, 3);
    let corner = Point::new(0, 0);
    let buffer = &mut [0; 49];
    for (piece, width, height) in
        [(zebra, 5, 99), (zebra, 99, 5), (Leaper::new(4, 6), 11, 99), (Leaper::new(1, 9), 99, 99)]
    {
        assert_eq!(
            piece.distance(board(width, height), corner, corner, buffer),
            Err(Error::NotCovered)
        );
    }
    assert_eq!(Leaper::new(1, 9).buffer_len(), 0);
    let found = zebra.distance(board(6, 6), corner, corner, &mut buffer[..48]);
    assert_eq!(found, Err(Error::BufferTooSmall { needed: 49, found: 48 }));
    for (from, to) in [(corner, Point::new(6, 0)), (Point::new(6, 0), corner)] {
        let error = Error::OffBoard { x: 6, y: 0, width: 6, height: 6 };
        assert_eq!(zebra.distance(board(6, 6), from, to, buffer), Err(error));
        assert_eq!(zebra.next_move(board(6, 6), from, to, buffer), Err(error));
    }
}
