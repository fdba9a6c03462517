//! Steps through a text by its strings and characters, and tells what kind of word a cell is.

use knight_distance::__drawing::Lines;

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

/// The first row, without the spaces around it.
pub fn top_of(mut lines: Lines<'_>) -> &str {
    lines.next().map_or("", |row| row.text.trim())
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

pub fn is_one(text: &str) -> bool {
    text.len() == 1 || (text.len() <= 4 && text.chars().count() == 1)
}

pub fn first(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

/// Whether `text` is a number, or a name such as `deep_water`.
pub fn is_word(text: &str) -> bool {
    let is_name = text.chars().all(|mark| mark.is_alphanumeric() || "_-".contains(mark));
    (is_name && first(text).is_alphanumeric()) || text.parse::<f64>().is_ok()
}

/// Whether `text` starts with what numpy and Node.js print in place of the cells that they leave out.
pub fn is_ellipsis(text: &str) -> bool {
    matches!(text.split([' ', ',']).next(), Some("..." | "…"))
}
