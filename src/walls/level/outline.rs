//! Measures where the visible characters of a drawing stand, and whether it has a visible floor.

use super::characters::{Class, Walls, class_of, take_character};
use super::lines::Line;
use crate::shared::min;

#[derive(Clone, Copy)]
pub struct Row {
    pub line: u32,
    pub index: u32,
    /// The spaces before its first visible character, the columns from there to its last, and all columns.
    pub start: u32,
    pub span: u32,
    pub length: u32,
    pub visible: u32,
    has_floor: bool,
    /// A fingerprint of the places of its gaps.
    gaps: u32,
}

impl Row {
    const NEW: Self = Self {
        line: 0,
        index: 0,
        start: 0,
        span: 0,
        length: 0,
        visible: 0,
        has_floor: false,
        gaps: 0,
    };

    pub const fn is_wall(self, step: u32) -> bool {
        !self.has_floor && self.visible == self.span.div_ceil(step)
    }
}

/// What the rows of a drawing show together.
#[derive(Clone, Copy)]
pub struct Outline {
    pub height: u32,
    /// The first and the last row that have more than spaces.
    pub first: Row,
    pub last: Row,
    pub least_start: u32,
    /// The first row that starts in another column, has more or fewer characters, or another span.
    pub misaligned: Option<Row>,
    pub uneven_count: Option<Row>,
    pub uneven_span: Option<Row>,
    pub is_rectangle: bool,
    pub has_straight_end: bool,
    pub has_row_of_spaces: bool,
    /// Whether every second column is blank.
    pub is_spaced: bool,
    pub inner_spaces: u32,
    pub has_inner_tab: bool,
    pub has_uneven_gaps: bool,
    pub has_touching_squares: bool,
    /// Whether a free square is `.` or `0`.
    pub has_usual_floor: bool,
    /// A bit for each character that has stood on a free square, and how often one has come again.
    seen: u64,
    pub repeats: u32,
}

impl Outline {
    pub const NEW: Self = Self {
        height: 0,
        first: Row::NEW,
        last: Row::NEW,
        least_start: u32::MAX,
        misaligned: None,
        uneven_count: None,
        uneven_span: None,
        is_rectangle: true,
        has_straight_end: true,
        has_row_of_spaces: false,
        is_spaced: true,
        inner_spaces: 0,
        has_inner_tab: false,
        has_uneven_gaps: false,
        has_touching_squares: false,
        has_usual_floor: false,
        seen: 0,
        repeats: 0,
    };

    pub const fn add(&mut self, line: Line<'_>, walls: Walls<'_>) {
        let row = self.measure(line, walls);
        self.height += 1;
        if row.visible == 0 {
            self.has_row_of_spaces = true;
            return;
        } else if self.first.visible == 0 {
            (self.first, self.last) = (row, row);
        }
        let (first, last) = (self.first, self.last);
        self.least_start = min(self.least_start, row.start);
        self.inner_spaces += row.span - row.visible;
        self.is_rectangle &= row.length == first.length;
        self.has_straight_end &= row.start + row.span == first.start + first.span;
        self.has_uneven_gaps |= row.gaps != first.gaps;
        // The first row may have an indentation of its own, as it has in a string literal.
        if row.start != last.start && (last.line != first.line || self.is_rectangle) {
            self.is_spaced &= row.start % 2 == last.start % 2;
        }
        if row.start != last.start && last.line != first.line && self.misaligned.is_none() {
            self.misaligned = Some(row);
        }
        if row.visible != first.visible && self.uneven_count.is_none() {
            self.uneven_count = Some(row);
        }
        if row.span != first.span && self.uneven_span.is_none() {
            self.uneven_span = Some(row);
        }
        self.last = row;
    }

    const fn measure(&mut self, line: Line<'_>, walls: Walls<'_>) -> Row {
        let mut row = Row { line: line.number, index: self.height, ..Row::NEW };
        let (mut rest, mut has_tab) = (line.text.as_bytes(), false);
        loop {
            while let [b' ', after @ ..] = rest {
                (rest, row.length) = (after, row.length + 1);
            }
            let character = take_character(&mut rest);
            match class_of(character) {
                Class::LineEnd => return row,
                Class::Invisible => continue,
                Class::Space => {
                    has_tab |= character == '\t' && row.visible > 0;
                    row.length += 1;
                    continue;
                }
                _ if row.visible == 0 => row.start = row.length,
                _ if row.start + row.span == row.length => {
                    (self.has_touching_squares, self.is_spaced) = (true, false)
                }
                _ => {
                    row.gaps = row.gaps.wrapping_mul(31).wrapping_add(row.length - row.start);
                    self.is_spaced &= (row.length - row.start) % 2 == 0;
                    self.has_inner_tab |= has_tab;
                }
            }
            if row.has_floor && self.has_usual_floor {
                // Once some squares touch, those that follow without a gap can tell nothing new.
                while let ([b'!'..=b'~', after @ ..], true) = (rest, self.has_touching_squares) {
                    (rest, row.length, row.visible) = (after, row.length + 1, row.visible + 1);
                }
            } else if !walls.contains(character) {
                let bit = 1 << (character as u32 % u64::BITS);
                self.has_usual_floor |= matches!(character, '.' | '0');
                self.repeats += (self.seen & bit != 0) as u32;
                (row.has_floor, self.seen) = (true, self.seen | bit);
            }
            (row.visible, row.length) = (row.visible + 1, row.length + 1);
            row.span = row.length - row.start;
        }
    }
}
