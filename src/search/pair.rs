//! A question about the shortest paths between two squares.
//!
//! Its BFS runs backward, from the target to the start. Each square that it reaches then knows its way
//! to the target, which is what a path, a hint and a count of paths all need.

use super::bfs::Bfs;
use crate::shared::piece::Piece;
use crate::shared::{Error, Point};
use crate::walls::{Direction, Terrain};
use core::slice;

pub struct PairQuery<'a> {
    /// It has `from` vacated.
    pub terrain: Terrain<'a>,
    pub piece: &'a Piece<'a>,
    pub from: Point,
    pub to: Point,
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
        piece: &'a Piece<'a>,
        from: Point,
        to: Point,
    ) -> Result<Self, Error> {
        terrain.board.check_pair(from, to)?;
        Ok(Self { terrain: terrain.vacating(from), piece, from, to, most_moves: u32::MAX })
    }

    /// Whether `to` is free, or the piece may capture on it.
    #[inline]
    pub fn is_target_open(&self) -> bool {
        self.piece.captures() || !self.terrain.is_blocked(self.to)
    }

    /// The BFS from one of the two squares to the other.
    #[inline]
    pub fn bfs(&self, direction: Direction, needs: Needs) -> Bfs<'_> {
        let (source, goal) = match direction {
            Direction::Forward => (&self.from, self.to),
            Direction::Backward => (&self.to, self.from),
        };
        Bfs {
            goal: Some(goal),
            most_moves: self.most_moves,
            parent_planes: if direction == Direction::Backward { needs.parent_planes() } else { 0 },
            ..Bfs::new(&self.terrain, self.piece.moves, direction, slice::from_ref(source))
        }
    }
}

impl Needs {
    #[inline]
    pub fn parent_planes(self) -> u32 {
        if let Self::OnePath(planes) = self { planes } else { 0 }
    }
}
