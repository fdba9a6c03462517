//! A grid in which each character is a square.

use super::legend::{Legend, Square};
use super::longest_row;
use super::squares::Squares;
use crate::failure::Outcome;
use crate::input::Text;
use crate::input::outline::Outline;
use knight_distance::Board;

/// Only the whole drawing shows whether its spaces are squares, so it is gathered both ways.
pub struct Drawing<'a> {
    legend: &'a Legend<'a>,
    outline: Outline,
    without_spaces: Squares,
    with_spaces: Result<Squares, String>,
}

pub fn read(text: &mut Text<'_>, legend: &Legend<'_>) -> Outcome<(Board, Squares)> {
    let (mut drawing, mut row) = (Drawing::new(legend), String::new());
    loop {
        let line = text.line;
        // A row that is too long has too many squares as a rule, which is the better complaint.
        let read = text.read_line(&mut row, longest_row(legend));
        drawing.add_row(&row, line).map_err(|problem| text.failure(line, problem))?;
        if read?.is_none() {
            return drawing.finish().map_err(|problem| text.failure_of_all(problem));
        }
    }
}

impl<'a> Drawing<'a> {
    pub fn new(legend: &'a Legend<'a>) -> Self {
        let (without_spaces, with_spaces) = (Squares::default(), Ok(Squares::default()));
        Self { legend, outline: Outline::NEW, without_spaces, with_spaces }
    }

    pub fn add_row(&mut self, row: &str, line: u64) -> Result<(), String> {
        let (legend, limit) = (self.legend, self.legend.options.limit);
        for (character, column) in row.chars().zip(1..) {
            if character == ' ' || character == '\t' {
                self.outline.add_space(character);
            } else {
                let square = legend
                    .of_character(character)
                    .map_err(|it| format!("column {column}: {it}"))?;
                self.outline.add_square(character, square != Square::Wall, line as u32);
                self.without_spaces.push(square, limit)?;
            }
        }
        self.outline.end_line(line as u32);
        self.without_spaces.add_to_sample(row.chars().filter(|mark| !mark.is_whitespace()));
        let is_needed = legend.names(' ') || !self.outline.has_usual_floor;
        if let (Ok(squares), true) = (&mut self.with_spaces, is_needed) {
            let mut characters = row.trim().chars();
            squares.add_to_sample(characters.clone());
            let added = characters.try_for_each(|it| squares.push(legend.of_character(it)?, limit));
            added.unwrap_or_else(|problem| self.with_spaces = Err(problem));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(Board, Squares), String> {
        match self.outline.finish(self.legend.names(' '), self.legend.options.walls.is_some()) {
            Ok((board, true)) => Ok((board, self.with_spaces?)),
            Ok((board, false)) => Ok((board, self.without_spaces)),
            Err(error) => Err(error.to_string()),
        }
    }
}
