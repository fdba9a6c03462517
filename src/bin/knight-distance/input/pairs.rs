//! The input of `batch`: a pair of squares on each line, perhaps under a title, a header or a count.

use super::cells::{cells_of, is_in_line};
use super::column_list::ColumnList;
use super::columns::{Columns, PLAIN_ORDER, USE_COLUMNS, pair_in};
use super::header::{Header, header_in, stack};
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

pub struct Pairs<'a> {
    text: Text<'a>,
    field: Field,
    list: Option<ColumnList>,
    line: String,
    headings: u32,
    latest_heading: String,
    columns: Option<Columns>,
    /// The columns of a line that is a header only if the first row needs one.
    possible: Option<Columns>,
    /// The number of pairs that the file states, if it does, and the line of that.
    promised: Option<(u64, u64)>,
    found: u64,
}

impl<'a> Pairs<'a> {
    pub fn new(text: Text<'a>, field: Field, list: Option<ColumnList>) -> Self {
        Self {
            text,
            field,
            list,
            line: String::new(),
            headings: 0,
            latest_heading: String::new(),
            columns: None,
            possible: None,
            promised: None,
            found: 0,
        }
    }

    pub fn next(&mut self) -> Outcome<Option<[Point; 2]>> {
        while let Some(hash) = self.read_line()? {
            let line = take(&mut self.line);
            let read = self.interpret(&line, hash).map_err(|mut problem| {
                if self.found == 0 && self.list.is_none() && !problem.ends_with(USE_COLUMNS) {
                    problem += USE_COLUMNS;
                }
                self.text.failure(self.text.line, problem)
            });
            self.line = line;
            if let Some(pair) = read? {
                self.found += 1;
                return self.check_count(false).map(|()| Some(pair));
            }
        }
        match &self.list {
            Some(list) if list.has_names() && self.columns.is_none() && self.headings > 0 => {
                Err(self.text.failure(self.text.line, list.missing_header()))
            }
            _ => self.check_count(true).map(|()| None),
        }
    }

    /// Leaves the next line in `self.line`, and returns the index of its `#`, or else its length. Of a
    /// long comment, only the start is kept.
    fn read_line(&mut self) -> Outcome<Option<usize>> {
        let find_hash =
            |line: &str| line.bytes().position(|byte| byte == b'#').unwrap_or(line.len());
        let line = &mut self.line;
        let mut hash = None;
        line.clear();
        while self.text.advance()? {
            if hash.is_none_or(|hash| hash == line.len()) {
                line.push_str(self.text.piece.strip_suffix('\n').unwrap_or(&self.text.piece));
            }
            if line.len() > LONGEST_LINE {
                let mut is_blank = true;
                line.retain(|mark| {
                    let follows_blank = replace(&mut is_blank, " \t".contains(mark));
                    !(is_blank && follows_blank)
                });
            }
            if *hash.insert(find_hash(line)) > LONGEST_LINE {
                return Err(self.text.failure(self.text.line, expected(self.field, line)));
            } else if self.text.piece.ends_with('\n') {
                break;
            }
        }
        Ok(hash)
    }

    /// The pair on `line`, or `None` if it may be skipped. The rules come in the order of the manual.
    fn interpret(&mut self, line: &str, hash: usize) -> Result<Option<[Point; 2]>, String> {
        let (content, comment) = line.split_at(hash);
        if self.found == 0 && self.choose_columns(line, content)? {
            return Ok(None);
        }
        let problem = match self.read_pair(content) {
            Ok(pair) => return Ok(Some(pair)),
            Err(problem) => problem,
        };
        // An ignored cell may hold any text, so the # of a row with all its cells starts no comment.
        let is_full = self.columns.as_ref().is_some_and(|columns| columns.is_filled_by(line));
        let may_count = self.found == 0 && (!is_full || self.headings == 0);
        let word = words_of(comment).next().unwrap_or_default();
        if is_full && !content.trim().is_empty() && !comment.is_empty() {
            return self.read_pair(line).map(Some);
        } else if word.len() > 1 && (is_full || is_failed_row(line, hash)) {
            return Err(expected(self.field, word) + "; for a comment, put a space after #");
        } else if content.trim().is_empty() {
            self.skip_comment(comment, word);
        } else if words_of(content).next().is_none() || is_rule(content, self.found == 0) {
            self.text.note("skipped an empty row");
        } else if let (Some(count), None) = (count_in(content, may_count), self.promised) {
            self.promised = Some((count, self.text.line));
        } else if self.found > 0 || self.headings >= MOST_HEADINGS || !self.skip_heading(content)? {
            return Err(problem);
        }
        Ok(None)
    }

    /// Lets a `line` that may be the first row decide what is still open about the columns. It returns
    /// whether the line is the header that `--columns` names.
    #[cold]
    fn choose_columns(&mut self, line: &str, content: &str) -> Result<bool, String> {
        match (&self.list, &self.possible) {
            (Some(list), _) if list.has_names() => {
                // numpy writes its header as a comment. But a comment does not replace a header.
                let whole = if self.columns.is_none() { line } else { content };
                let header = whole.strip_prefix("# ").unwrap_or(whole);
                let Some(columns) = list.under_header(header)? else { return Ok(false) };
                self.text.note(format!("{}: {}", skipped(line), columns.describe()));
                self.headings += 1;
                self.columns = Some(columns);
                return Ok(true);
            }
            (Some(list), _) => {
                self.columns = list.for_row(line, &self.latest_heading, self.field)?
            }
            (None, Some(possible)) if header_in(content).is_none() => {
                let cells = cells_of(content, ' ');
                let is_lined_up =
                    cells.len() > 2 && is_in_line(&cells, content, &possible.header).is_some();
                let is_needed =
                    self.pair_on(content).is_err() && possible.read(content, self.field).is_ok();
                if is_needed || (is_lined_up && possible.used.len() > 2) {
                    self.text.note(format!("by the heading above, {}", possible.describe()));
                    self.columns = self.possible.take();
                }
            }
            (None, _) => {}
        }
        Ok(false)
    }

    #[inline]
    fn pair_on(&self, row: &str) -> Result<[Point; 2], String> {
        match (&self.columns, &self.list) {
            (Some(columns), _) => columns.read(row, self.field),
            (None, Some(list)) => Err(list.missing_header()),
            (None, None) => pair_in(row, PLAIN_ORDER, self.field),
        }
    }

    /// The pair in `row`. The first one gets a note if it could mean something else.
    #[inline]
    fn read_pair(&self, row: &str) -> Result<[Point; 2], String> {
        let pair = self.pair_on(row)?;
        match &self.columns {
            _ if self.found > 0 => {}
            Some(columns) if columns.may_have_row_name(row, self.field)? => self.text.note(format!(
                "this row has one cell more than the header, and the last is left out{USE_COLUMNS}"
            )),
            Some(columns) if !columns.is_numbered => {}
            _ if words_of(row).take(4).eq(["0", "1", "2", "3"]) => {
                self.text.note("this row looks like a header that counts the columns, but is answered");
            }
            _ => {}
        }
        Ok(pair)
    }

    /// A `comment` gets a note if it could be a failed formula, or a header that would change answers.
    fn skip_comment(&self, comment: &str, first_word: &str) {
        let is_order_open = self.found == 0 && self.columns.is_none() && self.list.is_none();
        match is_order_open.then(|| header_in(comment.trim_start_matches(['#', ' ']))).flatten() {
            Some(Header::Settled(Columns { order: PLAIN_ORDER, .. }) | Header::Possible(_)) => {}
            Some(_) => self.text.note(format!(
                "{} is a comment, so its order of the columns is not followed{USE_COLUMNS}",
                shown(comment)
            )),
            None if is_error_value(first_word) && !comment.contains(char::is_lowercase) => {
                self.text.note(format!("skipped the comment {}", shown(comment)));
            }
            None => {}
        }
    }

    /// Takes in a header or a title, and returns whether `line` is one.
    fn skip_heading(&mut self, line: &str) -> Result<bool, String> {
        let above = self.columns.as_ref();
        // Under a header with ignored cells, a mistyped row could pass for a title.
        let takes_titles = above.is_none_or(|it| it.ignored.is_empty() || it.delimiter == ' ');
        let mut note = skipped(line);
        match (&self.list, header_in(line)) {
            (Some(list), _) if list.is_heading(line, above, self.headings == 0) => {}
            (Some(_), _) => return Ok(false),
            (None, Some(Header::Settled(lower))) => {
                // A second header must not undo the order that the first has given.
                let agrees = above.is_none_or(|it| [lower.order, PLAIN_ORDER].contains(&it.order));
                let stacked = above.and_then(|upper| stack(line, upper, &lower));
                let columns = stacked.or((agrees && takes_titles).then_some(lower));
                let columns = columns.ok_or_else(|| expected(HEADER, line.trim()))?;
                note += &format!(": {}", columns.describe());
                self.columns = Some(columns);
            }
            _ if !takes_titles => return Ok(false),
            (None, Some(Header::Possible(columns))) => self.possible = Some(columns),
            (None, Some(Header::Unsettled)) => return Err(expected(HEADER, line.trim())),
            (None, None) if !is_title(line) => return Ok(false),
            (None, None) if above.is_none() => note += ", which leaves the start before the target",
            (None, None) => {}
        }
        self.text.note(note);
        self.headings += 1;
        self.latest_heading = line.into();
        Ok(true)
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

fn skipped(heading: &str) -> String {
    format!("skipped the heading {}", shown(heading.trim()))
}
