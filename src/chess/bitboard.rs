//! Knight distances around blockers, on plain `u64` bitboards: bit `i` is the square of index `i`.
//!
//! Every query follows [the rules for blockers](crate::search#the-rules-for-blockers), so an
//! engine can pass its whole occupancy. To allow a capture, pass `occupied & !targets`.
//!
//! ```text
//! 4  . . . .
//! 3  . # . .
//! 2  . . # .
//! 1  N . . .
//!    a b c d
//! ```
//!
//! ```
//! use knight_distance::chess::{Square, bitboard};
//!
//! let pawns = Square::B3.bit() | Square::C2.bit();
//! assert_eq!(bitboard::distance(Square::A1, Square::B2, pawns), None);
//! assert_eq!(bitboard::distance(Square::A1, Square::B2, pawns & !Square::C2.bit()), Some(4));
//! ```

use super::Square;
use crate::shared::flood::{Flood, attacks};

/// The entry of [`distances_to`] for a square with no path to the target.
pub const UNREACHABLE: u8 = u8::MAX;

/// The fewest moves from `from` to `to` around `blocked`, or `None` if there is no path.
#[inline]
#[must_use]
pub const fn distance(from: Square, to: Square, blocked: u64) -> Option<u8> {
    nearest_distance(from.bit(), to.bit(), blocked)
}

/// The fewest moves from any square of `from` to the nearest square of `to`.
///
/// ```
/// use knight_distance::chess::{Square, bitboard};
///
/// let knights = Square::B1.bit() | Square::G1.bit();
/// let seventh_rank = 0xFF << 48;
/// assert_eq!(bitboard::nearest_distance(knights, seventh_rank, 0), Some(3));
/// ```
#[inline]
#[must_use]
pub const fn nearest_distance(from: u64, to: u64, blocked: u64) -> Option<u8> {
    Flood::new(from, !blocked).run_to(to)
}

/// The [`distance`] from every square to `to`, by square index, or [`UNREACHABLE`].
///
/// A blocked square has a distance too: that of a knight that starts there. But if `to` is blocked,
/// no other square reaches it, so for the path to a king pass `occupied & !king`.
///
/// ```
/// use knight_distance::chess::{Square, bitboard};
///
/// let moves = bitboard::distances_to(Square::D5, Square::C3.bit());
/// assert_eq!(moves[Square::C3 as usize], 1);
/// assert_eq!(moves[Square::B1 as usize], 4); // not through c3
/// ```
#[must_use]
pub const fn distances_to(to: Square, blocked: u64) -> [u8; 64] {
    let mut distances = [UNREACHABLE; 64];
    // Blocked squares are reached, so that they get a distance, but the BFS does not go on from them.
    let mut flood = Flood::new(to.bit(), u64::MAX);
    let mut moves = 0;
    while flood.frontier != 0 {
        let mut rest = flood.frontier;
        while rest != 0 {
            distances[rest.trailing_zeros() as usize % 64] = moves;
            // This clears the lowest bit: 10100 & 10011 is 10000.
            rest &= rest - 1;
        }
        flood.step_from(!blocked);
        moves += 1;
    }
    distances
}

/// The squares whose distance from the nearest square of `from` is exactly `moves`.
///
/// ```
/// use knight_distance::chess::{Square, bitboard};
///
/// assert_eq!(bitboard::squares_at(Square::A1.bit(), 6, 0), Square::H8.bit());
/// ```
#[inline]
#[must_use]
pub const fn squares_at(from: u64, moves: u8, blocked: u64) -> u64 {
    spread(from, moves, blocked).last_layer
}

/// The squares whose distance from the nearest square of `from` is at most `moves`, `from`
/// included.
#[inline]
#[must_use]
pub const fn squares_within(from: u64, moves: u8, blocked: u64) -> u64 {
    spread(from, moves, blocked).all_layers
}

/// The moves from `from` that begin a shortest path to `to`. There are none if `to` is `from` or
/// cannot be reached.
///
/// ```
/// use knight_distance::chess::{Square, bitboard};
///
/// let moves = bitboard::moves_toward(Square::B1, Square::E4, Square::D2.bit());
/// assert_eq!(moves, Square::C3.bit());
/// ```
#[must_use]
pub const fn moves_toward(from: Square, to: Square, blocked: u64) -> u64 {
    let first_moves = attacks(from.bit());
    // Search back from the target until a layer holds a first move.
    let open = !(blocked | from.bit());
    let mut flood = Flood::new(to.bit() & open, open);
    flood.run_to(first_moves);
    flood.frontier & first_moves
}

/// The squares that a BFS has reached when it stops.
struct Spread {
    last_layer: u64,
    all_layers: u64,
}

/// Runs a BFS for `moves` moves.
#[inline]
const fn spread(from: u64, mut moves: u8, blocked: u64) -> Spread {
    let mut flood = Flood::new(from, !blocked);
    let mut all_layers = from;
    while moves > 0 && flood.frontier != 0 {
        flood.step();
        all_layers |= flood.frontier;
        moves -= 1;
    }
    Spread { last_layer: flood.frontier, all_layers }
}
