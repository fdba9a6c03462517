//! The number of shortest paths.

use super::pair::{Needs, PairQuery};
use crate::search::bfs::Layer;
use crate::search::bfs::scratch::Scratch;
use crate::search::work;
use crate::walls::bits::{Locator, square_of};
use core::fmt;
use core::ops::ControlFlow;

/// How many shortest paths there are. Two paths differ if they visit different squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PathCount {
    /// This many. It is 0 if the target cannot be reached, and 1 from a square to itself.
    Exactly(u64),
    /// More than `u64::MAX`.
    Overflow,
}

impl fmt::Display for PathCount {
    /// Prints the number, or `more than 18446744073709551615`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => count.fmt(f),
            Self::Overflow => write!(f, "more than {}", u64::MAX),
        }
    }
}

/// A square that the BFS reaches has at least one path, so 0 is free to stand for an overflow.
const OVERFLOW: u64 = 0;

/// Gives each square that the BFS reaches the sum of the counts of the squares that it can move to
/// in the layer before. An overflow spreads only to squares whose paths pass through it.
pub fn count(query: &PairQuery<'_>, scratch: &mut Scratch<'_>, counts: &mut [u64]) -> PathCount {
    let &PairQuery { terrain, moves, from, to, .. } = query;
    let (board, locator) = (terrain.board, Locator::new(terrain.board));
    let count_at = |counts: &[u64], square: u32| {
        counts.get(square as usize).copied().filter(|&count| count != OVERFLOW)
    };
    let mut count_square = |layer: &mut Layer<'_>, square: u32| {
        let here = locator.point_of(square);
        let landings = (0..moves.len())
            .inspect(|_| work::count(1))
            .filter_map(|index| terrain.landing(moves, index, here))
            .filter(|&next| next == to || !terrain.is_blocked(next))
            .map(|next| square_of(board, next));
        // A list may have a jump twice. Claiming each square counts it once.
        let mut nearer = landings.clone().filter(|&next| layer.claim(next));
        let sum = nearer
            .try_fold(u64::from(here == to), |sum, next| sum.checked_add(count_at(counts, next)?));
        landings.for_each(|next| layer.release(next));
        if let Some(count) = counts.get_mut(square as usize) {
            *count = sum.unwrap_or(OVERFLOW);
        }
    };
    let mut count_layer = |layer: &mut Layer<'_>| {
        layer.for_each(&[], &mut count_square);
        ControlFlow::Continue(())
    };
    match query.search(scratch, Needs::EveryPath, Some(&mut count_layer)) {
        Some(_) => {
            count_at(counts, square_of(board, from)).map_or(PathCount::Overflow, PathCount::Exactly)
        }
        None => PathCount::Exactly(0),
    }
}
