//! How many moves does a knight need from here to there? Exactly, on any board, in constant time
//! and a few hundred bytes.
//!
//! The crate is `no_std`, has no dependencies, and never allocates or panics.
//!
//! | For | Use | Time |
//! |---|---|---|
//! | The 8×8 board | [`chess::distance`], [`chess::distances`] | constant |
//! | Any empty rectangle | [`Board::distance`], [`Board::path`] | constant, for each square of a path |
//! | A board with no edges | [`unbounded_distance`] | constant |
//! | 8×8 with blockers | [`chess::bitboard`] | a few operations for each move |
//! | Other pieces, or blockers anywhere | [`search::Grid`] | grows with the board |
//!
//! ```
//! use knight_distance::{Board, Point};
//!
//! let board = Board::new(300, 300)?;
//! assert_eq!(board.distance(Point::new(0, 0), Point::new(30, 50))?, Some(28));
//! # Ok::<(), knight_distance::Error>(())
//! ```
//!
//! # Settings
//!
//! A setting changes speed and size, never an answer or a type. Cargo unifies features, so a
//! library should leave them to the application.
//!
//! | Setting | Gain | Cost |
//! |---|---|---|
//! | `side-16`, `side-32`, `side-64` | [`TABLE_SIDE`] is that side, not 8; the largest wins | side² + 64 bytes, and build time |
//! | `KNIGHT_DISTANCE_TABLE_SIDE`, 0 to 64 | That side exactly, over any feature | The same; 0 is no board tables |
//! | `dense-chess` | [`chess::distance`] is one load | 4,096 bytes in place of 247 |
//! | `closed-form` | Larger boards use arithmetic, several times as fast as the search | About the same flash |
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "codegen")]
extern crate alloc;

// Each module imports only from the groups above it. `docs/how-it-works.md` has a picture.
mod shared;

pub mod chess;
mod knight;
pub mod search;

#[cfg(feature = "codegen")]
pub mod codegen;
mod leaper;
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
pub use shared::{Board, Error, Point};
#[doc(hidden)]
pub use table::Recipe as __Recipe;
pub use table::{Level, Table};
