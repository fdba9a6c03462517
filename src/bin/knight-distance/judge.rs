//! Three judge problems, each in its own format.

use crate::arguments::Arguments;
use crate::failure::{Failure, Outcome, mismatch};
use crate::input::{Text, Words};
use crate::output::Output;
use crate::rules::take_base;
use knight_distance::chess::{self, Square};
use knight_distance::{Board, Point};

pub fn run(mut arguments: Arguments, output: &Output) -> Outcome {
    const PROBLEMS: &str = "poj1915, uva439 or algo1001";
    let missing =
        |_| Failure::usage(format_args!("the name of the problem is missing: give {PROBLEMS}"));
    let name = arguments.take_operand("PROBLEM").map_err(missing)?;
    let solve: &dyn Fn(&mut Words<'_>, &Output) -> Outcome =
        match name.to_ascii_lowercase().replace(['-', '_', ' '], "").as_str() {
            "poj1915" => {
                let base = take_base(&mut arguments)?.unwrap_or(0);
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
    words.skip_blanks()?;
    let cases = words.next("the number of cases, up to 4294967295", number(0, u32::MAX))?;
    // A file may put every number on a line of its own. But once an `x y` has shared a line, an `x`
    // alone means that its `y` is missing. Reading on would take the next case's side for it.
    let mut squares_share_a_line = false;
    for case in 1..=cases {
        let hint = if case == 1 { " (the number of cases comes first)" } else { "" };
        // This gives a number and its line.
        let mut next = |name, least, most, may_change_line| -> Outcome<(u32, u64)> {
            if may_change_line {
                words.skip_blanks()?;
            }
            let value = words.next(
                format_args!("the {name} of case {case} of {cases}, from {least} to {most}{hint}"),
                number(least, most),
            )?;
            Ok((value, words.line))
        };
        let (side, _) = next("side", 1, u32::MAX, true)?;
        let mut square = |x_name, y_name| -> Outcome<Point> {
            let (x, line_of_x) = next(x_name, base, side - 1 + base, true)?;
            let (y, line_of_y) = next(y_name, base, side - 1 + base, !squares_share_a_line)?;
            squares_share_a_line = line_of_x == line_of_y;
            Ok(Point::new(x - base, y - base))
        };
        let from = square("start x", "start y")?;
        let to = square("end x", "end y")?;
        let moves = Board::new(side, side)?.distance(from, to)?;
        writeln!(output, "{}", moves.map_or(-1, i64::from))?;
    }
    words.skip_blanks()?;
    words.next(format_args!("the end of the input, as the number of cases is {cases}"), no_word)
}

/// Two chess squares on each line.
fn uva439(words: &mut Words<'_>, output: &Output) -> Outcome {
    while let Some([from, to]) = line_of(words, "a square from a1 to h8", |word| word.parse().ok())?
    {
        let moves = chess::distance(from, to);
        writeln!(output, "To get from {from} to {to} takes {moves} knight moves.")?;
    }
    Ok(())
}

/// Four coordinates from 1 on each line.
fn algo1001(words: &mut Words<'_>, output: &Output) -> Outcome {
    let square = |x: u32, y: u32| Square::try_from(Point::new(x - 1, y - 1));
    while let Some([a, b, c, d]) = line_of(words, "a number from 1 to 8", number(1, 8))? {
        writeln!(output, "{}", chess::distance(square(a, b)?, square(c, d)?))?;
    }
    Ok(())
}

/// The next line that is not blank, which must hold exactly `N` words.
fn line_of<T: Copy, const N: usize>(
    words: &mut Words<'_>,
    wanted: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Outcome<Option<[T; N]>> {
    if !words.skip_blanks()? {
        return Ok(None);
    }
    let mut values = [words.next(wanted, &parse)?; N];
    for value in &mut values[1..] {
        *value = words.next(wanted, &parse)?;
    }
    words.next("the end of the line", no_word).map(|()| Some(values))
}

fn no_word(word: &str) -> Option<()> {
    word.is_empty().then_some(())
}

fn number(least: u32, most: u32) -> impl Fn(&str) -> Option<u32> {
    move |word| word.parse().ok().filter(|number| (least..=most).contains(number))
}
