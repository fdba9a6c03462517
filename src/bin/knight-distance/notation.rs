//! How squares and boards are written.

use knight_distance::{Board, Point};
use std::fmt;
use std::str::FromStr;

/// Coordinates on the unbounded board lie within this of 0.
const UNBOUNDED_LIMIT: i64 = 1_000_000_000;
/// The unbounded board is the middle of the largest one, so far from the edges that none matters.
const UNBOUNDED_ORIGIN: i64 = 1 << 31;
const LETTERS: u32 = 26;

/// Two numbers with a comma between them.
pub fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once(',')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

/// The width and height in `N` or `WxH`.
pub fn sides(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// The board that squares are read on. As text, it says what a square must look like.
#[derive(Clone, Copy)]
pub struct Field {
    pub board: Board,
    pub is_unbounded: bool,
}

impl Field {
    pub fn bounded(board: Board) -> Self {
        Self { board, is_unbounded: false }
    }

    pub fn unbounded() -> Result<Self, knight_distance::Error> {
        Ok(Self { board: Board::new(u32::MAX, u32::MAX)?, is_unbounded: true })
    }

    /// Reads `e4` or `x,y`, if that square is on the field.
    pub fn square(self, text: &str) -> Option<Point> {
        let (x, y): (i64, i64) = match text.as_bytes() {
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => {
                ((letter.to_ascii_lowercase() - b'a').into(), text[1..].parse::<i64>().ok()? - 1)
            }
            _ => pair(text)?,
        };
        let line = |coordinate: i64| {
            let in_range = (-UNBOUNDED_LIMIT..=UNBOUNDED_LIMIT).contains(&coordinate);
            (in_range || !self.is_unbounded)
                .then(|| u32::try_from(coordinate + self.origin()).ok())?
        };
        let is_rank_zero = is_name(text) && y < 0;
        Some(Point::new(line(x)?, line(y)?))
            .filter(|&point| self.board.contains(point) && !is_rank_zero)
    }

    /// The style for squares in an answer about `from`: names if it has one and all columns do.
    pub fn style(self, from: &str) -> Style {
        if is_name(from) && self.board.width() <= LETTERS {
            Style::Names
        } else {
            Style::Numbers { origin: self.origin() }
        }
    }

    fn origin(self) -> i64 {
        if self.is_unbounded { UNBOUNDED_ORIGIN } else { 0 }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_unbounded {
            return write!(f, "a square x,y from -{UNBOUNDED_LIMIT} to {UNBOUNDED_LIMIT}");
        }
        let last = Point::new(self.board.width() - 1, self.board.height() - 1);
        write!(f, "a square on the {} board (", self.board)?;
        if self.board.width() <= LETTERS {
            write!(f, "a1 to {}, or ", Style::Names.square(last))?;
        }
        write!(f, "0,0 to {last})")
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
}

/// How to print squares.
#[derive(Clone, Copy)]
pub enum Style {
    Names,
    Numbers { origin: i64 },
}

impl Style {
    pub fn column(self, x: u32) -> String {
        match self {
            Self::Names => char::from(b'a' + x as u8).to_string(),
            Self::Numbers { origin } => (i64::from(x) - origin).to_string(),
        }
    }

    pub fn row(self, y: u32) -> i64 {
        match self {
            Self::Names => i64::from(y) + 1,
            Self::Numbers { origin } => i64::from(y) - origin,
        }
    }

    pub fn square(self, point: Point) -> String {
        let separator = if matches!(self, Self::Names) { "" } else { "," };
        format!("{}{separator}{}", self.column(point.x), self.row(point.y))
    }
}
