//! Reads each file in one way, or refuses it. `docs/input-formats.md` has the rules.
//!
//! [`decode`] and [`text`] turn bytes into plain characters. From those, one reader takes [`pairs`],
//! one a [`grid`], and one the [`words`] of a judge problem.

mod decode;
mod fen;
mod grid;
mod pairs;
mod text;
#[cfg(test)]
mod text_tests;
mod words;

pub use fen::read_fen;
pub use grid::{Grid, GridFile, GridOptions, Markers, Sheet, settle_legends};
pub use pairs::{Pairs, Selection, Symmetry};
pub use text::{Text, is_stdin, name_of};
pub use words::Words;

/// Whether `word` is what a program saves in place of a value that it does not have.
fn is_missing_value(word: &str) -> bool {
    ["nan", "null", "none", "na", "n/a"].iter().any(|missing| word.eq_ignore_ascii_case(missing))
}
