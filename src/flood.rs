//! The knight's breadth-first search, a word of squares at a time.
//!
//! The generator runs [`leap`] on one row a word. The fallback and the bitboard queries run it
//! on an 8×8 board in a single word, where bit `8 * y + x` is the square `(x, y)`.

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// Where knights land that come from `one_row_away` and from `two_rows_away`, both already moved
/// to the landing rows. `row_starts` marks the first bit of each row, so that no jump wraps.
#[inline(always)]
pub const fn leap(one_row_away: u64, two_rows_away: u64, row_starts: u64) -> u64 {
    let first_two = row_starts | (row_starts << 1);
    ((two_rows_away << 1) & !row_starts)
        | ((two_rows_away & !row_starts) >> 1)
        | ((one_row_away << 2) & !first_two)
        | ((one_row_away & !first_two) >> 2)
}

/// The squares of an 8×8 board that are one move from any of `knights`.
#[inline]
pub const fn attacks(knights: u64) -> u64 {
    leap((knights << 8) | (knights >> 8), (knights << 16) | (knights >> 16), FILE_A)
}

/// The fewest moves from any square of `from` to any of `to`, landing only on `open` squares.
#[inline]
pub const fn distance(from: u64, to: u64, open: u64) -> Option<u8> {
    let (mut layer, mut unseen) = (from, open);
    let mut moves: u8 = 0;
    while layer & to == 0 {
        if layer == 0 {
            return None;
        }
        unseen &= !layer;
        layer = attacks(layer) & unseen;
        moves += 1;
    }
    Some(moves)
}
