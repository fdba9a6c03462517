//! Reads files as people save them, and refuses what does not fit a grammar. Only a grid needs memory
//! that grows with the file: one bit a square.
//!
//! [`decode`] and [`text`] turn bytes into plain characters. From those, one reader takes [`pairs`],
//! one a [`grid`], and one the [`words`] of a judge problem.

mod columns;
mod decode;
#[path = "../../../walls/level/drawing.rs"]
mod drawing;
mod fen;
mod grid;
mod header;
mod list;
mod pairs;
mod role;
mod rows;
mod shape;
mod text;
mod words;

pub use drawing::{Class, class_of};
pub use fen::read_fen;
pub use grid::{Drawing, Origin};
pub use pairs::Pairs;
pub use text::{Text, is_stdin};
pub use words::Words;
