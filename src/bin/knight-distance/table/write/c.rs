//! A header for C99 and C++11.

use super::{Listing, infix, rows};
use crate::table::program::{Expr, Operator, Program};

pub fn write(listing: &Listing<'_>) -> String {
    let Listing { name, board, .. } = listing;
    let (upper, result) = (name.to_ascii_uppercase(), Program::RESULT);
    let (data, off_board) = (data(listing), listing.off_board());
    let steps = listing
        .steps(|step| format!("const uint32_t {} = {};", step.name, expression(name, &step.value)));
    format!(
        "\
#ifndef {upper}_DISTANCE_TABLE_H
#define {upper}_DISTANCE_TABLE_H

#include <stdint.h>
{data}
// The fewest moves between two squares of the {board} board, counted from 0.
// It is -1 if there is no way, and -2 if a square is off the board.
static inline int {name}_distance(unsigned from_x, unsigned from_y, unsigned to_x, unsigned to_y)
{{
    if ({off_board}) {{
        return -2;
    }}
{steps}    return (int){result} - 1;
}}

#endif
"
    )
}

/// The tables and the function that reads them, if there are any.
fn data(listing: &Listing<'_>) -> String {
    let (name, upper) = (listing.name, listing.name.to_ascii_uppercase());
    if listing.program.tables.is_empty() {
        return String::new();
    }
    let mut text = String::new();
    if !listing.fits_16_bits() {
        text += "\n#if defined(SIZE_MAX) && SIZE_MAX <= 0xffff\n";
        text += "#error \"this table is too large for a 16-bit target\"\n#endif\n";
    }
    text += &format!(
        "
// AVR copies constants into RAM unless it is told to leave them in flash.
#ifdef __AVR__
#include <avr/pgmspace.h>
#define {upper}_IN_FLASH PROGMEM
#define {upper}_BYTE(table, index) ((uint32_t)pgm_read_byte(&(table)[index]))
#else
#define {upper}_IN_FLASH
#define {upper}_BYTE(table, index) ((uint32_t)(table)[index])
#endif
"
    );
    for table in &listing.program.tables {
        let (remark, length, rows) = (&table.remark, table.bytes.len(), rows(&table.bytes));
        let declaration =
            format!("static const uint8_t {name}_{}[{length}] {upper}_IN_FLASH", table.name);
        text += &format!("\n// {remark}\n{declaration} = {{\n{rows}}};\n");
    }
    text
}

/// Every name is a `uint32_t` and no two numbers meet, so the width of `int` never matters.
fn expression(name: &str, value: &Expr) -> String {
    let write = |value: &Expr| expression(name, value);
    match value {
        Expr::Number(number @ ..0x8000) => number.to_string(),
        Expr::Number(number) => format!("{number:#x}u"),
        Expr::Name(step) => step.clone(),
        Expr::Binary(Operator::Difference, parts) => {
            let [a, b] = parts.each_ref().map(write);
            format!("{a} < {b} ? {b} - {a} : {a} - {b}")
        }
        Expr::Binary(operator, parts) => infix(*operator, parts, write),
        Expr::Choice(parts) => {
            let [test, then, otherwise] = parts.each_ref().map(write);
            format!("{test} ? {then} : {otherwise}")
        }
        Expr::Byte(table, index) => {
            format!("{}_BYTE({name}_{table}, {})", name.to_ascii_uppercase(), write(index))
        }
    }
}
