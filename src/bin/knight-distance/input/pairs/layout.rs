//! Decides how a file is laid out, from its first row and the lines above it.

use super::cells::cells_of;
use super::columns::Columns;
use super::header::FirstRow;
use super::line::{Kind, Line};
use super::orders::Symmetry;
use super::selection::{self, Selection};
use super::shape::{counts_columns, is_failed_row, is_title, may_be_names};
use crate::failure::{Outcome, shown};
use crate::input::Text;
use crate::notation::Notation;

/// A file that has shown no pair after this many lines of words is some other file.
const MOST_HEADINGS: usize = 100;
const LONGEST_HEADING: usize = 1 << 14;
const UNSETTLED: &str = "does not settle which column is which: name the columns with --columns, \
                         or delete the line if it is a title";
const TWO_WAYS: &str = "both commas and spaces could part these cells: put each in quotes";
const ROW_NAME: &str = "the header has no name over the first cell, so that may be a row name: \
                        delete the row names, or name their column in the header and count it";
const NO_PAIR: &str = "the input has only words, but each line needs two squares, such as b1 h8";
const COUNTS_COLUMNS: &str = "this could be a pair, or the header that pandas writes: delete it if \
                              it is a header, or else put a header such as x1,y1,x2,y2 above it";

#[derive(Default)]
pub struct Layout {
    pub columns: Columns,
    /// The rows that had to be read to find it, with the first one last.
    pub rows: Vec<Line>,
    /// The number of pairs that the file states, if it does, and the line of that.
    pub count: Option<(u64, u64)>,
}

/// What stands above the first row, and what the user has chosen.
#[derive(Default)]
struct Top {
    notation: Notation,
    symmetry: Symmetry,
    selection: Option<Selection>,
    /// The lines that could be titles or a header. Any below the header turn out to be faulty rows.
    headings: Vec<Line>,
    /// The last comment, unless an earlier one has the names of `--columns`.
    comment: Option<Line>,
    count: Option<(u64, u64)>,
}

/// Reads `text` up to its first row.
pub fn read(
    text: &mut Text<'_>,
    notation: Notation,
    symmetry: Symmetry,
    selection: Option<Selection>,
) -> Outcome<Layout> {
    let mut top = Top { notation, symmetry, selection, ..Top::default() };
    let mut line = Line::default();
    while line.read(text)? {
        let (columns, _) = top.columns_for(&line).unwrap_or_default();
        match line.kind(&columns, &notation, true) {
            Kind::Blank => {}
            Kind::Comment => top.add_comment(&line),
            Kind::EmptyRow => text.note(line.number, "skipped an empty row"),
            Kind::Count(count) if top.count.is_none() => top.count = Some((count, line.number)),
            _ if columns.names.is_empty() && top.named_in(&line, "").is_some() => {
                top.headings.push(line.clone());
            }
            Kind::Other(_) if top.has_room_for(&line.text) => top.headings.push(line.clone()),
            _ => return top.into_layout(text, line),
        }
    }
    match top.headings.is_empty() {
        true => Ok(Layout { count: top.count, ..Layout::default() }),
        false => top.into_layout(text, line),
    }
}

impl Top {
    /// The columns that `--columns` names, if `line` has them.
    fn named_in(&self, line: &Line, row: &str) -> Option<Columns> {
        let Some(Selection::Names(names)) = &self.selection else { return None };
        selection::named(names, &line.text, row, &self.notation)
    }

    fn add_comment(&mut self, line: &Line) {
        let has_header = self.comment.iter().any(|last| self.named_in(last, "").is_some());
        if !has_header && line.text.contains(char::is_alphanumeric) {
            self.comment = (line.text.len() <= LONGEST_HEADING).then(|| line.clone());
        }
    }

    /// Whether a `line` that is no pair could be one more title or header.
    fn has_room_for(&self, line: &str) -> bool {
        let has_values = match &self.selection {
            Some(Selection::Numbers(used)) => selection::has_values(used, line),
            _ => false,
        };
        (self.headings.len() < MOST_HEADINGS && line.len() <= LONGEST_HEADING)
            && !(has_values || is_failed_row(line.trim()))
            && (is_title(line) || may_be_names(line))
    }

    /// The columns and their header if `row` is the first, or else the line at fault and its problem.
    fn columns_for(&self, row: &Line) -> Result<(Columns, Option<Line>), (u64, String)> {
        let mut lines = self.headings.iter().chain(&self.comment);
        if let Some(Selection::Names(names)) = &self.selection {
            let named = |line: &Line| Some((self.named_in(line, &row.text)?, Some(line.clone())));
            let list = shown(&names.join(","));
            let problem = format!("--columns needs a header with each of {list} once");
            return lines.find_map(named).ok_or((row.number, problem));
        }
        let first = FirstRow { text: &row.text, notation: &self.notation, symmetry: self.symmetry };
        let headers = lines.filter_map(|line| {
            let above = self.headings.iter().rfind(|above| above.number < line.number);
            Some((line, first.header_in(line, above.map_or("", |above| &above.text))?))
        });
        // Of equally clear headers the first counts, and a comment counts only if no line is one.
        let found =
            headers.rev().max_by_key(|(line, it)| (!line.is_comment(), it.has_words, it.has_shape));
        match (&self.selection, found) {
            (Some(Selection::Numbers(used)), found) => {
                let header =
                    found.filter(|(_, it)| it.has_words || it.has_shape).map(|it| it.0.clone());
                let names = header.as_ref().map_or("", |line| &line.text);
                let columns = selection::numbered(used, &row.text, names, &self.notation);
                let columns = columns.ok_or((row.number, TWO_WAYS.into()))?;
                match self.headings.last() {
                    Some(line)
                        if selection::may_count_row_names(&columns, &row.text, &line.text) =>
                    {
                        Err((row.number, ROW_NAME.into()))
                    }
                    _ => Ok((columns, header)),
                }
            }
            (_, Some((line, header))) => {
                let problem = format!("the header {} {UNSETTLED}", shown(line.text.trim()));
                Ok((header.columns.ok_or((line.number, problem))?, Some(line.clone())))
            }
            (_, None) => Ok(Default::default()),
        }
    }

    /// Skips the header and the titles above it. `row` is blank at the end of the input.
    fn into_layout(mut self, text: &Text<'_>, row: Line) -> Outcome<Layout> {
        let decided = self.columns_for(&row);
        let (columns, header) = decided.map_err(|(line, problem)| text.failure(line, problem))?;
        let end = header.as_ref().map_or(u64::MAX, |header| header.number);
        self.headings.retain(|line| line.number != end);
        // With no header, a line that has the numbered columns is a row that has lost its values.
        let lacks_columns = |line: &str| {
            let width = cells_of(line, columns.delimiter).len();
            header.is_some()
                || columns.delimiter == ' '
                || columns.used.iter().any(|&at| at >= width)
        };
        let may_skip: &dyn Fn(&str) -> bool =
            if columns.is_numbered { &lacks_columns } else { &is_title };
        let (titles, mut rows): (Vec<Line>, Vec<Line>) =
            self.headings.into_iter().partition(|line| line.number < end && may_skip(&line.text));
        rows.push(row);
        rows.reverse();
        match (&header, rows.last()) {
            (None, Some(row)) if row.text.is_empty() => {
                return Err(text.failure(row.number, NO_PAIR));
            }
            (None, Some(row)) if counts_columns(&row.text) && self.count.is_none() => {
                return Err(text.failure(row.number, COUNTS_COLUMNS));
            }
            _ => {}
        }
        for line in titles.iter().chain(&header) {
            let effect = if line.number == end { columns.describe() } else { String::new() };
            let heading = shown(line.text.trim());
            text.note(line.number, format!("skipped the heading {heading}{effect}"));
        }
        Ok(Layout { columns, rows, count: self.count })
    }
}
