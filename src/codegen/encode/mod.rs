//! The ways to store the answers. Each gives a program, and none knows a language.

mod by_offset;
mod by_pair;
mod by_step;
mod by_trial;
mod folding;
mod key;
pub mod levels;
mod packed;
mod pair;
mod perfect_hash;
mod sparse;

use super::cost;
use super::error::Error;
use super::lookup::Lookup;
use super::matrix::Matrix;
use super::options::Optimize;
use super::symmetry::{self, Symmetry};
use folding::Folding;
use key::Key;

pub fn lookup(matrix: &Matrix, hints: Option<&[u16]>, goal: Optimize) -> Result<Lookup, Error> {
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
///
/// A table by offset wins on open boards and among scattered blockers. The triangle of all pairs wins
/// for a leaper in a maze, and their square for the horse or a one-way piece among many blockers.
fn smallest(matrix: &Matrix) -> Result<Lookup, Error> {
    let is_reversible = symmetry::is_reversible(matrix);
    let mut best = by_pair::packed(matrix, is_reversible)?;
    for folding in Folding::candidates(matrix.board, Symmetry::of_piece(matrix.piece)) {
        let table = by_offset::Usual::vote(matrix, folding);
        for key in Key::candidates(matrix, folding.folds, is_reversible) {
            let to_beat = cost::of(&best.distance);
            let Some(rival) = table.encode(key, to_beat)? else { continue };
            if cost::of(&rival.distance) < to_beat {
                best = rival;
            }
        }
    }
    Ok(best)
}
