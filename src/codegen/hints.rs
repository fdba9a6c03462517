//! The first move of a shortest path from every square to every target.

use super::error::{Error, fault};
use super::matrix::{Entry, Matrix, distances_from};
use super::memory;
use alloc::vec::Vec;

pub struct Hints {
    /// In the order of the matrix: 0 for no move, or else 1 more than the index of the next square. If
    /// several squares are one move nearer, it is the one with the lowest index.
    pub codes: Vec<u16>,
    /// The hint of each pair that has a path, although the matrix shows no next square that is one
    /// move nearer. Its start is blocked, and every shortest path uses that square as a leg after
    /// leaving it. The key is the pair's index in `codes`.
    pub detours: Vec<Entry>,
}

impl Hints {
    pub fn search(matrix: &Matrix) -> Result<Self, Error> {
        let Matrix { map, piece, points, .. } = matrix;
        let mut codes = memory::filled(matrix.codes.len(), 0)?;
        let mut detours = Vec::new();
        for (from, row) in codes.chunks_mut(matrix.targets().len()).enumerate() {
            let moves = map.moves(*piece, points[from]).map_err(fault)?;
            let mut landings: Vec<usize> = moves.map(|to| matrix.index(to)).collect();
            landings.sort_unstable();
            for &next in &landings {
                fill(row, matrix, from, next, matrix.row(next));
            }

            let is_missing = |to: &usize| row[*to] == 0 && matrix.row(from)[*to] > matrix.bias;
            let missing: Vec<usize> = (0..row.len()).filter(is_missing).collect();
            if missing.is_empty() {
                continue;
            }
            // These pairs are detours. Their next squares show once the start is free.
            let mut vacated = map.clone();
            vacated.set_blocked(points[from], false).map_err(fault)?;
            for &next in &landings {
                let mut onward = distances_from(&vacated, *piece, points[next], matrix.target)?;
                onward.iter_mut().for_each(|moves| *moves = moves.wrapping_add(matrix.bias));
                fill(row, matrix, from, next, &onward);
            }
            memory::granted(detours.try_reserve(missing.len()))?;
            for to in missing {
                detours.push(Entry { key: (from * row.len() + to) as u32, code: row[to] });
            }
        }
        Ok(Self { codes, detours })
    }
}

/// Makes `next` the hint from `from` to each target that has none yet, if its `onward` code is 1 less.
fn fill(row: &mut [u16], matrix: &Matrix, from: usize, next: usize, onward: &[u16]) {
    // A capture ends the path, so a blocked square leads only to itself.
    let most = if matrix.map.is_blocked(matrix.points[next]) { matrix.bias } else { u16::MAX };
    for ((hint, &code), &onward) in row.iter_mut().zip(matrix.row(from)).zip(onward) {
        if *hint == 0 && (matrix.bias..=most).contains(&onward) && onward + 1 == code {
            *hint = next as u16 + 1;
        }
    }
}
