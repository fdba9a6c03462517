//! Turns bytes into characters. Bytes that spell none become U+FFFD, which no query accepts.

use std::char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// UTF-16 or UTF-32, by the bytes in a unit.
    Wide {
        unit: usize,
        is_big_endian: bool,
    },
}

impl Encoding {
    /// Tells the encoding by the byte order mark, or by the zeros around a first ASCII character. It
    /// is `None` if more bytes are needed to tell.
    pub fn detect(start: &[u8], is_all: bool) -> Option<Self> {
        let wide = |unit, is_big_endian| Some(Self::Wide { unit, is_big_endian });
        match start {
            [0, 0, ..] => wide(4, true),
            [0xFE, 0xFF, ..] | [0, _, ..] => wide(2, true),
            [0xFF, 0xFE, 0, 0, ..] | [_, 0, 0, 0, ..] => wide(4, false),
            [0xFF, 0xFE, ..] | [_, 0, ..] => wide(2, false).filter(|_| is_all || start.len() >= 4),
            _ => Some(Self::Utf8).filter(|_| is_all || start.len() >= 2),
        }
    }

    /// Appends the characters of `bytes` to `text`, and returns how many bytes that used. Unless they
    /// are the last, a character that may be cut off is left for the next call.
    pub fn decode(self, bytes: &[u8], are_last: bool, text: &mut String) -> usize {
        let Self::Wide { unit, is_big_endian } = self else { return utf8(bytes, are_last, text) };
        let number = |bytes: &[u8]| {
            let append = |number: u32, &byte: &u8| (number << 8) | u32::from(byte);
            if is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
        };
        let mut used = bytes.len() / unit * unit;
        if unit == 4 {
            text.extend(
                bytes
                    .chunks_exact(4)
                    .map(|unit| char::from_u32(number(unit)).unwrap_or(REPLACEMENT_CHARACTER)),
            );
        } else {
            let is_first_half = |unit: &[u8]| (0xD800..0xDC00).contains(&number(unit));
            used -= 2 * usize::from(
                !are_last && bytes[..used].rchunks(2).next().is_some_and(is_first_half),
            );
            let units = bytes[..used].chunks(2).map(|unit| number(unit) as u16);
            text.extend(
                char::decode_utf16(units).map(|found| found.unwrap_or(REPLACEMENT_CHARACTER)),
            );
        }
        match &bytes[used..] {
            // Tools that add a closing Ctrl-Z add one byte, whatever the encoding.
            [] | [0x1A] => {}
            _ => text.extend(are_last.then_some(REPLACEMENT_CHARACTER)),
        }
        used
    }
}

/// The no-break space of Windows-1252 and the full-width space of GBK are understood too.
fn utf8(bytes: &[u8], are_last: bool, text: &mut String) -> usize {
    let (mut chunks, mut used) = (bytes.utf8_chunks(), 0);
    while let Some(chunk) = chunks.next() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        let (character, length) = match &bytes[used..] {
            [] => break,
            [0xA0, ..] => (' ', 1),
            [0xA1, 0xA1, ..] => (' ', chunks.next().map_or(1, |_| 2)),
            rest if rest == chunk.invalid() && !are_last => break,
            _ => (REPLACEMENT_CHARACTER, chunk.invalid().len()),
        };
        text.push(character);
        used += length;
    }
    used
}
