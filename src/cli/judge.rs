//! Three judge problems, each in its own format.

use super::arguments::Arguments;
use super::failure::{Failure, Outcome, mismatch};
use super::input::{Text, Words};
use super::output::Output;
use knight_distance::chess::{self, Square};
use knight_distance::{Board, Point};

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    const PROBLEMS: &str = "poj1915, uva439 or algo1001";
    let name = arguments.take_operand(&format!("the problem, {PROBLEMS},"))?;
    let solve = match name.to_ascii_lowercase().as_str() {
        "poj1915" => poj1915,
        "uva439" => uva439,
        "algo1001" => algo1001,
        _ => return Err(Failure::Usage(mismatch("judge", PROBLEMS, &name))),
    };
    let file = arguments.take_optional_operand();
    arguments.finish("judge")?;
    solve(&mut Words::new(Text::open(file, output)?), output)
}

/// A count of cases, then for each a side and two squares from 0. Line ends mean nothing.
fn poj1915(words: &mut Words<'_>, output: &Output) -> Outcome {
    let cases =
        words.next(format_args!("the number of cases, up to {}", u32::MAX), number(0, u32::MAX))?;
    for case in 1..=cases {
        let mut read = |name: &str, least: u32, most: u32| {
            let expected =
                format_args!("the {name} of case {case} of {cases}, from {least} to {most}");
            words.next(expected, number(least, most))
        };
        let side = read("side", 1, u32::MAX)?;
        let from = Point::new(read("start x", 0, side - 1)?, read("start y", 0, side - 1)?);
        let to = Point::new(read("end x", 0, side - 1)?, read("end y", 0, side - 1)?);
        let moves = Board::new(side, side)?.distance(from, to)?;
        writeln!(output, "{}", moves.map_or(-1, i64::from))?;
    }
    words.end(format_args!("the end of the input, as the number of cases is {cases}"))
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
