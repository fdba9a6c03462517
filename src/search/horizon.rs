//! Skips squares that are too far from the target to reach it in the moves that are left.

use crate::shared::Point;
use crate::shared::piece::Jump;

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

/// No answer depends on where the narrow horizons lie, so only these tests keep them narrow.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Piece;

    fn limits(piece: Piece<'_>, x: u32, y: u32) -> Vec<u32> {
        let horizons = Horizon::widening(piece.jumps(), Point::new(0, 0), Point::new(x, y));
        horizons.map(|horizon| horizon.moves).collect()
    }

    #[test]
    fn the_first_horizon_of_a_far_knight_is_its_distance_on_an_open_board() {
        for (x, y) in (4..40).flat_map(|x| (0..40).map(move |y| (x, y))) {
            let open = crate::unbounded_distance(x as i32, y as i32);
            assert_eq!(limits(Piece::KNIGHT, x, y)[0], open, "{x},{y}");
        }
    }

    #[test]
    fn horizons_widen_with_the_way_and_a_drifting_piece_has_only_the_last() {
        assert_eq!(limits(Piece::KNIGHT, 200, 100), [100, 102, 112, u32::MAX]);
        assert_eq!(limits(Piece::CAMEL, 9, 3), [3, 5, 9, u32::MAX]);
        assert_eq!(limits(Piece::SHOGI_KNIGHT, 0, 8), [u32::MAX]);
    }

    #[test]
    fn a_range_is_an_octagon() {
        let range = Horizon { target: Point::new(10, 10), moves: 5, gains: [2, 2, 3] }.range(3);
        let meets = |x, y, length| range.meets(Point::new(x, y), length);
        assert!(meets(14, 12, 0) && meets(7, 7, 0) && meets(0, 10, 6));
        assert!(!meets(15, 10, 9) && !meets(10, 15, 0) && !meets(14, 13, 0) && !meets(0, 10, 5));
    }
}
