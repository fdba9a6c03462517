//! Turns the characters of a grid into one bit for each square, in the order of the file.

use super::drawing::{Layout, Meaning};
use super::edges::Miniature;
use super::legend::Legend;
use super::list::{LONG_CELL, List};
use crate::failure::{expected, shown};
use crate::memory;

const NAME_THEM: &str = "; to read other characters, name the blocked ones with --walls";
const SPACES_AS_FLOOR: &str = "the grid seems to draw its free squares as spaces or empty cells, \
                               but those are ignored: draw them with a character such as .";

pub struct Rows<'a> {
    legend: Legend<'a>,
    limit: u64,
    list: Option<List>,
    pub layout: Layout,
    /// It stays empty without `--walls`, since other characters than the usual ones are then refused.
    pub miniature: Miniature,
    /// What each ASCII character means.
    ascii: [Meaning; 128],
    pub bits: Vec<u64>,
    squares: u64,
    /// Until there are this many squares, a free or blocked one needs no checks.
    unchecked_until: u64,
    /// Each marker that was found, with the index of its square.
    pub marked: Vec<(char, u64)>,
}

impl<'a> Rows<'a> {
    pub fn new(legend: Legend<'a>, list: Option<List>, limit: u64) -> Self {
        let meaning = |code| legend.meaning_of(char::from(code as u8), list.is_some());
        Self {
            ascii: std::array::from_fn(meaning),
            legend,
            limit,
            list,
            layout: Layout::NEW,
            miniature: Miniature::default(),
            bits: Vec::new(),
            squares: 0,
            unchecked_until: 0,
            marked: Vec::new(),
        }
    }

    /// Adds the characters of `piece`. An error also tells how many came before it.
    pub fn add(&mut self, piece: &str) -> Result<(), (usize, String)> {
        for (index, character) in piece.chars().enumerate() {
            let ascii = self.ascii.get(character as usize).copied();
            let meaning = ascii.unwrap_or_else(|| self.legend.meaning_of(character, false));
            match meaning {
                // Nearly all of a large drawing takes this way.
                Meaning::Free | Meaning::Wall if self.squares < self.unchecked_until => {
                    self.layout.in_row += 1;
                    self.push(character, meaning);
                }
                Meaning::Gap => self.add_gap(character).map_err(|problem| (index, problem))?,
                _ => self.add_square(character, meaning).map_err(|problem| (index, problem))?,
            }
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, character: char, meaning: Meaning) {
        if self.legend.floor.is_none() {
            self.miniature.add_square(character);
        }
        if meaning == Meaning::Wall {
            self.bits[(self.squares / 64) as usize] |= 1 << (self.squares % 64);
        }
        self.squares += 1;
    }

    fn add_square(&mut self, character: char, meaning: Meaning) -> Result<(), String> {
        let Legend { walls, floor, markers } = self.legend;
        let text = || character.to_string();
        match floor {
            _ if meaning != Meaning::Unknown => {}
            _ if self.marked.iter().any(|found| found.0 == character) => {
                return Err(shown(&text()) + " stands more than once in the grid");
            }
            _ if markers.contains(&character) => self.marked.push((character, self.squares)),
            Some(floor) => return Err(expected(format!("{floor} or {walls}"), &text()) + NAME_THEM),
            None => return Err(expected("a visible character that stands alone", &text())),
        }
        self.layout.add_square(character, meaning == Meaning::Free);
        let Layout { width, in_row, .. } = self.layout;
        if let Some(list) = &mut self.list {
            list.add_square(in_row == 1)?;
        } else if self.layout.is_mixed() && floor.is_none() {
            // With `--walls` any character is a square, so only the spaces can show a longer cell.
            return self.fail(format!("{LONG_CELL}, or a space stands for a square"));
        }
        if self.squares == self.limit {
            return Err(format!("the grid may have at most {} squares", self.limit));
        } else if in_row > width && width > 0 {
            return self.fail(format!("this row is too long: the first row has {width} squares"));
        } else if self.squares % 64 == 0 {
            memory::grow(&mut self.bits, 1)?;
            self.bits.push(0);
        }
        self.push(character, meaning);
        // Once further squares cannot change the layout, they skip these checks until the row ends, the
        // limit is reached or `bits` needs another word.
        let is_settled = floor.is_some() || self.layout.has_touching_squares;
        if is_settled && self.layout.has_floor && self.list.is_none() {
            // The first row has no width yet, so it may run on.
            let row_end = self.squares + u64::from(width.checked_sub(in_row).unwrap_or(u32::MAX));
            self.unchecked_until = row_end.min(self.limit).min(self.squares.next_multiple_of(64));
        }
        Ok(())
    }

    fn add_gap(&mut self, gap: char) -> Result<(), String> {
        // In a list, only a space inside quotes could be meant as a square.
        let is_drawn = self.list.as_ref().is_none_or(|list| list.quoted_squares.is_some());
        if matches!(gap, ' ' | '\t') && is_drawn {
            self.layout.add_space(gap);
        }
        if self.legend.floor.is_none() || gap == '\n' {
            self.unchecked_until = 0;
        }
        let ends_row = match &mut self.list {
            Some(list) => list.add_mark(gap, self.layout.in_row > 0)?,
            None => gap == '\n',
        };
        if !ends_row {
            return Ok(());
        }
        self.miniature.end_row();
        let has_room = self.list.as_mut().is_some_and(|list| list.end_row(self.layout.in_row));
        let Some(length) = self.layout.end_line(has_room) else { return Ok(()) };
        self.fail(format!("this row has {length} squares, but the first has {}", self.layout.width))
    }

    pub fn check_end(&self) -> Result<(), &'static str> {
        match &self.list {
            Some(list) if list.open_brackets > 0 => Err("a bracket is not closed"),
            _ if self.layout.height == 0 => Err("the grid has no rows"),
            _ if self.layout.has_floor_of_spaces() => Err(SPACES_AS_FLOOR),
            _ => Ok(()),
        }
    }

    /// A floor of spaces mostly shows as some other `problem` first. This names the real cause.
    fn fail(&self, problem: String) -> Result<(), String> {
        Err(if self.layout.has_floor_of_spaces() { SPACES_AS_FLOOR.into() } else { problem })
    }
}
