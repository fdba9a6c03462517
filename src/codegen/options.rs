//! What a user can ask the generator for.

pub const MAX_SQUARES: u32 = 4096;

/// The language of a generated file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// A header for C99 and C++11.
    C,
    /// A `no_std` module.
    Rust,
}

/// What a generated lookup is best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Optimize {
    /// The least code and data together.
    #[default]
    Size,
    /// One read from a flat table of all answers.
    Speed,
}
