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

    /// The number of squares with the padding.
    pub fn area(&self) -> usize {
        self.blocked.len()
    }

    pub fn index(&self, point: Point) -> usize {
        (point.y as usize + self.padding) * self.stride + point.x as usize + self.padding
    }

    pub fn distance(&mut self, from: Point, to: Point) -> u32 {
        let to = self.index(to);
        self.run(from, |square, _| square == to)
    }

    /// The moves to the first square for which `is_goal(square, moves)` holds.
    #[inline]
    pub fn run(&mut self, from: Point, mut is_goal: impl FnMut(usize, u32) -> bool) -> u32 {
        let from = self.index(from);
        if is_goal(from, 0) {
            return 0;
        }
        let (moves, touched) = self.search(from, is_goal);
        self.queue[1..touched].iter().for_each(|&square| self.closed[square as usize] = false);
        self.closed[from] = self.blocked[from];
        moves
    }

    /// The distance, and how many squares were queued.
    fn search(&mut self, from: usize, mut is_goal: impl FnMut(usize, u32) -> bool) -> (u32, usize) {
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
                    if is_goal(next, moves) {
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

/// A* on the same padded grid, for the (M, N)-leaper, which must change colour with every move.
///
/// Its estimate then changes by exactly one with each move, so a move adds 0 or 2 to the length that
/// a path is expected to have. Two stacks can therefore stand in for a priority queue.
pub struct AStar<const M: i32, const N: i32, const HAS_LEGS: bool> {
    grid: QueueSearch<8, HAS_LEGS>,
    on_course: Vec<(i32, i32)>,
    detours: Vec<(i32, i32)>,
}

impl<const M: i32, const N: i32, const HAS_LEGS: bool> AStar<M, N, HAS_LEGS> {
    pub const JUMPS: [(i32, i32); 8] =
        [(M, N), (N, M), (-M, N), (-N, M), (M, -N), (N, -M), (-M, -N), (-N, -M)];

    pub fn new(board: Board, is_blocked: impl Fn(Point) -> bool) -> Self {
        let grid = QueueSearch::new(board, Self::JUMPS, is_blocked);
        Self { grid, on_course: Vec::new(), detours: Vec::new() }
    }

    pub fn distance(&mut self, from: Point, to: Point) -> u32 {
        let (target, stride) = (self.grid.index(to) as i32, self.grid.stride as i32);
        let Self { grid: QueueSearch { blocked, closed, queue, .. }, on_course, detours } = self;
        let (blocked, closed, expanded) = (&blocked[..], &mut closed[..], &mut queue[..]);
        // Squares are kept as offsets from the target.
        let index = |x: i32, y: i32| (target + y * stride + x) as usize;
        let estimate = |x: i32, y: i32| {
            let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
            let moves = x.max(y).div_ceil(N as u32).max((x + y).div_ceil((M + N) as u32));
            moves + ((moves + x + y) & 1)
        };
        let start = (from.x as i32 - to.x as i32, from.y as i32 - to.y as i32);
        let (mut length, mut count) = (estimate(start.0, start.1), 0);
        on_course.push(start);
        let moves = loop {
            let (x, y) = match on_course.pop() {
                Some((0, 0)) => break length,
                Some((x, y)) if closed[index(x, y)] => continue,
                Some(square) => square,
                None if detours.is_empty() => break NO_WAY,
                None => {
                    std::mem::swap(on_course, detours);
                    length += 2;
                    continue;
                }
            };
            closed[index(x, y)] = true;
            (expanded[count], count) = (index(x, y) as u32, count + 1);
            let here = estimate(x, y);
            for (dx, dy) in Self::JUMPS {
                let (next_x, next_y) = (x + dx, y + dy);
                if closed[index(next_x, next_y)]
                    || HAS_LEGS && blocked[index(x + dx / 2, y + dy / 2)]
                {
                    continue;
                }
                let is_nearer = estimate(next_x, next_y) < here;
                (if is_nearer { &mut *on_course } else { &mut *detours }).push((next_x, next_y));
            }
        };
        expanded[..count].iter().for_each(|&square| closed[square as usize] = false);
        on_course.clear();
        detours.clear();
        moves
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
