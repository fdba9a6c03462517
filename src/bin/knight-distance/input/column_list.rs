//! `batch --columns`: the columns that the user has named.

use super::cells::{DELIMITERS, cells_of};
use super::columns::{Columns, places_of};
use super::header::header_in;
use super::shape::{is_title, squares_in};
use crate::failure::{expected, shown};
use crate::notation::Field;

/// The columns of the start and the target, or of x1, y1, x2 and y2.
pub struct ColumnList(Vec<Column>);

#[derive(PartialEq)]
enum Column {
    /// It counts from 0.
    Index(usize),
    Name(String),
}

impl ColumnList {
    pub const SYNTAX: &str =
        "two or four different columns, as numbers from 1 or as names, such as 4,5,2,3 or from,to";

    pub fn parse(text: &str) -> Option<Self> {
        let mut columns = Vec::new();
        for cell in cells_of(text, ',') {
            let column = match cell.parse::<f64>() {
                _ if cell.is_empty() => return None,
                Ok(_) if !cell.starts_with(char::is_alphabetic) => {
                    Column::Index(cell.parse::<u16>().ok()?.checked_sub(1)?.into())
                }
                _ => Column::Name(cell.into()),
            };
            if columns.contains(&column) {
                return None;
            }
            columns.push(column);
        }
        matches!(columns.len(), 2 | 4).then_some(Self(columns))
    }

    /// The columns' indices, if the list has no names.
    fn indices(&self) -> Option<Vec<usize>> {
        let index = |column: &Column| if let Column::Index(at) = column { Some(*at) } else { None };
        self.0.iter().map(index).collect()
    }

    pub fn has_names(&self) -> bool {
        self.indices().is_none()
    }

    /// The complaint about input in which no header has the list's names.
    pub fn missing_header(&self) -> String {
        let name =
            |column: &Column| if let Column::Name(it) = column { Some(shown(it)) } else { None };
        let names: Vec<String> = self.0.iter().filter_map(name).collect();
        format!("--columns needs a header above the pairs that has {}", names.join(", "))
    }

    /// The columns under `line`, if it is a header that has all the list's names.
    pub fn under_header(&self, line: &str) -> Result<Option<Columns>, String> {
        for delimiter in DELIMITERS {
            let names = cells_of(line, delimiter);
            let found: Vec<Vec<usize>> = self.0.iter().map(|it| it.find_among(&names)).collect();
            if found.iter().any(Vec::is_empty) {
                continue;
            }
            let used = found.concat();
            if used.len() > found.len() || (1..used.len()).any(|at| used[..at].contains(&used[at]))
            {
                let wanted = "one column for each name of --columns, or else numbers there";
                return Err(expected(wanted, line));
            }
            return Ok(Some(columns_at(&used, line, delimiter, names.len())));
        }
        Ok(None)
    }

    /// For a list of numbers, the columns with the delimiter that suits `row`. The line `above` shows
    /// how spaces line up the cells.
    pub fn for_row(&self, row: &str, above: &str, field: Field) -> Result<Option<Columns>, String> {
        let Some(used) = self.indices() else { return Ok(None) };
        let last = used.iter().fold(0, |last, &at| at.max(last));
        let header = if above.is_empty() { row } else { above };
        // One more column takes all further cells, and is ignored.
        let with =
            |mark| Columns { is_numbered: true, ..columns_at(&used, header, mark, last + 2) };
        let read = |mark| with(mark).read(row, field).ok();
        let fitting = DELIMITERS.into_iter().find(|&mark| read(mark).is_some());
        if fitting == Some(',') && read(' ').is_some() && read(' ') != read(',') {
            return Err("both commas and spaces could part these cells: put each in quotes".into());
        }
        let widest = DELIMITERS.into_iter().rev().max_by_key(|&mark| match mark {
            ' ' => 1,
            _ => cells_of(row, mark).len().min(last + 1),
        });
        let delimiter = fitting.or(widest.filter(|&mark| row.contains(mark)));
        Ok(Some(with(delimiter.unwrap_or(' '))))
    }

    /// Whether a `line` that is no pair is a title or a header. Other cells may hold anything, so only
    /// the list's cells tell, where the line has those.
    pub fn is_heading(&self, line: &str, columns: Option<&Columns>, is_first: bool) -> bool {
        let is_heading = |text: &str| is_title(text) || header_in(text).is_some();
        let Some(columns) = columns else { return is_heading(line) };
        let cells = cells_of(line, columns.delimiter);
        let cell = |&at: &usize| cells.get(at).copied().unwrap_or_default();
        let chosen: Vec<&str> = columns.used.iter().map(cell).collect();
        let is_number = |cell: &&str| cell.parse::<f64>().is_ok();
        if columns.delimiter == ' ' {
            let has_value = chosen.iter().any(|cell| is_number(cell) || squares_in(cell) > 0);
            header_in(line).is_some() || (is_title(line) && !has_value)
        } else if !is_first && cells.iter().any(is_number) {
            false
        } else if chosen.concat().is_empty() {
            is_heading(line)
        } else if chosen.len() == 4 && chosen.iter().all(|it| it.starts_with(char::is_alphabetic)) {
            // Where four numbers are due, names such as V1 are no squares.
            is_title(&chosen.join(",").replace(char::is_numeric, ""))
        } else {
            is_heading(&chosen.join(","))
        }
    }
}

impl Column {
    /// Where it stands among the `names` of a header. Case counts only if it tells names apart.
    fn find_among(&self, names: &[&str]) -> Vec<usize> {
        let find =
            |is_it: &dyn Fn(usize) -> bool| (0..names.len()).filter(|&at| is_it(at)).collect();
        match self {
            Self::Index(index) => find(&|at| at == *index),
            Self::Name(name) if names.contains(&name.as_str()) => find(&|at| names[at] == name),
            Self::Name(name) => {
                find(&|at| names[at].trim_start_matches('#').to_lowercase() == name.to_lowercase())
            }
        }
    }
}

/// The columns that read the `used` cells, and ignore all others of at least `width`.
fn columns_at(used: &[usize], header: &str, delimiter: char, width: usize) -> Columns {
    let mut names: Vec<String> =
        cells_of(header, delimiter).into_iter().map(String::from).collect();
    names.resize(width.max(names.len()), String::new());
    let ignored = (0..names.len()).filter(|at| !used.contains(at)).collect();
    Columns { ignored, ..Columns::new(header, delimiter, names, places_of(used)) }
}
