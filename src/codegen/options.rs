//! What a user can ask the generator for.

pub const MAX_SQUARES: u32 = 4096;

/// Whether `name` can start an identifier in both languages.
pub fn is_valid_name(name: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    let starts_well = name.starts_with(|first: char| first.is_ascii_lowercase());
    starts_well && name.bytes().all(is_allowed)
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
