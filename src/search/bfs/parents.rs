//! Each square's parent in the BFS tree, stored as the index of the jump that leads there.
//!
//! An index has one bit in each of several planes. The planes are interleaved: each word of squares
//! has that many words side by side, the lowest bit's first.

use crate::shared::piece::Piece;
use crate::walls::bits;

/// The number of planes that tell the jumps of `piece` apart.
#[inline]
pub const fn planes_for(piece: &Piece<'_>) -> u32 {
    usize::BITS - piece.jumps().len().saturating_sub(1).leading_zeros()
}

/// Gives the `squares` of `word` the index `jump`, or `jump ^ 1` if they are in `by_mirror_image`.
#[inline]
pub fn write(
    parents: &mut [u64],
    planes: u32,
    word: usize,
    squares: u64,
    mut jump: usize,
    mut by_mirror_image: u64,
) {
    let mut from_word = parents.get_mut(word * planes as usize..).unwrap_or_default();
    for plane in bits::take(&mut from_word, planes as usize) {
        let bits = if jump & 1 == 1 { !by_mirror_image } else { by_mirror_image };
        *plane = (*plane & !squares) | (bits & squares);
        // A jump and its mirror image differ only in the lowest bit.
        by_mirror_image = 0;
        jump >>= 1;
    }
}

/// The index that was written for `square`.
#[inline]
pub fn read(parents: &[u64], planes: u32, square: u32) -> usize {
    (0..planes as usize).fold(0, |jump, plane| {
        let word = bits::word(parents, bits::word_of(square) * planes as usize + plane);
        jump | (usize::from(word & bits::bit_of(square) != 0) << plane)
    })
}
