//! What can go wrong in the generator.

use super::options::MAX_SQUARES;
use alloc::{format, string::String};
use core::fmt;

/// Why no file was generated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The name does not match `[a-z][a-z0-9_]*`.
    BadName,
    /// The board has more than [`Generator::MAX_SQUARES`](super::Generator::MAX_SQUARES).
    #[non_exhaustive]
    TooManySquares {
        /// The board's area.
        found: u64,
    },
    /// The square given to [`Generator::to`](super::Generator::to) is not on the board.
    TargetOffBoard,
    /// [`LevelSet::add`](super::LevelSet::add) refused a level.
    #[non_exhaustive]
    BadLevel {
        /// Its number. Levels count from 0, in the order in which they are added.
        level: usize,
        /// What is wrong with it, in words that may change.
        reason: String,
    },
    /// No level was added to a set.
    NoLevels,
    /// There is not enough memory to generate the file.
    OutOfMemory,
    /// A bug in this crate, such as a generated function that gave a wrong answer when it was checked.
    #[non_exhaustive]
    Fault(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadName => f.write_str("the name must match [a-z][a-z0-9_]*"),
            Self::TooManySquares { found } => {
                write!(
                    f,
                    "the board has {found} squares, but a generated table takes at most {MAX_SQUARES}"
                )
            }
            Self::TargetOffBoard => f.write_str("the target is not on the board"),
            Self::BadLevel { level, reason } => write!(f, "level {level} {reason}"),
            Self::NoLevels => f.write_str("the set has no levels"),
            Self::OutOfMemory => f.write_str("not enough memory for this table"),
            Self::Fault(what) => write!(f, "{what}; this is a fault in knight-distance"),
        }
    }
}

impl core::error::Error for Error {}

/// The search refused something, although its input had been checked.
pub fn fault(error: crate::Error) -> Error {
    Error::Fault(format!("{error}"))
}
