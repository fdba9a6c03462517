//! The distances between one place and all squares, into a slice or through a callback.

use super::scratch::Scratch;
use super::stepper::Direction;
use super::wave::{Bfs, Layer};
use crate::map::Terrain;
use crate::map::bits::saturated;
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, Point};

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
pub struct Spread<'a> {
    terrain: Terrain<'a>,
    piece: &'a Piece<'a>,
    direction: Direction,
    sources: &'a [Point],
}

impl<'a> Spread<'a> {
    /// Fails if a source is off the board.
    #[inline]
    pub fn new(
        terrain: Terrain<'a>,
        piece: &'a Piece<'a>,
        direction: Direction,
        sources: &'a [Point],
    ) -> Result<Self, Error> {
        sources.iter().try_for_each(|&source| terrain.board.check(source))?;
        Ok(Self { terrain, piece, direction, sources })
    }

    /// Calls `visit(square, moves)` for each square within `most_moves`, nearest first.
    #[inline]
    pub fn visit(
        &self,
        mut most_moves: u32,
        scratch: &mut Scratch<'_>,
        mut visit: impl FnMut(u32, u32),
    ) {
        let (mut terrain, mut skipped) = (self.terrain, self.terrain.blocked);
        match (self.direction, self.sources) {
            (Direction::Forward, &[start]) => terrain = terrain.vacating(start),
            (Direction::Backward, &[target])
                if terrain.is_blocked(target) && !self.piece.captures =>
            {
                most_moves = 0;
            }
            _ => {}
        }
        if self.piece.captures && self.direction == Direction::Forward {
            skipped = &[];
        }
        let mut visit_layer = |layer: &Layer<'_>| {
            // The sources are at distance 0 even if they are blocked.
            let skipped = if layer.moves == 0 { &[] } else { skipped };
            layer.for_each(skipped, |square| visit(square, layer.moves));
        };
        let bfs =
            Bfs { most_moves, ..Bfs::new(&terrain, self.piece, self.direction, self.sources) };
        bfs.run(scratch, Some(&mut visit_layer));
    }

    /// Writes every square's distance into `out`.
    pub fn fill<D: MapEntry>(&self, scratch: &mut Scratch<'_>, out: &mut [D]) -> Result<(), Error> {
        let board = self.terrain.board;
        let out = one_for_each_square(board, out)?;
        out.fill(D::UNREACHABLE);
        // A distance that is too large may be replaced by a later BFS, from a nearer start. So the
        // first pass only notices it, and a second pass finds out whether it is still there.
        for _ in 0..2 {
            let mut is_too_large = false;
            self.for_each_bfs(|spread| {
                spread.visit(u32::MAX, scratch, |square, moves| {
                    let Some(entry) = out.get_mut(square as usize) else { return };
                    *entry = D::try_from(moves).unwrap_or(D::UNREACHABLE).min(*entry);
                    is_too_large |= *entry == D::UNREACHABLE;
                });
            });
            if !is_too_large {
                return Ok(());
            }
        }
        Err(Error::DistanceTooLarge { limit: D::UNREACHABLE.into() - 1 })
    }

    /// Among several starts, a marked one blocks the legs of the others but not its own. So it needs
    /// a BFS of its own, after the one from all starts together.
    #[inline]
    fn for_each_bfs(&self, mut run: impl FnMut(&Spread<'_>)) {
        let may_differ = self.sources.len() > 1 && self.piece.has_legs();
        let marked =
            self.sources.iter().filter(|&&start| may_differ && self.terrain.is_blocked(start));
        for sources in [self.sources].into_iter().chain(marked.map(core::slice::from_ref)) {
            run(&Spread { sources, ..*self });
        }
    }
}

/// The entries of `out` that belong to the squares of `board`.
#[inline]
pub fn one_for_each_square<T>(board: Board, out: &mut [T]) -> Result<&mut [T], Error> {
    let (needed, found) = (saturated(board.area() as u32), out.len());
    out.get_mut(..needed).ok_or(Error::OutputTooSmall { needed, found })
}
