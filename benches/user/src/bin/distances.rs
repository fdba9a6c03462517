//! A knight's distances on 16×16, by this crate and by hand. It prints the nanoseconds that each takes.
//! On wasm32, which has no clock, `time.mjs` does that.

#[path = "../../../../tests/bare-metal/src/bin/cost-walls/one_leaper.rs"]
#[allow(dead_code, reason = "only the faster search is a baseline here")]
mod by_hand;

use knight_distance::{Piece, Point, SmallBoard};
use std::hint::black_box;
use std::time::Instant;

const QUERIES: u32 = 20_000;
const LEVELS: [[u16; 16]; 2] =
    include!("../../../../tests/bare-metal/src/bin/cost-walls/levels.txt");

/// Answers seeded pairs of squares, and returns the number of queries.
#[unsafe(no_mangle)]
extern "C" fn pass(is_ours: bool) -> u32 {
    let walls = black_box(&LEVELS[0]);
    let board = SmallBoard::from_rows(16, walls).unwrap();
    let piece = black_box(Piece::KNIGHT);
    let mut seed = 1_u32;
    let mut asked = 0;
    while asked < QUERIES {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (from, to) = (seed >> 24, (seed >> 16) % 256);
        if is_ours {
            let (from, to) = (Point::new(from % 16, from / 16), Point::new(to % 16, to / 16));
            black_box(board.distance(piece, from, to).is_ok_and(|moves| moves == Some(3)));
        } else {
            black_box(by_hand::rows::<1, 2>(walls, from as u8, to as u8, false));
        }
        asked += 1;
    }
    QUERIES
}

fn main() {
    let mut best = [f64::MAX; 2];
    for _ in 0..9 {
        for (is_ours, best) in [true, false].into_iter().zip(&mut best) {
            let start = Instant::now();
            let queries = pass(is_ours);
            *best = best.min(start.elapsed().as_secs_f64() * 1e9 / f64::from(queries));
        }
    }
    println!("{} {}", best[0], best[1]);
}
