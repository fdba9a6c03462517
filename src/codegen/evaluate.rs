//! Runs a program on many sets of arguments at once, one statement at a time.

use super::error::Error;
use super::expression::{Expr, NO_DISTANCE, Operator, Variable};
use super::matrix::Matrix;
use super::program::{PARAMETERS, Program, Statement};
use crate::Point;
use alloc::{collections::BTreeMap, format, vec, vec::Vec};

/// One value for each lane. A lane is one of the calls that run together.
pub type Lanes = Vec<u32>;
/// Answers the calls that a program makes, from the value of each argument in each lane.
pub type Calls<'a> = &'a dyn Fn(Vec<Lanes>) -> Option<Lanes>;

/// The answers of a finished program. They are `None` after an overflow, a value too large for its
/// variable or a read past an array. Generated code therefore needs no checks for those.
pub fn run(
    program: &Program,
    parameters: &[&str],
    arguments: Vec<Lanes>,
    calls: Calls<'_>,
) -> Option<Lanes> {
    let lanes = arguments.first()?.len();
    let values = parameters.iter().copied().zip(arguments).collect();
    let mut machine = Machine { program, calls, values, answers: vec![None; lanes] };
    machine.run(&program.statements, (0..lanes).collect())?;
    machine.answers.into_iter().collect()
}

/// The answers of a table's `program` from `from` to each of `targets`. Its calls of the distance
/// function are answered from `matrix`, which that function is checked against.
pub fn run_from(
    program: &Program,
    matrix: &Matrix,
    from: Point,
    targets: &[Point],
) -> Result<Lanes, Error> {
    let distance = |arguments: Vec<Lanes>| {
        let [ax, ay, bx, by] = &arguments[..] else { return None };
        let moves =
            |at: usize| matrix.moves(Point::new(ax[at], ay[at]), Point::new(bx[at], by[at]));
        Some((0..ax.len()).map(|at| moves(at).map_or(NO_DISTANCE, u32::from)).collect())
    };
    let (to_x, to_y) = targets.iter().map(|to| (to.x, to.y)).unzip();
    let arguments = vec![vec![from.x; targets.len()], vec![from.y; targets.len()], to_x, to_y];
    run(program, &PARAMETERS, arguments, &distance)
        .ok_or_else(|| Error::Fault(format!("the table goes out of range from {from}")))
}

/// Fails unless a table's `program` gives the `expected` code for every pair of `matrix`.
pub fn check(program: &Program, matrix: &Matrix, expected: &[u16]) -> Result<(), Error> {
    for (&start, row) in matrix.points.iter().zip(expected.chunks(matrix.targets().len())) {
        let codes = run_from(program, matrix, start, matrix.targets())?;
        if !codes.into_iter().eq(row.iter().map(|&code| u32::from(code))) {
            return Err(Error::Fault(format!("the table disagrees with the search from {start}")));
        }
    }
    Ok(())
}

/// Every variable has a value in each lane. A method gives `None` if a value goes out of range.
struct Machine<'a> {
    program: &'a Program,
    calls: Calls<'a>,
    values: BTreeMap<&'a str, Vec<u32>>,
    /// `None` for a lane that has not returned yet.
    answers: Vec<Option<u32>>,
}

impl<'a> Machine<'a> {
    fn run(&mut self, statements: &'a [Statement], mut lanes: Vec<usize>) -> Option<()> {
        for statement in statements {
            match statement {
                Statement::Comment(_) => {}
                Statement::Let { variable, value, .. } | Statement::Assign(variable, value) => {
                    self.assign(variable, value, &lanes)?;
                }
                Statement::If(test, body) => _ = self.branch(test, body, &mut lanes)?,
                Statement::While(test, body) => while self.branch(test, body, &mut lanes)? {},
                Statement::Return(code) => {
                    let codes = self.evaluate(code, &lanes)?;
                    for (&lane, code) in lanes.iter().zip(codes) {
                        self.answers[lane] = Some(code);
                    }
                }
            }
        }
        Some(())
    }

    fn assign(&mut self, variable: &'a Variable, value: &Expr, lanes: &[usize]) -> Option<()> {
        let values = self.evaluate(value, lanes)?;
        // A difference that has wrapped stands for a negative number, so only its magnitude must fit.
        let may_wrap = matches!(value, Expr::Binary(Operator::WrappingSubtract, _));
        let magnitude =
            |&value: &u32| if may_wrap { value.min(value.wrapping_neg()) } else { value };
        if values.iter().map(magnitude).max().unwrap_or(0) > variable.bound {
            return None;
        }
        let in_each_lane = self.values.entry(&variable.name).or_insert(vec![0; self.answers.len()]);
        for (&lane, value) in lanes.iter().zip(values) {
            in_each_lane[lane] = value;
        }
        Some(())
    }

    /// Runs `body` where `test` holds, and tells whether it did anywhere. Lanes that answer are dropped.
    fn branch(
        &mut self,
        test: &Expr,
        body: &'a [Statement],
        lanes: &mut Vec<usize>,
    ) -> Option<bool> {
        let tested = lanes.iter().zip(self.evaluate(test, lanes)?);
        let taken: Vec<usize> =
            tested.filter_map(|(&lane, holds)| (holds != 0).then_some(lane)).collect();
        if taken.is_empty() {
            return Some(false);
        }
        self.run(body, taken)?;
        lanes.retain(|&lane| self.answers[lane].is_none());
        Some(true)
    }

    fn evaluate(&self, expression: &Expr, lanes: &[usize]) -> Option<Vec<u32>> {
        let part = |index: usize| self.evaluate(&expression.parts()[index], lanes);
        match expression {
            Expr::Number(number) => Some(vec![*number; lanes.len()]),
            Expr::Variable(variable) => {
                let all = self.values.get(&*variable.name)?;
                Some(if lanes.len() == all.len() {
                    all.clone()
                } else {
                    lanes.iter().map(|&lane| all[lane]).collect()
                })
            }
            Expr::Binary(operator, _) => binary(*operator, part(0)?, &part(1)?),
            Expr::Byte(name, _) => {
                let bytes = &self.program.arrays.get(name)?.bytes;
                part(0)?
                    .into_iter()
                    .map(|index| bytes.get(index as usize).map(|&byte| byte.into()))
                    .collect()
            }
            Expr::Call(_, arguments) => {
                (self.calls)((0..arguments.len()).map(part).collect::<Option<_>>()?)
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
                    *a = result;
                    has_overflowed |= overflowed;
                })*
            }
        };
    }
    each!(Add Subtract WrappingSubtract Multiply WrappingMultiply Remainder ShiftLeft ShiftRight And Less Equal Both Either);
    (!has_overflowed).then_some(a)
}

#[test]
fn the_check_catches_a_wrong_byte_and_a_short_array() {
    let matrix = super::matrix::of_chess();
    let complaint = |bytes: Vec<u8>| {
        let [from_x, from_y, to_x, to_y] =
            PARAMETERS.map(|name| Expr::Variable(Variable { name: name.into(), bound: 7 }));
        let index = (from_y * 8 + from_x) * 64 + to_y * 8 + to_x;
        let array = super::program::Array { comment: "".into(), bytes };
        let mut program = Program::default();
        program.arrays.insert("all".into(), array.into());
        let program = program.finish(Expr::Byte("all".into(), index.into()));
        check(&program, &matrix, &matrix.codes).err().map(|error| error.to_string())
    };
    let sound: Vec<u8> = matrix.codes.iter().map(|&code| code as u8).collect();
    let fault =
        |what| Some(format!("the table {what} from 7,7; this is a fault in knight-distance"));
    assert_eq!(complaint(sound.clone()), None);
    assert_eq!(complaint([&sound[..4095], &[1]].concat()), fault("disagrees with the search"));
    assert_eq!(complaint(sound[..4095].into()), fault("goes out of range"));
}

#[test]
fn arithmetic_that_would_panic_or_lose_bits_is_refused() {
    let x = &Expr::Variable(Variable { name: "to_x".into(), bound: 2 });
    let result = |bound: u32, value: Expr| {
        let mut program = Program::default();
        let value = program.define_up_to("value", bound, value);
        run(&program.finish(value), &["to_x"], vec![vec![0, 2]], &|_| None)
    };
    for value in [x - 1, x + (u32::MAX - 1), x * u32::MAX, x % x, x << 32, x >> 32] {
        assert_eq!(result(u32::MAX, value), None);
    }
    assert_eq!([result(255, x + 254), result(255, x + 253)], [None, Some(vec![253, 255])]);
}
