//! Prints the programs of a lookup as a file. No writer knows an encoding.

mod body;
mod c;
mod rust;

use super::encode::Lookup;
use super::matrix::Matrix;
use super::program::{Arrays, PARAMETERS, Program};
use super::{Error, Generated, Generator, Language, memory};
use crate::Board;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use body::Printer;

/// All that goes into a generated file.
struct Listing<'a> {
    name: &'a str,
    board: Board,
    parameters: &'a [&'a str],
    /// The test for a square off the board, which both languages spell alike.
    off_board: String,
    arrays: Arrays,
    fits_16_bits: bool,
    functions: Vec<Function>,
}

struct Function {
    /// What follows the table's name: `distance` or `next_move`.
    suffix: &'static str,
    /// The first sentence of its comment.
    purpose: String,
    body: String,
}

/// A file without the bytes of its arrays, which alone can make it large.
struct Text {
    head: String,
    array_starts: Vec<String>,
    array_end: &'static str,
    tail: String,
}

pub fn file(
    settings: &Generator<'_>,
    matrix: &Matrix,
    lookup: &Lookup,
    summary: &Generated,
) -> Result<String, Error> {
    let (&Generator { language, name, .. }, board) = (settings, matrix.board);
    let (parameters, ends) = match matrix.target {
        Some(target) => (&PARAMETERS[..2], format!("to {target} from a square")),
        None => (&PARAMETERS[..], "between two squares".into()),
    };
    let function = |suffix, what, bias, program: &Program| Function {
        suffix,
        purpose: format!("{what} {ends} of the {board} board, counted from 0."),
        body: Printer { language, name, bias, gives_square: suffix != "distance" }
            .block(&program.statements, 1),
    };
    let mut functions =
        Vec::from([function("distance", "The fewest moves", matrix.bias, &lookup.distance)]);
    functions.extend(
        lookup
            .next_move
            .iter()
            .map(|program| function("next_move", "The next square on a shortest path", 1, program)),
    );
    let (off_board, fits_16_bits) = (off_board(board, parameters), summary.fits_16_bits);
    let listing = Listing {
        name,
        board,
        parameters,
        off_board,
        arrays: lookup.arrays(),
        fits_16_bits,
        functions,
    };
    let text = if language == Language::C { c::text(&listing) } else { rust::text(&listing) };

    let code = match matrix.bias {
        0 => "the number of moves",
        _ => "0 for unreachable, and otherwise the number of moves plus 1",
    };
    let mut file =
        format!("// Generated as a {summary}.\n// Each stored code is {code}.\n\n{}", text.head);
    // A row of 16 bytes takes 100 characters, and each array may end with a shorter row.
    let frames: usize = text.array_starts.iter().map(|start| start.len() + 200).sum();
    memory::granted(file.try_reserve(summary.data_bytes / 16 * 100 + frames + text.tail.len()))?;
    for (start, array) in text.array_starts.iter().zip(listing.arrays.values()) {
        file += start;
        write_bytes(&array.bytes, &mut file);
        file += text.array_end;
    }
    Ok(file + &text.tail)
}

fn off_board(board: Board, parameters: &[&str]) -> String {
    let mut by_side: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for (side, name) in [board.width(), board.height()].into_iter().cycle().zip(parameters) {
        by_side.entry(side).or_default().push(name);
    }
    // A side that is a power of two takes one comparison for all its coordinates.
    let tests =
        by_side.into_iter().map(|(side, names)| match side.is_power_of_two() && names.len() > 1 {
            true => format!("({}) >= {side}", names.join(" | ")),
            false => format!("{} >= {side}", names.join(&format!(" >= {side} || "))),
        });
    tests.collect::<Vec<_>>().join(" || ")
}

/// Appends the lines of an array's bytes.
fn write_bytes(bytes: &[u8], text: &mut String) {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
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
