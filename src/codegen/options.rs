//! What a user can ask the generator for.

use super::error::Error;

pub const MAX_SQUARES: u32 = 4096;

/// Fails unless `name` can start an identifier in both languages.
pub fn check_name(name: &str) -> Result<(), Error> {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    let starts_well = name.starts_with(|first: char| first.is_ascii_lowercase());
    if starts_well && name.bytes().all(is_allowed) { Ok(()) } else { Err(Error::BadName) }
}

/// The language of a generated file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// A header for C99 and C++11.
    C,
    /// A `no_std` module.
    Rust,
}

/// Whether a generated table is made as small or as fast as possible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Optimize {
    /// The code and the data together take the fewest bytes.
    #[default]
    Size,
    /// Every answer is stored, so a lookup is a single read.
    Speed,
}
