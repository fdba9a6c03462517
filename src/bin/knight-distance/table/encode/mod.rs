//! The ways to store the answers. Each gives a program; none knows a language.

mod by_offset;
mod by_pair;
mod lookup;
mod packed;
mod perfect_hash;
mod symmetry;

use super::matrix::Matrix;
use super::program::Program;
use crate::failure::Outcome;
use crate::pieces::Mover;

pub struct Encoding {
    /// A few words on how the answers are stored.
    pub method: String,
    pub program: Program,
}

/// The encoding with the fewest bytes. On a tie the simpler one wins.
pub fn smallest(matrix: &Matrix, mover: &Mover) -> Outcome<Encoding> {
    let symmetry = symmetry::Symmetry::of(matrix);
    let mut best = by_pair::encode(matrix, symmetry.is_reversible);
    for layout in by_offset::Layout::candidates(matrix.board, mover) {
        let to_beat = best.program.bytes();
        let rival = by_offset::encode(matrix, layout, symmetry, to_beat)?;
        best = rival.filter(|rival| rival.program.bytes() < to_beat).unwrap_or(best);
    }
    Ok(best)
}
