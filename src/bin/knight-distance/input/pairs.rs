//! The input of `batch`: a pair of squares on each line, perhaps under a title, a header or a count.

use super::text::Text;
use crate::failure::{Failure, Outcome, mismatch, shown, tell};
use crate::items::Items;
use crate::notation::Field;
use knight_distance::Point;

/// In bytes, not counting a comment or repeated spaces.
const LONGEST_LINE: usize = 4096;
/// A file that has shown no pair after this many lines of words is some other file.
const MOST_HEADINGS: u32 = 100;

pub struct Pairs<'a> {
    text: Text<'a>,
    field: Field,
    line: String,
    headings: u32,
    /// The count that came first, if one did, and its line.
    promised: Option<(u64, u64)>,
    found: u64,
}

impl<'a> Pairs<'a> {
    pub fn new(text: Text<'a>, field: Field) -> Self {
        Self { text, field, line: String::new(), headings: 0, promised: None, found: 0 }
    }

    pub fn next(&mut self) -> Outcome<Option<[Point; 2]>> {
        loop {
            let number = self.text.line;
            if !self.read_line()? {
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

    /// Leaves the next line in `self.line`, without its comment.
    fn read_line(&mut self) -> Outcome<bool> {
        let (line, field, mut in_comment) = (&mut self.line, self.field, false);
        line.clear();
        self.text.read_line(|piece, text| {
            if !in_comment {
                let start_of_comment = piece.bytes().position(|byte| byte == b'#');
                line.push_str(&piece[..start_of_comment.unwrap_or(piece.len())]);
                in_comment = start_of_comment.is_some();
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
        })
    }

    fn parse(&self, number: u64) -> Outcome<[Point; 2]> {
        let (mut items, field, place) =
            (Items::new(&self.line), self.field, || self.text.place(number));
        let mut square = || match items.next() {
            Some(item) => {
                let square = item.value.and_then(|value| field.point(value));
                square.ok_or_else(|| Failure::Input(mismatch(place(), field, item.text)))
            }
            None => Err(Failure::Input(format!(
                "{}: expected {field}, found the end of the line",
                place()
            ))),
        };
        let pair = [square()?, square()?];
        items.next().map_or(Ok(pair), |extra| {
            Err(Failure::Input(mismatch(place(), "the end of the line", extra.text)))
        })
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
                format!("the heading {}", shown(line))
            }
            None => return false,
        };
        tell(format_args!("note: {}: skipped {kind}", self.text.place(number)));
        true
    }

    fn check_count(&self, number: u64, is_at_end: bool) -> Outcome {
        let Some((promised, line)) = self.promised else { return Ok(()) };
        let problem = match self.found {
            found if found > promised => "here is one more".into(),
            found if found < promised && is_at_end => format!("the input ends after {found}"),
            _ => return Ok(()),
        };
        let place = self.text.place(number);
        Err(Failure::Input(format!(
            "{place}: line {line} gives the number of pairs as {promised}, but {problem}"
        )))
    }
}

/// Whether these cells are a title or a header. In doubt they are not, because skipping a mistyped
/// query would shift every answer by a line.
fn is_heading(cells: &[&str]) -> bool {
    // A word has three letters in a row, or two that are not ASCII, as in Chinese. Bytes that could
    // not be decoded are most likely letters too.
    let weight = |character: char| match character {
        'a'..='z' | 'A'..='Z' => 2,
        _ if character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER => 3,
        _ => 0,
    };
    let is_word = |cell: &str| {
        cell.split(|character| weight(character) == 0)
            .any(|run| run.chars().map(weight).sum::<u32>() >= 6)
    };
    // How many of a query's four coordinates a cell could be.
    let coordinates = |cell: &str| match cell.as_bytes() {
        [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => 2,
        _ => usize::from(cell.parse::<f64>().is_ok()),
    };
    let words = cells.iter().filter(|cell| is_word(cell)).count();
    let is_mostly_words = match cells.iter().map(|cell| coordinates(cell)).sum() {
        ..=1 => words > 0,
        count @ 2..=3 => words >= count && coordinates(cells[0]) == 0,
        _ => false,
    };
    let has_digits = cells.iter().any(|cell| cell.contains(char::is_numeric));
    !has_digits || is_mostly_words || names_coordinates(cells)
}

/// Whether the cells are `x1 y1 x2 y2`, or the like with other digits, in another order, or with `r`
/// and `c` for row and column.
fn names_coordinates(cells: &[&str]) -> bool {
    let mut names: Vec<String> = cells.iter().map(|cell| cell.to_ascii_lowercase()).collect();
    names.sort_unstable();
    let known = ["x0 x1 y0 y1", "x1 x2 y1 y2", "c0 c1 r0 r1", "c1 c2 r1 r2"];
    known.contains(&names.join(" ").as_str())
}
