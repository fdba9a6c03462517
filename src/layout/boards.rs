//! The two tables that serve every board up to the configured side.

use super::byte;
use crate::geometry::{Board, NEAR, Point, min};

/// The number of one-byte slots in the edge table.
pub const EDGE_SLOTS: usize = 64;
/// Classes differ in this many low bits. Six of its hash choose the slot, and the slot holds the other six.
pub const CLASS_BITS: u32 = 12;
/// A slot's lowest two bits are the moves that the edges add, or this for "unreachable".
pub const NO_WAY: u8 = 3;
/// From this side on, the opposite edges of a board no longer act together.
pub const ROOMY_SIDE: u32 = 5;

/// A view of the tables, wherever they are stored.
#[derive(Clone, Copy)]
pub struct BoardTables<'a> {
    /// The longest side that is covered.
    pub side: u32,
    /// The distance far from any edge, for each offset; see [`offset_index`].
    pub offsets: &'a [u8],
    /// A perfect hash of the classes of pairs that differ from `offsets`.
    pub edges: &'a [u8],
    /// An odd multiplier under which no two of those classes share a slot.
    pub multiplier: u32,
}

impl BoardTables<'_> {
    /// The distance by offset alone, which is right unless [`edges_may_matter`].
    #[inline(always)]
    pub const fn by_offset(self, from: Point, to: Point) -> u32 {
        byte(self.offsets, offset_index(self.side, from, to)) as u32
    }

    /// The distance between any two squares of a covered board that is not narrow.
    #[inline(always)]
    pub const fn with_edges(self, board: Board, from: Point, to: Point) -> Option<u32> {
        let (slot, tag) = edge_hash(edge_class(board, from, to), self.multiplier);
        let (dx, dy) = from.offset(to);
        let moves = self.by_offset(from, to);
        // The tag cancels only if the slot is this class's own.
        let detour = byte(self.edges, slot) ^ tag;
        if detour > NO_WAY || dx | dy > NEAR {
            Some(moves)
        } else if detour == NO_WAY {
            None
        } else {
            Some(moves + detour as u32)
        }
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

/// The clamped sides, the offset and the edges that the squares touch. It means nothing for a far
/// pair.
#[inline(always)]
pub const fn edge_class(board: Board, from: Point, to: Point) -> u32 {
    let placements = placements(board, from, to);
    let sides = min(board.width(), ROOMY_SIDE) * 3 + min(board.height(), ROOMY_SIDE);
    let (dx, dy) = from.offset(to);
    ((sides * 4 + dx) * 4 + dy) * 16 + placements
}

/// For each of the four coordinates, one bit that says if it is clear of the edges. They are
/// tested together, a byte each, because a Cortex-M0 runs out of registers otherwise.
#[inline(always)]
const fn placements(board: Board, from: Point, to: Point) -> u32 {
    const TOP_BITS: u32 = 0x8080_8080;
    const ONES: u32 = 0x0101_0101;
    let lines = from.x + (from.y << 8) + (to.x << 16) + (to.y << 24);
    let sides = (board.width() + (board.height() << 8)) * 0x0001_0001;
    let past_first = lines + (TOP_BITS - ONES);
    let before_last = sides + (TOP_BITS - 2 * ONES) - lines;
    let clear = past_first & before_last & TOP_BITS;
    // Swapping the squares gives the same class. The product gathers the four top bits.
    min(clear, clear.rotate_left(16)).wrapping_mul(0x0020_4081) >> 28
}

/// The slot and the tag of `class`. Multiplying by an odd number loses no bit, so the two together
/// belong to no other class.
#[inline(always)]
pub const fn edge_hash(class: u32, multiplier: u32) -> (usize, u8) {
    let hash = class.wrapping_mul(multiplier) << (u32::BITS - CLASS_BITS);
    let slot_bits = const { EDGE_SLOTS.ilog2() };
    ((hash >> (u32::BITS - slot_bits)) as usize, ((hash << slot_bits) >> 24) as u8)
}
