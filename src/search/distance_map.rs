//! The distances between one place and all squares, into a slice or through a callback.

use crate::search::bfs::scratch::Scratch;
use crate::search::bfs::{Bfs, Layer};
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, MoveSet, Point};
use crate::walls::bits::saturated;
use crate::walls::{Direction, Terrain};
use core::ops::ControlFlow;
use core::slice;

/// The entry of a `u32` distance map for a square that cannot be reached. No distance is this large.
pub const UNREACHABLE: u32 = u32::MAX;

/// What a distance map can hold: `u8`, `u16` or `u32`. The type's `MAX` stands for unreachable.
pub trait MapEntry: sealed::Entry {}

mod sealed {
    pub trait Entry: Copy + Ord + Into<u32> + TryFrom<u32> {
        const UNREACHABLE: Self;
    }
}

macro_rules! entries {
    ($($type:ty)*) => {$(
        impl MapEntry for $type {}
        impl sealed::Entry for $type {
            const UNREACHABLE: Self = Self::MAX;
        }
    )*};
}
entries!(u8 u16 u32);

/// A question about all squares around some sources.
pub struct MapQuery<'a> {
    terrain: Terrain<'a>,
    moves: MoveSet<'a>,
    captures: bool,
    direction: Direction,
    sources: &'a [Point],
}

impl<'a> MapQuery<'a> {
    /// Fails if a source is off the board.
    #[inline]
    pub fn new(
        terrain: Terrain<'a>,
        piece: &Piece<'a>,
        direction: Direction,
        sources: &'a [Point],
    ) -> Result<Self, Error> {
        sources.iter().try_for_each(|&source| terrain.board.check(source))?;
        Ok(Self { terrain, moves: piece.moves, captures: piece.captures(), direction, sources })
    }

    /// Calls `visit(square, moves)` for each square within `most_moves`, nearest first.
    #[inline]
    pub fn visit(
        &self,
        mut most_moves: u32,
        scratch: &mut Scratch<'_>,
        mut visit: impl FnMut(u32, u32),
    ) {
        let mut terrain = self.terrain;
        let mut skipped = self.terrain.blocked;
        match (self.direction, self.sources) {
            (Direction::Forward, &[start]) => terrain = terrain.vacating(start),
            (Direction::Backward, &[target]) if terrain.is_blocked(target) && !self.captures => {
                most_moves = 0;
            }
            _ => {}
        }
        if self.captures && self.direction == Direction::Forward {
            skipped = &[];
        }
        let mut visit_layer = |layer: &mut Layer<'_>| {
            // The sources are at distance 0 even if they are blocked.
            let skipped = if layer.moves == 0 { &[] } else { skipped };
            layer.for_each(skipped, |layer, square| visit(square, layer.moves));
            ControlFlow::Continue(())
        };
        let bfs =
            Bfs { most_moves, ..Bfs::new(&terrain, self.moves, self.direction, self.sources) };
        bfs.run(scratch, Some(&mut visit_layer));
    }

    /// Writes every square's distance into `out`.
    pub fn fill<D: MapEntry>(&self, scratch: &mut Scratch<'_>, out: &mut [D]) -> Result<(), Error> {
        let board = self.terrain.board;
        let out = one_for_each_square(board, out)?;
        out.fill(D::UNREACHABLE);
        // Among several starts, a marked one blocks the legs of the others but not its own. So it
        // needs a BFS of its own, after the one from all starts together.
        let may_differ = self.sources.len() > 1 && self.moves.has_legs();
        let marked =
            self.sources.iter().filter(|&&start| may_differ && self.terrain.is_blocked(start));
        let searches = [self.sources].into_iter().chain(marked.map(slice::from_ref));
        let mut fill_and_check = || {
            let mut fits = true;
            for sources in searches.clone() {
                MapQuery { sources, ..*self }.visit(u32::MAX, scratch, |square, moves| {
                    let Some(entry) = out.get_mut(square as usize) else { return };
                    *entry = D::try_from(moves).unwrap_or(D::UNREACHABLE).min(*entry);
                    fits &= *entry != D::UNREACHABLE;
                });
            }
            fits
        };
        // One BFS may find a distance too large for `D` where a later one finds a distance that fits,
        // so the first pass can fail wrongly. The second keeps the entries of the first, so it fails
        // only if a square's shortest distance does not fit.
        if fill_and_check() || (may_differ && fill_and_check()) {
            return Ok(());
        }
        Err(Error::DistanceTooLarge { limit: D::UNREACHABLE.into() - 1 })
    }
}

/// The entries of `out` that belong to the squares of `board`.
#[inline]
pub fn one_for_each_square<T>(board: Board, out: &mut [T]) -> Result<&mut [T], Error> {
    let (needed, found) = (saturated(board.area() as u32), out.len());
    out.get_mut(..needed).ok_or(Error::OutputTooSmall { needed, found })
}
