//! A piece's moves, in the form that searches use.

use super::Steps;
use super::piece::{HORSE_LEGS, Jump, leaper_jump};

/// The jumps and legs of a [`Piece`](super::piece::Piece), in a few words.
///
/// A `Piece` also holds a leaper's jumps in an array, which must be copied whole and which hides a
/// constant piece from the optimiser. This fits in registers, and works the jumps out when asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveSet<'a> {
    /// The (m, n)-leaper, with `m <= n`.
    Leaper(u32, u32),
    Horse,
    /// `jumps` lists the same `steps`, in the order in which moves come.
    Steps {
        steps: Steps,
        jumps: &'a [Jump],
    },
    /// `legs` is empty, or has an entry for each jump.
    Listed {
        jumps: &'a [Jump],
        legs: &'a [&'a [Jump]],
    },
}

impl<'a> MoveSet<'a> {
    /// The number of jumps.
    #[inline]
    pub const fn len(self) -> usize {
        match self {
            Self::Leaper(m, n) if m == 0 || m == n => 4,
            Self::Leaper(..) | Self::Horse => 8,
            Self::Steps { jumps, .. } | Self::Listed { jumps, .. } => jumps.len(),
        }
    }

    /// The jump at `index`, in the order of `Piece::jumps`, or `None` past the last.
    #[inline]
    pub const fn jump(self, index: usize) -> Option<Jump> {
        match self {
            Self::Leaper(m, n) if index < self.len() => {
                Some(leaper_jump(m as i32, n as i32, index))
            }
            Self::Horse if index < self.len() => Some(leaper_jump(1, 2, index)),
            Self::Steps { jumps, .. } | Self::Listed { jumps, .. } if index < jumps.len() => {
                Some(jumps[index])
            }
            _ => None,
        }
    }

    #[inline]
    pub fn jumps(self) -> impl Iterator<Item = Jump> {
        (0..self.len()).map_while(move |index| self.jump(index))
    }

    /// The jumps of a piece that was given as a list. Only a list can have a jump twice.
    #[inline]
    pub const fn list(self) -> Option<&'a [Jump]> {
        match self {
            Self::Leaper(..) | Self::Horse => None,
            Self::Steps { jumps, .. } | Self::Listed { jumps, .. } => Some(jumps),
        }
    }

    /// The steps of a piece that only moves to neighbouring squares.
    #[inline]
    pub const fn steps(self) -> Option<Steps> {
        match self {
            Self::Leaper(0, 1) => Some(Steps::WAZIR),
            Self::Steps { steps, .. } => Some(steps),
            _ => None,
        }
    }

    /// The `(m, n)` of a piece that has all the jumps of that leaper. The horse counts.
    #[inline]
    pub const fn leaper_sides(self) -> Option<(u32, u32)> {
        match self {
            Self::Leaper(m, n) => Some((m, n)),
            Self::Horse => Some((1, 2)),
            Self::Steps { .. } | Self::Listed { .. } => None,
        }
    }

    #[inline]
    pub const fn has_legs(self) -> bool {
        matches!(self, Self::Horse | Self::Listed { legs: [_, ..], .. })
    }

    /// The squares that must be free for the jump at `index`.
    #[inline]
    pub const fn legs(self, index: usize) -> &'a [Jump] {
        let legs: &[&[Jump]] = match self {
            Self::Leaper(..) | Self::Steps { .. } => &[],
            Self::Horse => &HORSE_LEGS,
            Self::Listed { legs, .. } => legs,
        };
        if index < legs.len() { legs[index] } else { &[] }
    }
}
