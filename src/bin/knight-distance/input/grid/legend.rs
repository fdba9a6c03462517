//! What each cell of a grid means.

use super::named::{Named, Value};
use super::scan::{first, is_one, is_word};
use super::{GridOptions, Size};
use crate::failure::expected;
use crate::input::is_missing_value;
use knight_distance::__drawing::{self as drawing, Class, class_of};

pub const NAME_WALLS: &str = "; to read other characters, name the blocked ones with --walls";
const NAME_FLOOR: &str = "; if it is free, add it to the floor";
const PLAIN: &str = ": write it without a suffix or a prefix, or name the free cells with --floor";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Square<'a> {
    Free,
    Wall,
    Marker(&'a str),
}

#[derive(Clone)]
pub struct Legend<'a> {
    pub options: GridOptions<'a>,
    pub is_moving_ai: bool,
    /// What the lines above the grid state.
    pub size_above: Option<Size>,
    pub walls: Named<'a>,
    /// `None` if every other visible character is free.
    pub floor: Option<Named<'a>>,
    markers: Vec<Value<'a>>,
}

impl<'a> Legend<'a> {
    /// `header` is the size in a Moving AI header.
    pub fn new(options: GridOptions<'a>, header: Option<Size>) -> Self {
        let is_moving_ai = header.is_some();
        let (usual_walls, usual_floor) = if is_moving_ai { ("@OTW", ".GS") } else { ("#", ".") };
        let walls = Named::new(options.walls.unwrap_or(usual_walls));
        let floor = options.floor.or(options.walls.is_none().then_some(usual_floor));
        let markers = options.markers.iter().map(|it| Value::of(it)).collect();
        Self {
            options,
            is_moving_ai,
            size_above: header,
            walls,
            floor: floor.map(Named::new),
            markers,
        }
    }

    pub fn size(&self) -> Option<Size> {
        self.options.size.or(self.size_above)
    }

    /// Whether the user has said enough to turn the guards off.
    pub fn is_settled(&self) -> bool {
        self.size().is_some() || self.options.floor.is_some()
    }

    pub fn for_drawing(&self) -> drawing::Legend<'a> {
        let floor = self.options.floor.and(self.floor.as_ref());
        drawing::Legend { walls: self.walls.characters, floor: floor.map(|it| it.characters) }
    }

    /// Whether the user has named `character` as a wall, the floor or a marker.
    pub fn names(&self, character: char) -> bool {
        let is_marker = |marker: &&str| marker.chars().eq([character]);
        self.for_drawing().names(character) || self.options.markers.iter().any(is_marker)
    }

    /// Whether `character` is punctuation that the user has not named as a square.
    pub fn is_mark(&self, character: char) -> bool {
        class_of(character) == Class::Punctuation && !self.names(character)
    }

    /// The items of the walls and the floor.
    pub fn values(&self) -> impl Iterator<Item = Value<'a>> {
        self.floor.iter().chain([&self.walls]).flat_map(|named| &named.values).copied()
    }

    pub fn square(&self, cell: &str) -> Result<Square<'a>, String> {
        let (value, class) = (Value::of(cell), is_one(cell).then(|| class_of(first(cell))));
        let is_floor = self.floor.as_ref().is_some_and(|floor| floor.has(cell, value));
        // A floor that is named goes before walls that are not.
        let is_wall = self.walls.has(cell, value) && !(is_floor && self.options.walls.is_none());
        // Symbols side by side are a drawing, unless a wall is written so.
        let is_symbols = |it| matches!(it, Value::Text(it) if it.len() > 1 && !is_word(it));
        let is_value = || {
            matches!(value, Value::Number(_))
                || is_word(cell)
                || (self.values().any(is_symbols) && !cell.contains([' ', '\t', ',', ';', '|']))
        };
        // `1u8` and `0b1` would be free under a wall of 1.
        let is_text = |it: Value<'_>| matches!(it, Value::Text(_));
        let is_disguised_number = || {
            is_text(value)
                && first(cell).is_ascii_digit()
                && is_word(cell)
                && !self.values().any(is_text)
        };
        match (self.markers.iter().position(|it| it.covers(value)), class, &self.floor) {
            _ if is_missing_value(cell) => Err(expected("a square and not a missing value", cell)),
            (Some(marker), ..) => Ok(Square::Marker(self.options.markers[marker])),
            _ if is_wall && class != Some(Class::Joining) => Ok(Square::Wall),
            (_, Some(Class::Space), _) => Ok(Square::Free),
            _ if is_floor && class != Some(Class::Joining) => Ok(Square::Free),
            (.., Some(floor)) => {
                let usual = format!("{} or {}", floor.characters.text, self.walls.characters.text);
                let wanted =
                    self.options.floor.map_or(&*usual, |_| "a wall, the floor or a marker");
                let on_floor = self.options.floor.map_or("", |_| NAME_FLOOR);
                Err(expected(wanted, cell)
                    + on_floor
                    + self.options.walls.map_or(NAME_WALLS, |_| ""))
            }
            (_, Some(Class::Visible | Class::Punctuation), _) => Ok(Square::Free),
            (_, Some(_), _) => Err(expected("a visible character that stands alone", cell)),
            _ if is_disguised_number() => Err(expected("a plain number", cell) + PLAIN),
            _ if is_value() => Ok(Square::Free),
            _ => Err(expected("one value in a cell, and one separator in all rows", cell)),
        }
    }
}
