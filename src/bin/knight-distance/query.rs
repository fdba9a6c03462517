//! The plain query, `path` and `batch`.

use super::arguments::Arguments;
use super::failure::{Failure, Outcome};
use super::input::{Text, Words, is_stdin};
use super::notation::Style;
use super::output::Output;
use super::rules::{Options, Rules};
use super::solver::Solver;
use knight_distance::Point;

const QUERY_HINT: &str = "Give two squares, such as b1 h8 or 1,0 7,7, with any list in quotes; \
                          or start with path, map, batch, judge or table.";

pub fn distance(arguments: Arguments, output: &Output) -> Outcome {
    // With no command to go by, the mistake may be anywhere.
    let explain = |failure| match failure {
        Failure::Usage(message) => Failure::usage(format_args!("{message}\n{QUERY_HINT}")),
        other => other,
    };
    let (rules, from, to, _) = one_pair("a query", arguments, output).map_err(explain)?;
    print_moves(Solver::new(&rules, &mut Vec::new())?.distance(from, to)?, output)
}

pub fn path(arguments: Arguments, output: &Output) -> Outcome {
    let (rules, from, to, style) = one_pair("path", arguments, output)?;
    let mut buffer = Vec::new();
    let mut solver = Solver::new(&rules, &mut buffer)?;
    let Some(squares) = solver.path(from, to)? else { return print_moves(None, output) };
    let mut separator = "";
    for square in squares {
        write!(output, "{separator}{}", style.square(square))?;
        separator = " ";
    }
    writeln!(output)
}

pub fn batch(mut arguments: Arguments, output: &Output) -> Outcome {
    let options = Options::take(&mut arguments)?;
    let file = arguments.take_optional_operand();
    arguments.finish("batch")?;
    if is_stdin(file.as_deref())
        && options.grid_file.as_deref().is_some_and(|grid| is_stdin(Some(grid)))
    {
        return Err(Failure::usage("the grid and the queries cannot both come from stdin"));
    }
    let rules = options.for_queries(output)?;
    let mut words = Words::new(Text::open(file, output)?);
    let mut buffer = Vec::new();
    let mut solver = Solver::new(&rules, &mut buffer)?;
    while let Some([from, to]) = words.line_of(rules.field, |word| rules.field.square(word))? {
        print_moves(solver.distance(from, to)?, output)?;
    }
    Ok(())
}

fn one_pair(
    command: &str,
    mut arguments: Arguments,
    output: &Output,
) -> Outcome<(Rules, Point, Point, Style)> {
    let options = Options::take(&mut arguments)?;
    let (from, to) = (arguments.take_operand("FROM")?, arguments.take_operand("TO")?);
    arguments.finish(command)?;
    let rules = options.for_queries(output)?;
    let (start, target) = (rules.square("FROM", &from)?, rules.square("TO", &to)?);
    let style = rules.field.style(&from);
    Ok((rules, start, target, style))
}

fn print_moves(moves: Option<u32>, output: &Output) -> Outcome {
    match moves {
        Some(moves) => writeln!(output, "{moves}"),
        None => writeln!(output, "unreachable"),
    }
}
