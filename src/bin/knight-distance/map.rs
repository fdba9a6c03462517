//! `map`: every square's distance, drawn as a board or listed for a script.

use crate::arguments::Arguments;
use crate::failure::Outcome;
use crate::notation::Style;
use crate::output::Output;
use crate::rules::{Limit, Options, Rules, SEARCH_LIMIT};
use crate::solver::{Question, Solver};
use knight_distance::Point;
use knight_distance::search::UNREACHABLE;
use std::ffi::OsString;
use std::io::IsTerminal;

/// Terminal colours from yellow, for the start, through green to blue. Black text is legible on all.
const RAMP: [u8; 11] = [226, 190, 154, 119, 84, 49, 44, 45, 39, 75, 105];

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let options = Options::take(&mut arguments)?;
    let wants_csv = arguments.take_flag("--csv");
    let from = arguments.take_operand("FROM")?;
    arguments.finish("map")?;
    let rules = options.for_whole_board(Limit { work: "map", ..SEARCH_LIMIT }, &[&from], output)?;
    let start = rules.square("FROM", &from)?;
    let style = (!wants_csv).then(|| rules.style(&from)).transpose()?;
    rules.note_start_on_wall("FROM", start);
    let distances = Solver::new(&rules, Question::Map)?.map(rules.board(), start)?;
    let Some(style) = style else { return list(&rules, &distances, output) };
    let variable = |name: &str| std::env::var_os(name).unwrap_or_default();
    let colour = std::io::stdout().is_terminal() && shows_colour(cfg!(windows), variable);
    draw(&rules, &distances, style, colour, output)
}

/// Whether a terminal with these environment variables should get colour.
///
/// The old Windows console prints colour codes as text. The terminals there that understand them
/// each announce themselves in a variable.
fn shows_colour(is_windows: bool, variable: impl Fn(&str) -> OsString) -> bool {
    let is_set = |name| !variable(name).is_empty();
    let is_known = ["WT_SESSION", "TERM_PROGRAM", "TERM", "ANSICON"].into_iter().any(is_set)
        || variable("ConEmuANSI") == "ON";
    !is_set("NO_COLOR") && variable("TERM") != "dumb" && (is_known || !is_windows)
}

/// Each row with its y, in the order of a grid file.
fn rows<'a>(rules: &'a Rules, distances: &'a [u32]) -> impl Iterator<Item = (u32, &'a [u32])> {
    let board = rules.board();
    let width = board.width() as usize;
    let ys = (0..board.height()).map(move |row| rules.notation.origin.y_of(row, board));
    ys.map(move |y| (y, &distances[y as usize * width..][..width]))
}

fn list(rules: &Rules, distances: &[u32], output: &Output) -> Outcome {
    for (_, row) in rows(rules, distances) {
        for (x, &moves) in row.iter().enumerate() {
            let moves = if moves == UNREACHABLE { -1 } else { i64::from(moves) };
            write!(output, "{moves}{}", if x + 1 < row.len() { ',' } else { '\n' })?;
        }
    }
    Ok(())
}

fn draw(rules: &Rules, distances: &[u32], style: Style, colour: bool, output: &Output) -> Outcome {
    let board = rules.board();
    let farthest =
        distances.iter().copied().filter(|&moves| moves != UNREACHABLE).max().unwrap_or(0);
    let width = farthest.to_string().len().max(style.column(board.width() - 1).len());
    let margin = style.row(board.height() - 1).to_string().len();
    // A coloured cell has a space on each side of its number, to centre it.
    let after = if colour { " " } else { "" };

    for (y, row) in rows(rules, distances) {
        write!(output, "{:>margin$} ", style.row(y))?;
        for (&moves, x) in row.iter().zip(0..) {
            if moves == UNREACHABLE {
                let mark = if rules.is_blocked(Point::new(x, y)) { '#' } else { '.' };
                write!(output, " {mark:>width$}{after}")?;
            } else if colour {
                let shade = RAMP[moves as usize * (RAMP.len() - 1) / farthest.max(1) as usize];
                write!(output, "\x1b[38;5;16;48;5;{shade}m {moves:>width$} \x1b[0m")?;
            } else {
                write!(output, " {moves:>width$}")?;
            }
        }
        writeln!(output)?;
    }
    write!(output, "{:margin$} ", "")?;
    (0..board.width()).try_for_each(|x| write!(output, " {:>width$}{after}", style.column(x)))?;
    writeln!(output)
}

#[test]
fn windows_gets_colour_only_in_a_terminal_that_is_known_to_show_it() {
    let shows = |is_windows, set: &[(&str, &str)]| {
        shows_colour(is_windows, |name| {
            set.iter().find(|pair| pair.0 == name).map_or("", |pair| pair.1).into()
        })
    };
    assert!(shows(false, &[]) && !shows(true, &[]) && !shows(true, &[("ConEmuANSI", "OFF")]));
    for known in
        [("WT_SESSION", "1"), ("TERM_PROGRAM", "vscode"), ("TERM", "xterm"), ("ConEmuANSI", "ON")]
    {
        assert!(shows(true, &[known]) && !shows(true, &[known, ("NO_COLOR", "1")]), "{known:?}");
    }
    assert!(!shows(false, &[("TERM", "dumb")]));
}
