//! `levels`: one file for all the levels of a game.

use super::command::{grid_options, shell_word};
use super::{Destination, order, pack};
use crate::arguments::Arguments;
use crate::codegen::{Generator, LevelSet};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::rules::{Limit, NEEDS_ORIGIN, Options};

const LIMIT: Limit = Limit { squares: Generator::MAX_SQUARES as u64, work: "a level" };

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let destination = Destination::take(&mut arguments, "levels")?;
    let from = take_marker(&mut arguments, "--from", "start")?;
    let to = take_marker(&mut arguments, "--to", "target")?;
    let mut files = Vec::from_iter(std::iter::from_fn(|| arguments.take_optional_operand()));
    let shared = arguments.split_off(&["--origin", "--walls", "--board", "--piece", "--jumps"]);
    arguments.refuse_options("levels")?;
    let first = files.first().ok_or(Failure::usage("levels needs a GRID file with its levels"))?;
    if !shared.has("--origin") {
        return Err(Failure::usage(NEEDS_ORIGIN));
    }
    let options = Options::take(&mut shared.with("--grid", first))?;
    destination.check(output)?;

    order::by_number(&mut files);
    let levels = LevelSet::new(destination.language, &destination.name, options.piece.piece);
    let mut levels = levels.map_err(Failure::input)?;
    pack::add_levels(&mut levels, &files, options.for_grid(&[&from, &to], LIMIT), output)?;

    let mut words = vec!["knight-distance levels".into(), destination.options()];
    words.extend(grid_options(&options));
    words.push(format!("--from {} --to {}", shell_word(from), shell_word(to)));
    words.push(options.piece.options);
    let may_be_options = files.iter().any(|file| file.as_encoded_bytes().starts_with(b"-"));
    words.extend(may_be_options.then(|| "--".into()));
    words.extend(files.iter().map(shell_word));
    destination.write(&words.join(" "), &levels.generate().map_err(Failure::input)?, output)
}

fn take_marker(arguments: &mut Arguments, option: &str, square: &str) -> Outcome<String> {
    let wanted = format!("the character or the value that marks each level's {square}");
    let marker =
        arguments.take_parsed(option, &wanted, |it| (!it.is_empty()).then(|| it.into()))?;
    marker.ok_or(Failure::Usage(format!("levels needs {option} with {wanted}")))
}
