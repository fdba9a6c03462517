//! A `no_std` module. Its variables are all `u32`, which the compiler narrows where that pays.

use super::{Listing, block, infix, write_bytes};
use crate::codegen::expression::{Expr, Operator};
use crate::codegen::program::Statement;
use alloc::{format, string::String};

pub fn write(listing: &Listing<'_>, text: &mut String) {
    let Listing { name, board, .. } = listing;
    *text += &format!(
        "\
/// A square is not on the {board} board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OffBoard;

impl core::fmt::Display for OffBoard {{
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {{
        f.write_str(\"a square is off the {board} board\")
    }}
}}

impl core::error::Error for OffBoard {{}}
"
    );
    write_arrays(listing, text);
    let allow = if format!("{name}_").contains("__") { "#[allow(non_snake_case)]\n" } else { "" };
    let off_board = listing.off_board();
    let body =
        block(&listing.program.statements, 1, &|statement, depth| line(listing, statement, depth));
    *text += &format!(
        "
/// The fewest moves between two squares, counted from 0, or `None` if there is no path.
///
/// # Errors
///
/// [`OffBoard`] if a square is not on the {board} board.
#[rustfmt::skip]
#[inline]
{allow}pub const fn {name}_distance(
    from_x: u32,
    from_y: u32,
    to_x: u32,
    to_y: u32,
) -> Result<Option<u32>, OffBoard> {{
    if {off_board} {{
        return Err(OffBoard);
    }}
{body}}}
"
    );
}

/// The arrays and the function that reads them, if there are any.
fn write_arrays(listing: &Listing<'_>, text: &mut String) {
    if !listing.program.fits_16_bits() {
        text.push_str("\n#[cfg(target_pointer_width = \"16\")]\n");
        text.push_str("compile_error!(\"this table is too large for a 16-bit target\");\n");
    }
    for array in &listing.program.arrays {
        let (name, length) = (array.name.to_ascii_uppercase(), array.bytes.len());
        *text += &format!(
            "\n/// {}\n#[rustfmt::skip]\nstatic {name}: [u8; {length}] = [\n",
            array.comment
        );
        write_bytes(&array.bytes, text);
        text.push_str("];\n");
    }
    if !listing.program.arrays.is_empty() {
        text.push_str(
            "
/// No index is past its array. Testing that keeps the panic of indexing out of the program.
const fn byte(array: &[u8], index: u32) -> u32 {
    if (index as usize) < array.len() {
        array[index as usize] as u32
    } else {
        0
    }
}
",
        );
    }
}

fn line(listing: &Listing<'_>, statement: &Statement, depth: usize) -> String {
    match statement {
        Statement::Comment(_) => String::new(),
        Statement::Let { variable, value, is_mutable } => {
            format!(
                "let {}{}: u32 = {};",
                if *is_mutable { "mut " } else { "" },
                variable.name,
                expression(value)
            )
        }
        Statement::Assign(variable, Expr::Binary(Operator::ShiftRight, parts))
            if parts[0] == Expr::Variable(*variable) =>
        {
            format!("{} >>= {};", variable.name, expression(&parts[1]))
        }
        Statement::Assign(variable, value) => format!("{} = {};", variable.name, expression(value)),
        Statement::Swap(a, b) => format!("({0}, {1}) = ({1}, {0});", a.name, b.name),
        Statement::If(test, _) => format!("if {} {{", expression(test)),
        Statement::Return(code) => {
            let moves = match (code, listing.bias) {
                (Expr::Number(code), bias) => format!("{:?}", code.checked_sub(bias.into())),
                (_, 0) => format!("Some({})", expression(code)),
                _ => format!("{}.checked_sub(1)", expression(code)),
            };
            if depth == 1 { format!("Ok({moves})") } else { format!("return Ok({moves});") }
        }
    }
}

fn expression(value: &Expr) -> String {
    match value {
        Expr::Number(number @ ..0x1_0000) => format!("{number}"),
        Expr::Number(number) => format!("0x{:04x}_{:04x}", number >> 16, number & 0xFFFF),
        Expr::Variable(variable) => variable.name.into(),
        Expr::Binary(operator, parts) => match (operator, parts.each_ref().map(expression)) {
            (Operator::WrappingSubtract, [a, b]) if a == "0" => format!("{b}.wrapping_neg()"),
            (Operator::WrappingSubtract, [a, b]) => format!("{a}.wrapping_sub({b})"),
            (Operator::WrappingMultiply, [a, b]) => format!("{a}.wrapping_mul({b})"),
            (_, operands) => infix(*operator, parts, operands),
        },
        Expr::Byte(array, index) => {
            format!("byte(&{}, {})", array.to_ascii_uppercase(), expression(index))
        }
    }
}
