//! One body of checks against the reference, for every question that both `SmallBoard` and `Searcher`
//! answer.

use crate::common::game::{Game, Large, Small};
use crate::common::reference::{Cell, World};
use crate::common::worlds::{any_piece, large_worlds, random_pair, small, small_worlds};
use crate::common::{blockers, cell, listed_piece, point, random_cell, scattered};
use fastrand::Rng;
use knight_distance::search::{Blockers, PathCount, Searcher};
use knight_distance::{Board, Error, Level, Piece, Point, SmallBoard};
use std::hash::{BuildHasher, RandomState};

/// A searcher whose scratch starts dirty.
fn searcher() -> Searcher<Vec<u64>> {
    Searcher::new(vec![u64::MAX; 900])
}

/// Runs `check` on a searcher, and on a small board too if `world` fits one.
fn on_both(world: &World, searcher: &mut Searcher<Vec<u64>>, mut check: impl FnMut(&mut dyn Game)) {
    check(&mut Large { map: blockers(world), searcher });
    if world.width.max(world.height) <= 16 {
        check(&mut Small(small(world)));
    }
}

/// Runs `check` on seeded worlds of every small size and of many large shapes, all with one searcher.
fn on_all_worlds(seed: u64, check: fn(&World, &mut dyn Game, Piece<'_>, &mut Rng)) {
    let mut random = Rng::with_seed(seed);
    let searcher = &mut searcher();
    for (world, piece) in small_worlds(seed).chain(large_worlds(seed)) {
        on_both(&world, searcher, |game| check(&world, game, piece, &mut random));
    }
}

/// The legal moves, each once, in the order of the jumps.
fn legal_moves(world: &World, from: Cell) -> Vec<Point> {
    let mut moves = Vec::new();
    for next in world.moves(from, from).filter(|&next| next != from).map(point) {
        if !moves.contains(&next) {
            moves.push(next);
        }
    }
    moves
}

fn assert_pair(world: &World, game: &mut dyn Game, piece: Piece<'_>, from: Cell, to: Cell) {
    let (a, b) = (point(from), point(to));
    let distance = world.distance(from, to);
    assert_eq!(game.distance(piece, a, b), Ok(distance), "{a} {b} {world:?}");
    let path =
        game.path(piece, a, b).unwrap().map(|path| Vec::from_iter(path.into_iter().map(cell)));
    world.assert_shortest(from, to, path.as_deref());

    let mut hints = legal_moves(world, from);
    assert_eq!(game.moves(piece, a).as_ref(), Ok(&hints), "{a} {world:?}");
    let mut vacated = world.clone();
    vacated.blocked[world.index(from)] = false;
    hints.retain(|&next| {
        let by_next = vacated.distance(cell(next), to).map(|moves| moves + 1);
        (next == b || world.is_free(from, cell(next))) && by_next.is_some() && by_next == distance
    });
    assert_eq!(game.next_move(piece, a, b), Ok(hints.first().copied()), "{a} {b} {world:?}");
    assert_eq!(game.moves_toward(piece, a, b), Ok(hints), "{a} {b} {world:?}");

    let count =
        world.count_paths(from, to).try_into().map_or(PathCount::Overflow, PathCount::Exactly);
    assert_eq!(game.count_paths(piece, a, b), Ok(count), "{a} {b} {world:?}");
}

#[test]
fn the_questions_about_a_pair_match_the_reference() {
    on_all_worlds(1, |world, game, piece, random| {
        let (from, to) = random_pair(world, random);
        assert_pair(world, game, piece, from, to);
        if random.u32(..8) == 0 {
            assert_pair(world, game, piece, from, from);
        }
    });
}

#[test]
fn the_nearest_target_matches_the_reference() {
    on_all_worlds(2, |world, game, piece, random| {
        let from = random_cell(world, random);
        let count = random.choice([0, 1, 1, 3, 5, 20, 300]).unwrap();
        let targets = Vec::from_iter((0..count).map(|_| point(random_cell(world, random))));
        let expected = crate::common::nearest_target(world, from, &targets);
        let found = game.nearest(piece, point(from), &targets);
        assert_eq!(found, Ok(expected), "{from:?} {targets:?} {world:?}");
    });
}

#[test]
fn the_squares_within_some_moves_match_the_reference() {
    on_all_worlds(3, |world, game, piece, random| {
        let from = random_cell(world, random);
        let most = random.choice([0, 1, 3, 256, u32::MAX]).unwrap();
        let distances = world.cells().map(point).zip(world.distances(from));
        let expected =
            distances.filter_map(|(at, moves)| Some((at, moves.filter(|&n| n <= most)?)));
        let mut found = game.within(piece, point(from), most).unwrap();
        assert!(found.is_sorted_by_key(|&(_, moves)| moves), "the nearest do not come first");
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(expected), "{from:?} {most} {world:?}");
    });
}

#[test]
fn a_marked_start_is_a_free_leg_later_in_the_path() {
    // The piece steps right, and goes up only while the square on its left is free.
    let mut world = World::new(2, 2, vec![(1, 0), (0, 1)]);
    world.legs = vec![vec![], vec![(-1, 0)]];
    world.blocked[0] = true;
    let (from, to) = (Point::new(0, 0), Point::new(1, 1));
    let piece = listed_piece(&world);
    on_both(&world, &mut searcher(), |game| {
        assert_eq!(game.nearest(piece, from, &[to]), Ok(Some((to, 2))));
        assert_eq!(game.distance(piece, Point::new(1, 0), to), Ok(None));
        assert_pair(&world, game, piece, (0, 0), (1, 1));
    });
}

#[test]
fn a_path_through_all_256_squares_is_found() {
    let typewriter = World::new(16, 16, vec![(1, 0), (-15, 1)]);
    let piece = listed_piece(&typewriter);
    on_both(&typewriter, &mut searcher(), |game| {
        assert_eq!(game.distance(piece, Point::new(0, 0), Point::new(15, 15)), Ok(Some(255)));
        assert_pair(&typewriter, game, piece, (0, 0), (15, 15));
        assert_pair(&typewriter, game, piece, (15, 15), (0, 0));
        assert_eq!(game.within(piece, Point::new(0, 0), 255).unwrap().len(), 256);
    });
}

#[test]
fn a_count_is_exact_in_every_byte_and_overflows_only_past_the_last() {
    // The piece goes from each half of a row to any square of the next half, so every move has eight
    // ways. Its legs must be on the board, which keeps each jump to the right half.
    let mut world = World::new(16, 16, Vec::new());
    for dx in 1..16 {
        world.jumps.extend([(dx, 0), (-dx, 1)]);
        world.legs.extend([vec![(8, 0), (dx - 8, 0)], vec![(-8, 0), (8 - dx, 0)]]);
    }
    let piece = listed_piece(&world);
    on_both(&world, &mut searcher(), |game| {
        for moves in 1..32 {
            let to = Point::new(moves % 2 * 8 + 3, moves / 2);
            let count =
                8_u64.checked_pow(moves - 1).map_or(PathCount::Overflow, PathCount::Exactly);
            assert_eq!(game.count_paths(piece, Point::new(0, 0), to), Ok(count), "{moves} moves");
        }
    });
}

#[test]
fn a_square_off_the_board_is_an_error() {
    let on = Point::new(0, 0);
    let piece = Piece::KNIGHT;
    on_both(&World::knight(5, 4), &mut searcher(), |game| {
        for (x, y) in [(5, 0), (0, 4), (16, 16), (256, 0), (0, u32::MAX)] {
            let off = Point::new(x, y);
            let error = Some(Error::OffBoard { x, y, width: 5, height: 4 });
            for (from, to) in [(on, off), (off, on)] {
                assert_eq!(game.distance(piece, from, to).err(), error);
                assert_eq!(game.next_move(piece, from, to).err(), error);
                assert_eq!(game.path(piece, from, to).err(), error);
                assert_eq!(game.moves_toward(piece, from, to).err(), error);
                assert_eq!(game.count_paths(piece, from, to).err(), error);
                assert_eq!(game.nearest(piece, from, &[on, to]).err(), error);
            }
            assert_eq!(game.moves(piece, off).err(), error);
            assert_eq!(game.within(piece, off, 0).err(), error);
        }
    });
}

#[test]
fn walls_print_as_a_level_that_is_read_back() {
    on_all_worlds(4, |world, game, _, _| {
        let [text, debug] = game.texts();
        let level = Level::parse(&text).unwrap();
        assert_eq!(level.blockers(vec![0; 110]).unwrap(), blockers(world), "{text}");
        assert!(debug.contains(&text), "{debug}");
    });
    let board = SmallBoard::from_rows(3, &[0b001, 0b110]).unwrap();
    let map = Blockers::from_words(board.board(), [0b110_001]).unwrap();
    assert_eq!([board.to_string(), map.to_string()], [".##\n#.."; 2]);
    assert_eq!(format!("{board:?} {map:?}"), "SmallBoard 3x2\n.##\n#.. Blockers 3x2\n.##\n#..");
}

#[test]
fn maps_are_compared_and_hashed_by_their_squares_alone() {
    let mut random = Rng::with_seed(5);
    let hasher = RandomState::new();
    for (width, height) in [(1, 1), (8, 8), (13, 5), (16, 8), (43, 3)] {
        let world = scattered(any_piece(width, height, &mut random).0, 30, &mut random);
        let with_spare_bits = blockers(&world);
        let mut plain = Blockers::from_words(with_spare_bits.board(), [0; 4]).unwrap();
        world.blocked_cells().for_each(|at| plain.set_blocked(point(at), true).unwrap());
        assert_eq!(plain, with_spare_bits);
        assert_eq!(hasher.hash_one(plain), hasher.hash_one(&with_spare_bits));
        for at in world.cells().map(point) {
            let mut other = plain;
            other.set_blocked(at, !plain.is_blocked(at)).unwrap();
            assert_ne!(other, plain);
            assert_ne!(hasher.hash_one(other), hasher.hash_one(plain));
        }
    }
    let empty = |width, height| Blockers::from_words(Board::new(width, height).unwrap(), [0]);
    assert_ne!(empty(2, 3), empty(3, 2));
    assert_ne!(hasher.hash_one(empty(2, 3)), hasher.hash_one(empty(3, 2)));
}
