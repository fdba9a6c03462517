//! `table`: the distances for one piece on one board.

use super::{Destination, command};
use crate::arguments::{self, Arguments};
use crate::codegen::{Generator, Optimize};
use crate::failure::{Failure, Outcome, tell};
use crate::memory;
use crate::output::Output;
use crate::rules::{Limit, Options};

const GOALS: [(&str, Optimize); 2] = [("size", Optimize::Size), ("speed", Optimize::Speed)];
const LIMIT: Limit = Limit { squares: Generator::MAX_SQUARES as u64, work: "table" };

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let options = Options::take(&mut arguments)?;
    let destination = Destination::take(&mut arguments, "table")?;
    let optimize = arguments.take_choice("--optimize", GOALS)?.unwrap_or_default();
    let generator = Generator::new(destination.language, &destination.name);
    let generator = generator.map_err(Failure::input)?.optimize(optimize);
    let has_hints = arguments.take_flag("--hints");
    let generator = if has_hints { generator.hints() } else { generator };
    let to = arguments.take("--to")?.map(arguments::text);
    arguments.finish("table")?;
    destination.check(output)?;

    let rules = options.for_whole_board(LIMIT, to.as_deref().as_slice(), output)?;
    let target = to.as_ref().map(|to| rules.square("--to", to)).transpose()?;
    let generator = target.map_or(generator, |target| generator.to(target));
    let mut words = command::table_options(&rules, to.as_deref().zip(target))?;
    let board = rules.board();
    if optimize == Optimize::Speed && target.is_none() {
        // This fails early. A pair takes 2 bytes in the matrix, up to 2 in the array and up to 13 as
        // text.
        memory::ensure(20 * board.area().pow(2) as usize).map_err(Failure::Input)?;
    }
    let piece = rules.options.piece.piece;
    let table = generator.generate(&rules.whole_map(LIMIT)?, piece).map_err(Failure::input)?;

    words.extend(has_hints.then(|| "--hints".into()));
    words.extend((optimize == Optimize::Speed).then(|| "--optimize speed".into()));
    let command = format!("knight-distance table {} {}", words.join(" "), destination.options());
    destination.write(&command, &table, output)?;
    if target.is_some_and(|target| rules.is_blocked(target)) && !piece.captures() {
        tell("note: the square of --to is blocked, so no other square can reach it");
    }
    Ok(())
}
