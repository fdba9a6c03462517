//! How squares and boards are written.

use crate::failure::expected;
use crate::items::Value;
use knight_distance::{Board, Point};
use std::fmt;

/// Coordinates on the unbounded board lie within this of 0.
const UNBOUNDED_LIMIT: i64 = 1_000_000_000;
/// Squares of the unbounded board are kept as points in the middle of the largest board.
const UNBOUNDED_CENTRE: i64 = 1 << 31;
const LETTERS: u32 = 26;
const RANK_ZERO: &str =
    "; ranks count from 1 here, so add 1 to every rank in xiangqi's UCCI notation";
const THOUSANDS: &str = "; its point could part thousands or decimals, so write the number without";

/// Whether `text` has a number such as `2.000`, which is 2000 in much of the world.
#[cold]
fn may_have_thousands(text: &str) -> bool {
    let is_in_number = |mark: char| mark.is_ascii_alphanumeric() || mark == '.';
    let mut thousands =
        text.split(|mark| !is_in_number(mark)).filter_map(|it| it.strip_suffix(".000"));
    thousands.any(|it| it.len() < 4 && it != "0")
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
    /// What `x,y` count from.
    pub base: i64,
}

impl Field {
    /// The point of a square, if it is on the field.
    #[inline]
    fn point(self, square: Value) -> Option<Point> {
        let line = |written: i64, first: i64| {
            let is_in_range =
                !self.is_unbounded || written.unsigned_abs() <= UNBOUNDED_LIMIT as u64;
            u32::try_from(written.checked_add(self.centre() - first)?).ok().filter(|_| is_in_range)
        };
        let point = match square {
            Value::Name(_, 0) => return None,
            Value::Name(column, rank) => Point::new(line(column, 0)?, line(rank - 1, 0)?),
            Value::Numbers(x, y) => Point::new(line(x, self.base)?, line(y, self.base)?),
        };
        self.board.contains(point).then_some(point)
    }

    /// The point of `square`, or else the complaint about `text`, from which it was read.
    #[inline(always)]
    pub fn locate(self, square: Option<Value>, text: &str) -> Result<Point, String> {
        if self.board.width().max(self.board.height()) >= 1000
            && text.bytes().any(|byte| byte == b'.')
            && may_have_thousands(text)
        {
            return Err(expected(self, text) + THOUSANDS);
        }
        square.and_then(|square| self.point(square)).ok_or_else(|| match square {
            Some(Value::Name(_, 0)) => expected(self, text) + RANK_ZERO,
            _ => expected(self, text),
        })
    }

    /// The style for squares in an answer: names if they are wanted and every column has one.
    pub fn style(self, wants_names: bool) -> Style {
        if wants_names && self.board.width() <= LETTERS {
            Style::Names
        } else {
            Style::Numbers { shift: self.base - self.centre() }
        }
    }

    fn centre(self) -> i64 {
        if self.is_unbounded { UNBOUNDED_CENTRE } else { 0 }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_unbounded {
            return write!(f, "a square x,y from -{UNBOUNDED_LIMIT} to {UNBOUNDED_LIMIT}");
        }
        let first = Point::new(0, 0);
        let last = Point::new(self.board.width() - 1, self.board.height() - 1);
        write!(f, "a square on the {} board (", self.board)?;
        if self.board.width() <= LETTERS {
            write!(f, "a1 to {}, or ", Style::Names.square(last))?;
        }
        let numbers = self.style(false);
        write!(f, "{} to {})", numbers.square(first), numbers.square(last))
    }
}

/// How to print squares.
#[derive(Clone, Copy)]
pub enum Style {
    Names,
    /// `shift` is added to each coordinate.
    Numbers {
        shift: i64,
    },
}

impl Style {
    pub fn column(self, x: impl Into<i64>) -> String {
        match self {
            Self::Names => char::from(b'a' + x.into() as u8).to_string(),
            Self::Numbers { shift } => (x.into() + shift).to_string(),
        }
    }

    pub fn row(self, y: impl Into<i64>) -> i64 {
        match self {
            Self::Names => y.into() + 1,
            Self::Numbers { shift } => y.into() + shift,
        }
    }

    pub fn square(self, point: Point) -> String {
        self.square_at(point.x.into(), point.y.into())
    }

    /// A path on the unbounded board can pass squares that no `Point` holds.
    pub fn square_at(self, x: i64, y: i64) -> String {
        let separator = if matches!(self, Self::Names) { "" } else { "," };
        format!("{}{separator}{}", self.column(x), self.row(y))
    }
}
