//! The statements of a function. C and Rust spell them almost alike, so one printer serves both.

use super::c::identifier;
use crate::codegen::Language::{self, C, Rust};
use crate::codegen::expression::{Expr, Operator, Variable, Width};
use crate::codegen::program::{Program, Statement};
use alloc::{format, string::String};

pub struct Printer<'a> {
    pub language: Language,
    /// The table's name.
    pub name: &'a str,
    /// What the program adds to each answer.
    pub bias: u16,
    /// Whether the answer is the index of a square, and not a number of moves.
    pub gives_square: bool,
}

impl Printer<'_> {
    pub fn body(&self, program: &Program) -> String {
        self.block(&program.statements, 1)
    }

    fn block(&self, statements: &[Statement], depth: usize) -> String {
        let indent = "    ".repeat(depth);
        let nested = |keyword: &str, test: &Expr, body: &[Statement]| {
            let test = self.expression(test, None).0;
            let test = if self.language == C { format!("({test})") } else { test };
            format!("{keyword} {test} {{\n{}{indent}}}", self.block(body, depth + 1))
        };
        let lines = statements.iter().map(|statement| {
            let line = match statement {
                Statement::Comment(comment) => return format!("\n{indent}// {comment}\n"),
                Statement::Let { variable, value, is_mutable } => {
                    let (kind, value) =
                        (self.type_name(Width::of(variable.bound)), self.stored(variable, value));
                    match (self.language, is_mutable, &variable.name) {
                        (C, true, name) => format!("{kind} {name} = {value};"),
                        (C, false, name) => format!("const {kind} {name} = {value};"),
                        (Rust, true, name) => format!("let mut {name}: {kind} = {value};"),
                        (Rust, false, name) => format!("let {name}: {kind} = {value};"),
                    }
                }
                Statement::Assign(variable, value) => {
                    // Clippy wants `x += 1` for `x = x + 1`. No program assigns a longer formula of that form.
                    let (name, value) = (&variable.name, self.stored(variable, value));
                    match value
                        .strip_prefix(&format!("{name} "))
                        .and_then(|rest| rest.split_once(' '))
                    {
                        Some((symbol, operand)) => format!("{name} {symbol}= {operand};"),
                        None => format!("{name} = {value};"),
                    }
                }
                Statement::If(test, body) => nested("if", test, body),
                Statement::While(test, body) => nested("while", test, body),
                Statement::Return(code) if (self.language, depth) == (Rust, 1) => self.answer(code),
                Statement::Return(code) => format!("return {};", self.answer(code)),
            };
            format!("{indent}{line}\n")
        });
        lines.collect()
    }

    /// What the function returns for `code`.
    fn answer(&self, code: &Expr) -> String {
        let wide = self.converted(code, Width::Long);
        match (self.language, code, self.bias) {
            (C, Expr::Number(code), bias) => format!("{}", i64::from(*code) - i64::from(bias)),
            (C, _, 0) => format!("KNIGHT_AS(int, {})", self.expression(code, None).0),
            (C, ..) => format!("KNIGHT_AS(int, {}) - 1", self.expression(code, None).0),
            (Rust, ..) if self.gives_square => format!("Ok(square_of({wide}))"),
            (Rust, Expr::Number(code), bias) => format!("Ok({:?})", code.checked_sub(bias.into())),
            (Rust, _, 0) => format!("Ok(Some({wide}))"),
            (Rust, ..) => format!("Ok(u32::checked_sub({wide}, 1))"),
        }
    }

    fn type_name(&self, width: Width) -> &'static str {
        let [in_c, in_rust] = match width {
            Width::Byte => ["KNIGHT_U8", "KnightU8"],
            Width::Word => ["unsigned", "KnightU16"],
            Width::Long => ["uint32_t", "u32"],
        };
        if self.language == C { in_c } else { in_rust }
    }

    fn stored(&self, variable: &Variable, value: &Expr) -> String {
        self.converted(value, Width::of(variable.bound))
    }

    /// `value` as the type of the `wanted` width, with a cast where a compiler would complain.
    fn converted(&self, value: &Expr, wanted: Width) -> String {
        let (text, width) = self.expression(value, Some(wanted));
        match (self.language, value) {
            (_, Expr::Number(_)) => text,
            // C widens by itself, but its arithmetic on bytes gives an `int`.
            (C, Expr::Binary(..)) if wanted == Width::Byte => self.cast(&text, wanted),
            _ if width == wanted || self.language == C && width < wanted => text,
            (Rust, Expr::Binary(..)) => self.cast(&format!("({text})"), wanted),
            _ => self.cast(&text, wanted),
        }
    }

    fn cast(&self, text: &str, width: Width) -> String {
        let kind = self.type_name(width);
        if self.language == C {
            format!("KNIGHT_AS({kind}, {text})")
        } else {
            format!("{text} as {kind}")
        }
    }

    /// The text of `value` and the width of its type. It may be bound for a variable of some width.
    fn expression(&self, value: &Expr, variable: Option<Width>) -> (String, Width) {
        let text = match (value, self.language) {
            (Expr::Binary(operator, parts), _) => {
                return self.binary(value, *operator, parts, variable);
            }
            (Expr::Number(number @ ..=0x7FFE), C) => return (format!("{number}u"), Width::Word),
            (Expr::Number(number), C) => format!("{number:#x}u"),
            (Expr::Number(number @ ..=0xFFFF), Rust) => format!("{number}"),
            (Expr::Number(number), Rust) => format!("{number:#x}"),
            (Expr::Variable(variable), _) => String::from(&*variable.name),
            (Expr::Byte(array, index), C) => {
                format!(
                    "KNIGHT_DISTANCE_READ({}, {})",
                    identifier(self.name, array),
                    self.expression(index, None).0
                )
            }
            (Expr::Byte(array, index), Rust) => {
                format!(
                    "byte(&{}, {})",
                    array.to_ascii_uppercase(),
                    self.converted(index, Width::Long)
                )
            }
            (Expr::Distance(arguments), _) => {
                let arguments =
                    arguments.each_ref().map(|one| self.converted(one, Width::Long)).join(", ");
                match self.language {
                    C => self.cast(
                        &format!("{}({arguments})", identifier(self.name, "distance")),
                        Width::Word,
                    ),
                    Rust => format!("moves_in({}_distance({arguments}))", self.name),
                }
            }
        };
        (text, Width::of(value.bound()))
    }

    /// The same for a `value` of two `parts`, which are widened to a type that holds the result.
    fn binary(
        &self,
        value: &Expr,
        operator: Operator,
        parts: &[Expr; 2],
        variable: Option<Width>,
    ) -> (String, Width) {
        use Operator::*;
        let [(a, a_width), (b, b_width)] = parts.each_ref().map(|part| self.expression(part, None));
        let [mut a, mut b] =
            [bracketed(a, &parts[0], operator, true), bracketed(b, &parts[1], operator, false)];
        let is_shift = matches!(operator, ShiftLeft | ShiftRight);
        let given = if is_shift { a_width } else { a_width.max(b_width) };
        let least = match (operator, self.language, variable) {
            (WrappingSubtract, _, Some(width)) => width,
            (Less | Equal | Both | Either, ..) | (_, Rust, _) | (_, _, Some(Width::Byte)) => {
                Width::Byte
            }
            // C does arithmetic on bytes in a signed `int`, which may have only 16 bits.
            _ => Width::Word,
        };
        let width = given.max(least).max(Width::of(value.bound()));
        if self.language == C && given < width {
            a = self.cast(&a, width);
        } else if self.language == Rust && !matches!(operator, Both | Either) {
            // Rust widens nothing by itself, except a number.
            for (text, part, own) in [
                (&mut a, &parts[0], a_width),
                (&mut b, &parts[1], if is_shift { width } else { b_width }),
            ] {
                if own < width && !matches!(part, Expr::Number(_)) {
                    *text = format!("({})", self.converted(part, width));
                }
            }
        }
        let text = match (operator, self.language, &parts[0]) {
            (WrappingSubtract, Rust, Expr::Number(0)) => format!("{b}.wrapping_neg()"),
            (WrappingSubtract, Rust, _) => {
                format!("{a}.wrapping_sub({})", self.converted(&parts[1], width))
            }
            (WrappingMultiply, Rust, _) => {
                format!("{a}.wrapping_mul({})", self.converted(&parts[1], width))
            }
            (Less, _, Expr::Number(_)) => format!("{b} > {a}"),
            _ => format!("{a} {} {b}", symbol(operator)),
        };
        (text, width)
    }
}

fn symbol(operator: Operator) -> &'static str {
    use Operator::*;
    match operator {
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
    }
}

/// The `text` of a `part` of an `outer` operator. Brackets are left out only where every reader and
/// linter agrees on the order.
fn bracketed(text: String, part: &Expr, outer: Operator, is_left: bool) -> String {
    use Operator::*;
    let Expr::Binary(inner, _) = part else { return text };
    match (inner, outer) {
        (Multiply, Add | Subtract)
        | (Less | Equal, Both | Either)
        | (Both, Both)
        | (Either, Either)
        | (Add, Equal) => text,
        (Add | Subtract, Add | Subtract) if is_left => text,
        _ => format!("({text})"),
    }
}
