//! Turns the lines of a grid into one bit for each square, in the order of the file.

use super::legend::{Legend, Spacing};
use crate::failure::shown;
use crate::memory;

/// What is wrong, and at which byte of the text that was fed.
pub type Problem = (usize, String);

const SPACES_AS_FLOOR: &str = "the grid seems to draw its free squares as spaces, but spaces are \
                               ignored: draw them with a visible character such as .";

/// The meaning of each byte that needs no context.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shortcut {
    Free = 0,
    Wall = 1,
    Space,
    None,
}

/// What has been seen on the current row.
#[derive(Default)]
struct Row {
    /// The index of its first square.
    start: u64,
    spaces: u64,
    indentation: u64,
    /// The number of squares before the latest run of spaces, and the length of that run.
    latest_spaces: (u64, u64),
    /// Commas since the latest square.
    commas: u32,
    touches_square: bool,
}

pub struct Rows<'a> {
    legend: Legend<'a>,
    spacing: Spacing,
    shortcuts: [Shortcut; 256],
    limit: u64,
    /// The bits of all squares so far, of which the last few are still in `partial_word`.
    words: Vec<u64>,
    partial_word: u64,
    squares: u64,
    /// The number of squares at which the row or the grid is full.
    full_at: u64,
    row: Row,
    open_brackets: u32,
    pub width: Option<u64>,
    /// The indentation and the inner spaces of the first row, and whether any row looks otherwise.
    first_layout: Option<(u64, u64)>,
    has_odd_spaces: bool,
    /// Whether a free square other than a marker has been seen.
    has_floor: bool,
    /// The index of the square of each marker, if it was seen.
    pub marked: Vec<Option<u64>>,
}

impl<'a> Rows<'a> {
    pub fn new(legend: Legend<'a>, first_row: &str, limit: u64) -> Self {
        let spacing = Spacing::of(first_row, legend);
        let shortcut = |byte: usize| match char::from(byte as u8) {
            ' ' if spacing == Spacing::None => Shortcut::Space,
            character
                if spacing != Spacing::None
                    || !character.is_ascii()
                    || legend.markers.contains(&character) =>
            {
                Shortcut::None
            }
            character => legend.is_wall(character).map_or(Shortcut::None, |is_wall| {
                if is_wall { Shortcut::Wall } else { Shortcut::Free }
            }),
        };
        Self {
            legend,
            spacing,
            shortcuts: std::array::from_fn(shortcut),
            limit,
            words: Vec::new(),
            partial_word: 0,
            squares: 0,
            full_at: limit,
            row: Row::default(),
            open_brackets: 0,
            width: None,
            first_layout: None,
            has_odd_spaces: false,
            has_floor: false,
            marked: vec![None; legend.markers.len()],
        }
    }

    /// Reads a line, or a piece of one.
    pub fn feed(&mut self, piece: &str) -> Result<(), Problem> {
        let mut at = 0;
        while let Some(&byte) = piece.as_bytes().get(at) {
            let read = match self.shortcuts[usize::from(byte)] {
                Shortcut::Free | Shortcut::Wall => self.take_squares(&piece.as_bytes()[at..]),
                Shortcut::Space => {
                    self.note_space();
                    Ok(1)
                }
                Shortcut::None => {
                    let character = piece[at..].chars().next().unwrap_or_default();
                    self.take(character).map(|()| character.len_utf8())
                }
            };
            at += read.map_err(|problem| (at, problem))?;
        }
        Ok(())
    }

    /// Takes the squares at the start of `bytes`, up to the end of the word or the row, and returns
    /// the bytes read. Nearly all of a large file passes through this loop.
    #[inline]
    fn take_squares(&mut self, bytes: &[u8]) -> Result<usize, String> {
        let room = (64 - self.squares % 64).min(self.full_at - self.squares).max(1);
        let ignores_spaces = self.has_floor && self.legend.floor.is_some();
        let (mut walls, mut count, mut read) = (0_u64, 0, 0);
        while let Some(&byte) = bytes.get(read).filter(|_| count < room) {
            match self.shortcuts[usize::from(byte)] {
                square @ (Shortcut::Free | Shortcut::Wall) => {
                    (walls, count) = (walls | ((square as u64) << count), count + 1)
                }
                // Spaces are of interest only while they might be the floor.
                Shortcut::Space if ignores_spaces => {}
                _ => break,
            }
            read += 1;
        }
        self.has_floor = self.has_floor || u64::from(walls.count_ones()) < count;
        self.push(walls, count).map(|()| read)
    }

    /// In nested brackets a row may run over several lines, so there only its bracket ends it.
    pub fn end_line(&mut self) -> Result<(), String> {
        self.row.touches_square = false;
        if self.open_brackets < 2 { self.end_row() } else { Ok(()) }
    }

    pub fn height(&self) -> u64 {
        self.width.map_or(0, |width| self.row.start / width)
    }

    /// The bits of all squares, with a spare word after them.
    pub fn finish(mut self) -> Result<Vec<u64>, String> {
        if self.open_brackets > 0 {
            return Err("a bracket is not closed".into());
        }
        if self.has_odd_spaces && self.may_have_floor_of_spaces() {
            return Err(SPACES_AS_FLOOR.into());
        }
        memory::grow(&mut self.words, 2)?;
        self.words.extend([self.partial_word, 0]);
        Ok(self.words)
    }

    fn take(&mut self, character: char) -> Result<(), String> {
        let touches_square = std::mem::take(&mut self.row.touches_square);
        match (self.spacing, character) {
            (_, ' ') => self.note_space(),
            (Spacing::List, '"' | '\'') => {}
            (Spacing::List, ',' | ';') => self.row.commas = self.row.commas.saturating_add(1),
            (Spacing::List, '[' | '{' | '(') => {
                (self.open_brackets, self.row.commas) = (self.open_brackets.saturating_add(1), 0)
            }
            (Spacing::List, ']' | '}' | ')') => {
                self.open_brackets = self
                    .open_brackets
                    .checked_sub(1)
                    .ok_or("this closing bracket has no opening one")?;
                self.end_row()?;
            }
            _ if touches_square && self.spacing != Spacing::None => {
                return Err(self.unless_spaces_are_floor(
                    "each square must be one character, but this cell has more".into(),
                ));
            }
            _ if self.row.commas > u32::from(self.squares > self.row.start) => {
                return Err(
                    "the cell before this one is empty, but each square needs a character".into()
                );
            }
            _ => {
                (self.row.touches_square, self.row.commas) = (true, 0);
                let is_wall = self.is_wall(character)?;
                self.push(is_wall.into(), 1)?;
            }
        }
        Ok(())
    }

    fn is_wall(&mut self, character: char) -> Result<bool, String> {
        let text = || shown(&character.to_string());
        if let Some(index) = self.legend.markers.iter().position(|&marker| marker == character) {
            return match self.marked[index].replace(self.squares) {
                None => Ok(false),
                Some(_) => Err(format!(
                    "{} stands more than once in the grid, so it names no square",
                    text()
                )),
            };
        }
        let is_wall = self.legend.is_wall(character);
        self.has_floor |= is_wall == Some(false);
        is_wall.ok_or_else(|| match self.legend.floor {
            Some(floor) => format!(
                "expected {floor} or {}, found {}; to read other characters, name the blocked ones with --walls",
                self.legend.walls,
                text()
            ),
            None => format!("expected a visible character, found {}", text()),
        })
    }

    /// Appends `count` squares that fit the current word, with a bit of `walls` for each.
    #[inline(always)]
    fn push(&mut self, walls: u64, count: u64) -> Result<(), String> {
        if self.squares == self.full_at {
            return Err(self.no_room());
        }
        self.partial_word |= walls << (self.squares % 64);
        self.squares += count;
        if self.squares % 64 == 0 {
            memory::grow(&mut self.words, 1)?;
            self.words.push(std::mem::take(&mut self.partial_word));
        }
        Ok(())
    }

    #[cold]
    fn no_room(&self) -> String {
        match self.width.filter(|_| self.squares < self.limit) {
            Some(width) => self.unless_spaces_are_floor(format!(
                "this row is too long: the first row has {width} squares"
            )),
            None => format!("the grid may have at most {} squares", self.limit),
        }
    }

    fn end_row(&mut self) -> Result<(), String> {
        let row = std::mem::replace(&mut self.row, Row { start: self.squares, ..Row::default() });
        let length = self.squares - row.start;
        if length == 0 {
            return Ok(());
        }
        let trailing = if row.latest_spaces.0 == self.squares { row.latest_spaces.1 } else { 0 };
        let layout = (row.indentation, row.spaces - row.indentation - trailing);
        self.has_odd_spaces |= *self.first_layout.get_or_insert(layout) != layout
            || ![0, length - 1].contains(&layout.1);
        // With `--walls`, any stray character counts as floor. So there a gap in a row is refused
        // whether a floor was seen or not.
        if self.legend.floor.is_none() && self.spacing == Spacing::None && layout.1 > 0 {
            return Err(SPACES_AS_FLOOR.into());
        }
        let width = *self.width.get_or_insert(length);
        self.full_at = self.limit.min(self.squares + width);
        if length < width {
            return Err(self.unless_spaces_are_floor(format!(
                "this row has {length} squares, but the first has {width}"
            )));
        }
        Ok(())
    }

    #[inline]
    fn note_space(&mut self) {
        let (row, squares) = (&mut self.row, self.squares);
        row.spaces += 1;
        row.indentation += u64::from(squares == row.start);
        row.latest_spaces =
            (squares, if row.latest_spaces.0 == squares { row.latest_spaces.1 + 1 } else { 1 });
    }

    fn may_have_floor_of_spaces(&self) -> bool {
        !self.has_floor && self.spacing != Spacing::List
    }

    /// A floor of spaces mostly shows as some other problem first. This names the real cause.
    fn unless_spaces_are_floor(&self, problem: String) -> String {
        let has_spaces = self.has_odd_spaces
            || self.row.spaces > self.row.indentation
            || self.first_layout.is_some_and(|(_, inner)| inner > 0);
        if has_spaces && self.may_have_floor_of_spaces() { SPACES_AS_FLOOR.into() } else { problem }
    }
}
