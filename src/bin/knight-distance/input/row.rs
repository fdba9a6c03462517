//! A line of `batch`, split into cells.

/// In the order in which they are tried. A comma or a space often stands inside a cell, as in `0,0`.
pub const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ' '];

/// Where on the screen a cell starts and ends.
pub type Span = (usize, usize);

#[derive(Default)]
pub struct Row<'a> {
    /// The line without its comment.
    pub text: &'a str,
    pub delimiter: char,
    /// They have no spaces or quotes around them.
    pub cells: Vec<&'a str>,
    pub has_open_quote: bool,
}

impl<'a> Row<'a> {
    /// Splits `line` at each `delimiter` outside quotes and brackets. Only spaces leave no empty cells.
    /// A `#` starts a comment, except in quotes and in a column that `holds_text`. But a cell never
    /// starts with `#` and a space.
    pub fn split(line: &'a str, delimiter: char, holds_text: impl Fn(usize) -> bool) -> Self {
        let mut row = Self { text: line, delimiter, ..Self::default() };
        let mut start = 0;
        let mut brackets = 0_u32;
        for (at, mark) in line.char_indices() {
            match mark {
                '"' if row.has_open_quote => row.has_open_quote = false,
                // The quote in `5" long` and the bracket in `:(` open nothing.
                '"' => row.has_open_quote = !line[..at].ends_with(char::is_alphanumeric),
                _ if row.has_open_quote => {}
                '(' | '[' if line[at..].contains([')', ']']) => brackets += 1,
                ')' | ']' => brackets = brackets.saturating_sub(1),
                '#' if !holds_text(row.cells.len()) || line[start..].starts_with("# ") => {
                    row.text = &line[..at];
                    break;
                }
                _ if mark == delimiter && brackets == 0 => {
                    row.add_cell(&line[start..at]);
                    start = at + 1;
                }
                _ => {}
            }
        }
        row.add_cell(&row.text[start..]);
        row
    }

    fn add_cell(&mut self, cell: &'a str) {
        if self.delimiter != ' ' || !cell.trim_ascii().is_empty() {
            self.cells.push(cell.trim_matches([' ', '\t', '"']));
        }
    }

    /// Whether twice as many spaces part two of the cells as two others.
    pub fn has_wide_gap(&self) -> bool {
        let gaps = self.text.trim().split(|mark| mark != ' ').map(str::len).filter(|&gap| gap > 0);
        self.delimiter == ' ' && gaps.clone().max() > gaps.min().map(|least| 2 * least - 1)
    }

    pub fn spans(&self) -> Vec<Span> {
        let span = |cell: &&str| {
            let before = &self.text[..cell.as_ptr().addr() - self.text.as_ptr().addr()];
            (before.chars().count(), before.chars().count() + cell.chars().count())
        };
        self.cells.iter().map(span).collect()
    }
}
