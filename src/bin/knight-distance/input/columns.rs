//! Where the two squares stand in a row of `batch`.

use super::cells::{cells_of, has_uneven_gaps, is_in_line};
use crate::failure::{expected, shown};
use crate::items::Value::{Name, Numbers};
use crate::items::{Item, Items};
use crate::notation::Field;
use knight_distance::Point;

/// Which of a row's four numbers are the x and y of the start, and those of the target.
pub type Order = [usize; 4];
pub const PLAIN_ORDER: Order = [0, 1, 2, 3];
const TARGET_FIRST: Order = [2, 3, 0, 1];
pub const USE_COLUMNS: &str = "; you can name the columns with --columns";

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
    pub header: String,
    pub delimiter: char,
    pub names: Vec<String>,
    pub places: Places,
    pub order: Order,
    /// The columns of the start, and then those of the target.
    pub used: Vec<usize>,
    pub ignored: Vec<usize>,
    /// Whether `--columns` gave only numbers, so that a row need not fit any header.
    pub is_numbered: bool,
}

impl Columns {
    pub fn new(header: &str, delimiter: char, names: Vec<String>, places: Places) -> Self {
        let order = places.map(|place| places.iter().filter(|&&other| other < place).count());
        let mut used = places.map(|(column, _)| column).to_vec();
        used.dedup();
        // An empty name is the rest of a merged cell, as in from,,to, so it goes with the one before.
        let owner = |column: usize| names[..=column].iter().rposition(|name| !name.is_empty());
        let is_ignored = |&column: &usize| owner(column).is_none_or(|at| !used.contains(&at));
        let ignored = (0..names.len()).filter(is_ignored).collect();
        let header = header.into();
        Self { header, delimiter, names, places, order, used, ignored, is_numbered: false }
    }

    /// Whether some columns are ignored, and `line` has all the cells of a row.
    pub fn is_filled_by(&self, line: &str) -> bool {
        let width = if self.is_numbered { self.used_width() } else { self.named_width() };
        !self.ignored.is_empty() && cells_of(line, self.delimiter).len() >= width
    }

    fn named_width(&self) -> usize {
        self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)
    }

    fn used_width(&self) -> usize {
        self.used.iter().max().map_or(0, |last| last + 1)
    }

    pub fn read(&self, row: &str, field: Field) -> Result<[Point; 2], String> {
        let cells = cells_of(row, self.delimiter);
        if !self.ignored.is_empty() {
            self.check_fit(row, &cells)?;
        }
        self.pick(row, &cells, field)
    }

    /// Fails if a missing or an extra cell could have moved other values under the squares' names.
    fn check_fit(&self, row: &str, cells: &[&str]) -> Result<(), String> {
        let width = self.named_width();
        let is_short = cells.len() < width;
        let is_long = cells.iter().skip(self.names.len()).any(|cell| !cell.is_empty());
        // A whole square is not mistaken for another value, but a single number is.
        let is_strict = self.used.len() > 2 && !self.is_numbered;
        let start = &cells[..cells.len().min(self.used_width())];
        let has_gap = self.delimiter == ' '
            && match is_in_line(start, row, &self.header) {
                Some(is_in_line) => !is_in_line && (is_short || !self.is_numbered),
                None => is_short && is_strict && has_uneven_gaps(start, row),
            };
        let opens_quote = || row.starts_with('"') || row.contains(&format!("{}\"", self.delimiter));
        if row.matches('"').count() % 2 == 1 && opens_quote() {
            Err("a cell in quotes must end on its line".into())
        } else if has_gap {
            Err(format!("the values of this row do not stand under their names{USE_COLUMNS}"))
        } else if is_strict && (is_short || is_long) && cells.len() > self.ignored[0] {
            let found = cells.len();
            Err(format!("the header has {width} cells, but this row has {found}{USE_COLUMNS}"))
        } else {
            Ok(())
        }
    }

    fn pick(&self, row: &str, cells: &[&str], field: Field) -> Result<[Point; 2], String> {
        let is_empty = |&&at: &&usize| cells.get(at).map_or(self.is_numbered, |it| it.is_empty());
        let empty = self.used.iter().find(is_empty);
        // People line up a plain pair with any number of tabs.
        let is_padded = self.delimiter == '\t' && cells.len() != self.names.len();
        if self.ignored.is_empty() && (empty.is_none() || is_padded) {
            return pair_in(row, self.order, field);
        }
        // Cells past the header go with its last one, as the rest of a note that has a comma. But no
        // other cell stands in for an empty one.
        let is_ignored = |at: usize| self.ignored.contains(&at.min(self.names.len() - 1));
        let is_kept = |&at: &usize| self.used.contains(&at) || (empty.is_none() && !is_ignored(at));
        let kept = (0..cells.len()).filter(is_kept).map(|at| cells[at]);
        let kept: Vec<&str> = kept.filter(|cell| !cell.is_empty()).collect();
        match (pair_in(&kept.join(&self.delimiter.to_string()), self.order, field), empty) {
            (_, Some(at)) if self.is_numbered => Err(format!("column {} has no value", at + 1)),
            (Err(problem), Some(at)) => Err(format!("column {} is empty: {problem}", at + 1)),
            (read, _) => read,
        }
    }

    /// R starts each row with a name for which the header has no cell. This refuses a first `row` that
    /// starts as R's do, and tells whether any other gives a second pair without its first cell.
    pub fn may_have_row_name(&self, row: &str, field: Field) -> Result<bool, String> {
        let cells = cells_of(row, self.delimiter);
        if self.is_numbered || cells.len() != self.names.len() + 1 {
            return Ok(false);
        }
        let shifted = self.pick(&cells[1..].join(" "), &cells[1..], field);
        let is_doubtful = shifted.is_ok() && shifted != self.read(row, field);
        let quoted_alone = format!("\"{}\"{}{}", cells[0], self.delimiter, cells[1]);
        let is_quoted_number = cells[0].parse::<u64>().is_ok() && row.starts_with(&quoted_alone);
        if is_quoted_number || (is_doubtful && cells[0] == "1") {
            return Err("this row has one cell more than the header, as if it had a name".into());
        }
        Ok(is_doubtful)
    }

    /// What the note for a header says about these columns.
    pub fn describe(&self) -> String {
        let name = |&at: &usize| format!("{} (column {})", shown(&self.names[at]), at + 1);
        let names: Vec<String> = self.used.iter().map(name).collect();
        let (start, target) =
            names.split_at(if self.places[0].0 == self.places[1].0 { 1 } else { 2 });
        format!("the start is {}, and the target is {}", start.join(", "), target.join(", "))
    }
}

/// The start and the target in a `text` that holds nothing else.
pub fn pair_in(text: &str, order: Order, field: Field) -> Result<[Point; 2], String> {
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
