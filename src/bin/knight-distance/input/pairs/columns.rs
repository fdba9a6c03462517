//! Where the two squares stand in a row, and how a row is read.

use super::cells::{Row, cells_of, filled_len};
use super::shape::is_error_value;
use crate::failure::{expected, shown};
use crate::items::Value::{Name, Numbers};
use crate::items::{Item, Items};
use crate::notation::Notation;
use knight_distance::Point;

/// Which of a row's four numbers are the two of the start, and the two of the target.
pub type Order = [usize; 4];
pub const PLAIN_ORDER: Order = [0, 1, 2, 3];

/// The default is for a file that is no table: each line holds a pair and nothing else.
#[derive(Default)]
pub struct Columns {
    pub delimiter: char,
    pub names: Vec<String>,
    /// The column of each of the start's two numbers, and of the target's.
    pub used: [usize; 4],
    pub order: Order,
    /// Whether `--columns` gave numbers, so that a row may go on past the header.
    pub is_numbered: bool,
}

impl Columns {
    /// Whether a row has cells that are ignored, such as an index or a note.
    pub fn has_other_cells(&self) -> bool {
        let is_other = |at| !self.used.contains(&at) && (at == 0 || !self.names[at].is_empty());
        self.is_numbered || (0..self.names.len()).any(is_other)
    }

    /// Whether each number has a column of its own.
    pub fn has_axes(&self) -> bool {
        self.used[0] != self.used[1] && self.used[2] != self.used[3]
    }

    /// Whether a `line` that starts with `#` is a row, as `#1,a1,h8` is under `id,from,to`.
    pub fn claims(&self, line: &str) -> bool {
        let cells = cells_of(line, self.delimiter);
        self.has_other_cells()
            && !line.trim_start().starts_with("# ")
            && self.used.iter().all(|&at| at < cells.len())
            && (!self.used.contains(&0) || is_error_value(cells[0]))
    }

    pub fn read(&self, line: &str, notation: &Notation) -> Result<[Point; 2], String> {
        if self.names.is_empty() {
            return pair_in(line.split('#').next().unwrap_or(line), PLAIN_ORDER, notation);
        }
        // A comment may follow the last cell, and have delimiters in it.
        let last = self.names.len() - usize::from(self.delimiter != ' ');
        let holds_text = |at| at < last && !self.used.contains(&at);
        let row = Row::split(line, self.delimiter, holds_text);
        if !self.has_other_cells() && self.has_own_punctuation(&row.cells) {
            return pair_in(row.text, self.order, notation);
        }
        self.check_shape(&row)?;
        let value = |at: usize| match row.cells.get(at).copied().unwrap_or_default() {
            "" => Err(format!("column {} has no value", at + 1)),
            cell if Items::only_number(cell).is_some() => Ok(cell),
            cell if Items::only(cell).is_some() && !self.has_axes() => Ok(cell),
            cell if self.has_axes() => Err(expected("one whole number", cell)),
            cell => Err(expected(notation, cell)),
        };
        let used = (0..self.names.len()).filter(|at| self.used.contains(at));
        let values: Vec<&str> = used.map(value).collect::<Result<_, _>>()?;
        pair_in(&values.join(","), self.order, notation)
    }

    /// Whether a row is not parted as its header is, like `0,0,1,2` under `from,to`.
    fn has_own_punctuation(&self, cells: &[&str]) -> bool {
        let values = cells.iter().filter(|cell| !cell.is_empty()).count();
        match self.delimiter {
            ' ' => true,
            // Further tabs only line the values up.
            '\t' if values == self.names.len() => cells.len() > values,
            _ if values == 1 => cells.len() < self.names.len(),
            _ => !self.has_axes() && values == 4,
        }
    }

    /// Fails if a missing or an extra cell could have moved other values under the squares' names.
    fn check_shape(&self, row: &Row<'_>) -> Result<(), String> {
        let (found, width) = (row.cells.len(), filled_len(&self.names));
        // Between spaces, only a wider gap shows that a value is missing.
        let has_hole = self.delimiter == ' ' && format!(" {}", row.text.trim_end()).contains("  ");
        // A single number is easily taken for another, which a whole square is not.
        let is_strict = self.has_axes() && !self.is_numbered;
        let has_moved = has_hole || (is_strict && (0..found).any(|at| !self.used.contains(&at)));
        // R starts each row with a name in quotes, for which the header has no cell.
        let may_have_name = is_strict && (row.text.starts_with('"') || self.has_other_cells());
        let is_long = self.names.len() < if may_have_name { found } else { filled_len(&row.cells) };
        let may_go_on = self.is_numbered || !(is_strict || self.used.contains(&(width - 1)));
        if row.has_open_quote {
            Err("a cell in quotes must end on its line".into())
        } else if (is_long && !may_go_on) || (found < width && has_moved) {
            Err(format!("the header has {width} cells, but this row has {found}"))
        } else {
            Ok(())
        }
    }

    /// What the note for a header adds about these columns.
    pub fn describe(&self) -> String {
        if self.is_numbered {
            return String::new();
        }
        let name = |at: usize| format!("{} (column {})", shown(&self.names[at]), at + 1);
        let square = |a, b| if a == b { name(a) } else { format!("{}, {}", name(a), name(b)) };
        let [a, b, c, d] = self.used;
        format!(": the start is {}, and the target is {}", square(a, b), square(c, d))
    }
}

/// The start and the target in a `text` that holds nothing else.
fn pair_in(text: &str, order: Order, notation: &Notation) -> Result<[Point; 2], String> {
    let mut items = Items::new(text);
    let mut next = || match items.next() {
        // Where coordinates can be negative, this dash may be a minus sign that has come loose.
        Some(Item { gap: [.., b'-', b' ' | b'\t'], .. }) if notation.is_unbounded => {
            Err(expected(notation, text))
        }
        Some(item) => Ok((item.value.ok_or_else(|| expected(notation, item.text))?, item.text)),
        None => Err(expected("two squares on each line", text.trim())),
    };
    let (left, right) = (next()?, next()?);
    if let Some(extra) = items.next() {
        return Err(expected("the end of the line", extra.text));
    }
    let [(from, from_text), (to, to_text)] = match (left.0, right.0, order) {
        (.., PLAIN_ORDER) | (Name(..), Name(..), [0, ..] | [_, 0, ..]) => [left, right],
        (.., [2, 3, 0, 1]) | (Name(..), Name(..), _) => [right, left],
        (Numbers(a, b), Numbers(c, d), _) => {
            let [a, b, c, d] = order.map(|index| [a, b, c, d][index]);
            // A square that is off the board is shown in the order in which it was read.
            let locate = |a, b| {
                let as_written = |text: &str| notation.locate(Some(Numbers(a, b)), text);
                as_written(text).map_err(|it| as_written(&format!("{a},{b}")).err().unwrap_or(it))
            };
            return Ok([locate(a, b)?, locate(c, d)?]);
        }
        _ => return Err(expected("four numbers, as in the header", text)),
    };
    Ok([notation.locate(Some(from), from_text)?, notation.locate(Some(to), to_text)?])
}
