//! Derives the offset table and the edge table from search results.

use super::survey;
use crate::geometry::{Board, Point};
use crate::layout::boards::{self as layout, BoardTables, CLASS_BITS, EDGE_SLOTS, NO_WAY};
use crate::narrow::{self, is_narrow};
use std::collections::BTreeMap;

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
            (tables.multiplier, tables.edges) = (1..1 << CLASS_BITS)
                .step_by(2)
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

    /// Whether every way in which the library can answer with these tables gives `moves`.
    pub fn give(&self, board: Board, from: Point, to: Point, moves: Option<u32>) -> bool {
        if is_narrow(board) {
            return narrow::distance(board, from, to) == moves;
        }
        self.view().with_edges(board, from, to) == moves
            && (layout::edges_may_matter(board, from, to)
                || Some(self.view().by_offset(from, to)) == moves)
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

/// Each class of pairs that the offset table gets wrong, with the moves to add.
fn edge_entries(tables: BoardTables<'_>) -> BTreeMap<u32, u8> {
    let mut entries = BTreeMap::new();
    for board in survey::boards(tables.side.min(SAMPLE_SIDE)).filter(|&board| !is_narrow(board)) {
        for from in survey::starts(board) {
            for (to, moves) in survey::distances(board, from) {
                let least = tables.by_offset(from, to);
                let detour = moves.map_or(NO_WAY, |moves| (moves - least) as u8);
                if detour != 0 {
                    entries.insert(layout::edge_class(board, from, to), detour);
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
        let (slot, tag) = layout::edge_hash(class, multiplier);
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
        assert_eq!(edge_entries(Derived::from_search(8).unwrap().view()).len(), 27);
    }
}
