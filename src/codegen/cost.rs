//! What a program costs, so that encodings can be compared by their code and data together.
//!
//! The sizes of code are those of avr-gcc -Os, rounded. An AVR is where bytes are scarcest, and where
//! wide arithmetic costs most.

use super::expression::{Expr, Operator, Width};
use super::program::{Program, Statement};

/// Code that every lookup runs counts twice, up to this many bytes of it. Otherwise a small lookup
/// would get a fifth slower to save a dozen bytes.
const MOST_COUNTED_TWICE: usize = 100;

/// The bytes of data and code, and a little more for a long common path.
pub fn of(program: &Program) -> usize {
    let common_path = block(&program.statements, false);
    program.data_bytes() + block(&program.statements, true) + common_path.min(MOST_COUNTED_TWICE)
}

/// A nested block that can answer is for rare pairs, and counts only `with_rare_blocks`.
fn block(statements: &[Statement], with_rare_blocks: bool) -> usize {
    let cost = |statement: &Statement| match statement {
        Statement::Comment(_) => 0,
        Statement::Let { value, .. } | Statement::Assign(_, value) => expression(value),
        Statement::Swap(a, _) => 6 * Width::of(a.largest) as usize,
        Statement::If(test, body) if can_answer(body) && !with_rare_blocks => expression(test),
        Statement::If(test, body) => expression(test) + block(body, with_rare_blocks),
        Statement::Return(code) => expression(code) + 4,
    };
    statements.iter().map(cost).sum()
}

fn can_answer(body: &[Statement]) -> bool {
    body.iter().any(|statement| match statement {
        Statement::If(_, body) => can_answer(body),
        other => matches!(other, Statement::Return(_)),
    })
}

fn expression(value: &Expr) -> usize {
    use Operator::*;
    let (operator, [a, b]) = match value {
        Expr::Number(_) | Expr::Variable(_) => return 0,
        Expr::Byte(_, index) => return 10 + expression(index),
        Expr::Binary(operator, parts) => (*operator, &**parts),
    };
    // An instruction is two bytes long, and handles one byte of a value.
    let width = Width::of(value.largest().max(a.largest()).max(b.largest()));
    let pass = 2 * width as usize;
    let own = match (operator, b) {
        (Both | Either, _) => 0,
        (Less | Equal, _) => pass + 2,
        (Add | Subtract | WrappingSubtract | And, _) => pass + pass / 2,
        (ShiftLeft | ShiftRight, Expr::Number(count)) => pass + pass * (*count as usize % 8).min(3),
        (ShiftLeft | ShiftRight, _) => 8 + 2 * pass,
        // The wide forms call library routines, whose size is shared among a few uses.
        (Multiply | WrappingMultiply, _) if width < Width::Long => 3 * pass,
        (Multiply | WrappingMultiply, _) => 50,
        (Remainder, _) => 70,
    };
    own + expression(a) + expression(b)
}
