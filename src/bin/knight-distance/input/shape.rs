//! Tells by its shape whether a line that is no pair may be passed over. In doubt it may not, because
//! skipping a mistyped pair would shift every answer by a line.

use crate::items::{Items, starts_with_name};

/// What stands between spaces and punctuation.
pub fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|mark| " \t,;|=\"()[]{}".contains(mark)).filter(|word| !word.is_empty())
}

/// The number of squares in `text`, as in `from_a1` or `from0,0`. Scripts without capitals, such as
/// Chinese, leave no space between a label and its square.
pub fn squares_in(text: &str) -> usize {
    let parts = text.split(|it: char| !(it.is_lowercase() || it.is_uppercase() || it.is_numeric()));
    let marks: Vec<char> = text.chars().collect();
    let pairs = marks.windows(3).filter(|it| matches!(it, ['0'..='9', ',' | '，', '0'..='9']));
    parts.filter(|part| starts_with_name(part.as_bytes())).count() + pairs.count()
}

/// The number of pairs, if `line` states it: alone above them, or as psql does below them.
pub fn count_in(line: &str, is_above: bool) -> Option<u64> {
    match line.trim().strip_prefix('(').and_then(|rest| rest.split_once(' ')) {
        Some((count, "row)" | "rows)")) => count.parse().ok(),
        _ => line.trim_matches([' ', '\t', ',', ';', '"']).parse().ok().filter(|_| is_above),
    }
}

/// Whether `line` is ruled across a table, or closes Markdown's fence around one. Among the pairs,
/// mere dashes could be missing values.
pub fn is_rule(line: &str, is_above: bool) -> bool {
    let has_dashes = line.contains(if is_above { "--" } else { "-+" });
    line.trim() == "```" || (has_dashes && line.chars().all(|it| "-+|: ".contains(it)))
}

/// How many of a pair's four coordinates `word` could hold.
fn coordinates(word: &str) -> usize {
    match word.split_once(':') {
        _ if starts_with_name(word.as_bytes()) => 2 * Items::new(word).count(),
        Some((label, value)) if label.starts_with(char::is_alphabetic) => coordinates(value),
        _ => usize::from(word.parse::<f64>().is_ok()),
    }
}

/// A title has no digits, or is mostly words. It has no missing value, and is not two mistyped names.
pub fn is_title(line: &str) -> bool {
    let words: Vec<&str> = words_of(line).collect();
    // A word of prose has three letters in a row, or two Chinese ones, which take more bytes. Bytes
    // that could not be decoded are most likely letters.
    let is_letter = |mark: char| mark.is_alphabetic() || mark == char::REPLACEMENT_CHARACTER;
    let is_long = |run: &str| run.len() >= 3 && run.chars().count() >= 2;
    let prose =
        words.iter().filter(|word| word.split(|mark| !is_letter(mark)).any(is_long)).count();
    let is_mostly_prose = match words.iter().map(|word| coordinates(word)).sum() {
        ..=1 => prose > 0,
        count @ 2..=3 => prose >= count && coordinates(words[0]) == 0,
        _ => false,
    };
    let is_missing =
        |word: &&str| ["nan", "null", "none", "na", "n/a"].contains(&&*word.to_lowercase());
    let is_like_two_names = words.len() == 2 && words.iter().all(|word| word.len() <= 2);
    (!line.contains(char::is_numeric) || is_mostly_prose)
        && !is_like_two_names
        && !words.iter().any(is_missing)
        && squares_in(line) < 2
}

/// Whether `word` looks like what a spreadsheet saves for a formula that failed, such as `#N/A`,
/// `#DIV/0!` or `#NV`. A word with a digit and no slash, such as `#a1`, is a square that was commented
/// out.
pub fn is_error_value(word: &str) -> bool {
    word.len() > 2
        && word.starts_with('#')
        && (word.contains('/') || !word.contains(char::is_numeric))
}

/// Whether a `line` whose comment starts at `hash` is really a row with such a value.
pub fn is_failed_row(line: &str, hash: usize) -> bool {
    let first = words_of(&line[hash..]).next().unwrap_or_default();
    let errors = words_of(line).filter(|word| is_error_value(word)).count();
    let values: usize = words_of(line).map(coordinates).sum();
    let is_cell = line[hash + first.len()..].starts_with([',', ';', '\t', '"']);
    // Spreadsheets write their errors in capitals, so a word in small letters needs more evidence.
    let is_like_row = if first.contains(char::is_lowercase) {
        is_cell && values > 0
    } else {
        is_cell || first.contains(['!', '?', '/']) || errors > 1 || matches!(values, 2 | 3)
    };
    is_like_row
        && is_error_value(first)
        && words_of(line).all(|word| is_error_value(word) || coordinates(word) > 0)
}
