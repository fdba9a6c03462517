//! How many moves does a knight need from here to there? Exactly and in constant time, for the
//! knight and for your own piece and board.
//!
//! A build script makes the knight's tables by BFS, and larger boards use a fallback in a fixed buffer.
//! The crate is `no_std`, has no dependencies, and never panics. Only the feature `codegen` allocates.
//!
//! Four types answer the same questions: `distance`, `next_move` and `path`.
//!
//! | You have | Use |
//! |---|---|
//! | The knight and no walls | [`Board`], or [`chess::distance`] on 8×8 |
//! | Any piece, on up to 16×16 | [`SmallBoard`] |
//! | Any piece, on a larger board | [`search::Blockers`] and a [`search::Searcher`] |
//! | A board that is fixed at build time | A [`Table`] from [`distance_table!`], or `knight-distance table` for size or for C |
//!
//! [`Leaper`] and [`chess::bitboard`] are for specialists.
//!
//! ```
//! use knight_distance::{Board, Point};
//!
//! let board = Board::new(300, 300)?;
//! assert_eq!(board.distance(Point::new(0, 0), Point::new(30, 50))?, Some(28));
//! # Ok::<(), knight_distance::Error>(())
//! ```
//!
//! The manual is in the package's `docs` folder, where `configuration.md` lists the features.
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
#[doc = include_str!("../docs/specialists.md")]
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
