//! Skips squares that are too far from the target to reach it in the moves that are left.

use super::piece::Jump;
use crate::geometry::Point;

/// A target, and a number of moves within which the search looks for it.
#[derive(Clone, Copy)]
pub struct Horizon {
    pub target: Point,
    pub moves: u32,
    /// The most that one jump gains across, up, and along both together.
    gains: [u32; 3],
}

impl Horizon {
    /// The horizons to try in turn. Scattered blockers mostly add nothing to the least that the
    /// way can take, or else little, and the search then stays in a narrow band between the two
    /// squares. The last horizon hides nothing.
    pub fn widening(jumps: &[Jump], from: Point, target: Point) -> impl Iterator<Item = Self> {
        let gains = jumps.iter().fold([1; 3], |[across, up, both], jump| {
            let (dx, dy) = (jump.dx.unsigned_abs(), jump.dy.unsigned_abs());
            [dx.max(across), dy.max(up), dx.saturating_add(dy).max(both)]
        });
        let (dx, dy) = from.offset(target);
        let needs = [dx, dy, dx + dy].into_iter().zip(gains);
        let mut least = needs.fold(0, |least, (way, gain)| way.div_ceil(gain.max(1)).max(least));
        if jumps.iter().all(|jump| (jump.dx ^ jump.dy) & 1 == 1) {
            // Every jump changes colour, which fixes the parity.
            least += (least ^ dx ^ dy) & 1;
        }
        // The gains count both directions alike, so they say little about a piece that drifts.
        let drift = jumps.iter().fold((0, 0), |(x, y): (i32, i32), jump| {
            (x.wrapping_add(jump.dx), y.wrapping_add(jump.dy))
        });
        let narrow = [least, least + 2, least + least / 16 + 6].into_iter();
        let narrow = narrow.filter(move |_| drift == (0, 0));
        narrow.chain([u32::MAX]).map(move |moves| Self { target, moves, gains })
    }

    /// The squares from which the target is still in range after `moves`.
    #[inline]
    pub fn range(&self, moves: u32) -> Range {
        let [across, up, both] = self.gains.map(|gain| gain.saturating_mul(self.moves - moves));
        Range { centre: self.target, across, up, both }
    }
}

/// An octagon: the squares within three limits of its centre.
#[derive(Clone, Copy)]
pub struct Range {
    centre: Point,
    across: u32,
    up: u32,
    both: u32,
}

impl Range {
    /// Whether any of the squares from `first` to `length` columns right of it is inside.
    #[inline]
    pub fn meets(self, first: Point, length: u32) -> bool {
        let Point { x, y } = self.centre;
        let (dx, dy) = (x.max(first.x).min(first.x + length).abs_diff(x), first.y.abs_diff(y));
        (dx <= self.across) & (dy <= self.up) & (dx + dy <= self.both)
    }
}
