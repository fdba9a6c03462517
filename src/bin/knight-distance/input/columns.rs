//! Where the two squares stand in a row of `batch`.

use crate::failure::expected;
use crate::items::Value::{Name, Numbers};
use crate::items::{Item, Items};
use crate::notation::Field;
use knight_distance::Point;

pub const PLAIN_ORDER: [usize; 4] = [0, 1, 2, 3];

pub struct Columns {
    /// Which of a row's four numbers are the x and y of the start, and those of the target.
    pub order: [usize; 4],
    pub delimiter: char,
    pub width: usize,
    /// The columns that hold none of the four coordinates.
    pub ignored: Vec<usize>,
    /// Whether x and y have columns of their own, so that a missing cell could go unnoticed.
    pub has_axes: bool,
}

impl Columns {
    pub const PLAIN: Self =
        Self { order: PLAIN_ORDER, delimiter: ' ', width: 0, ignored: Vec::new(), has_axes: false };

    /// Whether a title could give these columns by chance, as `From A to B` does.
    pub fn may_be_prose(&self) -> bool {
        let reorders_axes = self.has_axes && self.order != PLAIN_ORDER;
        self.delimiter == ' ' && !self.ignored.is_empty() && !reorders_axes
    }

    pub fn read(&self, row: &str, field: Field) -> Result<[Point; 2], String> {
        let Some(&first_ignored) = self.ignored.first() else { return self.pair(row, field) };
        let (cells, width) = (cells_of(row, self.delimiter), self.width);
        let is_full = cells.get(width..).is_some_and(|rest| rest.concat().is_empty());
        if self.has_axes && !is_full && cells.len() > first_ignored {
            return Err(format!("the header has {width} cells, but this row has {}", cells.len()));
        } else if row.matches('"').count() % 2 == 1
            && row.contains(&format!("{}\"", self.delimiter))
        {
            return Err("a cell in quotes must end on its line".into());
        }
        // Cells past the header go with its last one, as the rest of a note that has a comma.
        let is_kept = |column: &usize| !self.ignored.contains(column.min(&(width - 1)));
        let kept = (0..cells.len()).filter(is_kept).map(|column| cells[column]);
        let kept: Vec<&str> = kept.filter(|cell| !cell.is_empty()).collect();
        self.pair(&kept.join(&self.delimiter.to_string()), field)
    }

    fn pair(&self, text: &str, field: Field) -> Result<[Point; 2], String> {
        let mut items = Items::new(text);
        let mut next = || match items.next() {
            // Where coordinates can be negative, this dash may be a minus sign that has come loose.
            Some(Item { gap: [.., b'-', b' ' | b'\t'], .. }) if field.is_unbounded => {
                Err(expected(field, text))
            }
            Some(item) => Ok((item.value.ok_or_else(|| expected(field, item.text))?, item.text)),
            None => Err(format!("expected {field}, found the end of the line")),
        };
        let ((first, first_text), (second, second_text)) = (next()?, next()?);
        if let Some(extra) = items.next() {
            return Err(expected("the end of the line", extra.text));
        }
        let (left, right) = ((first, first_text), (second, second_text));
        let is_start_first = self.order[..2].contains(&0);
        let ((from, from_text), (to, to_text)) = match (first, second) {
            _ if self.order == PLAIN_ORDER => (left, right),
            (Numbers(a, b), Numbers(c, d)) => {
                let [x1, y1, x2, y2] = self.order.map(|index| [a, b, c, d][index]);
                ((Numbers(x1, y1), text), (Numbers(x2, y2), text))
            }
            (Name(..), Numbers(..)) | (Numbers(..), Name(..)) if self.has_axes => {
                return Err(expected("four numbers, as in the header", text));
            }
            _ if is_start_first => (left, right),
            _ => (right, left),
        };
        Ok([field.locate(Some(from), from_text)?, field.locate(Some(to), to_text)?])
    }
}

/// Splits `line` at each `delimiter` outside quotes and brackets. Only spaces leave no empty cells.
pub fn cells_of(line: &str, delimiter: char) -> Vec<&str> {
    let (mut is_quoted, mut brackets) = (false, 0_u32);
    let cells = line.split(|mark| {
        match mark {
            '"' => is_quoted = !is_quoted,
            '(' | '[' if !is_quoted => brackets += 1,
            ')' | ']' if !is_quoted => brackets = brackets.saturating_sub(1),
            _ => {}
        }
        mark == delimiter && !is_quoted && brackets == 0
    });
    let cells = cells.map(|cell| cell.trim_matches([' ', '\t', '"']));
    cells.filter(|cell| delimiter != ' ' || !cell.is_empty()).collect()
}
