//! Searches around blockers, between random free squares.

use crate::baselines::{KNIGHT, NO_WAY, QueueSearch};
use crate::timing::{Target, race};
use fastrand::Rng;
use knight_distance::chess::{Square, bitboard};
use knight_distance::search::{Grid, Piece};
use knight_distance::{Board, Point};

/// A square board with blockers, and the queries on it.
struct Course {
    side: u32,
    blocked: Vec<bool>,
    pairs: Vec<(Point, Point)>,
}

impl Course {
    fn new(side: u32, pairs: usize, is_blocked: impl FnMut(Point) -> bool) -> Self {
        let blocked: Vec<bool> = points(side).map(is_blocked).collect();
        let free: Vec<Point> = points(side).zip(&blocked).filter(|p| !p.1).map(|p| p.0).collect();
        let mut random = Rng::with_seed(2);
        let mut pick = || free[random.usize(..free.len())];
        Self { side, blocked, pairs: (0..pairs).map(|_| (pick(), pick())).collect() }
    }

    fn is_blocked(&self, point: Point) -> bool {
        self.blocked[(point.y * self.side + point.x) as usize]
    }

    fn race<const JUMPS: usize, const HAS_LEGS: bool>(
        &self,
        name: &'static str,
        piece: Piece<'_>,
        target: Target,
    ) {
        let board = Board::new(self.side, self.side).unwrap();
        let mut buffer = vec![0; Grid::buffer_len(board)];
        let mut grid = Grid::new(board, &mut buffer).unwrap();
        points(self.side)
            .for_each(|point| grid.set_blocked(point, self.is_blocked(point)).unwrap());
        let jumps = std::array::from_fn(|index| (piece.jumps()[index].dx, piece.jumps()[index].dy));
        let mut queue =
            QueueSearch::<JUMPS, HAS_LEGS>::new(self.side, jumps, |p| self.is_blocked(p));
        race(
            &self.pairs,
            (name, |(from, to)| grid.distance(piece, from, to).unwrap().unwrap_or(NO_WAY)),
            ("queue BFS", |(from, to)| queue.distance(from, to)),
            target,
        );
    }

    fn race_knight(&self, name: &'static str, target: Target) {
        self.race::<8, false>(name, Piece::KNIGHT, target);
    }
}

fn points(side: u32) -> impl Iterator<Item = Point> {
    (0..side).flat_map(move |y| (0..side).map(move |x| Point::new(x, y)))
}

/// A corridor 3 wide between walls 2 thick, which no knight can jump, winding from end to end.
fn is_corridor_wall(side: u32, along: u32, across: u32) -> bool {
    let at_gap = if across / 5 % 2 == 0 { along >= side - 3 } else { along < 3 };
    across % 5 >= 3 && !at_gap
}

pub fn run() {
    sixteen_blockers();

    let mut random = Rng::with_seed(1);
    let scattered = Course::new(300, 200, |_| random.u32(..100) < 20);
    scattered.race_knight("knight, 300×300, 20% blocked", Target::Faster(10.0));
    let beat = || Target::Faster(1.0);
    scattered.race::<8, false>("camel, same board", Piece::CAMEL, beat());
    scattered.race::<8, false>("zebra, same board", Piece::ZEBRA, beat());
    scattered.race::<8, false>("giraffe, same board", Piece::GIRAFFE, beat());
    scattered.race::<8, true>("horse, same board", Piece::HORSE, beat());
    scattered.race::<2, false>("shogi knight, same board", Piece::SHOGI_KNIGHT, beat());

    // A wall makes most ways much longer than they look, so little of the board can be skipped.
    let is_wall = |point: Point| point.x / 2 == 75 && point.y < 290;
    Course::new(300, 200, |point| scattered.is_blocked(point) || is_wall(point))
        .race_knight("knight, same board with a wall", Target::None);

    for (side, pairs, by_rows, by_columns) in [
        (300, 100, "corridor along rows, 300", "corridor along columns, 300"),
        (1000, 20, "corridor along rows, 1,000", "corridor along columns, 1,000"),
    ] {
        Course::new(side, pairs, |point| is_corridor_wall(side, point.x, point.y))
            .race_knight(by_rows, Target::AtMost(3.0));
        Course::new(side, pairs, |point| is_corridor_wall(side, point.y, point.x))
            .race_knight(by_columns, Target::AtMost(3.0));
    }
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
        searches.push(QueueSearch::<8>::new(8, KNIGHT, is_blocked));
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
