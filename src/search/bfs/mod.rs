//! The BFS behind [`search`](crate::search): any piece, on a board of any size, forward or backward.
//!
//! The frontier's squares that share a word are a [`span`], and [`step`] moves a span by every jump
//! of the piece, or [`neighbours`] by its single steps. [`state`] records where it lands, in memory that
//! [`scratch`] keeps clear. The search for the nearest of several [`targets`] has states of its own.
//!
//! A blocked square may join a layer like any other, but the BFS does not go on from it. That is how a
//! capture is found, and how a backward BFS reaches a start that is marked.

mod horizon;
mod neighbours;
pub mod parents;
mod queue;
pub mod scratch;
mod span;
mod state;
mod step;
pub mod targets;

pub use horizon::{Range, Reach};
pub use state::{Layer, State};

use crate::shared::{FAVOURS_SPEED, MoveSet, Point, Steps, apart};
use crate::walls::bits::{self, square_of};
use crate::walls::{Direction, Terrain};
use core::ops::ControlFlow;
use scratch::Scratch;
use span::Span;
use step::Stepper;

/// One BFS to run.
#[derive(Clone, Copy)]
pub struct Bfs<'a> {
    pub terrain: &'a Terrain<'a>,
    pub moves: MoveSet<'a>,
    pub direction: Direction,
    /// The first layer. These squares are expanded even if they are blocked.
    pub sources: &'a [Point],
    /// The BFS stops at the layer that holds this square, blocked or not.
    pub goal: Option<Point>,
    /// The BFS gives up after the layer at this distance. With a goal and [`FAVOURS_SPEED`], it also skips
    /// the spans that are too far from the goal for the moves that are left.
    pub most_moves: u32,
    /// The BFS gives up before a layer that would take it past this many free squares.
    pub most_squares: u32,
    /// How many planes hold each square's [parent](parents). It is 0 unless a path is wanted.
    pub parent_planes: u32,
}

/// Why a BFS stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It reached the goal, or the callback stopped it, at this distance.
    Found(u32),
    /// It saw every square that can be reached.
    Exhausted,
    /// It saw every square that the limit on moves allows, and skipped others.
    OutOfMoves,
    /// It reached the limit on squares.
    OutOfSquares,
}

/// A query's callback for each layer, if it has one. It can stop the BFS.
pub type OnLayer<'a, 'f> = Option<&'a mut (dyn FnMut(&mut Layer<'_>) -> ControlFlow<()> + 'f)>;

impl<'a> Bfs<'a> {
    /// A BFS that goes everywhere and records nothing.
    #[inline]
    pub fn new(
        terrain: &'a Terrain<'a>,
        moves: MoveSet<'a>,
        direction: Direction,
        sources: &'a [Point],
    ) -> Self {
        Self {
            terrain,
            moves,
            direction,
            sources,
            goal: None,
            most_moves: u32::MAX,
            most_squares: u32::MAX,
            parent_planes: 0,
        }
    }

    /// Firmware gets one copy of the BFS, to save flash. Other targets get several, each compiled
    /// for a common kind of piece.
    pub fn run(&self, scratch: &mut Scratch<'_>, on_layer: OnLayer<'_, '_>) -> Outcome {
        if !FAVOURS_SPEED {
            return self.run_as(self.moves, None, self.parent_planes, scratch, on_layer);
        }
        macro_rules! copy {
            ($moves:expr, $steps:expr, $parent_planes:expr) => {
                apart(|| self.run_as($moves, $steps, $parent_planes, scratch, on_layer))
            };
        }
        // Steps move together, but for a path only if they can be traced back.
        match (self.moves, self.moves.steps(), self.parent_planes) {
            (moves, Some(Steps::WAZIR), 0) => copy!(moves, Some(Steps::WAZIR), 0),
            (moves, Some(Steps::WAZIR), 2) => copy!(moves, Some(Steps::WAZIR), 2),
            (moves, Some(Steps::KING), 0) => copy!(moves, Some(Steps::KING), 0),
            (moves, Some(Steps::KING), 3) => copy!(moves, Some(Steps::KING), 3),
            (moves, Some(steps), 0) => copy!(moves, Some(steps), 0),
            (MoveSet::Leaper(1, 2), _, 0) => copy!(MoveSet::Leaper(1, 2), None, 0),
            (MoveSet::Leaper(m, n), _, 0) => copy!(MoveSet::Leaper(m, n), None, 0),
            (MoveSet::Horse, _, 0) => copy!(MoveSet::Horse, None, 0),
            (moves, _, 0) => copy!(moves, None, 0),
            (moves, _, parent_planes) => copy!(moves, None, parent_planes),
        }
    }

    /// Each call of this is a copy of the BFS, specialised for the arguments that are constants.
    #[cfg_attr(optimised, inline(always))]
    fn run_as(
        &self,
        moves: MoveSet<'_>,
        steps: Option<Steps>,
        parent_planes: u32,
        scratch: &mut Scratch<'_>,
        on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        let stepper = Stepper::new(*self.terrain, moves, steps, self.direction);
        let traced_from = self.goal.filter(|_| steps.is_some() && parent_planes > 0);
        scratch.with_state(
            self.terrain.board,
            parent_planes,
            #[cfg_attr(optimised, inline(always))]
            |state| {
                let outcome = self.expand_layers(state, &stepper, on_layer);
                if let (Outcome::Found(length), Some(from)) = (outcome, traced_from) {
                    neighbours::trace(state, self.terrain.board, moves, from, length);
                }
                outcome
            },
        )
    }

    #[cfg_attr(optimised, inline(always))]
    fn expand_layers(
        &self,
        state: &mut State<'_>,
        stepper: &Stepper<'_>,
        mut on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        let board = self.terrain.board;
        let has_horizon = FAVOURS_SPEED && self.most_moves != u32::MAX;
        let horizon = self.goal.filter(|_| has_horizon).map(|goal| (goal, Reach::of(self.moves)));
        let goal = self.goal.map(|goal| square_of(board, goal));
        self.sources.iter().for_each(|&source| state.visit(square_of(board, source)));
        // Each wall that steps land on takes a turn in the queue, and half of a maze is walls. On the
        // way to a goal, no wall but the goal matters.
        let (walls, end) = goal.map_or((&[][..], 0), |goal| (self.terrain.blocked, goal));
        let wanted = |word| {
            !bits::word(walls, word)
                | if word == bits::word_of(end) { bits::bit_of(end) } else { 0 }
        };
        let mut moves = 0;
        let mut expanded = 0;
        let mut outcome = Outcome::Exhausted;
        // The sources are expanded even if they are blocked, so the blockers apply from the second layer on.
        let mut blocked: &[u64] = &[];
        while !state.queue.is_empty() {
            let flow = on_layer.as_mut().map(|on_layer| on_layer(&mut state.layer(moves)));
            let is_stopped = flow.is_some_and(|flow| flow.is_break());
            if is_stopped || goal.is_some_and(|goal| state.is_visited(goal)) {
                return Outcome::Found(moves);
            }
            if moves == self.most_moves {
                return Outcome::OutOfMoves;
            }
            if FAVOURS_SPEED && self.most_squares != u32::MAX {
                expanded += state.squares_to_expand(blocked);
                if expanded > self.most_squares {
                    return Outcome::OutOfSquares;
                }
            }
            let range = horizon.map(|(goal, reach)| reach.range(goal, self.most_moves - moves));
            let layer_end = state.queue.end();
            while let Some(slot) = state.queue.pop_before(layer_end) {
                let word = slot as usize;
                let squares = state.take_frontier(word) & !bits::word(blocked, word);
                if squares == 0 {
                    continue;
                }
                if FAVOURS_SPEED && stepper.steps.is_some() {
                    state.set_parents(word, squares, moves as usize % 3, 0);
                }
                let span = || Span::new(stepper.locator, word, squares);
                if range.is_some_and(|range| span().is_some_and(|span| !range.meets(board, span))) {
                    outcome = Outcome::OutOfMoves;
                    continue;
                }
                stepper.expand(
                    word,
                    squares,
                    #[cfg_attr(optimised, inline(always))]
                    |mut part| {
                        if FAVOURS_SPEED && part.jump.is_none() {
                            part.squares &= wanted(part.word);
                        }
                        state.land(part);
                    },
                );
            }
            state.start_next_layer();
            blocked = self.terrain.blocked;
            moves += 1;
        }
        outcome
    }
}
