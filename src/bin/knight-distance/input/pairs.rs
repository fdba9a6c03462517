//! The input of `batch`: a pair of squares on each line, perhaps under a title, a header or a count.

use super::heading::{Columns, is_heading};
use super::text::Text;
use crate::failure::{Failure, Outcome, mismatch, shown, tell};
use crate::items::Items;
use crate::notation::Field;
use knight_distance::Point;

/// In bytes, not counting a comment or repeated spaces.
const LONGEST_LINE: usize = 4096;
/// A file that has shown no pair after this many lines of words is some other file.
const MOST_HEADINGS: u32 = 100;
/// What a spreadsheet saves for a formula that failed. As a comment, it would drop its row unnoticed.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

pub struct Pairs<'a> {
    text: Text<'a>,
    field: Field,
    line: String,
    headings: u32,
    columns: Columns,
    /// The count that came first, if one did, and its line.
    promised: Option<(u64, u64)>,
    found: u64,
}

impl<'a> Pairs<'a> {
    pub fn new(text: Text<'a>, field: Field) -> Self {
        Self {
            text,
            field,
            line: String::new(),
            headings: 0,
            columns: Columns::default(),
            promised: None,
            found: 0,
        }
    }

    pub fn next(&mut self) -> Outcome<Option<[Point; 2]>> {
        loop {
            let number = self.text.line;
            if !self.read_line(number)? {
                return self.check_count(number, true).map(|()| None);
            }
            match self.parse(number) {
                Ok(pair) => {
                    self.found += 1;
                    return self.check_count(number, false).map(|()| Some(pair));
                }
                Err(failure) if !self.skips(number) => return Err(failure),
                Err(_) => {}
            }
        }
    }

    /// Leaves the line with this `number` in `self.line`, without its comment.
    fn read_line(&mut self, number: u64) -> Outcome<bool> {
        let (line, field, mut comment) = (&mut self.line, self.field, String::new());
        line.clear();
        let has_line = self.text.read_line(|piece, text| {
            let code_len = if comment.is_empty() {
                piece.bytes().position(|byte| byte == b'#')
            } else {
                Some(0)
            };
            let (code, rest) = piece.split_at(code_len.unwrap_or(piece.len()));
            line.push_str(code);
            if !rest.is_empty() {
                // This much of a comment tells whether it is one.
                comment.extend(rest.chars().take(8_usize.saturating_sub(comment.len())));
            }
            if line.len() > LONGEST_LINE {
                let mut previous = ' ';
                line.retain(|character| {
                    (std::mem::replace(&mut previous, character), character) != (' ', ' ')
                });
            }
            if line.len() > LONGEST_LINE {
                return Err(Failure::Input(mismatch(text.place(text.line), field, line)));
            }
            Ok(())
        })?;
        if let Some(error) = SPREADSHEET_ERRORS.into_iter().find(|error| comment.starts_with(error))
        {
            return Err(Failure::Input(mismatch(self.text.place(number), field, error)));
        }
        Ok(has_line)
    }

    fn parse(&self, number: u64) -> Outcome<[Point; 2]> {
        let (mut items, field, place) =
            (Items::new(&self.line), self.field, || self.text.place(number));
        let no_square = |text| Failure::Input(mismatch(place(), field, text));
        let mut next = || match items.next() {
            // Where coordinates can be negative, this dash may be a minus sign that has come loose.
            Some(item) if field.is_unbounded && item.gap.ends_with(b"- ") => {
                Err(no_square(&self.line))
            }
            Some(item) => Ok((item.value.ok_or_else(|| no_square(item.text))?, item.text)),
            None => Err(Failure::Input(format!(
                "{}: expected {field}, found the end of the line",
                place()
            ))),
        };
        let ((first, first_text), (second, second_text)) = (next()?, next()?);
        if let Some(extra) = items.next() {
            return Err(Failure::Input(mismatch(place(), "the end of the line", extra.text)));
        }
        // Once the columns are rearranged, a square is no longer one stretch of the line.
        let square = |value, text| {
            field.point(value).ok_or_else(|| {
                no_square(if self.columns == Columns::default() { text } else { &self.line })
            })
        };
        let [from, to] = self.columns.arrange([first, second]);
        Ok([square(from, first_text)?, square(to, second_text)?])
    }

    /// Whether a line that is no pair may be passed over. That is noted, unless the line is blank or
    /// the count.
    fn skips(&mut self, number: u64) -> bool {
        let line = self.line.trim();
        let cells: Vec<&str> = line
            .split([' ', ',', ';', '"', '(', ')', '[', ']'])
            .filter(|cell| !cell.is_empty())
            .collect();
        let count = line.trim_matches([' ', ',', ';', '"']).parse().ok();
        let kind = match count {
            _ if line.is_empty() => return true,
            _ if cells.is_empty() => "an empty row".into(),
            _ if self.found > 0 || self.headings == MOST_HEADINGS => return false,
            Some(count) => return self.promised.replace((count, number)).is_none(),
            None if is_heading(&cells) => {
                self.headings += 1;
                let columns = Columns::named_by(&cells);
                if columns == Columns::default() {
                    format!("the heading {}", shown(line))
                } else {
                    self.columns = columns;
                    format!(
                        "the heading {}, and took the order of the columns from it",
                        shown(line)
                    )
                }
            }
            None => return false,
        };
        tell(format_args!("note: {}: skipped {kind}", self.text.place(number)));
        true
    }

    fn check_count(&self, number: u64, is_at_end: bool) -> Outcome {
        let Some((promised, line)) = self.promised else { return Ok(()) };
        let problem = match self.found {
            found if found > promised => "the input has more".into(),
            found if found < promised && is_at_end => format!("the input ends after {found}"),
            _ => return Ok(()),
        };
        let place = self.text.place(number);
        Err(Failure::Input(format!(
            "{place}: line {line} gives the number of pairs as {promised}, but {problem}"
        )))
    }
}
