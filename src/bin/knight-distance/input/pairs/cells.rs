//! A line of a table, split into cells.

use crate::items::Items;

/// In the order in which they are tried. A comma or a space often stands inside a cell, as in `0,0`.
pub const DELIMITERS: [char; 6] = ['\t', ';', '|', ',', ' ', '-'];

pub struct Row<'a> {
    /// The line without its comment.
    pub text: &'a str,
    /// They have no spaces or quotes around them.
    pub cells: Vec<&'a str>,
    pub has_open_quote: bool,
}

impl<'a> Row<'a> {
    /// Splits `line` at each `delimiter` outside quotes and brackets. Only spaces leave no empty cells.
    /// A `#` starts a comment, except in quotes and in a column that `holds_text`.
    pub fn split(line: &'a str, delimiter: char, holds_text: impl Fn(usize) -> bool) -> Self {
        let mut row = Self { text: line, cells: Vec::new(), has_open_quote: false };
        let last_closing_bracket = line.rfind([')', ']']);
        let mut start = 0;
        let mut brackets = 0_u32;
        for (at, mark) in line.char_indices() {
            match mark {
                '"' if row.has_open_quote => row.has_open_quote = false,
                // The quote in `5" long` and the bracket in `:(` open nothing.
                '"' => row.has_open_quote = !line[..at].ends_with(char::is_alphanumeric),
                _ if row.has_open_quote => {}
                '(' | '[' if Some(at) < last_closing_bracket => brackets += 1,
                ')' | ']' => brackets = brackets.saturating_sub(1),
                '#' if !holds_text(row.cells.len())
                    || (delimiter == ' ' && line[start..].starts_with("# ")) =>
                {
                    row.text = &line[..at];
                    break;
                }
                _ if mark == delimiter && brackets == 0 => {
                    row.add_cell(&line[start..at], delimiter);
                    start = at + 1;
                }
                _ => {}
            }
        }
        row.add_cell(&row.text[start..], delimiter);
        row
    }

    fn add_cell(&mut self, cell: &'a str, delimiter: char) {
        if delimiter != ' ' || !cell.trim_ascii().is_empty() {
            self.cells.push(cell.trim_matches([' ', '\t', '"']));
        }
    }
}

/// The cells of a `line` in which every `#` is text.
pub fn cells_of(line: &str, delimiter: char) -> Vec<&str> {
    Row::split(line, delimiter, |_| true).cells
}

/// The names in a `header`. R has none for the name in quotes that starts each `row`, and quotes no number.
pub fn names_over<'a>(row: &str, header: &'a str, delimiter: char) -> Vec<&'a str> {
    let (names, mut quoted) = (cells_of(header, delimiter), row.split('"').skip(1).step_by(2));
    let is_longer = filled_len(&cells_of(row, delimiter)) == names.len() + 1;
    let has_name = (is_longer && row.starts_with('"') && header.starts_with('"'))
        && quoted.next().is_some_and(|name| Items::only(name).is_none())
        && quoted.all(|cell| Items::only_number(cell).is_none());
    if has_name { [&[""], &names[..]].concat() } else { names }
}

/// The first delimiter that parts two values in `line`.
pub fn delimiter_of(line: &str) -> char {
    let values = |mark| cells_of(line, mark).into_iter().filter(|cell| !cell.is_empty()).count();
    DELIMITERS.into_iter().find(|&delimiter| values(delimiter) > 1).unwrap_or(' ')
}

/// The number of `cells` up to the last one that is not empty.
pub fn filled_len(cells: &[impl AsRef<str>]) -> usize {
    cells.iter().rposition(|cell| !cell.as_ref().is_empty()).map_or(0, |at| at + 1)
}
