//! Reads files as people save them, and refuses what does not fit a grammar. Only a grid needs memory
//! that grows with the file: one bit a square.
//!
//! [`decode`] and [`text`] turn bytes into plain characters. From those, one reader takes [`pairs`],
//! one a [`grid`], and one the [`words`] of a judge problem.
//!
//! A [`row`] of pairs is read by the [`columns`] from a [`column_list`], or from the [`role`] of each
//! name in a [`header`]. Other lines are told by their [`shape`]. A grid's [`rows`] are read by a
//! [`legend`] and perhaps as a [`list`]. Odd [`edges`] get a note, and a refusal gets its [`cause`].

mod cause;
mod column_list;
mod columns;
mod decode;
#[path = "../../../walls/level/drawing.rs"]
mod drawing;
mod edges;
mod fen;
mod grid;
mod header;
mod legend;
mod list;
mod pairs;
mod role;
mod row;
mod rows;
mod shape;
mod text;
#[cfg(test)]
mod text_tests;
mod words;

pub use column_list::ColumnList;
pub use drawing::{Class, class_of};
pub use fen::read_fen;
pub use grid::{Drawing, Origin};
pub use pairs::Pairs;
pub use text::{Text, is_stdin};
pub use words::Words;
