//! Finds the rows of each grid in a file.

use super::brackets::{self, SECOND_GRID};
use super::legend::Legend;
use super::scan::top_of;
use super::{GridOptions, Sheet, advice, list, size};
use knight_distance::__drawing::Lines;
use knight_distance::Error;

const TILED: &str = "this is a map in Tiled's own format: export it as CSV";

pub struct GridFile<'a> {
    lines: Lines<'a>,
    legend: Legend<'a>,
}

impl<'a> GridFile<'a> {
    pub fn new(text: &'a str, options: GridOptions<'a>) -> Self {
        // The first row is looked for many times, so the empty lines above it are passed only once.
        let top = (text.len() - text.trim_start_matches('\n').len()) as u32 + 1;
        let legend = Legend::new(options, None);
        let mut lines = Lines::new(text, legend.for_drawing()).starting_at(top);
        lines.has_comments = !legend.names(';');
        Self { lines, legend }
    }

    /// The line on which the next grid starts.
    pub fn next_line(&self) -> Option<u32> {
        self.lines.clone().next().map(|row| row.number)
    }

    /// Takes the next grid. Only in a pack may a row follow it.
    pub fn take(&mut self) -> Result<Sheet<'a>, String> {
        let (lines, options) = (&mut self.lines, self.legend.options);
        (lines.has_comments, lines.has_bare_rows) = (!self.legend.names(';'), true);
        let top = top_of(*lines);
        if top.starts_with("<?xml")
            || top.starts_with("<map ")
            || (top.starts_with('{') && lines.text().contains("\"tilewidth\""))
        {
            return Err(TILED.into());
        }
        let mut legend = Legend::new(options, size::take_moving_ai_header(lines, options.limit)?);
        if !legend.is_moving_ai {
            legend.size_above = size::take_size_line(lines, &legend)?;
        }
        // A Markdown table may start with its rule, under an empty header.
        if list::is_rule(top_of(*lines)) && top_of(*lines).contains("--") && legend.is_mark('|') {
            lines.next();
        }
        let is_list = list::is_list(*lines, &legend);
        let is_code = is_list && brackets::is_code(top_of(*lines), &legend);
        lines.has_bare_rows = is_list;
        lines.has_comments &= !is_list || is_code || list::separator_of(*lines, &legend) != b';';

        let titles = if is_code { String::new() } else { advice::on_titles(*lines, &legend) };
        let (start, sheet) = (*lines, Sheet::take(lines, &legend, is_code, &titles));
        let Some(row) = lines.clone().next().filter(|_| !options.is_pack) else {
            return sheet.map_err(|problem| problem + &titles);
        };
        let blank_line = Error::BlankLine { line: row.number }.to_string();
        let has_spaces = lines.as_typed().next().is_some_and(|it| it.number < row.number);
        Err(if lines.text().starts_with(row.text) {
            format!("line {}: {SECOND_GRID}", row.number)
        } else if has_spaces && !is_list && titles.is_empty() {
            blank_line + &advice::on_spaces(start, &legend)
        } else {
            blank_line + &titles
        })
    }
}
