//! Grid files: rows of `.` and `#`, highest y first.

use super::text::Text;
use crate::failure::{Failure, Outcome, mismatch};
use knight_distance::{Board, Point};

pub struct Drawing {
    pub board: Board,
    /// One bit for each square, in the order of the file.
    marks: Vec<u64>,
}

impl Drawing {
    /// Reads a grid, and stops as soon as it has more than `limit` squares.
    pub fn read(mut text: Text<'_>, limit: u64) -> Outcome<Self> {
        let (mut marks, mut squares) = (Vec::new(), 0_u64);
        let (mut width, mut height, mut in_row) = (None, 0, 0);
        loop {
            let character = text.peek()?;
            match character {
                Some('.' | '#') if squares == limit => {
                    return Err(problem(
                        &text,
                        &format!("the grid may have at most {limit} squares"),
                    ));
                }
                Some('.' | '#') if Some(in_row) == width => {
                    return Err(problem(
                        &text,
                        &format!("this row is longer than the first, of {in_row}"),
                    ));
                }
                Some(mark @ ('.' | '#')) => {
                    marks.resize(squares as usize / 64 + 1, 0);
                    marks[squares as usize / 64] |= u64::from(mark == '#') << (squares % 64);
                    (squares, in_row) = (squares + 1, in_row + 1);
                }
                Some('\n') | None if in_row > 0 => {
                    let first = *width.get_or_insert(in_row);
                    if in_row < first {
                        let lengths =
                            format!("this row has {in_row} squares, but the first has {first}");
                        return Err(problem(&text, &lengths));
                    }
                    (height, in_row) = (height + 1, 0);
                }
                Some(' ' | '\n') => {}
                Some(other) => {
                    return Err(Failure::Input(mismatch(
                        place(&text),
                        ". or #",
                        &other.to_string(),
                    )));
                }
                None => break,
            }
            text.advance();
        }
        let width = width.ok_or_else(|| problem(&text, "the grid has no rows of . and #"))?;
        Ok(Self { board: Board::new(width, height)?, marks })
    }

    pub fn blockers(&self) -> impl Iterator<Item = Point> {
        let (width, top) = (self.board.width(), self.board.height() - 1);
        let words = self.marks.iter().zip(0_u32..).filter(|&(&word, _)| word != 0);
        words
            .flat_map(|(&word, index)| {
                (0..64).filter(move |bit| (word >> bit) & 1 == 1).map(move |bit| 64 * index + bit)
            })
            .map(move |square| Point::new(square % width, top - square / width))
    }
}

fn place(text: &Text<'_>) -> String {
    format!("{}, column {}", text.place(text.line), text.column)
}

fn problem(text: &Text<'_>, message: &str) -> Failure {
    Failure::input(format_args!("{}: {message}", place(text)))
}
