//! Which squares are too far from a goal to reach it in the moves that are left.

use super::span::Span;
use crate::shared::{Board, MoveSet, Point};

/// The most that one jump of a piece covers across, up or down, and along both axes together.
#[derive(Clone, Copy)]
pub struct Reach {
    pub across: u32,
    pub up: u32,
    pub both: u32,
}

impl Reach {
    #[inline]
    pub fn of(moves: MoveSet<'_>) -> Self {
        if let Some((m, n)) = moves.leaper_sides() {
            return Self { across: n, up: n, both: m + n };
        }
        moves.jumps().fold(Self { across: 0, up: 0, both: 0 }, |most, jump| {
            let (dx, dy) = (jump.dx.unsigned_abs(), jump.dy.unsigned_abs());
            let both = dx.saturating_add(dy).max(most.both);
            Self { across: dx.max(most.across), up: dy.max(most.up), both }
        })
    }

    /// The squares from which `goal` may be within `moves`.
    #[inline]
    pub fn range(self, goal: Point, moves: u32) -> Range {
        let [across, up, both] =
            [self.across, self.up, self.both].map(|most| most.saturating_mul(moves));
        Range { centre: goal, limits: Self { across, up, both } }
    }
}

/// An octagon: the squares within three limits of its centre.
#[derive(Clone, Copy)]
pub struct Range {
    centre: Point,
    limits: Reach,
}

impl Range {
    /// Whether the square that is `dx` and `dy` from the centre is inside.
    #[inline]
    pub fn contains(self, dx: u32, dy: u32) -> bool {
        let Reach { across, up, both } = self.limits;
        (dx <= across) & (dy <= up) & (dx.wrapping_add(dy) <= both)
    }

    /// Whether any square of `span` may be inside.
    #[inline]
    pub(super) fn meets(self, board: Board, span: Span) -> bool {
        let Point { x, y } = self.centre;
        let start = span.start;
        let gap = |centre: u32, low: u32, high: u32| centre.max(low).min(high).abs_diff(centre);
        if span.is_one_row(board) {
            return self.contains(gap(x, start.x, start.x + span.last), start.y.abs_diff(y));
        }
        // The span is taken to fill every row that it touches.
        let more_rows = (start.x + span.last).checked_div(board.width()).unwrap_or(0);
        self.contains(0, gap(y, start.y, start.y + more_rows))
    }
}
