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

use super::bits::{self, square_of};
use super::horizon::Horizon;
use super::observer::{Arrival, Observer};
use super::queue::Queue;
use super::run::Run;
use super::stepper::{Landing, Stepper};
use crate::shared::piece::{Kind, Piece};
use crate::shared::{Board, Point};

/// What to search for.
pub struct Search<'a> {
    pub board: Board,
    pub blocked: &'a [u64],
    pub piece: &'a Piece<'a>,
    /// The first layer, blocked or not.
    pub starts: &'a [Point],
    /// Its target must not be blocked. With no horizon, the search goes everywhere.
    pub horizon: Option<Horizon>,
}

impl Search<'_> {
    /// The scratch words that a search needs when a plane has `plane_len`.
    pub const fn scratch_len(plane_len: u32) -> u32 {
        3 * plane_len + 1
    }

    /// The distance to the target, if there is one and it lies within the horizon.
    #[inline]
    pub fn perform(&self, scratch: &mut [u64], observer: &mut impl Observer) -> Option<u32> {
        match self.piece.0 {
            // Firmware would rather have one copy of the kernel than up to six faster ones.
            _ if cfg!(target_os = "none") => self.perform_compactly(scratch, observer),
            Kind::Knight => self.perform_as(&Piece::KNIGHT, scratch, observer),
            _ => self.perform_as(self.piece, scratch, observer),
        }
    }

    #[inline(never)]
    fn perform_compactly(&self, scratch: &mut [u64], observer: &mut dyn Observer) -> Option<u32> {
        self.perform_as(self.piece, scratch, observer)
    }

    #[inline(always)]
    fn perform_as(
        &self,
        piece: &Piece<'_>,
        mut scratch: &mut [u64],
        observer: &mut (impl Observer + ?Sized),
    ) -> Option<u32> {
        let Self { board, blocked, .. } = *self;
        let [current, next] = [(); 2].map(|()| {
            let plane = bits::take(&mut scratch, blocked.len());
            plane.iter_mut().zip(blocked).for_each(|(word, &blockers)| *word = blockers);
            plane
        });
        let mut wave = Wave { board, blocked, current, next, queue: Queue::new(scratch) };
        self.starts.iter().for_each(|&start| wave.start_from(start));
        wave.spread(Stepper::new(piece), self.horizon, observer)
    }
}

/// One search in progress.
struct Wave<'a> {
    board: Board,
    blocked: &'a [u64],
    current: &'a mut [u64],
    next: &'a mut [u64],
    queue: Queue<'a>,
}

impl Wave<'_> {
    #[inline(always)]
    fn start_from(&mut self, start: Point) {
        let square = square_of(self.board, start);
        let word = bits::word_of(square);
        self.queue.push_if(self.current.get(word) == self.next.get(word), word);
        bits::set(self.current, square, true);
        bits::set(self.next, square, false);
    }

    #[inline(always)]
    fn spread(
        mut self,
        stepper: Stepper<'_>,
        horizon: Option<Horizon>,
        observer: &mut (impl Observer + ?Sized),
    ) -> Option<u32> {
        let mut moves = 0;
        while !self.queue.is_empty() {
            match horizon {
                Some(horizon) if self.has_reached(horizon.target) => return Some(moves),
                Some(horizon) if moves == horizon.moves => break,
                _ => {}
            }
            let range = horizon.map(|horizon| horizon.range(moves));
            let layer_end = self.queue.end();
            while let Some(word) = self.queue.pop_before(layer_end) {
                let mut squares = self.retire(word);
                while let Some(run) = Run::take(self.board, word, &mut squares) {
                    if range.is_none_or(|range| range.meets(run.start, run.last)) {
                        stepper.expand(self.board, self.blocked, run, |landing| {
                            self.land(landing, moves + 1, observer);
                        });
                    }
                }
            }
            core::mem::swap(&mut self.current, &mut self.next);
            moves += 1;
        }
        None
    }

    #[inline]
    fn has_reached(&self, target: Point) -> bool {
        bits::get(self.current, square_of(self.board, target))
    }

    /// Marks this layer's squares in `word` as done, and returns them.
    #[inline]
    fn retire(&mut self, word: usize) -> u64 {
        let (Some(&current), Some(next)) = (self.current.get(word), self.next.get_mut(word)) else {
            return 0;
        };
        let squares = current & !*next;
        *next |= squares;
        self.queue.push_if(*next != current, word);
        squares
    }

    /// Splits `landing` at the boundary between words.
    #[inline(always)]
    fn land(&mut self, landing: Landing, moves: u32, observer: &mut (impl Observer + ?Sized)) {
        let (word, shift) = (bits::word_of(landing.first), landing.first % u64::BITS);
        let mut arrive = |word, squares, by_next_jump| {
            let bits = self.admit(word, squares);
            let by_next_jump = bits & by_next_jump;
            observer.observe(Arrival { word, bits, jump: landing.jump, by_next_jump, moves });
        };
        arrive(word, landing.bits << shift, landing.by_next_jump << shift);
        if shift + landing.last >= u64::BITS {
            let back = u64::BITS - shift;
            arrive(word + 1, landing.bits >> back, landing.by_next_jump >> back);
        }
    }

    /// Adds the unseen among `squares` of `word` to the next layer, and returns them.
    #[inline]
    fn admit(&mut self, word: usize, squares: u64) -> u64 {
        let (Some(&current), Some(next)) = (self.current.get(word), self.next.get_mut(word)) else {
            return 0;
        };
        let fresh = squares & !(current | *next);
        let was_idle = current == *next;
        *next |= fresh;
        self.queue.push_if(was_idle & (fresh != 0), word);
        fresh
    }
}
