//! The two tables that serve every board up to the configured side.

use super::byte;
use crate::geometry::{Board, NEAR, Point, min};
use crate::narrow;

/// The number of two-byte slots in the edge table.
pub const EDGE_SLOTS: usize = 64;
/// A slot holds its class above this many bits, and the number of moves in them.
pub const MOVES_BITS: u32 = 4;
/// The number of moves that stands for "unreachable" in a slot.
pub const NO_WAY: u32 = (1 << MOVES_BITS) - 1;
/// From this side on, the opposite edges of a board no longer act together.
pub const ROOMY_SIDE: u32 = 5;

/// A view of the tables, wherever they are stored.
#[derive(Clone, Copy)]
pub struct BoardTables<'a> {
    /// The longest side that is covered.
    pub side: u32,
    /// The distance far from any edge, for each offset; see [`offset_index`].
    pub offsets: &'a [u8],
    /// A perfect hash of the classes of pairs that differ from `offsets`, little-endian.
    pub edges: &'a [u8],
    /// The multiplier under which no two of those classes share a slot.
    pub multiplier: u32,
}

impl BoardTables<'_> {
    /// The distance by offset alone, which is right unless [`edges_may_matter`].
    #[inline(always)]
    pub const fn by_offset(self, from: Point, to: Point) -> u32 {
        byte(self.offsets, offset_index(self.side, from, to)) as u32
    }

    /// The distance between any two squares of a covered board.
    #[inline(always)]
    pub const fn with_edges(self, board: Board, from: Point, to: Point) -> Option<u32> {
        if narrow::is_narrow(board) {
            return narrow::distance(board, from, to);
        }
        if let Some(class) = edge_class(board, from, to) {
            let at = 2 * edge_slot(class, self.multiplier);
            let entry = u16::from_le_bytes([byte(self.edges, at), byte(self.edges, at + 1)]) as u32;
            if entry >> MOVES_BITS == class {
                let moves = entry & NO_WAY;
                return if moves == NO_WAY { None } else { Some(moves) };
            }
        }
        Some(self.by_offset(from, to))
    }
}

/// A quick filter, rarely true on a roomy board: is the board cramped, or are both squares
/// huddled in one corner?
#[inline(always)]
pub const fn edges_may_matter(board: Board, from: Point, to: Point) -> bool {
    if board.width() < ROOMY_SIDE || board.height() < ROOMY_SIDE {
        return true;
    }
    // The signs are joined first, because one rare branch is cheaper than two less rare ones.
    (clearance(board.width(), from.x, to.x) & clearance(board.height(), from.y, to.y)) < 0
}

/// Negative if the midpoint of `a` and `b` is less than a square from the first or last line.
#[inline(always)]
const fn clearance(side: u32, a: u32, b: u32) -> i32 {
    let sum = (a + b) as i32;
    (sum - 2) | (2 * side as i32 - 4 - sum)
}

/// The place of a pair in the offset table.
#[inline(always)]
pub const fn offset_index(side: u32, from: Point, to: Point) -> usize {
    let (dx, dy) = from.offset(to);
    (dy * side + dx) as usize
}

/// The clamped sides, the offset and the edges that the squares touch, in 12 bits that are never 0.
/// Far pairs have no class. The board must not be narrow.
#[inline(always)]
pub const fn edge_class(board: Board, from: Point, to: Point) -> Option<u32> {
    let (dx, dy) = from.offset(to);
    if dx | dy > NEAR {
        return None;
    }
    let sides = (min(board.width(), ROOMY_SIDE) - 3) * 4 + (min(board.height(), ROOMY_SIDE) - 3);
    Some(((sides * 4 + dx) * 4 + dy) * 16 + (placement(board, from) | placement(board, to)))
}

/// One of four bits: in a corner, on an upright edge, on a level edge, or clear of them all.
#[inline(always)]
const fn placement(board: Board, point: Point) -> u32 {
    let clear_across = (point.x.wrapping_sub(1) < board.width() - 2) as u32;
    let clear_up = (point.y.wrapping_sub(1) < board.height() - 2) as u32;
    1 << (2 * clear_across + clear_up)
}

/// The one slot in which `class` can be.
#[inline(always)]
pub const fn edge_slot(class: u32, multiplier: u32) -> usize {
    (class.wrapping_mul(multiplier) >> (u32::BITS - EDGE_SLOTS.ilog2())) as usize
}
