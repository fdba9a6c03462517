//! `levels`: one file for all the levels of a game.

use super::Destination;
use super::command::{grid_options, shell_word};
use crate::arguments::Arguments;
use crate::codegen::{Generator, LevelSet};
use crate::failure::{Failure, Outcome};
use crate::input::name_of;
use crate::output::Output;
use crate::rules::{Limit, NEEDS_ORIGIN, Options};

const LIMIT: Limit = Limit { squares: Generator::MAX_SQUARES as u64, work: "a level" };

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let destination = Destination::take(&mut arguments, "levels")?;
    let from = take_marker(&mut arguments, "--from", "start")?;
    let to = take_marker(&mut arguments, "--to", "target")?;
    let shared = arguments.split_off(&["--origin", "--walls", "--board", "--piece", "--jumps"]);
    arguments.refuse_options("levels")?;
    let files = Vec::from_iter(std::iter::from_fn(|| arguments.take_optional_operand()));
    let first = files.first().ok_or(Failure::usage("levels needs a GRID file for each level"))?;
    if !shared.has("--origin") {
        return Err(Failure::usage(NEEDS_ORIGIN));
    }
    files.iter().try_for_each(|file| destination.refuse_to_overwrite(file))?;

    let options_for = |file| Options::take(&mut shared.with("--grid", file));
    let options = options_for(first)?;
    let levels = LevelSet::new(destination.language, &destination.name, options.piece.piece);
    let mut levels = levels.map_err(Failure::input)?;
    for file in &files {
        let rules = options_for(file)?.load(LIMIT, &[&from, &to], output)?;
        let name = name_of(file);
        let start = rules.square(&format!("{name}, --from"), &from)?;
        let target = rules.square(&format!("{name}, --to"), &to)?;
        let added = levels.add(&rules.whole_map(LIMIT)?, start, target);
        added.map_err(|error| Failure::Input(format!("{name}: {error}")))?;
    }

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
    let wanted = format!("the character that marks each level's {square}");
    let marker = arguments.take_parsed(option, &wanted, |text| text.parse::<char>().ok())?;
    marker.map(String::from).ok_or(Failure::Usage(format!("levels needs {option} with {wanted}")))
}
