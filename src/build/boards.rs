//! Derives the offset table and the edge table from search results.

use super::bfs;
use crate::shared::format::boards::{
    self as format, BorrowedTables, CLASS_BITS, EDGE_SLOTS, EdgeHash, UNREACHABLE,
};
use crate::shared::narrow::{self, is_narrow};
use crate::shared::{Board, Point};
use std::collections::BTreeMap;

/// Every class of the edge table occurs on some board up to this side. If one were missed,
/// [`verify`](super::verify) would fail.
const SAMPLE_SIDE: u32 = format::ROOMY_SIDE + 1;

/// The tables for every board up to a side, with the fields of [`BorrowedTables`].
pub struct OwnedTables {
    pub side: u32,
    pub offsets: Vec<u8>,
    pub edges: Vec<u8>,
    pub multiplier: u32,
}

impl OwnedTables {
    pub fn from_search(side: u32) -> Result<Self, String> {
        let tables = Self { side, offsets: offsets(side), edges: Vec::new(), multiplier: 0 };
        let entries = edge_entries(tables.borrowed());
        if entries.is_empty() {
            return Ok(tables);
        }
        for multiplier in (1..1 << CLASS_BITS).step_by(2) {
            if let Some(edges) = place(&entries, multiplier) {
                return Ok(Self { edges, multiplier, ..tables });
            }
        }
        Err("no multiplier gives each edge class a slot of its own".into())
    }

    #[inline(always)]
    pub fn borrowed(&self) -> BorrowedTables<'_> {
        let Self { side, multiplier, .. } = *self;
        BorrowedTables { side, offsets: &self.offsets, edges: &self.edges, multiplier }
    }

    /// Whether the library would answer `moves` with these tables, both with and without its quick
    /// test for edges.
    pub fn agree_with(&self, board: Board, from: Point, to: Point, moves: Option<u32>) -> bool {
        if is_narrow(board) {
            return narrow::distance(board, from, to) == moves;
        }
        self.borrowed().with_edges(board, from, to) == moves
            && (format::edges_may_matter(board, from, to)
                || Some(self.borrowed().by_offset(from, to)) == moves)
    }
}

/// The fewest moves for each offset anywhere on the largest board. Edges only ever add to it.
fn offsets(side: u32) -> Vec<u8> {
    let Ok(board) = Board::new(side, side) else { return Vec::new() };
    let mut offsets = vec![u8::MAX; board.area() as usize];
    for from in bfs::starts(board) {
        for (to, moves) in bfs::distances(board, from) {
            let least = &mut offsets[format::offset_index(side, from, to)];
            *least = moves.map_or(*least, |moves| (moves as u8).min(*least));
        }
    }
    offsets
}

/// Each class of pairs that the offset table gets wrong, with the moves to add.
fn edge_entries(tables: BorrowedTables<'_>) -> BTreeMap<u32, u8> {
    let mut entries = BTreeMap::new();
    for board in bfs::boards(tables.side.min(SAMPLE_SIDE)).filter(|&board| !is_narrow(board)) {
        for from in bfs::starts(board) {
            for (to, moves) in bfs::distances(board, from) {
                let least = tables.by_offset(from, to);
                let detour = moves.map_or(UNREACHABLE, |moves| (moves - least) as u8);
                if detour != 0 {
                    entries.insert(format::edge_class(board, from, to), detour);
                }
            }
        }
    }
    entries
}

/// The edge table under `multiplier`, unless two entries collide. An empty slot adds no moves.
fn place(entries: &BTreeMap<u32, u8>, multiplier: u32) -> Option<Vec<u8>> {
    let mut slots = vec![0; EDGE_SLOTS];
    for (&class, &detour) in entries {
        let EdgeHash { slot, tag } = format::edge_hash(class, multiplier);
        if slots[slot] != 0 {
            return None;
        }
        slots[slot] = tag | detour;
    }
    Some(slots)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_27_edge_classes() {
        assert_eq!(edge_entries(OwnedTables::from_search(8).unwrap().borrowed()).len(), 27);
    }
}
