//! All that goes into a generated file, in no particular language.

use super::expression::Width;
use super::program::{Arrays, Program};
use crate::Board;
use alloc::{string::String, vec::Vec};

pub struct Listing<'a> {
    pub name: &'a str,
    pub subject: Subject,
    /// A few words on how the answers are stored.
    pub method: String,
    /// A sentence for the head of the file, on what its numbers mean.
    pub legend: &'static str,
    /// Each comes after those that it calls.
    pub functions: Vec<Function>,
}

#[derive(Clone, Copy)]
pub enum Subject {
    /// The writer gives each function a test for squares off this board.
    Table(Board),
    /// The programs test their own arguments, since the sides depend on the level. With a `stride`, they
    /// take it for the width in the index of a square.
    Levels { count: usize, stride: Option<u32> },
}

pub struct Function {
    /// What follows the file's name in the function's name, such as `distance`.
    pub suffix: &'static str,
    /// The first lines of its comment.
    pub purpose: String,
    pub parameters: &'static [&'static str],
    pub answer: Answer,
    pub program: Program,
}

/// What the code that a program returns stands for. The index of a square is `y * width + x`.
#[derive(Clone, Copy)]
pub enum Answer {
    /// A number of moves plus the `bias`. A code below the `bias` means that there is no path.
    Moves { bias: u16 },
    /// 0 for no move, or else 1 more than the index of the next square.
    TableHint { width: u32 },
    /// The index of the next square in a level, if there is a move.
    LevelHint,
    /// The index of a square in a level.
    Square,
    /// The length of a side.
    Side,
    /// 1 for yes, and 0 for no.
    Flag,
    /// What is stored for a square. Only the file's other functions ask for it.
    Entry(Width),
}

impl Listing<'_> {
    /// The arrays of all functions. One that they share is there once.
    pub fn arrays(&self) -> Arrays {
        self.functions.iter().flat_map(|function| function.program.arrays.clone()).collect()
    }

    /// Where pointers have 16 bits, an array holds at most 32,767 bytes. C pads it to an even length.
    pub fn fits_16_bits(&self) -> bool {
        self.arrays().values().all(|array| array.bytes.len() <= 32_766)
    }
}
