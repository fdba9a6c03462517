//! A file or stdin as characters. Invisible ones are left out, every line end is `'\n'`, and every
//! space but the tab is `' '`.

use super::decode::Encoding;
use crate::failure::{Failure, Outcome, expected, tell};
use crate::memory;
use crate::output::Output;
use knight_distance::__drawing::{Class, class_of};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, ErrorKind, Read};
use std::mem::{replace, take};

/// The most bytes in all the files that are read whole.
const MOST_BYTES: u64 = 512 << 20;
const READ_SIZE: usize = 1 << 14;

pub fn is_stdin(file: Option<&OsStr>) -> bool {
    file.is_none_or(|name| name == "-")
}

/// What messages call `file`.
pub fn name_of(file: &OsStr) -> String {
    if is_stdin(Some(file)) { "stdin".into() } else { format!("{file:?}") }
}

#[derive(Default)]
pub struct Text<'a> {
    /// What messages call the source.
    name: String,
    /// The reader, and the output to flush before each read, so that a person who types sees the
    /// answers so far. It is `None` once the input has ended.
    source: Option<(Box<dyn Read + 'a>, &'a Output)>,
    /// The length that the system gives for the file, and how many bytes have come from it.
    file_length: u64,
    bytes_read: u64,
    undecoded: Vec<u8>,
    encoding: Option<Encoding>,
    is_after_return: bool,
    decoded: String,
    /// How many bytes of `decoded` have been read.
    position: usize,
    /// The line of the next character, from 1.
    pub line: u64,
}

impl<'a> Text<'a> {
    /// Opens `file`, or stdin for none or `-`.
    pub fn open(file: Option<OsString>, output: &'a Output) -> Outcome<Self> {
        let Some(path) = file.filter(|path| !is_stdin(Some(path))) else {
            return Ok(Self::new("stdin".into(), Box::new(io::stdin()), output));
        };
        let name = name_of(&path);
        let file = std::fs::File::open(&path).map_err(|error| cannot_read(&name, &error))?;
        let file_length = file.metadata().map_or(0, |metadata| metadata.len());
        Ok(Self { file_length, ..Self::new(name, Box::new(file), output) })
    }

    pub fn new(name: String, source: Box<dyn Read + 'a>, output: &'a Output) -> Self {
        Self { name, source: Some((source, output)), line: 1, ..Self::default() }
    }

    pub fn failure(&self, line: u64, problem: impl Display) -> Failure {
        Failure::Input(format!("{}, line {line}: {problem}", self.name))
    }

    pub fn failure_of_all(&self, problem: impl Display) -> Failure {
        Failure::Input(format!("{}: {problem}", self.name))
    }

    pub fn note(&self, line: u64, remark: impl Display) {
        tell(format_args!("note: {}, line {line}: {remark}", self.name));
    }

    /// The text that comes next, which has at least `length` bytes unless the input ends before.
    #[inline]
    pub fn peek(&mut self, length: usize) -> Outcome<&str> {
        while self.decoded.len() - self.position < length && self.decode_more()? {}
        Ok(&self.decoded[self.position..])
    }

    #[inline]
    pub fn next_character(&mut self) -> Outcome<Option<char>> {
        let character = self.peek(1)?.chars().next();
        self.position += character.map_or(0, char::len_utf8);
        self.line += u64::from(character == Some('\n'));
        Ok(character)
    }

    /// All of a text from which nothing has been taken. The bytes that other files have `used` count
    /// toward its limit.
    pub fn read_to_end(&mut self, used: u64) -> Outcome<String> {
        while self.file_length.max(self.bytes_read).max(self.decoded.len() as u64) + used
            <= MOST_BYTES
        {
            // A byte that spells no character becomes three.
            memory::grow(&mut self.decoded, 4 * READ_SIZE).map_err(Failure::Input)?;
            if !self.decode_more()? {
                self.decoded.shrink_to_fit();
                return Ok(take(&mut self.decoded));
            }
        }
        let what = if used == 0 { "a grid file" } else { "all the grid files together" };
        Err(self.failure_of_all(format!("{what} may have at most {} MiB", MOST_BYTES >> 20)))
    }

    /// Puts the next line into `line`, and returns its number. It waits for no later line, and fails
    /// on one of more than `limit` bytes.
    pub fn read_line(&mut self, line: &mut String, limit: usize) -> Outcome<Option<u64>> {
        let number = self.line;
        line.clear();
        while number == self.line && !self.peek(1)?.is_empty() {
            let rest = &self.decoded[self.position..];
            let end = rest.find('\n');
            line.push_str(&rest[..end.unwrap_or(rest.len())]);
            self.position += end.map_or(rest.len(), |end| end + 1);
            self.line += u64::from(end.is_some());
            if line.len() > limit {
                let wanted = format!("a line of at most {limit} bytes");
                return Err(self.failure(number, expected(wanted, line)));
            }
        }
        Ok((number < self.line || !line.is_empty()).then_some(number))
    }

    /// It is `false` if the input had ended already.
    #[cold]
    fn decode_more(&mut self) -> Outcome<bool> {
        self.decoded.drain(..take(&mut self.position));
        let Some((source, output)) = &mut self.source else { return Ok(false) };
        output.flush()?;
        let mut buffer = [0; READ_SIZE];
        match source.read(&mut buffer) {
            Ok(0) => self.source = None,
            Ok(count) => {
                self.bytes_read += count as u64;
                self.undecoded.extend(&buffer[..count]);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(cannot_read(&self.name, &error)),
        }
        let bytes = take(&mut self.undecoded);
        let mut rest = &bytes[..];
        self.encoding = self.encoding.or(Encoding::detect(rest, self.source.is_none()));
        while let Some(encoding) = self.encoding {
            let Some((character, length)) = encoding.decode(rest) else { break };
            self.push(character);
            let plain =
                if self.is_after_return { "" } else { encoding.plain_start(&rest[length..]) };
            self.decoded.push_str(plain);
            rest = &rest[length + plain.len()..];
        }
        // Tools that add a closing Ctrl-Z add one byte, whatever the encoding.
        if self.source.is_none() && !matches!(rest, [] | [0x1A]) {
            self.push(char::REPLACEMENT_CHARACTER);
        }
        self.undecoded = rest.into();
        Ok(true)
    }

    #[inline]
    fn push(&mut self, character: char) {
        let is_after_return = replace(&mut self.is_after_return, character == '\r');
        match class_of(character) {
            Class::Invisible => {}
            Class::LineEnd if is_after_return && character == '\n' => {}
            Class::LineEnd => self.decoded.push('\n'),
            Class::Space => self.decoded.push(if character == '\t' { '\t' } else { ' ' }),
            _ => self.decoded.push(character),
        }
    }
}

fn cannot_read(name: &str, error: &io::Error) -> Failure {
    Failure::input(format_args!("cannot read {name}: {error}"))
}
