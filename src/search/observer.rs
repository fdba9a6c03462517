//! What a query learns while the search runs.

use super::bits;

/// Squares of one word that a jump has just reached for the first time. There may be none.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub word: usize,
    pub bits: u64,
    /// The index of the jump among those of the piece.
    pub jump: usize,
    /// Those of `bits` that came by the jump after that one instead.
    pub by_next_jump: u64,
    pub moves: u32,
}

pub trait Observer {
    fn observe(&mut self, arrival: Arrival);
}

/// A distance needs no record.
pub struct Nobody;

impl Observer for Nobody {
    #[inline]
    fn observe(&mut self, _: Arrival) {}
}

/// The least distance so far to each square.
pub struct Map<'a>(pub &'a mut [u32]);

impl Map<'_> {
    #[inline]
    pub fn lower(&mut self, square: usize, moves: u32) {
        if let Some(entry) = self.0.get_mut(square) {
            *entry = moves.min(*entry);
        }
    }
}

impl Observer for Map<'_> {
    #[inline]
    fn observe(&mut self, arrival: Arrival) {
        bits::squares(arrival.word, arrival.bits)
            .for_each(|square| self.lower(square, arrival.moves));
    }
}
