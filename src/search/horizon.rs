//! Skips squares that are too far from the target to reach it in the moves that are left.

use super::piece::Jump;
use super::run::Run;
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
    /// A horizon a little beyond the least that the way can take. Scattered blockers rarely add
    /// more, and the search then stays in a narrow band between the two squares.
    pub fn hopeful(jumps: &[Jump], from: Point, target: Point) -> Self {
        let gains = jumps.iter().fold([1; 3], |[across, up, both], jump| {
            let (dx, dy) = (jump.dx.unsigned_abs(), jump.dy.unsigned_abs());
            [dx.max(across), dy.max(up), dx.saturating_add(dy).max(both)]
        });
        let (dx, dy) = from.offset(target);
        let needs = [dx, dy, dx + dy].into_iter().zip(gains);
        let least = needs.filter_map(|(way, gain)| way.checked_div(gain)).max().unwrap_or(0);
        Self { target, moves: least + least / 16 + 5, gains }
    }

    /// A horizon that hides nothing.
    pub const fn boundless(target: Point) -> Self {
        Self { target, moves: u32::MAX, gains: [1; 3] }
    }

    /// Whether some square of `run`, reached in `moves`, may still get to the target in time.
    #[inline(always)]
    pub fn admits(&self, run: Run, moves: u32) -> bool {
        let Point { x, y } = self.target;
        let dx = run.start.x.saturating_sub(x) | x.saturating_sub(run.start.x + run.last);
        let dy = run.start.y.abs_diff(y);
        let left = u64::from(self.moves - moves);
        let covers = |way: u32, gain: u32| u64::from(way) <= left * u64::from(gain);
        let [across, up, both] = self.gains;
        covers(dx, across) & covers(dy, up) & covers(dx + dy, both)
    }
}
