//! What `--walls` or `--floor` names: characters, or values and ranges with commas between them.

use super::scan::is_one;
use super::sheet::{Form, Sheet};
use crate::failure::shown;
use knight_distance::__drawing::Characters;

/// Tiled keeps a tile's flips and turns in the four bits above these.
const TILE_BITS: i64 = (1 << 28) - 1;

/// A cell or an item as it is compared, so that `42` matches `42.0` and `0x2A`.
#[derive(Clone, Copy, PartialEq)]
pub enum Value<'a> {
    Number(f64),
    Range(f64, f64),
    Text(&'a str),
}

impl<'a> Value<'a> {
    pub fn of(cell: &'a str) -> Self {
        let hex = cell.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
        hex.map(f64::from).or_else(|| cell.parse().ok()).map_or(Self::Text(cell), Self::Number)
    }

    /// An item may also be a range, such as `5-9` or `-3--1`.
    fn of_item(item: &'a str) -> Self {
        let range = |at: usize| match [&item[..at], &item[at + 1..]].map(|it| Self::of(it.trim())) {
            [Self::Number(low), Self::Number(high)] if low <= high => Some(Self::Range(low, high)),
            _ => None,
        };
        item.match_indices('-').find_map(|(at, _)| range(at)).unwrap_or(Self::of(item))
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

    pub fn covers(self, cell: Value<'_>) -> bool {
        [cell, cell.unflipped()].into_iter().any(|cell| match (self, cell) {
            (Self::Range(low, high), Value::Number(number)) => (low..=high).contains(&number),
            _ => self == cell,
        })
    }
}

#[derive(Clone)]
pub struct Named<'a> {
    pub characters: Characters<'a>,
    pub values: Vec<Value<'a>>,
    is_by_value: bool,
}

impl<'a> Named<'a> {
    pub fn new(text: &'a str) -> Self {
        let listed = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let text = listed.filter(|it| it.contains(char::is_alphanumeric)).unwrap_or(text);
        let items = text.split(',').map(|it| it.trim_matches([' ', '\'', '"']));
        let values = items.filter(|it| !it.is_empty()).map(Value::of_item).collect();
        Self { characters: Characters::new(text), values, is_by_value: false }
    }

    /// What the `text` of an `option` means. That is decided for all `sheets` together.
    pub fn settled(option: &str, text: &'a str, sheets: &[&mut Sheet<'_>]) -> Result<Self, String> {
        let named = Self::new(text);
        let Characters { text, is_list } = named.characters;
        let has_long_cell =
            sheets.iter().any(|it| matches!(it.form, Form::List(list) if list.has_long_cell));
        // `.0` and `0.` are two characters.
        let is_number = !is_one(text.trim_matches('.'))
            && !matches!(Value::of_item(text.trim_matches('.')), Value::Text(_));
        let may_be_values = (is_number || is_list) && sheets.iter().any(|it| it.is_parted());
        let is_run = text.bytes().all(|byte| byte.is_ascii_digit());
        let is_by_value = has_long_cell || (may_be_values && !is_run);
        let problem = if is_by_value {
            named.stray_item(sheets)
        } else if may_be_values && !text.starts_with('0') {
            let digits = Vec::from_iter(text.matches(|_| true)).join(",");
            Some(format!("{text} could be several tiles or one: write \"{digits}\" or \"{text},\""))
        } else {
            range_of_characters(text)
        };
        problem.map_or(Ok(Self { is_by_value, ..named }), |it| Err(format!("{option} {it}")))
    }

    pub fn has(&self, cell: &str, value: Value<'_>) -> bool {
        match self.is_by_value {
            true => self.values.iter().any(|item| item.covers(value)),
            false => cell.parse().is_ok_and(|character| self.characters.contains(character)),
        }
    }

    /// Complains of an item such as `5;6`, which stands among numbers but is none, and matches no cell.
    fn stray_item(&self, sheets: &[&mut Sheet<'_>]) -> Option<String> {
        let has_numbers = self.values.iter().any(|it| !matches!(it, Value::Text(_)));
        self.values.iter().find_map(|&item| {
            let Value::Text(item) = item else { return None };
            let is_stray = (has_numbers || item.starts_with(char::is_numeric))
                && sheets.iter().all(|sheet| sheet.all(|cell| cell != item));
            let advice = "write numbers and ranges with commas between them, as in 5-9,42";
            is_stray.then(|| format!("has {}, which matches no cell: {advice}", shown(item)))
        })
    }
}

/// Complains of `1-3` or `a..c` among characters, where it would name only its two ends.
fn range_of_characters(text: &str) -> Option<String> {
    let marks = Vec::from_iter(text.replace("..", "-").replace('–', "-").chars());
    marks.windows(3).find_map(|window| {
        let &[low, '-', high] = window else { return None };
        let all = String::from_iter(low..=high);
        (all.len() > 1 && all.chars().all(|it| it.is_ascii_alphanumeric())).then(|| {
            format!(
                "has a range of characters: write them out as {all}, or if - is one, put it first"
            )
        })
    })
}
