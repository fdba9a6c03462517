//! Calls any of the seven functions of a set of levels, so that a program links them all.
#![no_std]
mod piece;
use piece::*;

/// A square is given as `y * 256 + x`, and a missing answer as `u32::MAX`.
#[no_mangle]
extern "C" fn lookup(function: u32, level: u32, x: u32, y: u32) -> u32 {
    let packed = |(x, y): (u32, u32)| y << 8 | x;
    let answer = match function {
        0 => piece_is_blocked(level, x, y).ok().map(u32::from),
        1 => piece_next_move(level, x, y).ok().flatten().map(packed),
        2 => piece_distance(level, x, y).ok().flatten(),
        3 => piece_width(level).ok(),
        4 => piece_height(level).ok(),
        5 => piece_start(level).ok().map(packed),
        _ => piece_target(level).ok().map(packed),
    };
    answer.unwrap_or(u32::MAX)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
