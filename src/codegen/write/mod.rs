//! Prints a listing as a file. No writer knows an encoding.

mod body;
mod c;
mod names;
mod rust;

use super::listing::Listing;
use super::{Generated, error::Error, memory, options::Language};
use crate::Board;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// Why a function of a set of levels refuses its arguments.
const MISSING: &str = "the level or the square does not exist";

/// What the writer of a language gives: a file without the bytes of its arrays, which alone can make
/// it large.
struct Text {
    head: String,
    array_starts: Vec<String>,
    array_end: &'static str,
    tail: String,
}

/// The file for `listing`. Its first line compares its data with the `flat_bytes` of a flat table.
pub fn file(language: Language, listing: &Listing, flat_bytes: usize) -> Result<Generated, Error> {
    let arrays = listing.arrays();
    let data_bytes = arrays.values().map(|array| array.bytes.len()).sum();
    let summary = Generated {
        source: String::new(),
        data_bytes,
        flat_bytes,
        fits_16_bits: listing.fits_16_bits(),
        method: listing.method.clone(),
    };
    let text = if language == Language::C { c::text(listing) } else { rust::text(listing) };

    let mut file = format!("// Generated as a {summary}.\n// {}\n\n{}", listing.legend, text.head);
    // A row of 16 bytes takes 100 characters, and each array may end with a shorter row.
    let frames: usize = text.array_starts.iter().map(|start| start.len() + 200).sum();
    memory::granted(file.try_reserve(data_bytes / 16 * 100 + frames + text.tail.len()))?;
    for (start, array) in text.array_starts.iter().zip(arrays.values()) {
        file += start;
        write_bytes(&array.bytes, &mut file);
        file += text.array_end;
    }
    Ok(Generated { source: file + &text.tail, ..summary })
}

/// The test for a square off the board, which both languages spell alike.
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
