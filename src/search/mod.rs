//! Any piece, around blockers, on any rectangle, in memory that the caller provides.
//!
//! [`Blockers`] is the map, and a [`Piece`](crate::Piece) is a list of jumps. A [`Searcher`] answers questions
//! about them by BFS. It owns the scratch memory and only reads the map, so many threads can share
//! one map with a searcher each. For a board of up to 16×16, a
//! [`SmallBoard`](crate::SmallBoard) is simpler, and far smaller and faster in firmware.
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
//! use knight_distance::search::{self, Blockers, Searcher};
//! use knight_distance::{Board, Piece, Point};
//!
//! let board = Board::new(5, 4)?;
//! let mut walls = Blockers::from_words(board, vec![0; search::blockers_len(board)])?;
//! walls.set_blocked(Point::new(1, 0), true)?;
//! walls.set_blocked(Point::new(1, 2), true)?;
//!
//! let mut searcher = Searcher::new(vec![0; search::scratch_len(board, Piece::KNIGHT)]);
//! let (from, to) = (Point::new(0, 0), Point::new(4, 0));
//! assert_eq!(searcher.distance(&walls, Piece::KNIGHT, from, to)?, Some(2));
//! assert_eq!(searcher.distance(&walls, Piece::HORSE, from, to)?, None); // its leg is blocked
//! # Ok::<(), knight_distance::Error>(())
//! ```
//!
#![doc = include_str!("../../docs/blockers.md")]

mod bfs;
mod count;
mod distance_map;
mod hints;
mod leaper_on_board;
mod nearest;
mod pair;
mod path;
mod searcher;
mod shortcuts;
mod work;

pub use crate::walls::{Blockers, LegalMoves, PathCount, blockers_len};
pub use distance_map::{MapEntry, UNREACHABLE};
pub use path::Path;
pub use searcher::{Searcher, path_scratch_len, scratch_len};
