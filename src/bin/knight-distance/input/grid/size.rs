//! The lines above a grid that state its size.

use super::legend::Legend;
use super::scan::{OPENING, rows_of, top_of};
use crate::failure::expected;
use knight_distance::__drawing::Lines;

const HEADER: &str = "the lines \"height N\", \"width N\" and \"map\" of a Moving AI header";
const TWO_WAYS: &str = "could be the size or a row: state the size with --board";

/// A width and a height, if they are stated.
type Stated = Result<Option<(u32, u32)>, String>;

pub fn take_moving_ai_header(lines: &mut Lines<'_>, limit: u64) -> Stated {
    let start = top_of(*lines).split_once([' ', '\t']);
    if !start.is_some_and(|(word, _)| word.eq_ignore_ascii_case("type")) {
        return Ok(None);
    }
    lines.next_row();
    let (mut width, mut height) = (None, None);
    loop {
        let (number, line) = lines.next_row().map_or((lines.number, ""), |it| (it.number, it.text));
        let lowercase = line.to_lowercase();
        let words = Vec::from_iter(lowercase.split_whitespace().take(3));
        let side: Option<u32> = words.get(1).and_then(|side| side.parse().ok());
        match (&words[..], width, height) {
            (["width", _], None, _) if side.is_some() => width = side,
            (["height", _], _, None) if side.is_some() => height = side,
            (["map"], Some(a), Some(b)) if u64::from(a) * u64::from(b) > limit => {
                return Err(format!(
                    "line {number}: the map is {a}x{b}, but it may have at most {limit} squares"
                ));
            }
            (["map"], Some(_), Some(_)) => return Ok(width.zip(height)),
            _ => return Err(format!("line {number}: {}", expected(HEADER, line.trim()))),
        }
    }
}

/// Takes a first line such as `8`, `9 10` or `9x10`, unless it is a row. Its sides may be in either order.
pub fn take_size_line(lines: &mut Lines<'_>, legend: &Legend<'_>) -> Stated {
    let mut rest = *lines;
    let Some(line) = rest.next_row() else { return Ok(None) };
    let first = line.text.trim();
    let (Some((a, b)), Some(second)) = (sides_in(first), rows_of(rest).next()) else {
        return Ok(None);
    };
    let (second, width) = (second.text.trim(), width_of(second.text.trim(), legend));
    let is_as_wide = width_of(first, legend) == width || first.len() == second.len();
    if is_as_wide && !second.starts_with(OPENING) {
        let below = rest.clone().take_grid();
        let is_square =
            |mark: char| is_gap(mark, legend) || legend.names(mark) || below.rest.contains(mark);
        let has_digits = below.rest.contains(|mark: char| mark.is_ascii_digit());
        let is_like_rows = first.chars().all(|it| is_square(it) || (has_digits && it.is_numeric()));
        let size = legend.options.size.unwrap_or((width, rows_of(below).count() as u32));
        if is_like_rows && size != (a, b) && size != (b, a) {
            return Ok(None);
        } else if legend.options.size.is_none() && first.chars().all(is_square) {
            return Err(format!("line {} {TWO_WAYS}", line.number));
        }
    }
    *lines = rest;
    Ok(Some((a, b)))
}

/// How many cells `row` seems to have, before the form of the grid is known.
pub fn width_of(row: &str, legend: &Legend<'_>) -> u32 {
    match row.split(|mark| is_gap(mark, legend)).filter(|cell| !cell.is_empty()).count() {
        1 => row.trim_matches(|mark| is_gap(mark, legend)).chars().count() as u32,
        cells => cells as u32,
    }
}

fn is_gap(mark: char, legend: &Legend<'_>) -> bool {
    mark <= ' ' || legend.is_mark(mark)
}

fn sides_in(line: &str) -> Option<(u32, u32)> {
    let words = line.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let is_plain = |word: &str| !word.starts_with('0') && line.starts_with(char::is_numeric);
    let side = |word: &str| word.parse().ok().filter(|_| is_plain(word));
    match words.take(3).map(side).collect::<Option<Vec<u32>>>()?[..] {
        [side] => Some((side, side)),
        [width, height] => Some((width, height)),
        _ => None,
    }
}
