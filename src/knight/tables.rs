//! Distances on boards up to [`TABLE_SIDE`], from the tables that `build.rs` emits.

use crate::shared::format::boards::{BorrowedTables, edges_may_matter};
use crate::shared::{Board, FAVOURS_SPEED, Point};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/board_tables.rs"));
}

/// Boards with both sides up to this are answered from tables. It is 8 unless a feature or
/// `KNIGHT_DISTANCE_TABLE_SIDE` sets it.
pub const TABLE_SIDE: u32 = generated::SIDE;

/// The bytes of the tables for all those boards together. The `chess` module has
/// [its own](crate::chess::TABLE_BYTES).
pub const TABLE_BYTES: usize = TABLES.offsets.len() + TABLES.edges.len();

const TABLES: BorrowedTables<'static> = BorrowedTables {
    side: TABLE_SIDE,
    offsets: &generated::OFFSETS,
    edges: &generated::EDGES,
    multiplier: generated::MULTIPLIER,
};

/// Whether the tables hold `board`.
#[inline]
pub const fn covers(board: Board) -> bool {
    // The first test is redundant, since no board has a side of 0. It lets the compiler drop all
    // table code when the tables are switched off.
    TABLES.side > 0 && board.width() <= TABLES.side && board.height() <= TABLES.side
}

/// The distance between two squares of a covered board that is not narrow.
#[inline]
pub const fn distance(board: Board, from: Point, to: Point) -> Option<u32> {
    // The quick test below avoids mispredicted branches. A microcontroller does not predict
    // branches, so there the test would only cost flash.
    if !FAVOURS_SPEED {
        return TABLES.with_edges(board, from, to);
    }
    if edges_may_matter(board, from, to) {
        return with_edges(board, from, to);
    }
    Some(TABLES.by_offset(from, to))
}

#[cold]
const fn with_edges(board: Board, from: Point, to: Point) -> Option<u32> {
    TABLES.with_edges(board, from, to)
}

#[test]
fn boards_up_to_the_side_are_covered_and_no_others() {
    for (width, height) in (1..=65).flat_map(|width| (1..=65).map(move |height| (width, height))) {
        assert_eq!(covers(Board::new(width, height).unwrap()), width.max(height) <= TABLE_SIDE);
    }
}
