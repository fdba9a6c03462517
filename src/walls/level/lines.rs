//! Finds the rows of a grid among the lines of a text, and the blank line that ends it.

use super::characters::{Class, class_of, take_character};
use super::legend::Legend;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub number: u32,
}

/// What is left of a text. As an iterator, it gives the lines that are not blank.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'a> {
    rest: &'a str,
    next_number: u32,
    /// Whether a line of spaces is a row, and every empty line ends a grid.
    pub is_typed: bool,
    /// Whether these count as empty: a line that starts with `;`, a spreadsheet's `,,,` and Markdown's fence.
    pub has_comments: bool,
    pub has_bare_rows: bool,
    has_fences: bool,
}

impl<'a> Lines<'a> {
    pub const fn new(text: &'a str, legend: Legend<'_>) -> Self {
        let is_typed = legend.floor.is_some() && legend.names(' ');
        let (has_comments, has_fences) = (!legend.names(';'), !legend.names('`'));
        Self {
            rest: text,
            next_number: 1,
            is_typed,
            has_comments,
            has_bare_rows: false,
            has_fences,
        }
    }

    pub const fn text(&self) -> &'a str {
        self.rest
    }

    pub const fn as_typed(self) -> Self {
        Self { is_typed: true, ..self }
    }

    /// These lines, without those that are left in `later`.
    pub const fn up_to(self, later: &Self) -> Self {
        Self { rest: split(self.rest, later.rest.len()).0, ..self }
    }

    /// Takes the lines of the next grid. The blank lines between its first two rows are its spacing, and
    /// it ends where that changes.
    pub const fn take_grid(&mut self) -> Self {
        let (start, mut ahead, mut before_last) = (*self, *self, *self);
        let mut spacing = if self.is_typed { Some(0) } else { None };
        while let Some(row) = ahead.next_row() {
            let gap = row.number - self.next_number;
            match spacing {
                _ if self.next_number == start.next_number => {}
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

    pub(super) const fn next_row(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let line = self.next_line();
            if let (None, _) | (Some(1..), true) = (self.spaces_in(line.text), self.is_typed) {
                return Some(line);
            }
        }
        None
    }

    /// These lines, from the one with this `number` on.
    pub const fn starting_at(mut self, number: u32) -> Self {
        while self.next_number < number {
            self.next_line();
        }
        self
    }

    /// The length of the line with this `number` if it has only spaces, or else 0.
    pub(super) const fn spaces_at(self, number: u32) -> u32 {
        let line = self.starting_at(number).next_line();
        match self.spaces_in(line.text) {
            Some(spaces) if line.number == number => spaces,
            _ => 0,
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
        let line = Line { text: split(self.rest, line_end.len()).0, number: self.next_number };
        (self.rest, self.next_number) = (split(self.rest, rest.len()).1, line.number + 1);
        line
    }

    /// The number of spaces in a blank `line`, or `None` if it has a visible character.
    const fn spaces_in(&self, line: &str) -> Option<u32> {
        let (mut rest, mut spaces) = (line.as_bytes(), 0);
        loop {
            let character = take_character(&mut rest);
            let is_fence = matches!(rest, [b'`', b'`'] | [b'`', b'`', b' ' | b'a'..=b'z', ..]);
            match (class_of(character), character) {
                (Class::LineEnd, _) => return Some(spaces),
                (Class::Space, _) => spaces += 1,
                (Class::Invisible, _) => {}
                (_, ';') if self.has_comments => return Some(0),
                (_, ',' | ';' | '|') if self.has_bare_rows => {}
                (_, '"') if self.has_bare_rows && take_character(&mut rest) == '"' => {}
                (_, '`') if self.has_fences && is_fence => return Some(0),
                _ => return None,
            }
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.next_row()
    }
}

/// Parts `text` before its last `tail` bytes.
const fn split(text: &str, tail: usize) -> (&str, &str) {
    match text.split_at_checked(text.len().wrapping_sub(tail)) {
        Some(parts) => parts,
        None => (text, ""),
    }
}
