//! The characters that the user has named as walls and as floor.

use super::characters::{Class, class_of, take_character};

#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    pub walls: Characters<'a>,
    /// `None` if the user has not named it.
    pub floor: Option<Characters<'a>>,
}

impl Legend<'_> {
    pub const fn names(self, character: char) -> bool {
        self.walls.contains(character) || matches!(self.floor, Some(it) if it.contains(character))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Characters<'a> {
    pub text: &'a str,
    /// Whether its commas part values, as in `42,43`, `12,` and `#,*`. In `#,` and `#,*~` they are squares.
    pub is_list: bool,
}

impl<'a> Characters<'a> {
    pub const fn new(text: &'a str) -> Self {
        let (mut rest, mut previous, mut is_list) = (text.as_bytes(), '\n', false);
        while !rest.is_empty() {
            let character = take_character(&mut rest);
            if is_symbol(previous) && is_symbol(character) {
                return Self { text, is_list: false };
            }
            let is_between = previous != '\n' && !rest.trim_ascii().is_empty();
            is_list |= character == ',' && (is_between || previous.is_ascii_digit());
            previous = character;
        }
        Self { text, is_list }
    }

    #[inline]
    pub const fn contains(self, character: char) -> bool {
        let mut rest = self.text.as_bytes();
        while !rest.is_empty() {
            if take_character(&mut rest) == character {
                return !(self.is_list && matches!(character, ',' | ' '));
            }
        }
        false
    }
}

const fn is_symbol(character: char) -> bool {
    character.is_ascii_punctuation() && matches!(class_of(character), Class::Visible)
}
