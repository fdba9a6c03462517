//! Runs a program, on all the targets of one start at a time.

use super::matrix::Matrix;
use super::program::{Expr, Operator, PARAMETERS, Program};
use crate::failure::{Failure, Outcome};
use knight_distance::Point;
use std::rc::Rc;

/// One value for each target, or a single one that holds for all.
type Lanes = Rc<Vec<u32>>;

/// Fails unless `program` gives the searched answer for every pair, with no overflow and no read
/// past a table. Generated code therefore needs no checks of its own.
pub fn check(program: &Program, matrix: &Matrix) -> Outcome {
    for (from, &start) in matrix.points.iter().enumerate() {
        let codes = run(program, start, &matrix.points)?;
        if !codes.into_iter().eq(matrix.row(from).iter().map(|&code| u32::from(code))) {
            return Err(fault(&format!("disagrees with the search from {start}")));
        }
    }
    Ok(())
}

/// The result of a finished program from `from` to each of `targets`.
pub fn run(program: &Program, from: Point, targets: &[Point]) -> Outcome<Vec<u32>> {
    let (xs, ys) =
        (targets.iter().map(|to| to.x).collect(), targets.iter().map(|to| to.y).collect());
    let inputs = [vec![from.x], vec![from.y], xs, ys].map(Rc::new);
    let mut machine = Machine { program, values: PARAMETERS.into_iter().zip(inputs).collect() };
    let mut last = Lanes::default();
    for step in &program.steps {
        let value = machine.evaluate(&step.value);
        last = value.ok_or_else(|| fault(&format!("goes out of range at {}", step.name)))?;
        machine.values.push((&step.name, last.clone()));
    }
    Ok(widened(&last, targets.len()).to_vec())
}

fn fault(what: &str) -> Failure {
    Failure::input(format_args!("the table {what}; this is a fault in knight-distance"))
}

struct Machine<'a> {
    program: &'a Program,
    values: Vec<(&'a str, Lanes)>,
}

impl Machine<'_> {
    fn evaluate(&self, expression: &Expr) -> Option<Lanes> {
        Some(Rc::new(match expression {
            Expr::Number(number) => vec![*number],
            Expr::Name(name) => {
                return Some(self.values.iter().find(|named| named.0 == name)?.1.clone());
            }
            Expr::Binary(operator, parts) => {
                binary(*operator, &self.evaluate(&parts[0])?, &self.evaluate(&parts[1])?)?
            }
            Expr::Choice(parts) => {
                let parts = [
                    self.evaluate(&parts[0])?,
                    self.evaluate(&parts[1])?,
                    self.evaluate(&parts[2])?,
                ];
                let lanes = parts.iter().map(|part| part.len()).max()?;
                let [test, then, otherwise] = parts.map(|part| widened(&part, lanes));
                let all = test.iter().zip(then.iter().zip(otherwise.iter()));
                all.map(|(&test, (&then, &otherwise))| if test == 0 { otherwise } else { then })
                    .collect()
            }
            Expr::Byte(name, index) => {
                let table = &self.program.tables.iter().find(|table| table.name == *name)?.bytes;
                let indices = self.evaluate(index)?;
                table.get(*indices.iter().max()? as usize)?;
                indices.iter().map(|&index| table[index as usize].into()).collect()
            }
        }))
    }
}

fn widened(values: &Lanes, lanes: usize) -> Lanes {
    if values.len() == 1 { Rc::new(vec![values[0]; lanes]) } else { values.clone() }
}

/// Gives each operator a loop of its own, which the compiler can vectorise.
fn binary(operator: Operator, a: &[u32], b: &[u32]) -> Option<Vec<u32>> {
    macro_rules! each {
        ($($name:ident)*) => {
            match operator {
                $(Operator::$name => lane_by_lane(a, b, |a, b| Operator::$name.apply(a, b)),)*
            }
        };
    }
    each!(Add Subtract Multiply WrappingMultiply Remainder ShiftLeft ShiftRight And Xor Difference Less Equal)
}

fn lane_by_lane(a: &[u32], b: &[u32], apply: impl Fn(u32, u32) -> (u32, bool)) -> Option<Vec<u32>> {
    fn all(results: impl Iterator<Item = (u32, bool)> + Clone) -> Option<Vec<u32>> {
        let overflowed = results.clone().fold(false, |any, (_, overflowed)| any | overflowed);
        (!overflowed).then(|| results.map(|(value, _)| value).collect())
    }
    match (a, b) {
        (&[a], _) => all(b.iter().map(|&b| apply(a, b))),
        (_, &[b]) => all(a.iter().map(|&a| apply(a, b))),
        _ => all(a.iter().zip(b).map(|(&a, &b)| apply(a, b))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arguments::Arguments;
    use crate::output::Output;
    use crate::rules::Options;
    use crate::table::encode;

    #[test]
    fn the_check_catches_a_wrong_byte_and_a_short_table() {
        let options = Options::take(&mut Arguments::default()).unwrap();
        let rules = options.for_queries(&Output::stdout()).unwrap();
        let matrix = Matrix::search(&rules).unwrap();
        let sound = encode::smallest(&matrix, &rules.mover).unwrap().program;
        assert_eq!(check(&sound, &matrix), Ok(()));

        let mut wrong = sound.clone();
        wrong.tables[0].bytes[5] ^= 1;
        assert!(format!("{:?}", check(&wrong, &matrix)).contains("disagrees with the search"));
        let mut short = sound;
        short.tables[0].bytes.pop();
        assert!(format!("{:?}", check(&short, &matrix)).contains("out of range"));
    }

    #[test]
    fn arithmetic_that_would_panic_or_be_undefined_is_refused() {
        let x = || Expr::Name("to_x".into());
        let result = |value: Expr| {
            let targets = [Point::new(0, 0), Point::new(2, 0)];
            run(&Program::default().finished(&value), Point::new(0, 0), &targets).ok()
        };
        for value in
            [x() - 1, x() + (u32::MAX - 1), x() * u32::MAX, x() % x(), x() << 32, x() >> 32]
        {
            assert_eq!(result(value), None);
        }
        assert_eq!(result(x() + (u32::MAX - 2)), Some(vec![u32::MAX - 2, u32::MAX]));
    }
}
