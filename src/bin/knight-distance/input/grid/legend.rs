//! What each character or cell of a grid means.

use super::GridOptions;
use crate::failure::expected;
use crate::input::characters::{Class, Meaning, class_of, meaning_of};
use crate::input::is_missing_value;

const NAME_THEM: &str = "; to read other characters, name the blocked ones with --walls";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Square {
    Free,
    Wall,
    Marker(char),
}

pub struct Legend<'a> {
    pub options: GridOptions<'a>,
    /// The walls as characters, and as the values between commas.
    characters: String,
    values: Vec<&'a str>,
    /// Whether the walls can only be meant as values, as `42,43` and `-1` are.
    pub has_only_values: bool,
    /// `None` if every other visible character is free.
    floor: Option<&'static str>,
    /// What each ASCII character means in a drawing, and as a value, unless it is refused.
    ascii_characters: Vec<Option<Square>>,
    ascii_values: Vec<Option<Square>>,
}

impl<'a> Legend<'a> {
    pub fn new(options: GridOptions<'a>, is_moving_ai: bool) -> Self {
        let (usual_walls, floor) = if is_moving_ai { ("@OTW", ".GS") } else { ("#", ".") };
        let walls = options.walls.unwrap_or(usual_walls);
        let bare = |value: &'a str| value.trim_matches([' ', '[', ']', '\'', '"']);
        let values: Vec<&str> = walls.split(',').map(bare).collect();
        // In `1,2` the comma is no wall: it only stands between the values.
        let is_list = values.len() > 1 && values.iter().all(|it| is_one(it) || is_word(it));
        let characters = if is_list { values.concat() } else { walls.into() };
        let has_only_values = is_list || (walls.contains(['-', '.']) && is_word(walls));
        let floor = options.walls.is_none().then_some(floor);
        let (ascii_characters, ascii_values) = (vec![], vec![]);
        let mut legend = Self {
            options,
            characters,
            values,
            has_only_values,
            floor,
            ascii_characters,
            ascii_values,
        };
        let ascii = '\0'..='\x7F';
        legend.ascii_characters = ascii.clone().map(|it| legend.of_character(it).ok()).collect();
        legend.ascii_values = ascii.map(|it| legend.of_value(&it.to_string()).ok()).collect();
        legend
    }

    /// Whether the user has named `character` as a wall or a marker.
    pub fn names(&self, character: char) -> bool {
        self.options.markers.contains(&character) || self.characters.contains(character)
    }

    /// Whether `character` is punctuation that the user has not named as a square.
    pub fn is_mark(&self, character: char) -> bool {
        class_of(character) == Class::Punctuation && !self.names(character)
    }

    #[inline]
    pub fn of_character(&self, character: char) -> Result<Square, String> {
        let known = self.ascii_characters.get(character as usize).copied().flatten();
        known.map_or_else(|| self.work_out_character(character), Ok)
    }

    /// The square for a `cell` of a list, where the walls are values.
    #[inline]
    pub fn of_value(&self, cell: &str) -> Result<Square, String> {
        let known = match cell.as_bytes() {
            &[ascii] => self.ascii_values.get(usize::from(ascii)).copied().flatten(),
            _ => None,
        };
        known.map_or_else(|| self.work_out_value(cell), Ok)
    }

    fn work_out_character(&self, character: char) -> Result<Square, String> {
        match meaning_of(character, &self.characters, self.floor) {
            _ if self.options.markers.contains(&character) => Ok(Square::Marker(character)),
            Meaning::Gap if self.names(' ') => Ok(Square::Wall),
            Meaning::Wall => Ok(Square::Wall),
            Meaning::Free | Meaning::Gap => Ok(Square::Free),
            Meaning::Unknown => Err(self.unknown(&character.to_string())),
        }
    }

    fn work_out_value(&self, cell: &str) -> Result<Square, String> {
        let number = cell.parse::<f64>().ok();
        let is = |value: &str| value == cell || (number.is_some() && value.parse().ok() == number);
        // Symbols side by side are a drawing, unless a wall is written so.
        let is_value = is_word(cell) || !self.values.iter().all(|it| is_one(it) || is_word(it));
        match self.options.markers.iter().find(|marker| is(marker.encode_utf8(&mut [0; 4]))) {
            _ if cell.is_empty() => Err("it is empty, but each square needs a value".into()),
            _ if is_missing_value(cell) => Err(expected("a square and not a missing value", cell)),
            Some(&marker) => Ok(Square::Marker(marker)),
            None if self.values.iter().any(|value| is(value)) => Ok(Square::Wall),
            None if is_one(cell) => self.of_character(first(cell)).map(|_| Square::Free),
            None if self.floor.is_some() => Err(self.unknown(cell)),
            None if is_value && !cell.contains([' ', '\t', ',', ';', '|']) => Ok(Square::Free),
            None => Err(expected("one value in a cell, and one separator in all rows", cell)),
        }
    }

    fn unknown(&self, text: &str) -> String {
        match self.floor {
            Some(floor) => expected(format!("{floor} or {}", self.characters), text) + NAME_THEM,
            None => expected("a visible character that stands alone", text),
        }
    }
}

pub fn is_one(text: &str) -> bool {
    text.len() == 1 || text.chars().count() == 1
}

pub fn first(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

/// Whether `text` is a number, or a name such as `deep_water`.
fn is_word(text: &str) -> bool {
    let is_name = text.chars().all(|mark| mark.is_alphanumeric() || "_-".contains(mark));
    text.parse::<f64>().is_ok() || (is_name && first(text).is_alphanumeric())
}
