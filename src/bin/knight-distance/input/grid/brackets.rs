//! Finds the rows of a list among its brackets, quotes and line ends.

use super::legend::{Legend, first};
use super::longest_row;
use crate::failure::{Outcome, expected};
use crate::input::Text;

pub struct ListRows<'a> {
    legend: &'a Legend<'a>,
    /// Whether it starts with a bracket, as a list in a program does.
    pub is_code: bool,
    /// Whether each row is one string in quotes, as in `["010", "001"]`.
    pub are_strings: bool,
    /// Whether a semicolon ends a row, as in `[0 1; 1 0]`.
    has_semicolons: bool,
    depth: u32,
    /// The rows since the outermost bracket opened.
    rows_in_bracket: u64,
    /// The current row, without what encloses it.
    pub row: String,
}

impl<'a> ListRows<'a> {
    /// `sample` is the start of the list.
    pub fn new(sample: &str, legend: &'a Legend<'a>) -> Self {
        let inside = sample.trim_start_matches(['[', '{', '(', ' ', '\t', '\n']);
        let depth = sample[..sample.len() - inside.len()].matches(['[', '{', '(']).count();
        let line = inside.split(['\n', ']', '}', ')']).next().unwrap_or_default();
        let quoted: Vec<&str> = line.split(['"', '\'']).collect();
        let are_strings = match quoted[..] {
            ["", string, ..] if depth == 1 && string.chars().count() > 1 => true,
            ["", _, after] => after.trim().len() < 2,
            _ => false,
        };
        let row = line.split_once(';').map_or("", |(row, _)| row.trim());
        let has_semicolons = depth == 1 && row.contains([' ', '\t', ',']);
        let is_code = depth > 0 && legend.is_mark(first(sample.trim_start()));
        Self {
            legend,
            is_code,
            are_strings,
            has_semicolons,
            depth: 0,
            rows_in_bracket: 0,
            row: String::new(),
        }
    }

    /// Moves on to the next row, and returns the line on which that ends.
    pub fn next(&mut self, text: &mut Text<'_>) -> Outcome<Option<u64>> {
        let (mut quote, longest) = (None, longest_row(self.legend));
        self.row.clear();
        loop {
            self.row.push_str(text.take_until(is_enclosing));
            let line = text.line;
            let character = text.next_character()?;
            let ends_row = self.add(character.unwrap_or('\n'), &mut quote);
            if ends_row.map_err(|problem| text.failure(line, problem))? {
                self.rows_in_bracket += u64::from(self.is_code);
                return Ok(Some(line));
            } else if self.row.len() > longest {
                return Err(text.failure(line, format!("a row may have at most {longest} bytes")));
            } else if character.is_none() && self.depth > 0 {
                return Err(text.failure(line, "a bracket is not closed"));
            } else if character.is_none() {
                return Ok(None);
            }
        }
    }

    /// Returns whether `character` ends a row.
    fn add(&mut self, character: char, quote: &mut Option<char>) -> Result<bool, String> {
        match character {
            '\n' if quote.is_some() => return Err("a quote is not closed on its line".into()),
            _ if *quote == Some(character) && self.are_strings => return Ok(true),
            _ if quote.is_some() => *quote = quote.filter(|&open| open != character),
            '\n' if self.depth < 2 => return self.end_row(),
            ';' if self.has_semicolons => return self.end_row(),
            '"' | '\'' | '[' | '{' | '(' | ']' | '}' | ')' if self.legend.names(character) => {}
            '"' | '\'' if self.are_strings => {
                *quote = Some(character);
                return self.drop_punctuation();
            }
            '"' | '\'' => *quote = Some(character),
            '[' | '{' | '(' if self.depth == 0 && self.rows_in_bracket > 1 => {
                return Err("expected one list of rows, found a second".into());
            }
            '[' | '{' | '(' => {
                self.rows_in_bracket *= u64::from(self.depth > 0);
                self.depth += 1;
                return self.drop_punctuation();
            }
            ']' | '}' | ')' => {
                self.depth = self.depth.checked_sub(1).ok_or("this bracket was never opened")?;
                return self.end_row();
            }
            _ => {}
        }
        self.row.push(if character == '\n' { ' ' } else { character });
        Ok(false)
    }

    fn end_row(&mut self) -> Result<bool, String> {
        let gaps: &[char] = if self.is_code { &[' ', '\t', ',', ';'] } else { &[' '] };
        if self.are_strings || self.row.trim_matches(gaps).is_empty() {
            return self.drop_punctuation();
        }
        Ok(true)
    }

    /// Forgets what stands between two rows, which must not be more than punctuation.
    fn drop_punctuation(&mut self) -> Result<bool, String> {
        if !self.row.trim_matches([' ', '\t', ',', ';']).is_empty() {
            return Err(expected("only rows and their brackets, and no code", self.row.trim()));
        }
        self.row.clear();
        Ok(false)
    }
}

fn is_enclosing(byte: u8) -> bool {
    matches!(byte, b';' | b'"' | b'\'' | b'[' | b'{' | b'(' | b']' | b'}' | b')')
}
