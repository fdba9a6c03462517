//! The commands about pairs of squares: the plain query, `path`, `count` and `batch`.

use crate::arguments::Arguments;
use crate::failure::{Failure, Outcome};
use crate::input::{Pairs, Selection, Text, is_stdin};
use crate::notation::Style;
use crate::output::Output;
use crate::rules::{Options, Rules, SEARCH_LIMIT, Source};
use crate::solver::{Question, Solver};
use knight_distance::Point;

const QUOTES_HINT: &str = "Give two squares, and put any list or FEN in quotes.";
const QUERY_HINT: &str = "Give two squares, such as b1 h8 or 1,0 7,7, with any list or FEN in quotes; \
                          or start with path, map, count, batch, judge, levels or table.";

/// A command's rules and its two squares.
struct Query {
    rules: Rules,
    from: Point,
    to: Point,
    /// It fails only for a command that prints squares.
    style: Outcome<Style>,
}

impl Query {
    /// `hint` is added to a complaint about the number of operands.
    fn take(command: &str, hint: &str, mut arguments: Arguments, output: &Output) -> Outcome<Self> {
        let options = Options::take(&mut arguments)?;
        arguments.refuse_options(command)?;
        let explain = |failure: Failure| failure.with_advice(&format!("\n{hint}"));
        let from = arguments.take_operand("FROM").map_err(explain)?;
        let to = arguments.take_operand("TO").map_err(explain)?;
        arguments.finish(command).map_err(explain)?;
        let rules = options.load(SEARCH_LIMIT, &[&from, &to], output)?;
        let style = rules.style(&from);
        let from = rules.square("FROM", &from)?;
        let to = rules.square("TO", &to)?;
        rules.note_start_on_wall("FROM", from);
        Ok(Self { rules, from, to, style })
    }
}

pub fn distance(arguments: Arguments, output: &Output) -> Outcome {
    // A mistyped command ends up here too, as one operand too many.
    let Query { rules, from, to, .. } = Query::take("a query", QUERY_HINT, arguments, output)?;
    print_moves(Solver::new(&rules, Question::Distance)?.distance(from, to)?, output)
}

pub fn path(arguments: Arguments, output: &Output) -> Outcome {
    let Query { rules, from, to, style } = Query::take("path", QUOTES_HINT, arguments, output)?;
    let style = style?;
    let mut solver = Solver::new(&rules, Question::Path)?;
    let Some(squares) = solver.path(from, to)? else { return print_moves(None, output) };
    let mut separator = "";
    for (x, y) in squares {
        write!(output, "{separator}{}", style.square_at(x, y))?;
        separator = " ";
    }
    writeln!(output)
}

pub fn count(arguments: Arguments, output: &Output) -> Outcome {
    let Query { rules, from, to, .. } = Query::take("count", QUOTES_HINT, arguments, output)?;
    writeln!(output, "{}", Solver::new(&rules, Question::Count)?.count(&rules, from, to)?)
}

pub fn batch(mut arguments: Arguments, output: &Output) -> Outcome {
    let options = Options::take(&mut arguments)?;
    let columns = arguments.take_parsed("--columns", Selection::SYNTAX, Selection::parse)?;
    let file = arguments.take_optional_operand();
    arguments.finish("batch")?;
    if is_stdin(file.as_deref())
        && matches!(&options.source, Source::Grid { file, .. } if is_stdin(Some(file)))
    {
        return Err(Failure::usage("the grid and the queries cannot both come from stdin"));
    }
    let rules = options.load(SEARCH_LIMIT, &[], output)?;
    let mut solver = Solver::new(&rules, Question::Distance)?;
    let mut pairs =
        Pairs::new(Text::open(file, output)?, rules.notation, rules.symmetry(), columns)?;
    // One note is enough, however many pairs start on a wall.
    let mut may_note_wall = rules.blockers.is_some();
    while let Some([from, to]) = pairs.next()? {
        may_note_wall = may_note_wall && !rules.note_start_on_wall("a start", from);
        print_moves(solver.distance(from, to)?, output)?;
    }
    Ok(())
}

fn print_moves(moves: Option<u64>, output: &Output) -> Outcome {
    match moves {
        Some(moves) => writeln!(output, "{moves}"),
        None => writeln!(output, "unreachable"),
    }
}
