//! What an encoding makes, and what a writer prints.

use super::program::{Arrays, Program};
use alloc::string::String;

/// The functions of a file.
pub struct Lookup {
    /// A few words on how the distances are stored.
    pub method: String,
    pub distance: Program,
    pub next_move: Option<Program>,
}

impl Lookup {
    /// The arrays of both functions. One that they share is there once.
    pub fn arrays(&self) -> Arrays {
        self.next_move.iter().chain([&self.distance]).flat_map(|one| one.arrays.clone()).collect()
    }

    pub fn data_bytes(&self) -> usize {
        self.arrays().values().map(|array| array.bytes.len()).sum()
    }

    /// Where pointers have 16 bits, an array holds at most 32,767 bytes.
    pub fn fits_16_bits(&self) -> bool {
        self.arrays().values().all(|array| array.bytes.len() <= 32_767)
    }
}
