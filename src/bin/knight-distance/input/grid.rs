//! A grid file: an optional header, then rows of squares.

use super::cause::find_cause;
use super::drawing::Layout;
use super::legend::Legend;
use super::list::List;
use super::rows::Rows;
use super::text::{LONGEST_PIECE, Text};
use crate::failure::{Failure, Outcome, expected};
use crate::memory;
use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Point};

/// Which row of a grid file or a map is y = 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Top,
    Bottom,
}

impl Origin {
    /// The y of the row that is printed as number `row`, from 0. It also works the other way round.
    pub fn y_of(self, row: u32, board: Board) -> u32 {
        if self == Self::Top { row } else { board.height() - 1 - row }
    }
}

pub struct Drawing {
    /// `None` if no square is blocked.
    pub blockers: Option<Blockers<Vec<u64>>>,
    pub board: Board,
    pub origin: Origin,
    /// The square of each marker that stands in the grid.
    pub markers: Vec<(char, Point)>,
}

impl Drawing {
    /// Reads a grid in which `markers` may name squares. It fails on more than `limit` squares.
    pub fn read(
        mut text: Text<'_>,
        walls: Option<&str>,
        markers: &[char],
        origin: Option<Origin>,
        limit: u64,
    ) -> Outcome<Self> {
        let moving_ai = read_moving_ai_header(&mut text, limit)?;
        let (usual_walls, floor, usual_origin) = match moving_ai {
            Some(_) => ("@OTW", ".GS", Origin::Top),
            None => ("#", ".", Origin::Bottom),
        };
        let floor = walls.is_none().then_some(floor);
        let legend = Legend { walls: walls.unwrap_or(usual_walls), floor, markers };
        // A first line of one or two numbers is held back until the rest shows whether it is the size.
        let first = text.piece.clone();
        let line = text.line;
        let held_size = stated_size(&first).filter(|_| moving_ai.is_none());
        let has_rows_below = held_size.is_some() && !text.next_row()?.is_empty();
        let list = List::of(if has_rows_below { &text.piece } else { &first }, legend);
        let mut rows = Rows::new(legend, list, limit);
        let mut first_row_line = read_rows(&mut text, &mut rows)?;

        let Layout { width, height, .. } = rows.layout;
        let may_turn = moving_ai.is_none();
        let fits = |size| size == (width, height) || (may_turn && size == (height, width));
        let wrong_size = moving_ai.or(held_size).filter(|&size| !fits(size));
        if let Some((a, b)) = wrong_size {
            // The line may still be a row of digits, unless it has the x of 3x3, or the other rows
            // have no digits.
            let below = rows.miniature.rows.concat();
            let has_digits = height == 0 || below.iter().any(char::is_ascii_digit);
            let is_square = |it: char| {
                legend.names(it) || below.contains(&it) || (it.is_numeric() && has_digits)
            };
            let is_row = first.chars().all(|it| it <= ' ' || legend.is_mark(it) || is_square(it));
            if moving_ai.is_some() || !is_row || rows.add(&format!("{first}\n")).is_err() {
                let found = format!("but the grid is {width} by {height}");
                return Err(text.failure(line, format!("the size is given as {a} by {b}, {found}")));
            }
            let held_row = rows.miniature.rows.pop();
            rows.miniature.rows.splice(..0, held_row);
            first_row_line = line;
        }
        rows.check_end().map_err(|problem| text.failure(text.line, problem))?;
        rows.miniature.note_odd_edges(&text.place(first_row_line), legend);

        let board = Board::new(rows.layout.width, rows.layout.height)?;
        let origin = origin.unwrap_or(usual_origin);
        let width = board.width();
        // A line that was held back and is a row after all belongs above the rows read before it.
        let y_of =
            |row| origin.y_of((row + u32::from(wrong_size.is_some())) % board.height(), board);
        let point_of = |index: u64| Point::new(index as u32 % width, y_of(index as u32 / width));
        let markers =
            rows.marked.iter().map(|&(marker, index)| (marker, point_of(index))).collect();
        Ok(Self { blockers: blockers_of(&rows.bits, board, y_of)?, board, origin, markers })
    }
}

/// Puts each row of `bits` at its y, unless no square is blocked.
fn blockers_of(
    bits: &[u64],
    board: Board,
    y_of: impl Fn(u32) -> u32,
) -> Outcome<Option<Blockers<Vec<u64>>>> {
    if bits.iter().all(|&word| word == 0) {
        return Ok(None);
    }
    let mut words = memory::zeroed(blockers_len(board)).map_err(Failure::Input)?;
    let width = board.width() as usize;
    for row in 0..board.height() {
        let mut from = row as usize * width;
        let mut to = y_of(row) as usize * width;
        let end = from + width;
        while from < end {
            let count = (64 - from % 64).min(64 - to % 64).min(end - from);
            words[to / 64] |=
                ((bits[from / 64] >> (from % 64)) & (u64::MAX >> (64 - count))) << (to % 64);
            from += count;
            to += count;
        }
    }
    Ok(Some(Blockers::from_words(board, words)?))
}

/// The sides in a line such as `8`, `9 10` or `9x10`.
fn stated_size(line: &str) -> Option<(u32, u32)> {
    let words =
        line.split([' ', '\t', '\n', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    match words.map(side).collect::<Option<Vec<u32>>>()?[..] {
        _ if line.len() >= LONGEST_PIECE => None,
        [side] => Some((side, side)),
        [width, height] => Some((width, height)),
        _ => None,
    }
}

/// The width and height from the header of a Moving AI map, if there is one. The text is left at the
/// first row after it.
fn read_moving_ai_header(text: &mut Text<'_>, limit: u64) -> Outcome<Option<(u32, u32)>> {
    const HEADER: &str = "the lines \"height N\", \"width N\" and \"map\" of a Moving AI header";
    if !matches!(
        text.next_row()?.to_ascii_lowercase().trim().split_once([' ', '\t']),
        Some(("type", _))
    ) {
        return Ok(None);
    }
    let mut width = None;
    let mut height = None;
    loop {
        let line = text.next_row()?.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let side: Option<u32> = words.get(1).and_then(|side| side.parse().ok());
        match (&words[..], width, height) {
            (["width", _], None, _) if side.is_some() => width = side,
            (["height", _], _, None) if side.is_some() => height = side,
            (["map"], Some(a), Some(b)) if u64::from(a) * u64::from(b) > limit => {
                let problem =
                    format!("the map is {a}x{b}, but the grid may have at most {limit} squares");
                return Err(text.failure(text.line, problem));
            }
            (["map"], Some(_), Some(_)) => return text.next_row().map(|_| width.zip(height)),
            _ => return Err(text.failure(text.line, expected(HEADER, line.trim()))),
        }
    }
}

/// Adds the text's current piece and all after it, and returns the line on which the first row ends.
fn read_rows(text: &mut Text<'_>, rows: &mut Rows<'_>) -> Outcome<u64> {
    let first = text.piece.clone();
    let first_line = text.line;
    let mut first_row_line = text.line;
    let mut column = 1;
    loop {
        if rows.layout.height == 0 {
            first_row_line = text.line;
        }
        let piece = if text.piece.is_empty() { "\n" } else { &text.piece };
        if let Err((index, problem)) = rows.add(piece) {
            let place = format!("{}, column {}", text.place(text.line), column + index);
            let cause = find_cause(text, first.trim(), first_line);
            return Err(cause.unwrap_or(Failure::Input(format!("{place}: {problem}"))));
        } else if text.piece.is_empty() {
            return Ok(first_row_line);
        }
        column = if piece.ends_with('\n') { 1 } else { column + piece.chars().count() };
        text.advance()?;
    }
}
