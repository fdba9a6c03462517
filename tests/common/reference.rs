//! The reference: a plain queue search that shares no code with the crate.
#![allow(dead_code, reason = "each test program uses its own part")]

use std::collections::{BTreeSet, VecDeque};

pub type Cell = (u32, u32);

/// A board, a piece and the blocked squares.
#[derive(Clone, Debug)]
pub struct World {
    pub width: u32,
    pub height: u32,
    pub jumps: Vec<(i64, i64)>,
    /// Whether a blocker on the orthogonal first step stops a jump, as it does the xiangqi horse.
    pub lame: bool,
    /// For any other lame piece: the squares that each jump needs to be on the board and free.
    pub legs: Vec<Vec<(i64, i64)>>,
    /// Whether the last move may land on a blocked square.
    pub captures: bool,
    /// One flag for each square, row by row.
    pub blocked: Vec<bool>,
}

/// The jumps of the (m, n)-leaper.
pub fn leaper(m: i64, n: i64) -> Vec<(i64, i64)> {
    let mut jumps = vec![(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)];
    jumps.sort_unstable();
    jumps.dedup();
    jumps
}

/// Every size up to 12×12, and boards 1 to 5 wide up to `length`, both ways round.
pub fn small_and_long_sizes(length: u32) -> Vec<(u32, u32)> {
    let all = (1..=length).flat_map(|width| (1..=length).map(move |height| (width, height)));
    all.filter(|&(width, height)| width.max(height) <= 12 || width.min(height) <= 5).collect()
}

impl World {
    pub fn new(width: u32, height: u32, jumps: Vec<(i64, i64)>) -> Self {
        Self {
            width,
            height,
            jumps,
            lame: false,
            legs: Vec::new(),
            captures: false,
            blocked: vec![false; (width * height) as usize],
        }
    }

    pub fn knight(width: u32, height: u32) -> Self {
        Self::new(width, height, leaper(1, 2))
    }

    pub fn index(&self, (x, y): Cell) -> usize {
        (y * self.width + x) as usize
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub fn blocked_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.blocked[self.index(cell)])
    }

    /// Whether `cell` is free once the piece has left `start`.
    pub fn is_free(&self, start: Cell, cell: Cell) -> bool {
        cell == start || !self.blocked[self.index(cell)]
    }

    /// The legal moves from `at` for a piece that has left `start`.
    pub fn moves(&self, start: Cell, at: Cell) -> impl Iterator<Item = Cell> {
        let on_board = move |(dx, dy): (i64, i64)| {
            let x = u32::try_from(i64::from(at.0) + dx).ok().filter(|&x| x < self.width)?;
            let y = u32::try_from(i64::from(at.1) + dy).ok().filter(|&y| y < self.height)?;
            Some((x, y))
        };
        let is_open = move |leg| on_board(leg).is_some_and(|cell| self.is_free(start, cell));
        let jumps = if self.is_free(start, at) { &self.jumps[..] } else { &[] };
        let unhindered = jumps.iter().enumerate().filter(move |&(index, (dx, dy))| {
            (!self.lame || is_open((dx / 2, dy / 2)))
                && self.legs.get(index).is_none_or(|legs| legs.iter().all(|&leg| is_open(leg)))
        });
        unhindered
            .filter_map(move |(_, &jump)| on_board(jump))
            .filter(move |&cell| self.captures || self.is_free(start, cell))
    }

    /// The number of shortest paths, or `u128::MAX` if it is at least that.
    pub fn count_paths(&self, from: Cell, to: Cell) -> u128 {
        let distances = self.distances(from);
        let mut cells: Vec<Cell> =
            self.cells().filter(|&cell| distances[self.index(cell)].is_some()).collect();
        cells.sort_by_key(|&cell| distances[self.index(cell)]);
        let mut counts = vec![0_u128; distances.len()];
        counts[self.index(from)] = 1;
        for at in cells {
            let (here, count) = (distances[self.index(at)], counts[self.index(at)]);
            for next in self.moves(from, at).map(|cell| self.index(cell)).collect::<BTreeSet<_>>() {
                if distances[next] == here.map(|moves| moves + 1) {
                    counts[next] = counts[next].saturating_add(count);
                }
            }
        }
        counts[self.index(to)]
    }

    /// The distance from `start` to each square, row by row.
    pub fn distances(&self, start: Cell) -> Vec<Option<u32>> {
        let mut found = vec![None; self.blocked.len()];
        found[self.index(start)] = Some(0);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((at, moves)) = queue.pop_front() {
            for next in self.moves(start, at) {
                if found[self.index(next)].is_none() {
                    found[self.index(next)] = Some(moves + 1);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        found
    }

    /// The least distance from any of `starts` to each square, each searched on its own.
    pub fn nearest(&self, starts: impl IntoIterator<Item = Cell>) -> Vec<Option<u32>> {
        starts.into_iter().fold(vec![None; self.blocked.len()], |best, start| {
            let both = best.into_iter().zip(self.distances(start));
            both.map(|(old, new)| old.into_iter().chain(new).min()).collect()
        })
    }

    pub fn distance(&self, from: Cell, to: Cell) -> Option<u32> {
        self.distances(from)[self.index(to)]
    }

    /// Every ordered pair with its distance.
    pub fn all_pairs(&self) -> impl Iterator<Item = (Cell, Cell, Option<u32>)> {
        self.cells().flat_map(|from| {
            self.cells().zip(self.distances(from)).map(move |(to, moves)| (from, to, moves))
        })
    }

    /// Panics unless `path` is a shortest legal path from `from` to `to`, or there is none.
    pub fn assert_shortest(&self, from: Cell, to: Cell, path: Option<&[Cell]>) {
        let moves = path.map(|path| path.len() as u32 - 1);
        assert_eq!(moves, self.distance(from, to), "{from:?} to {to:?} in {self:?}");
        let Some(path) = path else { return };
        assert_eq!((path[0], path[path.len() - 1]), (from, to));
        for step in path.windows(2) {
            assert!(self.moves(from, step[0]).any(|next| next == step[1]), "{step:?} in {self:?}");
        }
    }
}
