//! What the writer of each language is given, and what it gives back.

use crate::Board;
use crate::codegen::program::Arrays;
use alloc::{string::String, vec::Vec};

/// All that goes into a generated file.
pub struct Listing<'a> {
    pub name: &'a str,
    pub board: Board,
    pub parameters: &'a [&'a str],
    /// The test for a square off the board, which both languages spell alike.
    pub off_board: String,
    pub arrays: Arrays,
    pub fits_16_bits: bool,
    pub functions: Vec<Function>,
}

pub struct Function {
    /// What follows the table's name: `distance` or `next_move`.
    pub suffix: &'static str,
    /// The first sentence of its comment.
    pub purpose: String,
    pub body: String,
}

/// A file without the bytes of its arrays, which alone can make it large.
pub struct Text {
    pub head: String,
    pub array_starts: Vec<String>,
    pub array_end: &'static str,
    pub tail: String,
}
