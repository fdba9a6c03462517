//! A grid file: rows of squares, perhaps under their [`size`].
//!
//! The rows are a [`drawing`] or a [`list`], which may have [`brackets`]. Both look each square up in
//! the [`legend`] and gather the [`squares`], whose [`edges`] must not look like a header or a frame.

mod brackets;
mod drawing;
mod edges;
mod legend;
mod list;
mod size;
mod squares;

use super::text::Text;
use crate::failure::Outcome;
use crate::notation::Origin;
use knight_distance::search::Blockers;
use knight_distance::{Board, Point};
use legend::Legend;

/// So many bytes from the start of a grid show what form it has.
const SAMPLE: usize = 1 << 16;
const NO_TITLE: &str = "; if the first line is a title, delete it";
const NO_SPACE: &str = "--walls has a space, but in a list a space is never a square";

/// What the command line says about a grid.
#[derive(Clone, Copy)]
pub struct GridOptions<'a> {
    pub walls: Option<&'a str>,
    /// Characters that each name one square, which is free.
    pub markers: &'a [char],
    pub origin: Option<Origin>,
    /// The width and the height that `--board` states.
    pub size: Option<(u32, u32)>,
    /// The most squares that the grid may have.
    pub limit: u64,
}

pub struct Grid {
    pub board: Board,
    /// `None` if no square is blocked.
    pub blockers: Option<Blockers<Vec<u64>>>,
    /// `None` if neither the options nor the file's format tell it. The last row is then y = 0.
    pub origin: Option<Origin>,
    /// The square of each marker that stands in the grid.
    pub markers: Vec<(char, Point)>,
}

impl Grid {
    pub fn read(mut text: Text<'_>, options: GridOptions<'_>) -> Outcome<Self> {
        let moving_ai = size::read_moving_ai_header(&mut text, options.limit)?;
        let legend = Legend::new(options, moving_ai.is_some());
        let stated = match moving_ai {
            None => size::read_size_line(&mut text, &legend)?,
            header => header,
        };
        let sample = text.peek(SAMPLE)?;
        let advice = if starts_with_words(sample) { NO_TITLE } else { "" };
        let read = match list::is_list(sample, &legend) {
            true if legend.names(' ') => return Err(text.failure_of_all(NO_SPACE)),
            true => list::read(&mut text, &legend),
            false => drawing::read(&mut text, &legend),
        };
        let (board, squares) = read.map_err(|failure| failure.with_advice(advice))?;
        let found = (board.width(), board.height());
        let unturned = stated.filter(|&size| moving_ai.is_some() || size != (found.1, found.0));
        if let Some((a, b)) = unturned.into_iter().chain(options.size).find(|&size| size != found) {
            let problem = format!("the size is given as {a}x{b}, but the grid is {board}");
            return Err(text.failure_of_all(problem));
        }
        if let (None, Some(edge)) =
            (stated.or(options.size), edges::odd_edge(&squares.sample, &legend))
        {
            return Err(text.failure_of_all(format!(
                "the {edge} looks like a header, an index or a frame: delete it, or if it is squares, \
                 state the size with --board {board} or on a line above the rows"
            )));
        }
        squares.into_grid(board, options.origin.or(moving_ai.map(|_| Origin::Top)))
    }
}

/// Whether the first line has a word that the others lack.
fn starts_with_words(sample: &str) -> bool {
    let (first, rest) = sample.trim_start().split_once('\n').unwrap_or_default();
    first.split(|mark: char| !mark.is_alphabetic() || rest.contains(mark)).any(|it| it.len() > 2)
}

/// The most bytes in a row of a grid. Input with no line end is then refused early.
fn longest_row(legend: &Legend<'_>) -> usize {
    (64 * legend.options.limit).min(1 << 24) as usize
}
