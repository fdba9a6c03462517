//! Where the squares of a drawing stand, and the walk over them.

use super::characters::{Class, class_of, take_character};
use super::lines::{Line, Lines};
use crate::shared::{Board, Point};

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

    /// The squares of `rows`, in the order of the text.
    pub const fn walk(self, rows: Lines<'_>) -> Walk<'_> {
        let (row, x) = (Line { text: "", number: 0 }, self.board.width());
        Walk { layout: self, rows, row, rest: &[], column: 0, x, rows_begun: 0 }
    }
}

/// The text of one square, and its place in the file.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub line: u32,
    pub column: u32,
}

#[derive(Debug)]
pub struct Walk<'a> {
    layout: Layout,
    rows: Lines<'a>,
    /// The current row, what is left of it, and how many of its columns and squares have been passed.
    row: Line<'a>,
    rest: &'a [u8],
    column: u32,
    x: u32,
    rows_begun: u32,
}

impl Walk<'_> {
    /// The next square, with the first row as y = 0, and its character. `Iterator::next` is not `const`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) const fn next_square(&mut self) -> Option<(Point, char)> {
        if self.x == self.layout.board.width() {
            let Some(row) = self.rows.next_row() else { return None };
            (self.row, self.rest, self.column, self.x) = (row, row.text.as_bytes(), 0, 0);
            self.rows_begun += 1;
        }
        loop {
            let character = take_character(&mut self.rest);
            let class = class_of(character);
            self.column += !matches!(class, Class::Invisible) as u32;
            let drawn = match (class, self.layout.left) {
                (Class::Invisible, _) | (Class::Space, None) => continue,
                (_, Some(left))
                    if self.column <= left + (self.x << self.layout.is_parted as u32) =>
                {
                    continue;
                }
                // Spaces fill up a short row.
                (Class::Space | Class::LineEnd, _) => ' ',
                _ => character,
            };
            self.x += 1;
            return Some((Point::new(self.x - 1, self.rows_begun - 1), drawn));
        }
    }
}

impl<'a> Iterator for Walk<'a> {
    type Item = Cell<'a>;

    #[inline]
    fn next(&mut self) -> Option<Cell<'a>> {
        let (_, drawn) = self.next_square()?;
        let end = self.row.text.len() - self.rest.len();
        let text =
            if drawn == ' ' { " " } else { self.row.text.get(end - drawn.len_utf8()..end)? };
        Some(Cell { text, line: self.row.number, column: self.column })
    }
}
