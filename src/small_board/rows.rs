//! A board's walls as one number for each row.

use super::squares::{Rows, SIDE};
use core::{array, fmt, iter, ops};

/// The walls of a [`SmallBoard`](super::SmallBoard), from its [`rows`](super::SmallBoard::rows).
///
/// It is used like a `[u16]`, and has one entry for each row of the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SmallRows {
    pub(super) rows: Rows,
    pub(super) height: u8,
}

impl SmallRows {
    /// The entries as a slice. This is for constants, which cannot use `Deref`.
    #[inline]
    #[must_use]
    pub const fn as_slice(&self) -> &[u16] {
        if let Some((rows, _)) = self.rows.split_at_checked(self.height as usize) {
            rows
        } else {
            &[]
        }
    }
}

impl ops::Deref for SmallRows {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        self.as_slice()
    }
}

impl ops::DerefMut for SmallRows {
    fn deref_mut(&mut self) -> &mut [u16] {
        self.rows.get_mut(..self.height.into()).unwrap_or_default()
    }
}

impl IntoIterator for SmallRows {
    type Item = u16;
    type IntoIter = iter::Take<array::IntoIter<u16, SIDE>>;

    fn into_iter(self) -> Self::IntoIter {
        self.rows.into_iter().take(self.height.into())
    }
}

impl fmt::Debug for SmallRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
