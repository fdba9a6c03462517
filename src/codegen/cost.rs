//! What a program costs, so that encodings can be compared by their code and data together.
//!
//! The sizes of code are those of avr-gcc -Os, rounded. An AVR is where bytes are scarcest, and where
//! wide arithmetic costs most.

use super::expression::{Expr, Operator, Width};
use super::program::{Program, Statement};

/// The bytes of data and code.
pub fn of(program: &Program) -> usize {
    program.arrays.values().map(|array| array.bytes.len()).sum::<usize>()
        + block(&program.statements)
}

fn block(statements: &[Statement]) -> usize {
    let cost = |statement: &Statement| match statement {
        Statement::Comment(_) => 0,
        Statement::Let { value, .. } => expression(value),
        Statement::Assign(variable, value) => {
            expression(value).max(3 * Width::of(variable.bound) as usize)
        }
        Statement::If(test, body) | Statement::While(test, body) => expression(test) + block(body),
        Statement::Return(code) => expression(code) + 4,
    };
    statements.iter().map(cost).sum()
}

fn expression(value: &Expr) -> usize {
    use Operator::*;
    // An instruction is two bytes long, and handles one byte of a value. A `pass` is the code that
    // does one such step to every byte of the widest value here.
    let width = Width::of(value.parts().iter().map(Expr::bound).fold(value.bound(), u32::max));
    let pass = 2 * width as usize;
    let own = match value {
        Expr::Number(_) | Expr::Variable(_) => 0,
        Expr::Byte(..) | Expr::Call(..) => 10,
        Expr::Binary(operator, parts) => match (operator, &parts[1]) {
            (Both | Either, _) => 0,
            (Less | Equal, _) => pass + 2,
            (Add | Subtract | WrappingSubtract | And, _) => pass + pass / 2,
            (ShiftLeft | ShiftRight, Expr::Number(count)) => {
                pass + pass * (*count as usize % 8).min(3)
            }
            (ShiftLeft | ShiftRight, _) => 8 + 2 * pass,
            // A product of two variables is worked out in two bytes, and so is all that follows it.
            (Multiply, Expr::Variable(_)) => 30,
            // The wide forms call library routines, whose size is shared among a few uses.
            (Multiply | WrappingMultiply, _) if width < Width::Long => 3 * pass,
            (Multiply | WrappingMultiply, _) => 50,
            (Remainder, _) => 70,
        },
    };
    own + value.parts().iter().map(expression).sum::<usize>()
}
