//! A file or stdin as characters, where every space is `' '` and every line end is `'\n'`.

use super::decode::Encoding;
use crate::failure::{Failure, Outcome, mismatch};
use crate::output::Output;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

const CTRL_Z: char = '\x1A';

pub fn is_stdin(file: Option<&OsStr>) -> bool {
    file.is_none_or(|name| name == "-")
}

pub struct Text<'a> {
    /// What messages call the source.
    name: String,
    source: BufReader<Box<dyn Read + 'a>>,
    has_ended: bool,
    output: &'a Output,
    /// Bytes that do not make a whole character yet.
    undecoded: Vec<u8>,
    encoding: Option<Encoding>,
    /// Characters that are ready, of which those before `position` are consumed.
    ready: String,
    position: usize,
    after_carriage_return: bool,
    after_ctrl_z: bool,
    /// A character that followed Ctrl-Z. It is reported once all before it are consumed.
    stray: Option<char>,
    /// The line of the next character, from 1.
    pub line: u64,
}

impl<'a> Text<'a> {
    /// Opens `file`, or stdin for none or `-`.
    pub fn open(file: Option<OsString>, output: &'a Output) -> Outcome<Self> {
        let Some(path) = file.filter(|path| !is_stdin(Some(path))) else {
            return Ok(Self::new("stdin".into(), Box::new(io::stdin()), output));
        };
        let name = format!("{path:?}");
        let file = File::open(&path).map_err(|error| cannot_read(&name, &error))?;
        Ok(Self::new(name, Box::new(file), output))
    }

    pub fn new(name: String, source: Box<dyn Read + 'a>, output: &'a Output) -> Self {
        Self {
            name,
            source: BufReader::with_capacity(1 << 16, source),
            has_ended: false,
            output,
            undecoded: Vec::new(),
            encoding: None,
            ready: String::new(),
            position: 0,
            after_carriage_return: false,
            after_ctrl_z: false,
            stray: None,
            line: 1,
        }
    }

    /// The file and `line`, for a message.
    pub fn place(&self, line: u64) -> String {
        format!("{}, line {line}", self.name)
    }

    /// The next character. At a line end, nothing of the next line is waited for.
    #[inline]
    pub fn peek(&mut self) -> Outcome<Option<char>> {
        while self.position == self.ready.len() && self.read_more()? {}
        Ok(self.ready[self.position..].chars().next())
    }

    /// Consumes `character`, which [`Self::peek`] has just returned.
    #[inline]
    pub fn advance(&mut self, character: char) {
        self.position += character.len_utf8();
        self.line += u64::from(character == '\n');
    }

    /// Skips spaces and line ends, and returns the character after them.
    pub fn skip_blanks(&mut self) -> Outcome<Option<char>> {
        while let Some(blank @ (' ' | '\n')) = self.peek()? {
            self.advance(blank);
        }
        self.peek()
    }

    /// The rest of this line without consuming it, or its first `enough` bytes.
    pub fn peek_line(&mut self, enough: usize) -> Outcome<&str> {
        let is_enough = |rest: &str| rest.len() >= enough || rest.contains('\n');
        while !is_enough(&self.ready[self.position..])
            && self.stray.is_none()
            && self.read_more()?
        {}
        let line = self.ready[self.position..].split('\n').next().unwrap_or_default();
        // More may be ready by chance. It is cut off, so that no result depends on how input arrives.
        Ok((enough..line.len()).find_map(|end| line.get(..end)).unwrap_or(line))
    }

    /// Consumes the rest of this line and its end, and passes it to `take`, in pieces if it is long.
    /// It is `false` if the input had ended already.
    #[inline]
    pub fn read_line(&mut self, mut take: impl FnMut(&str, &Self) -> Outcome) -> Outcome<bool> {
        let has_line = self.peek()?.is_some();
        while self.peek()?.is_some() {
            let rest = &self.ready[self.position..];
            let end = rest.find('\n');
            take(&rest[..end.unwrap_or(rest.len())], self)?;
            self.position += end.unwrap_or(rest.len());
            if end.is_some() {
                self.advance('\n');
                break;
            }
        }
        Ok(has_line)
    }

    /// Makes more characters ready, perhaps none. It is `false` at the end of the input.
    #[cold]
    fn read_more(&mut self) -> Outcome<bool> {
        if let Some(stray) = self.stray {
            return Err(Failure::Input(mismatch(
                self.place(self.line),
                "nothing after Ctrl-Z",
                &stray.to_string(),
            )));
        }
        if self.has_ended {
            return Ok(false);
        }
        // The read may wait for a person, who must first see the answers so far.
        self.output.flush()?;
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read.map_err(|error| cannot_read(&self.name, &error))?,
        };
        let count = bytes.len();
        self.undecoded.extend_from_slice(bytes);
        self.source.consume(count);
        self.has_ended = count == 0;
        self.encoding = self.encoding.or_else(|| Encoding::detect(&self.undecoded, self.has_ended));
        if let Some(encoding) = self.encoding {
            let mut decoded = String::new();
            let used = encoding.decode(&self.undecoded, self.has_ended, &mut decoded);
            self.undecoded.drain(..used);
            self.ready.drain(..std::mem::take(&mut self.position));
            self.normalise(&decoded);
        }
        Ok(true)
    }

    /// Appends `text` to the ready characters, with spaces and line ends made plain.
    fn normalise(&mut self, mut text: &str) {
        while self.stray.is_none() {
            if !self.after_carriage_return && !self.after_ctrl_z {
                let (plain, rest) = text.split_at(plain_len(text.as_bytes()));
                self.ready.push_str(plain);
                text = rest;
            }
            let Some(character) = text.chars().next() else { return };
            text = &text[character.len_utf8()..];
            let ends_crlf = std::mem::replace(&mut self.after_carriage_return, character == '\r');
            self.after_ctrl_z |= character == CTRL_Z;
            match character {
                '\n' if ends_crlf => {}
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.ready.push('\n'),
                // A byte order mark, also where files were joined, and spaces of no width.
                '\u{FEFF}' | '\u{200B}' | '\u{2060}' | CTRL_Z => {}
                _ if character.is_whitespace() => self.ready.push(' '),
                _ if self.after_ctrl_z => self.stray = Some(character),
                _ => self.ready.push(character),
            }
        }
    }
}

/// The number of bytes at the start that are visible ASCII, spaces or line feeds.
fn plain_len(bytes: &[u8]) -> usize {
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
    // A block is tested without stopping early, so that the compiler can use vector instructions.
    let is_all_plain = |block: &&[u8]| block.iter().fold(true, |all, byte| all & is_plain(byte));
    let in_blocks = 32 * bytes.chunks_exact(32).take_while(is_all_plain).count();
    in_blocks + bytes[in_blocks..].iter().take_while(|byte| is_plain(byte)).count()
}

fn cannot_read(name: &str, error: &io::Error) -> Failure {
    Failure::input(format_args!("cannot read {name}: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// All characters of `bytes`, when they arrive in two reads that meet at `cut`.
    fn characters(bytes: &[u8], cut: usize) -> String {
        let output = Output::new(Box::new(io::sink()));
        let mut text =
            Text::new(String::new(), Box::new(bytes[..cut].chain(&bytes[cut..])), &output);
        std::iter::from_fn(|| text.peek().unwrap().inspect(|&next| text.advance(next))).collect()
    }

    #[test]
    fn a_read_that_a_signal_interrupts_is_tried_again() {
        struct Interrupting(bool);
        impl Read for Interrupting {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                if std::mem::take(&mut self.0) { Err(ErrorKind::Interrupted.into()) } else { Ok(0) }
            }
        }
        let output = Output::new(Box::new(io::sink()));
        let source = Box::new(Interrupting(true).chain(&b"a1"[..]));
        assert_eq!(Text::new(String::new(), source, &output).peek(), Ok(Some('a')));
    }

    #[test]
    fn it_makes_no_difference_where_a_read_ends() {
        let saved = "a\u{3000}\u{1F434}\r\né\u{1F434}";
        let files: [Vec<u8>; 5] = [
            saved.into(),
            saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            saved.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            [b"a\xA1\xA1", &saved.as_bytes()[4..]].concat(),
        ];
        for file in files {
            for cut in 0..=file.len() {
                assert_eq!(characters(&file, cut), "a \u{1F434}\né\u{1F434}", "{file:?} at {cut}");
            }
            assert!(characters(&file[..file.len() - 1], 0).ends_with('\u{FFFD}'), "{file:?}");
        }
        assert_eq!([characters(b"a", 0), characters(b"a\0", 0)], ["a"; 2]);
    }
}
