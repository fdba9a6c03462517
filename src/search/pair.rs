//! Finds the distance between two squares with as little work as it can.
//!
//! A depth-first walk or a short forward BFS may answer first. The main BFS runs backward, from the
//! target to the start. Each square that it reaches then knows its way to the target, which is what a
//! path, a hint and a count of paths all need.

use super::{bound, walk};
use crate::search::bfs::scratch::Scratch;
use crate::search::bfs::{Bfs, OnLayer, Outcome};
use crate::shared::piece::Piece;
use crate::shared::{Error, IS_HOSTED, MoveSet, Point};
use crate::walls::Direction::{Backward, Forward};
use crate::walls::{Direction, Terrain, bits};
use core::slice;

const NO_LIMIT: u32 = u32::MAX;
/// The spans that a BFS needs to fill a pocket of about a dozen squares, and one of a few hundred.
const SMALL_POCKET: u32 = 12;
const LARGE_POCKET: u32 = 96;

/// A question about the shortest paths between two squares.
pub struct PairQuery<'a> {
    /// It has `from` vacated.
    pub terrain: Terrain<'a>,
    pub moves: MoveSet<'a>,
    pub from: Point,
    pub to: Point,
    /// Whether `to` is free, or the piece may capture on it.
    is_target_open: bool,
    /// A longer path counts as none.
    pub most_moves: u32,
}

/// What a query needs to find in the scratch afterwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// The parents of one shortest path, in this many planes.
    OnePath(u32),
    /// The layers of a backward BFS that has reached the squares of all shortest paths.
    EveryPath,
}

impl<'a> PairQuery<'a> {
    /// Fails if a square is off the board.
    #[inline]
    pub fn new(
        terrain: Terrain<'a>,
        piece: &Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<Self, Error> {
        terrain.board.check_pair(from, to)?;
        let terrain = terrain.vacating(from);
        let is_target_open = piece.captures() || !terrain.is_blocked(to);
        Ok(Self {
            terrain,
            moves: MoveSet::of(piece),
            from,
            to,
            is_target_open,
            most_moves: NO_LIMIT,
        })
    }

    /// The distance. `on_layer` sees the layers of each backward BFS that is tried.
    #[inline]
    pub fn search(
        &self,
        scratch: &mut Scratch<'_>,
        needs: Needs,
        on_layer: OnLayer<'_, '_>,
    ) -> Option<u32> {
        if !self.is_target_open {
            return None;
        }
        if IS_HOSTED {
            return self.search_in_stages(scratch, needs, on_layer);
        }
        match self.bfs(Backward, needs).run(scratch, on_layer) {
            Outcome::Found(moves) => Some(moves),
            _ => None,
        }
    }

    /// Tries cheap searches first, and ends with a BFS that has no limit of its own.
    fn search_in_stages(
        &self,
        scratch: &mut Scratch<'_>,
        needs: Needs,
        mut on_layer: OnLayer<'_, '_>,
    ) -> Option<u32> {
        // The distance lies in `least..=most`, if there is one. Each stage narrows that.
        let mut least = bound::least_moves(self.moves, self.from, self.to)?;
        let mut most = bound::most_moves(self.moves, self.from, self.to).min(self.most_moves);
        if least <= most
            && needs != Needs::EveryPath
            && walk::finds_path(self, least, scratch, needs.parent_planes())
        {
            return Some(least);
        }
        for (direction, most_moves, most_spans) in self.stages(least) {
            let most_moves = most_moves.min(most);
            if most_moves < least {
                continue;
            }
            let on_layer = on_layer.as_deref_mut().filter(|_| direction == Backward);
            match (Bfs { most_moves, most_spans, ..self.bfs(direction, needs) })
                .run(scratch, on_layer)
            {
                Outcome::Found(moves) if direction == Backward || needs == Needs::Nothing => {
                    return Some(moves);
                }
                Outcome::Found(moves) => (least, most) = (moves, moves),
                Outcome::Exhausted => return None,
                Outcome::OutOfMoves => least = most_moves.checked_add(1)?,
                Outcome::OutOfSpans => {}
            }
        }
        None
    }

    /// The direction of each BFS to try, and its limits on moves and on spans.
    ///
    /// Scattered blockers add few moves to a path, and a low limit on moves keeps a BFS in a narrow
    /// band between the two squares. A BFS with a limit on spans is a probe: if its end is hemmed in,
    /// it soon runs out of squares, where a BFS from the other end would have to cross the board.
    fn stages(&self, least: u32) -> [(Direction, u32, u32); 6] {
        // A step aside and back costs two moves. The wider band has room for three such detours,
        // and for one more in every 32 moves.
        let with_detours = |detours: u32| least.saturating_add(2 * detours);
        // A probe from the start gets a small share of the spans that the next stage could take.
        let share_of_board = bits::plane_len(self.terrain.board) / 16;
        let share_of_bands = (least / 16).saturating_pow(2).min(share_of_board);
        [
            (Forward, NO_LIMIT, SMALL_POCKET + share_of_bands),
            (Backward, with_detours(1), NO_LIMIT),
            (Backward, with_detours(3 + least / 32), NO_LIMIT),
            (Backward, NO_LIMIT, LARGE_POCKET.min(share_of_board)),
            (Forward, NO_LIMIT, SMALL_POCKET + share_of_board),
            (Backward, NO_LIMIT, NO_LIMIT),
        ]
    }

    #[inline]
    fn bfs(&self, direction: Direction, needs: Needs) -> Bfs<'_> {
        let (source, goal, parent_planes) = match direction {
            Forward => (&self.from, &self.to, 0),
            Backward => (&self.to, &self.from, needs.parent_planes()),
        };
        Bfs {
            goal: Some(*goal),
            most_moves: self.most_moves,
            parent_planes,
            ..Bfs::new(&self.terrain, self.moves, direction, slice::from_ref(source))
        }
    }
}

impl Needs {
    #[inline]
    fn parent_planes(self) -> u32 {
        if let Self::OnePath(planes) = self { planes } else { 0 }
    }
}
