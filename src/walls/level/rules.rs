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
    let outline = Outline::of(rows, legend.walls);
    if rows.is_typed {
        return (rows, outline.as_typed(false));
    }
    let above = rows.spaces_at(outline.first.line.saturating_sub(1));
    let layout = outline.by_shape(legend, max(above, lines.spaces_at(outline.last.line + 1)));
    let size = match (size, layout) {
        (Some(size), Ok(found)) if !found.has_size(size) => size,
        (Some(size), Err(_)) if legend.floor.is_none() => size,
        _ => return (rows, layout),
    };
    let typed_rows = typed.take_grid();
    let Some(sized) = Outline::of(typed_rows, legend.walls).by_size(size) else {
        return (rows, layout);
    };
    (*lines, lines.is_typed) = (typed, false);
    (typed_rows, Ok(sized))
}

impl Outline {
    /// `margin` is the length of the longer of the two blank lines above and below the rows.
    const fn by_shape(&self, legend: Legend<'_>, margin: u32) -> Result<Layout, Error> {
        let has_blank_lines = self.last.line - self.first.line >= self.height;
        let has_no_space = self.spaces == 0 && margin == 0 && !has_blank_lines;
        let is_space_a_wall = legend.walls.contains(' ');
        let has_holes = self.inner_spaces > 0 && (self.has_touching_squares || is_space_a_wall);
        let is_floor_drawn =
            (legend.floor.is_some() || self.has_visible_floor() || has_no_space) && !has_holes;
        let may_have_lost_a_row = has_blank_lines || margin >= self.first.end;
        let may_spaces_be_floor =
            legend.floor.is_none() && !may_have_lost_a_row && !self.has_inner_tab;
        if self.height == 0 {
            Err(Error::EmptyLevel)
        } else if let (true, Some(layout)) = (is_floor_drawn, self.drawn_floor()) {
            Ok(layout)
        } else if let (true, Some(layout), _) | (true, _, Some(layout)) = (
            may_spaces_be_floor,
            self.closed_top_and_bottom(is_space_a_wall),
            self.tight_rectangle(is_space_a_wall),
        ) {
            Ok(layout)
        } else {
            Err(self.refusal(is_floor_drawn))
        }
    }

    /// Rule 1: all rows have their characters in the same columns, and only those are squares.
    const fn drawn_floor(&self) -> Option<Layout> {
        let is_parted = !self.has_touching_squares && self.first.visible > 1;
        if self.is_alike { self.layout(self.first.visible, is_parted, None) } else { None }
    }

    /// Rule 2: the first and last rows are walls, but for one door each, and no row sticks out.
    const fn closed_top_and_bottom(&self, is_space_a_wall: bool) -> Option<Layout> {
        let Self { first, last, all, height, .. } = *self;
        let is_parted = !(self.parities[0] && self.parities[1]);
        let width = columns_to_squares(all.end - all.start, is_parted);
        let is_box = first.spans(&all) && last.spans(&all) && self.misaligned.is_none();
        let doors =
            max(first.openings(width, is_space_a_wall), last.openings(width, is_space_a_wall));
        let has_spaces = width as u64 * height as u64 > all.visible as u64;
        let has_floor = all.free > 0 || (has_spaces && !is_space_a_wall);
        let fits = is_box && width > 2 && height > 2 && doors <= !is_parted as u32 && has_floor;
        if fits { self.layout(width, is_parted, Some(all.start)) } else { None }
    }

    /// Rule 3: spaces are the only floor, the rows are equally long, and neither side is blank.
    const fn tight_rectangle(&self, is_space_a_wall: bool) -> Option<Layout> {
        let Self { all, height, .. } = *self;
        let has_other_floor =
            !is_space_a_wall && (self.has_usual_floor || self.repeats > self.inner_spaces);
        let is_full = all.end as u64 * height as u64 == all.visible as u64 + self.spaces as u64;
        let is_tight = is_full && all.length == all.end && all.start == 0 && self.tab.is_none();
        let fits = is_tight && !has_other_floor && self.parities[1];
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

    const fn refusal(&self, is_floor_drawn: bool) -> Error {
        match (self.ragged, self.misaligned) {
            (Some(Row { line, visible, start, .. }), _)
                if is_floor_drawn && start == self.last.start =>
            {
                Error::RaggedLevel { line, needed: self.first.visible, found: visible }
            }
            (_, Some(row)) => Error::MisalignedLevel { line: row.line },
            _ => Error::SpacesAsSquares,
        }
    }

    const fn has_visible_floor(&self) -> bool {
        self.has_usual_floor || self.repeats > 0
    }
}

impl Row {
    const fn spans(&self, all: &Self) -> bool {
        self.start == all.start && self.end == all.end
    }

    /// How many of its `width` squares are free.
    const fn openings(&self, width: u32, is_space_a_wall: bool) -> u32 {
        self.free + if is_space_a_wall { 0 } else { width - self.visible }
    }
}

const fn columns_to_squares(columns: u32, is_parted: bool) -> u32 {
    if is_parted { columns.div_ceil(2) } else { columns }
}
