//! Mazes with lanes one square wide, where a layer of a BFS has only a few squares.

use crate::baselines::{KNIGHT, NO_WAY, points};
use crate::course::Course;
use crate::timing::{Target, race};
use knight_distance::search::{self, Searcher};
use knight_distance::{Piece, Point};
use std::hint::black_box;
use std::marker::PhantomData;

pub fn run() {
    race_pieces::<31>(2000, [3.5, 2.4, 3.5]);
    race_pieces::<101>(300, [3.0, 2.1, 3.0]);
    race_pieces::<501>(30, [2.0, 1.4, 2.0]);
}

fn race_pieces<const SIDE: u32>(pairs: usize, most: [f64; 3]) {
    let [four_way, with_loops, king] = most.map(Target::AtMost);
    let maze = Course::maze(SIDE, pairs, 0);
    let looped = Course::maze(SIDE, pairs, SIDE * SIDE / 12);
    race_queries::<SIDE, FourWay>("four-way", &maze, four_way);
    race_queries::<SIDE, FourWay>("four-way with loops", &looped, with_loops);
    race_queries::<SIDE, King>("king", &maze, king);
    race_queries::<SIDE, Knight>("knight", &maze, Target::None);
    race_queries::<SIDE, Knight>("knight with loops", &looped, Target::None);
}

fn race_queries<const SIDE: u32, M: Mover>(kind: &str, course: &Course, target: Target) {
    let name = |query: &str| format!("narrow maze, {SIDE}², {kind}, `{query}`");
    let piece = black_box(M::PIECE);
    let (map, mut queue) = (course.ours().0, ConstantSearch::<SIDE, M>::new(course));
    let mut searcher = Searcher::new(vec![0; search::path_scratch_len(course.board, piece)]);

    let ours = |(from, to)| searcher.distance(&map, piece, from, to).unwrap().unwrap_or(NO_WAY);
    let baseline = |(from, to)| queue.distance(from, to).unwrap_or(NO_WAY);
    race(&course.pairs, (&name("distance"), ours), ("queue BFS", baseline), target);

    // Either side may choose any of the shortest paths, so only their lengths are compared.
    let ours = |(from, to)| {
        let path = searcher.path(&map, piece, from, to).unwrap();
        path.map_or(NO_WAY, |path| path.map(black_box).fold(0, |squares, _| squares + 1))
    };
    let baseline = |(from, to)| {
        let mut squares = 0;
        let path = queue.path(from, to, |square| {
            black_box(square);
            squares += 1;
        });
        path.map_or(NO_WAY, |()| squares)
    };
    race(&course.pairs, (&name("path"), ours), ("queue BFS", baseline), target);

    let is_move = |next: Option<Point>| u32::from(black_box(next).is_some());
    let ours = |(from, to)| is_move(searcher.next_move(&map, piece, from, to).unwrap());
    let baseline = |(from, to)| is_move(queue.next_move(from, to));
    race(&course.pairs, (&name("next_move"), ours), ("queue BFS", baseline), target);
}

/// A piece whose steps the baseline knows when it is compiled.
trait Mover {
    const PIECE: Piece<'static>;
    const STEPS: &[(i32, i32)];
}

struct FourWay;
struct King;
struct Knight;

impl Mover for FourWay {
    const PIECE: Piece<'static> = Piece::WAZIR;
    const STEPS: &[(i32, i32)] = &[(1, 0), (-1, 0), (0, 1), (0, -1)];
}

impl Mover for King {
    const PIECE: Piece<'static> = Piece::KING;
    const STEPS: &[(i32, i32)] =
        &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
}

impl Mover for Knight {
    const PIECE: Piece<'static> = Piece::KNIGHT;
    const STEPS: &[(i32, i32)] = &KNIGHT;
}

/// A queue BFS for one piece and one size of board, so that each step adds a constant to an index. Its
/// grid is padded with walls, it stops early, and it clears only what it touched.
struct ConstantSearch<const SIDE: u32, M> {
    /// [`Self::OPEN`], [`Self::CLOSED`], or the index of the step that reached the square.
    marks: Vec<u8>,
    queue: Vec<u32>,
    queued: usize,
    mover: PhantomData<M>,
}

impl<const SIDE: u32, M: Mover> ConstantSearch<SIDE, M> {
    const OPEN: u8 = u8::MAX;
    const CLOSED: u8 = u8::MAX - 1;
    const PADDING: u32 = 2;
    const STRIDE: u32 = SIDE + 2 * Self::PADDING;

    fn new(course: &Course) -> Self {
        let area = Self::STRIDE.pow(2) as usize;
        let mut marks = vec![Self::CLOSED; area];
        for point in points(course.board).filter(|&point| !course.is_blocked(point)) {
            marks[Self::index(point)] = Self::OPEN;
        }
        Self { marks, queue: vec![0; area], queued: 0, mover: PhantomData }
    }

    fn index(point: Point) -> usize {
        ((point.y + Self::PADDING) * Self::STRIDE + point.x + Self::PADDING) as usize
    }

    fn path(&mut self, mut from: Point, to: Point, mut visit: impl FnMut(Point)) -> Option<()> {
        for _ in 0..self.distance(to, from)? {
            visit(from);
            from = self.parent(from);
        }
        visit(to);
        Some(())
    }

    fn next_move(&mut self, from: Point, to: Point) -> Option<Point> {
        self.distance(to, from).filter(|&moves| moves > 0).map(|_| self.parent(from))
    }

    fn parent(&self, at: Point) -> Point {
        let (dx, dy) = M::STEPS[usize::from(self.marks[Self::index(at)])];
        Point::new(at.x.wrapping_add_signed(-dx), at.y.wrapping_add_signed(-dy))
    }

    fn distance(&mut self, source: Point, goal: Point) -> Option<u32> {
        let (marks, queue) = (self.marks.as_mut_slice(), self.queue.as_mut_slice());
        queue[..self.queued].iter().for_each(|&square| marks[square as usize] = Self::OPEN);
        let (source, goal) = (Self::index(source), Self::index(goal));
        marks[source] = Self::CLOSED;
        queue[0] = source as u32;
        let (mut head, mut tail, mut moves) = (0, 1, 0);
        while head < tail && marks[goal] == Self::OPEN {
            moves += 1;
            let layer = head..tail;
            head = tail;
            for position in layer {
                let here = queue[position] as usize;
                for (step, &(dx, dy)) in M::STEPS.iter().enumerate() {
                    let next = here.wrapping_add_signed((dy * Self::STRIDE as i32 + dx) as isize);
                    if marks[next] == Self::OPEN {
                        marks[next] = step as u8;
                        queue[tail] = next as u32;
                        tail += 1;
                    }
                }
                if marks[goal] != Self::OPEN {
                    break;
                }
            }
        }
        self.queued = tail;
        (marks[goal] != Self::OPEN).then_some(moves)
    }
}
