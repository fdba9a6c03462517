//! `Table` and `Leaper`, for the zebra.

use crate::baselines::{NO_WAY, QueueSearch, points};
use crate::empty_board::{PAIRS, pairs};
use crate::timing::{Target, compare, each, race};
use fastrand::Rng;
use knight_distance::{Board, Leaper, Piece, Point, Table, distance_table, unbounded_distance};
use std::hint::black_box;

pub fn run() {
    table();
    unbounded();
    bounded();
}

fn table() {
    static TABLE: Table = distance_table!(Piece::ZEBRA, 16, 16);
    let jumps = std::array::from_fn(|index| {
        (Piece::ZEBRA.jumps()[index].dx, Piece::ZEBRA.jumps()[index].dy)
    });
    let mut search = QueueSearch::<8>::new(TABLE.board(), jumps, |_| false);
    let mut raw = Box::new([[0; 256]; 256]);
    for (row, from) in raw.iter_mut().zip(points(TABLE.board())) {
        row.iter_mut()
            .zip(points(TABLE.board()))
            .for_each(|(entry, to)| *entry = search.distance(from, to) as u8);
    }
    let raw: &[[u8; 256]; 256] = black_box(&raw);
    let index = |point: Point| point.y as usize * 16 + point.x as usize;

    let ours = |(from, to)| TABLE.distance(from, to).ok().flatten().unwrap_or(NO_WAY);
    let checked = move |(from, to): (Point, Point)| {
        let is_on_board = from.x < 16 && from.y < 16 && to.x < 16 && to.y < 16;
        if is_on_board { raw[index(from)][index(to)].into() } else { NO_WAY }
    };
    race(
        &pairs(16),
        ("`Table::distance`, 16×16", ours),
        ("raw array", checked),
        Target::AtMost(1.2),
    );

    let ours = |(from, to)| TABLE.distances_from(from).map_or(NO_WAY, |row| row[index(to)].into());
    let checked = move |(from, to): (Point, Point)| {
        if from.x < 16 && from.y < 16 { raw[index(from)][index(to)].into() } else { NO_WAY }
    };
    race(
        &pairs(16),
        ("`Table::distances_from`", ours),
        ("raw array", checked),
        Target::AtMost(1.05),
    );

    let indices: Vec<(usize, usize)> =
        pairs(16).into_iter().map(|(from, to)| (index(from), index(to))).collect();
    let ours = |(from, to)| TABLE.distance_by_index(from, to).ok().flatten().unwrap_or(NO_WAY);
    let checked = move |(from, to): (usize, usize)| raw[from][to].into();
    race(
        &indices,
        ("`Table::distance_by_index`", ours),
        ("raw array", checked),
        Target::AtMost(1.2),
    );
}

fn unbounded() {
    let offsets = |largest: i32| -> Vec<(i32, i32)> {
        let mut random = Rng::with_seed(1);
        (0..PAIRS)
            .map(|_| (random.i32(-largest..=largest), random.i32(-largest..=largest)))
            .collect()
    };
    let (near, far) = (offsets(100), offsets(1_000_000_000));
    const ZEBRA: Leaper = Leaper::new(2, 3);
    let constant = |(dx, dy)| ZEBRA.unbounded_distance(dx, dy).map_or(NO_WAY, |moves| moves as u32);
    let knight = || each("the knight's", &far, |(dx, dy)| unbounded_distance(dx, dy));
    compare(
        each("`Leaper::unbounded_distance`, a constant piece", &far, constant),
        knight(),
        Target::AtMost(10.0),
    );

    let zebra = black_box(Leaper::new(2, 3));
    let ours =
        move |(dx, dy)| zebra.unbounded_distance(dx, dy).map_or(NO_WAY, |moves| moves as u32);
    compare(
        each("`Leaper::unbounded_distance`, a run-time piece", &far, ours),
        knight(),
        Target::AtMost(10.0),
    );
    compare(
        each("`Leaper`, offsets to 10⁹", &far, ours),
        each("offsets to 100", &near, ours),
        Target::AtMost(1.1),
    );
}

fn bounded() {
    let on = |side| {
        let (zebra, board) = black_box((Leaper::new(2, 3), Board::new(side, side).unwrap()));
        let mut buffer = vec![0; zebra.buffer_len()];
        move |(from, to)| {
            zebra
                .distance(board, from, to, &mut buffer)
                .unwrap()
                .map_or(NO_WAY, |moves| moves as u32)
        }
    };
    // Near pairs in the far corner of each board, which all need the BFS.
    let near = |side: u32| -> Vec<(Point, Point)> {
        let mirrored = |point: Point| Point::new(side - 1 - point.x, side - 1 - point.y);
        pairs(9).into_iter().take(2000).map(|(from, to)| (mirrored(from), mirrored(to))).collect()
    };
    for (name, huge, small) in [
        ("`Leaper::distance`, 4,000,000,000 a side", pairs(4_000_000_000), pairs(3000)),
        ("`Leaper::distance`, near pairs on it", near(4_000_000_000), near(3000)),
    ] {
        compare(
            each(name, &huge, on(4_000_000_000)),
            each("3,000 a side", &small, on(3000)),
            Target::AtMost(1.1),
        );
    }
}
