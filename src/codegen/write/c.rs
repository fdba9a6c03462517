//! A header for C99 and C++11.

use super::listing::{Function, Listing, Text};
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
    let mut head = String::from(PRELUDE);
    if !listing.fits_16_bits {
        head += "\n#if defined(__AVR__) || (defined(SIZE_MAX) && SIZE_MAX <= 0xffff)\n";
        head += "#error \"this table is too large for a 16-bit target\"\n#endif\n";
    }
    if !listing.arrays.is_empty() {
        head += concat!("\n", include_str!("platform.h"));
    }
    let arrays = listing.arrays.iter().map(|(name, array)| {
        // On a large AVR, functions follow the arrays. Clang would leave them at odd addresses.
        let length = array.bytes.len().next_multiple_of(2);
        let name = identifier(listing.name, name);
        let declaration = format!("static const uint8_t {name}[KNIGHT_PADDED({length})]");
        format!("\n// {}\n{declaration} KNIGHT_DISTANCE_PLACE KNIGHT_ALIGNED = {{\n", array.comment)
    });
    let functions: String = listing.functions.iter().map(|one| function(listing, one)).collect();
    // The guard is named after the contents. So a second copy of this table is skipped, while a
    // different table of the same name is reported by the compiler as a redefinition.
    let data = listing.arrays.values().flat_map(|array| array.bytes.iter().copied());
    let guard =
        format!("KNIGHT_DISTANCE_TABLE_{:016X}", fingerprint(data.chain(functions.bytes())));
    Text {
        head: format!("#ifndef {guard}\n#define {guard}\n\n{head}"),
        array_starts: arrays.collect(),
        array_end: "};\n",
        tail: functions + "\n#endif\n",
    }
}

/// The FNV-1a hash, with its published offset and prime.
fn fingerprint(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

/// `name_suffix`, with a `U` between any two underscores, because C++ reserves identifiers that have
/// two in a row. No name has a capital letter, so different names stay different.
pub fn identifier(name: &str, suffix: &str) -> String {
    // Matches do not overlap, so three underscores in a row need the second pass.
    format!("{name}_{suffix}").replace("__", "_U_").replace("__", "_U_")
}

fn function(listing: &Listing<'_>, function: &Function) -> String {
    let Listing { name, off_board, .. } = listing;
    let Function { suffix, purpose, body } = function;
    let plain_name = format!("{name}_{suffix}");
    let function = identifier(name, suffix);
    let parameters = listing.parameters.join(", unsigned ");
    let result = match *suffix {
        "distance" => "It is -1 if there is no path,".into(),
        _ => format!("It is y * {} + x, or -1 if there is no move to make,", listing.board.width()),
    };
    let mut text = format!(
        "
// {purpose}
// {result} and -2 if a square is off the board.
KNIGHT_FUNCTION int {function}(unsigned {parameters})
{{
    if ({off_board}) {{
        return -2;
    }}
{body}}}
"
    );
    if function != plain_name {
        text += &format!(
            "
// C++ reserves names with two underscores in a row, so the function above avoids them. This macro
// lets a caller spell it as NAME_{suffix} all the same.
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
    if *suffix == "next_move" {
        let name = identifier(name, "width");
        let width = listing.board.width();
        text += &format!(
            "\n// For x and y, divide the next square by this.\nenum {{ {name} = {width} }};\n"
        );
    }
    text
}
