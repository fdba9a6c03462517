//! The BFS: one kernel for every piece and every query.
//!
//! Two planes give each square one of four states:
//!
//! | `current` | `next` | The square is |
//! |---|---|---|
//! | 0 | 0 | not seen yet |
//! | 1 | 0 | in the frontier, the layer that is being expanded |
//! | 0 | 1 | in the layer after it |
//! | 1 | 1 | done |
//!
//! Swapping the planes starts the next layer. A word is in the queue exactly while its two planes
//! differ, so a layer costs time for its own words only.
//!
//! A blocked square joins a layer like any other, but the BFS does not go on from it. That is how a
//! capture is found, and how a backward BFS reaches a start that is marked.

use super::horizon::Horizon;
use super::path::write_notes;
use super::queue::Queue;
use super::run::Run;
use super::scratch::{Parts, Scratch};
use super::stepper::{Direction, Landing, Stepper};
use crate::map::Terrain;
use crate::map::bits::{self, Locator, square_of};
use crate::shared::piece::{Kind, Piece};
use crate::shared::{IS_HOSTED, Point};

/// One BFS to run.
#[derive(Clone, Copy)]
pub struct Bfs<'a> {
    pub terrain: &'a Terrain<'a>,
    pub piece: &'a Piece<'a>,
    pub direction: Direction,
    /// The first layer. These squares are expanded even if they are blocked.
    pub sources: &'a [Point],
    /// The index of the square to stop at.
    pub goal: Option<u32>,
    /// What may be skipped on the way there.
    pub horizon: Option<&'a Horizon>,
    /// The BFS gives up after the layer at this distance.
    pub most_moves: u32,
    /// The BFS gives up before a layer that would take it past this many words.
    pub most_words: u32,
    /// How many planes record the jump that reached each square. It is 0 unless a path is wanted.
    pub note_planes: u32,
}

/// Why a BFS stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It reached its goal in this many moves.
    Found(u32),
    /// It saw every square that can be reached.
    Exhausted,
    /// It saw every square that the limit on moves allows, and skipped others.
    OutOfMoves,
    /// It reached the limit on words.
    OutOfWords,
}

/// The two state planes, to read.
#[derive(Clone, Copy)]
pub struct Planes<'a>(pub [&'a [u64]; 2]);

impl Planes<'_> {
    /// Whether `square` is in a layer before the frontier.
    #[inline]
    pub fn is_done(self, square: u32) -> bool {
        bits::get(self.0[0], square) && bits::get(self.0[1], square)
    }
}

/// The frontier, just before it is expanded.
pub struct Layer<'a> {
    /// The distance of its squares.
    pub moves: u32,
    pub planes: Planes<'a>,
    words: [&'a [u64]; 2],
}

impl Layer<'_> {
    /// Calls `visit` with the index of each of its squares that is not set in the plane `skipped`.
    #[inline]
    pub fn for_each(&self, skipped: &[u64], mut visit: impl FnMut(u32)) {
        let [current, next] = self.planes.0;
        for words in self.words {
            for word in words.iter().map(|&word| word as usize) {
                let others = bits::word(next, word) | bits::word(skipped, word);
                bits::squares(word, bits::word(current, word) & !others).for_each(&mut visit);
            }
        }
    }
}

/// A query's callback for each layer, if it has one.
pub type OnLayer<'a, 'f> = Option<&'a mut (dyn FnMut(&Layer<'_>) + 'f)>;

impl<'a> Bfs<'a> {
    /// A BFS that goes everywhere and records nothing.
    #[inline]
    pub fn new(
        terrain: &'a Terrain<'a>,
        piece: &'a Piece<'a>,
        direction: Direction,
        sources: &'a [Point],
    ) -> Self {
        let (most_moves, most_words) = (u32::MAX, u32::MAX);
        Self {
            terrain,
            piece,
            direction,
            sources,
            goal: None,
            horizon: None,
            most_moves,
            most_words,
            note_planes: 0,
        }
    }

    /// Firmware with only one kind of query gets this inlined, which takes much less stack.
    #[cfg_attr(not(target_os = "none"), inline(never))]
    pub fn run(&self, scratch: &mut Scratch<'_>, on_layer: OnLayer<'_, '_>) -> Outcome {
        match (self.piece.kind, self.note_planes) {
            // Firmware would rather have one copy of the kernel than several faster ones.
            _ if !IS_HOSTED => self.run_as(self.piece, self.note_planes, scratch, on_layer),
            (Kind::Knight, 0) => self.run_as(&Piece::KNIGHT, 0, scratch, on_layer),
            (Kind::Horse, 0) => self.run_as(&Piece::HORSE, 0, scratch, on_layer),
            (Kind::EightWay(jumps), 0) => {
                let leaper = Piece { kind: Kind::EightWay(jumps), captures: false };
                self.run_as(&leaper, 0, scratch, on_layer)
            }
            (_, 0) => self.run_as(self.piece, 0, scratch, on_layer),
            (_, note_planes) => self.run_as(self.piece, note_planes, scratch, on_layer),
        }
    }

    /// Each call of this is a copy of the kernel, specialised for the arguments that are constants.
    #[inline(always)]
    fn run_as(
        &self,
        piece: &Piece<'_>,
        note_planes: u32,
        scratch: &mut Scratch<'_>,
        on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        let Parts { planes: [current, next], queue, notes } =
            scratch.prepare(self.terrain.board, note_planes);
        // This tells the compiler that the planes are equally long, so one bounds check serves both.
        let Some(next) = next.get_mut(..current.len()) else { return Outcome::OutOfWords };
        let mut wave = Wave { current, next, queue: Queue::new(queue), notes, note_planes };
        self.sources
            .iter()
            .for_each(|&source| wave.start_from(square_of(self.terrain.board, source)));
        let outcome =
            wave.spread(self, &Stepper::new(*self.terrain, piece, self.direction), on_layer);
        scratch.leftovers.history_len = wave.queue.history_len();
        outcome
    }
}

/// One BFS in progress.
struct Wave<'a> {
    current: &'a mut [u64],
    next: &'a mut [u64],
    queue: Queue<'a>,
    notes: &'a mut [u64],
    note_planes: u32,
}

impl Wave<'_> {
    #[inline(always)]
    fn start_from(&mut self, square: u32) {
        let word = bits::word_of(square);
        self.queue.push_if(bits::word(self.current, word) == 0, word);
        bits::set(self.current, square, true);
    }

    #[inline(always)]
    fn spread(
        &mut self,
        bfs: &Bfs<'_>,
        stepper: &Stepper<'_>,
        mut on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        let (board, locator) = (bfs.terrain.board, Locator::new(bfs.terrain.board));
        let (mut moves, mut words, mut outcome) = (0, 0, Outcome::Exhausted);
        // The sources are expanded even if they are blocked, so the blockers apply from the second layer on.
        let mut blocked: &[u64] = &[];
        while !self.queue.is_empty() {
            if let Some(on_layer) = &mut on_layer {
                let planes = Planes([self.current, self.next]);
                on_layer(&Layer { moves, planes, words: self.queue.words() });
            }
            if bfs.goal.is_some_and(|goal| bits::get(self.current, goal)) {
                return Outcome::Found(moves);
            }
            if moves == bfs.most_moves {
                return Outcome::OutOfMoves;
            }
            if IS_HOSTED && bfs.most_words != u32::MAX {
                words += self.queue.words().iter().map(|part| part.len()).sum::<usize>();
                if words > bfs.most_words as usize {
                    return Outcome::OutOfWords;
                }
            }
            let horizon = bfs.horizon.filter(|_| IS_HOSTED && bfs.most_moves != u32::MAX);
            let range = horizon.map(|horizon| horizon.range(bfs.most_moves - moves));
            let layer_end = self.queue.end();
            while let Some(word) = self.queue.pop_before(layer_end) {
                let squares = self.retire(word) & !bits::word(blocked, word);
                let Some(run) = Run::new(locator, word, squares) else { continue };
                if range.is_none_or(|range| range.meets(board, run)) {
                    stepper.expand(
                        run,
                        #[inline(always)]
                        |landing| self.land(landing),
                    );
                } else {
                    outcome = Outcome::OutOfMoves;
                }
            }
            core::mem::swap(&mut self.current, &mut self.next);
            (moves, blocked) = (moves + 1, bfs.terrain.blocked);
        }
        outcome
    }

    /// Marks the frontier's squares in `word` as done, and returns them.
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

    /// Adds a landing to the next layer. It may straddle two words.
    #[inline(always)]
    fn land(&mut self, landing: Landing) {
        let (word, shift) = (bits::word_of(landing.first), landing.first % u64::BITS);
        self.admit(word, landing.bits << shift, landing.jump, landing.by_mirror_image << shift);
        if shift + landing.last >= u64::BITS {
            let back = u64::BITS - shift;
            self.admit(
                word + 1,
                landing.bits >> back,
                landing.jump,
                landing.by_mirror_image >> back,
            );
        }
    }

    /// Adds those `squares` of `word` that are not seen yet to the next layer.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn admit(&mut self, word: usize, squares: u64, jump: usize, by_mirror_image: u64) {
        let (Some(&current), Some(next)) = (self.current.get(word), self.next.get_mut(word)) else {
            return;
        };
        let fresh = squares & !(current | *next);
        let was_idle = current == *next;
        *next |= fresh;
        self.queue.push_if(was_idle & (fresh != 0), word);
        if self.note_planes > 0 {
            let notes = self.notes.get_mut(word * self.note_planes as usize..).unwrap_or_default();
            write_notes(
                bits::take(&mut { notes }, self.note_planes as usize),
                fresh,
                jump,
                by_mirror_image,
            );
        }
    }
}
