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
        while self.rest()?.starts_with([' ', '\t', '\n']) {
            self.position += 1;
        }
        Ok(!self.rest()?.is_empty())
    }

    /// The value of the next word on this line. Where the line has ended, `parse` gets no text.
    pub fn next<T>(
        &mut self,
        wanted: impl Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Outcome<T> {
        self.word.clear();
        while self.word.len() <= LONGEST_WORD {
            let Some(character) = self.rest()?.chars().next() else { break };
            match character {
                ' ' | '\t' if self.word.is_empty() => {}
                ' ' | '\t' | '\n' => break,
                _ => self.word.push(character),
            }
            self.position += character.len_utf8();
            self.line = self.text.line;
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

    /// What is left of the text's piece. It is empty only at the end of the input.
    #[inline(always)]
    fn rest(&mut self) -> Outcome<&str> {
        if self.position == self.text.piece.len() {
            self.position = 0;
            self.text.advance()?;
        }
        Ok(&self.text.piece[self.position..])
    }
}
