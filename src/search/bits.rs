//! Planes of one bit a square. Square `y * width + x` is that bit of the plane, with no padding
//! between rows, so a thin board costs no more than a square one.
//!
//! Past its end a plane reads as 0 and ignores writes: indexing would link in a panic.

use crate::shared::{Board, Point};

/// The index of `point` in a plane.
#[inline]
pub const fn square_of(board: Board, point: Point) -> u32 {
    point.y * board.width() + point.x
}

/// The inverse of [`square_of`].
#[inline]
pub const fn point_of(board: Board, square: u32) -> Point {
    // The width is never 0, but the compiler cannot see that and would link in a panic.
    let Some(y) = square.checked_div(board.width()) else { return Point::new(0, 0) };
    Point::new(square - y * board.width(), y)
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
pub fn get(plane: &[u64], square: u32) -> bool {
    plane.get(word_of(square)).is_some_and(|word| word & bit_of(square) != 0)
}

#[inline]
pub fn set(plane: &mut [u64], square: u32, value: bool) {
    set_all(plane, word_of(square), bit_of(square), value);
}

/// Gives `value` to all of `bits` in one word.
#[inline]
pub fn set_all(plane: &mut [u64], word: usize, bits: u64, value: bool) {
    if let Some(word) = plane.get_mut(word) {
        *word = if value { *word | bits } else { *word & !bits };
    }
}

/// The 64 squares from `first` on.
#[inline]
pub fn starting_at(plane: &[u64], first: u32) -> u64 {
    let word = |index| plane.get(index).copied().unwrap_or(0);
    let shift = first % u64::BITS;
    (word(word_of(first)) >> shift) | ((word(word_of(first) + 1) << 1) << (63 - shift))
}

/// A mask of the lowest `count` bits, which are fewer than 64.
#[inline]
pub const fn lowest(count: u32) -> u64 {
    (1 << count) - 1
}

/// The squares of the set `bits` of one word.
#[inline]
pub fn squares(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(word * u64::BITS as usize + lowest)
    })
}

/// Cuts the first `count` words off `rest`, or all of them if it is shorter.
#[inline]
pub fn take<'a>(rest: &mut &'a mut [u64], count: usize) -> &'a mut [u64] {
    let all = core::mem::take(rest);
    let (head, tail) = all.split_at_mut(count.min(all.len()));
    *rest = tail;
    head
}
