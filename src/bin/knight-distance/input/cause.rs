//! Why a file is no grid. Reading stops at the first odd character, but the cause often lies above it.

use super::legend::Legend;
use super::shape::words_of;
use super::text::Text;
use crate::failure::{Failure, shown};

/// So many lines, and so many words of a line, show what the rest looks like.
const SAMPLE: usize = 8;
const FLOATS: &str = "has floats, but each square must be one character: save them as integers";
const CODE: &str = "has code before the list: remove all but the rows and their brackets";
const TITLE: &str = "looks like a title, but only the size may stand above a grid";
const NUMBERS: &str =
    "looks like a line of numbers, unlike the rows: only the size may stand above a grid";

/// The cause, if the current line of `text` shows it, or the `first` one, which has the number `line`.
pub fn find_cause(
    text: &mut Text<'_>,
    first: &str,
    line: u64,
    legend: Legend<'_>,
) -> Option<Failure> {
    let current = text.piece.trim().to_owned();
    let words: Vec<&str> = words_of(&current).take(SAMPLE).collect();
    let are_numbers = words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok());
    if are_numbers && words.concat().contains(['.', 'e', 'E']) {
        return Some(text.failure(text.line, format!("{} {FLOATS}", shown(&current))));
    }
    let below = (0..SAMPLE).map_while(|_| text.next_row().ok());
    let mut rows: Vec<String> = [current].into_iter().chain(below).collect();
    rows.retain(|row| row.chars().any(|mark| mark > ' ' && !legend.is_mark(mark)));
    let cause = cause_in(first.trim(), &rows, legend)?;
    Some(text.failure(line, format!("{} {cause}", shown(first.trim()))))
}

fn cause_in(first: &str, rows: &[String], legend: Legend<'_>) -> Option<&'static str> {
    let (before_bracket, _) = first.split_once(['[', '{', '(']).unwrap_or_default();
    if before_bracket.contains('=') || before_bracket.ends_with("array") {
        return Some(CODE);
    }
    let last = rows.last()?.trim();
    // A word has three letters in a row, or two Chinese ones, that are no squares of the last row.
    let is_foreign = |it: char| it.is_alphabetic() && !legend.names(it) && !last.contains(it);
    let is_word = |run: &str| run.len() > 2 && run.chars().any(|it| !run.starts_with(it));
    // A row with one bad cell, as in NaN,0,0, is no title.
    let is_cell = |word: &&str| word.len() == 1 || word.to_lowercase().parse::<bool>().is_ok();
    let is_row = 2 * words_of(first).filter(is_cell).count() > words_of(first).count();
    let is_numbers =
        first.starts_with(char::is_numeric) && words_of(first).all(|it| it.parse::<u32>().is_ok());
    let cells = |line: &str| words_of(line.trim()).count();
    let are_rows_alike = matches!(rows, [.., a, b] if cells(a) == cells(b));
    let is_unlike_rows =
        !last.contains(char::is_numeric) || (are_rows_alike && cells(first) != cells(last));
    if first.split(|it| !is_foreign(it)).any(is_word) && !is_row {
        Some(TITLE)
    } else {
        (is_numbers && is_unlike_rows).then_some(NUMBERS)
    }
}
