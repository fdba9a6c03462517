//! Rows whose cells are parted by commas, semicolons, bars, tabs or spaces.

use super::legend::{Legend, Value, first, is_one, is_word};
use super::scan::{quoted_len, rows_of, tokens, top_of, unquoted};
use knight_distance::__drawing::{Line, Lines};
use knight_distance::{Board, Error};

const RULE: &str = "is Markdown's rule, and no row: delete it, and any header above it";
const NO_SPACE: &str = "--walls has a space, but in a list a space is never a square";

#[derive(Clone, Copy)]
pub struct List {
    pub separator: u8,
    pub board: Board,
    pub has_long_cell: bool,
}

/// Whether a grid has punctuation or tabs in its first row, or words for its cells.
pub fn is_list(lines: Lines<'_>, legend: &Legend<'_>) -> bool {
    let top = top_of(lines);
    let inner = top.trim_matches(|mark| legend.is_mark(mark));
    let is_drawn_width = legend.options.size.is_some_and(|it| it.0 as usize == top.chars().count());
    // A run of walls is part of a drawing, and so is a name that has mostly walls and markers.
    let is_value = |word: &str| match Value::of(word) {
        Value::Number(_) => !(is_one(legend.walls.text) && word.chars().all(|it| legend.names(it))),
        name => {
            let named = word.chars().filter(|&mark| legend.names(mark)).count();
            is_word(word)
                && (legend.values.contains(&name) || word.chars().count() > 2.max(2 * named))
        }
    };
    let words = top.split_ascii_whitespace();
    let has_words = 2 * words.clone().filter(|it| is_word(it)).count() > words.count().max(2);
    let has_values = || lines.rest.split_ascii_whitespace().any(|it| !is_one(it) && is_value(it));
    inner.contains(|mark| is_separator(mark, legend))
        || (!is_drawn_width && (inner != top || top.contains("e+0") || (has_words && has_values())))
}

fn is_separator(mark: char, legend: &Legend<'_>) -> bool {
    mark == '\t' || (",;|".contains(mark) && legend.is_mark(mark))
}

/// Whether `row` is the line under the header of a Markdown table.
pub fn is_rule(row: &str) -> bool {
    row.chars().all(|mark| "|-: ".contains(mark)) && row.contains('|')
}

impl List {
    pub fn measure(lines: Lines<'_>, legend: &Legend<'_>) -> Result<Self, String> {
        let mut marks = tokens(top_of(lines)).map(first);
        let separator = marks.find(|&mark| is_separator(mark, legend)).unwrap_or(' ') as u8;
        let (mut width, mut height, mut has_long_cell) = (0, 0, false);
        for Line { text, number } in rows_of(lines) {
            if is_rule(text) {
                return Err(format!("line {number} {RULE}"));
            }
            let mut found = 0;
            for cell in cells(text, separator) {
                found += 1;
                if cell.is_empty() {
                    return Err(format!(
                        "line {number}: cell {found}: it is empty, but each square needs a value"
                    ));
                }
                has_long_cell |= !is_one(cell);
            }
            if height > 0 && found != width {
                return Err(format!(
                    "line {number}: this row has {found} cells, but the first has {width}"
                ));
            }
            (width, height) = (found, height + 1);
        }
        let board = Board::new(width, height).or(Err(Error::EmptyLevel.as_str()))?;
        if legend.names(' ') {
            Err(NO_SPACE.into())
        } else {
            Ok(Self { separator, board, has_long_cell })
        }
    }
}

/// The cells of `row`, without their quotes. A separator may close the row, and a bar may open it.
pub fn cells(row: &str, separator: u8) -> impl Iterator<Item = &str> {
    let is_padding = move |byte: u8| byte == b' ' || (byte == b'\t' && separator != b'\t');
    let mut rest = row.trim_start().strip_prefix('|').filter(|_| separator == b'|').unwrap_or(row);
    std::iter::from_fn(move || {
        let cell = &rest[rest.bytes().position(|byte| !is_padding(byte))?..];
        let quoted = quoted_len(cell);
        let length =
            quoted + cell.bytes().skip(quoted).take_while(|&byte| byte != separator).count();
        rest = cell.get(length + 1..).unwrap_or_default();
        Some(unquoted(cell[..length].trim_ascii_end()))
    })
}
