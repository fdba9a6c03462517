//! Words, and complaints that give the line, the text and what was expected.

use super::text::Text;
use crate::failure::{Failure, Outcome, mismatch};
use crate::items::LONGEST_WORD;
use std::fmt::Display;

pub struct Words<'a> {
    text: Text<'a>,
    word: String,
    line: u64,
}

impl<'a> Words<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text, word: String::new(), line: 1 }
    }

    /// The next word, on this line or a later one.
    pub fn next<T>(
        &mut self,
        expected: impl Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Outcome<T> {
        self.text.skip_blanks()?;
        self.on_this_line(&expected, &parse)
    }

    /// The next line that is not blank, which must hold exactly `N` words.
    pub fn line_of<T: Copy, const N: usize>(
        &mut self,
        expected: impl Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Outcome<Option<[T; N]>> {
        if self.text.skip_blanks()?.is_none() {
            return Ok(None);
        }
        let mut values = [self.on_this_line(&expected, &parse)?; N];
        for value in &mut values[1..] {
            *value = self.on_this_line(&expected, &parse)?;
        }
        self.no_word("the end of the line").map(|()| Some(values))
    }

    /// Fails if any word is left.
    pub fn end(&mut self, expected: impl Display) -> Outcome {
        self.text.skip_blanks()?;
        self.no_word(expected)
    }

    /// The line of the latest word.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The next word, which must come before the line ends.
    pub fn on_this_line<T>(
        &mut self,
        expected: impl Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Outcome<T> {
        self.read_word()?;
        if self.word.is_empty() {
            let ended = if self.text.peek()?.is_some() { "line" } else { "input" };
            let place = self.text.place(self.line);
            return Err(Failure::Input(format!(
                "{place}: expected {expected}, found the end of the {ended}"
            )));
        }
        let value = if self.word.len() > LONGEST_WORD { None } else { parse(&self.word) };
        value.ok_or_else(|| self.unexpected(expected))
    }

    fn no_word(&mut self, expected: impl Display) -> Outcome {
        self.read_word()?;
        if self.word.is_empty() { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    fn unexpected(&self, expected: impl Display) -> Failure {
        Failure::Input(mismatch(self.text.place(self.line), expected, &self.word))
    }

    /// Leaves the next word of this line in `self.word`, which is empty if there is none.
    fn read_word(&mut self) -> Outcome {
        self.word.clear();
        while self.word.len() <= LONGEST_WORD {
            let Some(character) = self.text.peek()? else { break };
            match character {
                ' ' if self.word.is_empty() => {}
                ' ' | '\n' => break,
                _ => {
                    self.word.push(character);
                    self.line = self.text.line;
                }
            }
            self.text.advance(character);
        }
        Ok(())
    }
}
