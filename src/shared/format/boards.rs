//! The two tables that serve every board up to the configured side.
//!
//! The offset table holds the distance for each `(dx, dy)` when no edge is in the way. The edge
//! table holds the extra moves of the few kinds of pair that an edge forces into a detour. Such a
//! kind is called a class. `docs/how-it-works.md` follows one lookup through both tables.

use super::byte;
use crate::shared::{Board, NEAR, Point, min};

/// The number of one-byte slots in the edge table.
pub const EDGE_SLOTS: usize = 64;
/// A class is hashed to this many bits. The upper six are the index of its slot. The lower six are
/// a tag, which is stored in the slot so that a lookup can tell whether the entry is for its class.
pub const CLASS_BITS: u32 = 12;
/// The two bits below a slot's tag hold the extra moves, or this value if there is no path.
pub const UNREACHABLE: u8 = 3;
/// Sides of 3 and 4 have exceptions of their own. Every side from this one up behaves alike.
pub const ROOMY_SIDE: u32 = 5;

/// The tables, borrowed from the library's statics or from the build script's `OwnedTables`.
#[derive(Clone, Copy)]
pub struct BorrowedTables<'a> {
    /// The longest side that is covered.
    pub side: u32,
    /// The distance far from any edge, for each offset; see [`offset_index`].
    pub offsets: &'a [u8],
    /// A perfect hash of the classes of pairs that differ from `offsets`.
    pub edges: &'a [u8],
    /// An odd multiplier under which no two of those classes share a slot.
    pub multiplier: u32,
}

impl BorrowedTables<'_> {
    /// The distance by offset alone, which is right unless [`edges_may_matter`].
    #[inline(always)]
    pub const fn by_offset(self, from: Point, to: Point) -> u32 {
        byte(self.offsets, offset_index(self.side, from, to)) as u32
    }

    /// The distance between any two squares of a covered board that is not narrow.
    #[inline(always)]
    pub const fn with_edges(self, board: Board, from: Point, to: Point) -> Option<u32> {
        let EdgeHash { slot, tag } = edge_hash(edge_class(board, from, to), self.multiplier);
        let (dx, dy) = from.offset(to);
        let moves = self.by_offset(from, to);
        // If the slot holds this class's tag, the XOR clears the tag and leaves the extra moves.
        // Any other tag leaves a value above `UNREACHABLE`, which means "no entry".
        //
        //     slot    000011 10    000011 10
        //     tag     000011 00    010110 00
        //     XOR     000000 10    010101 10
        //             add 2        no entry
        let detour = byte(self.edges, slot) ^ tag;
        if detour > UNREACHABLE || dx | dy > NEAR {
            Some(moves)
        } else if detour == UNREACHABLE {
            None
        } else {
            Some(moves + detour as u32)
        }
    }
}

/// A quick test that is true for every pair in the edge table, and for few others. It holds if a
/// side is below 5, or if the midpoint of the pair is less than one square from a corner.
#[inline(always)]
pub const fn edges_may_matter(board: Board, from: Point, to: Point) -> bool {
    if board.width() < ROOMY_SIDE || board.height() < ROOMY_SIDE {
        return true;
    }
    // The AND is negative only if both values are. That makes one branch that is rarely taken,
    // which is easier to predict than two that are taken more often.
    (clearance(board.width(), from.x, to.x) & clearance(board.height(), from.y, to.y)) < 0
}

/// Negative if the midpoint of `a` and `b` is less than a square from the first or last line.
#[inline(always)]
const fn clearance(side: u32, a: u32, b: u32) -> i32 {
    // The sum is twice the midpoint. The OR is negative if either of the two differences is.
    let sum = (a + b) as i32;
    (sum - 2) | (2 * side as i32 - 4 - sum)
}

/// The place of a pair in the offset table.
#[inline(always)]
pub const fn offset_index(side: u32, from: Point, to: Point) -> usize {
    let (dx, dy) = from.offset(to);
    (dy * side + dx) as usize
}

/// The class of a near pair. It packs, from the top: the two sides clamped to 3, 4 or 5 (hence the
/// factor 3), `dx` and `dy` (0 to 3 each), and the four bits of [`inner_coordinates`].
#[inline(always)]
pub const fn edge_class(board: Board, from: Point, to: Point) -> u32 {
    let inner = inner_coordinates(board, from, to);
    let sides = min(board.width(), ROOMY_SIDE) * 3 + min(board.height(), ROOMY_SIDE);
    let (dx, dy) = from.offset(to);
    ((sides * 4 + dx) * 4 + dy) * 16 + inner
}

/// One bit for each of the four coordinates, set if it is on neither edge. The four are tested at
/// once, in the four bytes of a word, because a Cortex-M0 runs out of registers otherwise. From
/// (0, 3) to (1, 7) on 8×8, the bytes are:
///
/// ```text
///                to.y   to.x  from.y  from.x
/// lines            7      1      3      0
/// past_first     134    128    130    127      line + 127
/// before_last    127    133    131    134      side + 126 − line
/// clear            0    128    128      0      128 where both are at least 128
/// result           0      1      1      0
/// ```
#[inline(always)]
const fn inner_coordinates(board: Board, from: Point, to: Point) -> u32 {
    const TOP_BITS: u32 = 0x8080_8080;
    const ONES: u32 = 0x0101_0101;
    // Bits 7, 15, 23 and 31 must move up by 21, 14, 7 and 0 to become the top four bits. One
    // product with this sum of powers of two does all four shifts.
    const GATHER: u32 = (1 << 21) + (1 << 14) + (1 << 7) + 1;
    let lines = from.x + (from.y << 8) + (to.x << 16) + (to.y << 24);
    // The product repeats the two sides in the upper half, under the target's coordinates.
    let sides = (board.width() + (board.height() << 8)) * 0x0001_0001;
    // Each byte is offset by 128, so its top bit says whether `line >= 1`, or `line <= side - 2`.
    let past_first = lines + (TOP_BITS - ONES);
    let before_last = sides + (TOP_BITS - 2 * ONES) - lines;
    let clear = past_first & before_last & TOP_BITS;
    // The rotation swaps the two squares. Taking the minimum gives both directions one class.
    min(clear, clear.rotate_left(16)).wrapping_mul(GATHER) >> 28
}

/// Where the edge table would hold a class.
pub struct EdgeHash {
    pub slot: usize,
    /// The upper six bits of that slot, if it does hold the class. The lower two are 0 here.
    pub tag: u8,
}

/// The slot and the tag of `class`. Multiplying by an odd number is reversible modulo a power of
/// two, so two classes never have both the same slot and the same tag.
///
/// ```text
/// product    ........ ........ ....ssss sstttttt
/// hash       sssssstt tttt0000 00000000 00000000
/// slot       00ssssss
/// tag        tttttt00
/// ```
#[inline(always)]
pub const fn edge_hash(class: u32, multiplier: u32) -> EdgeHash {
    let hash = class.wrapping_mul(multiplier) << (u32::BITS - CLASS_BITS);
    let slot_bits = const { EDGE_SLOTS.ilog2() };
    let slot = (hash >> (u32::BITS - slot_bits)) as usize;
    let tag = ((hash << slot_bits) >> 24) as u8;
    EdgeHash { slot, tag }
}
