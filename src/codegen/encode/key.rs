//! The key of a pair whose answer is not the usual one for its offset.
//!
//! It is two numbers, which the pair's images under the board's symmetry share.

use super::{folding::Offset, pair::Pair};
use crate::codegen::{expression::Expr, matrix::Matrix, program::Program, symmetry::Symmetry};
use alloc::{vec, vec::Vec};

/// What identifies a pair.
#[derive(Clone, Copy)]
pub enum Key {
    /// The entry of its offset, and its start after the same folds. The board must have the symmetry
    /// that those assume. If `is_reversible`, a pair and its reverse share a key.
    Start { is_reversible: bool },
    /// Its two squares, which works on any board.
    Squares { is_reversible: bool },
}

impl Key {
    /// Sharing a key with the reverse pair halves the exceptions, but takes code.
    pub fn candidates(matrix: &Matrix, folds: Symmetry, is_reversible: bool) -> Vec<Self> {
        if !folds.holds_for(matrix) {
            vec![Self::Squares { is_reversible }]
        } else if is_reversible && folds.mirrors == [true; 2] {
            vec![Self::Start { is_reversible: false }, Self::Start { is_reversible }]
        } else {
            vec![Self::Start { is_reversible: false }]
        }
    }

    pub fn reflects_start(self) -> bool {
        matches!(self, Self::Start { .. })
    }

    /// Adds the code for the key, and gives its two numbers. The second is below the board's area.
    pub fn compute(self, program: &mut Program, pair: &Pair, offset: &Offset) -> [Expr; 2] {
        let is_reversible = match self {
            Self::Squares { is_reversible } => return pair.squares(program, is_reversible),
            Self::Start { is_reversible } => is_reversible,
        };
        let start = program.define("start", pair.index(&pair.a));
        if is_reversible {
            // After the folds, the reverse pair starts at the target, counted from the far corner.
            let far_corner = Expr::from(start.bound());
            let step = pair.index(&[offset.dx.clone(), offset.dy.clone()]);
            let reverse = program.define("reverse", far_corner - &start - step);
            program.when(reverse.less(&start), |program| program.assign(&start, reverse));
        }
        [offset.index.clone(), start]
    }
}
