//! Where the squares of a drawing stand, and the walk over them.

use super::characters::{Class, class_of, take_character};
use super::lines::Line;
use crate::shared::Board;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Board,
    /// Whether spaces part every two squares.
    pub is_parted: bool,
    /// The columns before the first square of each row, or `None` if only visible characters are squares.
    pub(super) left: Option<u32>,
}

impl Layout {
    pub const fn are_spaces_squares(&self) -> bool {
        self.left.is_some()
    }

    pub(super) const fn has_size(&self, (a, b): (u32, u32)) -> bool {
        let (width, height) = (self.board.width(), self.board.height());
        (width == a && height == b) || (width == b && height == a)
    }

    pub const fn squares(self, row: Line<'_>) -> Squares<'_> {
        let (passed, step) = match self.left {
            Some(left) => (left, 1 + self.is_parted as u32),
            None => (u32::MAX, 0),
        };
        Squares {
            row,
            rest: row.text.as_bytes(),
            column: 0,
            passed,
            step,
            unread: self.board.width(),
        }
    }
}

/// The text of one square, and its place in the file.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    /// Cutting out a `str` would cost a check at each end of every square.
    pub bytes: &'a [u8],
    pub line: u32,
    pub column: u32,
}

impl<'a> Cell<'a> {
    pub fn text(self) -> &'a str {
        core::str::from_utf8(self.bytes).unwrap_or_default()
    }
}

/// Walks over the squares of one row.
#[derive(Debug)]
pub struct Squares<'a> {
    row: Line<'a>,
    rest: &'a [u8],
    column: u32,
    /// A space is a square only after the columns that are `passed`, which grow by `step` with each square.
    passed: u32,
    step: u32,
    unread: u32,
}

impl Squares<'_> {
    /// The character of the next square. `Iterator::next` is not `const`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) const fn next_square(&mut self) -> Option<char> {
        while self.unread > 0 {
            let drawn = if let [plain @ b' '..=b'~', rest @ ..] = self.rest {
                self.rest = rest;
                *plain as char
            } else {
                let character = take_character(&mut self.rest);
                match class_of(character) {
                    Class::Invisible => continue,
                    // Spaces fill up a short row.
                    Class::Space | Class::LineEnd => ' ',
                    _ => character,
                }
            };
            self.column += 1;
            // `|` leaves no branch on the kind of square, which could not be predicted.
            if (drawn != ' ') | (self.column > self.passed) {
                (self.passed, self.unread) = (self.passed + self.step, self.unread - 1);
                return Some(drawn);
            }
        }
        None
    }
}

/// Only the command line iterates, and it has already replaced every unusual space by a plain one.
impl<'a> Iterator for Squares<'a> {
    type Item = Cell<'a>;

    #[cfg_attr(optimised, inline(always))]
    fn next(&mut self) -> Option<Cell<'a>> {
        let (before, length) = (self.rest, self.next_square()?.len_utf8());
        let end = before.len() - self.rest.len();
        let bytes = before.get(end.wrapping_sub(length)..end).unwrap_or(b" ");
        Some(Cell { bytes, line: self.row.number, column: self.column })
    }
}
