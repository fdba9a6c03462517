//! Searches around blockers, against a queue BFS.

use crate::baselines::{KNIGHT, NO_WAY, QueueSearch, points};
use crate::timing::{Target, race};
use fastrand::Rng;
use knight_distance::chess::{Square, bitboard};
use knight_distance::search::{self, Blockers, Grid, Piece, Searcher};
use knight_distance::{Board, Point};

/// A board with blockers, and the queries on it.
struct Course {
    board: Board,
    blocked: Vec<bool>,
    pairs: Vec<(Point, Point)>,
}

impl Course {
    /// The queries are `pairs` random pairs of free squares.
    fn new(width: u32, height: u32, pairs: usize, is_blocked: impl FnMut(Point) -> bool) -> Self {
        let board = Board::new(width, height).unwrap();
        let course =
            Self { board, blocked: points(board).map(is_blocked).collect(), pairs: vec![] };
        course.asking(pairs, |_, to, _| to)
    }

    fn scattered(width: u32, height: u32, pairs: usize, percent: u32) -> Self {
        let mut random = Rng::with_seed(1);
        Self::new(width, height, pairs, |_| random.u32(..100) < percent)
    }

    /// Replaces the queries. `target` turns two random squares into the target for the first.
    fn asking(mut self, pairs: usize, target: impl Fn(Point, Point, &mut Rng) -> Point) -> Self {
        let (board, mut random) = (self.board, Rng::with_seed(2));
        let candidates = std::iter::repeat_with(|| {
            let [from, to] = [(); 2]
                .map(|()| Point::new(random.u32(..board.width()), random.u32(..board.height())));
            (from, target(from, to, &mut random))
        });
        let is_free = |point| board.contains(point) && !self.is_blocked(point);
        self.pairs =
            candidates.filter(|&(from, to)| is_free(from) && is_free(to)).take(pairs).collect();
        self
    }

    fn is_blocked(&self, point: Point) -> bool {
        self.blocked[(point.y * self.board.width() + point.x) as usize]
    }

    fn race<const JUMPS: usize, const HAS_LEGS: bool>(
        &self,
        name: &str,
        piece: Piece<'_>,
        target: Target,
    ) {
        let (board, is_blocked) = (self.board, |point| self.is_blocked(point));
        let jumps = std::array::from_fn(|index| (piece.jumps()[index].dx, piece.jumps()[index].dy));
        let mut queue = QueueSearch::<JUMPS, HAS_LEGS>::new(board, jumps, is_blocked);
        let baseline = ("queue BFS", |(from, to)| queue.distance(from, to));
        let walls = points(board).filter(|&point| is_blocked(point));
        if std::env::args().any(|argument| argument == "--grid") {
            let mut buffer = vec![0; Grid::buffer_len(board)];
            let mut grid = Grid::new(board, &mut buffer).unwrap();
            walls.for_each(|point| grid.set_blocked(point, true).unwrap());
            let ours = |(from, to)| grid.distance(piece, from, to).unwrap().unwrap_or(NO_WAY);
            race(&self.pairs, (name, ours), baseline, target);
        } else {
            let mut map =
                Blockers::from_words(board, vec![0; search::blockers_len(board)]).unwrap();
            walls.for_each(|point| map.set_blocked(point, true).unwrap());
            let mut searcher = Searcher::new(vec![0; search::scratch_len(board, piece)]);
            let ours =
                |(from, to)| searcher.distance(&map, piece, from, to).unwrap().unwrap_or(NO_WAY);
            race(&self.pairs, (name, ours), baseline, target);
        }
    }

    fn race_knight(&self, name: &str, target: Target) {
        self.race::<8, false>(name, Piece::KNIGHT, target);
    }
}

pub fn run() {
    sixteen_blockers();
    scattered_blockers();
    short_queries();
    no_path();
    corridors();
}

fn scattered_blockers() {
    let scattered = Course::scattered(300, 300, 200, 20);
    scattered.race_knight("knight, 300², 20% blocked", Target::AtMost(0.1));
    let beat = || Target::AtMost(1.0);
    scattered.race::<8, false>("camel, same board", Piece::CAMEL, beat());
    scattered.race::<8, false>("zebra, same board", Piece::ZEBRA, beat());
    scattered.race::<8, false>("giraffe, same board", Piece::GIRAFFE, beat());
    scattered.race::<8, true>("horse, same board", Piece::HORSE, beat());
    scattered.race::<2, false>("shogi knight, same board", Piece::SHOGI_KNIGHT, beat());

    // A wall makes most paths much longer than they look, so little of the board can be skipped.
    let is_wall = |point: Point| point.x / 2 == 75 && point.y < 290;
    Course::new(300, 300, 200, |point| scattered.is_blocked(point) || is_wall(point))
        .race_knight("knight, same board with a wall", beat());
}

fn short_queries() {
    let nearby = |from: Point, _, random: &mut Rng| {
        let [x, y] = [from.x, from.y].map(|line| line.wrapping_add_signed(random.i32(-8..=8)));
        Point::new(x, y)
    };
    Course::scattered(4000, 4000, 0, 20)
        .asking(2000, nearby)
        .race_knight("4,000², 20% blocked, offsets up to 8", Target::AtMost(1.0));
    Course::scattered(10, 8, 20_000, 30).race_knight("10×8, 30% blocked", Target::AtMost(0.4));
    let xiangqi = Course::scattered(9, 10, 20_000, 30);
    xiangqi.race::<8, true>("horse, 9×10, 30% blocked", Piece::HORSE, Target::AtMost(0.4));
}

fn no_path() {
    let centre = Point::new(500, 500);
    let is_pocket_wall = |point: Point| {
        (5..=6).contains(&point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y)))
    };
    Course::new(1000, 1000, 0, is_pocket_wall)
        .asking(10, |_, _, _| centre)
        .race_knight("1,000², the target in a pocket of 81 squares", Target::AtMost(0.01));

    let other_colour = |from: Point, to: Point, _: &mut Rng| {
        Point::new(to.x ^ (!(from.x ^ from.y ^ to.x ^ to.y) & 1), to.y)
    };
    Course::scattered(1000, 1000, 0, 20).asking(10, other_colour).race::<8, false>(
        "1,000², a camel aimed at the other colour",
        Piece::CAMEL,
        Target::AtMost(0.01),
    );

    let mut strip = Course::new(3, 100_000, 0, |point| point.y / 2 == 49_500);
    strip.pairs = vec![(Point::new(0, 0), Point::new(2, 99_999))];
    strip.race_knight("3×100,000, cut near the far end", Target::AtMost(2.0));
    strip.pairs = vec![(Point::new(0, 0), Point::new(2, 98_000))];
    strip.race_knight("3×100,000, up to the cut", Target::AtMost(2.0));
}

/// A corridor 3 wide between walls 2 thick, which no knight can jump, winding from end to end.
fn is_corridor_wall(side: u32, along: u32, across: u32) -> bool {
    let at_gap = if across / 5 % 2 == 0 { along >= side - 3 } else { along < 3 };
    across % 5 >= 3 && !at_gap
}

fn corridors() {
    // As in the Moving AI mazes, the walls are 1 thick, so a knight can jump them. Each room has a
    // door to the room above it or to the one on its right.
    let is_maze_wall = |Point { x, y }| {
        let opens_upward = Rng::with_seed(u64::from(y / 33 * 16 + x / 33)).bool();
        if opens_upward { x % 33 == 32 } else { y % 33 == 32 }
    };
    Course::new(512, 512, 100, is_maze_wall)
        .race_knight("512² maze, lanes 32 wide", Target::AtMost(0.1));

    for (side, pairs) in [(300, 100), (1000, 20)] {
        Course::new(side, side, pairs, |point| is_corridor_wall(side, point.x, point.y))
            .race_knight(&format!("corridor along rows, {side}²"), Target::AtMost(3.0));
        Course::new(side, side, pairs, |point| is_corridor_wall(side, point.y, point.x))
            .race_knight(&format!("corridor along columns, {side}²"), Target::AtMost(3.0));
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
