//! The statements of a function. C and Rust spell them almost alike, so one printer serves both.

use super::names::{identifier, type_name};
use super::off_board;
use crate::codegen::expression::{Callee, Expr, Operator, Variable, Width};
use crate::codegen::listing::{Answer, Function, Listing, Subject};
use crate::codegen::options::Language::{self, C, Rust};
use crate::codegen::program::{NONE, OFF_BOARD, Statement};
use alloc::{format, string::String, vec::Vec};

/// The lines between the braces of `function`.
pub fn text(language: Language, listing: &Listing<'_>, function: &Function) -> String {
    let printer = Printer { language, name: listing.name, answer: function.answer };
    let statements = printer.block(&function.program.statements, 1);
    let Subject::Table(board) = listing.subject else { return statements };
    let test = off_board(board, function.parameters);
    let test = if language == C { format!("({test})") } else { test };
    let refusal = printer.answer(&OFF_BOARD.into());
    format!("    if {test} {{\n        return {refusal};\n    }}\n{statements}")
}

struct Printer<'a> {
    language: Language,
    /// The name that the file's identifiers start with.
    name: &'a str,
    answer: Answer,
}

/// An expression as text, and the width of the type that the compiler will give it.
struct Printed {
    text: String,
    width: Width,
}

impl Printer<'_> {
    /// The lines of a block that is `depth` levels deep.
    fn block(&self, statements: &[Statement], depth: usize) -> String {
        let indent = "    ".repeat(depth);
        let nested = |keyword: &str, test: &Expr, body: &[Statement]| {
            let test = self.expression(test, None).text;
            let test = if self.language == C { format!("({test})") } else { test };
            format!("{keyword} {test} {{\n{}{indent}}}", self.block(body, depth + 1))
        };
        let lines = statements.iter().map(|statement| {
            let line = match statement {
                Statement::Comment(comment) => return format!("\n{indent}// {comment}\n"),
                Statement::Let { variable, value, is_mutable } => {
                    let name = &variable.name;
                    let width = Width::of(variable.bound);
                    let kind = type_name(self.language, width);
                    let value = self.converted(value, width);
                    match (self.language, is_mutable) {
                        (C, true) => format!("{kind} {name} = {value};"),
                        (C, false) => format!("const {kind} {name} = {value};"),
                        (Rust, true) => format!("let mut {name}: {kind} = {value};"),
                        (Rust, false) => format!("let {name}: {kind} = {value};"),
                    }
                }
                Statement::Assign(Variable { name, bound }, value) => {
                    format!("{name} = {};", self.converted(value, Width::of(*bound)))
                }
                Statement::If(test, body) => nested("if", test, body),
                Statement::While(test, body) => nested("while", test, body),
                // A Rust function ends with its value, and no `return`.
                Statement::Return(code) if self.language == Rust && depth == 1 => self.answer(code),
                Statement::Return(code) => format!("return {};", self.answer(code)),
            };
            format!("{indent}{line}\n")
        });
        lines.collect()
    }

    /// What the function returns for `code`.
    fn answer(&self, code: &Expr) -> String {
        match (self.answer, self.language) {
            (Answer::Entry(width), _) => self.converted(code, width),
            (_, C) => self.answer_in_c(code),
            (_, Rust) => self.answer_in_rust(code),
        }
    }

    fn answer_in_c(&self, code: &Expr) -> String {
        let bias = match self.answer {
            Answer::Moves { bias } => bias,
            Answer::TableHint { .. } => 1,
            _ => 0,
        };
        match (code, bias) {
            (Expr::Number(OFF_BOARD), _) => "-2".into(),
            (Expr::Number(NONE), _) => "-1".into(),
            (Expr::Number(code), _) => format!("{}", i64::from(*code) - i64::from(bias)),
            (_, 0) => format!("KNIGHT_AS(int, {})", self.expression(code, None).text),
            _ => format!("KNIGHT_AS(int, {}) - 1", self.expression(code, None).text),
        }
    }

    fn answer_in_rust(&self, code: &Expr) -> String {
        let wide = self.converted(code, Width::Long);
        let value = match (self.answer, code) {
            (_, Expr::Number(OFF_BOARD)) => return "Err(OffBoard)".into(),
            (_, Expr::Number(NONE)) => "None".into(),
            (Answer::Moves { bias }, Expr::Number(code)) => {
                format!("{:?}", code.checked_sub(bias.into()))
            }
            (Answer::Moves { bias: 0 }, _) => format!("Some({wide})"),
            (Answer::Moves { .. }, _) => format!("u32::checked_sub({wide}, 1)"),
            (Answer::TableHint { .. }, _) => format!("square_of({wide})"),
            (Answer::LevelHint, _) => format!("Some(square_in({wide}))"),
            (Answer::Square, _) => format!("square_in({wide})"),
            (Answer::Flag, _) => self.expression(code, None).text,
            (Answer::Side | Answer::Entry(_), _) => wide,
        };
        format!("Ok({value})")
    }

    /// `value` as the type of the `wanted` width, with a cast where a compiler would complain.
    fn converted(&self, value: &Expr, wanted: Width) -> String {
        let Printed { text, width } = self.expression(value, Some(wanted));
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
        match self.language {
            C => format!("KNIGHT_AS({}, {text})", type_name(self.language, width)),
            Rust => format!("{text} as {}", type_name(self.language, width)),
        }
    }

    /// `into` is the width of the variable that takes the `value`, if one does.
    fn expression(&self, value: &Expr, into: Option<Width>) -> Printed {
        let wide = |part: &Expr| self.converted(part, Width::Long);
        let arguments = || Vec::from_iter(value.parts().iter().map(wide)).join(", ");
        let in_c = |suffix: &str| identifier(self.name, suffix);
        let text = match (value, self.language) {
            (Expr::Binary(operator, _), _) => return self.binary(value, *operator, into),
            // C has no number that is narrower than an `unsigned`.
            (Expr::Number(number @ ..=0x7FFE), C) => {
                return Printed { text: format!("{number}u"), width: Width::Word };
            }
            (Expr::Number(number), C) => format!("{number:#x}u"),
            (Expr::Number(number), Rust) => format!("{number}"),
            (Expr::Variable(variable), _) => String::from(&*variable.name),
            (Expr::Byte(name, _), C) => {
                format!("KNIGHT_DISTANCE_READ({}, {})", in_c(name), arguments())
            }
            (Expr::Byte(name, _), Rust) => {
                format!("byte(&{}, {})", name.to_uppercase(), arguments())
            }
            (Expr::Call(Callee::Distance, _), C) => {
                format!("KNIGHT_AS(unsigned, {}({}))", in_c("distance"), arguments())
            }
            (Expr::Call(Callee::Distance, _), Rust) => {
                format!("moves_in({}_distance({}))", self.name, arguments())
            }
            (Expr::Call(Callee::Entry { .. }, _), C) => {
                format!("{}({})", in_c("entry"), arguments())
            }
            (Expr::Call(Callee::Entry { .. }, _), Rust) => format!("entry_at({})", arguments()),
        };
        Printed { text, width: Width::of(value.bound()) }
    }

    /// The same for a `value` of two operands, which are widened to a type that holds the result.
    fn binary(&self, value: &Expr, operator: Operator, into: Option<Width>) -> Printed {
        use Operator::*;
        let parts = value.parts();
        let left = self.expression(&parts[0], None);
        let right = self.expression(&parts[1], None);
        let is_shift = matches!(operator, ShiftLeft | ShiftRight);
        // The width that the operation would have with no cast.
        let given = if is_shift { left.width } else { left.width.max(right.width) };
        let least = match (operator, self.language, into) {
            (WrappingSubtract, _, Some(width)) | (_, _, Some(width @ Width::Byte)) => width,
            (Less | Equal | Both | Either, ..) | (_, Rust, _) => Width::Byte,
            // C does arithmetic on bytes in a signed `int`, which may have only 16 bits.
            _ => Width::Word,
        };
        let width = given.max(least).max(Width::of(value.bound()));
        let operand = |part: &Expr, own: Printed, is_left: bool| {
            let text = bracketed(own.text, part, operator, is_left);
            // C widens one operand to the other's type. Rust does so only for a number.
            let is_number = matches!(part, Expr::Number(_));
            match self.language {
                C if is_left && given < width => self.cast(&text, width),
                Rust if own.width < width && !is_number => {
                    format!("({})", self.converted(part, width))
                }
                _ => text,
            }
        };
        let a = operand(&parts[0], left, true);
        let b = operand(&parts[1], right, false);
        let argument = || self.converted(&parts[1], width);
        let text = match (operator, self.language, &parts[0]) {
            (WrappingSubtract, Rust, Expr::Number(0)) => format!("{b}.wrapping_neg()"),
            (WrappingSubtract, Rust, _) => format!("{a}.wrapping_sub({})", argument()),
            (WrappingMultiply, Rust, _) => format!("{a}.wrapping_mul({})", argument()),
            (Less, _, Expr::Number(_)) => format!("{b} > {a}"),
            _ => format!("{a} {} {b}", symbol(operator)),
        };
        // The result of a comparison is a truth value, which is never widened.
        Printed { text, width: if matches!(operator, Less | Equal) { Width::Byte } else { width } }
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
        (Multiply, Add | Subtract) | (Add, Equal) => text,
        (Less | Equal, Both | Either) | (Both, Both) | (Either, Either) => text,
        (Add | Subtract, Add | Subtract) if is_left => text,
        _ => format!("({text})"),
    }
}
