//! Words, and complaints that give the line, the text and what was expected.

use super::text::Text;
use crate::failure::{Outcome, expected};
use crate::items::LONGEST_WORD;
use std::fmt::Display;

pub struct Words<'a> {
    text: Text<'a>,
    /// How many bytes of the text's piece are read.
    position: usize,
    word: String,
    /// The line of the latest word.
    pub line: u64,
}

impl<'a> Words<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text, position: 0, word: String::new(), line: 1 }
    }

    /// Skips spaces and line ends, and returns whether a word follows.
    pub fn skip_blanks(&mut self) -> Outcome<bool> {
        while self.peek()?.is_some_and(|character| character.is_ascii_whitespace()) {
            self.position += 1;
        }
        Ok(self.peek()?.is_some())
    }

    /// The value of the next word on this line. Where the line has ended, `parse` gets no text.
    pub fn next<T>(
        &mut self,
        wanted: impl Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Outcome<T> {
        self.word.clear();
        while let Some(character) = self.peek()?.filter(|_| self.word.len() <= LONGEST_WORD) {
            match character {
                ' ' | '\t' if self.word.is_empty() => {}
                ' ' | '\t' | '\n' => break,
                _ => self.word.push(character),
            }
            (self.position, self.line) = (self.position + character.len_utf8(), self.text.line);
        }
        parse(&self.word).filter(|_| self.word.len() <= LONGEST_WORD).ok_or_else(|| {
            let ended = if self.text.piece.is_empty() { "input" } else { "line" };
            let problem = match self.word.as_str() {
                "" => format!("expected {wanted}, found the end of the {ended}"),
                word => expected(wanted, word),
            };
            self.text.failure(self.line, problem)
        })
    }

    fn peek(&mut self) -> Outcome<Option<char>> {
        if self.position == self.text.piece.len() {
            self.text.advance()?;
            self.position = 0;
        }
        Ok(self.text.piece[self.position..].chars().next())
    }
}
