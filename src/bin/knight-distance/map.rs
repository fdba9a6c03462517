//! `map`: every square's distance, drawn as a board.

use super::arguments::Arguments;
use super::failure::Outcome;
use super::notation::Style;
use super::output::Output;
use super::rules::{Options, SEARCH_LIMIT};
use super::solver;
use knight_distance::Point;
use knight_distance::search::{Grid, UNREACHABLE};
use std::io::IsTerminal;

/// Terminal colours from yellow, for the start, through green to blue. Black reads on all.
const RAMP: [u8; 11] = [226, 190, 154, 119, 84, 49, 44, 45, 39, 75, 105];

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    let options = Options::take(&mut arguments)?;
    let from = arguments.take_operand("FROM")?;
    arguments.finish("map")?;
    let rules = options.for_whole_board("map", SEARCH_LIMIT, output)?;
    let (board, start) = (rules.field.board, rules.square("FROM", &from)?);

    let mut buffer = Vec::new();
    let mut grid = solver::grid(&rules, &mut buffer)?;
    let mut distances = vec![UNREACHABLE; board.area() as usize];
    if rules.is_plain() {
        for (row, y) in distances.chunks_mut(board.width() as usize).zip(0..) {
            for (entry, x) in row.iter_mut().zip(0..) {
                *entry = board.distance(start, Point::new(x, y))?.unwrap_or(UNREACHABLE);
            }
        }
    } else {
        grid.distance_map(rules.mover.piece(), &[start], &mut distances)?;
    }
    draw(&grid, &distances, rules.field.style(&from), wants_colour(), output)
}

fn wants_colour() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    std::io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}

fn draw(
    grid: &Grid<'_>,
    distances: &[u32],
    style: Style,
    colour: bool,
    output: &Output,
) -> Outcome {
    let board = grid.board();
    let farthest =
        distances.iter().copied().filter(|&moves| moves != UNREACHABLE).max().unwrap_or(0);
    let width = farthest.to_string().len().max(style.column(board.width() - 1).len());
    let margin = style.row(board.height() - 1).to_string().len();
    // A coloured cell has a space on each side of its number, to centre it.
    let after = if colour { " " } else { "" };

    for (y, row) in distances.chunks(board.width() as usize).enumerate().rev() {
        write!(output, "{:>margin$} ", style.row(y as u32))?;
        for (&moves, x) in row.iter().zip(0..) {
            if moves == UNREACHABLE {
                let mark = if grid.is_blocked(Point::new(x, y as u32)) { '#' } else { '.' };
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
