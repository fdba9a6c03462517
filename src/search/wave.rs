//! The breadth-first search: one kernel for every piece and every query.
//!
//! Two planes give each square one of four states:
//!
//! | `current` | `next` | The square is |
//! |---|---|---|
//! | 0 | 0 | not seen yet |
//! | 1 | 0 | in the layer that is being expanded |
//! | 0 | 1 | in the layer after it |
//! | 1 | 1 | done, or blocked |
//!
//! Swapping the planes starts the next layer. A word is in the queue exactly while its two planes
//! differ, so a layer costs time for its own words only.

use super::bits;
use super::horizon::Horizon;
use super::piece::{Jump, KNIGHT_JUMPS, Kind, Piece};
use super::queue::Queue;
use super::run::{Run, square_of};
use crate::geometry::{Board, Point};

/// Squares of one word that a jump has just reached for the first time. There may be none.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub word: usize,
    pub bits: u64,
    /// The index of the jump among those of the piece.
    pub jump: usize,
    pub moves: u32,
}

/// One search in progress.
pub struct Wave<'a> {
    board: Board,
    blocked: &'a [u64],
    current: &'a mut [u64],
    next: &'a mut [u64],
    queue: Queue<'a>,
}

impl<'a> Wave<'a> {
    /// The scratch words that a search needs when a plane has `plane_len`.
    pub const fn scratch_len(plane_len: u64) -> u64 {
        3 * plane_len + 1
    }

    /// A search that has seen nothing yet.
    #[inline(always)]
    pub fn new(board: Board, blocked: &'a [u64], mut scratch: &'a mut [u64]) -> Self {
        let mut plane = || {
            let plane = bits::take(&mut scratch, blocked.len());
            plane.iter_mut().zip(blocked).for_each(|(word, &blockers)| *word = blockers);
            plane
        };
        let (current, next) = (plane(), plane());
        Self { board, blocked, current, next, queue: Queue::new(scratch) }
    }

    /// Puts `start` in the first layer, blocked or not.
    pub fn start_from(&mut self, start: Point) {
        let square = square_of(self.board, start);
        let word = bits::word_of(square);
        self.queue.push_if(self.current.get(word) == self.next.get(word), word);
        bits::set(self.current, square, true);
        bits::set(self.next, square, false);
    }

    /// Searches until it finds the target of `horizon`, and returns its distance, or until
    /// nothing is left to see. The target must not be blocked.
    #[inline]
    pub fn spread(
        self,
        piece: &Piece<'_>,
        horizon: Option<Horizon>,
        observe: &mut impl FnMut(Arrival),
    ) -> Option<u32> {
        match piece.0 {
            Kind::Knight => self.spread_by(&KNIGHT_JUMPS, false, horizon, observe),
            kind => self.spread_by(piece.jumps(), matches!(kind, Kind::Horse), horizon, observe),
        }
    }

    #[inline(always)]
    fn spread_by(
        mut self,
        jumps: &[Jump],
        has_legs: bool,
        horizon: Option<Horizon>,
        observe: &mut impl FnMut(Arrival),
    ) -> Option<u32> {
        let mut moves = 0;
        while !self.queue.is_empty() {
            match horizon {
                Some(horizon) if self.has_reached(horizon.target) => return Some(moves),
                Some(horizon) if moves == horizon.moves => break,
                _ => {}
            }
            let layer_end = self.queue.end();
            while let Some(word) = self.queue.pop_before(layer_end) {
                let mut squares = self.retire(word);
                while let Some(run) = Run::take(self.board, word, &mut squares) {
                    if horizon.is_none_or(|horizon| horizon.admits(run, moves)) {
                        self.expand(run, jumps, has_legs, moves + 1, observe);
                    }
                }
            }
            core::mem::swap(&mut self.current, &mut self.next);
            moves += 1;
        }
        None
    }

    #[inline(always)]
    fn has_reached(&self, target: Point) -> bool {
        bits::get(self.current, square_of(self.board, target))
    }

    /// Marks this layer's squares in `word` as done, and returns them.
    #[inline(always)]
    fn retire(&mut self, word: usize) -> u64 {
        let (Some(&current), Some(next)) = (self.current.get(word), self.next.get_mut(word)) else {
            return 0;
        };
        let squares = current & !*next;
        *next |= squares;
        self.queue.push_if(*next != current, word);
        squares
    }

    #[inline(always)]
    fn expand(
        &mut self,
        run: Run,
        jumps: &[Jump],
        has_legs: bool,
        moves: u32,
        observe: &mut impl FnMut(Arrival),
    ) {
        for (index, &jump) in jumps.iter().enumerate() {
            let run = if has_legs { self.without_hobbled(run, jump) } else { run };
            let Some((first, squares)) = run.jumped(self.board, jump) else { continue };
            let mut land = |word, squares| {
                observe(Arrival { word, bits: self.land(word, squares), jump: index, moves });
            };
            let (word, shift) = (bits::word_of(first), first % u64::BITS);
            land(word, squares << shift);
            if shift + run.last >= u64::BITS {
                land(word + 1, squares >> (u64::BITS - shift));
            }
        }
    }

    /// The squares of `run` whose orthogonal first step along `jump` is free.
    #[inline(always)]
    fn without_hobbled(&self, run: Run, jump: Jump) -> Run {
        // A leg off the board reads some other square, but the jump then leaves the board too.
        let step = (jump.dy / 2).wrapping_mul(self.board.width() as i32).wrapping_add(jump.dx / 2);
        let legs = match square_of(self.board, run.start).checked_add_signed(step) {
            Some(first) => bits::starting_at(self.blocked, first),
            None => bits::starting_at(self.blocked, 0) << 1,
        };
        Run { bits: run.bits & !legs, ..run }
    }

    /// Adds the unseen among `squares` of `word` to the next layer, and returns them.
    #[inline(always)]
    fn land(&mut self, word: usize, squares: u64) -> u64 {
        let (Some(&current), Some(next)) = (self.current.get(word), self.next.get_mut(word)) else {
            return 0;
        };
        let fresh = squares & !(current | *next);
        self.queue.push_if((fresh != 0) & (current == *next), word);
        *next |= fresh;
        fresh
    }
}
