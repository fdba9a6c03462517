//! The input of `batch`: a pair of squares on each line, perhaps under a title, a header or a count.

use super::column_list::ColumnList;
use super::columns::{Columns, PLAIN_ORDER};
use super::header::{Header, header_in};
use super::row::Row;
use super::shape::{count_in, is_error_value, is_failed_row, is_rule, is_title, words_of};
use super::text::Text;
use crate::failure::{Outcome, expected, shown};
use crate::notation::Field;
use knight_distance::Point;
use std::mem::{replace, take};

/// In bytes, not counting a comment or repeated spaces.
const LONGEST_LINE: usize = 4096;
/// A file that has shown no pair after this many lines of words is some other file.
const MOST_HEADINGS: u32 = 100;
const HEADER: &str = "one header that settles both squares, as from,to does, or # before a title";
const LEFT_TO_RIGHT: &str = ", which leaves the start before the target";
const NOT_FOLLOWED: &str = "is a comment, so its order of the columns is not followed";
const ONE_MORE: &str = "this row has one cell more than the header";
const TWO_WAYS: &str = "both commas and spaces could part these cells: put each in quotes";
const USE_COLUMNS: &str = "; you can name the columns with --columns";

pub struct Pairs<'a> {
    text: Text<'a>,
    field: Field,
    list: Option<ColumnList>,
    line: String,
    headings: u32,
    /// The columns that the lines above the pairs allow, with the likeliest first. It is never empty,
    /// and the first pair leaves only one.
    readings: Vec<Columns>,
    /// The number of pairs that the file states, if it does, and the line of that.
    promised: Option<(u64, u64)>,
    found: u64,
}

impl<'a> Pairs<'a> {
    pub fn new(text: Text<'a>, field: Field, list: Option<ColumnList>) -> Self {
        let numbered = list.as_ref().filter(|list| !list.has_names());
        let readings = numbered.map_or(vec![Columns::plain()], |list| list.readings_under(""));
        Self {
            text,
            field,
            list,
            line: String::new(),
            headings: 0,
            readings,
            promised: None,
            found: 0,
        }
    }

    pub fn next(&mut self) -> Outcome<Option<[Point; 2]>> {
        while self.read_line()? {
            let line = take(&mut self.line);
            let read = self.interpret(&line).map_err(|problem| {
                let may_help = self.list.is_none() && self.found == 0;
                self.text.failure(self.text.line, problem + if may_help { USE_COLUMNS } else { "" })
            });
            self.line = line;
            if let Some(pair) = read? {
                self.found += 1;
                return self.check_count(false).map(|()| Some(pair));
            }
        }
        self.check_count(true).map(|()| None)
    }

    /// Leaves the next line in `self.line`, if there is one. Of a long comment, only the start is kept.
    fn read_line(&mut self) -> Outcome<bool> {
        let line = &mut self.line;
        line.clear();
        while self.text.advance()? {
            if line.len() <= LONGEST_LINE {
                line.push_str(self.text.piece.strip_suffix('\n').unwrap_or(&self.text.piece));
            }
            if line.len() > LONGEST_LINE {
                let mut is_blank = true;
                line.retain(|mark| !(replace(&mut is_blank, " \t".contains(mark)) && is_blank));
                if split_comment(line).0.len() > LONGEST_LINE {
                    return Err(self.text.failure(self.text.line, expected(self.field, line)));
                }
            }
            if self.text.piece.ends_with('\n') {
                return Ok(true);
            }
        }
        Ok(!line.is_empty())
    }

    /// The pair on `line`, or `None` if it may be skipped. The rules come in the order of the manual.
    fn interpret(&mut self, line: &str) -> Result<Option<[Point; 2]>, String> {
        let (content, comment) = split_comment(line);
        let is_above = self.found == 0;
        if is_above && self.take_listed_header(line, content) {
            return Ok(None);
        }
        let (chosen, row) = match &self.readings[..] {
            [only] => (0, only.split(line, content)),
            _ => self.choose(line, content)?,
        };
        let columns = &self.readings[chosen];
        if content.trim_ascii_start().is_empty() {
            return self.skip_comment(comment, &row, columns).map(|()| None);
        }
        let problem = match (columns.read(&row, self.field), &self.list) {
            (_, Some(list)) if columns.names.is_empty() => list.missing_header(),
            (Ok(pair), _) if is_above => return self.settle(chosen, &row).map(|()| Some(pair)),
            (Ok(pair), _) => return Ok(Some(pair)),
            (Err(problem), _) => problem,
        };
        // A faulty row could pass for another kind of line if its ignored cells may hold any text.
        let has_text = !columns.ignored.is_empty() && row.cells.len() > 1 && row.delimiter != ' ';
        let count = count_in(content, is_above && !has_text).filter(|_| self.promised.is_none());
        let may_be_heading = is_above && self.headings < MOST_HEADINGS;
        let is_cut = has_text && row.text != line && row.text.ends_with(row.delimiter);
        if is_cut || is_failed_row(line, content.len()) {
            return Err(self.no_comment(&line[row.text.len()..]));
        } else if words_of(row.text).next().is_none() || is_rule(content, is_above) {
            self.text.note("skipped an empty row");
        } else if let Some(count) = count {
            self.promised = Some((count, self.text.line));
        } else if !may_be_heading || !self.take_heading(content, &row, has_text)? {
            return Err(problem);
        }
        Ok(None)
    }

    /// Returns whether `line` has the names of `--columns`.
    fn take_listed_header(&mut self, line: &str, content: &str) -> bool {
        let Some(list) = self.list.as_ref().filter(|list| list.has_names()) else { return false };
        // numpy writes its header as a comment. But a comment does not replace a header.
        let header = if self.readings[0].names.is_empty() { line } else { content };
        let readings = list.readings_under(header.trim_start_matches('#'));
        let Some(columns) = readings.first() else { return false };
        self.note_heading(line, &format!(": {}", columns.describe()));
        self.readings = readings;
        true
    }

    /// The index of the reading that suits `line`, and the row that it gives.
    #[cold]
    fn choose<'b>(&self, line: &'b str, content: &'b str) -> Result<(usize, Row<'b>), String> {
        let mut rows = Vec::from_iter(self.readings.iter().map(|it| it.split(line, content)));
        let mut tries = self.readings.iter().zip(&rows);
        let pairs = Vec::from_iter(tries.clone().map(|(it, row)| it.read(row, self.field).ok()));
        let fitting = pairs.iter().position(Option::is_some);
        let chosen = match pairs[..] {
            // A header such as c1 r1 c2 r2 has two squares among its names.
            _ if self.list.is_none() && header_in(content).is_some() => None,
            _ if self.list.is_none() => tries.position(|(it, row)| it.claims(row)).or(fitting),
            [.., Some(commas), Some(spaces)] if commas != spaces => return Err(TWO_WAYS.into()),
            _ => fitting.or(rows.iter().position(|row| row.cells.len() > 1)),
        };
        Ok((chosen.unwrap_or(0), rows.swap_remove(chosen.unwrap_or(0))))
    }

    /// A `comment` gets a note if it could be a header that would change answers, or a failed formula.
    fn skip_comment(&self, comment: &str, row: &Row<'_>, columns: &Columns) -> Result<(), String> {
        let word = words_of(comment).next().unwrap_or_default();
        let is_row = !columns.ignored.is_empty() && row.cells.len() >= columns.width;
        let is_order_open = self.found == 0 && columns.names.is_empty() && self.list.is_none();
        let changes_order = || match header_in(comment.trim_start_matches(['#', ' '])) {
            Some(Header::Settled(columns)) => columns.order != PLAIN_ORDER,
            other => matches!(other, Some(Header::Unsettled)),
        };
        if (is_row && word.len() > 1) || is_failed_row(comment, 0) {
            return Err(self.no_comment(comment));
        } else if is_order_open && changes_order() {
            self.text.note(format!("{} {NOT_FOLLOWED}{USE_COLUMNS}", shown(comment)));
        } else if is_error_value(word) && !comment.contains(char::is_lowercase) {
            self.text.note(format!("skipped the comment {}", shown(comment)));
        }
        Ok(())
    }

    /// The complaint about `cells` of which the first starts with `#`.
    fn no_comment(&self, cells: &str) -> String {
        let word = words_of(cells).next().unwrap_or_default();
        expected(self.field, word) + "; for a comment, put a space after #"
    }

    /// Keeps only the `chosen` reading. The first `row` gets a note if it could mean something else.
    #[cold]
    fn settle(&mut self, chosen: usize, row: &Row<'_>) -> Result<(), String> {
        self.readings = vec![self.readings.swap_remove(chosen)];
        let columns = &self.readings[0];
        if chosen > 0 && self.list.is_none() {
            self.text.note(format!("to fit this row to the heading, {}", columns.describe()));
        }
        if columns.is_strict() && row.cells.len() == columns.names.len() + 1 {
            // R starts each row with a number in quotes, for which the header has no cell.
            let start = format!("\"{}\"{}{}", row.cells[0], row.delimiter, row.cells[1]);
            if row.text.starts_with(&start) && row.cells[0].parse::<u64>().is_ok() {
                return Err(format!("{ONE_MORE}, as if it had a name"));
            }
            self.text.note(format!("{ONE_MORE}, and the last is left out{USE_COLUMNS}"));
        } else if self.headings == 0 && words_of(row.text).take(4).eq(["0", "1", "2", "3"]) {
            self.text.note("this row looks like a header that counts the columns, but is answered");
        }
        Ok(())
    }

    /// Takes in a header or a title, and returns whether `line` is one.
    fn take_heading(&mut self, line: &str, row: &Row<'_>, has_text: bool) -> Result<bool, String> {
        match (header_in(line), &self.list) {
            (None, Some(list)) if !list.is_heading(row) => return Ok(false),
            (_, Some(list)) if list.has_names() => {}
            (_, Some(list)) => self.readings = list.readings_under(line),
            (Some(Header::Settled(columns)), _) => {
                return self.take_header(line, columns).map(|()| true);
            }
            _ if has_text => return Ok(false),
            (Some(Header::Possible(columns)), _) => {
                self.readings.truncate(1);
                self.readings.push(columns);
            }
            (Some(Header::Unsettled), _) => return Err(expected(HEADER, line.trim())),
            (None, _) if !is_title(line) => return Ok(false),
            (None, _) => {}
        }
        let is_plain = self.readings[0].names.is_empty() && self.list.is_none();
        self.note_heading(line, if is_plain { LEFT_TO_RIGHT } else { "" });
        Ok(true)
    }

    fn take_header(&mut self, line: &str, columns: Columns) -> Result<(), String> {
        let upper = self.readings[0].order;
        let columns = columns.under(upper).ok_or_else(|| expected(HEADER, line.trim()))?;
        self.note_heading(line, &format!(": {}", columns.describe()));
        // A tab before the header is the empty name of an index, or else only indents it.
        let is_indented = columns.delimiter == '\t' && line.starts_with('\t');
        let unindented = is_indented.then(|| header_in(line.trim_start()));
        self.readings = vec![columns];
        if let Some(Some(Header::Settled(columns))) = unindented {
            self.readings.push(columns);
        }
        Ok(())
    }

    fn note_heading(&mut self, line: &str, effect: &str) {
        self.text.note(format!("skipped the heading {}{effect}", shown(line.trim())));
        self.headings += 1;
    }

    fn check_count(&self, is_at_end: bool) -> Outcome {
        let Some((promised, line)) = self.promised else { return Ok(()) };
        let problem = match self.found {
            found if found > promised => "the input has more".into(),
            found if found < promised && is_at_end => format!("the input ends after {found}"),
            _ => return Ok(()),
        };
        let problem = format!("line {line} gives the number of pairs as {promised}, but {problem}");
        Err(self.text.failure(self.text.line, problem))
    }
}

/// The parts of `line` before its first `#`, and from there on.
fn split_comment(line: &str) -> (&str, &str) {
    line.split_at(line.bytes().position(|byte| byte == b'#').unwrap_or(line.len()))
}
