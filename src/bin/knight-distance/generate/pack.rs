//! Reads the levels of a game from its files, each of which may be a pack of several.

use crate::codegen::{self, LevelSet};
use crate::failure::{Failure, Outcome, shown, tell};
use crate::input::{GridFile, GridOptions, Sheet, Text, name_of, settle_legends};
use crate::output::Output;
use std::ffi::OsString;

/// A run with so many faulty levels has most likely been given some other file.
const MOST_FAULTS: usize = 20;

/// A file's name in messages, and its text.
type File = (String, String);

/// A level as far as it could be read.
struct Found<'a> {
    file: &'a str,
    line: u32,
    sheet: Result<Sheet<'a>, String>,
}

/// Adds the levels in `files` to `set`, or fails with an error for each faulty one. The two markers of the
/// `options` are the start and the target.
pub fn add_levels(
    set: &mut LevelSet<'_>,
    files: &[OsString],
    options: GridOptions<'_>,
    output: &Output,
) -> Outcome {
    let length_of = |file: &OsString| std::fs::metadata(file).map_or(0, |it| it.len());
    // Files that are still to come count from the start, so that too many bytes are refused at once.
    let lengths = Vec::from_iter(files.iter().map(length_of));
    let mut used = lengths.iter().copied().fold(0, u64::saturating_add);
    let mut texts = Vec::new();
    // The levels before a file that cannot be read are still checked.
    let all_read = files.iter().zip(lengths).try_for_each(|(file, length)| {
        used = used.saturating_sub(length);
        let text = Text::open(Some(file.clone()), output)?.read_to_end(used)?;
        used += length.max(text.len() as u64);
        texts.push((name_of(file), text));
        Outcome::Ok(())
    });
    let mut levels = find_levels(&texts, options);
    let mut sheets =
        Vec::from_iter(levels.iter_mut().filter_map(|level| level.sheet.as_mut().ok()));
    let settled = settle_legends(&mut sheets);

    let (mut faults, mut has_walls) = (Vec::new(), false);
    for (index, Found { file, line, sheet }) in levels.iter().enumerate() {
        let added = match (sheet, &settled) {
            (Err(problem), _) => Err(problem.clone()),
            (Ok(sheet), Ok(())) => add(set, sheet, index, options),
            (Ok(_), Err(_)) => continue,
        };
        match added {
            Ok(is_walled) => has_walls |= is_walled,
            Err(problem) => {
                faults.push(format!("{file}: {problem} (the level starts at line {line})"))
            }
        }
    }
    faults.extend(settled.err());
    if !faults.is_empty() {
        faults.truncate(MOST_FAULTS);
        return Err(Failure::Input(faults.join("\nerror: ")));
    }
    all_read?;
    if let (Some(walls), false) = (options.walls, has_walls) {
        tell(format_args!("note: no square of any level is among the walls {}", shown(walls)));
    }
    Ok(())
}

/// It stops after the first level that is one too many for a set.
fn find_levels<'a>(texts: &'a [File], options: GridOptions<'a>) -> Vec<Found<'a>> {
    let (mut levels, mut squares, mut faults) = (Vec::new(), 0, 0);
    for (name, text) in texts {
        let mut file = GridFile::new(text, options);
        // A file with no row is one faulty level.
        let mut start = file.next_line().or(Some(1));
        while let Some(line) = start {
            let sheet = file.take();
            squares += sheet.as_ref().map_or(0, |sheet| sheet.board.area());
            faults += usize::from(sheet.is_err());
            levels.push(Found { file: name, line, sheet });
            if squares > LevelSet::MAX_SQUARES.into() || faults == MOST_FAULTS {
                return levels;
            }
            // After some faults, it is not known where the next level starts.
            start = file.next_line().filter(|&next| next > line);
        }
    }
    levels
}

/// Adds the level that has this `index` in the set, and returns whether it has a wall.
fn add(
    set: &mut LevelSet<'_>,
    sheet: &Sheet<'_>,
    index: usize,
    options: GridOptions<'_>,
) -> Result<bool, String> {
    let grid = sheet.gather()?;
    let square =
        |option, marker| grid.markers.find(option, marker).map_err(|it| it + &sheet.titles);
    let (start, target) =
        (square("--from", options.markers[0])?, square("--to", options.markers[1])?);
    match set.add(&grid.walls, start, target) {
        Ok(()) => Ok(grid.has_walls()),
        // The set does not count the faulty levels before this one.
        Err(codegen::Error::BadLevel { reason, .. }) => Err(format!("level {index} {reason}")),
        Err(error) => Err(error.to_string()),
    }
}
