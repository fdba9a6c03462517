//! Moves a run of squares by every jump of a piece, forward or backward.

use super::run::{Run, row_starts, step};
use crate::map::Terrain;
use crate::shared::piece::{Jump, Kind, Piece};
use crate::shared::{Board, IS_HOSTED};

/// Which way a BFS follows the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// From a square to those that it can move to.
    Forward,
    /// From a square to those that can move to it.
    Backward,
}

/// Where a run lands. Bit `i` is the square `first + i`.
#[derive(Clone, Copy)]
pub struct Landing {
    pub first: u32,
    pub bits: u64,
    /// No bit above this one is set.
    pub last: u32,
    /// The index of the jump among those of the piece.
    pub jump: usize,
    /// Those of `bits` that came by the mirror image of that jump, whose index is `jump ^ 1`.
    pub by_mirror_image: u64,
}

/// A piece on a terrain. If the piece is a constant, the compiler unrolls its jumps.
#[derive(Clone, Copy)]
pub struct Stepper<'a> {
    terrain: Terrain<'a>,
    piece: &'a Piece<'a>,
    /// What the inner loop needs of `piece`, looked up once.
    jumps: &'a [Jump],
    has_legs: bool,
    is_backward: bool,
    row_starts: u64,
    /// For a leaper whose jumps are in mirrored pairs: the farthest that one goes along an axis.
    paired_reach: Option<u32>,
}

impl<'a> Stepper<'a> {
    #[inline(always)]
    pub fn new(terrain: Terrain<'a>, piece: &'a Piece<'a>, direction: Direction) -> Self {
        let is_paired = IS_HOSTED && !matches!(piece.kind, Kind::FourWay(_));
        let reach = piece.leaper_sides().map(|(_, n)| n);
        let widest = terrain.board.width().min(u64::BITS / 2);
        Self {
            terrain,
            piece,
            jumps: piece.jumps(),
            has_legs: piece.has_legs(),
            is_backward: direction == Direction::Backward,
            row_starts: row_starts(terrain.board.width()),
            paired_reach: reach.filter(|&reach| is_paired && reach < widest),
        }
    }

    /// Passes everywhere that `run` can go to `land`, whether it is blocked or not.
    #[inline(always)]
    pub fn expand(&self, run: Run, mut land: impl FnMut(Landing)) {
        let board = self.terrain.board;
        match self.paired_reach {
            Some(reach) if is_clear_of_edges(board, run, reach) => {
                self.expand_pairs(run, false, land)
            }
            Some(reach) if self.has_room_for_pairs(run, reach) => {
                self.expand_pairs(run, true, land)
            }
            _ => {
                for (index, &jump) in self.jumps.iter().enumerate() {
                    let run = Run { bits: self.with_free_legs(run, index, jump), ..run };
                    let jump = if self.is_backward { jump.reversed() } else { jump };
                    if let Some(to) = run.shifted(board, self.row_starts, jump) {
                        let (first, bits, last) = (to.first, to.bits, run.last);
                        land(Landing { first, bits, last, jump: index, by_mirror_image: 0 });
                    }
                }
            }
        }
    }

    /// Whether no jump takes `run` past either end of a plane, and it still fits a word when it
    /// grows by `reach` on both sides.
    #[inline(always)]
    fn has_room_for_pairs(&self, run: Run, reach: u32) -> bool {
        let board = self.terrain.board;
        let longest_step = u64::from(reach) * u64::from(board.width() + 1);
        (u64::from(run.first) >= longest_step)
            & (u64::from(run.first + run.last) + longest_step < board.area())
            & (run.last + 2 * reach < u64::BITS)
    }

    /// A jump and its mirror image land in the same rows, so one landing serves both.
    #[inline(always)]
    fn expand_pairs(&self, run: Run, is_near_side: bool, mut land: impl FnMut(Landing)) {
        // A leaper has the reverse of each jump too. So going backward takes the same jumps, and
        // each stands for the move at `index ^ 3`.
        let reversal = if self.is_backward { 3 } else { 0 };
        let legs = self.blockers_around_horses(run);
        let &[_, a, _, b, _, c, _, d] = self.jumps else { return };
        // The calls are written out because the compiler does not reliably unroll a loop of them.
        land(self.pair(run, a, reversal, is_near_side, &legs));
        land(self.pair(run, b, 2 ^ reversal, is_near_side, &legs));
        land(self.pair(run, c, 4 ^ reversal, is_near_side, &legs));
        land(self.pair(run, d, 6 ^ reversal, is_near_side, &legs));
    }

    /// The landing of the jump `right` and of its mirror image, which has the index `jump`.
    #[inline(always)]
    fn pair(
        &self,
        run: Run,
        right: Jump,
        jump: usize,
        is_near_side: bool,
        legs: &[u64; 3],
    ) -> Landing {
        let (board, left) = (self.terrain.board, Jump::new(-right.dx, right.dy));
        let (mut leftward, mut rightward) = (run.bits, run.bits);
        if is_near_side {
            leftward = run.staying(board, self.row_starts, left.dx);
            rightward = run.staying(board, self.row_starts, right.dx);
        }
        let by_mirror_image = (rightward & !self.hobbled(legs, right)) << (2 * right.dx);
        Landing {
            first: run.first.wrapping_add_signed(step(board, left)),
            bits: (leftward & !self.hobbled(legs, left)) | by_mirror_image,
            last: run.last + 2 * right.dx as u32,
            jump,
            by_mirror_image,
        }
    }

    /// The blockers in the rows below, of and above a run that has room for pairs. Each starts one
    /// square to the left of the run. The horse is the only paired piece that needs them.
    #[inline(always)]
    fn blockers_around_horses(&self, run: Run) -> [u64; 3] {
        if !self.has_legs {
            return [0; 3];
        }
        let (terrain, left, width) = (&self.terrain, run.first - 1, self.terrain.board.width());
        [
            terrain.blockers_from(left - width),
            terrain.blockers_from(left),
            terrain.blockers_from(left + width),
        ]
    }

    /// The squares of the run whose leg for `jump` is among the blockers in `rows`.
    #[inline(always)]
    fn hobbled(&self, &[below, beside, above]: &[u64; 3], jump: Jump) -> u64 {
        let blockers_at = |dx: i32, dy: i32| {
            (if dy < 0 {
                below
            } else if dy > 0 {
                above
            } else {
                beside
            })
            .wrapping_shr((dx + 1) as u32)
        };
        // The leg is straight ahead of the move's start, and diagonally behind its end.
        if self.is_backward {
            blockers_at(jump.dx.signum(), jump.dy.signum())
        } else {
            blockers_at(jump.dx / 2, jump.dy / 2)
        }
    }

    /// The squares of `run` for which each leg of `jump`, at `index`, is on the board and free.
    #[inline(always)]
    fn with_free_legs(&self, run: Run, index: usize, jump: Jump) -> u64 {
        if !self.has_legs {
            return run.bits;
        }
        // Going backward, the run is where the move ends, so the legs are measured from there.
        let origin = if self.is_backward { jump } else { Jump::new(0, 0) };
        let mut bits = run.bits;
        for leg in self.piece.legs(index) {
            let leg = Jump::new(leg.dx.saturating_sub(origin.dx), leg.dy.saturating_sub(origin.dy));
            let Some(legs) = run.shifted(self.terrain.board, self.row_starts, leg) else {
                return 0;
            };
            bits &= (legs.bits & !self.terrain.blockers_from(legs.first)) << legs.dropped;
        }
        bits
    }
}

/// Whether `run` is at least `reach` from every edge, and still fits a word when it grows by that.
#[inline(always)]
fn is_clear_of_edges(board: Board, run: Run, reach: u32) -> bool {
    (run.start.x.min(run.start.y) >= reach)
        & (run.start.y + reach < board.height())
        & (run.start.x + run.last + reach < board.width())
        & (run.last + 2 * reach < u64::BITS)
}
