//! A `no_std` module.

use super::{Function, Listing, Text};
use alloc::{format, string::String};

/// Private items, each with the text that shows that a module needs it. One that is unused would warn.
const HELPERS: [(&str, &str); 3] = [
    (
        "byte(",
        "
/// No index is past its array. Testing that keeps the panic of indexing out of the program.
const fn byte(array: &[u8], index: u32) -> KnightU8 {
    if (index as usize) < array.len() {
        array[index as usize] as KnightU8
    } else {
        0
    }
}
",
    ),
    (
        "moves_in(",
        "
/// The moves in an answer, or more than any path has.
const fn moves_in(answer: Result<Option<u32>, OffBoard>) -> KnightU16 {
    match answer {
        Ok(Some(moves)) => moves as KnightU16,
        _ => KnightU16::MAX,
    }
}
",
    ),
    (
        "square_of(",
        "
/// The x and y for `y * width + x + 1`. In 16 bits, dividing by a constant needs no library routine.
const fn square_of(code: u32) -> Option<(u32, u32)> {
    let width: u16 = WIDTH;
    match (code as u16).checked_sub(1) {
        Some(index) => Some(((index % width) as u32, (index / width) as u32)),
        None => None,
    }
}
",
    ),
];

pub fn text(listing: &Listing<'_>) -> Text {
    let board = listing.board;
    let mut head = format!(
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
    if !listing.fits_16_bits {
        head += "\n#[cfg(target_pointer_width = \"16\")]\n";
        head += "compile_error!(\"this table is too large for a 16-bit target\");\n";
    }
    let mut tail: String = listing.functions.iter().map(|one| function(listing, one)).collect();
    for (sign, helper) in HELPERS {
        if tail.contains(sign) {
            tail += &helper.replace("WIDTH", &format!("{}", board.width()));
        }
    }
    for bits in [8, 16].into_iter().filter(|bits| tail.contains(&format!("KnightU{bits}"))) {
        head += &format!(
            "
// The type for values of {bits} bits. A processor with wide registers is faster with its own width.
#[cfg(target_pointer_width = \"16\")]
type KnightU{bits} = u{bits};
#[cfg(not(target_pointer_width = \"16\"))]
type KnightU{bits} = u32;
"
        );
    }
    let arrays = listing.arrays.iter().map(|(name, array)| {
        let (name, length) = (name.to_ascii_uppercase(), array.bytes.len());
        format!("\n/// {}\n#[rustfmt::skip]\nstatic {name}: [u8; {length}] = [\n", array.comment)
    });
    Text { head, array_starts: arrays.collect(), array_end: "];\n", tail }
}

fn function(listing: &Listing<'_>, function: &Function) -> String {
    let (Function { suffix, purpose, body }, Listing { name, off_board, .. }) = (function, listing);
    let parameters = listing.parameters.join(": u32, ");
    let snake_case = if format!("{name}_").contains("__") { "non_snake_case, " } else { "" };
    let (kind, result) = match *suffix {
        "distance" => ("u32", "`None` if there is no path"),
        _ => ("(u32, u32)", "`(x, y)`, or `None` if there is no move to make"),
    };
    format!(
        "
/// {purpose}
/// It is {result}.
///
/// # Errors
///
/// [`OffBoard`] if a square is not on the board.
#[rustfmt::skip]
#[inline]
#[allow({snake_case}clippy::assign_op_pattern, clippy::manual_swap)]
pub const fn {name}_{suffix}({parameters}: u32) -> Result<Option<{kind}>, OffBoard> {{
    if {off_board} {{
        return Err(OffBoard);
    }}
{body}}}
"
    )
}
