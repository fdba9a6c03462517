//! `batch --columns`: the columns that the user has chosen.

use super::cells::{DELIMITERS, cells_of, delimiter_of, filled_len, names_over};
use super::columns::{Columns, PLAIN_ORDER};
use super::header::without_wrapping;
use super::role::Role;
use super::shape::is_number;
use crate::items::Items;
use crate::notation::Notation;

/// The columns of the start and the target, or of their four coordinates.
pub enum Selection {
    /// They count from 0.
    Numbers(Vec<usize>),
    Names(Vec<String>),
}

impl Selection {
    pub const SYNTAX: &str =
        "two or four different columns, as numbers from 1 or as names, such as 4,5,2,3 or from,to";

    pub fn parse(text: &str) -> Option<Self> {
        let columns = cells_of(text, ',');
        let is_name = |it: &str| it.starts_with(char::is_alphabetic) || !is_number(it);
        let is_column = |it: &&str| !it.is_empty() && (is_name(it) || index_of(it).is_some());
        let is_list = matches!(columns.len(), 2 | 4) && columns.iter().all(is_column);
        let numbers: Option<Vec<usize>> = columns.iter().map(|it| index_of(it)).collect();
        let names = || Self::Names(columns.iter().map(|&name| name.into()).collect());
        (is_list && are_different(&columns)).then(|| numbers.map_or_else(names, Self::Numbers))
    }
}

/// The `chosen` columns, if `line` has their names. `row` is the first row, or empty.
pub fn named(chosen: &[String], line: &str, row: &str, notation: &Notation) -> Option<Columns> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let names = names_over(row, without_wrapping(line), delimiter);
        let used: Vec<usize> = chosen.iter().map(|it| find(it, &names)).collect::<Option<_>>()?;
        are_different(&used).then(|| columns(&by_axes(&used, &names, notation), names, delimiter))
    })
}

/// The `used` columns of a table that has this first `row`, under a `header` that may be empty.
pub fn numbered(used: &[usize], row: &str, header: &str, notation: &Notation) -> Option<Columns> {
    let at = |delimiter| {
        // The width shows when a row between spaces lacks a value.
        let [cells, names] = [row, header].map(|line| cells_of(without_wrapping(line), delimiter));
        let width = used.iter().map(|at| at + 1).fold(cells.len().max(names.len()), usize::max);
        let used = by_axes(used, &names, notation);
        Columns { is_numbered: true, ..columns(&used, vec!["?"; width], delimiter) }
    };
    let read = |delimiter| Some((delimiter, at(delimiter).read(row, notation).ok()?));
    match Vec::from_iter(DELIMITERS.into_iter().filter_map(read))[..] {
        [(',', commas), (' ', spaces), ..] if commas != spaces => None,
        [(delimiter, _), ..] => Some(at(delimiter)),
        [] => Some(at(delimiter_of(row))),
    }
}

/// Whether the first `row` starts with a name of its own, as R writes it, which the numbers of `columns` may
/// or may not count.
pub fn may_count_row_names(columns: &Columns, row: &str, header: &str) -> bool {
    let [cells, names] = [row, header].map(|line| cells_of(line, columns.delimiter));
    match names[..] {
        ["", _, ..] => columns.used.contains(&0),
        _ => {
            filled_len(&cells) == names.len() + 1 && columns.used.iter().all(|&at| at < names.len())
        }
    }
}

/// Whether `line` has a value where a row would, so that it is no heading.
pub fn has_values(used: &[usize], line: &str) -> bool {
    let delimiter = delimiter_of(line);
    let is_square =
        |cell: &str| used.len() == 2 && Items::only(cell).is_some() && cell != "V1" && cell != "V2";
    cells_of(line, delimiter).into_iter().enumerate().any(|(at, cell)| match used.contains(&at) {
        true => is_number(cell) || is_square(cell),
        false => is_number(cell) && delimiter != ' ',
    })
}

/// Whether some `--columns` could read `line`, because it has a pair among other cells.
pub fn could_help(line: &str, notation: &Notation) -> bool {
    let has_pair = |cells: Vec<&str>| {
        let squares = cells.iter().filter(|cell| notation.locate(Items::only(cell), cell).is_ok());
        let numbers = cells.iter().filter_map(|cell| Items::only_number(cell));
        (cells.len() > 2 && squares.count() >= 2 && line.contains(char::is_alphabetic))
            || (cells.len() > 4 && numbers.count() >= 4)
    };
    line.matches('"').count() % 2 == 0 && DELIMITERS.iter().any(|&it| has_pair(cells_of(line, it)))
}

/// Where a pair of numbers is row,column, a column that is named as an x still holds an x.
fn by_axes(chosen: &[usize], names: &[&str], notation: &Notation) -> Vec<usize> {
    let mut used = chosen.to_vec();
    let axis = |&at: &usize| Role::of(names.get(at).unwrap_or(&"")).axes;
    for square in used.chunks_mut(2).filter(|_| notation.axes() == "yx" && chosen.len() == 4) {
        if square.iter().map(axis).eq(["x", "y"]) {
            square.reverse();
        }
    }
    used
}

fn columns(chosen: &[usize], names: Vec<&str>, delimiter: char) -> Columns {
    let used = PLAIN_ORDER.map(|at| chosen[at * chosen.len() / 4]);
    let rank = |at: usize| (0..4).filter(|&other| (used[other], other) < (used[at], at)).count();
    let names = names.into_iter().map(String::from).collect();
    Columns { delimiter, names, used, order: PLAIN_ORDER.map(rank), is_numbered: false }
}

fn index_of(number: &str) -> Option<usize> {
    number.parse::<u16>().ok()?.checked_sub(1).map(usize::from)
}

/// The one place of `column` among `names`. Case counts only if it tells names apart.
fn find(column: &str, names: &[&str]) -> Option<usize> {
    let is_it = |name: &&str| match names.contains(&column) {
        true => *name == column,
        false => name.to_lowercase() == column.to_lowercase(),
    };
    let only = names.iter().position(is_it).filter(|&at| Some(at) == names.iter().rposition(is_it));
    index_of(column).or(only).filter(|&at| at < names.len())
}

fn are_different<T: PartialEq>(values: &[T]) -> bool {
    (1..values.len()).all(|at| !values[..at].contains(&values[at]))
}
