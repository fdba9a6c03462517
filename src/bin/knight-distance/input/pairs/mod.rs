//! The input of `batch`: a pair of squares on each line, perhaps in a table.
//!
//! The [`layout`] is decided once. It comes from a [`selection`], or from a [`header`] whose [`names`]
//! each have a [`role`] and together allow some [`orders`]. Its [`columns`] then read the [`cells`] of each row.
//! Other [`lines`] are told by their shape.

mod cells;
mod columns;
mod header;
mod layout;
mod lines;
mod names;
mod orders;
mod role;
mod selection;

pub use orders::Symmetry;
pub use selection::Selection;

use super::text::Text;
use crate::failure::{Failure, Outcome, expected, shown};
use crate::notation::Notation;
use columns::Columns;
use header::FirstRow;
use knight_distance::Point;
use layout::{Layout, Line, Top};
use std::collections::VecDeque;
use std::mem::take;

const LONGEST_LINE: usize = 1 << 20;
const NO_PAIR: &str = "the input has only words, but each line needs two squares, such as b1 h8";
const COUNTS_COLUMNS: &str = "this could be a pair, or the header that pandas writes: delete it if \
                              it is a header, or else put a header such as x1,y1,x2,y2 above it";

#[derive(Default)]
pub struct Pairs<'a> {
    text: Text<'a>,
    notation: Notation,
    columns: Columns,
    /// Whether a complaint about the first row may point to `--columns`.
    may_advise: bool,
    /// The rows that were read to find the layout.
    ahead: VecDeque<Line>,
    line: Line,
    /// The number of pairs that the file states, if it does, and the line of that.
    promised: Option<(u64, u64)>,
    found: u64,
}

impl<'a> Pairs<'a> {
    /// Reads up to the first row, and decides the layout.
    pub fn new(
        text: Text<'a>,
        notation: Notation,
        symmetry: Symmetry,
        selection: Option<Selection>,
    ) -> Outcome<Self> {
        let may_advise = selection.is_none();
        let mut pairs = Self { text, notation, may_advise, ..Self::default() };
        let mut top = Top { selection, ..Top::default() };
        let layout =
            |top: &Top, text: &str| top.layout(&FirstRow { text, notation: &notation, symmetry });
        while pairs.ahead.is_empty() && pairs.read_line()? {
            let line = pairs.line.clone();
            pairs.columns = layout(&top, &line.text).unwrap_or_default().0;
            let is_header =
                pairs.columns.names.is_empty() && top.named_in(&line, &notation).is_some();
            match pairs.interpret() {
                Ok(None) if line.text.trim_start().starts_with('#') => {
                    top.add_comment(line, &notation)
                }
                Ok(None) => {}
                read if is_header || (read.is_err() && top.takes(&line.text)) => {
                    top.headings.push(line)
                }
                _ => pairs.ahead.push_back(line),
            }
        }
        if !top.headings.is_empty() || !pairs.ahead.is_empty() {
            let found = layout(&top, pairs.ahead.front().map_or("", |row| &row.text));
            pairs.adopt(found, top.headings)?;
        }
        Ok(pairs)
    }

    /// Skips the header and the titles above it, and leaves all other `headings` to be read as rows.
    fn adopt(&mut self, layout: Layout, mut headings: Vec<Line>) -> Outcome {
        let fail = |(line, problem): (Option<u64>, _)| {
            self.text.failure(line.unwrap_or(self.line.number), problem)
        };
        let (columns, header) = layout.map_err(fail)?;
        let end = header.as_ref().map_or(u64::MAX, |header| header.number);
        headings.retain(|line| line.number != end);
        let is_title =
            |it: &Line| it.number < end && (columns.is_numbered || lines::is_title(&it.text));
        let (titles, rows): (Vec<Line>, Vec<Line>) = headings.into_iter().partition(is_title);
        self.ahead = rows.into_iter().chain(take(&mut self.ahead)).collect();
        match (&header, self.ahead.front()) {
            (None, None) => return Err(self.text.failure(self.line.number, NO_PAIR)),
            (None, Some(row)) if lines::counts_columns(&row.text) && self.promised.is_none() => {
                return Err(self.text.failure(row.number, COUNTS_COLUMNS));
            }
            _ => {}
        }
        for Line { number, text } in titles.iter().chain(&header) {
            let is_followed = *number == end && !columns.is_numbered;
            let effect =
                if is_followed { format!(": {}", columns.describe()) } else { String::new() };
            self.text.note(*number, format!("skipped the heading {}{effect}", shown(text.trim())));
        }
        self.columns = columns;
        Ok(())
    }

    pub fn next(&mut self) -> Outcome<Option<[Point; 2]>> {
        while self.read_line()? {
            if let Some(pair) = self.interpret().map_err(|problem| self.refuse(problem))? {
                self.found += 1;
                return self.check_count(false).map(|()| Some(pair));
            }
        }
        self.check_count(true).map(|()| None)
    }

    fn read_line(&mut self) -> Outcome<bool> {
        if let Some(line) = self.ahead.pop_front() {
            self.line = line;
            return Ok(true);
        }
        let number = self.text.read_line(&mut self.line.text, LONGEST_LINE)?;
        self.line.number = number.unwrap_or(self.line.number);
        Ok(number.is_some())
    }

    /// The pair on the current line, or `None` if the line may be skipped.
    fn interpret(&mut self) -> Result<Option<[Point; 2]>, String> {
        let Line { number, text: line } = &self.line;
        let content = line.trim_ascii();
        if content.is_empty() || (content.starts_with('#') && !self.columns.claims(line)) {
            return match lines::is_failed_row(content) {
                true => {
                    Err(expected(self.notation, content) + "; for a comment, put a space after #")
                }
                false => Ok(None),
            };
        }
        let problem = match self.columns.read(line, &self.notation) {
            Ok(pair) => return Ok(Some(pair)),
            Err(problem) => problem,
        };
        // Where rows have an index, a number and empty cells are a row that has lost its squares.
        let padding: &[char] =
            if self.columns.has_other_cells() { &[] } else { &[' ', '\t', ',', ';', '"'] };
        let count_above = content.trim_matches(padding).parse().ok().filter(|_| self.found == 0);
        match count_above.or(lines::count_below(content)).filter(|_| self.promised.is_none()) {
            Some(count) => self.promised = Some((count, *number)),
            None if lines::is_empty_row(content, self.found == 0) => {
                self.text.note(*number, "skipped an empty row")
            }
            None => return Err(problem),
        }
        Ok(None)
    }

    fn refuse(&self, mut problem: String) -> Failure {
        if self.may_advise
            && self.found == 0
            && selection::could_help(&self.line.text, &self.notation)
        {
            problem += "; you can name the columns with --columns";
        }
        self.text.failure(self.line.number, problem)
    }

    fn check_count(&self, is_at_end: bool) -> Outcome {
        let Some((promised, line)) = self.promised else { return Ok(()) };
        let problem = match self.found {
            found if found > promised => "the input has more".into(),
            found if found < promised && is_at_end => format!("the input ends after {found}"),
            _ => return Ok(()),
        };
        let problem = format!("line {line} gives the number of pairs as {promised}, but {problem}");
        Err(self.text.failure(self.line.number, problem))
    }
}
