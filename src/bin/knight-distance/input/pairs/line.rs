//! One line of the input, and what it is.

use super::columns::Columns;
use super::shape::{is_failed_row, words_of};
use crate::failure::{Outcome, expected};
use crate::input::Text;
use crate::notation::Notation;
use knight_distance::Point;

const LONGEST_LINE: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

pub enum Kind {
    Pair([Point; 2]),
    Blank,
    Comment,
    /// It has only empty cells, is ruled across a table, or is Markdown's fence around one.
    EmptyRow,
    /// The number of pairs, alone above them or as psql gives it below them.
    Count(u64),
    /// It is none of those, for this reason.
    Other(String),
}

impl Line {
    /// Becomes the next line of `text`, and returns whether there is one.
    pub fn read(&mut self, text: &mut Text<'_>) -> Outcome<bool> {
        let number = text.read_line(&mut self.text, LONGEST_LINE)?;
        self.number = number.unwrap_or(self.number);
        Ok(number.is_some())
    }

    pub fn is_comment(&self) -> bool {
        self.text.trim_ascii_start().starts_with('#')
    }

    pub fn kind(&self, columns: &Columns, notation: &Notation, is_above_pairs: bool) -> Kind {
        let text = self.text.trim_ascii();
        if text.is_empty() {
            return Kind::Blank;
        } else if self.is_comment() && !columns.claims(&self.text) {
            let problem = || expected(notation, text) + "; for a comment, put a space after #";
            return if is_failed_row(text) { Kind::Other(problem()) } else { Kind::Comment };
        }
        let problem = match columns.read(&self.text, notation) {
            Ok(pair) => return Kind::Pair(pair),
            Err(problem) => problem,
        };
        let count = match text.strip_prefix('(').and_then(|rest| rest.split_once(' ')) {
            Some((count, "row)" | "rows)")) => count,
            _ if !is_above_pairs => "",
            // Here a number and empty cells are a row that has an index, and has lost its squares.
            _ if columns.has_other_cells() => text,
            _ => text.trim_matches([' ', '\t', ',', ';', '"']),
        };
        // Among the pairs, mere dashes could be missing values.
        let has_dashes = text.contains(if is_above_pairs { "--" } else { "-+" });
        let is_rule = text == "```" || (has_dashes && text.chars().all(|it| "-+|: ".contains(it)));
        match count.parse() {
            Ok(count) => Kind::Count(count),
            Err(_) if is_rule || words_of(text).next().is_none() => Kind::EmptyRow,
            Err(_) => Kind::Other(problem),
        }
    }
}
