//! Measures a drawing, and settles whether its spaces are squares or only stand between them.
//!
//! The command line compiles this file too, so that `--grid` and `Level` agree.

use crate::{Board, Error};

/// The size of a drawing under one reading of its spaces.
#[derive(Clone, Copy)]
struct Reading {
    width: u32,
    /// The squares in the current row.
    in_row: u32,
    /// The error for the first row that is not as wide as the first.
    ragged: Option<Error>,
}

impl Reading {
    const NEW: Self = Self { width: 0, in_row: 0, ragged: None };

    const fn end_row(&mut self, line: u32) {
        if self.width == 0 {
            self.width = self.in_row;
        } else if self.in_row != self.width && self.ragged.is_none() {
            self.ragged = Some(Error::RaggedLevel { line, needed: self.width, found: self.in_row });
        }
        self.in_row = 0;
    }
}

/// All that is known about a drawing's rows, one character after another.
pub struct Outline {
    pub height: u32,
    without_spaces: Reading,
    with_spaces: Reading,
    /// The spaces since the latest square or line end.
    spaces: u32,
    has_tab: bool,
    /// The indentation of the first row, and that of all others.
    indentation: [u32; 2],
    misaligned: Option<Error>,
    inner_spaces: u32,
    has_touching_squares: bool,
    has_wide_gap: bool,
    /// A fingerprint of the gaps in the first row, and one for the current row.
    gaps: [u32; 2],
    has_uneven_gaps: bool,
    /// Whether it has spaces that could be floor, but that no rectangle holds.
    has_stray_spaces: bool,
    /// Whether a free square is `.` or `0`.
    pub has_usual_floor: bool,
    /// A bit for each character that has stood on a free square, and how often one has come again.
    seen: u64,
    repeats: u32,
}

impl Outline {
    pub const NEW: Self = Self {
        height: 0,
        without_spaces: Reading::NEW,
        with_spaces: Reading::NEW,
        spaces: 0,
        has_tab: false,
        indentation: [0; 2],
        misaligned: None,
        inner_spaces: 0,
        has_touching_squares: false,
        has_wide_gap: false,
        gaps: [0; 2],
        has_uneven_gaps: false,
        has_stray_spaces: false,
        has_usual_floor: false,
        seen: 0,
        repeats: 0,
    };

    #[inline]
    pub const fn add_space(&mut self, space: char) {
        self.spaces = self.spaces.saturating_add(1);
        self.has_tab |= space == '\t';
    }

    #[inline]
    pub const fn add_square(&mut self, character: char, is_free: bool, line: u32) {
        if self.with_spaces.in_row == 0 {
            self.start_row(line);
        } else if self.spaces == 0 {
            self.has_touching_squares = true;
        } else {
            self.add_gap();
        }
        self.without_spaces.in_row = self.without_spaces.in_row.saturating_add(1);
        self.with_spaces.in_row = self.with_spaces.in_row.saturating_add(1);
        if is_free && !self.has_usual_floor {
            let bit = 1 << (character as u32 % u64::BITS);
            self.has_usual_floor = matches!(character, '.' | '0');
            self.repeats = self.repeats.saturating_add((self.seen & bit != 0) as u32);
            self.seen |= bit;
        }
    }

    /// The first row may have an indentation of its own, as it has in a string literal.
    const fn start_row(&mut self, line: u32) {
        match self.height {
            0 => self.indentation = [self.spaces; 2],
            1 => self.indentation[1] = self.spaces,
            _ if self.spaces == self.indentation[1] || self.misaligned.is_some() => {}
            _ => self.misaligned = Some(Error::MisalignedLevel { line }),
        }
        (self.spaces, self.has_tab) = (0, false);
    }

    const fn add_gap(&mut self) {
        self.with_spaces.in_row = self.with_spaces.in_row.saturating_add(self.spaces);
        self.inner_spaces = self.inner_spaces.saturating_add(self.spaces);
        self.gaps[1] = self.gaps[1].wrapping_mul(31).wrapping_add(self.with_spaces.in_row);
        self.has_wide_gap |= self.spaces > 1;
        self.has_stray_spaces |= self.has_tab;
        (self.spaces, self.has_tab) = (0, false);
    }

    pub const fn end_line(&mut self, line: u32) {
        if self.with_spaces.in_row == 0 {
            self.has_stray_spaces |= self.height > 0 && self.spaces > self.indentation[1];
        } else {
            self.has_stray_spaces |= self.spaces > 0;
            self.has_uneven_gaps |= self.height > 0 && self.gaps[0] != self.gaps[1];
            self.gaps = [self.gaps[1], 0];
            self.without_spaces.end_row(line);
            self.with_spaces.end_row(line);
            self.height = self.height.saturating_add(1);
        }
        (self.spaces, self.has_tab) = (0, false);
    }

    /// The board, and whether the spaces inside its rows are squares. They are if `is_space_wall`, or if
    /// the drawing has no other floor. `is_any_character_free` tells that a square may be anything.
    pub const fn finish(
        &self,
        is_space_wall: bool,
        is_any_character_free: bool,
    ) -> Result<(Board, bool), Error> {
        // A character that is rarer than the spaces among touching squares is an item, such as a coin.
        let spaces_to_beat = if self.has_touching_squares { self.inner_spaces } else { 0 };
        let has_floor = self.has_usual_floor || self.repeats > spaces_to_beat;
        let are_spaces_squares = is_space_wall || !has_floor;
        let has_gaps = self.inner_spaces > 0;
        let is_ambiguous = if are_spaces_squares {
            let [first, others] = self.indentation;
            let is_spaced_out = has_gaps && !self.has_touching_squares && !self.has_wide_gap;
            self.has_stray_spaces || is_spaced_out || (first != 0 && first != others)
        } else if self.has_touching_squares {
            // The gaps could be squares, or could part cells of several characters.
            has_gaps && (is_any_character_free || self.has_uneven_gaps)
        } else {
            self.has_uneven_gaps && !self.has_usual_floor
        };
        let reading = if are_spaces_squares { self.with_spaces } else { self.without_spaces };
        match (self.misaligned, reading.ragged, Board::new(reading.width, self.height)) {
            (Some(error), ..) => Err(error),
            _ if is_ambiguous => Err(Error::SpacesAsSquares),
            (_, Some(error), _) => Err(error),
            (.., Ok(board)) => Ok((board, are_spaces_squares)),
            (.., Err(_)) => Err(Error::EmptyLevel),
        }
    }
}
