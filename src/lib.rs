#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

// Each module imports only from the groups above it. `build.rs` compiles the first group too.
mod error;
mod flood;
mod geometry;
mod hint;
mod layout;
mod narrow;

mod arithmetic;
mod closed_form;
mod fallback;
mod tables;

mod distance;
mod path;

pub mod chess;
pub mod search;

#[cfg(test)]
mod generator;
#[cfg(test)]
#[path = "../tests/common/reference.rs"]
mod reference;

pub use closed_form::unbounded_distance;
pub use error::Error;
pub use geometry::{Board, Moves, Point};
pub use path::Path;
pub use tables::{TABLE_BYTES, TABLE_SIDE};
