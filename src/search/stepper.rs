//! Moves a run of squares by every jump of a piece.

use super::bits;
use super::run::Run;
use crate::shared::Board;
use crate::shared::piece::{Jump, Kind, Piece};

/// Where a run lands. Bit `i` is the square `first + i`.
#[derive(Clone, Copy)]
pub struct Landing {
    pub first: u32,
    pub bits: u64,
    /// No bit above this one is set.
    pub last: u32,
    /// The index of the jump among those of the piece.
    pub jump: usize,
    /// Those of `bits` that the jump after that one gives.
    pub by_next_jump: u64,
}

/// A piece, as the search needs it. Made from a constant piece, all of this folds away.
#[derive(Clone, Copy)]
pub struct Stepper<'a> {
    jumps: &'a [Jump],
    has_legs: bool,
    /// If the jumps are a leaper's mirrored pairs: the farthest that one goes along an axis.
    paired_reach: Option<u32>,
}

impl<'a> Stepper<'a> {
    #[inline(always)]
    pub fn new(piece: &'a Piece<'_>) -> Self {
        let paired_reach = match piece.0 {
            Kind::Knight | Kind::Horse => Some(2),
            Kind::EightWay([_, jump, ..]) => Some(jump.dx.max(jump.dy).unsigned_abs()),
            Kind::FourWay(_) | Kind::Listed(_) => None,
        };
        Self {
            jumps: piece.jumps(),
            has_legs: matches!(piece.0, Kind::Horse),
            paired_reach: paired_reach.filter(|&reach| reach < u64::BITS / 2),
        }
    }

    /// Passes everywhere that `run` can go to `land`.
    #[inline(always)]
    pub fn expand(self, board: Board, blocked: &[u64], run: Run, mut land: impl FnMut(Landing)) {
        let free =
            |jump| if self.has_legs { unhobbled(board, blocked, run, jump) } else { run.bits };
        if self.paired_reach.is_some_and(|reach| has_room(board, run, reach)) {
            // A mirrored pair lands in one row, so the two go together.
            for (index, pair) in self.jumps.chunks_exact(2).enumerate() {
                let &[left, right] = pair else { continue };
                let by_next_jump = free(right) << (2 * right.dx);
                land(Landing {
                    first: run.first.wrapping_add_signed(step(board, left.dx, left.dy)),
                    bits: free(left) | by_next_jump,
                    last: run.last + 2 * right.dx as u32,
                    jump: 2 * index,
                    by_next_jump,
                });
            }
        } else {
            for (index, &jump) in self.jumps.iter().enumerate() {
                if let Some((first, bits)) = (Run { bits: free(jump), ..run }).jumped(board, jump) {
                    land(Landing { first, bits, last: run.last, jump: index, by_next_jump: 0 });
                }
            }
        }
    }
}

/// Whether `run` is `reach` clear of every edge, and still fits 64 bits when it grows by that.
#[inline]
fn has_room(board: Board, run: Run, reach: u32) -> bool {
    (run.start.x.min(run.start.y) >= reach)
        & (run.start.y + reach < board.height())
        & (run.start.x + run.last + reach < board.width())
        & (run.last + 2 * reach < u64::BITS)
}

/// How far a move of `dx` and `dy` that stays on the board goes in a plane.
#[inline]
fn step(board: Board, dx: i32, dy: i32) -> i32 {
    dy.wrapping_mul(board.width() as i32).wrapping_add(dx)
}

/// The squares of `run` whose orthogonal first step along a knight's `jump` is free.
#[inline]
fn unhobbled(board: Board, blocked: &[u64], run: Run, jump: Jump) -> u64 {
    // A leg off the board reads some other square, but the jump then leaves the board too.
    let legs = match run.first.checked_add_signed(step(board, jump.dx / 2, jump.dy / 2)) {
        Some(first) => bits::starting_at(blocked, first),
        None => bits::starting_at(blocked, 0) << 1,
    };
    run.bits & !legs
}
