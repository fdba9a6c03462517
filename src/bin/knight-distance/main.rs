//! The `knight-distance` command. `docs/command-line.md` is its manual.
//!
//! Beside the library's public interface, it uses the hidden `__drawing`, so that both read a drawing alike.

mod arguments;
mod failure;
mod generate;
mod input;
mod items;
mod judge;
mod map;
mod memory;
mod notation;
mod output;
mod pieces;
mod query;
mod rules;
mod solver;

// The generator is compiled in here too, so that installing the command needs no feature. It finds
// the library's names at the root of whichever crate it is part of.
#[path = "../../codegen/mod.rs"]
mod codegen;
extern crate alloc;
use knight_distance::{Board, Error, Jump, Piece, Point, search};

use arguments::Arguments;
use failure::{Failure, Outcome};
use output::Output;
use std::process::ExitCode;

fn main() -> ExitCode {
    let output = Output::stdout();
    let outcome = Arguments::parse(std::env::args_os().skip(1)).and_then(|all| run(all, &output));
    // The answers that came before a failure are still printed.
    let flushed = output.flush();
    outcome.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    if arguments.take_flag("--help") || arguments.take_command(&["help"]).is_some() {
        return write!(output, "{}", include_str!("help.txt"));
    }
    if arguments.take_flag("--version") {
        return writeln!(output, "knight-distance {}", env!("CARGO_PKG_VERSION"));
    }
    match arguments.take_command(&["path", "count", "map", "batch", "judge", "table", "levels"]) {
        Some("path") => query::path(arguments, output),
        Some("count") => query::count(arguments, output),
        Some("map") => map::run(arguments, output),
        Some("batch") => query::batch(arguments, output),
        Some("judge") => judge::run(arguments, output),
        Some("table") => generate::table::run(arguments, output),
        Some("levels") => generate::levels::run(arguments, output),
        _ => query::distance(arguments, output),
    }
}
