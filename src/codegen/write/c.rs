//! A header for C99 and C++11.

use super::names::{identifier, type_name};
use super::{MISSING, Text, body};
use crate::codegen::listing::{Answer, Function, Listing, Subject};
use crate::codegen::options::Language::C;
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

pub fn text(listing: &Listing<'_>) -> Text {
    let arrays = listing.arrays();
    let mut head = String::from(PRELUDE);
    if !listing.fits_16_bits() {
        head += "\n#if defined(__AVR__) || (defined(SIZE_MAX) && SIZE_MAX <= 0xffff)\n";
        head += "#error \"this table is too large for a 16-bit target\"\n#endif\n";
    }
    if !arrays.is_empty() {
        head += concat!("\n", include_str!("platform.h"));
    }
    let array_starts = arrays.iter().map(|(name, array)| {
        // On a large AVR, functions follow the arrays. Clang would leave them at odd addresses.
        let length = array.bytes.len().next_multiple_of(2);
        let name = identifier(listing.name, name);
        let declaration = format!("static const uint8_t {name}[KNIGHT_PADDED({length})]");
        format!("\n// {}\n{declaration} KNIGHT_DISTANCE_PLACE KNIGHT_ALIGNED = {{\n", array.comment)
    });
    let functions: String = listing.functions.iter().map(|one| function(listing, one)).collect();
    let tail = functions + &constants(listing);
    // The guard is named after the contents. So a second copy of this table is skipped, while a
    // different table of the same name is reported by the compiler as a redefinition.
    let data = arrays.values().flat_map(|array| array.bytes.iter().copied());
    let guard = format!("KNIGHT_DISTANCE_TABLE_{:016X}", fingerprint(data.chain(tail.bytes())));
    Text {
        head: format!("#ifndef {guard}\n#define {guard}\n\n{head}"),
        array_starts: array_starts.collect(),
        array_end: "};\n",
        tail: tail + "\n#endif\n",
    }
}

/// The FNV-1a hash, with its published offset and prime.
fn fingerprint(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

fn function(listing: &Listing<'_>, function: &Function) -> String {
    let name = identifier(listing.name, function.suffix);
    let purpose = function.purpose.replace('\n', "\n// ");
    let parameters = function.parameters.join(", unsigned ");
    let body = body::text(C, listing, function);
    let definition = format!("{name}(unsigned {parameters})\n{{\n{body}}}\n");
    let hint = "or -1 if there is no move to make, and";
    let result = match function.answer {
        Answer::Entry(width) => {
            let kind = type_name(C, width);
            return format!("\n// {purpose}\nKNIGHT_FUNCTION {kind} {definition}");
        }
        Answer::Moves { .. } => "It is -1 if there is no path, and".into(),
        Answer::TableHint { width } => format!("It is y * {width} + x, {hint}"),
        Answer::LevelHint => format!("It is y * width + x, {hint}"),
        Answer::Square => "It is y * width + x, or".into(),
        Answer::Flag => "It is 1 or 0, or".into(),
        Answer::Side => "It is".into(),
    };
    let cause = match listing.subject {
        Subject::Table(_) => "a square is off the board",
        Subject::Levels { .. } => MISSING,
    };
    let alias = alias(listing.name, function.suffix);
    format!("\n// {purpose}\n// {result} -2 if {cause}.\nKNIGHT_FUNCTION int {definition}{alias}")
}

fn constants(listing: &Listing<'_>) -> String {
    let constant = |suffix: &str, meaning: &str, value: usize| {
        let (name, alias) = (identifier(listing.name, suffix), alias(listing.name, suffix));
        format!("\n// The number of {meaning}.\nenum {{ {name} = {value} }};\n{alias}")
    };
    match listing.subject {
        // Only a table with hints gives squares, and so needs its sides.
        Subject::Table(_) if listing.functions.len() == 1 => String::new(),
        Subject::Table(board) => {
            constant("width", "columns", board.width() as usize)
                + &constant("height", "rows", board.height() as usize)
        }
        Subject::Levels { count, .. } => constant("count", "levels", count),
    }
}

/// A macro for `name_suffix`, if [`identifier`] spells it otherwise.
fn alias(name: &str, suffix: &str) -> String {
    let (plain, safe) = (format!("{name}_{suffix}"), identifier(name, suffix));
    if plain == safe {
        return String::new();
    }
    format!(
        "
// C++ reserves names with two underscores in a row, so the name above avoids them. This macro
// lets a caller spell it as NAME_{suffix} all the same.
#if defined(__clang__) && defined(__cplusplus)
#pragma clang diagnostic push
#pragma clang diagnostic ignored \"-Wreserved-id-macro\"
#define {plain} {safe}
#pragma clang diagnostic pop
#else
#define {plain} {safe}
#endif
"
    )
}
