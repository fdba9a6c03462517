//! A 16×16 board with walls on a Cortex-M0, with no heap. `cargo run` starts it under QEMU.
//!
//! It shows how far each square is from the goal, and one route there. A real board would light an
//! LED for each character that this prints.
#![no_std]
#![no_main]

mod console;

use console::{Console, stop};
use knight_distance::search::{self, Blockers, Piece, Searcher};
use knight_distance::{Board, Error, Level, Point};
use ufmt::{uwrite, uwriteln};

const LEVEL: Level = match Level::parse(include_str!("../level.txt")) {
    Ok(level) => level,
    Err(error) => panic!("{}", error.as_str()),
};
const BOARD: Board = LEVEL.board();
const PIECE: Piece = Piece::KNIGHT;
const START: Point = Point::new(0, 0);
const GOAL: Point = Point::new(15, 7);

type Walls = Blockers<[u64; search::blockers_len(BOARD)]>;

#[cortex_m_rt::entry]
fn main() -> ! {
    let console = &mut Console::open();
    // `as_str` and `ufmt` keep `core::fmt` out of the program.
    stop(play(console).map_err(|error| _ = uwriteln!(console, "error: {}", error.as_str())))
}

fn play(console: &mut Console) -> Result<(), Error> {
    let mut walls: Walls = LEVEL.blockers([0; search::blockers_len(BOARD)])?;
    let mut searcher = Searcher::new([0; search::path_scratch_len(BOARD, PIECE)]);
    // The player adds a wall.
    walls.set_blocked(Point::new(1, 2), true)?;

    let mut distances = [0_u8; BOARD.area() as usize];
    searcher.distance_map_to(&walls, PIECE, GOAL, &mut distances)?;
    show(console, &walls, &distances);

    let _ = uwrite!(console, "route:");
    for square in searcher.path(&walls, PIECE, START, GOAL)?.into_iter().flatten() {
        let _ = uwrite!(console, " {},{}", square.x, square.y);
    }
    let _ = uwriteln!(console, "");
    Ok(())
}

fn show(console: &mut Console, walls: &Walls, distances: &[u8]) {
    for (y, row) in distances.chunks(BOARD.width() as usize).enumerate().rev() {
        for (x, &moves) in row.iter().enumerate() {
            let _ = match moves {
                _ if walls.is_blocked(Point::new(x as u32, y as u32)) => uwrite!(console, "  #"),
                u8::MAX => uwrite!(console, "  ."),
                0..10 => uwrite!(console, "  {}", moves),
                _ => uwrite!(console, " {}", moves),
            };
        }
        let _ = uwriteln!(console, "");
    }
}
