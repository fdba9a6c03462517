//! The cells of one grid, whatever its form.

use super::advice::explain;
use super::brackets::{self, Shape};
use super::legend::Legend;
use super::list::{List, is_list};
use super::size;
use knight_distance::__drawing::{Cell, Layout, Lines, take_drawing};
use knight_distance::{Board, Error};

const BLANK: &str = "a list or a string is blank, but each must be a row";

pub struct Sheet<'a> {
    rows: Lines<'a>,
    /// Its rows, if they had to be taken out of brackets or quotes.
    copy: Option<String>,
    pub legend: Legend<'a>,
    pub form: Form,
    pub board: Board,
    /// Whether its lines do not show its rows.
    pub is_flat: bool,
    /// What an error adds about the lines at its top.
    pub titles: String,
}

#[derive(Clone, Copy)]
pub enum Form {
    Drawing(Layout),
    List(List),
}

impl<'a> Sheet<'a> {
    /// Takes the grid at the start of `lines`, also if it is refused.
    pub fn take(
        lines: &mut Lines<'a>,
        legend: &Legend<'a>,
        is_code: bool,
        titles: &str,
    ) -> Result<Self, String> {
        let (rows, copy, form, is_flat) = if is_code {
            let rows = brackets::take_grid(lines, legend);
            let (copy, shape) = brackets::unwrap(rows, legend)?;
            let form = measure_copy(&copy, &shape, legend).map_err(as_rows)?;
            (rows, Some(copy), form, shape.is_flat())
        } else if is_list(*lines, legend) {
            let rows = lines.take_grid();
            (rows, None, Form::List(List::measure(rows, legend, false)?), false)
        } else {
            let (rows, layout) = take_drawing(lines, legend.for_drawing(), legend.size());
            let layout = layout.map_err(|it| explain(it, rows, legend, !titles.is_empty()))?;
            (rows, None, Form::Drawing(layout), false)
        };
        let (Form::Drawing(Layout { board, .. }) | Form::List(List { board, .. })) = form;
        if board.area() > legend.options.limit {
            return Err(format!("the grid may have at most {} squares", legend.options.limit));
        }
        let is_listed = is_code || matches!(form, Form::List(_));
        let is_flat = is_flat || (is_listed && board.width().min(board.height()) == 1);
        let board = size::fit(board, is_flat, legend)?;
        Ok(Self { rows, copy, legend: legend.clone(), form, board, is_flat, titles: titles.into() })
    }

    /// Whether separators or spaces stand between its cells.
    pub fn is_parted(&self) -> bool {
        !matches!(self.form, Form::Drawing(Layout { is_parted: false, .. }))
    }

    /// Visits the cells in the order of the text, up to the first error.
    #[inline]
    pub fn visit<'b, E>(
        &'b self,
        mut visit: impl FnMut(Cell<'b>) -> Result<(), E>,
    ) -> Result<(), E> {
        let copied = self.copy.as_ref().map(|copy| rows_of_copy(copy, &self.legend).as_typed());
        for row in copied.unwrap_or(self.rows) {
            match self.form {
                Form::Drawing(layout) => {
                    for cell in layout.squares(row) {
                        visit(cell)?;
                    }
                }
                Form::List(list) => {
                    for cell in list.cells(row) {
                        visit(cell)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether every cell passes the `test`.
    pub fn all<'b>(&'b self, mut test: impl FnMut(&'b str) -> bool) -> bool {
        self.visit(|cell| test(cell.text()).then_some(()).ok_or(())).is_ok()
    }

    /// Says where `cell` stands, before its `problem`.
    pub fn complaint(&self, cell: Cell<'_>, problem: &str) -> String {
        let unit = if matches!(self.form, Form::List(_)) { "cell" } else { "column" };
        let complaint = format!("line {}: {unit} {}: {problem}", cell.line, cell.column);
        if self.copy.is_some() { as_rows(complaint) } else { complaint + &self.titles }
    }
}

fn measure_copy(copy: &str, shape: &Shape, legend: &Legend<'_>) -> Result<Form, String> {
    let rows = rows_of_copy(copy, legend);
    let has_every_row = |board: Board| copy.lines().count() == board.height() as usize;
    if !shape.has_strings || is_list(rows, legend) {
        let list = List::measure(rows, legend, shape.is_flat())?;
        return (shape.is_flat() || has_every_row(list.board))
            .then_some(Form::List(list))
            .ok_or(BLANK.into());
    }
    let layout = take_drawing(&mut rows.clone(), legend.for_drawing(), legend.size()).1;
    let layout = layout.map_err(|error| explain(error, rows, legend, false))?;
    // Nobody indents or pads a row inside its quotes.
    let is_padded =
        |row: &str| !layout.is_parted && row.chars().count() > layout.board.width() as usize;
    match has_every_row(layout.board) {
        false if copy.lines().any(str::is_empty) => Err(BLANK.into()),
        true if legend.is_settled() || !copy.lines().any(is_padded) => Ok(Form::Drawing(layout)),
        _ => Err(explain(Error::SpacesAsSquares, rows, legend, false)),
    }
}

fn rows_of_copy<'a>(copy: &'a str, legend: &Legend<'_>) -> Lines<'a> {
    let mut rows = Lines::new(copy, legend.for_drawing());
    rows.has_comments = false;
    rows
}

/// The lines of a copy are not those of the file, so they are called rows.
fn as_rows(problem: String) -> String {
    problem.strip_prefix("line ").map(|rest| format!("row {rest}")).unwrap_or(problem)
}
