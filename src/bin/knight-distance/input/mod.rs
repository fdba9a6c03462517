//! Reads files as people save them, in constant memory.
//!
//! [`decode`] and [`text`] turn bytes into plain characters. On those stand one reader for
//! [`pairs`], one for a [`grid`], and [`words`] for the judge problems.

mod decode;
mod fen;
mod grid;
mod heading;
mod legend;
mod pairs;
mod rows;
mod text;
mod words;

pub use fen::read_fen;
pub use grid::{Drawing, GridFormat, Origin};
pub use pairs::Pairs;
pub use text::{Text, is_stdin};
pub use words::Words;
