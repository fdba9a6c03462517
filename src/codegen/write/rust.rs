//! A `no_std` module.

use super::listing::{Function, Listing, Text};
use alloc::{format, string::String};

/// A private function of a module. It is written only where it is called, or it would warn.
struct Helper {
    call: &'static str,
    definition: &'static str,
}

const HELPERS: [Helper; 3] = [
    Helper {
        call: "byte(",
        definition: "
/// No index is past its array. Testing that keeps the panic of indexing out of the program.
const fn byte(array: &[u8], index: u32) -> KnightU8 {
    if (index as usize) < array.len() {
        array[index as usize] as KnightU8
    } else {
        0
    }
}
",
    },
    Helper {
        call: "moves_in(",
        definition: "
/// The moves in an answer, or more than any path has.
const fn moves_in(answer: Result<Option<u32>, OffBoard>) -> KnightU16 {
    match answer {
        Ok(Some(moves)) => moves as KnightU16,
        _ => KnightU16::MAX,
    }
}
",
    },
    Helper {
        call: "square_of(",
        definition: "
/// The x and y for `y * width + x + 1`. In 16 bits, dividing by a constant needs no library routine.
const fn square_of(code: u32) -> Option<(u32, u32)> {
    let width: u16 = WIDTH;
    match (code as u16).checked_sub(1) {
        Some(index) => Some(((index % width) as u32, (index / width) as u32)),
        None => None,
    }
}
",
    },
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
    for Helper { call, definition } in HELPERS {
        if tail.contains(call) {
            tail += &definition.replace("WIDTH", &format!("{}", board.width()));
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
        let name = name.to_ascii_uppercase();
        let length = array.bytes.len();
        format!("\n/// {}\n#[rustfmt::skip]\nstatic {name}: [u8; {length}] = [\n", array.comment)
    });
    Text { head, array_starts: arrays.collect(), array_end: "];\n", tail }
}

fn function(listing: &Listing<'_>, function: &Function) -> String {
    let Listing { name, off_board, .. } = listing;
    let Function { suffix, purpose, body } = function;
    let parameters = listing.parameters.join(": u32, ");
    let snake_case = if format!("{name}_").contains("__") { "non_snake_case, " } else { "" };
    let kind = if *suffix == "distance" { "u32" } else { "(u32, u32)" };
    let result = match *suffix {
        "distance" => "`None` if there is no path",
        _ => "`(x, y)`, or `None` if there is no move to make",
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
