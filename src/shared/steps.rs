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
    /// Up, down, left and right.
    pub const WAZIR: Self = Self(0b010_101_010);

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

    /// The steps that undo these.
    #[inline]
    pub const fn reversed(self) -> Self {
        Self(self.0.reverse_bits() >> (u16::BITS - 9))
    }

    /// Where its steps that go `dy` rows up take some squares, before the change of row. The squares
    /// are given as they lie after a step to the left, with no step sideways, and after one to the right.
    #[cfg_attr(optimised, inline(always))]
    pub const fn landings(self, [left, straight, right]: [u64; 3], dy: i8) -> u64 {
        (if self.mask(-1, dy) != 0 { left } else { 0 })
            | (if self.mask(0, dy) != 0 { straight } else { 0 })
            | (if self.mask(1, dy) != 0 { right } else { 0 })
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
