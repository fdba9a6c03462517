//! Why a file is no grid. Reading stops at the first odd character, but the cause often lies above it.

use super::shape::{is_title, words_of};
use super::text::Text;
use crate::failure::{Failure, shown};

/// So many lines, and so many words of a line, show what the rest looks like.
const SAMPLE: usize = 8;
const FLOATS: &str = "has floats, but each square must be one character: save them as integers";
const CODE: &str = "has code before the list: remove all but the rows and their brackets";
const TITLE: &str = "looks like a title, but only the size may stand above a grid";
const NUMBERS: &str = "looks like a line of numbers, but only the size may stand above a grid";

/// The cause, if the current line of `text` shows it, or the `first` one, which has the number `line`.
pub fn find_cause(text: &mut Text<'_>, first: &str, line: u64) -> Option<Failure> {
    let current = text.piece.trim().to_owned();
    let words: Vec<&str> = words_of(&current).take(SAMPLE).collect();
    let are_numbers = words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok());
    if are_numbers && words.concat().contains(['.', 'e', 'E']) {
        return Some(text.failure(text.line, format!("{} {FLOATS}", shown(&current))));
    }
    let below = (0..SAMPLE).map_while(|_| Some(text.next_row().ok()?.trim().to_owned()));
    let mut rows: Vec<String> = [current].into_iter().chain(below).collect();
    rows.retain(|row| words_of(row).next().is_some());
    Some(text.failure(line, format!("{} {}", shown(first), cause_in(first, &rows)?)))
}

fn cause_in(first: &str, rows: &[String]) -> Option<&'static str> {
    let (code, _) = first.split_once(['[', '{', '(']).unwrap_or_default();
    let last = rows.last()?;
    // A word has three letters in a row, or two Chinese ones, that the last row lacks.
    let is_word = |run: &str| run.len() > 2 && run.chars().any(|it| !run.starts_with(it));
    let has_word = first.split(|it: char| !it.is_alphabetic() || last.contains(it)).any(is_word);
    let cells = |row: &str| words_of(row).count();
    let is_unlike_rows =
        matches!(rows, [.., a, b] if cells(a) == cells(b) && cells(a) != cells(first));
    let is_numbers =
        first.starts_with(char::is_numeric) && words_of(first).all(|it| it.parse::<u32>().is_ok());
    if code.contains('=') || code.ends_with("array") {
        Some(CODE)
    } else if has_word && is_title(first) {
        Some(TITLE)
    } else {
        (is_numbers && (is_unlike_rows || !last.contains(char::is_numeric))).then_some(NUMBERS)
    }
}
