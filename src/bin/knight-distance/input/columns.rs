//! Where the two squares stand in a row of `batch`.

use super::row::{Row, Span};
use crate::failure::{expected, shown};
use crate::items::Value::{Name, Numbers};
use crate::items::{Item, Items};
use crate::notation::Field;
use knight_distance::Point;

/// Which of a row's four numbers are the x and y of the start, and those of the target.
pub type Order = [usize; 4];
pub const PLAIN_ORDER: Order = [0, 1, 2, 3];
const TARGET_FIRST: Order = [2, 3, 0, 1];

/// The column of each of x1, y1, x2 and y2, with 1 beside it for the second number of a cell.
pub type Places = [(usize, usize); 4];

/// The places for the `columns` of two whole squares, or of four coordinates.
pub fn places_of(columns: &[usize]) -> Places {
    match *columns {
        [from, to] => [(from, 0), (from, 1), (to, 0), (to, 1)],
        _ => PLAIN_ORDER.map(|at| (columns[at], 0)),
    }
}

pub struct Columns {
    pub delimiter: char,
    pub names: Vec<String>,
    pub spans: Vec<Span>,
    pub places: Places,
    pub order: Order,
    pub ignored: Vec<usize>,
    /// The number of cells in a full row.
    pub width: usize,
    /// Whether `--columns` gave only numbers, so that a row need not fit any header.
    pub is_numbered: bool,
}

impl Columns {
    /// The columns under `header` that read the `places`, and ignore all others.
    pub fn new(header: &Row<'_>, places: Places) -> Self {
        let is_ignored = |&at: &usize| places.iter().all(|&(column, _)| column != at);
        Self {
            delimiter: header.delimiter,
            names: header.cells.iter().map(|&name| name.into()).collect(),
            spans: header.spans(),
            places,
            order: places.map(|place| places.iter().filter(|&&other| other < place).count()),
            ignored: (0..header.cells.len()).filter(is_ignored).collect(),
            width: header.cells.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1),
            is_numbered: false,
        }
    }

    /// Those of a file with no header.
    pub fn plain() -> Self {
        Self::new(&Row { delimiter: ' ', ..Row::default() }, places_of(&[0, 1]))
    }

    /// The columns of a header under an `upper` one, unless it undoes the order that was given there.
    pub fn under(mut self, upper: Order) -> Option<Self> {
        let [start, _, target, _] = self.places.map(|(at, _)| &self.names[at]);
        if upper == TARGET_FIRST && start == target {
            // Under to,to,from,from, the names x,y,x,y give only the axes.
            self.places.rotate_left(2);
            self.order.rotate_left(2);
            return Some(self);
        }
        [PLAIN_ORDER, self.order].contains(&upper).then_some(self)
    }

    /// Whether x and y have columns of their own.
    fn has_axes(&self) -> bool {
        self.places[0].0 != self.places[1].0 || self.places[2].0 != self.places[3].0
    }

    /// Whether a row must have the header's cells, because a single number is easily taken for another.
    pub fn is_strict(&self) -> bool {
        self.has_axes() && !self.is_numbered
    }

    /// Splits a `line` that has this `content` before its first `#`.
    #[inline]
    pub fn split<'a>(&self, line: &'a str, content: &'a str) -> Row<'a> {
        if self.names.is_empty() {
            return Row { text: content, ..Row::default() };
        }
        // In the last column, a `#` with further cells behind it is a comment and not a longer row.
        let is_last_cell = || !line[content.len()..].trim_end().contains(self.delimiter);
        let holds_text = |at| self.ignored.contains(&at) && (at + 1 < self.width || is_last_cell());
        // A comment is split too, since it could be a row whose first cell starts with `#`.
        Row::split(line, self.delimiter, |at| holds_text(at) || content.trim().is_empty())
    }

    #[inline]
    pub fn read(&self, row: &Row<'_>, field: Field) -> Result<[Point; 2], String> {
        let cells = &row.cells;
        // Where no column is ignored, a row may have its own punctuation, or any number of tabs.
        let is_padded = self.delimiter == '\t' && cells.len() != self.names.len();
        if self.ignored.is_empty() && (is_padded || !cells.contains(&"")) {
            return pair_in(row.text, self.order, field);
        }
        self.check_fit(row)?;
        let used = self.places.map(|(column, _)| column);
        let is_empty = |&&at: &&usize| cells.get(at).map_or(self.is_numbered, |it| it.is_empty());
        let empty = used.iter().find(is_empty);
        // Cells past the header go with its last one, as the rest of a note that has a comma. But no
        // other cell stands in for an empty one.
        let is_ignored = |at: usize| self.ignored.contains(&at.min(self.names.len() - 1));
        let is_kept = |&at: &usize| used.contains(&at) || (empty.is_none() && !is_ignored(at));
        let kept = (0..cells.len()).filter(is_kept).map(|at| cells[at]);
        let kept: Vec<&str> = kept.filter(|cell| !cell.is_empty()).collect();
        match (pair_in(&kept.join(&self.delimiter.to_string()), self.order, field), empty) {
            (_, Some(at)) if self.is_numbered => Err(format!("column {} has no value", at + 1)),
            (Err(problem), Some(at)) => Err(format!("column {} is empty: {problem}", at + 1)),
            (read, _) => read,
        }
    }

    /// Fails if a missing or an extra cell could have moved other values under the squares' names.
    fn check_fit(&self, row: &Row<'_>) -> Result<(), String> {
        let found = row.cells.len();
        let is_short = found < self.width && self.ignored.iter().any(|&at| at < found);
        let is_long = row.cells.iter().skip(self.names.len()).any(|cell| !cell.is_empty());
        // Spaces leave no empty cell, so only the layout shows that a value is missing.
        let has_hole = match self.is_in_line(row) {
            Some(is_in_line) => !is_in_line && (found < self.spans.len() || self.is_strict()),
            None => found < self.spans.len() && self.has_axes() && row.has_wide_gap(),
        };
        if row.has_open_quote {
            Err("a cell in quotes must end on its line".into())
        } else if has_hole {
            Err("the values of this row do not stand under their names".into())
        } else if self.is_strict() && (is_short || is_long) {
            Err(format!("the header has {} cells, but this row has {found}", self.width))
        } else {
            Ok(())
        }
    }

    /// Whether the shape of `row` shows that it is meant for these columns, even if it is faulty.
    pub fn claims(&self, row: &Row<'_>) -> bool {
        let is_full = self.delimiter == '\t' && row.cells.len() >= self.names.len();
        self.has_axes() && row.cells.len() > 2 && (is_full || self.is_in_line(row) == Some(false))
    }

    /// Whether each value stands under its own name, or `None` unless spaces line the values up under
    /// names. The first may be an index, which has no name above it.
    fn is_in_line(&self, row: &Row<'_>) -> Option<bool> {
        let spans =
            (self.delimiter == ' ' && row.text.trim_end().contains("  ")).then(|| row.spans())?;
        let last = self.places.iter().max()?.0;
        let name_above = |it: &Span| self.spans.iter().position(|of| of.0 == it.0 || of.1 == it.1);
        let above: Vec<Option<usize>> = spans.iter().take(last + 1).map(name_above).collect();
        let is_lined_up = above.is_sorted_by(|left, right| left < right);
        is_lined_up.then(|| (1..above.len()).all(|at| above[at] == Some(at)))
    }

    /// What the note for a header says about these columns.
    pub fn describe(&self) -> String {
        let name = |at: usize| format!("{} (column {})", shown(&self.names[at]), at + 1);
        let square = |x, y| if x == y { name(x) } else { format!("{}, {}", name(x), name(y)) };
        let [x1, y1, x2, y2] = self.places.map(|(column, _)| column);
        format!("the start is {}, and the target is {}", square(x1, y1), square(x2, y2))
    }
}

/// The start and the target in a `text` that holds nothing else.
fn pair_in(text: &str, order: Order, field: Field) -> Result<[Point; 2], String> {
    let mut items = Items::new(text);
    let mut next = || match items.next() {
        // Where coordinates can be negative, this dash may be a minus sign that has come loose.
        Some(Item { gap: [.., b'-', b' ' | b'\t'], .. }) if field.is_unbounded => {
            Err(expected(field, text))
        }
        Some(item) => Ok((item.value.ok_or_else(|| expected(field, item.text))?, item.text)),
        None => Err(format!("expected {field}, found the end of the line")),
    };
    let left = next()?;
    let right = next()?;
    if let Some(extra) = items.next() {
        return Err(expected("the end of the line", extra.text));
    }
    let [(from, from_text), (to, to_text)] = match (left.0, right.0) {
        _ if order == PLAIN_ORDER => [left, right],
        _ if order == TARGET_FIRST => [right, left],
        (Numbers(a, b), Numbers(c, d)) => {
            let [x1, y1, x2, y2] = order.map(|index| [a, b, c, d][index]);
            [(Numbers(x1, y1), text), (Numbers(x2, y2), text)]
        }
        (Name(..), Name(..)) if order[..2].contains(&0) => [left, right],
        (Name(..), Name(..)) => [right, left],
        _ => return Err(expected("four numbers, as in the header", text)),
    };
    Ok([field.locate(Some(from), from_text)?, field.locate(Some(to), to_text)?])
}
