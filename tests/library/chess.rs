//! The 8×8 board: squares, the table, slices and bitboards.

use crate::common::reference::{Cell, World};
use crate::common::scattered;
use fastrand::Rng;
use knight_distance::chess::Square::{self, *};
use knight_distance::chess::{self, bitboard};
use knight_distance::{Error, Point};

fn square((x, y): Cell) -> Square {
    Square::ALL[(8 * y + x) as usize]
}

fn bits(cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().fold(0, |set, (x, y)| set | (1 << (8 * y + x)))
}

fn narrow(moves: Option<u32>) -> Option<u8> {
    moves.map(|moves| moves.try_into().unwrap())
}

fn random_worlds(seed: u64, count: u32) -> impl Iterator<Item = World> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(move |round| scattered(World::knight(8, 8), round % 11 * 10, &mut random))
}

#[test]
fn every_pair_matches_the_reference_alone_and_in_slices() {
    let world = World::knight(8, 8);
    let (from, to): (Vec<_>, Vec<_>) =
        world.all_pairs().map(|p| (square(p.0), square(p.1))).unzip();
    let expected: Vec<u8> = world.all_pairs().filter_map(|pair| narrow(pair.2)).collect();
    let alone: Vec<u8> = from.iter().zip(&to).map(|(&a, &b)| chess::distance(a, b)).collect();
    assert_eq!(alone, expected);
    // Short slices take the loop's scalar tail.
    for length in [1, 7, 33, 4096] {
        let mut out = vec![9; 4096];
        for ((from, to), out) in
            from.chunks(length).zip(to.chunks(length)).zip(out.chunks_mut(length))
        {
            chess::distances(from, to, out).unwrap();
        }
        assert_eq!(out, expected);
    }
}

#[test]
fn values_that_are_easy_to_get_wrong() {
    const CORNER: u8 = chess::distance(A1, B2);
    assert_eq!((CORNER, chess::distance(B2, C3)), (4, 2));
    assert_eq!(chess::distance(E4, E5), 3);
    assert_eq!(chess::distance(H1, B3), 4);
    assert_eq!(bitboard::distance(A1, B2, B3.bit() | C2.bit()), None);
}

#[test]
fn the_table_keeps_its_size() {
    assert_eq!(chess::TABLE_BYTES, if cfg!(feature = "dense-chess") { 4096 } else { 247 });
}

#[test]
fn slices_of_unequal_length_are_refused_untouched() {
    let mut out = [9; 2];
    assert_eq!(chess::distances(&[], &[], &mut []), Ok(()));
    let error = chess::distances(&[A1, A2], &[B1], &mut out).unwrap_err();
    assert_eq!(error.to_string(), "a slice has length 1, but the first has length 2");
    let error = chess::distances(&[A1], &[B1], &mut out).unwrap_err();
    assert_eq!((error, out), (Error::LengthMismatch { needed: 1, found: 2 }, [9; 2]));
}

#[test]
fn squares_parse_print_and_convert() {
    for (index, square) in (0..).zip(Square::ALL) {
        let name = cozy_chess::Square::index(index.into()).to_string();
        assert_eq!((square as u8, Square::from_index(index)), (index, Some(square)));
        assert_eq!((square.to_string(), square.bit()), (name.clone(), 1 << index));
        assert_eq!((name.parse(), name.to_uppercase().parse()), (Ok(square), Ok(square)));
        let point = Point::new((index % 8).into(), (index / 8).into());
        assert_eq!((Point::from(square), point.try_into()), (point, Ok(square)));
    }
    assert!(Square::ALL.map(Square::point).is_sorted_by(|a, b| a < b));
    assert_eq!(format!("{E4:>4}"), "  e4");
    assert!((64..=255).all(|index| Square::from_index(index).is_none()));
    let error = Error::OffBoard { x: 8, y: 0, width: 8, height: 8 };
    assert_eq!(Square::try_from(Point::new(8, 0)), Err(error));
    for text in ["", "e", "e0", "e9", "i1", "4e", "e44", " e4", "é"] {
        let message = text.parse::<Square>().unwrap_err().to_string();
        assert_eq!(message, "expected a square from a1 to h8");
    }
}

#[test]
fn pairs_around_blockers_match_the_reference() {
    for world in random_worlds(1, 66) {
        let blocked = bits(world.blocked_cells());
        let all: Vec<_> = world.cells().map(|from| world.distances(from)).collect();
        for (from, to, moves) in world.all_pairs() {
            let (a, b) = (square(from), square(to));
            assert_eq!(bitboard::distance(a, b, blocked), narrow(moves), "{a} {b} {blocked:#x}");
            let entry = bitboard::distances_to(b, blocked)[a as usize];
            assert_eq!(entry, narrow(moves).unwrap_or(bitboard::UNREACHABLE));
            let nearer = world.moves(from, from).filter(|&step| {
                moves.is_some() && all[world.index(step)][b as usize].map(|n| n + 1) == moves
            });
            assert_eq!(bitboard::moves_toward(a, b, blocked), bits(nearer), "{a} {b} {blocked:#x}");
        }
    }
}

#[test]
fn a_set_query_is_the_minimum_of_its_pairs() {
    let mut random = Rng::with_seed(2);
    for world in random_worlds(3, 3000) {
        let blocked = bits(world.blocked_cells());
        let mut set = || -> Vec<Cell> { world.cells().filter(|_| random.u32(..32) == 0).collect() };
        let (starts, targets) = (set(), set());
        let (from, nearest) = (bits(starts.clone()), world.nearest(starts));
        let expected = targets.iter().filter_map(|&to| nearest[world.index(to)]).min();
        assert_eq!(bitboard::nearest_distance(from, bits(targets), blocked), narrow(expected));
        for moves in (0..9).chain([255]) {
            let those = |keep: &dyn Fn(u8) -> bool| {
                bits(world.cells().filter(|&to| narrow(nearest[world.index(to)]).is_some_and(keep)))
            };
            assert_eq!(bitboard::squares_at(from, moves, blocked), those(&|n| n == moves));
            assert_eq!(bitboard::squares_within(from, moves, blocked), those(&|n| n <= moves));
        }
    }
}
