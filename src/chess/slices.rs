//! Many distances at once.

use super::Square;
use crate::error::Error;

/// Writes the [`distance`](super::distance) from `from[i]` to `to[i]` into `out[i]`, for each `i`.
///
/// It reads no table, and the compiler turns it into vector instructions where there are any.
///
/// ```
/// use knight_distance::chess::{self, Square};
///
/// let mut out = [0; 2];
/// chess::distances(&[Square::B1, Square::E4], &[Square::H8, Square::E5], &mut out)?;
/// assert_eq!(out, [5, 3]);
/// # Ok::<(), knight_distance::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::LengthMismatch`] unless the three slices are equally long. `out` is then untouched.
pub fn distances(from: &[Square], to: &[Square], out: &mut [u8]) -> Result<(), Error> {
    let needed = from.len();
    if let Some(found) = [to.len(), out.len()].into_iter().find(|&length| length != needed) {
        return Err(Error::LengthMismatch { needed, found });
    }
    for ((out, &from), &to) in out.iter_mut().zip(from).zip(to) {
        *out = branchless_distance(from as u8, to as u8);
    }
    Ok(())
}

#[inline(always)]
fn branchless_distance(from: u8, to: u8) -> u8 {
    let dx = (from & 7).abs_diff(to & 7);
    let dy = (from & 56).abs_diff(to & 56) >> 3;
    let (long, sum) = (dx.max(dy), dx + dy);
    let bound = long.div_ceil(2).max((3 * sum) >> 3);
    let moves = bound + ((bound ^ sum) & 1);
    let gray = (from ^ (from << 1)) & 54;
    let corner = (from ^ to == 9) & ((gray == 0) | (gray == 18));
    let slow = (sum == 1) | ((dx == 2) & (dy == 2)) | corner;
    moves + 2 * u8::from(slow)
}
