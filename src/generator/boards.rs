//! Derives the offset table and the edge table from search results.

use super::survey;
use crate::geometry::{Board, Point};
use crate::layout::boards::{self as layout, BoardTables, EDGE_SLOTS, MOVES_BITS, NO_WAY};
use crate::narrow::is_narrow;
use std::collections::BTreeSet;

/// Boards up to this side show every class that differs; the check of all boards confirms it.
const SAMPLE_SIDE: u32 = layout::ROOMY_SIDE + 1;

/// The tables for every board up to a side, with the fields of [`BoardTables`].
pub struct Derived {
    pub side: u32,
    pub offsets: Vec<u8>,
    pub edges: Vec<u8>,
    pub multiplier: u32,
}

impl Derived {
    pub fn from_search(side: u32) -> Result<Self, String> {
        let mut tables = Self { side, offsets: offsets(side), edges: Vec::new(), multiplier: 0 };
        let entries = edge_entries(tables.view());
        if !entries.is_empty() {
            (tables.multiplier, tables.edges) = (1..1 << 20)
                .map(|attempt: u32| attempt.wrapping_mul(0x9E37_79B9))
                .find_map(|multiplier| Some((multiplier, place(&entries, multiplier)?)))
                .ok_or("no multiplier gives each edge class a slot of its own")?;
        }
        Ok(tables)
    }

    #[inline(always)]
    pub fn view(&self) -> BoardTables<'_> {
        let (side, multiplier) = (self.side, self.multiplier);
        BoardTables { side, offsets: &self.offsets, edges: &self.edges, multiplier }
    }

    /// What the library will answer from these tables.
    pub fn distance(&self, board: Board, from: Point, to: Point) -> Option<u32> {
        if layout::edges_may_matter(board, from, to) {
            self.view().with_edges(board, from, to)
        } else {
            Some(self.view().by_offset(from, to))
        }
    }
}

/// The fewest moves for each offset anywhere on the largest board. Edges only ever add to it.
fn offsets(side: u32) -> Vec<u8> {
    let Ok(board) = Board::new(side, side) else { return Vec::new() };
    let mut offsets = vec![u8::MAX; board.area() as usize];
    for from in survey::starts(board) {
        for (to, moves) in survey::distances(board, from) {
            let least = &mut offsets[layout::offset_index(side, from, to)];
            *least = moves.map_or(*least, |moves| (moves as u8).min(*least));
        }
    }
    offsets
}

/// An entry for each class of pairs that the offset table gets wrong.
fn edge_entries(tables: BoardTables<'_>) -> Vec<u32> {
    let mut entries = BTreeSet::new();
    for board in survey::boards(tables.side.min(SAMPLE_SIDE)).filter(|&board| !is_narrow(board)) {
        for from in survey::starts(board) {
            for (to, moves) in survey::distances(board, from) {
                if moves != Some(tables.by_offset(from, to)) {
                    let class = layout::edge_class(board, from, to);
                    entries
                        .extend(class.map(|class| (class << MOVES_BITS) + moves.unwrap_or(NO_WAY)));
                }
            }
        }
    }
    entries.into_iter().collect()
}

/// The edge table under `multiplier`, unless two entries collide.
fn place(entries: &[u32], multiplier: u32) -> Option<Vec<u8>> {
    let mut slots = [0_u16; EDGE_SLOTS];
    for &entry in entries {
        let slot = &mut slots[layout::edge_slot(entry >> MOVES_BITS, multiplier)];
        if *slot != 0 {
            return None;
        }
        *slot = entry as u16;
    }
    Some(slots.into_iter().flat_map(u16::to_le_bytes).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_27_edge_classes() {
        assert_eq!(edge_entries(Derived::from_search(8).unwrap().view()).len(), 27);
    }
}
