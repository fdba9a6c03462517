//! A file or stdin as lines. Invisible characters are left out, every line end is `'\n'`, and every
//! space but the tab is `' '`.

use super::decode::Encoding;
use super::drawing::{Class, class_of};
use crate::failure::{Failure, Outcome, expected, tell};
use crate::output::Output;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, ErrorKind, Read};

/// A line of this many bytes or more comes in several pieces, so that memory stays constant.
pub const LONGEST_PIECE: usize = 1024;

pub fn is_stdin(file: Option<&OsStr>) -> bool {
    file.is_none_or(|name| name == "-")
}

#[derive(Default)]
pub struct Text<'a> {
    /// What messages call the source.
    name: String,
    /// The reader, and the output to flush before each read, so that a person who types sees the
    /// answers so far. It is `None` once the input has ended.
    source: Option<(Box<dyn Read + 'a>, &'a Output)>,
    bytes: Vec<u8>,
    /// How many of the bytes are decoded.
    position: usize,
    encoding: Option<Encoding>,
    is_after_return: bool,
    is_after_ctrl_z: bool,
    /// The current line with its end, or a piece of it. It is empty before and after the input.
    pub piece: String,
    /// The number of that line, from 1.
    pub line: u64,
}

impl<'a> Text<'a> {
    /// Opens `file`, or stdin for none or `-`.
    pub fn open(file: Option<OsString>, output: &'a Output) -> Outcome<Self> {
        let Some(path) = file.filter(|path| !is_stdin(Some(path))) else {
            return Ok(Self::new("stdin".into(), Box::new(io::stdin()), output));
        };
        let name = format!("{path:?}");
        let file = std::fs::File::open(&path).map_err(|error| cannot_read(&name, &error))?;
        Ok(Self::new(name, Box::new(file), output))
    }

    pub fn new(name: String, source: Box<dyn Read + 'a>, output: &'a Output) -> Self {
        Self { name, source: Some((source, output)), line: 1, ..Self::default() }
    }

    /// The file and `line`, for a message.
    pub fn place(&self, line: u64) -> String {
        format!("{}, line {line}", self.name)
    }

    pub fn failure(&self, line: u64, problem: impl Display) -> Failure {
        Failure::Input(format!("{}: {problem}", self.place(line)))
    }

    /// Tells the user about the current line.
    pub fn note(&self, remark: impl Display) {
        tell(format_args!("note: {}: {remark}", self.place(self.line)));
    }

    /// Moves on to the next piece, and returns whether there is one. No later line is waited for.
    pub fn advance(&mut self) -> Outcome<bool> {
        self.line += u64::from(self.piece.ends_with('\n'));
        self.piece.clear();
        while self.piece.len() < LONGEST_PIECE && !self.piece.ends_with('\n') {
            let rest = &self.bytes[self.position..];
            let room = if self.is_after_ctrl_z { 0 } else { LONGEST_PIECE - self.piece.len() };
            let plain =
                self.encoding.map_or("", |found| found.plain_start(&rest[..room.min(rest.len())]));
            if !plain.is_empty() {
                self.piece.push_str(plain);
                self.position += plain.len();
                self.is_after_return = false;
            } else if let Some((character, length)) =
                self.encoding.and_then(|found| found.decode(rest))
            {
                self.position += length;
                self.push(character)?;
            } else if !self.read_more()? {
                // Tools that add a closing Ctrl-Z add one byte, whatever the encoding.
                let is_cut_off = !matches!(self.bytes.split_off(self.position)[..], [] | [0x1A]);
                self.piece.extend(is_cut_off.then_some(char::REPLACEMENT_CHARACTER));
                break;
            }
        }
        Ok(!self.piece.is_empty())
    }

    /// Moves on to the next piece that is not blank, and returns a copy, which is empty at the end.
    pub fn next_row(&mut self) -> Outcome<String> {
        while self.advance()? && self.piece.trim().is_empty() {}
        Ok(self.piece.clone())
    }

    #[inline]
    fn push(&mut self, character: char) -> Outcome {
        let is_after_return = std::mem::replace(&mut self.is_after_return, character == '\r');
        match class_of(character) {
            Class::Invisible => self.is_after_ctrl_z |= character == '\x1A',
            Class::LineEnd if is_after_return && character == '\n' => {}
            Class::LineEnd => self.piece.push('\n'),
            Class::Space => self.piece.push(if character == '\t' { '\t' } else { ' ' }),
            _ if self.is_after_ctrl_z => {
                let problem = expected("nothing after Ctrl-Z", &character.to_string());
                return Err(self.failure(self.line, problem));
            }
            _ => self.piece.push(character),
        }
        Ok(())
    }

    /// It is `false` if the input had ended already.
    #[cold]
    fn read_more(&mut self) -> Outcome<bool> {
        let Some((source, output)) = &mut self.source else { return Ok(false) };
        output.flush()?;
        self.bytes.drain(..std::mem::take(&mut self.position));
        let mut buffer = [0; 1 << 14];
        match source.read(&mut buffer) {
            Ok(0) => self.source = None,
            Ok(count) => self.bytes.extend(&buffer[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(cannot_read(&self.name, &error)),
        }
        self.encoding = self.encoding.or(Encoding::detect(&self.bytes, self.source.is_none()));
        Ok(true)
    }
}

fn cannot_read(name: &str, error: &io::Error) -> Failure {
    Failure::input(format_args!("cannot read {name}: {error}"))
}
