//! Counts, whole paths and many targets, against a queue BFS that also counts paths.

use crate::baselines::{NO_WAY, points};
use crate::course::Course;
use crate::timing::{Target, is_selected, race};
use knight_distance::search::PathCount;
use knight_distance::{Piece, Point};
use std::hint::black_box;

const BASELINE: &str = "queue BFS that counts";

pub fn run() {
    count_paths();
    count_with_no_path();
    winding_path();
    nearest_in_maze("lanes", &Course::new(201, 201, 0, |at| is_lane_wall(201, at)));
    nearest_in_maze("branches", &Course::maze(201, 0, 0));
}

/// A queue BFS for eight jumps that adds up the paths to each square. Its grid is padded with blockers,
/// and it clears only what it touched.
struct CountingSearch {
    stride: usize,
    steps: [isize; 8],
    /// One more than the moves to a square, or [`Self::UNSEEN`], or 0 for a blocker.
    layers: Vec<u32>,
    counts: Vec<u64>,
    queue: Vec<u32>,
}

impl CountingSearch {
    const UNSEEN: u32 = u32::MAX;
    const PADDING: usize = 2;

    fn new(course: &Course, piece: Piece<'_>) -> Self {
        let stride = course.board.width() as usize + 2 * Self::PADDING;
        let area = stride * (course.board.height() as usize + 2 * Self::PADDING);
        let steps = std::array::from_fn(|index| {
            let jump = piece.jumps()[index];
            jump.dy as isize * stride as isize + jump.dx as isize
        });
        let mut search = Self {
            stride,
            steps,
            layers: vec![0; area],
            counts: vec![0; area],
            queue: vec![0; area],
        };
        for point in points(course.board).filter(|&point| !course.is_blocked(point)) {
            let index = search.index(point);
            search.layers[index] = Self::UNSEEN;
        }
        search
    }

    fn index(&self, point: Point) -> usize {
        (point.y as usize + Self::PADDING) * self.stride + point.x as usize + Self::PADDING
    }

    /// The moves to the first square that `is_goal`, and the paths there.
    fn run(&mut self, from: Point, is_goal: impl Fn(usize) -> bool) -> Option<(u32, u64)> {
        let start = self.index(from);
        let (layers, counts) = (&mut self.layers[..], &mut self.counts[..]);
        let queue = &mut self.queue[..];
        layers[start] = 1;
        counts[start] = 1;
        queue[0] = start as u32;
        let (mut head, mut tail) = (0, 1);
        let mut goal = is_goal(start).then_some(start);
        let mut layer = 1;
        while goal.is_none() && head < tail {
            layer += 1;
            let frontier = std::mem::replace(&mut head, tail)..tail;
            for position in frontier {
                let here = queue[position] as usize;
                for next in self.steps.map(|step| here.wrapping_add_signed(step)) {
                    if layers[next] == Self::UNSEEN {
                        layers[next] = layer;
                        counts[next] = counts[here];
                        queue[tail] = next as u32;
                        tail += 1;
                        goal = goal.or(is_goal(next).then_some(next));
                    } else if layers[next] == layer {
                        counts[next] = counts[next].saturating_add(counts[here]);
                    }
                }
            }
        }
        queue[..tail].iter().for_each(|&square| layers[square as usize] = Self::UNSEEN);
        goal.map(|goal| (layer - 1, counts[goal]))
    }

    fn between(&mut self, from: Point, to: Point) -> Option<(u32, u64)> {
        let to = self.index(to);
        self.run(from, |square| square == to)
    }
}

fn low_bits(count: PathCount) -> u32 {
    if let PathCount::Exactly(count) = count { count as u32 } else { u32::MAX }
}

fn count_paths() {
    let knight = black_box(Piece::KNIGHT);
    let by_queue = |course: &Course| {
        let mut queue = CountingSearch::new(course, knight);
        move |(from, to)| queue.between(from, to).map_or(0, |(_, count)| count as u32)
    };

    let course = Course::scattered(16, 16, 20_000, 35);
    let board = course.small_board();
    let ours = |(from, to)| low_bits(board.count_paths(knight, from, to).unwrap());
    let name = "`SmallBoard::count_paths`, knight, 16×16, 35%";
    race(&course.pairs, (name, ours), (BASELINE, by_queue(&course)), Target::AtMost(0.6));

    let course = Course::scattered(24, 24, 10_000, 35);
    let (map, mut searcher) = course.ours();
    let counts = &mut [0; 24 * 24];
    let ours = |(from, to)| low_bits(searcher.count_paths(&map, knight, from, to, counts).unwrap());
    let name = "`Searcher::count_paths`, knight, 24×24, 35%";
    race(&course.pairs, (name, ours), (BASELINE, by_queue(&course)), Target::AtMost(2.0));
}

fn count_with_no_path() {
    let name = "`Searcher::count_paths`, out of a closed room of 200², 3,000²";
    if !is_selected(name) {
        return;
    }
    let course = Course::with_closed_room(3000, 200, 1);
    let (map, mut searcher) = course.ours();
    let mut counts = vec![0; 3000 * 3000];
    let ours = |(from, to)| {
        let count = searcher.count_paths(&map, Piece::KNIGHT, from, to, &mut counts).unwrap();
        if count == PathCount::Exactly(0) { NO_WAY } else { 0 }
    };
    let baseline = ("`Searcher::distance`", course.distance(Piece::KNIGHT));
    race(&course.pairs, (name, ours), baseline, Target::AtMost(1.2));
}

/// Every other row is a wall, with a gap at its left and its right end in turn.
fn is_lane_wall(side: u32, Point { x, y }: Point) -> bool {
    y % 2 == 1 && x != if y % 4 == 1 { side - 1 } else { 0 }
}

fn winding_path() {
    let course = Course::new(16, 16, 0, |at| is_lane_wall(16, at));
    let pairs = Vec::from_iter((0..64).map(|x| (Point::new(x % 8, 0), Point::new(8 + x / 8, 12))));
    let king = black_box(Piece::KING);
    let board = course.small_board();
    let mut queue = CountingSearch::new(&course, king);
    let ours = |(from, to)| {
        let path = board.path(king, from, to).unwrap().unwrap();
        path.map(black_box).skip(1).fold(0, |moves, _| moves + 1)
    };
    race(
        &pairs,
        ("`SmallBoard::path`, king, about 100 winding moves", ours),
        (BASELINE, |(from, to)| queue.between(from, to).unwrap().0),
        Target::AtMost(5.0),
    );
}

/// The targets are the 3,000 squares that are farthest from the start. The baseline has a flag for
/// each square, which it sets for each query.
fn nearest_in_maze(shape: &str, course: &Course) {
    let king = black_box(Piece::KING);
    let (map, mut searcher) = course.ours();
    let start = Point::new(0, 0);
    let mut by_distance = Vec::new();
    searcher.for_each_within(&map, king, start, u32::MAX, |at, _| by_distance.push(at)).unwrap();
    let targets = &by_distance[by_distance.len() - 3000..];

    let mut queue = CountingSearch::new(course, king);
    let mut is_target = vec![false; queue.layers.len()];
    let baseline = |from| {
        targets.iter().for_each(|&target| is_target[queue.index(target)] = true);
        let found = queue.run(from, |square| is_target[square]);
        targets.iter().for_each(|&target| is_target[queue.index(target)] = false);
        found.unwrap().0
    };
    let ours = |from| searcher.nearest(&map, king, from, targets).unwrap().unwrap().1;
    let name = format!("`nearest` of 3,000 far targets, king, 201² maze of {shape}");
    race(&[start], (&name, ours), (BASELINE, baseline), Target::AtMost(8.0));
}
