//! Many distances at once.

use super::Square;
use crate::shared::Error;
use crate::shared::format::chess::CORNER_PAIR_BITS;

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
///
/// An index is two octal digits, `0oYX`, so e2 is `0o14`.
#[inline]
fn branchless_distance(from: u8, to: u8) -> u8 {
    let dx = (from & 0o07).abs_diff(to & 0o07);
    let dy_times_8 = (from & 0o70).abs_diff(to & 0o70);
    let dy = dy_times_8 >> 3;
    let sum = dx + dy;
    // The closed form needs `sum / 3` rounded up, but vector units cannot divide. On 8×8,
    // `3 * sum / 8` rounded down gives the same distance once the parity is corrected.
    let half = ((u16::from(dx.max(dy)) + 1) >> 1) as u8;
    let bound = half.max((3 * sum) >> 3);

    // In each coordinate, `changes` marks the bits that differ from the bit below. So it is 0o00
    // just for a corner, and 0o22 just for a corner's diagonal neighbour.
    //
    //     line       000  001  010  011  100  101  110  111
    //     changes    000  010  110  100  100  110  010  000
    let changes = (from ^ (from << 1)) & 0o66;
    let is_corner_pair = ((from ^ to) == CORNER_PAIR_BITS) & ((changes == 0) | (changes == 0o22));
    // Corner pairs and the offsets (1, 0) and (2, 2) take two moves more than the bound.
    let needs_detour = is_corner_pair | (sum == 1) | ((dx | dy_times_8) == 0o22);
    let bound = if needs_detour { bound + 2 } else { bound };
    // Each move changes colour, so the distance is odd just if `sum` is.
    bound + ((bound ^ sum) & 1)
}
