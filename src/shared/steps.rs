//! The jumps of a piece that only steps to neighbouring squares, as the king does.

use super::piece::Jump;

/// A bit for each of the eight steps. The middle bit is never set.
///
/// ```text
/// 6 7 8
/// 3 . 5
/// 0 1 2
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Steps(u16);

impl Steps {
    /// All eight.
    pub const KING: Self = Self(0b111_101_111);

    /// The steps in `jumps`, or `None` if one of them goes farther.
    #[inline]
    pub const fn of(mut jumps: &[Jump]) -> Option<Self> {
        // An empty list has no legs either way, so it must be the same piece as `with_legs` makes.
        if jumps.is_empty() {
            return None;
        }
        let mut bits = 0;
        while let [jump, rest @ ..] = jumps {
            let (-1..=1, -1..=1) = (jump.dx, jump.dy) else { return None };
            bits |= 1 << place(jump.dx as i8, jump.dy as i8);
            jumps = rest;
        }
        Some(Self(bits & Self::KING.0))
    }

    /// All ones if the piece has the step `(dx, dy)`, and else 0. It is read from an array, because the
    /// compiler would turn any arithmetic into a branch for each row of a search.
    #[inline]
    pub const fn mask(self, dx: i8, dy: i8) -> u16 {
        const MASKS: &[u16; 2] = &[0, u16::MAX];
        MASKS[((self.0 & Self::KING.0) >> place(dx, dy)) as usize & 1]
    }
}

#[inline]
const fn place(dx: i8, dy: i8) -> i8 {
    4 + 3 * dy + dx
}
