//! Planes of one bit a square. Square `y * width + x` is that bit of the plane, with no padding
//! between rows, so a thin board costs no more than a square one.
//!
//! Past its end a plane reads as 0 and ignores writes: indexing would link in a panic.

use crate::shared::{Board, Error, FAVOURS_SPEED, Point, max};

/// The largest area that can be searched. Every index and distance then fits in 31 bits.
pub const MAX_SQUARES: u32 = i32::MAX as u32;

/// The words in one plane. It is 0 for a board of more than [`MAX_SQUARES`].
#[inline]
pub const fn plane_len(board: Board) -> u32 {
    match board.width().checked_mul(board.height()) {
        Some(area @ ..=MAX_SQUARES) => area.div_ceil(u64::BITS),
        _ => 0,
    }
}

/// `count` as a length. Where `usize` has 16 bits, a count that does not fit becomes `usize::MAX`.
#[inline]
pub const fn saturated(count: u32) -> usize {
    if count as usize as u32 == count { count as usize } else { usize::MAX }
}

/// Fails unless a buffer of `found` words has the `needed` ones.
#[inline]
pub const fn check_len(needed: usize, found: usize) -> Result<(), Error> {
    if found < needed { Err(Error::BufferTooSmall { needed, found }) } else { Ok(()) }
}

/// The index of `point` in a plane.
#[inline]
pub const fn square_of(board: Board, point: Point) -> u32 {
    point.y * board.width() + point.x
}

/// Turns indices back into points.
#[derive(Clone, Copy)]
pub struct Locator {
    width: u32,
    /// 2⁶³ divided by the width, and rounded up.
    reciprocal: u64,
}

impl Locator {
    #[inline]
    pub const fn new(board: Board) -> Self {
        // The width is never 0, but the compiler cannot see that and would link in a panic.
        let width = max(board.width(), 1);
        Self {
            width,
            reciprocal: if FAVOURS_SPEED { (1_u64 << 63).div_ceil(width as u64) } else { 0 },
        }
    }

    /// The inverse of [`square_of`].
    #[inline]
    pub const fn point_of(self, square: u32) -> Point {
        let y = if FAVOURS_SPEED {
            // A division would slow a BFS with a small frontier, as in a corridor. The product exceeds
            // `square / width` by less than 2⁻³², so rounding down still gives the exact row.
            (((2 * square as u64) as u128 * self.reciprocal as u128) >> 64) as u32
        } else {
            square / max(self.width, 1)
        };
        Point::new(square - y * self.width, y)
    }
}

/// The word that holds `square`.
#[inline]
pub const fn word_of(square: u32) -> usize {
    (square / u64::BITS) as usize
}

/// The bit of `square` within its word.
#[inline]
pub const fn bit_of(square: u32) -> u64 {
    1 << (square % u64::BITS)
}

#[inline]
pub const fn word(plane: &[u64], index: usize) -> u64 {
    if index < plane.len() { plane[index] } else { 0 }
}

#[inline]
pub const fn get(plane: &[u64], square: u32) -> bool {
    (word(plane, word_of(square)) >> (square % u64::BITS)) & 1 == 1
}

#[inline]
pub const fn set(plane: &mut [u64], square: u32, value: bool) {
    set_all(plane, word_of(square), bit_of(square), value);
}

/// Gives `value` to all of `bits` in one word.
#[inline]
pub const fn set_all(plane: &mut [u64], word: usize, bits: u64, value: bool) {
    if word < plane.len() {
        plane[word] = if value { plane[word] | bits } else { plane[word] & !bits };
    }
}

/// The 64 squares from `first` on.
///
/// ```text
/// | the next word   | the word of `first` |
///           |<--- result --->|<- shift -->|
/// ```
#[inline]
pub const fn starting_at(plane: &[u64], first: u32) -> u64 {
    let index = word_of(first);
    let shift = first % u64::BITS;
    // The upper word is shifted in two steps, because a shift by 64 would overflow.
    (word(plane, index) >> shift) | ((word(plane, index + 1) << 1) << (63 - shift))
}

/// `bits << count`, or 0 if all bits are shifted out.
#[inline]
pub const fn shifted_up(bits: u64, count: u32) -> u64 {
    if count < u64::BITS { bits << count } else { 0 }
}

/// A mask of the lowest `count` bits, or of all 64.
#[inline]
pub const fn lowest(count: u32) -> u64 {
    shifted_up(1, count).wrapping_sub(1)
}

/// The squares of the set `bits` of one word.
#[inline]
pub fn squares(word: usize, mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(word as u32 * u64::BITS + lowest)
    })
}

/// Cuts the first `count` entries off `rest`, or all of them if it is shorter.
#[inline]
pub fn take<'a, T>(rest: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    let all = core::mem::take(rest);
    let (head, tail) = all.split_at_mut(count.min(all.len()));
    *rest = tail;
    head
}
