//! The number of shortest paths.

use super::bfs::scratch::Scratch;
use super::bfs::{Bfs, Layer, Reach};
use super::pair::{Needs, PairQuery};
use super::{shortcuts, work};
use crate::shared::{FAVOURS_SPEED, MoveSet, Point};
use crate::walls::bits::{self, Locator, square_of};
use crate::walls::{Direction, PathCount};
use core::ops::ControlFlow;

/// A square that the BFS reaches has at least one path, so 0 is free to stand for an overflow.
const OVERFLOW: u64 = 0;

/// Finds the distance first. One more BFS then counts, and only on the squares that are near enough to
/// the start to be on a path of that length.
pub fn count(query: &PairQuery<'_>, scratch: &mut Scratch<'_>, counts: &mut [u64]) -> PathCount {
    let Some(distance) = shortcuts::distance(query, scratch, Needs::Nothing) else {
        return PathCount::Exactly(0);
    };
    let PairQuery { terrain, piece, from, .. } = query;
    let locator = Locator::new(terrain.board);
    let reach = Reach::of(piece.moves);
    let mut counter = Counter { query, counts };
    let mut total = OVERFLOW;
    let mut count_layer = |layer: &mut Layer<'_>| {
        if layer.moves == distance {
            total = counter.count(layer, *from);
        } else if layer.moves == 0 {
            counter.count(layer, query.to);
        } else {
            let range = reach.range(*from, distance - layer.moves);
            layer.for_each(terrain.blocked, |layer, square| {
                let here = locator.point_of(square);
                let (dx, dy) = here.offset(*from);
                if range.contains(dx, dy) {
                    counter.count(layer, here);
                }
            });
        }
        ControlFlow::Continue(())
    };
    let bfs = Bfs { most_moves: distance, ..query.bfs(Direction::Backward, Needs::EveryPath) };
    bfs.run(scratch, Some(&mut count_layer));
    if total == OVERFLOW { PathCount::Overflow } else { PathCount::Exactly(total) }
}

struct Counter<'a> {
    query: &'a PairQuery<'a>,
    /// The shortest paths from each square to the target.
    counts: &'a mut [u64],
}

impl Counter<'_> {
    /// Gives `here`, which is in `layer`, the sum of the counts of the squares that it can move to in
    /// the layer before. An overflow spreads only to squares whose paths pass through it.
    fn count(&mut self, layer: &mut Layer<'_>, here: Point) -> u64 {
        let count = match self.query.piece.moves {
            // In this copy the compiler unrolls the jumps.
            MoveSet::Leaper(1, 2) if FAVOURS_SPEED => self.sum(layer, here, MoveSet::Leaper(1, 2)),
            moves => self.sum(layer, here, moves),
        };
        if let Some(entry) = self.counts.get_mut(square_of(self.query.terrain.board, here) as usize)
        {
            *entry = count;
        }
        count
    }

    #[cfg_attr(optimised, inline(always))]
    fn sum(&self, layer: &mut Layer<'_>, here: Point, moves: MoveSet<'_>) -> u64 {
        let PairQuery { terrain, to, .. } = self.query;
        let landings = (0..moves.len()).filter_map(|index| terrain.landing(moves, index, here));
        // A list may have a jump twice. Claiming each square counts it once.
        let may_repeat = moves.list().is_some();
        let mut sum = u64::from(here == *to);
        let mut has_overflowed = false;
        work::count(moves.len());
        for next in landings.clone() {
            let square = square_of(terrain.board, next);
            let is_done = if may_repeat { layer.claim(square) } else { layer.is_done(square) };
            // The processor could not predict this, so the lines below do not branch on it.
            let is_nearer = is_done & ((next == *to) | !bits::get(terrain.blocked, square));
            let count = self.counts.get(square as usize).copied().unwrap_or(OVERFLOW);
            let (total, carry) = sum.overflowing_add(count * u64::from(is_nearer));
            has_overflowed |= carry | (is_nearer & (count == OVERFLOW));
            sum = total;
        }
        if may_repeat {
            landings.for_each(|next| layer.release(square_of(terrain.board, next)));
        }
        if has_overflowed { OVERFLOW } else { sum }
    }
}
