//! The input of `batch`: a pair of squares on each line, perhaps under a title, a header or a count.

use super::columns::{Columns, PLAIN_ORDER, cells_of};
use super::header::{columns_of, names_some_roles};
use super::shape::{is_error_value, is_failed_row, is_title, words_of};
use super::text::Text;
use crate::failure::{Outcome, expected, shown, tell};
use crate::notation::Field;
use knight_distance::Point;
use std::mem::replace;

/// In bytes, not counting a comment or repeated spaces.
const LONGEST_LINE: usize = 4096;
/// A file that has shown no pair after this many lines of words is some other file.
const MOST_HEADINGS: u32 = 100;
const HEADER: &str = "one header that settles both squares, as from,to does, or # before a title";

pub struct Pairs<'a> {
    text: Text<'a>,
    field: Field,
    line: String,
    headings: u32,
    columns: Columns,
    /// The columns of a line such as `From A to B`, which is a header only if the first row needs one.
    possible: Option<Columns>,
    /// The number of pairs that the file states above them, if it does, and the line of that.
    promised: Option<(u64, u64)>,
    found: u64,
}

impl<'a> Pairs<'a> {
    pub fn new(text: Text<'a>, field: Field) -> Self {
        let (line, columns) = (String::new(), Columns::PLAIN);
        Self { text, field, line, headings: 0, columns, possible: None, promised: None, found: 0 }
    }

    pub fn next(&mut self) -> Outcome<Option<[Point; 2]>> {
        while let Some(hash) = self.read_line()? {
            let read = self.columns.read(&self.line[..hash], self.field).map(Some);
            let read = read.or_else(|problem| self.read_other(hash, problem));
            if let Some(pair) =
                read.map_err(|problem| self.text.failure(self.text.line, problem))?
            {
                self.found += 1;
                return self.check_count(false).map(|()| Some(pair));
            }
        }
        self.check_count(true).map(|()| None)
    }

    /// Leaves the next line in `self.line`, and returns the index of its `#`, or else its length. Of a
    /// long comment, only the start is kept.
    fn read_line(&mut self) -> Outcome<Option<usize>> {
        let find_hash =
            |line: &str| line.bytes().position(|byte| byte == b'#').unwrap_or(line.len());
        let (line, mut hash) = (&mut self.line, None);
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

    /// Deals with a line that the columns cannot read. Unless it may be skipped, the `problem` stands.
    #[cold]
    fn read_other(&mut self, hash: usize, problem: String) -> Result<Option<[Point; 2]>, String> {
        let (content, comment) = self.line.split_at(hash);
        let possible = self.possible.as_ref().filter(|_| self.found == 0);
        if let Some(pair) = possible.and_then(|columns| columns.read(content, self.field).ok()) {
            self.columns = self.possible.take().unwrap_or(Columns::PLAIN);
            return Ok(Some(pair));
        }
        // An ignored cell may hold any text, so a row with all its cells is no comment and no title.
        let Columns { delimiter, width, ref ignored, .. } = self.columns;
        let is_full = !ignored.is_empty() && cells_of(&self.line, delimiter).len() >= width;
        if is_full && !content.trim().is_empty() && !comment.is_empty() {
            return self.columns.read(&self.line, self.field).map(Some);
        }
        let word = words_of(comment).next().unwrap_or_default();
        if word.len() > 1 && (is_full || is_failed_row(&self.line, hash)) {
            return Err(expected(self.field, word) + "; for a comment, put a space after #");
        }
        let count = content.trim_matches([' ', '\t', ',', ';', '"']).parse().ok();
        let skipped = match content.trim() {
            "" if !is_error_value(word) || comment.contains(char::is_lowercase) => return Ok(None),
            "" => format!("the comment {}", shown(comment)),
            _ if words_of(content).next().is_none() => "an empty row".into(),
            _ if self.found > 0 || self.headings == MOST_HEADINGS || !ignored.is_empty() => {
                return Err(problem);
            }
            _ if count.is_some() && self.promised.is_none() => {
                self.promised = count.map(|count| (count, self.text.line));
                return Ok(None);
            }
            _ => self.read_heading(content.into())?.ok_or(problem)?,
        };
        tell(format_args!("note: {}: skipped {skipped}", self.text.place(self.text.line)));
        Ok(None)
    }

    /// Takes in a title or a header, and returns what the note should call it. It is `None` for any
    /// other line.
    fn read_heading(&mut self, line: String) -> Result<Option<String>, String> {
        let (line, mut words) = (&*line, format!("the heading {}", shown(line.trim())));
        self.headings += 1;
        match columns_of(line) {
            Some(columns) if columns.may_be_prose() => self.possible = Some(columns),
            // A second header must not undo the order that the first has given.
            Some(columns) if [columns.order, PLAIN_ORDER].contains(&self.columns.order) => {
                if columns.order != PLAIN_ORDER {
                    words += ", and took the order of the columns from it";
                }
                self.columns = columns;
            }
            None if !names_some_roles(line) => return Ok(is_title(line).then_some(words)),
            _ => return Err(expected(HEADER, line.trim())),
        }
        Ok(Some(words))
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
