//! What the characters of a drawn board mean.

/// What a character is, before the user has named any walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A letter, a digit or a symbol.
    Visible,
    /// What tables and programs put between and around their cells.
    Punctuation,
    Space,
    LineEnd,
    Invisible,
    /// A control character, or the stand-in for bytes that spell no character.
    Control,
    /// It makes one picture of several characters, so counting those would miscount the squares.
    Joining,
}

#[cfg_attr(optimised, inline(always))]
pub const fn class_of(character: char) -> Class {
    match character {
        ',' | ';' | '|' | '"' | '\'' | '[' | '{' | '(' | ']' | '}' | ')' => Class::Punctuation,
        '!'..='~' => Class::Visible,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineEnd,
        ' ' | '\t' | '\u{B}' | '\u{C}' | '\u{A0}' | '\u{1680}' => Class::Space,
        '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => Class::Space,
        // Ctrl-Z, the byte order mark, the soft hyphen and the characters of no width.
        '\u{1A}' | '\u{FEFF}' | '\u{AD}' | '\u{200B}' | '\u{200C}' | '\u{2060}' => Class::Invisible,
        // Marks for the direction of writing.
        '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            Class::Invisible
        }
        // Variation selectors and the keycap only say how to draw the emoji before them.
        '\u{FE00}'..='\u{FE0F}' | '\u{20E3}' => Class::Invisible,
        ..='\u{9F}' | char::REPLACEMENT_CHARACTER => Class::Control,
        // Accents, the joiner of emoji, and skin tones.
        '\u{300}'..='\u{36F}' | '\u{200D}' | '\u{1F3FB}'..='\u{1F3FF}' => Class::Joining,
        _ => Class::Visible,
    }
}

/// Removes the first character from UTF-8 `text`, since `str::chars` is not `const`. CRLF and the end
/// of the text each give one `'\n'`.
#[inline]
pub const fn take_character(text: &mut &[u8]) -> char {
    let (mut code, mut rest) = match *text {
        [] => return '\n',
        [b'\r', b'\n', rest @ ..] => ('\n' as u32, rest),
        [ascii @ ..0x80, rest @ ..] => {
            *text = rest;
            return *ascii as char;
        }
        [first, rest @ ..] => (*first as u32 & (0xFF >> first.leading_ones()), rest),
    };
    while let [next @ 0x80..0xC0, after @ ..] = rest {
        code = (code << 6) | (*next as u32 & 0x3F);
        rest = after;
    }
    *text = rest;
    if let Some(character) = char::from_u32(code) { character } else { char::REPLACEMENT_CHARACTER }
}
