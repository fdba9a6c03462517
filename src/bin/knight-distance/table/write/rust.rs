//! A `no_std` module, laid out as rustfmt would lay it out.

use super::{Listing, infix, rows};
use crate::table::program::{Expr, Operator, Program, Step};

pub fn write(listing: &Listing<'_>) -> String {
    let Listing { name, board, .. } = listing;
    let (data, off_board, steps) = (data(listing), listing.off_board(), listing.steps(statement));
    let allow = if format!("{name}_").contains("__") { "#[allow(non_snake_case)]\n" } else { "" };
    let result = Program::RESULT;
    format!(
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
{data}
/// The fewest moves between two squares, counted from 0, or `None` if there is no way.
///
/// # Errors
///
/// [`OffBoard`] if a square is not on the {board} board.
{allow}pub const fn {name}_distance(
    from_x: u32,
    from_y: u32,
    to_x: u32,
    to_y: u32,
) -> Result<Option<u32>, OffBoard> {{
    if {off_board} {{
        return Err(OffBoard);
    }}
{steps}    Ok({result}.checked_sub(1))
}}
"
    )
}

/// The tables and the function that reads them, if there are any.
fn data(listing: &Listing<'_>) -> String {
    let mut text = String::new();
    if !listing.fits_16_bits() {
        text += "\n#[cfg(target_pointer_width = \"16\")]\n";
        text += "compile_error!(\"this table is too large for a 16-bit target\");\n";
    }
    for table in &listing.program.tables {
        let (remark, length, rows) = (&table.remark, table.bytes.len(), rows(&table.bytes));
        let name = table.name.to_ascii_uppercase();
        text += &format!(
            "\n/// {remark}\n#[rustfmt::skip]\nstatic {name}: [u8; {length}] = [\n{rows}];\n"
        );
    }
    if !listing.program.tables.is_empty() {
        text += "
/// No index is past its table. Testing that keeps the panic of indexing out of the program.
const fn byte(table: &[u8], index: u32) -> u32 {
    if (index as usize) < table.len() {
        table[index as usize] as u32
    } else {
        0
    }
}
";
    }
    text
}

/// Steps are short enough for rustfmt to leave each on one line.
fn statement(step: &Step) -> String {
    format!("let {}: u32 = {};", step.name, expression(&step.value))
}

fn expression(value: &Expr) -> String {
    let method =
        |name: &str, [a, b]: &[Expr; 2]| format!("{}.{name}({})", expression(a), expression(b));
    match value {
        Expr::Number(number @ ..0x1_0000) => number.to_string(),
        Expr::Number(number) => format!("0x{:04x}_{:04x}", number >> 16, number & 0xFFFF),
        Expr::Name(step) => step.clone(),
        Expr::Binary(Operator::Difference, parts) => method("abs_diff", parts),
        Expr::Binary(Operator::WrappingMultiply, parts) => method("wrapping_mul", parts),
        Expr::Binary(operator, parts) => infix(*operator, parts, expression),
        Expr::Choice(parts) => {
            let [test, then, otherwise] = parts.each_ref().map(expression);
            format!("if {test} {{ {then} }} else {{ {otherwise} }}")
        }
        Expr::Byte(table, index) => {
            format!("byte(&{}, {})", table.to_ascii_uppercase(), expression(index))
        }
    }
}
