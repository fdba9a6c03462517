//! Rows whose cells are parted by commas, semicolons, bars, tabs or spaces.

use super::legend::Legend;
use super::named::Value;
use super::scan::{first, is_ellipsis, is_one, is_word, quoted_len, tokens, top_of, unquoted};
use knight_distance::__drawing::{Cell, Line, Lines};
use knight_distance::{Board, Error};

pub const CUT_SHORT: &str =
    "this print was cut short at \"...\": save the whole array, as CSV or JSON";
const RULE: &str = "is Markdown's rule, and no row: delete it, and any header above it";
const NO_SPACE: &str = "a space is named as a square, but in a list it is never one";

#[derive(Clone, Copy)]
pub struct List {
    separator: u8,
    pub board: Board,
    pub has_long_cell: bool,
}

/// Whether a grid has punctuation or tabs in its first row, or words for its cells.
pub fn is_list(lines: Lines<'_>, legend: &Legend<'_>) -> bool {
    let top = top_of(lines);
    let inner = top.trim_matches(|mark| legend.is_mark(mark));
    let is_drawn_width = legend.options.size.is_some_and(|it| it.0 as usize == top.chars().count());
    // A run of walls is part of a drawing, and so is a name that has mostly walls and markers.
    let is_value = |word: &str| {
        let (value, named) = (Value::of(word), word.chars().filter(|&it| legend.names(it)).count());
        let is_long = match value {
            Value::Text(_) => word.chars().count() > 2.max(2 * named),
            _ => !(is_one(legend.walls.characters.text) && named == word.len()),
        };
        is_word(word) && (is_long || legend.values().any(|item| item.covers(value)))
    };
    let words = top.split_ascii_whitespace();
    let has_words = 2 * words.clone().filter(|it| is_word(it)).count() > words.count().max(2);
    let mut all_words = lines.flat_map(|row| row.text.split_ascii_whitespace());
    let mut has_values = || !lines.is_typed && all_words.any(|it| !is_one(it) && is_value(it));
    inner.contains(|mark| is_separator(mark, legend))
        || (!is_drawn_width && (inner != top || top.contains("e+0") || (has_words && has_values())))
}

fn is_separator(mark: char, legend: &Legend<'_>) -> bool {
    mark == '\t' || (",;|".contains(mark) && legend.is_mark(mark))
}

pub fn separator_of(lines: Lines<'_>, legend: &Legend<'_>) -> u8 {
    tokens(top_of(lines)).map(first).find(|&mark| is_separator(mark, legend)).unwrap_or(' ') as u8
}

/// Whether `row` is the line under the header of a Markdown table.
pub fn is_rule(row: &str) -> bool {
    row.chars().all(|mark| "|-: ".contains(mark)) && row.contains('|') && row.contains('-')
}

impl List {
    /// If the list `is_flat`, its lines may differ in length. It is then measured as one row.
    pub fn measure(lines: Lines<'_>, legend: &Legend<'_>, is_flat: bool) -> Result<Self, String> {
        let separator = separator_of(lines, legend);
        // A row of bare separators is blank only above the first row.
        let mut rows =
            lines.starting_at(lines.clone().next().map_or(0, |top| top.number)).as_typed();
        rows.has_bare_rows = false;
        let (mut width, mut height, mut has_long_cell) = (0, 0, false);
        for Line { text, number } in rows {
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
                } else if cell.len() > 2 && separator != b'|' && is_ellipsis(cell) {
                    return Err(format!("line {number}: {CUT_SHORT}"));
                }
                has_long_cell |= !is_one(cell);
            }
            (width, height) = match found {
                0 => continue,
                _ if height == 0 || found == width => (found, height + 1),
                _ if is_flat => (width * height + found, 1),
                _ => {
                    return Err(format!(
                        "line {number}: this row has {found} cells, but the first has {width}"
                    ));
                }
            };
        }
        let board = Board::new(width, height).or(Err(Error::EmptyLevel.as_str()))?;
        if legend.names(' ') {
            Err(NO_SPACE.into())
        } else {
            Ok(Self { separator, board, has_long_cell })
        }
    }

    pub fn cells(self, Line { text, number: line }: Line<'_>) -> impl Iterator<Item = Cell<'_>> {
        cells(text, self.separator).zip(1..).map(move |(text, column)| Cell {
            bytes: text.as_bytes(),
            line,
            column,
        })
    }
}

/// The cells of `row`, without their quotes. A separator may close the row, and a bar may open it.
fn cells(row: &str, separator: u8) -> impl Iterator<Item = &str> {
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
