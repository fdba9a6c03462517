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
const THOUSANDS: &str = "; its point could part thousands or decimals, so write the number without";

/// Which row of a grid or a map is row 0, and whether a pair of numbers starts with its row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Bottom,
    Top,
    Matrix,
}

impl Origin {
    pub const CHOICES: [(&str, Self); 3] =
        [("bottom", Self::Bottom), ("top", Self::Top), ("matrix", Self::Matrix)];

    /// The y of the row that is printed as number `row`, from 0. It also works the other way round.
    pub fn y_of(self, row: u32, board: Board) -> u32 {
        if self == Self::Bottom { board.height() - 1 - row } else { row }
    }

    /// The x and y of two numbers as they are written. It also works the other way round.
    pub fn x_and_y<T>(self, first: T, second: T) -> (T, T) {
        if self == Self::Matrix { (second, first) } else { (first, second) }
    }
}

/// The width and height in `N` or `WxH`.
pub fn sides(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// How the squares of one board are written. As text, it says what a square must look like.
#[derive(Clone, Copy)]
pub struct Notation {
    pub board: Board,
    pub is_unbounded: bool,
    pub origin: Origin,
    /// What numbers count from, or else why they would have two readings.
    pub first_number: Result<i64, &'static str>,
    /// The same for the ranks in names.
    pub first_rank: Result<i64, &'static str>,
}

impl Default for Notation {
    fn default() -> Self {
        let (board, origin) = (Board::CHESS, Origin::Bottom);
        Self { board, is_unbounded: false, origin, first_number: Ok(0), first_rank: Ok(1) }
    }
}

impl Notation {
    /// The point of `square`, or else the complaint about `text`, from which it was read.
    #[inline(always)]
    pub fn locate(&self, square: Option<Value>, text: &str) -> Result<Point, String> {
        let is_large = self.board.width().max(self.board.height()) >= 1000;
        if is_large && text.contains('.') && may_have_thousands(text) {
            return Err(expected(self, text) + THOUSANDS);
        }
        let ((x, first_x), (y, first_y)) = match square.ok_or_else(|| expected(self, text))? {
            Value::Name(_, 0) if self.first_rank? == 1 => return Err(expected(self, text)),
            Value::Name(column, rank) => ((column, 0), (rank, self.first_rank?)),
            Value::Numbers(a, b) => {
                self.origin.x_and_y((a, self.first_number?), (b, self.first_number?))
            }
        };
        let line = |written: i64, first: i64| {
            let is_in_range =
                !self.is_unbounded || written.unsigned_abs() <= UNBOUNDED_LIMIT as u64;
            u32::try_from(written.checked_add(self.centre() - first)?).ok().filter(|_| is_in_range)
        };
        let point = line(x, first_x).zip(line(y, first_y)).map(Point::from);
        point.filter(|&point| self.board.contains(point)).ok_or_else(|| expected(self, text))
    }

    /// The style for squares in an answer: names if they are wanted and every column has one.
    pub fn style(&self, wants_names: bool) -> Result<Style, &'static str> {
        Ok(match wants_names && self.board.width() <= LETTERS {
            true => Style::Names { first_rank: self.first_rank? },
            false => {
                Style::Numbers { shift: self.first_number? - self.centre(), origin: self.origin }
            }
        })
    }

    /// The order of the axes in a pair of numbers.
    pub fn axes(&self) -> &'static str {
        self.origin.x_and_y("xy", "yx").0
    }

    fn centre(&self) -> i64 {
        if self.is_unbounded { UNBOUNDED_CENTRE } else { 0 }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_unbounded {
            return write!(f, "a square x,y from -{UNBOUNDED_LIMIT} to {UNBOUNDED_LIMIT}");
        }
        let first = Point::new(0, 0);
        let last = Point::new(self.board.width() - 1, self.board.height() - 1);
        let range = |style: Style| format!("{} to {}", style.square(first), style.square(last));
        let styles = [true, false].into_iter().filter_map(|names| self.style(names).ok());
        let mut ranges: Vec<String> = styles.map(range).collect();
        ranges.dedup();
        ranges.extend(ranges.is_empty().then(|| "x,y with --origin".into()));
        write!(f, "a square on the {} board ({})", self.board, ranges.join(", or "))
    }
}

/// Whether `text` has a number such as `2.000`, which is 2000 in much of the world.
#[cold]
fn may_have_thousands(text: &str) -> bool {
    let is_in_number = |mark: char| mark.is_ascii_alphanumeric() || mark == '.';
    let mut thousands =
        text.split(|mark| !is_in_number(mark)).filter_map(|it| it.strip_suffix(".000"));
    thousands.any(|it| it.len() < 4 && it != "0")
}

/// How to print squares.
#[derive(Clone, Copy)]
pub enum Style {
    Names { first_rank: i64 },
    Numbers { shift: i64, origin: Origin },
}

impl Style {
    pub fn column(self, x: impl Into<i64>) -> String {
        match self {
            Self::Names { .. } => char::from(b'a' + x.into() as u8).to_string(),
            Self::Numbers { shift, .. } => (x.into() + shift).to_string(),
        }
    }

    pub fn row(self, y: impl Into<i64>) -> i64 {
        let (Self::Names { first_rank: shift } | Self::Numbers { shift, .. }) = self;
        y.into() + shift
    }

    pub fn square(self, point: Point) -> String {
        self.square_at(point.x.into(), point.y.into())
    }

    /// A path on the unbounded board can pass squares that no `Point` holds.
    pub fn square_at(self, x: i64, y: i64) -> String {
        let Self::Numbers { shift, origin } = self else {
            return format!("{}{}", self.column(x), self.row(y));
        };
        let (first, second) = origin.x_and_y(x + shift, y + shift);
        format!("{first},{second}")
    }
}
