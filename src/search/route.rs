//! Finds the distance between two squares with as little BFS as it can.
//!
//! The BFS runs backward, from the target to the start. Each square that it reaches then knows its
//! way to the target, which is what a path, a hint and a count of paths all need.

use super::horizon::Horizon;
use super::scratch::Scratch;
use super::stepper::Direction;
use super::wave::{Bfs, OnLayer, Outcome};
use crate::map::Terrain;
use crate::map::bits::{self, square_of};
use crate::shared::piece::Piece;
use crate::shared::{Error, IS_HOSTED, Point};
use core::slice;

/// Below this distance, a BFS within a narrow horizon costs little more than a probe would.
const LEAST_MOVES_TO_PROBE: u32 = 24;
/// Enough words for a probe to fill a walled room of about ten squares a side.
const PROBE_WORDS: u32 = 96;

/// A question about the shortest paths between two squares.
pub struct Route<'a> {
    /// It has `from` vacated.
    pub terrain: Terrain<'a>,
    pub piece: &'a Piece<'a>,
    pub from: Point,
    pub to: Point,
    /// A longer path counts as none.
    pub most_moves: u32,
    /// Whether the BFS must reach the squares of all shortest paths, or only those of one.
    pub needs_every_path: bool,
}

impl<'a> Route<'a> {
    /// Fails if a square is off the board.
    #[inline]
    pub fn new(
        terrain: Terrain<'a>,
        piece: &'a Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<Self, Error> {
        terrain.board.check(from)?;
        terrain.board.check(to)?;
        Ok(Self {
            terrain: terrain.vacating(from),
            piece,
            from,
            to,
            most_moves: u32::MAX,
            needs_every_path: false,
        })
    }

    #[inline]
    pub fn is_target_closed(&self) -> bool {
        self.terrain.is_blocked(self.to) && !self.piece.captures
    }

    /// The distance. If there is one, `scratch` is left with the BFS that found it.
    #[inline]
    pub fn search(
        &self,
        scratch: &mut Scratch<'_>,
        note_planes: u32,
        on_layer: OnLayer<'_, '_>,
    ) -> Option<u32> {
        if self.is_target_closed() {
            return None;
        }
        let target = slice::from_ref(&self.to);
        let bfs = Bfs {
            goal: Some(square_of(self.terrain.board, self.from)),
            most_moves: self.most_moves,
            note_planes,
            ..Bfs::new(&self.terrain, self.piece, Direction::Backward, target)
        };
        let outcome = if IS_HOSTED {
            let horizon = Horizon::new(self.piece, self.from);
            self.widen(&Bfs { horizon: Some(&horizon), ..bfs }, &horizon, scratch, on_layer)
        } else {
            bfs.run(scratch, on_layer)
        };
        if let Outcome::Found(moves) = outcome { Some(moves) } else { None }
    }

    /// Tries cheaper searches before `full`.
    ///
    /// Scattered blockers mostly add nothing to a path, or little. So the first tries allow hardly
    /// more moves than an empty board needs, which keeps them in a narrow band between the squares.
    fn widen(
        &self,
        full: &Bfs<'_>,
        horizon: &Horizon,
        scratch: &mut Scratch<'_>,
        mut on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        let least = horizon.least_moves(self.piece, self.to);
        let Some(least) = least.filter(|&least| least <= self.most_moves) else {
            return Outcome::OutOfMoves;
        };
        let board = self.terrain.board;
        let mut probe_words = if least < LEAST_MOVES_TO_PROBE { 0 } else { PROBE_WORDS };
        if horizon.is_worth_narrowing(self.piece, board) {
            // No path is shorter than `least`, so any that the beam finds in that many is shortest.
            if !self.needs_every_path {
                let narrowest = horizon.as_beam(self.to, least);
                let beam = Bfs { horizon: Some(&narrowest), most_moves: least, ..*full };
                if let found @ Outcome::Found(_) = beam.run(scratch, None) {
                    return found;
                }
            }
            // Two more moves allow one sidestep. The second try allows three, and one more for
            // every 32 moves.
            for slack in [2, least / 16 + 6] {
                let most_moves = least.saturating_add(slack).min(self.most_moves);
                let narrow = Bfs { most_moves, ..*full };
                let outcome =
                    self.probe_and_run(&narrow, probe_words, scratch, on_layer.as_deref_mut());
                if outcome != Outcome::OutOfMoves || most_moves == self.most_moves {
                    return outcome;
                }
            }
            // A full BFS expands most words of the board many times, so this adds about 1%.
            probe_words = bits::plane_len(board) / 8;
        } else if probe_words > 0 {
            probe_words += least / 16;
        }
        self.probe_and_run(full, probe_words, scratch, on_layer)
    }

    /// Runs `backward`, unless a probe shows that it would fail.
    ///
    /// The probe is a short BFS forward from the start. If the start is hemmed in, the probe soon
    /// runs out of squares, where `backward` would first have to cross the whole board.
    fn probe_and_run(
        &self,
        backward: &Bfs<'_>,
        probe_words: u32,
        scratch: &mut Scratch<'_>,
        on_layer: OnLayer<'_, '_>,
    ) -> Outcome {
        if probe_words >= PROBE_WORDS {
            let horizon = Horizon::new(self.piece, self.to);
            let probe = Bfs {
                goal: Some(square_of(self.terrain.board, self.to)),
                horizon: Some(&horizon),
                most_moves: backward.most_moves,
                most_words: probe_words,
                ..Bfs::new(
                    &self.terrain,
                    self.piece,
                    Direction::Forward,
                    slice::from_ref(&self.from),
                )
            };
            if let failure @ (Outcome::Exhausted | Outcome::OutOfMoves) = probe.run(scratch, None) {
                return failure;
            }
        }
        backward.run(scratch, on_layer)
    }
}
