//! Prints a program in each language. No writer knows an encoding.

mod c;
mod rust;

use super::expression::{Expr, Operator};
use super::program::{Program, Statement};
use super::{Generated, Language};
use crate::Board;
use alloc::{format, string::String, vec::Vec};

/// All that goes into a generated file.
pub struct Listing<'a> {
    pub name: &'a str,
    pub board: Board,
    /// What the program adds to each distance.
    pub bias: u16,
    pub program: &'a Program,
}

impl Listing<'_> {
    pub fn write(&self, language: Language, summary: &Generated) -> String {
        let code = match self.bias {
            0 => "the number of moves",
            _ => "0 for unreachable, and otherwise the number of moves plus 1",
        };
        let mut text = format!("// Generated as a {summary}.\n// Each stored code is {code}.\n\n");
        match language {
            Language::C => c::write(self, &mut text),
            Language::Rust => rust::write(self, &mut text),
        }
        text
    }

    /// The test for a square off the board, which both languages spell alike.
    fn off_board(&self) -> String {
        let (width, height) = (self.board.width(), self.board.height());
        // A side that is a power of two takes one comparison for all its coordinates.
        let test = |names: &[&str], side: u32| match side.is_power_of_two() {
            true => format!("({}) >= {side}", names.join(" | ")),
            false => names
                .iter()
                .map(|name| format!("{name} >= {side}"))
                .collect::<Vec<_>>()
                .join(" || "),
        };
        if width == height {
            test(&super::program::PARAMETERS, width)
        } else {
            format!("{} || {}", test(&["from_x", "to_x"], width), test(&["from_y", "to_y"], height))
        }
    }
}

/// The lines of a block that is `depth` levels deep. `line` writes one statement: for an `If`, its
/// opening line.
fn block(
    statements: &[Statement],
    depth: usize,
    line: &impl Fn(&Statement, usize) -> String,
) -> String {
    let indent = "    ".repeat(depth);
    let lines = statements.iter().map(|statement| match statement {
        Statement::Comment(comment) => format!("\n{indent}// {comment}\n"),
        Statement::If(_, body) => {
            format!(
                "{indent}{}\n{}{indent}}}\n",
                line(statement, depth),
                block(body, depth + 1, line)
            )
        }
        _ => format!("{indent}{}\n", line(statement, depth)),
    });
    lines.collect()
}

/// Appends the lines of an array's bytes.
fn write_bytes(bytes: &[u8], text: &mut String) {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    text.reserve(7 * bytes.len());
    for row in bytes.chunks(16) {
        text.push_str("   ");
        for &byte in row {
            let [high, low] =
                [byte >> 4, byte & 15].map(|digit| char::from(DIGITS[usize::from(digit)]));
            text.extend([' ', '0', 'x', high, low, ',']);
        }
        text.push('\n');
    }
}

/// `a operator b` as both languages write it, from the text of each operand. Brackets are left out
/// only where every reader and linter agrees on the order.
fn infix(operator: Operator, [a, b]: &[Expr; 2], [a_text, b_text]: [String; 2]) -> String {
    use Operator::*;
    let symbol = match operator {
        Add => "+",
        Subtract | WrappingSubtract => "-",
        Multiply | WrappingMultiply => "*",
        Remainder => "%",
        ShiftLeft => "<<",
        ShiftRight => ">>",
        And => "&",
        Less => "<",
        Equal => "==",
        Both => "&&",
        Either => "||",
    };
    let operand = |value: &Expr, text: String, is_left: bool| match (value, operator) {
        (Expr::Binary(Multiply, _), Add | Subtract)
        | (Expr::Binary(Less | Equal, _), Both | Either)
        | (Expr::Binary(Both, _), Both)
        | (Expr::Binary(Either, _), Either)
        | (Expr::Binary(Add, _), Equal) => text,
        (Expr::Binary(Add | Subtract, _), Add | Subtract) if is_left => text,
        (Expr::Binary(..), _) => format!("({text})"),
        _ => text,
    };
    let (a_text, b_text) = (operand(a, a_text, true), operand(b, b_text, false));
    match (a, operator) {
        (Expr::Number(_), Less) => format!("{b_text} > {a_text}"),
        _ => format!("{a_text} {symbol} {b_text}"),
    }
}
