//! Tells by its shape whether a line that is no pair may be passed over. In doubt it may not, because
//! skipping a mistyped pair would shift every answer by a line.

use super::cells::{cells_of, delimiter_of};
use crate::input::is_missing_value;
use crate::items::{Items, starts_with_name};

/// What stands between spaces and punctuation.
pub fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|mark| " \t,;|=\"()[]{}".contains(mark)).filter(|word| !word.is_empty())
}

pub fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// The number of squares in `text`, as in `from_a1` or `from0,0`. Scripts without capitals, such as
/// Chinese, leave no space between a label and its square.
pub fn squares_in(text: &str) -> usize {
    let parts = text.split(|it: char| !(it.is_lowercase() || it.is_uppercase() || it.is_numeric()));
    let marks: Vec<char> = text.chars().collect();
    let pairs = marks.windows(3).filter(|it| matches!(it, ['0'..='9', ',' | '，', '0'..='9']));
    parts.filter(|part| starts_with_name(part.as_bytes())).count() + pairs.count()
}

/// How many of a pair's four coordinates `word` could hold.
fn coordinates(word: &str) -> usize {
    match word.split_once(':') {
        _ if starts_with_name(word.as_bytes()) => 2 * Items::new(word).count(),
        Some((label, value)) if label.starts_with(char::is_alphabetic) => is_number(value).into(),
        _ => is_number(word).into(),
    }
}

/// A title has no digits, or is mostly words. It has no missing value, and is not two mistyped names.
pub fn is_title(line: &str) -> bool {
    let words: Vec<&str> = words_of(line).collect();
    // A word of prose has three letters in a row, or two Chinese ones, which take more bytes. Bytes
    // that could not be decoded are most likely letters.
    let is_letter = |mark: char| mark.is_alphabetic() || mark == char::REPLACEMENT_CHARACTER;
    let is_long = |run: &str| run.len() >= 3 && run.chars().count() >= 2;
    let is_prose = |word: &&&str| word.split(|mark| !is_letter(mark)).any(is_long);
    let prose = words.iter().filter(is_prose).count();
    let is_mostly_prose = match words.iter().map(|word| coordinates(word)).sum() {
        ..=1 => prose > 0,
        count @ 2..=3 => prose >= count && coordinates(words[0]) == 0,
        _ => false,
    };
    let is_like_two_names = words.len() == 2 && words.iter().all(|word| word.len() <= 2);
    (!line.contains(char::is_numeric) || is_mostly_prose)
        && !is_like_two_names
        && !words.into_iter().any(is_missing_value)
        && squares_in(line) < 2
}

/// Whether `line` could be names that have digits, such as `x1,y1,x2,y2`.
pub fn may_be_names(line: &str) -> bool {
    let is_value = |cell: &&str| is_number(cell) || is_missing_value(cell);
    (words_of(line).count() > 2 || words_of(line).eq(["V1", "V2"]))
        && line.contains(char::is_alphabetic)
        && !cells_of(line, delimiter_of(line)).iter().any(is_value)
}

/// Whether `line` numbers its cells from 0, as pandas does for columns that have no names.
pub fn counts_columns(line: &str) -> bool {
    let counts = words_of(line).zip(0..).all(|(word, number)| word == number.to_string());
    counts && words_of(line).count() >= 4 && !line.trim().contains([' ', '|', '(', '['])
}

/// Whether `word` looks like what a spreadsheet saves for a formula that failed, such as `#N/A`,
/// `#DIV/0!` or `#NV`. A word with a digit and no slash, such as `#a1`, is a square that was commented
/// out.
pub fn is_error_value(word: &str) -> bool {
    word.len() > 2
        && word.starts_with('#')
        && (word.contains('/') || !word.contains(char::is_numeric))
}

/// Whether a `comment` is really a row that starts with such a value.
pub fn is_failed_row(comment: &str) -> bool {
    let first = words_of(comment).next().unwrap_or_default();
    let (_, rest) = comment.split_once(first).unwrap_or_default();
    let is_cell = rest.starts_with([',', ';', '\t', '|']);
    let values: usize = words_of(comment).map(coordinates).sum();
    let errors = words_of(comment).filter(|word| is_error_value(word)).count();
    // Spreadsheets write their errors in capitals, so a word in small letters needs more evidence.
    let is_like_row = match first.contains(char::is_lowercase) {
        true => is_cell && values > 0,
        false => {
            is_cell || first.contains(['!', '?', '/']) || errors > 1 || matches!(values, 2 | 3)
        }
    };
    is_like_row
        && is_error_value(first)
        && words_of(comment).all(|word| is_error_value(word) || coordinates(word) > 0)
}
