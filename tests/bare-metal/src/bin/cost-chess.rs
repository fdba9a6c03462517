//! One call to measure: `chess::distance`.
#![no_std]
#![no_main]

use bare_metal as _;
use knight_distance::chess::{self, Square};

#[unsafe(no_mangle)]
extern "C" fn entry(from: Square, to: Square) -> u32 {
    chess::distance(from, to).into()
}
