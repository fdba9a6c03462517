//! The ways to store the answers. Each gives a program, and none knows a language.

mod by_offset;
mod by_pair;
mod exceptions;
mod layout;
mod packed;
mod pair;
mod perfect_hash;

pub use by_pair::flat;

use super::matrix::Matrix;
use super::program::Program;
use super::symmetry::{self, Symmetry};
use super::{Error, cost};
use crate::search::Piece;
use alloc::string::String;

pub struct Encoding {
    /// A few words on how the answers are stored.
    pub method: String,
    pub program: Program,
}

/// The encoding that costs least. On a tie the simpler one wins.
pub fn smallest(matrix: &Matrix, piece: Piece<'_>) -> Result<Encoding, Error> {
    let (symmetry, is_reversible) = (Symmetry::of_answers(matrix), symmetry::is_reversible(matrix));
    let mut best = by_pair::packed(matrix, is_reversible);
    for layout in layout::Layout::candidates(matrix.board, Symmetry::of_piece(piece)) {
        for rival in
            by_offset::encode(matrix, layout, symmetry, is_reversible, cost::of(&best.program))?
        {
            if cost::of(&rival.program) < cost::of(&best.program) {
                best = rival;
            }
        }
    }
    Ok(best)
}
