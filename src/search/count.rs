//! The number of shortest paths.

use super::moves::{LegalMoves, Toward};
use super::route::Route;
use super::scratch::Scratch;
use super::wave::Layer;
use crate::map::bits::{Locator, square_of};
use core::fmt;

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
pub fn count(route: &Route<'_>, scratch: &mut Scratch<'_>, counts: &mut [u64]) -> PathCount {
    let (board, locator) = (route.terrain.board, Locator::new(route.terrain.board));
    let count_at = |counts: &[u64], point| {
        counts.get(square_of(board, point) as usize).copied().filter(|&count| count != OVERFLOW)
    };
    let mut count_layer = |layer: &Layer<'_>| {
        let toward = Some(Toward { target: route.to, planes: layer.planes });
        layer.for_each(&[], |square| {
            let mut steps =
                LegalMoves::new(route.terrain, *route.piece, locator.point_of(square), toward);
            let at_target = u64::from(layer.moves == 0);
            let sum =
                steps.try_fold(at_target, |sum, step| sum.checked_add(count_at(counts, step)?));
            if let Some(count) = counts.get_mut(square as usize) {
                *count = sum.unwrap_or(OVERFLOW);
            }
        });
    };
    match route.search(scratch, 0, Some(&mut count_layer)) {
        Some(_) => count_at(counts, route.from).map_or(PathCount::Overflow, PathCount::Exactly),
        None => PathCount::Exactly(0),
    }
}
