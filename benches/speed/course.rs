//! A map with its queries, and the races that are run on it.

use crate::baselines::{AStar, NO_WAY, QueueSearch, points};
use crate::timing::{Target, best_time, is_selected, race};
use fastrand::Rng;
use knight_distance::search::{self, Blockers, Searcher};
use knight_distance::{Board, Piece, Point, SmallBoard};
use std::hint::black_box;

/// A board with blockers, and the queries on it.
pub struct Course {
    pub board: Board,
    blocked: Vec<bool>,
    pub pairs: Vec<(Point, Point)>,
}

impl Course {
    /// The queries are `pairs` random pairs of free squares.
    pub fn new(
        width: u32,
        height: u32,
        pairs: usize,
        is_blocked: impl FnMut(Point) -> bool,
    ) -> Self {
        let board = Board::new(width, height).unwrap();
        let course =
            Self { board, blocked: points(board).map(is_blocked).collect(), pairs: vec![] };
        course.asking(pairs, |_, to, _| to)
    }

    pub fn scattered(width: u32, height: u32, pairs: usize, percent: u32) -> Self {
        let mut random = Rng::with_seed(1);
        Self::new(width, height, pairs, |_| random.u32(..100) < percent)
    }

    /// A maze with lanes one square wide. The rooms are at even coordinates, and a depth-first walk
    /// opens the walls between them. Then `freed` squares are chosen at random and freed, which makes loops.
    pub fn maze(side: u32, pairs: usize, freed: u32) -> Self {
        let mut random = Rng::with_seed(4);
        let index = |Point { x, y }| (y * side + x) as usize;
        let mut is_wall = vec![true; (side * side) as usize];
        let mut trail = vec![Point::new(0, 0)];
        while let Some(&here) = trail.last() {
            is_wall[index(here)] = false;
            let rooms = [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(dx, dy)| {
                Point::new(here.x.wrapping_add_signed(dx), here.y.wrapping_add_signed(dy))
            });
            let closed =
                rooms.into_iter().filter(|&at| at.x.max(at.y) < side && is_wall[index(at)]);
            match random.choice(Vec::from_iter(closed)) {
                Some(next) => {
                    is_wall[index(Point::new((here.x + next.x) / 2, (here.y + next.y) / 2))] =
                        false;
                    trail.push(next);
                }
                None => _ = trail.pop(),
            }
        }
        (0..freed).for_each(|_| is_wall[random.u32(..side * side) as usize] = false);
        Self::new(side, side, pairs, |at| is_wall[index(at)])
    }

    /// An open board with a room of `room` squares a side, whose walls no knight can jump. Each query
    /// goes from a square in the room to one outside it.
    pub fn with_closed_room(side: u32, room: u32, pairs: usize) -> Self {
        let low = side / 3;
        let is_within = |at: Point, margin: u32| {
            [at.x, at.y].iter().all(|line| (low - margin..low + room + margin).contains(line))
        };
        let mut course =
            Self::new(side, side, 2 * pairs + 10, |at| is_within(at, 2) && !is_within(at, 0));
        course.pairs.retain(|&(_, to)| !is_within(to, 0));
        course.pairs.truncate(pairs);
        for (from, _) in &mut course.pairs {
            *from = Point::new(low + from.x % room, low + from.y % room);
        }
        course
    }

    /// Replaces the queries. `target` turns two random squares into the target for the first.
    pub fn asking(
        mut self,
        pairs: usize,
        target: impl Fn(Point, Point, &mut Rng) -> Point,
    ) -> Self {
        let board = self.board;
        let mut random = Rng::with_seed(2);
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

    pub fn is_blocked(&self, point: Point) -> bool {
        self.blocked[(point.y * self.board.width() + point.x) as usize]
    }

    pub fn small_board(&self) -> SmallBoard {
        let mut board = SmallBoard::new(self.board.width(), self.board.height()).unwrap();
        points(self.board).for_each(|at| board.set_blocked(at, self.is_blocked(at)).unwrap());
        board
    }

    /// The map, and a searcher for it.
    pub fn ours(&self) -> (Blockers<Vec<u64>>, Searcher<Vec<u64>>) {
        let board = self.board;
        let mut map = Blockers::from_words(board, vec![0; search::blockers_len(board)]).unwrap();
        points(board).for_each(|point| map.set_blocked(point, self.is_blocked(point)).unwrap());
        (map, Searcher::new(vec![0; search::scratch_len(board, Piece::KNIGHT)]))
    }

    /// `Searcher::distance`, with the piece known only at run time.
    pub fn distance<'a>(&self, piece: Piece<'a>) -> impl FnMut((Point, Point)) -> u32 + use<'a> {
        let (map, mut searcher) = self.ours();
        let piece = black_box(piece);
        move |(from, to)| searcher.distance(&map, piece, from, to).unwrap().unwrap_or(NO_WAY)
    }

    pub fn queue<const JUMPS: usize, const HAS_LEGS: bool>(
        &self,
        piece: Piece<'_>,
    ) -> QueueSearch<JUMPS, HAS_LEGS> {
        let jumps = std::array::from_fn(|index| (piece.jumps()[index].dx, piece.jumps()[index].dy));
        QueueSearch::new(self.board, jumps, |point| self.is_blocked(point))
    }

    pub fn race_queue<const JUMPS: usize, const HAS_LEGS: bool>(
        &self,
        name: &str,
        piece: Piece<'_>,
        target: Target,
    ) {
        if is_selected(name) {
            let mut queue = self.queue::<JUMPS, HAS_LEGS>(piece);
            let baseline = ("queue BFS", |(from, to)| queue.distance(from, to));
            race(&self.pairs, (name, self.distance(piece)), baseline, target);
        }
    }

    /// Races against A* or the queue BFS, whichever is faster here.
    pub fn race_best<const M: i32, const N: i32, const HAS_LEGS: bool>(
        &self,
        name: &str,
        piece: Piece<'_>,
        target: Target,
    ) {
        if !is_selected(name) {
            return;
        }
        let mut a_star = AStar::<M, N, HAS_LEGS>::new(self.board, |point| self.is_blocked(point));
        let mut by_a_star = |(from, to)| a_star.distance(from, to);
        let mut queue = self.queue::<8, HAS_LEGS>(piece);
        let by_queue = |(from, to)| queue.distance(from, to);
        if best_time(&self.pairs, &mut by_a_star) < best_time(&self.pairs, by_queue) {
            race(&self.pairs, (name, self.distance(piece)), ("A*", by_a_star), target);
        } else {
            self.race_queue::<8, HAS_LEGS>(name, piece, target);
        }
    }
}
