//! A file or stdin, with a few bytes of look-ahead.

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Read};

pub fn is_stdin(file: Option<&OsStr>) -> bool {
    file.is_none_or(|name| name == "-")
}

pub struct Bytes<'a> {
    /// What messages call the source.
    pub name: String,
    source: Box<dyn Read + 'a>,
    output: &'a Output,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    has_ended: bool,
}

impl<'a> Bytes<'a> {
    pub fn open(file: Option<OsString>, output: &'a Output) -> Outcome<Self> {
        let Some(path) = file.filter(|path| !is_stdin(Some(path))) else {
            return Ok(Self::new("stdin".into(), Box::new(io::stdin()), output));
        };
        let name = format!("{path:?}");
        let file = File::open(&path).map_err(|error| cannot_read(&name, &error))?;
        Ok(Self::new(name, Box::new(file), output))
    }

    pub fn new(name: String, source: Box<dyn Read + 'a>, output: &'a Output) -> Self {
        Self { name, source, output, buffer: vec![0; 1 << 16], start: 0, end: 0, has_ended: false }
    }

    /// The byte that is `ahead` places on. It waits for no byte after that one.
    #[inline]
    pub fn peek(&mut self, ahead: usize) -> Outcome<Option<u8>> {
        while self.start + ahead >= self.end {
            if self.has_ended {
                return Ok(None);
            }
            self.refill()?;
        }
        Ok(Some(self.buffer[self.start + ahead]))
    }

    /// Passes `count` bytes, or what is left of those that were peeked at.
    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.start = self.end.min(self.start + count);
    }

    #[cold]
    fn refill(&mut self) -> Outcome {
        // The read may wait for a person, who must first see the answers so far.
        self.output.flush()?;
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.has_ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(cannot_read(&self.name, &error)),
        }
        Ok(())
    }
}

fn cannot_read(name: &str, error: &io::Error) -> Failure {
    Failure::input(format_args!("cannot read {name}: {error}"))
}
