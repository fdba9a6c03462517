//! Answers under a set of rules: in constant time for the plain knight, and by search otherwise.

use super::failure::Outcome;
use super::rules::Rules;
use knight_distance::search::{Grid, Piece};
use knight_distance::{Board, Point};

pub type Squares<'a> = Box<dyn Iterator<Item = Point> + 'a>;

pub enum Solver<'a> {
    Plain(Board),
    Search(Grid<'a>, Piece<'a>),
}

impl<'a> Solver<'a> {
    /// `buffer` is grown to what a search needs, if one is needed.
    pub fn new(rules: &'a Rules, buffer: &'a mut Vec<u64>) -> Outcome<Self> {
        if rules.is_plain() {
            return Ok(Self::Plain(rules.field.board));
        }
        Ok(Self::Search(grid(rules, buffer)?, rules.mover.piece()))
    }

    pub fn distance(&mut self, from: Point, to: Point) -> Outcome<Option<u32>> {
        Ok(match self {
            Self::Plain(board) => board.distance(from, to)?,
            Self::Search(grid, piece) => grid.distance(*piece, from, to)?,
        })
    }

    pub fn path(&mut self, from: Point, to: Point) -> Outcome<Option<Squares<'_>>> {
        Ok(match self {
            Self::Plain(board) => board.path(from, to)?.map(|path| Box::new(path) as _),
            Self::Search(grid, piece) => {
                grid.path(*piece, from, to)?.map(|path| Box::new(path) as _)
            }
        })
    }
}

/// A grid with the blockers of `rules` and room for any query. Pages that no query touches cost
/// no memory.
pub fn grid<'a>(rules: &Rules, buffer: &'a mut Vec<u64>) -> Outcome<Grid<'a>> {
    let board = rules.field.board;
    *buffer = vec![0; Grid::path_buffer_len(board, rules.mover.piece())];
    let mut grid = Grid::new(board, buffer)?;
    rules.blockers().try_for_each(|point| grid.set_blocked(point, true))?;
    Ok(grid)
}
