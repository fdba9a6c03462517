//! The table formats. `build.rs` writes and checks the tables with the same functions that the
//! library reads them with.

pub mod boards;
pub mod chess;

/// The byte at `index`, or 0 past the end. Indexing would link in the panic machinery.
#[inline(always)]
const fn byte(table: &[u8], index: usize) -> u8 {
    if index < table.len() { table[index] } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shared::{Board, Point};

    #[test]
    fn a_read_past_the_end_is_0() {
        assert_eq!([0, 1, usize::MAX].map(|index| byte(&[7], index)), [7, 0, 0]);
    }

    /// No answer depends on the filter being tight, but the speed does.
    #[test]
    fn on_a_roomy_board_the_filter_passes_only_nine_pairs_in_each_corner() {
        for (width, height) in [(5, 5), (8, 8), (7, 12)] {
            let board = Board::new(width, height).unwrap();
            let points = || (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
            let pairs = points().flat_map(|from| points().map(move |to| (from, to)));
            let passed = pairs.filter(|&(from, to)| boards::edges_may_matter(board, from, to));
            assert_eq!(passed.count(), 4 * 9, "{board}");
        }
    }

    #[test]
    fn the_dense_table_has_a_row_for_each_start() {
        let table = core::array::from_fn(|from| core::array::from_fn(|to| (10 * from + to) as u8));
        assert_eq!(chess::dense_distance(&table, 2, 5), 25);
    }
}
