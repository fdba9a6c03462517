//! Runs a program on many pairs at once, one statement at a time.

use super::Error;
use super::expression::{Expr, Operator, Variable};
use super::matrix::Matrix;
use super::program::{PARAMETERS, Program, Statement};
use crate::Point;
use alloc::{collections::BTreeMap, format, vec, vec::Vec};

/// Fails unless `program` gives the search's answer for every pair, with no overflow, no value too
/// large for its variable and no read past an array. Generated code therefore needs no checks.
pub fn check(program: &Program, matrix: &Matrix) -> Result<(), Error> {
    for (from, &start) in matrix.points.iter().enumerate() {
        let codes = run(program, start, &matrix.points)?;
        if !codes.into_iter().eq(matrix.row(from).iter().map(|&code| u32::from(code))) {
            return Err(Error::Fault(format!("the table disagrees with the search from {start}")));
        }
    }
    Ok(())
}

/// The answer of a finished program from `from` to each of `targets`.
pub fn run(program: &Program, from: Point, targets: &[Point]) -> Result<Vec<u32>, Error> {
    let (xs, ys) =
        (targets.iter().map(|to| to.x).collect(), targets.iter().map(|to| to.y).collect());
    let inputs = [vec![from.x; targets.len()], vec![from.y; targets.len()], xs, ys];
    let values = PARAMETERS.into_iter().zip(inputs).collect();
    let mut machine = Machine { program, values, answers: vec![None; targets.len()] };
    let ran = machine.run(&program.statements, (0..targets.len()).collect());
    ran.and_then(|()| machine.answers.into_iter().collect())
        .ok_or_else(|| Error::Fault(format!("the table goes out of range from {from}")))
}

/// Each target is a lane. Every variable has a value in each lane.
struct Machine<'a> {
    program: &'a Program,
    values: BTreeMap<&'static str, Vec<u32>>,
    answers: Vec<Option<u32>>,
}

impl Machine<'_> {
    /// Runs `statements` in `lanes`. It is `None` if a value goes out of range.
    fn run(&mut self, statements: &[Statement], mut lanes: Vec<usize>) -> Option<()> {
        for statement in statements {
            match statement {
                Statement::Comment(_) => {}
                Statement::Let { variable, value, .. } | Statement::Assign(variable, value) => {
                    let may_be_negative =
                        matches!(value, Expr::Binary(Operator::WrappingSubtract, _));
                    self.store(*variable, &lanes, self.evaluate(value, &lanes)?, may_be_negative)?;
                }
                Statement::Swap(a, b) => {
                    let [old_a, old_b] =
                        [a, b].map(|&old| self.evaluate(&Expr::Variable(old), &lanes));
                    self.store(*a, &lanes, old_b?, false)?;
                    self.store(*b, &lanes, old_a?, false)?;
                }
                Statement::If(test, body) => {
                    let tested = lanes.iter().zip(self.evaluate(test, &lanes)?);
                    let taken: Vec<usize> =
                        tested.filter(|lane| lane.1 != 0).map(|lane| *lane.0).collect();
                    if !taken.is_empty() {
                        self.run(body, taken)?;
                        lanes.retain(|&lane| self.answers[lane].is_none());
                    }
                }
                Statement::Return(code) => {
                    for (&lane, code) in lanes.iter().zip(self.evaluate(code, &lanes)?) {
                        self.answers[lane] = Some(code);
                    }
                }
            }
        }
        Some(())
    }

    fn store(
        &mut self,
        variable: Variable,
        lanes: &[usize],
        values: Vec<u32>,
        may_be_negative: bool,
    ) -> Option<()> {
        let magnitude =
            |&value: &u32| if may_be_negative { value.min(value.wrapping_neg()) } else { value };
        if values.iter().map(magnitude).max() > Some(variable.largest) {
            return None;
        }
        if lanes.len() == self.answers.len() {
            self.values.insert(variable.name, values);
        } else {
            let all =
                self.values.entry(variable.name).or_insert_with(|| vec![0; self.answers.len()]);
            lanes.iter().zip(values).for_each(|(&lane, value)| all[lane] = value);
        }
        Some(())
    }

    fn evaluate(&self, expression: &Expr, lanes: &[usize]) -> Option<Vec<u32>> {
        match expression {
            Expr::Number(number) => Some(vec![*number; lanes.len()]),
            Expr::Variable(variable) => {
                let all = self.values.get(variable.name)?;
                Some(if lanes.len() == all.len() {
                    all.clone()
                } else {
                    lanes.iter().map(|&lane| all[lane]).collect()
                })
            }
            Expr::Binary(operator, parts) => binary(
                *operator,
                self.evaluate(&parts[0], lanes)?,
                &self.evaluate(&parts[1], lanes)?,
            ),
            Expr::Byte(name, index) => {
                let array = &self.program.arrays.iter().find(|array| array.name == *name)?.bytes;
                let mut values = self.evaluate(index, lanes)?;
                for value in &mut values {
                    *value = (*array.get(*value as usize)?).into();
                }
                Some(values)
            }
        }
    }
}

/// Gives each operator a loop of its own, which the compiler can vectorise.
fn binary(operator: Operator, mut a: Vec<u32>, b: &[u32]) -> Option<Vec<u32>> {
    let mut has_overflowed = false;
    macro_rules! each {
        ($($name:ident)*) => {
            match operator {
                $(Operator::$name => for (a, &b) in a.iter_mut().zip(b) {
                    let (result, overflowed) = Operator::$name.apply(*a, b);
                    (*a, has_overflowed) = (result, has_overflowed | overflowed);
                })*
            }
        };
    }
    each!(Add Subtract WrappingSubtract Multiply WrappingMultiply Remainder ShiftLeft ShiftRight And Less Equal Both Either);
    (!has_overflowed).then_some(a)
}

#[cfg(test)]
mod tests {
    use super::super::encode;
    use super::*;
    use crate::Board;
    use crate::search::{Blockers, Piece};

    #[test]
    fn the_check_catches_a_wrong_byte_and_a_short_array() {
        let matrix =
            Matrix::search(&Blockers::from_words(Board::CHESS, [0]).unwrap(), Piece::KNIGHT)
                .unwrap();
        let sound = encode::smallest(&matrix, Piece::KNIGHT).unwrap().program;
        assert_eq!(check(&sound, &matrix), Ok(()));
        let complaint = |change: fn(&mut Vec<u8>)| {
            let (mut program, mut bytes) = (sound.clone(), sound.arrays[0].bytes.to_vec());
            change(&mut bytes);
            program.arrays[0].bytes = bytes.into();
            check(&program, &matrix).unwrap_err().to_string()
        };
        let suffix = "from 0,0; this is a fault in knight-distance";
        assert_eq!(
            complaint(|bytes| bytes[5] ^= 1),
            format!("the table disagrees with the search {suffix}")
        );
        assert_eq!(
            complaint(|bytes| _ = bytes.pop()),
            format!("the table goes out of range {suffix}")
        );
    }

    #[test]
    fn arithmetic_that_would_panic_or_lose_bits_is_refused() {
        let x = || Expr::Variable(Variable { name: "to_x", largest: 2 });
        let result = |largest: u32, value: Expr| {
            let mut program = Program::default();
            let value = program.define_up_to("value", largest, value);
            run(&program.finish(value), Point::new(0, 0), &[Point::new(0, 0), Point::new(2, 0)])
                .ok()
        };
        for value in
            [x() - 1, x() + (u32::MAX - 1), x() * u32::MAX, x() % x(), x() << 32, x() >> 32]
        {
            assert_eq!(result(u32::MAX, value), None);
        }
        assert_eq!(result(255, x() + 254), None);
        assert_eq!(result(255, x() + 253), Some(vec![253, 255]));
    }
}
