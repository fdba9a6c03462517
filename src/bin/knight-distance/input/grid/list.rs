//! A grid that is written as a table, or as a list in a program.

use super::SAMPLE;
use super::brackets::ListRows;
use super::drawing::Drawing;
use super::legend::{Legend, first, is_one};
use super::squares::Squares;
use crate::failure::Outcome;
use crate::input::Text;
use knight_distance::{Board, Error};

const ONE_CELL: &str = "each row is only one long cell: if it is, state the size with --board";

/// Whether the grid that starts with `sample` has punctuation, tabs or numbers for its cells.
pub fn is_list(sample: &str, legend: &Legend<'_>) -> bool {
    let row = sample.trim_start().lines().next().unwrap_or_default().trim();
    let inner = row.trim_matches(|mark| legend.is_mark(mark));
    let is_drawn_width = legend.options.size.is_some_and(|it| it.0 as usize == row.chars().count());
    let is_separator = |mark| mark == '\t' || (",;|".contains(mark) && legend.is_mark(mark));
    // Between spaces, single digits are a drawing. So are digits that are all walls.
    let is_walls = |word: &str| {
        legend.options.walls.is_some_and(|it| is_one(it) && word.replace(it, "").is_empty())
    };
    let is_long = |number: &str| (number.len() > 1 || sample.len() >= SAMPLE) && !is_walls(number);
    let is_numbers = |row: &str| {
        let mut numbers = row.split_whitespace().filter(|word| word.parse::<f64>().is_ok());
        let is_most = 2 * numbers.clone().count() > row.split_whitespace().count().max(2);
        (is_most || row.contains("e+0")) && numbers.any(is_long)
    };
    (inner != row && !is_drawn_width)
        || inner.contains(is_separator)
        || sample.lines().any(is_numbers)
}

pub fn read(text: &mut Text<'_>, legend: &Legend<'_>) -> Outcome<(Board, Squares)> {
    let mut rows = ListRows::new(text.peek(SAMPLE)?, legend);
    let (mut drawing, mut table) = (Drawing::new(legend), Table::default());
    while let Some(line) = rows.next(text)? {
        let added = match rows.are_strings {
            true => drawing.add_row(&rows.row, line),
            false => table.add_row(&rows.row, rows.is_code, legend),
        };
        added.map_err(|problem| text.failure(line, problem))?;
    }
    let finished = if rows.are_strings { drawing.finish() } else { table.finish(legend) };
    finished.map_err(|problem| text.failure_of_all(problem))
}

/// Only the whole list shows whether `--walls` has characters or values, so it is gathered both ways.
#[derive(Default)]
struct Table {
    separator: Option<char>,
    width: u32,
    height: u32,
    by_character: Squares,
    by_value: Squares,
    has_long_cell: bool,
}

impl Table {
    fn add_row(&mut self, text: &str, is_code: bool, legend: &Legend<'_>) -> Result<(), String> {
        let is_separator = |&mark: &char| text.contains(mark) && !legend.names(mark);
        let found = || [';', '|', ',', '\t'].into_iter().find(is_separator).unwrap_or(' ');
        let separator = *self.separator.get_or_insert_with(found);
        // A row may end with its separator, and start with a bar or the comma after the row before.
        let mut row = if separator == '\t' { text } else { text.trim() };
        row = row.strip_prefix(if is_code { ',' } else { '|' }).unwrap_or(row);
        row = row.strip_suffix(separator).filter(|_| separator != '\t').unwrap_or(row);
        let cells = row.split(separator).map(|cell| cell.trim().trim_matches(['"', '\'']));
        let cells = cells.filter(|cell| separator != ' ' || !cell.is_empty());
        let mut width = 0;
        for cell in cells.clone() {
            width += 1;
            let square = legend.of_value(cell).map_err(|it| format!("cell {width}: {it}"))?;
            self.by_value.push(square, legend.options.limit)?;
            self.has_long_cell |= !is_one(cell);
            if !self.has_long_cell {
                self.by_character.push(legend.of_character(first(cell))?, legend.options.limit)?;
            }
        }
        // In `|S  |` the spaces could be squares.
        self.has_long_cell |= width == 1 && text.contains(' ');
        self.by_value.add_to_sample(cells);
        if self.height > 0 && width != self.width {
            return Err(format!("this row has {width} cells, but the first has {}", self.width));
        }
        (self.width, self.height) = (width, self.height + 1);
        Ok(())
    }

    fn finish(mut self, legend: &Legend<'_>) -> Result<(Board, Squares), String> {
        let board = Board::new(self.width, self.height).or(Err(Error::EmptyLevel.as_str()))?;
        if self.has_long_cell && self.width == 1 && legend.options.size.is_none() {
            return Err(ONE_CELL.into());
        } else if self.has_long_cell || legend.has_only_values {
            return Ok((board, self.by_value));
        }
        self.by_character.sample = self.by_value.sample;
        Ok((board, self.by_character))
    }
}
