//! Distances on boards up to [`TABLE_SIDE`], from the tables that `build.rs` emits.

use crate::geometry::{Board, Point};
use crate::layout::boards::{BoardTables, edges_may_matter};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/board_tables.rs"));
}

/// Boards with both sides up to this are answered from tables. It is 8 unless a feature or
/// `KNIGHT_DISTANCE_TABLE_SIDE` sets it.
pub const TABLE_SIDE: u32 = generated::SIDE;

/// The bytes of the tables for all those boards together. The `chess` module has
/// [its own](crate::chess::TABLE_BYTES).
pub const TABLE_BYTES: usize = TABLES.offsets.len() + TABLES.edges.len();

const TABLES: BoardTables<'static> = BoardTables {
    side: TABLE_SIDE,
    offsets: &generated::OFFSETS,
    edges: &generated::EDGES,
    multiplier: generated::MULTIPLIER,
};

/// Whether the tables hold `board`.
#[inline]
pub const fn covers(board: Board) -> bool {
    // No board is empty. Saying so lets the compiler drop this module when the side is 0.
    TABLES.side > 0 && board.width() <= TABLES.side && board.height() <= TABLES.side
}

/// The distance between two squares of a covered board that is not narrow.
#[inline]
pub const fn distance(board: Board, from: Point, to: Point) -> Option<u32> {
    // The filter spares a mispredicted branch, which costs a microcontroller nothing.
    if cfg!(target_os = "none") {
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

/// No answer shows which method gave it, so this is what keeps the tables in use.
#[test]
fn boards_up_to_the_side_are_covered_and_no_others() {
    for (width, height) in (1..=65).flat_map(|width| (1..=65).map(move |height| (width, height))) {
        assert_eq!(covers(Board::new(width, height).unwrap()), width.max(height) <= TABLE_SIDE);
    }
}
