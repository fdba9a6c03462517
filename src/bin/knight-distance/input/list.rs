//! The punctuation of a grid that is written as a table, or as a list in a program.

use super::legend::Legend;
use super::text::LONGEST_PIECE;

pub const LONG_CELL: &str = "each square must be one character, but this cell has more";

#[derive(Default)]
pub struct List {
    /// In code, a comma at the end of a row does not stand for an empty cell.
    is_code: bool,
    pub open_brackets: u64,
    /// The squares since the opening quote, while one is open.
    pub quoted_squares: Option<u64>,
    /// The separators since the latest square.
    separators: u64,
    /// The separator since the latest square, or else a space. It is `None` if nothing stood there.
    gap: Option<char>,
    /// The spaces inside the row's bar or bracket: those before its first square, and all others.
    padding: [u64; 2],
    /// The gap between the first two squares of the row, which all others must repeat.
    row_gap: Option<Option<char>>,
}

impl List {
    /// A list, if the first `row` is enclosed in punctuation, or is cells between separators.
    /// Otherwise the grid is a drawing, in which punctuation is squares.
    pub fn of(row: &str, legend: Legend<'_>) -> Option<Self> {
        let is_mark = |mark| legend.is_mark(mark);
        let is_code = row.trim().starts_with(|mark| "[{(".contains(mark) && is_mark(mark));
        // Of a long row, only the start is known.
        let edge = if row.len() < LONGEST_PIECE {
            row.trim().chars().last()
        } else {
            row.trim().chars().next()
        };
        // Cells such as `True` and `-1` must be refused, and only a drawing has symbols side by side.
        let is_symbol = |mark: char| mark > ' ' && !mark.is_alphanumeric() && !is_mark(mark);
        let is_drawn =
            row.chars().zip(row.chars().skip(1)).any(|(a, b)| is_symbol(a) && is_symbol(b));
        let is_table = !is_drawn && row.contains(|mark| ",;|".contains(mark) && is_mark(mark));
        (is_code || is_table || edge.is_some_and(is_mark))
            .then(|| Self { is_code, ..Self::default() })
    }

    /// Takes a space, a line end or punctuation, and returns whether that ends the row.
    pub fn add_mark(&mut self, mark: char, is_in_row: bool) -> Result<bool, &'static str> {
        self.gap = self.gap.or(Some(' '));
        match mark {
            ',' | ';' | '|' => {
                self.gap = Some(mark);
                self.separators += 1;
                if !is_in_row {
                    self.padding = [0; 2];
                }
                // A semicolon ends a row if the squares have another separator, as in [0 1; 1 0].
                let is_new = self.row_gap.is_some_and(|gap| gap != self.gap);
                return Ok(mark == ';' && is_new && self.open_brackets == 1);
            }
            '"' | '\'' => {
                let closed = self.quoted_squares;
                self.quoted_squares = closed.xor(Some(0));
                // A closing quote ends a row if it held several squares, as in ["01", "10"].
                return Ok(closed > Some(1) && self.open_brackets == 1);
            }
            '[' | '{' | '(' if is_in_row => return Err("expected nothing before a row's bracket"),
            '[' | '{' | '(' => {
                self.open_brackets += 1;
                self.separators = 0;
                self.padding = [0; 2];
            }
            ' ' | '\t' => self.padding[usize::from(is_in_row)] += 1,
            ']' | '}' | ')' => {
                let outer = self.open_brackets.checked_sub(1);
                self.open_brackets = outer.ok_or("this closing bracket has no opening one")?;
                return Ok(true);
            }
            _ => {}
        }
        // In nested brackets a row may run over several lines.
        Ok(mark == '\n' && self.open_brackets < 2)
    }

    /// Checks what stands before a square.
    pub fn add_square(&mut self, starts_row: bool) -> Result<(), &'static str> {
        let gap = self.gap.take();
        let separators = std::mem::take(&mut self.separators);
        self.quoted_squares = self.quoted_squares.map(|squares| squares + 1);
        // A row may start with a bar, and a row in brackets with the comma after the row before.
        let takes_separator = !starts_row || gap == Some('|') || self.open_brackets > 0;
        if separators > u64::from(takes_separator) {
            Err("the cell before this one is empty, but each square needs a character")
        } else if !starts_row && gap.is_none() && self.quoted_squares.is_none() {
            Err(LONG_CELL)
        } else if !starts_row && *self.row_gap.get_or_insert(gap) != gap {
            Err("each square must be one character, with the same separator all along its row")
        } else {
            Ok(())
        }
    }

    /// Ends a row of `length` squares, and returns whether it has room that could be meant as more.
    pub fn end_row(&mut self, length: u32) -> bool {
        let ends_in_bar = self.gap == Some('|');
        let has_empty_cells = !self.is_code && self.separators > u64::from(ends_in_bar);
        // In |S  | and |S #| the punctuation parts no cells, so it is a frame around a drawing.
        let is_off_centre = length == 1 && self.padding[0] != self.padding[1];
        let is_frame = is_off_centre || (ends_in_bar && self.row_gap == Some(Some(' ')));
        *self =
            Self { is_code: self.is_code, open_brackets: self.open_brackets, ..Self::default() };
        has_empty_cells || is_frame
    }
}
