//! `batch --columns`: the columns that the user has named.

use super::columns::{Columns, places_of};
use super::row::{DELIMITERS, Row};
use super::shape::{is_title, squares_in};
use crate::failure::shown;

/// The numbers or names of the start and the target, or of x1, y1, x2 and y2.
pub struct ColumnList(Vec<String>);

impl ColumnList {
    pub const SYNTAX: &str =
        "two or four different columns, as numbers from 1 or as names, such as 4,5,2,3 or from,to";

    pub fn parse(text: &str) -> Option<Self> {
        let columns = Row::split(text, ',', |_| true).cells;
        let is_name = |it: &str| it.starts_with(char::is_alphabetic) || it.parse::<f64>().is_err();
        let is_column = |it: &&str| !it.is_empty() && (is_name(it) || index_of(it).is_some());
        let is_list = matches!(columns.len(), 2 | 4) && columns.iter().all(is_column);
        (is_list && are_different(&columns))
            .then(|| Self(columns.into_iter().map(String::from).collect()))
    }

    pub fn has_names(&self) -> bool {
        self.0.iter().any(|column| index_of(column).is_none())
    }

    pub fn missing_header(&self) -> String {
        let list = shown(&self.0.join(","));
        format!("--columns needs a header above the pairs with one column for each of {list}")
    }

    /// The columns for each delimiter with which `heading` has the list's names, if it has any.
    pub fn readings_under(&self, heading: &str) -> Vec<Columns> {
        let reading = |delimiter| {
            let header = Row::split(heading, delimiter, |_| true);
            let used: Option<Vec<usize>> = self.0.iter().map(|it| find(it, &header)).collect();
            let used = used.filter(|used| are_different(used))?;
            let columns = Columns::new(&header, places_of(&used));
            let width = used.iter().max()? + 1;
            if self.has_names() {
                return (width <= header.cells.len()).then_some(columns);
            }
            // Numbers need no header. One more column takes all further cells, and is ignored.
            let names = vec![String::new(); width + 1];
            let ignored = (0..=width).filter(|at| !used.contains(at)).collect();
            Some(Columns { names, ignored, width, is_numbered: true, ..columns })
        };
        DELIMITERS.into_iter().filter_map(reading).collect()
    }

    /// Whether a `row` is a title, or has names in the numbered columns. Others may hold any words.
    pub fn is_heading(&self, row: &Row<'_>) -> bool {
        let cells = self.0.iter().map(|column| row.cells.get(index_of(column)?).copied());
        let Some(names) = cells.collect::<Option<Vec<&str>>>() else { return is_title(row.text) };
        // Where four numbers are due, names such as V1 are no squares.
        let is_dropped = |mark: char| names.len() == 4 && mark.is_numeric();
        let has_number = row.cells.iter().any(|cell| cell.parse::<f64>().is_ok());
        let is_prose = row.delimiter == ' ' && is_title(row.text) && squares_in(row.text) == 0;
        !has_number && (is_prose || is_title(&names.join(",").replace(is_dropped, "")))
    }
}

fn index_of(number: &str) -> Option<usize> {
    number.parse::<u16>().ok()?.checked_sub(1).map(usize::from)
}

/// The one place of `column` in `header`. Case counts only if it tells names apart.
fn find(column: &str, header: &Row<'_>) -> Option<usize> {
    let is_it = |name: &&str| match header.cells.contains(&column) {
        true => *name == column,
        false => name.to_lowercase() == column.to_lowercase(),
    };
    let first = header.cells.iter().position(is_it);
    index_of(column).or(first.filter(|_| first == header.cells.iter().rposition(is_it)))
}

fn are_different<T: PartialEq>(values: &[T]) -> bool {
    (1..values.len()).all(|at| !values[..at].contains(&values[at]))
}
