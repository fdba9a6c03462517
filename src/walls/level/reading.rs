//! Settles whether the spaces of a drawing are floor, or only part or indent its squares.

use super::lines::Lines;
use super::outline::Outline;
use crate::shared::{Board, Error};

/// Which characters of a drawing are its squares.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub board: Board,
    /// Whether spaces part every two squares.
    pub is_parted: bool,
    are_spaces_squares: bool,
    /// The column of the first square in each row, unless that is the row's first visible character.
    left: Option<u32>,
}

impl Reading {
    /// `has_any_floor` tells that a free square may be any character. Where the spaces leave a choice, a
    /// stated `size` settles it. Its sides may be in either order.
    pub const fn of(
        rows: &mut Lines<'_>,
        has_any_floor: bool,
        size: Option<(u32, u32)>,
    ) -> Result<Self, Error> {
        let (mut outline, mut rest) = (Outline::NEW, *rows);
        while let Some(line) = rest.next_row() {
            outline.add(line, rows.walls);
        }
        let Outline { first, last, height, .. } = outline;
        // A character that is rarer than the spaces among touching squares is an item, such as a coin.
        let spaces_to_beat = if outline.has_touching_squares { outline.inner_spaces } else { 0 };
        let has_floor = outline.has_usual_floor || outline.repeats > spaces_to_beat;
        let stated_width = match size {
            Some((width, other) | (other, width)) if other == height => width,
            _ => 0,
        };
        let step = 1 + outline.is_spaced as u32;
        let is_walled = (first.is_wall(step) && last.is_wall(step) && first.span == last.span)
            && (first.span > 2 && first.start == outline.least_start && outline.inner_spaces > 0);
        let needs_spaces = !has_floor || rows.walls.contains(' ');
        if outline.has_row_of_spaces && (is_walled || !needs_spaces) {
            // Beside another floor, or around a walled maze, lines of spaces are blank after all.
            rows.floor_row = None;
            return match rows.keep_only_grid() {
                Ok(()) => Self::of(rows, has_any_floor, size),
                Err(error) => Err(error),
            };
        }
        match (
            outline.with_spaces(stated_width, needs_spaces),
            outline.without_spaces(has_any_floor),
        ) {
            (reading, _) if needs_spaces => reading,
            (Ok(reading), _) if is_walled && reading.board.width() == first.visible => Ok(reading),
            (Ok(reading), Err(_)) if reading.board.width() == stated_width => Ok(reading),
            (_, reading) => reading,
        }
    }

    /// Whether the next character of a row is a square. `column` is 0 at the start of each row.
    #[inline]
    pub const fn is_square(&self, column: &mut u32, is_space: bool) -> bool {
        if !self.are_spaces_squares || (*column == 0 && self.left.is_none()) {
            *column = !is_space as u32;
            return !is_space;
        }
        // Before the first square, this wraps round to a number beyond the width.
        let offset = column.wrapping_sub(if let Some(left) = self.left { left } else { 0 });
        *column += 1;
        let (x, is_gap) =
            if self.is_parted { (offset / 2, offset % 2 == 1) } else { (offset, false) };
        x < self.board.width() && !is_gap
    }
}

impl Outline {
    /// The reading in which spaces are squares, perhaps also where they end rows.
    const fn with_spaces(&self, stated_width: u32, may_end_rows: bool) -> Result<Reading, Error> {
        let Self { first, last, least_start, is_rectangle, .. } = *self;
        let is_parted =
            self.is_spaced && stated_width != first.span && stated_width != first.length;
        let step = 1 + is_parted as u32;
        let (inner, outer) = (first.span.div_ceil(step), first.length.div_ceil(step));
        let unindented = first.length.saturating_sub(least_start).div_ceil(step);
        // Spaces that stand before all rows are indentation if each row starts and ends with a visible
        // character, or if they are several columns beside a maze with a full top or bottom.
        let is_box = (self.misaligned.is_none() && self.uneven_span.is_none())
            && (first.start == last.start || (first.start == 0 && !is_rectangle));
        let is_maze = first.visible == unindented || last.visible == unindented;
        let (left, width) = match is_rectangle {
            true if stated_width == outer => (Some(0), outer),
            _ if is_box || !is_rectangle => (None, inner),
            _ if stated_width == unindented || (is_maze && least_start > step) => {
                (Some(least_start), unindented)
            }
            _ => (Some(0), outer),
        };
        // Blank columns and rows could be padding beside a straight edge, and indentation on the left.
        let is_padded = is_rectangle && first.start + first.span + step <= first.length;
        let is_in_doubt = (self.has_straight_end && is_padded && may_end_rows)
            || (is_box && self.has_row_of_spaces)
            || (is_maze && last.index - first.index + 1 < self.height)
            || (matches!(left, Some(0)) && (least_start > step || first.start % step != 0));
        match (Board::new(width, self.height), self.misaligned, self.uneven_span) {
            _ if self.height == 0 => Err(Error::EmptyLevel),
            _ if self.has_inner_tab || (is_in_doubt && stated_width != width) => {
                Err(Error::SpacesAsSquares)
            }
            (Ok(board), ..) if is_box || is_rectangle => Ok(Reading {
                board,
                is_parted: is_parted && width > 1,
                are_spaces_squares: true,
                left,
            }),
            (_, Some(row), _) => Err(Error::MisalignedLevel { line: row.line }),
            (.., Some(row)) => Err(Error::RaggedLevel {
                line: row.line,
                needed: inner,
                found: row.span.div_ceil(step),
            }),
            _ => Err(Error::SpacesAsSquares),
        }
    }

    /// The reading in which only visible characters are squares.
    const fn without_spaces(&self, has_any_floor: bool) -> Result<Reading, Error> {
        let Self { has_touching_squares, has_uneven_gaps, .. } = *self;
        // Gaps among touching squares could be squares, or could part cells of several characters.
        let has_odd_gaps =
            has_touching_squares && self.inner_spaces > 0 && (has_any_floor || has_uneven_gaps);
        let has_holes = has_uneven_gaps && (self.is_spaced || !self.has_usual_floor);
        let needed = self.first.visible;
        match (self.misaligned, self.uneven_count, Board::new(needed, self.height)) {
            (Some(row), ..) => Err(Error::MisalignedLevel { line: row.line }),
            _ if has_odd_gaps => Err(Error::SpacesAsSquares),
            (_, Some(row), _) => {
                Err(Error::RaggedLevel { line: row.line, needed, found: row.visible })
            }
            (.., Ok(board)) if !has_holes => {
                let is_parted = !has_touching_squares && needed > 1;
                Ok(Reading { board, is_parted, are_spaces_squares: false, left: None })
            }
            _ => Err(Error::SpacesAsSquares),
        }
    }
}
