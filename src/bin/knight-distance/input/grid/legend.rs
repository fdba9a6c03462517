//! What each cell of a grid means.

use super::GridOptions;
use crate::failure::expected;
use crate::input::is_missing_value;
use knight_distance::__drawing::{Class, Walls, class_of};

const NAME_THEM: &str = "; to read other characters, name the blocked ones with --walls";
/// Tiled keeps a tile's flips and turns in the four bits above these.
const TILE_BITS: i64 = (1 << 28) - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Square<'a> {
    Free,
    Wall,
    Marker(&'a str),
}

/// A cell as it is compared, so that `42` matches `42.0` and `0x2A`.
#[derive(Clone, Copy, PartialEq)]
pub enum Value<'a> {
    Number(f64),
    Text(&'a str),
}

impl<'a> Value<'a> {
    pub fn of(cell: &'a str) -> Self {
        let hex = cell.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
        hex.map(f64::from).or_else(|| cell.parse().ok()).map_or(Self::Text(cell), Self::Number)
    }

    /// The tile without its flips. Tiled writes them signed or unsigned, and -1 for no tile.
    pub fn unflipped(self) -> Self {
        let Self::Number(number) = self else { return self };
        match number as i64 {
            tile @ (-0x8000_0000..=-2 | 0..0xFFFF_FFFF) if tile as f64 == number => {
                Self::Number((tile & TILE_BITS) as f64)
            }
            _ => self,
        }
    }
}

pub struct Legend<'a> {
    pub options: GridOptions<'a>,
    pub is_moving_ai: bool,
    /// The walls as characters, and as the values between commas.
    pub walls: Walls<'a>,
    pub values: Vec<Value<'a>>,
    pub is_by_value: bool,
    markers: Vec<Value<'a>>,
    /// `None` if every other visible character is free.
    floor: Option<&'static str>,
}

impl<'a> Legend<'a> {
    pub fn new(options: GridOptions<'a>, is_moving_ai: bool) -> Self {
        let (usual_walls, floor) = if is_moving_ai { ("@OTW", ".GS") } else { ("#", ".") };
        let text = options.walls.unwrap_or(usual_walls);
        let listed = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let walls =
            Walls::new(listed.filter(|it| it.contains(char::is_alphanumeric)).unwrap_or(text));
        let values = walls.text.split(',').map(|it| Value::of(it.trim_matches([' ', '\'', '"'])));
        let markers = options.markers.iter().map(|it| Value::of(it)).collect();
        let floor = options.walls.is_none().then_some(floor);
        Self {
            options,
            is_moving_ai,
            walls,
            values: values.collect(),
            is_by_value: false,
            markers,
            floor,
        }
    }

    /// Whether the user has named `character` as a wall or a marker.
    pub fn names(&self, character: char) -> bool {
        let is_marker = |marker: &&str| marker.chars().eq([character]);
        self.walls.contains(character) || self.options.markers.iter().any(is_marker)
    }

    /// Whether `character` is punctuation that the user has not named as a square.
    pub fn is_mark(&self, character: char) -> bool {
        class_of(character) == Class::Punctuation && !self.names(character)
    }

    pub fn square(&self, cell: &str) -> Result<Square<'a>, String> {
        let (value, class) = (Value::of(cell), is_one(cell).then(|| class_of(first(cell))));
        let is_it = |named: &Value<'_>| *named == value || *named == value.unflipped();
        let is_wall = if self.is_by_value {
            self.values.iter().any(is_it)
        } else {
            self.walls.contains(first(cell))
        };
        // Symbols side by side are a drawing, unless a wall is written so.
        let is_symbols =
            |it: &Value<'_>| matches!(it, Value::Text(it) if it.len() > 1 && !is_word(it));
        let is_value = || {
            matches!(value, Value::Number(_))
                || is_word(cell)
                || (self.values.iter().any(is_symbols)
                    && !cell.contains([' ', '\t', ',', ';', '|']))
        };
        match (self.markers.iter().position(is_it), class, self.floor) {
            _ if is_missing_value(cell) => Err(expected("a square and not a missing value", cell)),
            (Some(marker), ..) => Ok(Square::Marker(self.options.markers[marker])),
            _ if is_wall && class != Some(Class::Joining) => Ok(Square::Wall),
            (_, Some(Class::Space), _) => Ok(Square::Free),
            (_, Some(_), Some(floor)) if floor.contains(cell) => Ok(Square::Free),
            (.., Some(floor)) => {
                Err(expected(format!("{floor} or {}", self.walls.text), cell) + NAME_THEM)
            }
            (_, Some(Class::Visible | Class::Punctuation), _) => Ok(Square::Free),
            (_, Some(_), _) => Err(expected("a visible character that stands alone", cell)),
            _ if is_value() => Ok(Square::Free),
            _ => Err(expected("one value in a cell, and one separator in all rows", cell)),
        }
    }
}

pub fn is_one(text: &str) -> bool {
    text.len() == 1 || (text.len() <= 4 && text.chars().count() == 1)
}

pub fn first(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

/// Whether `text` is a number, or a name such as `deep_water`.
pub fn is_word(text: &str) -> bool {
    let is_name = text.chars().all(|mark| mark.is_alphanumeric() || "_-".contains(mark));
    (is_name && first(text).is_alphanumeric()) || text.parse::<f64>().is_ok()
}
