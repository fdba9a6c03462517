//! Words, and complaints that give the line, the text and what was expected.

use super::text::Text;
use crate::failure::{Outcome, expected};
use crate::items::LONGEST_WORD;
use std::fmt::Display;

pub struct Words<'a> {
    text: Text<'a>,
    word: String,
    /// The line of the latest word.
    pub line: u64,
}

impl<'a> Words<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text, word: String::new(), line: 1 }
    }

    /// Skips spaces and line ends, and returns whether a word follows.
    pub fn skip_blanks(&mut self) -> Outcome<bool> {
        while self.text.peek(1)?.starts_with([' ', '\t', '\n']) {
            self.text.next_character()?;
        }
        Ok(!self.text.peek(1)?.is_empty())
    }

    /// The value of the next word on this line. Where the line has ended, `parse` gets no text.
    pub fn next<T>(
        &mut self,
        wanted: impl Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Outcome<T> {
        self.word.clear();
        while self.word.len() <= LONGEST_WORD {
            match self.text.peek(1)?.chars().next() {
                Some(' ' | '\t') if self.word.is_empty() => {}
                Some(' ' | '\t' | '\n') | None => break,
                Some(character) => self.word.push(character),
            }
            self.text.next_character()?;
            self.line = self.text.line;
        }
        let problem = match parse(&self.word) {
            Some(value) if self.word.len() <= LONGEST_WORD => return Ok(value),
            _ if !self.word.is_empty() => expected(wanted, &self.word),
            _ if self.text.peek(1)?.is_empty() => {
                format!("expected {wanted}, found the end of the input")
            }
            _ => format!("expected {wanted}, found the end of the line"),
        };
        Err(self.text.failure(self.line, problem))
    }
}
