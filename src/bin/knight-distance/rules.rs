//! The board, the piece and the blockers, from the options that most commands share.

use super::arguments::{self, Arguments};
use super::failure::{Failure, Outcome, mismatch};
use super::input::{Drawing, Text};
use super::notation::{self, Field};
use super::output::Output;
use super::pieces::Mover;
use knight_distance::{Board, Point};
use std::ffi::OsString;

/// The most squares that are searched or drawn. A map of so many takes over 400 MB.
pub const SEARCH_LIMIT: u64 = 100_000_000;

const BOARD: &str = "N or WxH with sides up to 4294967295, or unbounded";

/// The options as given. No file has been read yet, so wrong usage is refused first.
pub struct Options {
    /// `None` is the unbounded board.
    sides: Option<(u32, u32)>,
    mover: Mover,
    blocked: Vec<String>,
    pub grid_file: Option<OsString>,
}

pub struct Rules {
    pub field: Field,
    pub mover: Mover,
    /// The squares of `--blocked`.
    pub listed: Vec<Point>,
    drawing: Option<Drawing>,
}

impl Options {
    pub fn take(arguments: &mut Arguments) -> Outcome<Self> {
        let board = arguments.take_parsed("--board", BOARD, |text| {
            if text.eq_ignore_ascii_case("unbounded") {
                Some(None)
            } else {
                notation::sides(text).map(Some)
            }
        })?;
        let options = Self {
            sides: board.unwrap_or(Some((8, 8))),
            mover: Mover::take(arguments)?,
            blocked: arguments.take_all("--blocked").into_iter().map(arguments::text).collect(),
            grid_file: arguments.take("--grid")?,
        };
        if board.is_some() && options.grid_file.is_some() {
            return Err(Failure::usage("--grid gives the board, so it excludes --board"));
        }
        let is_plain = options.mover.is_knight() && options.blocked.concat().is_empty();
        if options.sides.is_none() && !is_plain {
            return Err(Failure::usage("the unbounded board is for the knight with no blockers"));
        }
        Ok(options)
    }

    /// The rules for a query, which has a limit only if it needs a search.
    pub fn for_queries(self, output: &Output) -> Outcome<Rules> {
        let rules = self.load(SEARCH_LIMIT, output)?;
        if rules.is_plain() {
            return Ok(rules);
        }
        rules.within(SEARCH_LIMIT, "a search with blockers or another piece")
    }

    /// The rules for `command`, which visits every square and so takes at most `limit`.
    pub fn for_whole_board(self, command: &str, limit: u64, output: &Output) -> Outcome<Rules> {
        if self.sides.is_none() {
            return Err(Failure::usage(format_args!("{command} needs a board with edges")));
        }
        self.load(limit, output)?.within(limit, command)
    }

    fn load(self, grid_limit: u64, output: &Output) -> Outcome<Rules> {
        let read = |file| Drawing::read(Text::open(Some(file), output)?, grid_limit);
        let drawing = self.grid_file.map(read).transpose()?;
        let field = match (&drawing, self.sides) {
            (Some(drawing), _) => Field::bounded(drawing.board),
            (None, Some((width, height))) => Field::bounded(Board::new(width, height)?),
            (None, None) => Field::unbounded()?,
        };
        let mut rules = Rules { field, mover: self.mover, listed: Vec::new(), drawing };
        let words = self.blocked.iter().flat_map(|list| list.split_whitespace());
        rules.listed = words
            .map(|word| rules.square("--blocked", word.trim_end_matches(',')))
            .collect::<Outcome<_>>()?;
        Ok(rules)
    }
}

impl Rules {
    /// Reads the square that the argument `name` gives.
    pub fn square(&self, name: &str, text: &str) -> Outcome<Point> {
        self.field.square(text).ok_or_else(|| Failure::Input(mismatch(name, self.field, text)))
    }

    pub fn blockers(&self) -> impl Iterator<Item = Point> {
        self.drawing.iter().flat_map(Drawing::blockers).chain(self.listed.iter().copied())
    }

    /// Whether this is the knight on an empty board, which needs no search.
    pub fn is_plain(&self) -> bool {
        self.mover.is_knight() && self.blockers().next().is_none()
    }

    fn within(self, limit: u64, work: &str) -> Outcome<Self> {
        let (board, area) = (self.field.board, self.field.board.area());
        if area > limit {
            let problem = format!("the {board} board has {area} squares");
            return Err(Failure::input(format_args!(
                "{problem}, but {work} takes at most {limit}"
            )));
        }
        Ok(self)
    }
}
