//! A header for C99 and C++11.

use super::{Listing, block, infix, write_bytes};
use crate::codegen::expression::{Expr, Operator, Variable, Width};
use crate::codegen::program::Statement;
use alloc::{format, string::String};

const PRELUDE: &str = "\
#include <stdint.h>

#ifndef KNIGHT_AS
#ifdef __cplusplus
#define KNIGHT_AS(type, value) static_cast<type>(value)
#else
#define KNIGHT_AS(type, value) ((type)(value))
#endif
// The type for values below 256. A processor with wide registers is faster with its own width.
#if defined(UINTPTR_MAX) && UINTPTR_MAX > 0xffff
#define KNIGHT_U8 unsigned
#else
#define KNIGHT_U8 uint8_t
#endif
#endif

// SDCC would copy an inline function into each of its calls.
#ifdef __SDCC
#define KNIGHT_FUNCTION static
#else
#define KNIGHT_FUNCTION static inline
#endif
";

pub fn write(listing: &Listing<'_>, text: &mut String) {
    let start = text.len();
    text.push_str(PRELUDE);
    write_arrays(listing, text);
    write_function(listing, text);
    // The guard is named after the contents. So a second copy of this table is skipped, while a
    // different table of the same name is reported by the compiler as a redefinition.
    let guard = format!("KNIGHT_DISTANCE_TABLE_{:016X}", fingerprint(&text[start..]));
    text.insert_str(start, &format!("#ifndef {guard}\n#define {guard}\n\n"));
    text.push_str("\n#endif\n");
}

/// The FNV-1a hash, with its published offset and prime.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

/// `name_suffix`, with a `U` between any two underscores, because C++ reserves identifiers that have
/// two in a row. No name has a capital letter, so different names stay different.
fn identifier(name: &str, suffix: &str) -> String {
    // Matches do not overlap, so three underscores in a row need the second pass.
    format!("{name}_{suffix}").replace("__", "_U_").replace("__", "_U_")
}

fn write_arrays(listing: &Listing<'_>, text: &mut String) {
    if !listing.program.fits_16_bits() {
        text.push_str("\n#if defined(__AVR__) || (defined(SIZE_MAX) && SIZE_MAX <= 0xffff)\n");
        text.push_str("#error \"this table is too large for a 16-bit target\"\n#endif\n");
    }
    if !listing.program.arrays.is_empty() {
        text.push_str(concat!("\n", include_str!("platform.h")));
    }
    for array in &listing.program.arrays {
        // On a large AVR, functions follow the arrays. Clang would leave them at odd addresses.
        let length = array.bytes.len().next_multiple_of(2);
        let name = identifier(listing.name, array.name);
        *text += &format!(
            "\n// {}\nstatic const uint8_t {name}[{length}] KNIGHT_DISTANCE_PLACE KNIGHT_ALIGNED = {{\n",
            array.comment
        );
        write_bytes(&array.bytes, text);
        text.push_str("};\n");
    }
}

fn write_function(listing: &Listing<'_>, text: &mut String) {
    let Listing { name, board, .. } = listing;
    let (function, off_board) = (identifier(name, "distance"), listing.off_board());
    let body =
        block(&listing.program.statements, 1, &|statement, depth| line(listing, statement, depth));
    *text += &format!(
        "
// The fewest moves between two squares of the {board} board, counted from 0.
// It is -1 if there is no path, and -2 if a square is off the board.
KNIGHT_FUNCTION int {function}(unsigned from_x, unsigned from_y, unsigned to_x, unsigned to_y)
{{
    if ({off_board}) {{
        return -2;
    }}
{body}}}
"
    );
    let plain_name = format!("{name}_distance");
    if function != plain_name {
        *text += &format!(
            "
// C++ reserves names with two underscores in a row, so the function above avoids them. This macro
// lets a caller spell it as NAME_distance all the same.
#if defined(__clang__) && defined(__cplusplus)
#pragma clang diagnostic push
#pragma clang diagnostic ignored \"-Wreserved-id-macro\"
#define {plain_name} {function}
#pragma clang diagnostic pop
#else
#define {plain_name} {function}
#endif
"
        );
    }
}

fn type_name(width: Width) -> &'static str {
    match width {
        Width::Byte => "KNIGHT_U8",
        Width::Word => "unsigned",
        Width::Long => "uint32_t",
    }
}

fn line(listing: &Listing<'_>, statement: &Statement, depth: usize) -> String {
    let type_of = |variable: &Variable| type_name(Width::of(variable.largest));
    match statement {
        Statement::Comment(_) => String::new(),
        Statement::Let { variable, value, is_mutable } => {
            let constant = if *is_mutable { "" } else { "const " };
            format!(
                "{constant}{} {} = {};",
                type_of(variable),
                variable.name,
                stored(listing.name, *variable, value)
            )
        }
        Statement::Assign(variable, value) => {
            format!("{} = {};", variable.name, stored(listing.name, *variable, value))
        }
        Statement::Swap(a, b) => {
            let (kind, next, a, b) =
                (type_of(a), format!(";\n{}", "    ".repeat(depth)), a.name, b.name);
            format!("const {kind} old_{a} = {a}{next}{a} = {b}{next}{b} = old_{a};")
        }
        Statement::If(test, _) => format!("if ({}) {{", expression(listing.name, test, false).0),
        Statement::Return(Expr::Number(code)) => {
            format!("return {};", i64::from(*code) - i64::from(listing.bias))
        }
        Statement::Return(code) => {
            let unbias = if listing.bias == 0 { "" } else { " - 1" };
            format!("return KNIGHT_AS(int, {}){unbias};", expression(listing.name, code, false).0)
        }
    }
}

/// `value`, converted to the type of `variable` where a compiler would otherwise warn.
fn stored(name: &str, variable: Variable, value: &Expr) -> String {
    let wanted = Width::of(variable.largest);
    match expression(name, value, wanted == Width::Byte) {
        (text, width)
            if width < wanted
                || width == wanted
                    && !matches!((width, value), (Width::Byte, Expr::Binary(..))) =>
        {
            text
        }
        (text, _) => format!("KNIGHT_AS({}, {text})", type_name(wanted)),
    }
}

/// The text of `value`, and the width of its type.
///
/// C does arithmetic on bytes in a signed `int`, which may have only 16 bits. So an operand is widened
/// to an unsigned type that holds the result, unless that `goes_into_a_byte` at once.
fn expression(name: &str, value: &Expr, goes_into_a_byte: bool) -> (String, Width) {
    let (operator, parts) = match value {
        Expr::Number(number @ ..=0x7FFE) => return (format!("{number}u"), Width::Word),
        Expr::Number(number) => return (format!("{number:#x}u"), Width::of(*number)),
        Expr::Variable(variable) => return (variable.name.into(), Width::of(variable.largest)),
        Expr::Byte(array, index) => {
            let (array, index) = (identifier(name, array), expression(name, index, false).0);
            return (format!("KNIGHT_DISTANCE_READ({array}, {index})"), Width::Byte);
        }
        Expr::Binary(operator, parts) => (*operator, &**parts),
    };
    let [(mut a, a_width), (b, b_width)] =
        parts.each_ref().map(|part| expression(name, part, false));
    let is_shift = matches!(operator, Operator::ShiftLeft | Operator::ShiftRight);
    let width = if is_shift { a_width } else { a_width.max(b_width) };
    let least = if goes_into_a_byte || operator.is_test() { Width::Byte } else { Width::Word };
    let needed = Width::of(value.largest()).max(least);
    if width < needed {
        a = format!("KNIGHT_AS({}, {a})", type_name(needed));
    }
    (infix(operator, parts, [a, b]), width.max(needed))
}
