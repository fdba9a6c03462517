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

use crate::shared::piece::Piece;
use crate::shared::{FAVOURS_SPEED, MoveSet, Point, Steps};
use crate::walls::bits::{self, Locator, square_of};
use crate::walls::{Direction, Terrain};
use core::ops::ControlFlow;
use neighbours::{Neighbours, WAZIR_STEPS};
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
            return self.run_as(self.moves, self.parent_planes, scratch, on_layer);
        }
        match (self.moves, self.parent_planes) {
            (MoveSet::Leaper(0, 1) | MoveSet::Steps { steps: Steps::WAZIR, .. }, 0) => {
                apart(|| self.run_as(WAZIR_STEPS, 0, scratch, on_layer))
            }
            (MoveSet::Steps { steps: Steps::KING, .. }, 0) => {
                apart(|| self.run_as(Piece::KING.moves, 0, scratch, on_layer))
            }
            (MoveSet::Leaper(0, 1), 2) => {
                apart(|| self.run_as(MoveSet::Leaper(0, 1), 2, scratch, on_layer))
            }
            (MoveSet::Leaper(1, 2), 0) => {
                apart(|| self.run_as(MoveSet::Leaper(1, 2), 0, scratch, on_layer))
            }
            (MoveSet::Leaper(m, n), 0) => {
                apart(|| self.run_as(MoveSet::Leaper(m, n), 0, scratch, on_layer))
            }
            (moves, 0) => apart(|| self.run_as(moves, 0, scratch, on_layer)),
            (moves, parent_planes) => {
                apart(|| self.run_as(moves, parent_planes, scratch, on_layer))
            }
        }
    }

    /// Each call of this is a copy of the BFS, specialised for the arguments that are constants.
    #[cfg_attr(optimised, inline(always))]
    fn run_as(
        &self,
        moves: MoveSet<'_>,
        parent_planes: u32,
        scratch: &mut Scratch<'_>,
        on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        let stepper = Stepper::new(*self.terrain, moves, self.direction);
        // Steps that share a landing cannot tell a square its parent.
        let neighbours = Neighbours::of(self.terrain.board, moves, self.direction)
            .filter(|_| parent_planes == 0);
        scratch.with_state(
            self.terrain.board,
            parent_planes,
            #[cfg_attr(optimised, inline(always))]
            |state| self.expand_layers(state, &stepper, neighbours, on_layer),
        )
    }

    #[cfg_attr(optimised, inline(always))]
    fn expand_layers(
        &self,
        state: &mut State<'_>,
        stepper: &Stepper<'_>,
        neighbours: Option<Neighbours>,
        mut on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        let board = self.terrain.board;
        let locator = Locator::new(board);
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
                let span = || Span::new(locator, word, squares);
                if range.is_some_and(|range| span().is_some_and(|span| !range.meets(board, span))) {
                    outcome = Outcome::OutOfMoves;
                } else if let Some(neighbours) = &neighbours {
                    neighbours.expand(
                        word,
                        squares,
                        #[cfg_attr(optimised, inline(always))]
                        |word, squares| state.land_in(word, squares & wanted(word), 0, 0),
                    );
                } else if let Some(span) = span() {
                    stepper.expand(
                        span,
                        #[cfg_attr(optimised, inline(always))]
                        |landing| state.land(landing),
                    );
                }
            }
            state.start_next_layer();
            blocked = self.terrain.blocked;
            moves += 1;
        }
        outcome
    }
}

/// Gives `copy` a function of its own. In one function with all copies, the compiler stops inlining.
#[inline(never)]
fn apart(copy: impl FnOnce() -> Outcome) -> Outcome {
    copy()
}
