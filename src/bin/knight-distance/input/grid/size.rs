//! The lines above a grid that state its size, and the check of a stated size.

use super::legend::Legend;
use super::scan::{OPENING, top_of};
use super::{Size, advice};
use crate::failure::expected;
use knight_distance::__drawing::Lines;
use knight_distance::Board;

const HEADER: &str = "the lines \"height N\", \"width N\" and \"map\" of a Moving AI header";

type Stated = Result<Option<Size>, String>;

pub fn take_moving_ai_header(lines: &mut Lines<'_>, limit: u64) -> Stated {
    let start = top_of(*lines).split_once([' ', '\t']);
    if !start.is_some_and(|(word, _)| word.eq_ignore_ascii_case("type")) {
        return Ok(None);
    }
    let (mut width, mut height, mut number) = (None, None, lines.next().map_or(0, |it| it.number));
    loop {
        let line;
        (number, line) = lines.next().map_or((number + 1, ""), |it| (it.number, it.text.trim()));
        let lowercase = String::from_iter(line.chars().take(80)).to_lowercase();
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
            _ => return Err(format!("line {number}: {}", expected(HEADER, line))),
        }
    }
}

/// Takes a first line such as `8`, `9 10` or `9x10`, unless it is a row. Its sides may be in either order.
pub fn take_size_line(lines: &mut Lines<'_>, legend: &Legend<'_>) -> Stated {
    let mut rest = *lines;
    let Some(line) = rest.next() else { return Ok(None) };
    let first = line.text.trim();
    let Some((a, b)) = sides_in(first) else { return Ok(None) };
    let below = rest.clone().take_grid();
    let Some(last) = below.last().map(|row| row.text.trim()) else { return Ok(None) };
    let width = width_of(last, legend);
    let is_as_wide = width_of(first, legend) == width || first.len() == last.len();
    if is_as_wide && !top_of(below).starts_with(OPENING) {
        let is_below = |has: &dyn Fn(char) -> bool| below.clone().any(|row| row.text.contains(has));
        let is_square =
            |mark: char| is_gap(mark, legend) || legend.names(mark) || is_below(&|it| it == mark);
        let has_digits = is_below(&|it| it.is_ascii_digit());
        let is_like_rows = first.chars().all(|it| is_square(it) || (has_digits && it.is_numeric()));
        let size = legend.options.size.unwrap_or((width, below.count() as u32));
        if is_like_rows && size != (a, b) && size != (b, a) {
            return Ok(None);
        } else if legend.options.size.is_none() && first.chars().all(is_square) {
            let (line, if_row) = (line.number, advice::state_size(legend.options, "WxH"));
            return Err(format!(
                "line {line} could be the size or a row: write it as {a}x{b}, or if it is a row, {if_row}"
            ));
        }
    }
    *lines = rest;
    Ok(Some((a, b)))
}

/// The board of a grid that was measured as `found`. If it `is_flat`, its cells fill the rows of the stated size.
pub fn fit(found: Board, is_flat: bool, legend: &Legend<'_>) -> Result<Board, String> {
    let (given, line, cells) = (legend.options.size, legend.size_above, found.area());
    let is_size = |board: Board, size: Size| size == (board.width(), board.height());
    let fits_line = |board, (a, b): Size| {
        is_size(board, (a, b)) || (is_size(board, (b, a)) && !legend.is_moving_ai)
    };
    let board = match legend.size().filter(|_| is_flat) {
        None => found,
        Some((a, b)) if u64::from(a) * u64::from(b) != cells => {
            return Err(format!("the size is given as {a}x{b}, but the list has {cells} cells"));
        }
        Some((a, b)) if given.is_some() || a == b => Board::new(a, b).unwrap_or(found),
        // A line does not say which side is the width, so the rows must show that.
        Some(size) if fits_line(found, size) => found,
        Some(_) => return Err(advice::on_flat_list(legend.options)),
    };
    match given.filter(|&it| !is_size(board, it)).or(line.filter(|&it| !fits_line(board, it))) {
        Some((a, b)) => {
            let has_more_rows = a == board.width() && b < board.height();
            let advice = if has_more_rows { ": delete any line that is no row" } else { "" };
            Err(format!("the size is given as {a}x{b}, but the grid is {board}{advice}"))
        }
        None => Ok(board),
    }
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

fn sides_in(line: &str) -> Option<Size> {
    let words = line.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let is_plain = |word: &str| !word.starts_with('0') && line.starts_with(char::is_numeric);
    let side = |word: &str| word.parse().ok().filter(|_| is_plain(word));
    match words.take(3).map(side).collect::<Option<Vec<u32>>>()?[..] {
        [side] => Some((side, side)),
        [width, height] => Some((width, height)),
        _ => None,
    }
}
