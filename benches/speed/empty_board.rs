//! The knight on an empty board.

use crate::baselines::{self, ChessTables, KNIGHT, NO_WAY, QueueSearch};
use crate::timing::{Contestant, Target, compare, each, race, sum};
use fastrand::Rng;
use knight_distance::chess::{self, Square};
use knight_distance::{Board, Point};
use std::hint::black_box;

/// Too many for a branch predictor to learn, and few enough for the second-level cache.
pub const PAIRS: usize = 50_000;
/// The whole-board searches take the first this many of the same pairs.
const SLOW_PAIRS: usize = 300;

pub fn run() {
    chess_squares();
    chess_slices();
    let chess = ("`Board::distance`, 8×8", ours(8));
    race(&pairs(8), chess, ("closed form", formula(8)), Target::AtMost(0.7));
    if cfg!(feature = "closed-form") {
        let checked = ("`closed-form`, 300×300", ours(300));
        race(&pairs(300), checked, ("closed form, unchecked", formula(300)), Target::AtMost(1.1));
    } else {
        fallback();
    }
}

pub fn pairs(side: u32) -> Vec<(Point, Point)> {
    let mut random = Rng::with_seed(side.into());
    let mut point = || Point::new(random.u32(..side), random.u32(..side));
    (0..PAIRS).map(|_| (point(), point())).collect()
}

/// The size is known only at run time, here and in [`formula`].
fn ours(side: u32) -> impl Fn((Point, Point)) -> u32 {
    let board = black_box(Board::new(side, side).unwrap());
    move |(from, to)| board.distance(from, to).ok().flatten().unwrap_or(NO_WAY)
}

fn formula(side: u32) -> impl Fn((Point, Point)) -> u32 {
    let (width, height) = black_box((side, side));
    move |(from, to)| baselines::closed_form(width, height, from, to)
}

fn squares(seed: u64) -> Vec<Square> {
    let mut random = Rng::with_seed(seed);
    (0..PAIRS).map(|_| Square::ALL[random.usize(..64)]).collect()
}

fn chess_squares() {
    let tables = &ChessTables::new();
    let pairs: Vec<(Square, Square)> = squares(1).into_iter().zip(squares(2)).collect();
    let ours = |(from, to)| chess::distance(from, to).into();
    let raw = move |(from, to): (Square, Square)| tables.raw[from as usize][to as usize].into();
    let usual = move |(from, to): (Square, Square)| {
        tables.by_offset_and_corner(from as usize, to as usize).into()
    };
    if cfg!(feature = "dense-chess") {
        race(&pairs, ("`dense-chess`", ours), ("raw table", raw), Target::AtMost(1.05));
    } else {
        let baseline = ("offset and corner tables", usual);
        race(&pairs, ("`chess::distance`", ours), baseline, Target::AtMost(0.85));
    }
}

fn chess_slices() {
    #[inline(never)]
    fn by_table(raw: &[[u8; 64]; 64], from: &[Square], to: &[Square], out: &mut [u8]) {
        for ((out, &from), &to) in out.iter_mut().zip(from).zip(to) {
            *out = raw[from as usize][to as usize];
        }
    }
    let (tables, from, to) = (ChessTables::new(), squares(1), squares(2));
    let (mut our_out, mut base_out) = (vec![0; PAIRS], vec![0; PAIRS]);
    let ours = || {
        chess::distances(black_box(&from), &to, &mut our_out).unwrap();
        black_box(&our_out)[0].into()
    };
    let baseline = || {
        by_table(&tables.raw, black_box(&from), &to, &mut base_out);
        black_box(&base_out)[0].into()
    };
    compare(
        Contestant { name: "`chess::distances`", queries: PAIRS, pass: ours },
        Contestant { name: "loop over the raw table", queries: PAIRS, pass: baseline },
        Target::Faster(2.0),
    );
    assert_eq!(our_out, base_out);
}

fn fallback() {
    let (all, huge) = (pairs(300), pairs(4_000_000_000));
    let few = &all[..SLOW_PAIRS];
    let mut search = QueueSearch::<8>::new(Board::new(300, 300).unwrap(), KNIGHT, |_| false);
    assert_eq!(sum(few, &mut ours(300)), sum(few, &mut |(from, to)| search.distance(from, to)));
    let at_300 = || each("fallback, 300×300", &all, ours(300));
    let queue = each("queue BFS", few, |(from, to)| search.distance(from, to));
    compare(at_300(), queue, Target::Faster(15_000.0));
    let general = |(from, to)| baselines::with_pathfinding(300, from, to);
    compare(at_300(), each("`pathfinding` BFS", few, general), Target::None);
    let largest = each("fallback, 4,000,000,000 a side", &huge, ours(4_000_000_000));
    compare(largest, at_300(), Target::AtMost(1.5));
}
