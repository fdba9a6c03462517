//! Searches on boards of up to 16×16, against a queue BFS.

use crate::baselines::{KNIGHT, NO_WAY, QueueSearch};
use crate::course::Course;
use crate::timing::{Target, race};
use fastrand::Rng;
use knight_distance::chess::{Square, bitboard};
use knight_distance::{Board, Jump, Piece, Point};
use std::hint::black_box;

const PAIRS: usize = 20_000;

pub fn run() {
    sixteen_blockers();
    let gold =
        [(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| Jump::new(dx, dy));
    small_board::<8, false>("knight", Piece::KNIGHT, (16, 16), 0.15);
    small_board::<8, false>("zebra", Piece::ZEBRA, (16, 16), 0.15);
    small_board::<8, false>("knight", Piece::KNIGHT, (10, 8), 0.4);
    small_board::<8, false>("king", Piece::KING, (16, 16), 0.8);
    small_board::<8, true>("horse", Piece::HORSE, (9, 10), 0.5);
    small_board::<6, false>("gold general as a list", Piece::from_jumps(&gold), (9, 9), 0.8);

    let (capablanca, xiangqi) =
        (Course::scattered(10, 8, PAIRS, 30), Course::scattered(9, 10, PAIRS, 30));
    let target = Target::AtMost(0.4);
    capablanca.race_queue::<8, false>("`Searcher`, knight, 10×8, 30%", Piece::KNIGHT, target);
    xiangqi.race_queue::<8, true>("`Searcher`, horse, 9×10, 30%", Piece::HORSE, target);
}

/// A quarter of the squares are blocked, and the piece is known only at run time.
fn small_board<const JUMPS: usize, const HAS_LEGS: bool>(
    name: &str,
    piece: Piece<'_>,
    (width, height): (u32, u32),
    most: f64,
) {
    let course = Course::scattered(width, height, PAIRS, 25);
    let board = course.small_board();
    let mut queue = course.queue::<JUMPS, HAS_LEGS>(piece);
    let piece = black_box(piece);
    let ours = |(from, to)| board.distance(piece, from, to).unwrap().unwrap_or(NO_WAY);
    race(
        &course.pairs,
        (&format!("`SmallBoard`, {name}, {width}×{height}"), ours),
        ("queue BFS", |(from, to)| queue.distance(from, to)),
        Target::AtMost(most),
    );
}

fn sixteen_blockers() {
    let mut random = Rng::with_seed(3);
    let (mut positions, mut searches, mut queries) = (Vec::new(), Vec::new(), Vec::new());
    for position in 0..64 {
        let mut squares = Square::ALL;
        random.shuffle(&mut squares);
        let (blockers, free) = squares.split_at(16);
        positions.push(blockers.iter().map(|square| square.bit()).sum::<u64>());
        let is_blocked = |point: Point| blockers.contains(&point.try_into().unwrap());
        searches.push(QueueSearch::<8>::new(Board::CHESS, KNIGHT, is_blocked));
        let mut pick = || free[random.usize(..free.len())];
        queries.extend((0..800).map(|_| (position, pick(), pick())));
    }
    race(
        &queries,
        ("`bitboard::distance`, 16 blockers", |(position, from, to): (usize, Square, Square)| {
            bitboard::distance(from, to, positions[position]).map_or(NO_WAY, u32::from)
        }),
        ("queue BFS", |(position, from, to): (usize, Square, Square)| {
            searches[position].distance(from.into(), to.into())
        }),
        Target::Faster(10.0),
    );
}
