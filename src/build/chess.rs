//! Derives the tables of the 8×8 board.

use crate::shared::flood::Flood;
use crate::shared::format::chess::{self as format, COMPACT_BYTES, CORNER_BYTES};

/// Every `(from, to)`, in the order of the dense table.
fn pairs() -> impl Iterator<Item = (u8, u8)> {
    (0..64).flat_map(|from| (0..64).map(move |to| (from, to)))
}

/// The searched distance of every pair, at `64 * from + to`.
pub fn dense() -> Vec<u8> {
    pairs().filter_map(|(from, to)| Flood::new(1 << from, u64::MAX).run_to(1 << to)).collect()
}

/// The compact table, checked against every pair of `dense`.
pub fn compact(dense: &[u8]) -> Result<[u8; COMPACT_BYTES], String> {
    let mut table = [u8::MAX; COMPACT_BYTES];
    table[..CORNER_BYTES].fill(0);
    // Each difference gets its least distance, and a start that needs more moves gets a corner flag.
    for ((from, to), &moves) in pairs().zip(dense) {
        let least = &mut table[format::difference_index(from, to)];
        *least = moves.min(*least);
    }
    for ((from, to), &moves) in pairs().zip(dense) {
        if moves != table[format::difference_index(from, to)] {
            let flag = format::corner_flag(from);
            table[flag.byte] |= 1 << flag.bit;
        }
    }
    let read_back = pairs().map(|(from, to)| format::compact_distance(&table, from, to));
    if read_back.eq(dense.iter().copied()) {
        Ok(table)
    } else {
        Err("the chess table disagrees with the search".into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distance_that_the_format_cannot_hold_is_caught() {
        let mut dense = dense();
        dense[64 * 27 + 28] += 2;
        assert!(compact(&dense).is_err());
    }
}
