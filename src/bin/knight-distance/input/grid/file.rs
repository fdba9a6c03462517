//! Finds the rows of each grid in a file.

use super::brackets::{self, SECOND_GRID};
use super::legend::Legend;
use super::scan::{rows_of, top_of};
use super::size::{self, width_of};
use super::{GridOptions, Sheet, list};
use crate::failure::shown;
use knight_distance::__drawing::{Line, Lines};
use knight_distance::Error;

const TILED: &str = "this is a map in Tiled's own format: export it as CSV";
const ABOVE: &str = "; only the size may stand above the rows, so delete what is no row: ";

pub struct GridFile<'a> {
    lines: Lines<'a>,
    options: GridOptions<'a>,
}

impl<'a> GridFile<'a> {
    pub fn new(text: &'a str, options: GridOptions<'a>) -> Self {
        // The first row is looked for many times, so the empty lines above it are passed only once.
        let rest = text.trim_start_matches('\n');
        let number = (text.len() - rest.len()) as u32 + 1;
        Self { lines: Lines::new(rest, number, Legend::new(options, false).walls), options }
    }

    /// The line on which the next grid starts.
    pub fn next_line(&self) -> Option<u32> {
        rows_of(self.lines).next().map(|row| row.number)
    }

    /// Takes the next grid. If it `is_last`, no row may follow it.
    pub fn take(&mut self, is_last: bool) -> Result<Sheet<'a>, String> {
        let top = top_of(self.lines);
        if top.starts_with("<?xml")
            || top.starts_with("<map ")
            || (top.starts_with('{') && self.lines.rest.contains("\"tilewidth\""))
        {
            return Err(TILED.into());
        }
        let header = size::take_moving_ai_header(&mut self.lines, self.options.limit)?;
        let legend = Legend::new(self.options, header.is_some());
        let size =
            if header.is_some() { header } else { size::take_size_line(&mut self.lines, &legend)? };
        // A Markdown table may start with its rule, under an empty header.
        if list::is_rule(top_of(self.lines))
            && top_of(self.lines).contains("--")
            && legend.is_mark('|')
        {
            self.lines.next_row();
        }
        let start = self.lines;
        let (rows, advice) = match brackets::is_code(start, &legend) {
            true => (brackets::take_grid(&mut self.lines, &legend), String::new()),
            false => (self.lines.take_grid(), advice_on(start, &legend)),
        };
        match self.next_line().filter(|_| is_last) {
            Some(line) if line == self.lines.number => Err(format!("line {line}: {SECOND_GRID}")),
            Some(line) => Err(Error::BlankLine { line }.to_string() + &advice),
            None => Sheet::new(rows, legend, size, advice),
        }
    }
}

/// Names the first lines for an error, if they look like a title or a judge's numbers and not like rows.
fn advice_on(lines: Lines<'_>, legend: &Legend<'_>) -> String {
    let lines = Vec::from_iter(rows_of(lines).take(12).filter(|it| width_of(it.text, legend) > 0));
    let has_digit = |line: &str| line.contains(char::is_numeric);
    let has_word = |line: &str| line.split(|it: char| !it.is_alphabetic()).any(|it| it.len() > 2);
    let differs = |line: &str, row: &Line<'_>| {
        let is_uneven = width_of(line, legend) != width_of(row.text, legend);
        [has_digit, has_word].iter().any(|has| has(line) && (is_uneven || !has(row.text)))
    };
    let is_above =
        |&at: &usize| lines[at + 1..].iter().rev().take(2).all(|row| differs(lines[at].text, row));
    let above = (0..lines.len().saturating_sub(1)).take_while(is_above).map(|at| lines[at]);
    let named =
        Vec::from_iter(above.map(|it| format!("line {} ({})", it.number, shown(it.text.trim()))));
    if named.is_empty() { String::new() } else { ABOVE.to_owned() + &named.join(", ") }
}
