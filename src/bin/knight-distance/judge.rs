//! Three judge problems, each in its own format.

use crate::arguments::Arguments;
use crate::failure::{Failure, Outcome, mismatch};
use crate::input::{Text, Words};
use crate::output::Output;
use crate::rules::take_base;
use knight_distance::chess::{self, Square};
use knight_distance::{Board, Point};
use std::fmt;

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    const PROBLEMS: &str = "poj1915, uva439 or algo1001";
    let missing =
        |_| Failure::usage(format_args!("the name of the problem is missing: give {PROBLEMS}"));
    let name = arguments.take_operand("PROBLEM").map_err(missing)?;
    let solve: &dyn Fn(&mut Words<'_>, &Output) -> Outcome =
        match name.to_ascii_lowercase().replace(['-', '_', ' '], "").as_str() {
            "poj1915" => {
                let base = take_base(&mut arguments)?;
                &move |words, output| poj1915(words, base, output)
            }
            "uva439" => &uva439,
            "algo1001" => &algo1001,
            _ => return Err(Failure::Usage(mismatch("judge", PROBLEMS, &name))),
        };
    let file = arguments.take_optional_operand();
    arguments.finish("judge")?;
    solve(&mut Words::new(Text::open(file, output)?), output)
}

/// A count of cases, then for each a side and two squares that count from `base`.
fn poj1915(words: &mut Words<'_>, base: u32, output: &Output) -> Outcome {
    let cases = words.next("the number of cases, up to 4294967295", number(0, u32::MAX))?;
    // A file may put every number on a line of its own. But once an `x y` has shared a line, an `x`
    // alone means that its `y` is missing. Reading on would take the next case's side for it.
    let mut squares_share_a_line = false;
    for case in 1..=cases {
        let expected = |name, least, most| Expected { name, case, cases, least, most };
        let side = words.next(expected("side", 1, u32::MAX), number(1, u32::MAX))?;
        let mut square = |x_name, y_name| -> Outcome<Point> {
            let last = side - 1 + base;
            let coordinate = number(base, last);
            let x = words.next(expected(x_name, base, last), &coordinate)?;
            let line_of_x = words.line();
            let y = if squares_share_a_line {
                words.on_this_line(expected(y_name, base, last), &coordinate)?
            } else {
                words.next(expected(y_name, base, last), &coordinate)?
            };
            squares_share_a_line = words.line() == line_of_x;
            Ok(Point::new(x - base, y - base))
        };
        let (from, to) = (square("start x", "start y")?, square("end x", "end y")?);
        let moves = Board::new(side, side)?.distance(from, to)?;
        writeln!(output, "{}", moves.map_or(-1, i64::from))?;
    }
    words.end(format_args!("the end of the input, as the number of cases is {cases}"))
}

/// Names a number of a case. It becomes text only if there is a complaint.
struct Expected {
    name: &'static str,
    case: u32,
    cases: u32,
    least: u32,
    most: u32,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, case, cases, least, most } = self;
        write!(f, "the {name} of case {case} of {cases}, from {least} to {most}")
    }
}

/// Two chess squares on each line.
fn uva439(words: &mut Words<'_>, output: &Output) -> Outcome {
    while let Some([from, to]) =
        words.line_of("a square from a1 to h8", |word| word.parse().ok())?
    {
        let moves = chess::distance(from, to);
        writeln!(output, "To get from {from} to {to} takes {moves} knight moves.")?;
    }
    Ok(())
}

/// Four coordinates from 1 on each line.
fn algo1001(words: &mut Words<'_>, output: &Output) -> Outcome {
    let square = |x: u32, y: u32| Square::try_from(Point::new(x - 1, y - 1));
    while let Some([a, b, c, d]) = words.line_of("a number from 1 to 8", number(1, 8))? {
        writeln!(output, "{}", chess::distance(square(a, b)?, square(c, d)?))?;
    }
    Ok(())
}

fn number(least: u32, most: u32) -> impl Fn(&str) -> Option<u32> {
    move |word| word.parse().ok().filter(|number| (least..=most).contains(number))
}
