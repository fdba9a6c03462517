//! Decides how a file is laid out, from its first row and the lines above it.

use super::columns::Columns;
use super::header::FirstRow;
use super::lines::{is_failed_row, is_title, may_be_names};
use super::selection::{self, Selection};
use crate::failure::shown;
use crate::notation::Notation;

/// A file that has shown no pair after this many lines of words is some other file.
const MOST_HEADINGS: usize = 100;
const LONGEST_HEADING: usize = 1 << 14;
const UNSETTLED: &str = "does not settle which column is which: name the columns with --columns";
const TWO_WAYS: &str = "both commas and spaces could part these cells: put each in quotes";

#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

/// The columns and their header, or else the line at fault and the problem.
pub type Layout = Result<(Columns, Option<Line>), (Option<u64>, String)>;

/// What stands above the first row, and what the user has chosen.
#[derive(Default)]
pub struct Top {
    pub selection: Option<Selection>,
    /// The lines that could be titles or a header. Any below the header turn out to be faulty rows.
    pub headings: Vec<Line>,
    /// The last comment, unless an earlier one has the names of `--columns`.
    pub comment: Option<Line>,
}

impl Top {
    /// The columns that `--columns` names, if `line` has them.
    pub fn named_in(&self, line: &Line, notation: &Notation) -> Option<Columns> {
        let Some(Selection::Names(names)) = &self.selection else { return None };
        selection::named(names, &line.text, notation)
    }

    pub fn add_comment(&mut self, line: Line, notation: &Notation) {
        let is_header = self.comment.iter().any(|last| self.named_in(last, notation).is_some());
        if !is_header && line.text.contains(char::is_alphanumeric) {
            self.comment = Some(line).filter(|line| line.text.len() <= LONGEST_HEADING);
        }
    }

    /// Whether a `line` that is no pair could be a title or a header.
    pub fn takes(&self, line: &str) -> bool {
        let has_values = matches!(&self.selection, Some(Selection::Numbers(used)) if selection::has_values(used, line));
        let has_room = self.headings.len() < MOST_HEADINGS && line.len() <= LONGEST_HEADING;
        has_room
            && !has_values
            && !is_failed_row(line.trim())
            && (is_title(line) || may_be_names(line))
    }

    /// The layout if `row` is the first.
    pub fn layout(&self, row: &FirstRow<'_>) -> Layout {
        let mut lines = self.headings.iter().chain(&self.comment);
        if let Some(Selection::Names(names)) = &self.selection {
            let list = shown(&names.join(","));
            let found =
                lines.find_map(|it| Some((self.named_in(it, row.notation)?, Some(it.clone()))));
            return found
                .ok_or((None, format!("--columns needs a header with each of {list} once")));
        }
        let above = |line: &Line| self.headings.iter().rfind(|it| it.number < line.number);
        let headers = lines.filter_map(|line| {
            Some((line, row.header_in(&line.text, above(line).map_or("", |it| &it.text))?))
        });
        // Of equally clear headers the first counts, and a comment counts only if no line is one.
        let found = headers.rev().max_by_key(|(line, header)| {
            (!line.text.trim_start().starts_with('#'), header.has_words, header.has_shape)
        });
        match (&self.selection, found) {
            (Some(Selection::Numbers(used)), found) => {
                let line = found.filter(|it| it.1.has_words || it.1.has_shape).map(|it| it.0);
                let header = line.map_or("", |line| &line.text);
                let columns = selection::numbered(used, row.text, header, row.notation);
                Ok((columns.ok_or((None, TWO_WAYS.into()))?, line.cloned()))
            }
            (_, None) => Ok(Default::default()),
            (_, Some((line, header))) => {
                let problem = format!("the header {} {UNSETTLED}", shown(line.text.trim()));
                Ok((header.columns.ok_or((Some(line.number), problem))?, Some(line.clone())))
            }
        }
    }
}
