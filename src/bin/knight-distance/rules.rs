//! The board, the piece and the blockers, from the options that most commands share.

use crate::arguments::{self, Arguments};
use crate::failure::{Failure, Outcome, shown, tell};
use crate::input::{Grid, GridOptions, Markers, Symmetry, Text, name_of, read_fen};
use crate::items::{Item, Items, Value};
use crate::memory;
use crate::notation::{self, Notation, Origin, Style};
use crate::output::Output;
use crate::pieces::ChosenPiece;
use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Jump, Point};
use std::ffi::OsString;

/// The most squares that are searched or drawn. A map of so many takes over 400 MB.
pub const SEARCH_LIMIT: Limit = Limit { squares: 100_000_000, work: "a search" };

const BOARD: &str = "N or WxH with sides up to 4294967295, or unbounded";
pub const NEEDS_ORIGIN: &str = "\
the numbers could count the grid's rows in several ways, so say which:
  --origin bottom   the last row is row 0, and a pair of numbers is x,y
  --origin top      the first row is row 0, and a pair of numbers is x,y
  --origin matrix   the first row is row 0, and a pair of numbers is row,column";
const FEN_COUNTS_UP: &str = "a FEN counts its rows from the bottom: use names, or --origin bottom";
const NEEDS_PIECE: &str =
    "a 9x10 FEN is from xiangqi or janggi, which have no knight: give --piece horse or another";
const NEEDS_BASE: &str = "the ranks of a 9x10 FEN count in two ways: give --base 0 if the lowest is \
                          0, as in UCCI, or --base 1";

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
    Grid { file: OsString, walls: Option<String>, floor: Option<String>, size: Option<(u32, u32)> },
    Fen { text: String, board: Board, occupied: Vec<Point> },
}

/// The options as given. No file has been read yet, so wrong usage is refused first.
pub struct Options {
    pub source: Source,
    pub piece: ChosenPiece,
    blocked: Vec<String>,
    pub origin: Option<Origin>,
    pub base: Option<u32>,
    has_jumps: bool,
}

pub struct Rules {
    pub options: Options,
    pub notation: Notation,
    /// `None` for an empty board, which may be too large for a map of it.
    pub blockers: Option<Blockers<Vec<u64>>>,
    /// The squares of `--blocked`.
    pub listed: Vec<Point>,
    markers: Markers,
}

impl Options {
    pub fn take(arguments: &mut Arguments) -> Outcome<Self> {
        let source = Source::take(arguments)?;
        let has_jumps = arguments.has("--jumps");
        if source.is_9x10_fen() && !has_jumps && !arguments.has("--piece") {
            return Err(Failure::usage(NEEDS_PIECE));
        }
        let origin = arguments.take_choice("--origin", Origin::CHOICES)?;
        let options = Self {
            source,
            piece: ChosenPiece::take(arguments, origin.unwrap_or_default())?,
            blocked: arguments.take_all("--blocked").into_iter().map(arguments::text).collect(),
            origin,
            base: take_base(arguments)?,
            has_jumps,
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
        limit.check(rules.board()).map(|()| rules)
    }

    /// Reads the board. `limit` applies if it has blockers or is a grid. Each of `operands` that is a
    /// single character is looked for in the grid.
    pub fn load(self, limit: Limit, operands: &[&str], output: &Output) -> Outcome<Rules> {
        let (mut blockers, mut origin, mut markers) = (None, self.origin, Markers::default());
        let (board, occupied) = match &self.source {
            Source::Sides(width, height) => (Board::new(*width, *height)?, &[][..]),
            Source::Unbounded => (Board::new(u32::MAX, u32::MAX)?, &[][..]),
            Source::Fen { board, occupied, .. } => (*board, &occupied[..]),
            Source::Grid { file, .. } => {
                let named = Vec::from_iter(operands.iter().copied().filter(|it| is_marker(it)));
                let options = self.for_grid(&named, limit);
                let grid = Grid::read(Text::open(Some(file.clone()), output)?, options)?;
                let (board, has_walls) = (grid.walls.board(), grid.has_walls());
                if let (Some(walls), false) = (options.walls, has_walls) {
                    let (name, walls) = (name_of(file), shown(walls));
                    tell(format!("note: {name}: no square is among the walls {walls}"));
                }
                (blockers, origin, markers) =
                    (has_walls.then_some(grid.walls), grid.origin, grid.markers);
                (board, &[][..])
            }
        };
        let notation = self.notation(board, origin);
        if self.has_jumps {
            notation.first_number.map_err(Failure::usage)?;
        }
        let blocker = |item: Item<'_>| {
            if item.gap.iter().any(|mark| b"-:".contains(mark)) {
                return Err(Failure::input(
                    "--blocked takes no ranges such as c1-c8: list each square",
                ));
            }
            square_on(&notation, "--blocked", item.value, item.text)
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
        Ok(Rules { options: self, notation, blockers, listed, markers })
    }

    /// How a grid with these `markers` is to be read.
    pub fn for_grid<'a>(&'a self, markers: &'a [&'a str], limit: Limit) -> GridOptions<'a> {
        let (walls, floor, size) = match &self.source {
            Source::Grid { walls, floor, size, .. } => (walls.as_deref(), floor.as_deref(), *size),
            _ => (None, None, None),
        };
        let (origin, limit) = (self.origin, limit.squares);
        GridOptions { walls, floor, markers, origin, size, is_pack: false, limit }
    }

    fn notation(&self, board: Board, origin: Option<Origin>) -> Notation {
        let base = self.base.map(i64::from);
        Notation {
            board,
            is_unbounded: matches!(self.source, Source::Unbounded),
            origin: origin.unwrap_or_default(),
            first_number: match (&self.source, origin) {
                (Source::Grid { .. }, None) => Err(NEEDS_ORIGIN),
                (Source::Fen { .. }, Some(Origin::Top | Origin::Matrix)) => Err(FEN_COUNTS_UP),
                _ => Ok(base.unwrap_or(0)),
            },
            first_rank: if self.source.is_9x10_fen() { base.ok_or(NEEDS_BASE) } else { Ok(1) },
        }
    }
}

impl Source {
    fn take(arguments: &mut Arguments) -> Outcome<Self> {
        let board =
            arguments.take_parsed("--board", BOARD, |text| match notation::sides(text) {
                Some((width, height)) => Some(Self::Sides(width, height)),
                None => text.eq_ignore_ascii_case("unbounded").then_some(Self::Unbounded),
            })?;
        let (walls, floor) =
            (take_squares(arguments, "--walls")?, take_squares(arguments, "--floor")?);
        let fen = arguments.take("--fen")?.map(arguments::text);
        match (board, arguments.take("--grid")?, fen) {
            (None, Some(file), None) => Ok(Self::Grid { file, walls, floor, size: None }),
            (Some(Self::Sides(width, height)), Some(file), None) => {
                Ok(Self::Grid { file, walls, floor, size: Some((width, height)) })
            }
            (_, None, _) if walls.is_some() => {
                Err(Failure::usage("--walls needs a --grid to apply to"))
            }
            (_, None, _) if floor.is_some() => {
                Err(Failure::usage("--floor needs a --grid to apply to"))
            }
            (board, None, None) => Ok(board.unwrap_or(Self::Sides(8, 8))),
            (None, None, Some(text)) => {
                let (board, occupied) = read_fen(&text)
                    .map_err(|problem| Failure::Usage(format!("--fen: {problem}")))?;
                Ok(Self::Fen { text, board, occupied })
            }
            (_, Some(_), ..) => Err(Failure::usage(
                "--grid gives the board, so it excludes --fen and --board unbounded",
            )),
            _ => Err(Failure::usage("--fen gives the board, so it excludes --board")),
        }
    }

    fn is_9x10_fen(&self) -> bool {
        matches!(self, Self::Fen { board, .. } if (board.width(), board.height()) == (9, 10))
    }
}

impl Rules {
    pub fn board(&self) -> Board {
        self.notation.board
    }

    /// Reads the square that the operand `name` gives.
    pub fn square(&self, name: &str, text: &str) -> Outcome<Point> {
        if !(is_marker(text) && matches!(self.options.source, Source::Grid { .. })) {
            return square_on(&self.notation, name, Items::only(text), text);
        }
        self.markers.find(name, text).map_err(Failure::Input)
    }

    /// The style for squares in an answer about `from`: the one that it is written in.
    pub fn style(&self, from: &str) -> Outcome<Style> {
        let is_name = matches!(Items::only(from), Some(Value::Name(..)));
        self.notation.style(is_name).map_err(Failure::usage)
    }

    pub fn symmetry(&self) -> Symmetry {
        let is_kept =
            |change| self.blockers.is_none() && self.options.piece.is_unchanged_by(change);
        let is_square = self.board().width() == self.board().height();
        Symmetry {
            is_reversible: is_kept(|it| Jump::new(it.dx.saturating_neg(), it.dy.saturating_neg())),
            is_transposable: is_square && is_kept(|jump| Jump::new(jump.dy, jump.dx)),
        }
    }

    /// Gives a note if the square that `name` means is a wall of the grid, and returns whether it is.
    pub fn note_start_on_wall(&self, name: &str, from: Point) -> bool {
        let is_grid = matches!(self.options.source, Source::Grid { .. });
        let is_wall = is_grid && self.is_blocked(from) && !self.listed.contains(&from);
        if is_wall {
            tell(format_args!("note: {name} is a wall of the grid, but the piece may leave it"));
        }
        is_wall
    }

    /// The map, also of a board with no blockers.
    pub fn whole_map(&self, limit: Limit) -> Outcome<Blockers<Vec<u64>>> {
        self.blockers.clone().map_or_else(|| no_blockers(self.board(), limit), Ok)
    }

    pub fn is_blocked(&self, square: Point) -> bool {
        self.blockers.as_ref().is_some_and(|blockers| blockers.is_blocked(square))
    }
}

/// Whether `operand` is a single character, which names its square in a grid.
fn is_marker(operand: &str) -> bool {
    operand.parse::<char>().is_ok()
}

/// What numbers count from.
pub fn take_base(arguments: &mut Arguments) -> Outcome<Option<u32>> {
    arguments.take_choice("--base", [("0", 0), ("1", 1)])
}

/// The characters or values that an `option` names. A space counts among them.
fn take_squares(arguments: &mut Arguments, option: &str) -> Outcome<Option<String>> {
    match arguments.take(option)?.map(arguments::untrimmed_text) {
        Some(text) if text.is_empty() => Err(Failure::Usage(format!("{option} needs a character"))),
        text => Ok(text),
    }
}

/// A map of `board` with every square free.
pub fn no_blockers(board: Board, limit: Limit) -> Outcome<Blockers<Vec<u64>>> {
    limit.check(board)?;
    Ok(Blockers::from_words(board, memory::zeroed(blockers_len(board)).map_err(Failure::Input)?)?)
}

fn square_on(notation: &Notation, name: &str, value: Option<Value>, text: &str) -> Outcome<Point> {
    if let Some(value) = value {
        // A missing option is wrong usage, and not a bad square.
        let first = if matches!(value, Value::Name(..)) {
            notation.first_rank
        } else {
            notation.first_number
        };
        first.map_err(Failure::usage)?;
    }
    notation.locate(value, text).map_err(|problem| Failure::Input(format!("{name}: {problem}")))
}
