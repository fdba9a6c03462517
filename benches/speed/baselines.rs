//! What a careful programmer would write without this crate.

use knight_distance::{Board, Point};

pub const NO_WAY: u32 = u32::MAX;
pub const KNIGHT: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The squares of `board`, row by row.
pub fn points(board: Board) -> impl Iterator<Item = Point> {
    (0..board.height()).flat_map(move |y| (0..board.width()).map(move |x| Point::new(x, y)))
}

/// A queue BFS with early exit that clears only what it touched. Its grid is padded with blockers,
/// so it checks no coordinates. The number of jumps is a constant, so their loop is unrolled.
pub struct QueueSearch<const JUMPS: usize, const HAS_LEGS: bool = false> {
    stride: usize,
    padding: usize,
    steps: [isize; JUMPS],
    legs: [isize; JUMPS],
    blocked: Vec<bool>,
    closed: Vec<bool>,
    queue: Vec<u32>,
}

impl<const JUMPS: usize, const HAS_LEGS: bool> QueueSearch<JUMPS, HAS_LEGS> {
    pub fn new(
        board: Board,
        jumps: [(i32, i32); JUMPS],
        is_blocked: impl Fn(Point) -> bool,
    ) -> Self {
        let padding = jumps.iter().map(|(dx, dy)| dx.abs().max(dy.abs())).max().unwrap() as usize;
        let stride = board.width() as usize + 2 * padding;
        let padded_area = stride * (board.height() as usize + 2 * padding);
        let offset = |dx: i32, dy: i32| dy as isize * stride as isize + dx as isize;
        let mut search = Self {
            stride,
            padding,
            steps: jumps.map(|(dx, dy)| offset(dx, dy)),
            legs: jumps.map(|(dx, dy)| offset(dx / 2, dy / 2)),
            blocked: vec![true; padded_area],
            closed: vec![true; padded_area],
            queue: vec![0; padded_area],
        };
        for point in points(board) {
            let index = search.index(point);
            search.blocked[index] = is_blocked(point);
        }
        search.closed.copy_from_slice(&search.blocked);
        search
    }

    fn index(&self, point: Point) -> usize {
        (point.y as usize + self.padding) * self.stride + point.x as usize + self.padding
    }

    pub fn distance(&mut self, from: Point, to: Point) -> u32 {
        let (from, to) = (self.index(from), self.index(to));
        if from == to {
            return 0;
        }
        let (moves, touched) = self.search(from, to);
        self.queue[1..touched].iter().for_each(|&square| self.closed[square as usize] = false);
        self.closed[from] = self.blocked[from];
        moves
    }

    /// The distance, and how many squares were queued.
    fn search(&mut self, from: usize, to: usize) -> (u32, usize) {
        let (closed, queue) = (self.closed.as_mut_slice(), self.queue.as_mut_slice());
        closed[from] = true;
        queue[0] = from as u32;
        let (mut head, mut tail, mut moves) = (0, 1, 0);
        while head < tail {
            moves += 1;
            let layer = std::mem::replace(&mut head, tail)..tail;
            for position in layer {
                let here = queue[position] as usize;
                for (step, leg) in self.steps.into_iter().zip(self.legs) {
                    let next = here.wrapping_add_signed(step);
                    if closed[next] || HAS_LEGS && self.blocked[here.wrapping_add_signed(leg)] {
                        continue;
                    }
                    if next == to {
                        return (moves, tail);
                    }
                    closed[next] = true;
                    queue[tail] = next as u32;
                    tail += 1;
                }
            }
        }
        (NO_WAY, tail)
    }
}

/// Breadth-first search by the `pathfinding` crate.
pub fn with_pathfinding(side: u32, from: Point, to: Point) -> u32 {
    let moves = |&(x, y): &(u32, u32)| {
        let landings =
            KNIGHT.map(|(dx, dy)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
        landings.into_iter().filter(|&(x, y)| x < side && y < side)
    };
    let path = pathfinding::prelude::bfs(&(from.x, from.y), moves, |&at| at == (to.x, to.y));
    path.map_or(NO_WAY, |path| path.len() as u32 - 1)
}

/// The closed form with the corner rule. It checks nothing, and needs both sides to be 5 or more.
#[inline]
#[allow(clippy::manual_div_ceil, reason = "`div_ceil` is slower")]
pub fn closed_form(width: u32, height: u32, from: Point, to: Point) -> u32 {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let (x, y) = (dx.max(dy), dx.min(dy));
    let corner = |p: Point| (p.x == 0 || p.x == width - 1) && (p.y == 0 || p.y == height - 1);
    if x == 1 && y == 0 {
        return 3;
    }
    if x == 2 && y == 2 || x == 1 && y == 1 && (corner(from) || corner(to)) {
        return 4;
    }
    let moves = ((x + 1) / 2).max((x + y + 2) / 3);
    moves + ((moves + x + y) & 1)
}

/// The tables that chess engines use.
pub struct ChessTables {
    pub raw: [[u8; 64]; 64],
    by_offset: [u8; 64],
    corners: [bool; 64],
}

impl ChessTables {
    pub fn new() -> Self {
        let point = |square: usize| Point::new(square as u32 % 8, square as u32 / 8);
        let mut search = QueueSearch::<8>::new(Board::CHESS, KNIGHT, |_| false);
        let raw: [[u8; 64]; 64] = std::array::from_fn(|from| {
            std::array::from_fn(|to| search.distance(point(from), point(to)) as u8)
        });
        let mut by_offset = raw[0];
        by_offset[9] = raw[9][18];
        Self {
            raw,
            by_offset,
            corners: std::array::from_fn(|square| [0, 7, 56, 63].contains(&square)),
        }
    }

    #[inline]
    pub fn by_offset_and_corner(&self, from: usize, to: usize) -> u8 {
        let offset = 8 * (from / 8).abs_diff(to / 8) + (from % 8).abs_diff(to % 8);
        if offset == 9 && (self.corners[from] || self.corners[to]) {
            return 4;
        }
        self.by_offset[offset % 64]
    }
}
