//! A `no_std` module.

use super::{MISSING, Text, body, names::type_name};
use crate::codegen::listing::{Answer, Function, Listing, Subject};
use crate::codegen::options::Language::Rust;
use alloc::{format, string::String};

/// A private function of a module. It is written only where it is called, or it would warn.
struct Helper {
    call: &'static str,
    definition: &'static str,
}

const HELPERS: [Helper; 4] = [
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
    Helper {
        call: "square_in(",
        definition: "
/// The x and y for `y * WIDTH + x`.
const fn square_in(index: u32) -> (u32, u32) {
    let stride: u32 = WIDTH;
    (index % stride, index / stride)
}
",
    },
];

pub fn text(listing: &Listing<'_>) -> Text {
    let (meaning, message, width) = match listing.subject {
        Subject::Table(board) => (
            format!("A square is not on the {board} board."),
            format!("a square is off the {board} board"),
            board.width(),
        ),
        Subject::Levels { stride, .. } => {
            ("A level or a square does not exist.".into(), MISSING.into(), stride.unwrap_or(1))
        }
    };
    let mut head = format!(
        "\
/// {meaning}
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OffBoard;

impl core::fmt::Display for OffBoard {{
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {{
        f.write_str(\"{message}\")
    }}
}}

impl core::error::Error for OffBoard {{}}
"
    );
    if let Subject::Levels { count, .. } = listing.subject {
        let name = listing.name.to_ascii_uppercase();
        head += "\n/// The number of levels.\n#[rustfmt::skip]\n#[allow(dead_code)]\n";
        head += &format!("pub const {name}_COUNT: u32 = {count};\n");
    }
    if !listing.fits_16_bits() {
        head += "\n#[cfg(target_pointer_width = \"16\")]\n";
        head += "compile_error!(\"this table is too large for a 16-bit target\");\n";
    }
    let mut tail: String = listing.functions.iter().map(|one| function(listing, one)).collect();
    for Helper { call, definition } in HELPERS {
        if tail.contains(call) {
            tail += &definition.replace("WIDTH", &format!("{width}"));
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
    let array_starts = listing.arrays().into_iter().map(|(name, array)| {
        let name = name.to_ascii_uppercase();
        let length = array.bytes.len();
        format!("\n/// {}\n#[rustfmt::skip]\nstatic {name}: [u8; {length}] = [\n", array.comment)
    });
    Text { head, array_starts: array_starts.collect(), array_end: "];\n", tail }
}

fn function(listing: &Listing<'_>, function: &Function) -> String {
    let (name, suffix) = (listing.name, function.suffix);
    let purpose = function.purpose.replace('\n', "\n/// ");
    let parameters = function.parameters.join(": u32, ");
    let body = body::text(Rust, listing, function);
    let (kind, result) = match function.answer {
        Answer::Entry(width) => {
            let kind = type_name(Rust, width);
            let signature = format!("const fn entry_at({parameters}: u32) -> {kind}");
            let attributes = "#[rustfmt::skip]\n#[allow(clippy::assign_op_pattern)]";
            return format!("\n/// {purpose}\n{attributes}\n{signature} {{\n{body}}}\n");
        }
        Answer::Moves { .. } => ("Option<u32>", "\n/// It is `None` if there is no path."),
        Answer::TableHint { .. } | Answer::LevelHint => {
            ("Option<(u32, u32)>", "\n/// It is `(x, y)`, or `None` if there is no move to make.")
        }
        Answer::Square => ("(u32, u32)", "\n/// It is `(x, y)`."),
        Answer::Flag => ("bool", ""),
        Answer::Side => ("u32", ""),
    };
    // Few games call every function of a set of levels.
    let (cause, dead_code) = match listing.subject {
        Subject::Table(_) => ("a square is not on the board", ""),
        Subject::Levels { .. } => (MISSING, "dead_code, "),
    };
    let snake_case = if format!("{name}_").contains("__") { "non_snake_case, " } else { "" };
    format!(
        "
/// {purpose}{result}
///
/// # Errors
///
/// [`OffBoard`] if {cause}.
#[rustfmt::skip]
#[inline]
#[allow({dead_code}{snake_case}clippy::assign_op_pattern, clippy::manual_swap)]
pub const fn {name}_{suffix}({parameters}: u32) -> Result<{kind}, OffBoard> {{
{body}}}
"
    )
}
