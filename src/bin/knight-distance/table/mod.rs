//! `table`: a lookup function and its data, as C or Rust.
//!
//! An encoding ([`encode`]) is a small [`program`] over byte tables. That very program is run on
//! every pair ([`evaluate`]) before a writer ([`write`]) prints it, so no language repeats the
//! logic of an encoding.

mod command;
mod encode;
mod evaluate;
mod matrix;
mod program;
mod save;
mod write;

use super::arguments::Arguments;
use super::failure::{Failure, Outcome, tell};
use super::input::is_stdin;
use super::output::Output;
use super::rules::Options;
use matrix::Matrix;
use write::{Language, Listing};

const LARGEST_AREA: u64 = 4096;

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let options = Options::take(&mut arguments)?;
    let language = arguments.take_parsed("--lang", "c or rust", Language::named)?;
    let language = language.ok_or_else(|| Failure::usage("table needs --lang c or --lang rust"))?;
    let name =
        arguments.take_parsed("--name", "a name that matches [a-z][a-z0-9_]*", identifier)?;
    let name = name.as_deref().unwrap_or("knight");
    let file = arguments.take("--output")?.filter(|file| !save::is_stdout(file));
    arguments.finish("table")?;

    let grid_file = options.grid_file.clone();
    if grid_file
        .as_ref()
        .zip(file.as_ref())
        .is_some_and(|(grid, file)| save::is_same_file(grid, file))
    {
        return Err(Failure::input("--output would overwrite the file of --grid"));
    }
    let grid_file = grid_file.filter(|file| !is_stdin(Some(file)));
    let rules = options.for_whole_board("table", LARGEST_AREA, output)?;
    let matrix = Matrix::search(&rules)?;
    let encoding = encode::smallest(&matrix, &rules.mover)?;
    evaluate::check(&encoding.program, &matrix)?;

    let (method, bytes, raw) = (&encoding.method, encoding.program.bytes(), matrix.raw_bytes());
    let listing = Listing {
        name,
        board: matrix.board,
        command: &command::to_repeat(&rules, grid_file.as_deref(), language, name),
        summary: &format!("{method}: {bytes} bytes, where the raw table has {raw}"),
        program: &encoding.program,
    };
    let source = language.write(&listing);
    match file {
        Some(file) => save::replace(file.as_ref(), &source)?,
        None => write!(output, "{source}").and_then(|()| output.flush())?,
    }
    tell(listing.summary);
    if !listing.fits_16_bits() {
        tell("note: this table is too large for a 16-bit target such as AVR");
    }
    Ok(())
}

fn identifier(text: &str) -> Option<String> {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    let starts_well = text.starts_with(|first: char| first.is_ascii_lowercase());
    (starts_well && text.bytes().all(is_allowed)).then(|| text.to_owned())
}
