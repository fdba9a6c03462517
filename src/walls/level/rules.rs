//! Settles which characters of a drawing are its squares. `docs/input-formats.md` has the rules in words.

use super::layout::Layout;
use super::legend::Legend;
use super::lines::Lines;
use super::outline::{Outline, Row};
use crate::shared::{Board, Error, max};

/// Takes the rows of the next drawing from `lines`, also if it is refused. The sides of a stated `size` may
/// be in either order. If no reading has that size, it is the caller who must refuse the drawing.
pub const fn take_drawing<'a>(
    lines: &mut Lines<'a>,
    legend: Legend<'_>,
    size: Option<(u32, u32)>,
) -> (Lines<'a>, Result<Layout, Error>) {
    let (mut typed, rows) = (lines.as_typed(), lines.take_grid());
    let mut outline = Outline::of(rows, legend);
    if rows.is_typed {
        return (rows, outline.as_typed(false));
    }
    let above = rows.spaces_at(outline.first.line.saturating_sub(1));
    outline.margin = max(above, lines.spaces_at(outline.last.line + 1));
    let layout = outline.by_shape();
    let size = match (size, layout) {
        (Some(size), Ok(found)) if !found.has_size(size) => size,
        (Some(size), Err(_)) if legend.floor.is_none() => size,
        _ => return (rows, layout),
    };
    let typed_rows = typed.take_grid();
    let as_typed = Outline::of(typed_rows, legend);
    // Beside a named floor that has no space, a line of spaces has ended the drawing.
    let has_same_rows = legend.floor.is_none() || as_typed.all.visible == outline.all.visible;
    let (Some(sized), true) = (as_typed.by_size(size), has_same_rows) else {
        return (rows, layout);
    };
    (*lines, lines.is_typed) = (typed, false);
    (typed_rows, Ok(sized))
}

impl Outline {
    const fn by_shape(&self) -> Result<Layout, Error> {
        if self.height == 0 {
            return Err(Error::EmptyLevel);
        }
        match (self.drawn_floor(), self.closed_top_and_bottom(), self.tight_rectangle()) {
            (Some(layout), ..) => Ok(layout),
            (_, Some(layout), _) | (.., Some(layout)) if self.may_spaces_be_floor() => Ok(layout),
            _ => Err(self.refusal()),
        }
    }

    /// Rule 1: the floor is drawn, and all rows have their characters in the same columns.
    const fn drawn_floor(&self) -> Option<Layout> {
        let (width, fits) = (self.first.visible, self.is_floor_drawn() && self.is_alike);
        if fits { self.layout(width, !self.has_touching_squares && width > 1, None) } else { None }
    }

    /// Rule 2: the first and last rows are walls, but for one door each, and no row sticks out.
    const fn closed_top_and_bottom(&self) -> Option<Layout> {
        let Self { first, last, all, height, .. } = *self;
        let is_parted = !(self.parities[0] && self.parities[1]);
        let width = columns_to_squares(all.end - all.start, is_parted);
        let is_box = first.spans(&all) && last.spans(&all) && self.misaligned.is_none();
        let (top, bottom) = (self.free(&first, width as u64), self.free(&last, width as u64));
        let is_closed = top <= !is_parted as u64 && bottom <= !is_parted as u64;
        let has_floor = self.free(&all, width as u64 * height as u64) > 0;
        let fits = is_box && is_closed && has_floor && width > 2 && height > 2;
        if fits { self.layout(width, is_parted, Some(all.start)) } else { None }
    }

    /// Rule 3: spaces are the only floor, the rows are equally long, and neither side is blank.
    const fn tight_rectangle(&self) -> Option<Layout> {
        let Self { all, height, .. } = *self;
        let has_other_floor = self.has_usual_floor || self.repeats > self.inner_spaces;
        let is_full = all.end as u64 * height as u64 == all.visible as u64 + self.spaces as u64;
        let is_tight = is_full && all.length == all.end && all.start == 0 && self.tab.is_none();
        let fits = is_tight && (self.is_space_a_wall || !has_other_floor) && self.parities[1];
        if fits { self.layout(all.end, false, Some(0)) } else { None }
    }

    /// The drawing as typed, with or without every second column, if that has the stated `size`.
    const fn by_size(&self, size: (u32, u32)) -> Option<Layout> {
        let may_be_parted = !self.parities[1];
        let is_walled = self.first.free + self.last.free == 0 && self.spaces > 0 && !may_be_parted;
        match (self.as_typed(false), self.as_typed(may_be_parted)) {
            // A row that has lost a character of its floor must stay an error.
            _ if self.has_visible_floor() && !is_walled => None,
            (Ok(layout), _) | (_, Ok(layout)) if layout.has_size(size) => Some(layout),
            _ => None,
        }
    }

    const fn as_typed(&self, is_parted: bool) -> Result<Layout, Error> {
        let width = columns_to_squares(self.all.length, is_parted);
        match (self.tab, self.layout(width, is_parted, Some(0))) {
            (Some((line, column)), _) => Err(Error::UnfitCharacter { line, column }),
            (_, Some(layout)) => Ok(layout),
            _ => Err(Error::EmptyLevel),
        }
    }

    const fn layout(&self, width: u32, is_parted: bool, left: Option<u32>) -> Option<Layout> {
        let Ok(board) = Board::new(width, self.height) else { return None };
        Some(Layout { board, is_parted, left })
    }

    const fn refusal(&self) -> Error {
        match (self.ragged, self.misaligned) {
            (Some(Row { line, visible, start, .. }), _)
                if self.is_floor_drawn() && start == self.last.start =>
            {
                Error::RaggedLevel { line, needed: self.first.visible, found: visible }
            }
            (_, Some(row)) => Error::MisalignedLevel { line: row.line },
            _ => Error::SpacesAsSquares,
        }
    }

    /// Whether spaces can only indent, part or follow the squares.
    const fn is_floor_drawn(&self) -> bool {
        let has_no_space = self.spaces == 0 && self.margin == 0 && !self.has_blank_lines();
        let has_holes =
            self.inner_spaces > 0 && (self.has_touching_squares || self.is_space_a_wall);
        (self.is_floor_named || self.has_visible_floor() || has_no_space) && !has_holes
    }

    /// They may not if a blank line could be a row of them.
    const fn may_spaces_be_floor(&self) -> bool {
        let may_have_lost_a_row = self.has_blank_lines() || self.margin >= self.first.end;
        !self.is_floor_named && !may_have_lost_a_row && !self.has_inner_tab
    }

    const fn has_blank_lines(&self) -> bool {
        self.last.line - self.first.line >= self.height
    }

    /// How many of the `squares` that `rows` cover are free.
    const fn free(&self, rows: &Row, squares: u64) -> u64 {
        rows.free as u64 + if self.is_space_a_wall { 0 } else { squares - rows.visible as u64 }
    }

    const fn has_visible_floor(&self) -> bool {
        self.has_usual_floor || self.repeats > 0
    }
}

impl Row {
    const fn spans(&self, all: &Self) -> bool {
        self.start == all.start && self.end == all.end
    }
}

const fn columns_to_squares(columns: u32, is_parted: bool) -> u32 {
    if is_parted { columns.div_ceil(2) } else { columns }
}
