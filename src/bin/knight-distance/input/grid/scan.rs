//! Steps through a text by its rows, or by its strings and characters.

use knight_distance::__drawing::{Line, Lines};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

pub fn rows_of(mut lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || lines.next_row())
}

/// The first row, without the spaces around it.
pub fn top_of(lines: Lines<'_>) -> &str {
    rows_of(lines).next().map_or("", |row| row.text.trim())
}

/// Each string with its quotes, and each other character.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token;
        (token, text) = text.split_at(quoted_len(text).max(text.chars().next()?.len_utf8()));
        Some(token)
    })
}

/// The length of the string in quotes at the start of `text`, or 0. A string ends on its line.
#[inline]
pub fn quoted_len(text: &str) -> usize {
    let [quote @ (b'"' | b'\''), inner @ ..] = text.as_bytes() else { return 0 };
    let end = inner.iter().position(|byte| byte == quote || *byte == b'\n');
    end.filter(|&end| inner[end] == *quote).map_or(0, |end| end + 2)
}

#[inline]
pub fn unquoted(cell: &str) -> &str {
    if quoted_len(cell) == cell.len().max(1) { &cell[1..cell.len() - 1] } else { cell }
}
