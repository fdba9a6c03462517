//! A grid file: an optional header, then rows of squares.

use super::legend::Legend;
use super::rows::Rows;
use super::text::Text;
use crate::failure::{Failure, Outcome, mismatch, shown, tell};
use crate::memory;
use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Point};

/// No header line is longer, and this much of a row shows how it is spaced.
const LOOK_AHEAD: usize = 256;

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

/// What the options say about a grid file.
pub struct GridFormat<'a> {
    pub walls: Option<&'a str>,
    pub origin: Option<Origin>,
    /// Characters that name FROM or TO, each listed once.
    pub markers: &'a [char],
    /// Reading stops as soon as the grid has more squares.
    pub limit: u64,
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
    pub fn read(mut text: Text<'_>, format: &GridFormat<'_>) -> Outcome<Self> {
        let moving_ai = read_moving_ai_header(&mut text, format.limit)?;
        let (walls, floor) = match (format.walls, moving_ai) {
            (Some(walls), _) => (walls, None),
            (None, Some(_)) => ("@OTW", Some(".GS")),
            (None, None) => ("#", Some(".")),
        };
        // A first line of one or two numbers may be the size or a row. The other rows will tell.
        let (first, first_line) = (next_line(&mut text)?, text.line);
        let stated_size = stated_size(&first).filter(|_| moving_ai.is_none());
        if stated_size.is_some() {
            text.read_line(|_, _| Ok(()))?;
        }
        let sample =
            Some(next_line(&mut text)?).filter(|line| !line.is_empty()).unwrap_or(first.clone());
        let mut rows =
            Rows::new(Legend { walls, floor, markers: format.markers }, &sample, format.limit);
        if format.walls.is_some() && is_row_of_labels(&first) {
            tell(format_args!(
                "note: {}: this row looks like a header, but is read as squares",
                text.place(first_line)
            ));
        }
        read_rows(&mut text, &mut rows)?;

        let size = (rows.width.unwrap_or(0), rows.height());
        let misfit = |(width, height)| {
            let (place, (columns, rows)) = (text.place(first_line), size);
            Failure::Input(format!(
                "{place}: the size is given as {width} by {height}, but the grid is {columns} by {rows}"
            ))
        };
        if let Some(stated) = moving_ai.filter(|&stated| stated != size) {
            return Err(misfit(stated));
        }
        let row_instead = stated_size.filter(|&(a, b)| size != (a, b) && size != (b, a));
        if let Some(stated) = row_instead {
            // Among rows that have no digits, a line of numbers can only be a wrong size.
            if !sample.contains(|character: char| character.is_ascii_digit()) {
                return Err(misfit(stated));
            }
            rows.feed(&first).map_err(|_| misfit(stated))?;
            rows.end_line().map_err(|_| misfit(stated))?;
        }
        let origin =
            format.origin.unwrap_or(if moving_ai.is_some() { Origin::Top } else { Origin::Bottom });
        Self::from_rows(rows, format.markers, origin, row_instead.is_some())
            .map_err(|problem| Failure::Input(format!("{}: {problem}", text.place(text.line))))
    }

    /// Puts the rows in the library's order. The first may have been read last.
    fn from_rows(
        rows: Rows<'_>,
        markers: &[char],
        origin: Origin,
        first_came_last: bool,
    ) -> Result<Self, String> {
        let board = Board::new(rows.width.unwrap_or(0) as u32, rows.height() as u32)
            .map_err(|_| "the grid has no rows")?;
        let width = board.width() as usize;
        let y_of = |row: usize| {
            origin.y_of((row as u32 + u32::from(first_came_last)) % board.height(), board)
        };
        let point_of = |square: usize| Point::new((square % width) as u32, y_of(square / width));
        let markers = markers
            .iter()
            .zip(&rows.marked)
            .filter_map(|(&marker, &square)| Some((marker, point_of(square? as usize))))
            .collect();

        let bits = rows.finish()?;
        if bits.iter().all(|&word| word == 0) {
            return Ok(Self { blockers: None, board, origin, markers });
        }
        let mut words = memory::zeroed(blockers_len(board) + 1)?;
        for row in 0..board.height() as usize {
            copy_bits(&bits, row * width, &mut words, y_of(row) as usize * width, width);
        }
        let blockers = Blockers::from_words(board, words).map_err(|error| error.to_string())?;
        Ok(Self { blockers: Some(blockers), board, origin, markers })
    }
}

/// Copies `count` bits onto zeros. Both slices have a spare word at their end.
fn copy_bits(source: &[u64], from: usize, target: &mut [u64], to: usize, count: usize) {
    for done in (0..count).step_by(64) {
        let (from, to) = (from + done, to + done);
        let both = u128::from(source[from / 64]) | (u128::from(source[from / 64 + 1]) << 64);
        let bits = ((both >> (from % 64)) & ((1 << (count - done).min(64)) - 1)) << (to % 64);
        target[to / 64] |= bits as u64;
        target[to / 64 + 1] |= (bits >> 64) as u64;
    }
}

/// The start of the next line that is not blank. It is not consumed.
fn next_line(text: &mut Text<'_>) -> Outcome<String> {
    while text.peek()?.is_some() {
        let line = text.peek_line(LOOK_AHEAD)?;
        if !line.trim().is_empty() {
            return Ok(line.into());
        }
        // Only this much is known to be blank.
        for _ in 0..line.len() {
            text.advance(' ');
        }
        if text.peek()? == Some('\n') {
            text.advance('\n');
        }
    }
    Ok(String::new())
}

/// Whether `line` counts up, as in `0,1,2` or `A,B,C`, which is how spreadsheets label columns.
fn is_row_of_labels(line: &str) -> bool {
    let labels: Vec<u8> = line.bytes().filter(|byte| !b" ,;\"".contains(byte)).collect();
    labels.len() >= 3 && labels.windows(2).all(|pair| pair[0].wrapping_add(1) == pair[1])
}

/// The sides in a line such as `8`, `9 10` or `9x10`.
fn stated_size(line: &str) -> Option<(u64, u64)> {
    let numbers = line.split([' ', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let sides: Vec<u32> = numbers
        .map(|word| word.parse().ok().filter(|_| !word.starts_with('0')))
        .collect::<Option<_>>()?;
    match sides[..] {
        _ if line.len() >= LOOK_AHEAD => None,
        [side] => Some((side.into(), side.into())),
        [width, height] => Some((width.into(), height.into())),
        _ => None,
    }
}

/// The width and height from the header of a Moving AI map, if the file has one.
fn read_moving_ai_header(text: &mut Text<'_>, limit: u64) -> Outcome<Option<(u64, u64)>> {
    if !next_line(text)?.trim().to_ascii_lowercase().starts_with("type ") {
        return Ok(None);
    }
    let (mut width, mut height) = (None::<u32>, None::<u32>);
    loop {
        text.read_line(|_, _| Ok(()))?;
        let line = next_line(text)?.to_ascii_lowercase();
        match (&line.split_whitespace().collect::<Vec<_>>()[..], width, height) {
            (["width", side], None, _) if side.parse::<u32>().is_ok() => width = side.parse().ok(),
            (["height", side], _, None) if side.parse::<u32>().is_ok() => {
                height = side.parse().ok()
            }
            (["map"], Some(width), Some(height))
                if u64::from(width) * u64::from(height) > limit =>
            {
                let problem = format!(
                    "the map is {width}x{height}, but the grid may have at most {limit} squares"
                );
                return Err(Failure::Input(format!("{}: {problem}", text.place(text.line))));
            }
            (["map"], Some(width), Some(height)) => {
                return text.read_line(|_, _| Ok(())).map(|_| Some((width.into(), height.into())));
            }
            _ => {
                let expected = format!(
                    "the lines {}, {} and {} of a Moving AI header",
                    shown("height N"),
                    shown("width N"),
                    shown("map")
                );
                return Err(Failure::Input(mismatch(text.place(text.line), expected, &line)));
            }
        }
    }
}

fn read_rows(text: &mut Text<'_>, rows: &mut Rows<'_>) -> Outcome {
    let failure = |place: String, column: usize, problem: String| {
        Failure::Input(format!("{place}, column {column}: {problem}"))
    };
    loop {
        let (line, mut column) = (text.line, 1);
        let has_line = text.read_line(|piece, text| {
            let fed = rows.feed(piece);
            column += piece[..fed.as_ref().err().map_or(piece.len(), |problem| problem.0)]
                .chars()
                .count();
            fed.map_err(|(_, problem)| failure(text.place(line), column, problem))
        })?;
        if !has_line {
            return Ok(());
        }
        rows.end_line().map_err(|problem| failure(text.place(line), column, problem))?;
    }
}
