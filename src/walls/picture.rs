//! Walls as text, in the form that [`Level::parse`](super::Level::parse) reads.

use crate::shared::{Board, Point};
use core::fmt::{self, Write};

/// A board, and a test for its walls.
pub struct Picture<F>(pub Board, pub F);

impl<F: Fn(Point) -> bool> fmt::Display for Picture<F> {
    /// Prints a line for each row, with no line end after the last. `{:#}` starts with y = 0.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(board, is_blocked) = self;
        for row in 0..board.height() {
            let y = if f.alternate() { row } else { board.height() - 1 - row };
            if row > 0 {
                f.write_char('\n')?;
            }
            for x in 0..board.width() {
                f.write_char(if is_blocked(Point::new(x, y)) { '#' } else { '.' })?;
            }
        }
        Ok(())
    }
}
