//! A knight's puzzle on a Cortex-M0, with no heap. `cargo run` starts it under QEMU.
//!
//! It plays each level by following its own hints, while a wall moves. A real handheld would read
//! the buttons, and light an LED for the hint.
#![no_std]
#![no_main]

mod console;
mod levels;

use console::{Console, stop};
use knight_distance::{Error, Piece, Point, SmallBoard};
use levels::{STAGES, Stage};
use ufmt::{uwrite, uwriteln};

const PIECE: Piece = Piece::KNIGHT;
/// The wall moves to its second post after this many turns.
const WALL_MOVES_AFTER: u32 = 2;

#[cortex_m_rt::entry]
fn main() -> ! {
    let console = &mut Console::open();
    let outcome = STAGES.iter().try_for_each(|stage| play(console, stage));
    // `as_str` and `ufmt` keep `core::fmt` out of the program.
    stop(outcome.map_err(|error| _ = uwriteln!(console, "error: {}", error.as_str())))
}

fn play(console: &mut Console, stage: &Stage) -> Result<(), Error> {
    let mut board = stage.walls;
    let mut player = stage.start;
    let mut turns = 0;
    board.set_blocked(stage.posts[0], true)?;
    if let Some(par) = board.distance(PIECE, player, stage.exit)? {
        let _ = uwrite!(console, "par {}: {},{}", par, player.x, player.y);
    }
    while let Some(hint) = board.next_move(PIECE, player, stage.exit)? {
        let mark = if is_only_good_move(&board, player, stage.exit)? { "!" } else { "" };
        player = hint;
        turns += 1;
        let _ = uwrite!(console, " {},{}{}", player.x, player.y, mark);
        if turns == WALL_MOVES_AFTER {
            board.set_blocked(stage.posts[0], false)?;
            board.set_blocked(stage.posts[1], true)?;
            let _ = uwrite!(console, " (the wall moves)");
        }
    }
    let _ = uwriteln!(console, " {}", if player == stage.exit { "out" } else { "trapped" });
    Ok(())
}

/// Whether the player has a choice, and all moves but one lose time.
fn is_only_good_move(board: &SmallBoard, player: Point, exit: Point) -> Result<bool, Error> {
    Ok(board.moves(PIECE, player)?.count() > 1
        && board.moves_toward(PIECE, player, exit)?.count() == 1)
}
