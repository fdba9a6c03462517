//! `levels`: one file for all the levels of a game.

use super::command::{grid_options, shell_word};
use super::{Destination, order, pack};
use crate::arguments::Arguments;
use crate::codegen::{Generator, LevelSet};
use crate::failure::{Failure, Outcome, tell};
use crate::input::{GridOptions, name_of};
use crate::output::Output;
use crate::rules::{Limit, NEEDS_ORIGIN, Options};

const LIMIT: Limit = Limit { squares: Generator::MAX_SQUARES as u64, work: "a level" };

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let destination = Destination::take(&mut arguments, "levels")?;
    let from = take_marker(&mut arguments, "--from", "start")?;
    let to = take_marker(&mut arguments, "--to", "target")?;
    let given = Vec::from_iter(std::iter::from_fn(|| arguments.take_optional_operand()));
    let shared =
        arguments.split_off(&["--origin", "--walls", "--floor", "--board", "--piece", "--jumps"]);
    arguments.refuse_options("levels")?;
    let first = given.first().ok_or(Failure::usage("levels needs a GRID file with its levels"))?;
    if !shared.has("--origin") {
        return Err(Failure::usage(NEEDS_ORIGIN));
    }
    let options = Options::take(&mut shared.with("--grid", first))?;
    destination.check(output)?;

    let files = order::by_number(&given);
    if files != given {
        let names = Vec::from_iter(files.iter().map(|file| name_of(file))).join(", ");
        tell(format_args!("note: the files are taken in the order of their numbers: {names}"));
    }
    let levels = LevelSet::new(destination.language, &destination.name, options.piece.piece);
    let mut levels = levels.map_err(Failure::input)?;
    let markers = [from.as_str(), &to];
    let grid = GridOptions { is_pack: true, ..options.for_grid(&markers, LIMIT) };
    pack::add_levels(&mut levels, &files, grid, output)?;

    let mut words = vec!["knight-distance levels".into(), destination.options()];
    words.extend(grid_options(&options));
    words.push(format!("--from {} --to {}", shell_word(from), shell_word(to)));
    words.push(options.piece.options);
    // The head shows the order of the levels, unless a second run would change that order.
    let files = if order::by_number(&files) == files { files } else { given };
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
