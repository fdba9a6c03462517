//! What the characters and the spaces of a drawn board mean.
//!
//! The command line compiles this file too, so that `--grid` and `Level` agree.

/// What a character is, before the user has named any walls.
#[derive(Clone, Copy, PartialEq, Eq)]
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

#[inline]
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Free,
    Wall,
    /// It stands between squares or rows.
    Gap,
    Unknown,
}

/// What `character` means, given the characters that draw the `walls` and those that draw the `floor`.
/// If `floor` is `None`, every visible character that is no wall is free.
pub const fn meaning_of(character: char, walls: &str, floor: Option<&str>) -> Meaning {
    match (class_of(character), floor) {
        (Class::Space | Class::LineEnd | Class::Invisible, _) => Meaning::Gap,
        (Class::Joining, _) => Meaning::Unknown,
        _ if contains(walls, character) => Meaning::Wall,
        (Class::Visible | Class::Punctuation, None) => Meaning::Free,
        (_, Some(floor)) if contains(floor, character) => Meaning::Free,
        _ => Meaning::Unknown,
    }
}

const fn contains(text: &str, character: char) -> bool {
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        if take_character(&mut rest) == character {
            return true;
        }
    }
    false
}

/// Removes the first character from UTF-8 `text`, since `str::chars` is not `const`. CRLF and the end
/// of the text each give one `'\n'`.
pub const fn take_character(text: &mut &[u8]) -> char {
    let (mut code, mut rest) = match *text {
        [] => return '\n',
        [b'\r', b'\n', rest @ ..] => ('\n' as u32, rest),
        [first, rest @ ..] => (*first as u32 & (0xFF >> first.leading_ones()), rest),
    };
    while let [next @ 0x80..0xC0, after @ ..] = rest {
        code = (code << 6) | (*next as u32 & 0x3F);
        rest = after;
    }
    *text = rest;
    if let Some(character) = char::from_u32(code) { character } else { char::REPLACEMENT_CHARACTER }
}

/// Measures the rows of a drawing, and watches its spaces. Those are never squares, so a drawing that
/// uses them for its floor has to be refused.
pub struct Layout {
    /// The length of the first row, or 0 until it has ended.
    pub width: u32,
    pub height: u32,
    /// The squares in the current row.
    pub in_row: u32,
    /// The spaces since the latest square or the latest row.
    spaces: u32,
    is_after_tab: bool,
    first_indentation: u32,
    pub has_touching_squares: bool,
    has_parted_squares: bool,
    /// Whether there is room that neither indentation nor one space between squares explains.
    has_holes: bool,
    pub has_floor: bool,
    /// A bit for each letter that has stood on a free square.
    letters: u64,
}

impl Layout {
    pub const NEW: Self = Self {
        width: 0,
        height: 0,
        in_row: 0,
        spaces: 0,
        is_after_tab: false,
        first_indentation: 0,
        has_touching_squares: false,
        has_parted_squares: false,
        has_holes: false,
        has_floor: false,
        letters: 0,
    };

    #[inline]
    pub const fn add_space(&mut self, space: char) {
        self.spaces = self.spaces.saturating_add(1);
        self.is_after_tab = space == '\t';
    }

    #[inline]
    pub const fn add_square(&mut self, character: char, is_free: bool) {
        match (self.in_row, self.spaces) {
            (0, spaces) if self.height == 0 => self.first_indentation = spaces,
            (0, spaces) => self.has_holes |= spaces != self.first_indentation,
            (_, 0) => self.has_touching_squares = true,
            (_, 1) => self.has_parted_squares = true,
            _ => {
                self.has_parted_squares = true;
                self.has_holes = true;
            }
        }
        self.in_row = self.in_row.saturating_add(1);
        self.spaces = 0;
        if !self.has_floor && is_free {
            // A letter that stands only once is a start or an exit, and not the floor.
            let bit = 1 << (character as u32 % 64);
            self.has_floor = !character.is_ascii_alphabetic() || self.letters & bit != 0;
            self.letters |= bit;
        }
    }

    /// Ends a line. If that is a row of another length than the first, it returns the length.
    pub const fn end_line(&mut self, has_empty_cells: bool) -> Option<u32> {
        let length = self.in_row;
        // One space after a row is a slip, but one tab is a spreadsheet's empty cell.
        self.has_holes |=
            has_empty_cells || (length > 0 && self.spaces > !self.is_after_tab as u32);
        if self.height == 0 {
            self.width = length;
        } else if length == 0 {
            // The spaces of a blank line between rows are kept, and show as uneven indentation.
            return None;
        }
        self.height = self.height.saturating_add((length > 0) as u32);
        self.in_row = 0;
        self.spaces = 0;
        if length == self.width { None } else { Some(length) }
    }

    /// Whether some squares touch and others stand apart.
    #[inline]
    pub const fn is_mixed(&self) -> bool {
        self.has_touching_squares && self.has_parted_squares
    }

    /// Whether the drawing has spaces that its layout does not explain, and no other floor.
    pub const fn has_floor_of_spaces(&self) -> bool {
        !self.has_floor && (self.has_holes || self.is_mixed())
    }
}
