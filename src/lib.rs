//! How many moves does a knight need from here to there? Exactly and in constant time, for the
//! knight and for your own piece and board.
//!
//! A build script makes the knight's tables by BFS, and larger boards use a fallback in a fixed buffer.
//! The crate is `no_std`, has no dependencies, and never panics. Only the feature `codegen` allocates.
//!
//! | You have | Use |
//! |---|---|
//! | The knight and no walls | [`Board`], or [`chess::distance`] on 8×8 |
//! | Any piece and walls, on up to 16×16 | [`SmallBoard`] |
//! | Any piece and walls, on a larger board | [`search::Blockers`] and a [`search::Searcher`] |
//! | A board that is fixed at build time | A [`Table`] from [`distance_table!`] |
//! | A chess position as bitboards | [`chess::bitboard`] |
//! | Any leaper on a huge empty board | [`Leaper`] |
//!
//! ```
//! use knight_distance::{Board, Point};
//!
//! let board = Board::new(300, 300)?;
//! assert_eq!(board.distance(Point::new(0, 0), Point::new(30, 50))?, Some(28));
//! # Ok::<(), knight_distance::Error>(())
//! ```
//!
//! # Features
//!
//! None is on by default, and none changes an answer.
//!
//! - `side-16`, `side-32` and `side-64` give the knight tables for every board up to that side, in place
//!   of 8. The environment variable `KNIGHT_DISTANCE_TABLE_SIDE` sets any side from 0 to 64.
//! - `closed-form` answers for larger boards by a formula, which is faster than the fallback.
//! - `dense-chess` makes [`chess::distance`] one read from a table of 4 KiB.
//! - `codegen` adds the module of that name, which generates levels and tables as C or Rust. It is meant
//!   for build scripts.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "codegen")]
extern crate alloc;

// The groups are layers, the lowest first. `docs/how-it-works.md` has a picture.
mod shared;

pub mod chess;
mod knight;
mod leaper;
mod walls;

mod small_board;

pub mod search;

#[cfg(feature = "codegen")]
pub mod codegen;
mod table;

// `build.rs` runs this module. The library compiles it only to test it.
#[cfg(test)]
mod build;
#[cfg(test)]
#[path = "../tests/common/reference.rs"]
mod reference;

/// Runs the examples of the README and the manual as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct Manual;

pub use knight::{Moves, Path, TABLE_BYTES, TABLE_SIDE, unbounded_distance};
pub use leaper::Leaper;
pub use shared::piece::{Jump, Piece};
pub use shared::{Board, Error, Point};
pub use small_board::{SmallBoard, SmallPath, SmallRows};
#[doc(hidden)]
pub use table::Recipe as __Recipe;
pub use table::Table;
pub use walls::Level;
#[doc(hidden)]
pub use walls::drawing as __drawing;
