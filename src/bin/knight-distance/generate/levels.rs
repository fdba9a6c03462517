//! `levels`: one file for all the levels of a game.

use super::Destination;
use super::command::{origin_option, shell_word};
use crate::arguments::Arguments;
use crate::codegen::{Generator, LevelSet};
use crate::failure::{Failure, Outcome, shown, tell};
use crate::input::{Drawing, Origin, Text, is_stdin};
use crate::output::Output;
use crate::pieces::ChosenPiece;
use crate::rules::{Limit, no_blockers};
use std::ffi::{OsStr, OsString};

const LIMIT: Limit = Limit { squares: Generator::MAX_SQUARES as u64, work: "a level" };
const NEEDS_ORIGIN: &str = "levels needs --origin top if the first row of a level is y = 0, or \
                            --origin bottom if the last row is";

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let destination = Destination::take(&mut arguments, "levels")?;
    let format = LevelFormat::take(&mut arguments)?;
    let piece = take_piece(&mut arguments)?;
    arguments.refuse_options("levels")?;
    let files = Vec::from_iter(std::iter::from_fn(|| arguments.take_optional_operand()));
    if files.is_empty() {
        return Err(Failure::usage("levels needs a GRID file for each level"));
    }
    files.iter().try_for_each(|file| destination.refuse_to_overwrite(file))?;

    let levels = LevelSet::new(destination.language, &destination.name, piece.piece);
    let mut levels = levels.map_err(Failure::input)?;
    let mut has_walls = false;
    for file in &files {
        let name = if is_stdin(Some(file)) { "stdin".into() } else { format!("{file:?}") };
        let Drawing { blockers, board, markers, .. } = format.read(file, output)?;
        let find = |option: &str, marker: char| {
            let found = markers.iter().find(|found| found.0 == marker).map(|found| found.1);
            let marker = shown(&marker.to_string());
            found.ok_or_else(|| {
                Failure::Input(format!("{name}: the grid has no {marker} for {option}"))
            })
        };
        let (start, target) = (find("--from", format.start)?, find("--to", format.target)?);
        has_walls |= blockers.is_some();
        let walls = blockers.map_or_else(|| no_blockers(board, LIMIT), Ok)?;
        let added = levels.add(&walls, start, target);
        added.map_err(|error| Failure::Input(format!("{name}: {error}")))?;
    }
    if let (Some(walls), false) = (&format.walls, has_walls) {
        tell(format_args!("note: no square of any level is among the walls {}", shown(walls)));
    }
    let generated = levels.generate().map_err(Failure::input)?;
    let options = [destination.options(), format.options(), piece.options].join(" ");
    let command = format!("knight-distance levels {options} {}", operands(&files));
    destination.write(&command, &generated, output)
}

fn take_piece(arguments: &mut Arguments) -> Outcome<ChosenPiece> {
    // A target is never blocked, so there is nothing to capture.
    if arguments.take_flag("--capture") {
        return Err(Failure::usage("levels does not take --capture"));
    }
    ChosenPiece::take(arguments)
}

/// The `files` as the last words of a command.
fn operands(files: &[OsString]) -> String {
    let may_be_options = files.iter().any(|file| file.as_encoded_bytes().starts_with(b"-"));
    let words = Vec::from_iter(files.iter().map(|file| shell_word(file))).join(" ");
    if may_be_options { format!("-- {words}") } else { words }
}

/// How the levels are drawn.
struct LevelFormat {
    origin: Origin,
    start: char,
    target: char,
    walls: Option<String>,
}

impl LevelFormat {
    fn take(arguments: &mut Arguments) -> Outcome<Self> {
        let origins = [("top", Origin::Top), ("bottom", Origin::Bottom)];
        let origin = arguments.take_choice("--origin", origins)?;
        let origin = origin.ok_or_else(|| Failure::usage(NEEDS_ORIGIN))?;
        let walls =
            arguments.take_parsed("--walls", "the characters that are blocked", |text| {
                Some(text.replace(' ', "")).filter(|walls| !walls.is_empty())
            })?;
        let mut marker = |option: &str, square: &str| {
            let wanted = format!("the character that marks each level's {square}");
            let marker =
                arguments.take_parsed(option, &wanted, |text| text.parse::<char>().ok())?;
            let marker =
                marker.ok_or(Failure::Usage(format!("levels needs {option} with {wanted}")))?;
            if walls.as_deref().unwrap_or("#").contains(marker) {
                return Err(Failure::Usage(format!("{option}: \"{marker}\" is among the walls")));
            }
            Ok(marker)
        };
        let (start, target) = (marker("--from", "start")?, marker("--to", "target")?);
        Ok(Self { origin, start, target, walls })
    }

    fn read(&self, file: &OsStr, output: &Output) -> Outcome<Drawing> {
        let text = Text::open(Some(file.into()), output)?;
        let markers = [self.start, self.target];
        Drawing::read(text, self.walls.as_deref(), &markers, Some(self.origin), LIMIT.squares)
    }

    /// The options that ask for the same format again.
    fn options(&self) -> String {
        let quoted = |text: &dyn ToString| shell_word(text.to_string().as_ref());
        let markers = format!("--from {} --to {}", quoted(&self.start), quoted(&self.target));
        let walls = self.walls.as_ref().map(|walls| format!(" --walls {}", quoted(walls)));
        format!("{} {markers}{}", origin_option(self.origin), walls.unwrap_or_default())
    }
}
