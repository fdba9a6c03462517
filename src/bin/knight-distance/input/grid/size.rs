//! The lines above a grid that state its size.

use super::SAMPLE;
use super::legend::Legend;
use crate::failure::{Outcome, expected};
use crate::input::Text;

const HEADER: &str = "the lines \"height N\", \"width N\" and \"map\" of a Moving AI header";
const TWO_WAYS: &str = "this line could be the size or a row: state the size with --board";

/// The width and the height from the header of a Moving AI map, if there is one.
pub fn read_moving_ai_header(text: &mut Text<'_>, limit: u64) -> Outcome<Option<(u32, u32)>> {
    let start = text.peek(SAMPLE)?.trim_start().split_once([' ', '\t']);
    if !start.is_some_and(|(word, _)| word.eq_ignore_ascii_case("type")) {
        return Ok(None);
    }
    next_line(text)?;
    let (mut width, mut height) = (None, None);
    loop {
        let (number, line) = next_line(text)?;
        let words: Vec<&str> = line.split_whitespace().collect();
        let side: Option<u32> = words.get(1).and_then(|side| side.parse().ok());
        match (&words[..], width, height) {
            (["width", _], None, _) if side.is_some() => width = side,
            (["height", _], _, None) if side.is_some() => height = side,
            (["map"], Some(a), Some(b)) if u64::from(a) * u64::from(b) > limit => {
                let most = format!("the grid may have at most {limit} squares");
                return Err(text.failure(number, format!("the map is {a}x{b}, but {most}")));
            }
            (["map"], Some(_), Some(_)) => return Ok(width.zip(height)),
            _ => return Err(text.failure(number, expected(HEADER, line.trim()))),
        }
    }
}

/// Takes a first line such as `8`, `9 10` or `9x10`, unless it is a row, and gives its two sides.
pub fn read_size_line(text: &mut Text<'_>, legend: &Legend<'_>) -> Outcome<Option<(u32, u32)>> {
    let sample = text.peek(SAMPLE)?;
    let rows: Vec<&str> = sample.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let [first, below @ ..] = &rows[..] else { return Ok(None) };
    let (Some((a, b)), Some(second)) = (sides_in(first), below.first()) else { return Ok(None) };
    let is_gap = |mark: char| mark <= ' ' || legend.is_mark(mark);
    let width = |row: &str| match row.split(is_gap).filter(|cell| !cell.is_empty()).count() {
        1 => row.trim_matches(is_gap).chars().count() as u32,
        cells => cells as u32,
    };
    let stands_below = |mark: char| below.iter().any(|row| row.contains(mark));
    let is_square = |mark: char| is_gap(mark) || legend.names(mark) || stands_below(mark);
    let has_digits = ('0'..='9').any(stands_below);
    let is_like_rows = first.chars().all(|it| is_square(it) || (has_digits && it.is_numeric()));
    if (width(first) == width(second) || first.len() == second.len()) && is_like_rows {
        let rest = (width(second), below.len() as u32);
        let fits = rest == (a, b) || rest == (b, a) || (sample.len() >= SAMPLE && a == rest.0);
        match legend.options.size {
            Some(size) if size != (a, b) && size != (b, a) => return Ok(None),
            None if !fits => return Ok(None),
            None if first.chars().all(is_square) => return Err(text.failure(text.line, TWO_WAYS)),
            _ => {}
        }
    }
    next_line(text).map(|_| Some((a, b)))
}

fn sides_in(line: &str) -> Option<(u32, u32)> {
    let words = line.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    match words.map(side).collect::<Option<Vec<u32>>>()?[..] {
        [side] => Some((side, side)),
        [width, height] => Some((width, height)),
        _ => None,
    }
}

/// The next line that is not blank, in small letters, and its number.
fn next_line(text: &mut Text<'_>) -> Outcome<(u64, String)> {
    let (mut number, mut line) = (text.line, String::new());
    while text.read_line(&mut line, SAMPLE)?.is_some() && line.trim().is_empty() {
        number = text.line;
    }
    Ok((number, line.to_ascii_lowercase()))
}
