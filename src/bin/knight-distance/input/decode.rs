//! Turns bytes into characters. Bytes that spell none become U+FFFD, which no query accepts.

use std::char::REPLACEMENT_CHARACTER;

/// The bytes in a unit of UTF-8, UTF-16 or UTF-32, and their order.
#[derive(Clone, Copy)]
pub struct Encoding {
    unit: usize,
    is_big_endian: bool,
}

impl Encoding {
    /// Tells the encoding by the byte order mark, or by the zeros around a first ASCII character. It
    /// is `None` if more bytes are needed to tell.
    pub fn detect(start: &[u8], is_all: bool) -> Option<Self> {
        let (unit, is_big_endian, needed) = match start {
            [0, 0, ..] => (4, true, 2),
            [0xFE, 0xFF, ..] | [0, _, ..] => (2, true, 2),
            [0xFF, 0xFE, 0, 0, ..] | [_, 0, 0, 0, ..] => (4, false, 4),
            [0xFF, 0xFE, ..] | [_, 0, ..] => (2, false, 4),
            _ => (1, false, 2),
        };
        (is_all || start.len() >= needed).then_some(Self { unit, is_big_endian })
    }

    /// The plain ASCII at the start of `bytes`, which is most of any input and needs no decoding.
    pub fn plain_start(self, bytes: &[u8]) -> &str {
        let is_plain = |byte: &u8| self.unit == 1 && matches!(byte, b' '..=b'~' | b'\t' | b'\n');
        // A block is tested with no early exit, so that the compiler tests all its bytes at once.
        let is_all_plain =
            |block: &&[u8]| block.iter().fold(true, |all, byte| all & is_plain(byte));
        let start = 16 * bytes.chunks_exact(16).take_while(is_all_plain).count();
        let end = start + bytes[start..].iter().take_while(|byte| is_plain(byte)).count();
        std::str::from_utf8(&bytes[..end]).unwrap_or_default()
    }

    /// The first character of `bytes` and its length, or `None` if it may be cut off.
    #[inline]
    pub fn decode(self, bytes: &[u8]) -> Option<(char, usize)> {
        if self.unit == 1 {
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
            return match (chunk.valid().chars().next(), bytes) {
                (Some(character), _) => Some((character, character.len_utf8())),
                // The no-break space of Windows-1252, and the full-width space of GBK.
                (_, [0xA0, ..]) => Some((' ', 1)),
                (_, [0xA1, 0xA1, ..]) => Some((' ', 2)),
                _ if bytes == chunk.invalid() => None,
                _ => Some((REPLACEMENT_CHARACTER, chunk.invalid().len())),
            };
        }
        let append = |number: u32, &byte: &u8| number * 256 + u32::from(byte);
        let mut units = bytes.chunks_exact(self.unit).map(|unit| match self.is_big_endian {
            true => unit.iter().fold(0, append),
            false => unit.iter().rfold(0, append),
        });
        match units.next()? {
            first @ 0xD800..0xDC00 if self.unit == 2 => {
                let joined = char::decode_utf16([first as u16, units.next()? as u16]).next()?;
                Some(joined.map_or((REPLACEMENT_CHARACTER, 2), |character| (character, 4)))
            }
            code => Some((char::from_u32(code).unwrap_or(REPLACEMENT_CHARACTER), self.unit)),
        }
    }
}
