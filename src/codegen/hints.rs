//! The move that the library's `next_move` makes, from every square to every target.
//!
//! That is the first of the piece's legal moves that begins a shortest path. Asking `next_move` itself
//! would take a search for each pair, where the matrix already has nearly all that is needed.

use super::error::{Error, fault};
use super::matrix::{Matrix, distances_from};
use super::memory;
use alloc::vec::Vec;

/// The hints in the order of the matrix: 0 for no move, or 1 more than the index of the next square.
pub fn search(matrix: &Matrix) -> Result<Vec<u16>, Error> {
    let Matrix { map, piece, points, .. } = matrix;
    let has_legs = matrix.piece_has_legs();
    let mut hints = memory::filled(matrix.codes.len(), 0)?;
    for (from, row) in hints.chunks_mut(matrix.targets().len()).enumerate() {
        for landing in map.moves(*piece, points[from]).map_err(fault)? {
            let next = matrix.index(landing);
            if has_legs && map.is_blocked(points[from]) {
                // A later jump may use the start as a leg, which the landing's row counts as blocked.
                let mut vacated = map.clone();
                vacated.set_blocked(points[from], false).map_err(fault)?;
                let mut onward = distances_from(&vacated, *piece, landing, matrix.target)?;
                onward.iter_mut().for_each(|moves| *moves = moves.wrapping_add(matrix.bias));
                fill(row, matrix, from, next, &onward);
            } else {
                fill(row, matrix, from, next, matrix.row(next));
            }
        }
    }
    Ok(hints)
}

/// Makes `next` the hint from `from` to each target that has none yet, if its `onward` code is 1 less.
pub fn fill(row: &mut [u16], matrix: &Matrix, from: usize, next: usize, onward: &[u16]) {
    // A capture ends the path, so a blocked square leads only to itself.
    let most = if matrix.map.is_blocked(matrix.points[next]) { matrix.bias } else { u16::MAX };
    for ((hint, &code), &onward) in row.iter_mut().zip(matrix.row(from)).zip(onward) {
        if *hint == 0 && (matrix.bias..=most).contains(&onward) && onward + 1 == code {
            *hint = next as u16 + 1;
        }
    }
}
