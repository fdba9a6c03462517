//! Measures where the visible characters of a drawing stand, and whether it has a visible floor.

use super::characters::{Class, class_of, take_character};
use super::legend::{Characters, Legend};
use super::lines::{Line, Lines};
use crate::shared::{max, min};

#[derive(Clone, Copy)]
pub struct Row {
    pub line: u32,
    /// The columns before its first visible character, those up to and with its last, and all columns.
    pub start: u32,
    pub end: u32,
    pub length: u32,
    pub visible: u32,
    /// The visible characters that are no walls. The count may stop at 2.
    pub free: u32,
    /// A fingerprint of the places of its gaps.
    gaps: u64,
}

const NO_ROW: Row = Row { line: 0, start: 0, end: 0, length: 0, visible: 0, free: 0, gaps: 0 };

/// What the rows of a drawing show together.
pub struct Outline {
    pub is_floor_named: bool,
    pub is_space_a_wall: bool,
    /// The length of the longer of the two blank lines above and below the rows.
    pub margin: u32,
    pub height: u32,
    pub first: Row,
    pub last: Row,
    /// The least start, the greatest end and the greatest length of a row, and the sums of the counts.
    pub all: Row,
    pub spaces: u32,
    pub inner_spaces: u32,
    /// The first row with another number of visible characters than the first has, and the first that has
    /// neither its end nor its length.
    pub ragged: Option<Row>,
    pub misaligned: Option<Row>,
    /// Whether all rows have their characters in the same columns.
    pub is_alike: bool,
    /// Whether any even column has a visible character, and whether any odd one has.
    pub parities: [bool; 2],
    pub has_touching_squares: bool,
    /// The line and the column of a tab.
    pub tab: Option<(u32, u32)>,
    pub has_inner_tab: bool,
    /// Whether a free square is `.` or `0`. Until one is, each free character that was seen before counts.
    pub has_usual_floor: bool,
    pub repeats: u32,
    seen: [Option<char>; 32],
}

impl Outline {
    pub const fn of(mut rows: Lines<'_>, legend: Legend<'_>) -> Self {
        let mut outline = Self {
            is_floor_named: legend.floor.is_some(),
            is_space_a_wall: legend.walls.contains(' '),
            margin: 0,
            height: 0,
            first: NO_ROW,
            last: NO_ROW,
            all: Row { start: u32::MAX, ..NO_ROW },
            spaces: 0,
            inner_spaces: 0,
            ragged: None,
            misaligned: None,
            is_alike: true,
            parities: [false; 2],
            has_touching_squares: false,
            tab: None,
            has_inner_tab: false,
            has_usual_floor: false,
            repeats: 0,
            seen: [None; 32],
        };
        while let Some(line) = rows.next_row() {
            let row = outline.measure(line, legend.walls);
            outline.add(row);
        }
        outline
    }

    const fn add(&mut self, row: Row) {
        if self.height == 0 {
            (self.first, self.last) = (row, row);
        }
        let (first, all) = (self.first, &mut self.all);
        (all.start, all.end) = (min(all.start, row.start), max(all.end, row.end));
        all.length = max(all.length, row.length);
        (all.visible, all.free) = (all.visible + row.visible, all.free + row.free);
        self.spaces += row.length - row.visible;
        self.inner_spaces += row.end - row.start - row.visible;
        // The first row may lack the indentation, as it does in a string literal.
        let is_aligned = row.start == self.last.start || (self.height == 1 && first.start == 0);
        self.is_alike &= is_aligned && row.gaps == first.gaps && row.visible == first.visible;
        if self.ragged.is_none() && row.visible != first.visible {
            self.ragged = Some(row);
        }
        if self.misaligned.is_none() && row.end != first.end && row.length != first.length {
            self.misaligned = Some(row);
        }
        (self.last, self.height) = (row, self.height + 1);
    }

    const fn measure(&mut self, line: Line<'_>, walls: Characters<'_>) -> Row {
        let (mut rest, mut row) = (line.text.as_bytes(), Row { line: line.number, ..NO_ROW });
        let mut has_tab = false;
        loop {
            while let [b' ', after @ ..] = rest {
                (rest, row.length) = (after, row.length + 1);
            }
            let character = take_character(&mut rest);
            match class_of(character) {
                Class::LineEnd => return row,
                Class::Invisible => continue,
                Class::Space => {
                    row.length += 1;
                    if character == '\t' {
                        (self.tab, has_tab) = (Some((row.line, row.length)), row.visible > 0);
                    }
                    continue;
                }
                _ if row.visible == 0 => row.start = row.length,
                _ if row.end == row.length => self.has_touching_squares = true,
                _ => {
                    let column = (row.length - row.start) as u64;
                    row.gaps = (row.gaps ^ column).wrapping_mul(0x100_0000_01B3);
                    self.has_inner_tab |= has_tab;
                }
            }
            self.parities[row.length as usize % 2] = true;
            if row.free > 1 && self.has_usual_floor && self.has_touching_squares {
                // The squares that follow without a gap can tell nothing new.
                let before = rest.len();
                while let [b'!'..=b'~', after @ ..] = rest {
                    rest = after;
                }
                let run = (before - rest.len()) as u32;
                (row.length, row.visible) = (row.length + run, row.visible + run);
            } else if !walls.contains(character) {
                row.free += 1;
                self.has_usual_floor |= matches!(character, '.' | '0');
                self.repeats += (!self.has_usual_floor && self.has_seen(character)) as u32;
            }
            (row.visible, row.length) = (row.visible + 1, row.length + 1);
            row.end = row.length;
        }
    }

    /// It remembers `character`. So many kinds that they cannot be remembered are a floor of their own.
    const fn has_seen(&mut self, character: char) -> bool {
        let mut rest = &mut self.seen as &mut [_];
        while let [slot, after @ ..] = rest {
            match slot {
                Some(seen) if *seen == character => break,
                Some(_) => rest = after,
                None => return slot.replace(character).is_some(),
            }
        }
        true
    }
}
