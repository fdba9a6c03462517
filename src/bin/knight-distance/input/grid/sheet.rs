//! The cells of one grid, whatever its form.

use super::brackets;
use super::legend::Legend;
use super::list::{List, cells, is_list};
use super::scan::rows_of;
use knight_distance::__drawing::{Line, Lines, Reading};
use knight_distance::{Board, Error, Point};

pub struct Sheet<'a> {
    lines: Lines<'a>,
    /// Its rows, if they had to be taken out of brackets or quotes.
    copy: Option<String>,
    pub legend: Legend<'a>,
    pub form: Form,
    pub board: Board,
    pub has_stated_size: bool,
    /// What an error adds about the lines at its top.
    pub advice: String,
}

#[derive(Clone, Copy)]
pub enum Form {
    Drawing(Reading),
    List(List),
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// Its square, with the first row as y = 0.
    pub at: Point,
    line: u32,
    /// Its column in a drawing, or its place in the row of a list, from 1.
    place: u32,
}

impl<'a> Sheet<'a> {
    /// `size` is what the lines above the grid state.
    pub fn new(
        mut lines: Lines<'a>,
        legend: Legend<'a>,
        size: Option<(u32, u32)>,
        advice: String,
    ) -> Result<Self, String> {
        let (options, is_code) = (legend.options, brackets::is_code(lines, &legend));
        let (copy, has_strings) = match is_code {
            true => brackets::unwrap(lines, &legend).map(|(copy, it)| (Some(copy), it))?,
            false => (None, false),
        };
        let (rows, stated) = (rows_in(lines, copy.as_deref()), options.size.or(size));
        let form = match (is_code && !has_strings) || is_list(rows, &legend) {
            true => List::measure(rows, &legend).map(Form::List),
            false if has_strings => read_strings(rows, &legend, stated).map(Form::Drawing),
            false => Reading::of(&mut lines, options.walls.is_some(), stated)
                .map(Form::Drawing)
                .map_err(explain),
        };
        let form = form.map_err(|problem| worded(problem, is_code) + &advice)?;
        let (Form::Drawing(Reading { board, .. }) | Form::List(List { board, .. })) = form;
        let (width, height) = (board.width(), board.height());
        let unturned = size.filter(|&size| legend.is_moving_ai || size != (height, width));
        if board.area() > options.limit {
            Err(format!("the grid may have at most {} squares", options.limit))
        } else if copy.as_ref().is_some_and(|copy| copy.lines().count() != height as usize) {
            Err("a list or a string is blank, but each must be a row".into())
        } else if let Some((a, b)) =
            unturned.into_iter().chain(options.size).find(|&it| it != (width, height))
        {
            let advice = if height > b { ": delete any line that is no row" } else { "" };
            Err(format!("the size is given as {a}x{b}, but the grid is {board}{advice}"))
        } else {
            let has_stated_size = stated.is_some();
            Ok(Self { lines, copy, legend, form, board, has_stated_size, advice })
        }
    }

    /// Whether separators or spaces stand between its cells.
    pub fn is_parted(&self) -> bool {
        !matches!(self.form, Form::Drawing(Reading { is_parted: false, .. }))
    }

    /// Whether it was written with separators, brackets or quotes.
    pub fn is_listed(&self) -> bool {
        matches!(self.form, Form::List(_)) || self.copy.is_some()
    }

    /// Visits the cells in the order of the text, up to the first error.
    #[inline]
    pub fn visit<'b, E>(
        &'b self,
        mut visit: impl FnMut(Cell<'b>) -> Result<(), E>,
    ) -> Result<(), E> {
        let rows = rows_in(self.lines, self.copy.as_deref());
        for (Line { text: row, number: line }, y) in rows_of(rows).zip(0..) {
            let (mut x, mut column) = (0, 0);
            match self.form {
                Form::List(list) => {
                    for (text, x) in cells(row, list.separator).zip(0..) {
                        visit(Cell { text, at: Point::new(x, y), line, place: x + 1 })?;
                    }
                }
                Form::Drawing(reading) => {
                    for (text, place) in row.matches(|_| true).zip(1..) {
                        let is_space = matches!(text.as_bytes()[0], b' ' | b'\t');
                        if reading.is_square(&mut column, is_space) {
                            visit(Cell { text, at: Point::new(x, y), line, place })?;
                            x += 1;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Says where `cell` stands, before its `problem`.
    pub fn complaint(&self, cell: Cell<'_>, problem: &str) -> String {
        let unit = if matches!(self.form, Form::List(_)) { "cell" } else { "column" };
        let complaint = format!("line {}: {unit} {}: {problem}", cell.line, cell.place);
        worded(complaint, self.copy.is_some()) + &self.advice
    }
}

fn read_strings(
    rows: Lines<'_>,
    legend: &Legend<'_>,
    size: Option<(u32, u32)>,
) -> Result<Reading, String> {
    let read = |size| Reading::of(&mut rows.clone(), legend.options.walls.is_some(), size);
    // Quotes show where the rows end, so the spaces at their ends are not in doubt.
    let width = rows.rest.chars().take_while(|&mark| mark != '\n').count() as u32;
    let height = rows.rest.lines().count() as u32;
    read(size).or_else(|_| read(Some((width, height)))).map_err(explain)
}

fn explain(error: Error) -> String {
    let advice = match error {
        Error::SpacesAsSquares => "; if they are floor, state the size with --board",
        Error::MisalignedLevel { .. } => {
            "; if spaces are floor, make all rows equally long and state the size with --board"
        }
        _ => "",
    };
    format!("{error}{advice}")
}

fn rows_in<'a>(lines: Lines<'a>, copy: Option<&'a str>) -> Lines<'a> {
    copy.map_or(lines, |copy| Lines::new(copy, 1, lines.walls))
}

/// The lines of a copy are not those of the file, so they are called rows.
fn worded(problem: String, is_copy: bool) -> String {
    if is_copy { problem.replacen("line ", "row ", 1) } else { problem }
}
