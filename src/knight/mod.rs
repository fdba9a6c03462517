//! The knight on an empty board.
//!
//! [`distance`] checks a query and chooses a method: the [`tables`] for a small board, and the
//! [`fallback`] or the [`closed_form`] for a larger one. A [`path`] is built from distances.

mod arithmetic;
mod closed_form;
mod distance;
mod fallback;
mod moves;
pub mod path;
mod tables;

pub use closed_form::unbounded_distance;
pub use moves::Moves;
pub use path::Path;
pub use tables::{TABLE_BYTES, TABLE_SIDE};
