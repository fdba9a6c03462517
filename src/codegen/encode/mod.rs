//! The ways to store the answers. Each gives a program, and none knows a language.

mod by_offset;
mod by_pair;
mod by_step;
mod by_trial;
mod key;
mod layout;
mod packed;
mod pair;
mod perfect_hash;
mod sparse;

use super::expression::{Expr, Operator, Variable};
use super::hints::Hints;
use super::matrix::Matrix;
use super::program::{Array, Arrays, Program};
use super::symmetry::{self, Symmetry};
use super::{Error, Optimize, cost, evaluate, memory};
use alloc::string::String;
pub use pair::Pair;
use {key::Key, layout::Layout, packed::Packed};

/// The functions of a file.
pub struct Lookup {
    /// A few words on how the distances are stored.
    pub method: String,
    pub distance: Program,
    pub next_move: Option<Program>,
}

impl Lookup {
    pub fn arrays(&self) -> Arrays {
        self.next_move.iter().chain([&self.distance]).flat_map(|one| one.arrays.clone()).collect()
    }
}

pub fn lookup(matrix: &Matrix, hints: Option<&Hints>, goal: Optimize) -> Result<Lookup, Error> {
    match (goal, matrix.target, hints) {
        (Optimize::Speed, ..) => by_pair::flat(matrix, hints),
        (_, Some(_), Some(hints)) => by_step::encode(matrix, hints),
        (_, Some(_), None) => by_pair::packed(matrix, false),
        (_, None, _) => {
            let next_move = hints.map(|hints| by_trial::encode(matrix, hints)).transpose()?;
            Ok(Lookup { next_move, ..smallest(matrix)? })
        }
    }
}

/// The encoding of all pairs' distances that costs least. On a tie the simpler one wins.
fn smallest(matrix: &Matrix) -> Result<Lookup, Error> {
    let is_reversible = symmetry::is_reversible(matrix);
    let mut best = by_pair::packed(matrix, is_reversible)?;
    for layout in Layout::candidates(matrix.board, Symmetry::of_piece(matrix.piece)) {
        let table = by_offset::Usual::vote(matrix, layout);
        for key in Key::candidates(matrix, layout.folds, is_reversible) {
            let to_beat = cost::of(&best.distance);
            let rival = table.encode(key, to_beat)?;
            best = rival.filter(|rival| cost::of(&rival.distance) < to_beat).unwrap_or(best);
        }
    }
    Ok(best)
}
