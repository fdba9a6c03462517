//! Turns bytes into characters. Bytes that spell none become U+FFFD, which no format accepts.

use super::bytes::Bytes;
use crate::failure::Outcome;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// UTF-16 or UTF-32. No valid input needs a surrogate pair, so those are not joined.
    Wide {
        bytes: usize,
        is_big_endian: bool,
    },
}

impl Encoding {
    /// Tells the encoding by the byte order mark, or by the zeros around a first ASCII character.
    pub fn detect(input: &mut Bytes<'_>) -> Outcome<Self> {
        let wide = |bytes, is_big_endian| Self::Wide { bytes, is_big_endian };
        Ok(match (input.peek(0)?, input.peek(1)?) {
            (Some(0), Some(0)) => wide(4, true),
            (Some(0xFE), Some(0xFF)) | (Some(0), Some(_)) => wide(2, true),
            (Some(0xFF), Some(0xFE)) | (Some(_), Some(0)) => {
                let is_utf32 = (input.peek(2)?, input.peek(3)?) == (Some(0), Some(0));
                wide(if is_utf32 { 4 } else { 2 }, false)
            }
            _ => Self::Utf8,
        })
    }

    #[inline]
    pub fn next(self, input: &mut Bytes<'_>) -> Outcome<Option<char>> {
        let Some(first) = input.peek(0)? else { return Ok(None) };
        let (character, length) = match self {
            Self::Utf8 if first.is_ascii() => (Some(first.into()), 1),
            Self::Utf8 => beyond_ascii(first, input)?,
            Self::Wide { bytes, is_big_endian } => (wide(bytes, is_big_endian, input)?, bytes),
        };
        input.skip(length);
        Ok(Some(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }
}

/// A character and its length. Two spaces of older Windows code pages are understood too.
fn beyond_ascii(first: u8, input: &mut Bytes<'_>) -> Outcome<(Option<char>, usize)> {
    const WESTERN_NO_BREAK_SPACE: u8 = 0xA0;
    const HALF_OF_GBK_SPACE: u8 = 0xA1;
    if first == WESTERN_NO_BREAK_SPACE {
        return Ok((Some(' '), 1));
    }
    if first == HALF_OF_GBK_SPACE && input.peek(1)? == Some(HALF_OF_GBK_SPACE) {
        return Ok((Some(' '), 2));
    }
    let mut sequence = vec![first];
    while sequence.len() < first.leading_ones() as usize {
        match input.peek(sequence.len())? {
            Some(byte @ 0x80..=0xBF) => sequence.push(byte),
            _ => break,
        }
    }
    Ok((std::str::from_utf8(&sequence).ok().and_then(|text| text.chars().next()), sequence.len()))
}

fn wide(bytes: usize, is_big_endian: bool, input: &mut Bytes<'_>) -> Outcome<Option<char>> {
    // Tools that add a closing Ctrl-Z add one byte, whatever the encoding.
    if input.peek(0)? == Some(0x1A) && input.peek(1)?.is_none() {
        return Ok(Some('\x1A'));
    }
    let mut code = 0;
    for index in 0..bytes {
        let Some(byte) = input.peek(index)? else { return Ok(None) };
        code |= u32::from(byte) << (8 * if is_big_endian { bytes - 1 - index } else { index });
    }
    Ok(char::from_u32(code))
}
