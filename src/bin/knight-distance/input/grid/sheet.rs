//! The cells of one grid, whatever its form.

use super::legend::Legend;
use super::list::{List, is_list};
use super::{Size, advice, brackets, size};
use knight_distance::__drawing::{Cell, Layout, Lines, take_drawing};
use knight_distance::{Board, Error};

pub struct Sheet<'a> {
    rows: Lines<'a>,
    /// Its rows, if they had to be taken out of brackets or quotes.
    copy: Option<String>,
    pub legend: Legend<'a>,
    pub form: Form,
    pub board: Board,
    pub doubt: Doubt,
    /// What an error adds about the lines at its top.
    pub titles: String,
}

#[derive(Clone, Copy)]
pub enum Form {
    Drawing(Layout),
    List(List),
}

/// What is left to check once the cells are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// The size is stated, or the floor is named.
    None,
    Guards,
    FlatList,
}

impl<'a> Sheet<'a> {
    /// Takes the grid at the start of `lines`, also if it is refused. `size` is what the lines above it state.
    pub fn take(
        lines: &mut Lines<'a>,
        legend: Legend<'a>,
        size: Option<Size>,
        is_code: bool,
        titles: String,
    ) -> Result<Self, String> {
        let stated = legend.options.size.or(size);
        let is_settled = stated.is_some() || legend.options.floor.is_some();
        let (rows, copy, form, is_flat) = if is_code {
            let rows = brackets::take_grid(lines, &legend);
            let (copy, shape) = brackets::unwrap(rows, &legend)?;
            let (mut inner, is_flat) = (rows_of_copy(&copy, &legend), shape.is_flat());
            let form = match !shape.has_strings || is_list(inner, &legend) {
                true => List::measure(inner, &legend, is_flat).map(Form::List),
                false => take_strings(&mut inner, &legend, stated, is_settled),
            };
            (rows, Some(copy), form, is_flat)
        } else if is_list(*lines, &legend) {
            let rows = lines.take_grid();
            (rows, None, List::measure(rows, &legend, false).map(Form::List), false)
        } else {
            let (rows, layout) = take_drawing(lines, legend.for_drawing(), stated);
            let explained = |error| explain(error, rows, &legend, stated, &titles);
            (rows, None, layout.map(Form::Drawing).map_err(explained), false)
        };
        let form = form.map_err(|problem| worded(problem, is_code) + &titles)?;
        let (Form::Drawing(Layout { board, .. }) | Form::List(List { board, .. })) = form;
        if board.area() > legend.options.limit {
            return Err(format!("the grid may have at most {} squares", legend.options.limit));
        } else if !is_flat
            && copy.as_ref().is_some_and(|it| it.lines().count() != board.height() as usize)
        {
            return Err("a list or a string is blank, but each must be a row".into());
        }
        let is_listed = is_code || matches!(form, Form::List(_));
        let is_flat = is_flat || (is_listed && board.width().min(board.height()) == 1);
        let board = size::fit(board, is_flat, size, &legend).map_err(|it| it + &titles)?;
        let doubt = match stated {
            None if is_flat => Doubt::FlatList,
            _ if is_settled => Doubt::None,
            _ => Doubt::Guards,
        };
        Ok(Self { rows, copy, legend, form, board, doubt, titles })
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
        self.visit(|cell| test(cell.text).then_some(()).ok_or(())).is_ok()
    }

    /// Says where `cell` stands, before its `problem`.
    pub fn complaint(&self, cell: Cell<'_>, problem: &str) -> String {
        let unit = if matches!(self.form, Form::List(_)) { "cell" } else { "column" };
        let complaint = format!("line {}: {unit} {}: {problem}", cell.line, cell.column);
        worded(complaint, self.copy.is_some()) + &self.titles
    }
}

fn take_strings(
    lines: &mut Lines<'_>,
    legend: &Legend<'_>,
    size: Option<Size>,
    is_settled: bool,
) -> Result<Form, String> {
    let (all, characters) = (*lines, lines.text().chars().filter(|&it| it != '\n').count());
    match take_drawing(lines, legend.for_drawing(), size).1 {
        // Nobody indents a row inside its quotes.
        Ok(layout)
            if !is_settled && !layout.is_parted && layout.board.area() < characters as u64 =>
        {
            Err(explain(Error::SpacesAsSquares, all, legend, size, ""))
        }
        layout => layout.map(Form::Drawing).map_err(|it| explain(it, all, legend, size, "")),
    }
}

/// Puts the command's advice in place of the library's, which follows a semicolon.
fn explain(
    error: Error,
    rows: Lines<'_>,
    legend: &Legend<'_>,
    size: Option<Size>,
    titles: &str,
) -> String {
    match error.to_string().split_once(';') {
        None => error.to_string(),
        Some(_) if !titles.is_empty() => "not every line is a row".into(),
        Some((problem, _)) => problem.to_owned() + &advice::on_spaces(rows, legend, size),
    }
}

fn rows_of_copy<'a>(copy: &'a str, legend: &Legend<'_>) -> Lines<'a> {
    let mut rows = Lines::new(copy, legend.for_drawing());
    rows.has_comments = false;
    rows
}

/// The lines of a copy are not those of the file, so they are called rows.
fn worded(problem: String, is_copy: bool) -> String {
    problem
        .strip_prefix("line ")
        .filter(|_| is_copy)
        .map(|it| format!("row {it}"))
        .unwrap_or(problem)
}
