//! Characters with their places, where every space is `' '` and every line end is `'\n'`.

use super::bytes::Bytes;
use super::decode::Encoding;
use crate::failure::{Failure, Outcome, mismatch};
use crate::output::Output;
use std::ffi::OsString;

const CTRL_Z: char = '\x1A';

pub struct Text<'a> {
    bytes: Bytes<'a>,
    encoding: Encoding,
    peeked: Option<char>,
    after_carriage_return: bool,
    after_ctrl_z: bool,
    /// The place of the next character, from 1.
    pub line: u64,
    pub column: u64,
}

impl<'a> Text<'a> {
    /// Opens `file`, or stdin for none or `-`.
    pub fn open(file: Option<OsString>, output: &'a Output) -> Outcome<Self> {
        Self::new(Bytes::open(file, output)?)
    }

    pub fn new(mut bytes: Bytes<'a>) -> Outcome<Self> {
        Ok(Self {
            encoding: Encoding::detect(&mut bytes)?,
            bytes,
            peeked: None,
            after_carriage_return: false,
            after_ctrl_z: false,
            line: 1,
            column: 1,
        })
    }

    /// The file and `line`, for a message.
    pub fn place(&self, line: u64) -> String {
        format!("{}, line {line}", self.bytes.name)
    }

    /// The next character. At a line end, nothing of the next line is waited for.
    #[inline]
    pub fn peek(&mut self) -> Outcome<Option<char>> {
        while self.peeked.is_none() {
            let Some(character) = self.encoding.next(&mut self.bytes)? else { break };
            self.peeked = self.normalise(character)?;
        }
        Ok(self.peeked)
    }

    /// Passes the character that was peeked at.
    #[inline]
    pub fn advance(&mut self) {
        if self.peeked.take() == Some('\n') {
            (self.line, self.column) = (self.line + 1, 1);
        } else {
            self.column += 1;
        }
    }

    /// What `character` counts as, if anything.
    #[inline]
    fn normalise(&mut self, character: char) -> Outcome<Option<char>> {
        let ends_crlf = std::mem::replace(&mut self.after_carriage_return, character == '\r');
        Ok(match character {
            '\n' if ends_crlf => None,
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            // A byte order mark, also where files were joined, and spaces of no width.
            '\u{FEFF}' | '\u{200B}' | '\u{2060}' => None,
            CTRL_Z => {
                self.after_ctrl_z = true;
                Some(' ')
            }
            _ if character.is_whitespace() => Some(' '),
            _ if self.after_ctrl_z => {
                let (place, found) = (self.place(self.line), character.to_string());
                return Err(Failure::Input(mismatch(place, "nothing after Ctrl-Z", &found)));
            }
            _ => Some(character),
        })
    }
}
