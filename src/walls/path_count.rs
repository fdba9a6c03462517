//! The answer to how many shortest paths there are.

use core::fmt;

/// How many shortest paths there are. Two paths differ if they visit different squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PathCount {
    /// This many. It is 0 if the target cannot be reached, and 1 from a square to itself.
    Exactly(u64),
    /// More than `u64::MAX`.
    Overflow,
}

impl fmt::Display for PathCount {
    /// Prints the number, or `more than 18446744073709551615`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => count.fmt(f),
            Self::Overflow => write!(f, "more than {}", u64::MAX),
        }
    }
}
