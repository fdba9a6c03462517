//! Prints the programs of a lookup as a file. No writer knows an encoding.

mod body;
mod c;
mod listing;
mod rust;

use super::error::Error;
use super::lookup::Lookup;
use super::matrix::Matrix;
use super::memory;
use super::options::Language;
use super::program::PARAMETERS;
use crate::Board;
use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};
use body::Printer;
use listing::{Function, Listing};

/// The text of the file. Its first line holds the `summary`.
pub fn file(
    language: Language,
    name: &str,
    matrix: &Matrix,
    lookup: &Lookup,
    summary: &str,
) -> Result<String, Error> {
    let parameters = if matrix.target.is_some() { &PARAMETERS[..2] } else { &PARAMETERS[..] };
    let listing = Listing {
        name,
        board: matrix.board,
        parameters,
        off_board: off_board(matrix.board, parameters),
        arrays: lookup.arrays(),
        fits_16_bits: lookup.fits_16_bits(),
        functions: functions(language, name, matrix, lookup),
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
    memory::granted(file.try_reserve(lookup.data_bytes() / 16 * 100 + frames + text.tail.len()))?;
    for (start, array) in text.array_starts.iter().zip(listing.arrays.values()) {
        file += start;
        write_bytes(&array.bytes, &mut file);
        file += text.array_end;
    }
    Ok(file + &text.tail)
}

fn functions(language: Language, name: &str, matrix: &Matrix, lookup: &Lookup) -> Vec<Function> {
    let ends = match matrix.target {
        Some(target) => format!("to {target} from a square"),
        None => "between two squares".into(),
    };
    let purpose =
        |what: &str| format!("{what} {ends} of the {} board, counted from 0.", matrix.board);

    let printer = Printer { language, name, bias: matrix.bias, gives_square: false };
    let mut functions = vec![Function {
        suffix: "distance",
        purpose: purpose("The fewest moves"),
        body: printer.block(&lookup.distance.statements, 1),
    }];
    if let Some(next_move) = &lookup.next_move {
        // A hint is always 1 more than the index of its square.
        let printer = Printer { language, name, bias: 1, gives_square: true };
        functions.push(Function {
            suffix: "next_move",
            purpose: purpose("The next square on a shortest path"),
            body: printer.block(&next_move.statements, 1),
        });
    }
    functions
}

/// The test for a square off the board.
fn off_board(board: Board, parameters: &[&str]) -> String {
    let mut by_side: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for (side, name) in [board.width(), board.height()].into_iter().cycle().zip(parameters) {
        by_side.entry(side).or_default().push(name);
    }
    let mut tests = Vec::new();
    for (side, names) in by_side {
        // A side that is a power of two takes one comparison for all its coordinates. With a side
        // of 8, each must be 0000_0xxx, and their OR has that form just if all of them do.
        if side.is_power_of_two() && names.len() > 1 {
            tests.push(format!("({}) >= {side}", names.join(" | ")));
        } else {
            tests.extend(names.iter().map(|name| format!("{name} >= {side}")));
        }
    }
    tests.join(" || ")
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
