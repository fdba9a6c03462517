//! Finds the rows of a grid among the lines of a text, and the blank line that ends it.

use super::characters::{Class, Walls, class_of, take_character};
use crate::shared::Error;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub number: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// The number of the next line.
    pub number: u32,
    pub walls: Walls<'a>,
    /// The width of the next grid, if its floor may be spaces. A line of so many spaces is a row.
    pub(super) floor_row: Option<u32>,
}

impl<'a> Lines<'a> {
    pub const fn new(text: &'a str, number: u32, walls: Walls<'a>) -> Self {
        let mut rest = text.as_bytes();
        while let [byte, after @ ..] = rest {
            if matches!(byte, b'.' | b'0' | b',' | b';') {
                return Self { rest: text, number, walls, floor_row: None };
            }
            rest = after;
        }
        Self { rest: text, number, walls, floor_row: None }.with_floor_rows()
    }

    /// The next line that is not blank.
    pub const fn next_row(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let line = self.next_line();
            if !self.is_blank(line.text) {
                return Some(line);
            }
        }
        None
    }

    /// Takes the lines of the next grid. The blank lines between its first two rows are its spacing, and
    /// it ends where that changes.
    pub const fn take_grid(&mut self) -> Self {
        if self.floor_row.is_some() {
            *self = self.with_floor_rows();
        }
        let (start, mut ahead, mut before_last, mut spacing) = (*self, *self, *self, None);
        while let Some(row) = ahead.next_row() {
            let gap = row.number - self.number;
            match spacing {
                _ if self.number == start.number => {}
                Some(spacing) if gap > spacing => break,
                // Rows that stand closer together are the next grid, from the row before them on.
                Some(spacing) if gap < spacing => {
                    *self = before_last;
                    break;
                }
                _ => spacing = Some(gap),
            }
            (before_last, *self) = (*self, ahead);
        }
        start.up_to(self)
    }

    /// Narrows these lines to their grid, and fails if rows follow that.
    pub(super) const fn keep_only_grid(&mut self) -> Result<(), Error> {
        let grid = self.take_grid();
        let next = self.next_row();
        *self = grid;
        match next {
            Some(row) => Err(Error::BlankLine { line: row.number }),
            None => Ok(()),
        }
    }

    /// These lines, without those that are left in `later`.
    pub const fn up_to(self, later: &Self) -> Self {
        Self { rest: split(self.rest, later.rest.len()).0, ..self }
    }

    const fn with_floor_rows(self) -> Self {
        match (Self { floor_row: None, ..self }).next_row() {
            Some(first) => Self { floor_row: Some(length_of(first.text)), ..self },
            None => self,
        }
    }

    const fn next_line(&mut self) -> Line<'a> {
        let mut rest = self.rest.as_bytes();
        let line_end = loop {
            // Eight bytes are passed at once if all are ASCII, and none is below the space.
            while let Some((bytes, after)) = rest.split_first_chunk() {
                let word = u64::from_le_bytes(*bytes);
                if (word | word.wrapping_sub(0x2020_2020_2020_2020)) & 0x8080_8080_8080_8080 != 0 {
                    break;
                }
                rest = after;
            }
            // Each line end starts in one of these ways. `|` leaves one branch, which is easy to predict.
            while let [first, after @ ..] = rest {
                if (*first < b' ')
                    | (*first == 0xC2)
                    | ((*first == 0xE2) & matches!(after, [0x80, ..]))
                {
                    break;
                }
                rest = after;
            }
            let before = rest;
            if let Class::LineEnd = class_of(take_character(&mut rest)) {
                break before;
            }
        };
        let line = Line { text: split(self.rest, line_end.len()).0, number: self.number };
        (self.rest, self.number) = (split(self.rest, rest.len()).1, self.number.saturating_add(1));
        line
    }

    /// A spreadsheet's empty row and Markdown's fence are blank too, unless they are drawn in walls.
    const fn is_blank(&self, line: &str) -> bool {
        let (mut rest, mut spaces) = (line.as_bytes(), 0);
        while !rest.is_empty() {
            match (take_character(&mut rest), rest) {
                ('`', [b'`', b'`'] | [b'`', b'`', b' ' | b'a'..=b'z', ..]) => {
                    return !self.walls.contains('`');
                }
                ('"', [b'"', after @ ..]) if !self.walls.contains('"') => rest = after,
                (separator @ (',' | ';' | '|'), _) if !self.walls.contains(separator) => {}
                (other, _) => match class_of(other) {
                    Class::Space => spaces += 1,
                    Class::Invisible => {}
                    _ => return false,
                },
            }
        }
        !matches!(self.floor_row, Some(length) if length == spaces)
    }
}

const fn length_of(line: &str) -> u32 {
    let (mut rest, mut length) = (line.as_bytes(), 0);
    while !rest.is_empty() {
        length += !matches!(class_of(take_character(&mut rest)), Class::Invisible) as u32;
    }
    length
}

/// Parts `text` before its last `tail` bytes.
const fn split(text: &str, tail: usize) -> (&str, &str) {
    match text.split_at_checked(text.len().wrapping_sub(tail)) {
        Some(parts) => parts,
        None => (text, ""),
    }
}
