//! Many distances at once.

use super::Square;
use crate::error::Error;
use crate::layout::chess::CORNER_PAIR_BITS;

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

/// The closed form in operations that every vector unit has for bytes.
#[inline(always)]
fn branchless_distance(from: u8, to: u8) -> u8 {
    let dx = (from & 0o07).abs_diff(to & 0o07);
    let dy_high = (from & 0o70).abs_diff(to & 0o70);
    let dy = dy_high >> 3;
    let sum = dx + dy;
    // On this board 3/8 rounded down serves as well as 1/3 rounded up.
    let half = ((u16::from(dx.max(dy)) + 1) >> 1) as u8;
    let bound = half.max((3 * sum) >> 3);

    // A coordinate's three bits change nowhere on the rim, and only at the lowest one next to it.
    let changes = (from ^ (from << 1)) & 0o66;
    let is_corner_pair = ((from ^ to) == CORNER_PAIR_BITS) & ((changes == 0) | (changes == 0o22));
    let is_hindered = is_corner_pair | (sum == 1) | ((dx | dy_high) == 0o22);
    let bound = if is_hindered { bound + 2 } else { bound };
    bound + ((bound ^ sum) & 1)
}
