//! The board, the piece and the blockers, from the options that most commands share.

use crate::arguments::{self, Arguments};
use crate::failure::{Failure, Outcome, shown, tell};
use crate::input::{Drawing, Origin, Text, read_fen};
use crate::items::{Item, Items, Value};
use crate::memory;
use crate::notation::{self, Field, Style};
use crate::output::Output;
use crate::pieces::ChosenPiece;
use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Point};
use std::ffi::OsString;

/// The most squares that are searched or drawn. A map of so many takes over 400 MB.
pub const SEARCH_LIMIT: Limit = Limit { squares: 100_000_000, work: "a search" };

const BOARD: &str = "N or WxH with sides up to 4294967295, or unbounded";

/// The most squares that some work takes.
#[derive(Clone, Copy)]
pub struct Limit {
    pub squares: u64,
    pub work: &'static str,
}

impl Limit {
    pub fn check(self, board: Board) -> Outcome {
        let Self { squares, work } = self;
        let area = board.area();
        if area > squares {
            return Err(Failure::Input(format!(
                "the {board} board has {area} squares, but {work} takes at most {squares}"
            )));
        }
        Ok(())
    }
}

/// Where the board comes from.
pub enum Source {
    Sides(u32, u32),
    Unbounded,
    Grid { file: OsString, walls: Option<String> },
    Fen { text: String, board: Board, occupied: Vec<Point> },
}

/// The options as given. No file has been read yet, so wrong usage is refused first.
pub struct Options {
    pub source: Source,
    pub piece: ChosenPiece,
    blocked: Vec<String>,
    pub origin: Option<Origin>,
    base: i64,
}

pub struct Rules {
    pub options: Options,
    pub field: Field,
    /// `None` for an empty board, which may be too large for a map of it.
    pub blockers: Option<Blockers<Vec<u64>>>,
    /// The squares of `--blocked`.
    pub listed: Vec<Point>,
    pub origin: Origin,
    markers: Vec<(char, Point)>,
}

impl Options {
    pub fn take(arguments: &mut Arguments) -> Outcome<Self> {
        let options = Self {
            source: Source::take(arguments)?,
            piece: ChosenPiece::take(arguments)?,
            blocked: arguments.take_all("--blocked").into_iter().map(arguments::text).collect(),
            origin: arguments
                .take_choice("--origin", [("top", Origin::Top), ("bottom", Origin::Bottom)])?,
            base: take_base(arguments)?.into(),
        };
        let is_plain_leaper = options.piece.leaper.is_some() && options.blocked.concat().is_empty();
        if matches!(options.source, Source::Unbounded) && !is_plain_leaper {
            return Err(Failure::usage(
                "the unbounded board is for a single leaper with no blockers",
            ));
        }
        Ok(options)
    }

    /// The rules for a command that visits every square.
    pub fn for_whole_board(
        self,
        limit: Limit,
        operands: &[&str],
        output: &Output,
    ) -> Outcome<Rules> {
        if matches!(self.source, Source::Unbounded) {
            return Err(Failure::usage(format_args!("{} needs a board with edges", limit.work)));
        }
        let rules = self.load(limit, operands, output)?;
        limit.check(rules.field.board).map(|()| rules)
    }

    /// Reads the board. `limit` applies if it has blockers or is a grid. Each of `operands` that is a
    /// single character is looked for in the grid.
    pub fn load(self, limit: Limit, operands: &[&str], output: &Output) -> Outcome<Rules> {
        let origin = self.origin.unwrap_or(Origin::Bottom);
        let empty = |board| Drawing { blockers: None, board, origin, markers: Vec::new() };
        let (drawing, occupied) = match &self.source {
            Source::Sides(width, height) => (empty(Board::new(*width, *height)?), &[][..]),
            Source::Unbounded => (empty(Board::new(u32::MAX, u32::MAX)?), &[][..]),
            Source::Fen { board, occupied, .. } => (empty(*board), &occupied[..]),
            Source::Grid { file, walls } => {
                let markers: Vec<char> =
                    operands.iter().filter_map(|operand| operand.parse().ok()).collect();
                let text = Text::open(Some(file.clone()), output)?;
                let drawing =
                    Drawing::read(text, walls.as_deref(), &markers, self.origin, limit.squares)?;
                if let (Some(walls), None) = (walls, &drawing.blockers) {
                    tell(format_args!(
                        "note: no square of the grid is among the walls {}",
                        shown(walls)
                    ));
                }
                (drawing, &[][..])
            }
        };
        let Drawing { mut blockers, board, origin, markers } = drawing;
        let field = Field {
            board,
            is_unbounded: matches!(self.source, Source::Unbounded),
            base: self.base,
        };
        let blocker = |item: Item<'_>| {
            if item.gap.iter().any(|mark| b"-:".contains(mark)) {
                return Err(Failure::input(
                    "--blocked takes no ranges such as c1-c8: list each square",
                ));
            }
            square_on(field, "--blocked", item.value, item.text)
        };
        let listed: Vec<Point> = self
            .blocked
            .iter()
            .flat_map(|list| Items::new(list))
            .map(blocker)
            .collect::<Outcome<_>>()?;
        for &square in listed.iter().chain(occupied) {
            let blockers = match &mut blockers {
                Some(blockers) => blockers,
                none => none.insert(no_blockers(board, limit)?),
            };
            blockers.set_blocked(square, true)?;
        }
        Ok(Rules { options: self, field, blockers, listed, origin, markers })
    }
}

impl Source {
    fn take(arguments: &mut Arguments) -> Outcome<Self> {
        let board =
            arguments.take_parsed("--board", BOARD, |text| match notation::sides(text) {
                Some((width, height)) => Some(Self::Sides(width, height)),
                None => text.eq_ignore_ascii_case("unbounded").then_some(Self::Unbounded),
            })?;
        let walls =
            arguments.take_parsed("--walls", "the characters that are blocked", |text| {
                Some(text.replace(' ', "")).filter(|walls| !walls.is_empty())
            })?;
        let fen = arguments.take("--fen")?.map(arguments::text);
        match (board, arguments.take("--grid")?, fen, walls) {
            (None, Some(file), None, walls) => Ok(Self::Grid { file, walls }),
            (_, None, _, Some(_)) => Err(Failure::usage("--walls needs a --grid to apply to")),
            (board, None, None, _) => Ok(board.unwrap_or(Self::Sides(8, 8))),
            (None, None, Some(text), _) => {
                let (board, occupied) = read_fen(&text)
                    .map_err(|problem| Failure::Usage(format!("--fen: {problem}")))?;
                Ok(Self::Fen { text, board, occupied })
            }
            (_, Some(_), ..) => {
                Err(Failure::usage("--grid gives the board, so it excludes --board and --fen"))
            }
            _ => Err(Failure::usage("--fen gives the board, so it excludes --board")),
        }
    }
}

impl Rules {
    /// Reads the square that the operand `name` gives.
    pub fn square(&self, name: &str, text: &str) -> Outcome<Point> {
        let (Ok(marker), Source::Grid { .. }) = (text.parse::<char>(), &self.options.source) else {
            return square_on(self.field, name, Items::only(text), text);
        };
        let found = self.markers.iter().find(|found| found.0 == marker).map(|found| found.1);
        found.ok_or_else(|| Failure::Input(format!("{name}: the grid has no {}", shown(text))))
    }

    /// The style for squares in an answer about `from`: the one that it is written in.
    pub fn style(&self, from: &str) -> Style {
        self.field.style(matches!(Items::only(from), Some(Value::Name(..))))
    }

    /// Gives a note if the square that `name` means is a wall of the grid, and returns whether it is.
    pub fn note_start_on_wall(&self, name: &str, from: Point) -> bool {
        let is_grid = matches!(self.options.source, Source::Grid { .. });
        let is_wall = is_grid && self.is_blocked(from) && !self.listed.contains(&from);
        if is_wall {
            let square = self.field.style(false).square(from);
            tell(format_args!(
                "note: {name} {square} is a wall of the grid, but the piece may leave it"
            ));
        }
        is_wall
    }

    pub fn is_blocked(&self, square: Point) -> bool {
        self.blockers.as_ref().is_some_and(|blockers| blockers.is_blocked(square))
    }
}

/// What `x,y` count from.
pub fn take_base(arguments: &mut Arguments) -> Outcome<u32> {
    Ok(arguments.take_choice("--base", [("0", 0), ("1", 1)])?.unwrap_or(0))
}

/// A map of `board` with every square free.
pub fn no_blockers(board: Board, limit: Limit) -> Outcome<Blockers<Vec<u64>>> {
    limit.check(board)?;
    Ok(Blockers::from_words(board, memory::zeroed(blockers_len(board)).map_err(Failure::Input)?)?)
}

fn square_on(field: Field, name: &str, value: Option<Value>, text: &str) -> Outcome<Point> {
    field.locate(value, text).map_err(|problem| Failure::Input(format!("{name}: {problem}")))
}
