//! Which characters of a grid are squares.

use super::drawing::{Class, Meaning, class_of, meaning_of};

#[derive(Clone, Copy)]
pub struct Legend<'a> {
    pub walls: &'a str,
    /// `None` if every other visible character is free.
    pub floor: Option<&'a str>,
    /// Characters that each name one square, which is free.
    pub markers: &'a [char],
}

impl Legend<'_> {
    /// Whether the user has named `character` as a wall or a marker.
    pub fn names(&self, character: char) -> bool {
        // In `--walls 1,2` the comma is no wall: it only stands between the names.
        let is_one = |name: &str| name.trim_matches(['[', ']', '\'', '"']).chars().count() == 1;
        let is_separator = ",;".contains(character) && self.walls.split(character).all(is_one);
        self.markers.contains(&character) || (self.walls.contains(character) && !is_separator)
    }

    /// Whether `character` is punctuation that the user has not named as a square.
    pub fn is_mark(&self, character: char) -> bool {
        class_of(character) == Class::Punctuation && !self.names(character)
    }

    /// A marker is unknown here, because it needs a closer look than other squares.
    pub fn meaning_of(&self, character: char, is_list: bool) -> Meaning {
        match meaning_of(character, self.walls, self.floor) {
            _ if is_list && self.is_mark(character) => Meaning::Gap,
            _ if self.markers.contains(&character) => Meaning::Unknown,
            meaning => meaning,
        }
    }
}
