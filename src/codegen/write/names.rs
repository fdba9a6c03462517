//! How a generated file spells its identifiers and its types.

use crate::codegen::expression::Width;
use crate::codegen::options::Language::{self, C, Rust};
use alloc::{format, string::String};

/// `name_suffix` for C, with a `U` between any two underscores, because C++ reserves identifiers that
/// have two in a row. No name has a capital letter, so different names stay different.
pub fn identifier(name: &str, suffix: &str) -> String {
    // Matches do not overlap, so three underscores in a row need the second pass.
    format!("{name}_{suffix}").replace("__", "_U_").replace("__", "_U_")
}

pub fn type_name(language: Language, width: Width) -> &'static str {
    match (language, width) {
        (C, Width::Byte) => "KNIGHT_U8",
        (C, Width::Word) => "unsigned",
        (C, Width::Long) => "uint32_t",
        (Rust, Width::Byte) => "KnightU8",
        (Rust, Width::Word) => "KnightU16",
        (Rust, Width::Long) => "u32",
    }
}
