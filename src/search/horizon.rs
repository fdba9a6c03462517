//! Skips squares that are too far from the goal to reach it in the moves that are left.

use super::run::Run;
use crate::leaper::Leaper;
use crate::shared::piece::{Jump, Kind, Piece};
use crate::shared::{Board, Point};

/// A beam keeps the squares that are within this many moves of its centre. A narrower one is faster,
/// but more often finds its path cut by blockers.
const BEAM_MOVES: u32 = 2;

/// The square that a BFS looks for, and how fast the piece can approach it.
#[derive(Clone, Copy)]
pub struct Horizon {
    goal: Point,
    /// The most that one jump covers across, up, and along both together.
    gains: [u32; 3],
    /// For a beam: how far its centre is from the goal for each move that is left, in 2⁻¹⁶ squares.
    beam: Option<[i64; 2]>,
}

impl Horizon {
    #[inline]
    pub fn new(piece: &Piece<'_>, goal: Point) -> Self {
        let gains = match piece.leaper_sides() {
            Some((m, n)) => [n, n, m + n],
            None => piece.jumps().iter().fold([0; 3], |[across, up, both], jump| {
                let (dx, dy) = (jump.dx.unsigned_abs(), jump.dy.unsigned_abs());
                [dx.max(across), dy.max(up), dx.saturating_add(dy).max(both)]
            }),
        };
        Self { goal, gains, beam: None }
    }

    /// A horizon that keeps only the squares near the straight line from `source`, which it follows
    /// in `moves`. It can miss paths, so a failure within it proves nothing.
    #[inline]
    pub fn as_beam(&self, source: Point, moves: u32) -> Self {
        let pace = |from: u32, to: u32| {
            let length = (u64::from(from.abs_diff(to)) << 16) / u64::from(moves.max(1));
            if from < to { -(length as i64) } else { length as i64 }
        };
        Self { beam: Some([pace(source.x, self.goal.x), pace(source.y, self.goal.y)]), ..*self }
    }

    /// A number of moves that no path between `from` and the goal is shorter than. It is `None` if
    /// the piece could not make the trip even on an empty board.
    #[inline]
    pub fn least_moves(&self, piece: &Piece<'_>, from: Point) -> Option<u32> {
        let (dx, dy) = from.offset(self.goal);
        match (piece.kind, piece.leaper_sides()) {
            (Kind::Knight | Kind::Horse, _) => {
                Some(crate::unbounded_distance(dx as i32, dy as i32))
            }
            (_, Some((m, n))) => {
                Leaper::new(m, n).unbounded_distance(dx as i32, dy as i32)?.try_into().ok()
            }
            (_, None) => self.least_by_gains(piece.jumps(), dx, dy),
        }
    }

    fn least_by_gains(&self, jumps: &[Jump], dx: u32, dy: u32) -> Option<u32> {
        let needs = [dx, dy, dx + dy].into_iter().zip(self.gains);
        let least = needs.fold(0, |least, (way, gain)| way.div_ceil(gain.max(1)).max(least));
        let colour_changes = jumps.iter().filter(|jump| (jump.dx ^ jump.dy) & 1 == 1).count();
        match colour_changes {
            0 if (dx ^ dy) & 1 == 1 => None,
            // If every jump changes colour, the colours of the two squares fix the parity.
            all if all == jumps.len() => Some(least + ((least ^ dx ^ dy) & 1)),
            _ => Some(least),
        }
    }

    /// Whether a low limit on the moves would spare the BFS much of `board`.
    ///
    /// It would not on a strip that is only a few jumps across. Nor would it for a piece that drifts
    /// one way, because the gains count both directions alike.
    #[inline]
    pub fn is_worth_narrowing(&self, piece: &Piece<'_>, board: Board) -> bool {
        let drift = || {
            piece.jumps().iter().fold((0, 0), |(x, y): (i32, i32), jump| {
                (x.wrapping_add(jump.dx), y.wrapping_add(jump.dy))
            })
        };
        board.width() / 4 >= self.gains[0]
            && board.height() / 4 >= self.gains[1]
            && (piece.leaper_sides().is_some() || drift() == (0, 0))
    }

    /// The squares from which the goal is in range with `moves_left`.
    #[inline]
    pub fn range(&self, moves_left: u32) -> Range {
        let (centre, moves) = match self.beam {
            None => (self.goal, moves_left),
            Some([x_pace, y_pace]) => {
                let along = |line: u32, pace: i64| {
                    line.wrapping_add(((pace * i64::from(moves_left)) >> 16) as u32)
                };
                (Point::new(along(self.goal.x, x_pace), along(self.goal.y, y_pace)), BEAM_MOVES)
            }
        };
        let [across, up, both] = self.gains.map(|gain| gain.saturating_mul(moves));
        Range { centre, across, up, both }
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
    /// Whether any square of `run` may be inside.
    #[inline]
    pub fn meets(self, board: Board, run: Run) -> bool {
        let (Point { x, y }, start) = (self.centre, run.start);
        let gap = |centre: u32, low: u32, high: u32| centre.max(low).min(high).abs_diff(centre);
        let (dx, dy) = if run.is_one_row(board) {
            (gap(x, start.x, start.x + run.last), start.y.abs_diff(y))
        } else {
            // The run is taken to fill every row that it touches.
            let more_rows = (start.x + run.last).checked_div(board.width()).unwrap_or(0);
            (0, gap(y, start.y, start.y + more_rows))
        };
        (dx <= self.across) & (dy <= self.up) & (dx.wrapping_add(dy) <= self.both)
    }
}
