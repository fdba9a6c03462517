//! Any piece, around blockers, on any rectangle, in a buffer that the caller provides.
//!
//! A [`Grid`] holds the blockers and the room to search in, at 4 bits a square. A [`Piece`] is
//! a list of jumps. Every query follows the same rules:
//!
//! - A blocked square cannot be landed on, so a blocked target is unreachable.
//! - The start counts as vacated even if it is marked.
//! - From a square to itself is 0 moves, marked or not.
//! - A map from several starts is the minimum over the starts, each vacating only its own square.
//!
//! ```text
//! 3  . . . . .
//! 2  . # . . .
//! 1  . . . . .
//! 0  N # . . T
//!    0 1 2 3 4
//! ```
//!
//! ```
//! use knight_distance::search::{Grid, Piece};
//! use knight_distance::{Board, Point};
//!
//! const BOARD: Board = match Board::new(5, 4) {
//!     Ok(board) => board,
//!     Err(_) => panic!("a side is 0"),
//! };
//! let mut buffer = [0; Grid::buffer_len(BOARD)];
//! let mut grid = Grid::new(BOARD, &mut buffer)?;
//! grid.set_blocked(Point::new(1, 0), true)?;
//! grid.set_blocked(Point::new(1, 2), true)?;
//!
//! let (from, to) = (Point::new(0, 0), Point::new(4, 0));
//! assert_eq!(grid.distance(Piece::KNIGHT, from, to)?, Some(2));
//! assert_eq!(grid.distance(Piece::HORSE, from, to)?, None); // its leg is blocked
//! # Ok::<(), knight_distance::Error>(())
//! ```

mod bits;
mod grid;
mod horizon;
mod observer;
mod path;
mod queue;
mod run;
mod stepper;
mod wave;

pub use crate::shared::piece::{Jump, Piece};
pub use grid::{Grid, UNREACHABLE};
pub use path::Path;
