//! The knight's BFS, on a word of squares at a time.
//!
//! The build script runs [`leap`] with one row in each word. The fallback and the bitboard queries
//! run a [`Flood`] on an 8×8 board in a single word, where bit `8 * y + x` is the square `(x, y)`.

/// The first bit of each row of an 8×8 board.
const FILE_A: u64 = 0x0101_0101_0101_0101;

/// Where knights land that come from `one_row_away` and from `two_rows_away`, both already moved
/// to the landing rows. `row_starts` marks the first bit of each row, so that no jump wraps.
///
/// ```text
/// two rows away    . x . x .    moves one column
/// one row away     x . . . x    moves two
/// landing row      . . N . .
/// ```
#[inline(always)]
pub const fn leap(one_row_away: u64, two_rows_away: u64, row_starts: u64) -> u64 {
    let first_two = row_starts | (row_starts << 1);
    ((two_rows_away << 1) & !row_starts)
        | ((two_rows_away & !row_starts) >> 1)
        | ((one_row_away << 2) & !first_two)
        | ((one_row_away & !first_two) >> 2)
}

/// The squares of an 8×8 board that are one move from any of `knights`.
#[inline]
pub const fn attacks(knights: u64) -> u64 {
    leap((knights << 8) | (knights >> 8), (knights << 16) | (knights >> 16), FILE_A)
}

/// A BFS on an 8×8 board, one layer at a time.
pub struct Flood {
    /// The squares that the latest step reached. It is empty when the BFS is over.
    pub frontier: u64,
    /// The squares that may be landed on and are in no earlier layer.
    unseen: u64,
}

impl Flood {
    /// A BFS that starts on all of `from` and lands only on `open` squares.
    #[inline]
    pub const fn new(from: u64, open: u64) -> Self {
        Self { frontier: from, unseen: open }
    }

    /// Moves the frontier one knight's move outward.
    #[inline]
    pub const fn step(&mut self) {
        self.step_from(u64::MAX);
    }

    /// The same, but only the frontier's squares that are among `movers` move.
    #[inline]
    pub const fn step_from(&mut self, movers: u64) {
        self.unseen &= !self.frontier;
        self.frontier = attacks(self.frontier & movers) & self.unseen;
    }

    /// Steps until the frontier meets `to`, and returns the number of steps.
    #[inline(always)]
    pub const fn run_to(&mut self, to: u64) -> Option<u8> {
        let mut moves: u8 = 0;
        while self.frontier & to == 0 {
            if self.frontier == 0 {
                return None;
            }
            self.step();
            moves += 1;
        }
        Some(moves)
    }
}
