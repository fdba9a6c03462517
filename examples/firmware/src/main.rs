//! `knight-distance` on a Cortex-M0, with no heap. `cargo run` starts it under QEMU.
#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprint, hprintln};
use knight_distance::chess::{self, Square};
use knight_distance::search::{Grid, Piece};
use knight_distance::{Board, Error, Point, TABLE_BYTES, TABLE_SIDE};

const XIANGQI: Board = match Board::new(9, 10) {
    Ok(board) => board,
    Err(_) => panic!("a side is 0"),
};

#[cortex_m_rt::entry]
fn main() -> ! {
    let outcome = show().map_err(|error| hprintln!("error: {}", error));
    stop(outcome)
}

fn show() -> Result<(), Error> {
    hprintln!("tables up to side {}: {} bytes", TABLE_SIDE, TABLE_BYTES);
    hprintln!("b1 to h8: {}", chess::distance(Square::B1, Square::H8));

    let (from, to) = (Point::new(1, 0), Point::new(4, 8));
    hprintln!("{} to {} on {}: {:?}", from, to, XIANGQI, XIANGQI.distance(from, to)?);

    let (huge, far) = (Board::new(1_000_000, 1_000_000)?, Point::new(999_999, 123_456));
    hprintln!("{} to {} on {}: {:?}", from, far, huge, huge.distance(from, far)?);

    // The general search works in this buffer, which is 120 bytes of stack.
    let mut buffer = [0; Grid::path_buffer_len(XIANGQI, Piece::HORSE)];
    let mut grid = Grid::new(XIANGQI, &mut buffer)?;
    grid.set_blocked(Point::new(1, 1), true)?;
    hprint!("a horse with 1,1 blocked:");
    for square in grid.path(Piece::HORSE, from, to)?.into_iter().flatten() {
        hprint!(" {}", square);
    }
    hprintln!();
    Ok(())
}

fn stop(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    hprintln!("{}", info);
    stop(debug::EXIT_FAILURE)
}
