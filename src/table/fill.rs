//! A BFS from every start, as a `const fn`.
//!
//! The compiler interprets this code at about a microsecond for every two operations. So the BFS
//! moves 128 squares at once, and its inner loops do as little as they can.
//!
//! Bit `i` of a plane is the square with index `i`. A plane has `WORDS` words, of which the last
//! holds no squares: it catches whatever jumps off the top or the bottom of the board.

use super::UNREACHABLE;
use crate::map::Terrain;
use crate::shared::piece::{Jump, Piece};
use crate::shared::{Error, Point, max};

/// The words in a plane for a board of up to `squares`.
pub const fn words_for(squares: u32) -> usize {
    squares.div_ceil(u128::BITS) as usize + 1
}

/// Writes the rows from `first_start` on, until `out` is full. It must come filled with
/// [`UNREACHABLE`].
///
/// The shifts of the piece's first `PREPARED` jumps are worked out once, and the others each time.
/// The macro prepares all, to save build time. At run time none is, to save stack.
#[inline(never)]
pub const fn rows<const WORDS: usize, const PREPARED: usize>(
    terrain: &Terrain<'_>,
    piece: &Piece<'_>,
    first_start: u32,
    mut out: &mut [u8],
) -> Result<(), Error> {
    let (mut bfs, mut start) = (Bfs::<WORDS>::new(terrain, piece), first_start);
    let (free, usual_shifts) = (bfs.free, bfs.prepare::<PREPARED>());
    while let Some((row, rest)) = out.split_at_mut_checked(terrain.board.area() as usize) {
        let (word, bit) = ((start / 128) as usize % WORDS, 1 << (start % 128));
        // Vacating a marked start frees the legs that cross it, so the shifts change.
        bfs.free[word] |= bit;
        let shifts =
            if piece.has_legs() && free[word] & bit == 0 { &bfs.prepare() } else { &usual_shifts };
        if !bfs.fill_row(word, bit, shifts, row) {
            return Err(Error::DistanceTooLarge { limit: UNREACHABLE as u32 - 1 });
        }
        (bfs.free[word], out, start) = (free[word], rest, start + 1);
    }
    Ok(())
}

/// What one jump does to one word of a plane.
#[derive(Clone, Copy)]
struct Shift {
    /// The squares that can make the jump.
    movers: u128,
    /// They move `up` bits into the word `low`, and what overflows goes to the word `high`.
    up: u32,
    low: usize,
    high: usize,
}

struct Bfs<'a, const WORDS: usize> {
    piece: &'a Piece<'a>,
    width: u32,
    /// The number of words that hold squares.
    used: usize,
    row_starts: [u128; WORDS],
    free: [u128; WORDS],
    /// The squares that a last move may land on.
    targets: [u128; WORDS],
}

impl<'a, const WORDS: usize> Bfs<'a, WORDS> {
    const fn new(terrain: &Terrain<'_>, piece: &'a Piece<'a>) -> Self {
        let (width, squares) = (max(terrain.board.width(), 1), terrain.board.area() as u32);
        let (used, empty) = (words_for(squares) - 1, [0; WORDS]);
        let mut bfs = Self { piece, width, used, row_starts: empty, free: empty, targets: empty };
        let mut square = 0;
        while square < squares {
            let (word, bit) = ((square / 128) as usize % WORDS, square % 128);
            let is_free = !terrain.is_blocked(Point::new(square % width, square / width));
            bfs.row_starts[word] |= ((square % width == 0) as u128) << bit;
            bfs.free[word] |= (is_free as u128) << bit;
            bfs.targets[word] |= ((is_free || piece.captures) as u128) << bit;
            square += 1;
        }
        bfs
    }

    /// Writes the distances from the square that is `bit` of `word` into `row`. It fails if one does
    /// not fit.
    const fn fill_row<const PREPARED: usize>(
        &self,
        word: usize,
        bit: u128,
        shifts: &[[Shift; PREPARED]; WORDS],
        row: &mut [u8],
    ) -> bool {
        let (jump_count, row_len) = (self.piece.jumps().len(), row.len());
        let (mut unseen, mut reached, mut moves) = (self.targets, [0; WORDS], 0);
        unseen[word % WORDS] |= bit;
        reached[word % WORDS] = bit;
        loop {
            let (mut next, mut word, mut is_over) = ([0; WORDS], 0, true);
            while word < self.used && word < WORDS {
                let mut frontier = reached[word] & unseen[word];
                if frontier != 0 {
                    (unseen[word], is_over) = (unseen[word] ^ frontier, false);
                    let (movers, shifts, mut jump) = (frontier & self.free[word], &shifts[word], 0);
                    while jump < jump_count {
                        let shift =
                            if jump < PREPARED { &shifts[jump] } else { &self.shift(word, jump) };
                        let bits = movers & shift.movers;
                        next[shift.low] |= bits << shift.up;
                        // Two steps, because a shift by 128 would overflow.
                        next[shift.high] |= (bits >> 1) >> (127 ^ shift.up);
                        jump += 1;
                    }
                    let first = word * 128;
                    while frontier != 0 {
                        let square = first | frontier.trailing_zeros() as usize;
                        if square < row_len {
                            row[square] = moves;
                        }
                        frontier &= frontier - 1;
                    }
                }
                word += 1;
            }
            if is_over || moves == UNREACHABLE {
                return is_over;
            }
            (reached, moves) = (next, moves + 1);
        }
    }

    const fn prepare<const PREPARED: usize>(&self) -> [[Shift; PREPARED]; WORDS] {
        let (mut shifts, mut index) =
            ([[Shift { movers: 0, up: 0, low: 0, high: 0 }; PREPARED]; WORDS], 0);
        while index < self.used * PREPARED {
            let (word, jump) = (index / PREPARED, index % PREPARED);
            shifts[word][jump] = self.shift(word, jump);
            index += 1;
        }
        shifts
    }

    /// The shift of the jump at `index`, for `word`.
    #[inline(always)]
    const fn shift(&self, word: usize, index: usize) -> Shift {
        let (jumps, mut legs) = (self.piece.jumps(), self.piece.legs(index));
        let mut shift =
            self.shift_by(word, if index < jumps.len() { jumps[index] } else { Jump::new(0, 0) });
        while let [leg, rest @ ..] = legs {
            let Shift { movers, up, low, high } = self.shift_by(word, *leg);
            shift.movers &=
                movers & ((self.free[low] >> up) | ((self.free[high] << 1) << (127 ^ up)));
            legs = rest;
        }
        shift
    }

    /// The shift by `offset`, for the squares of `word` that it does not take over a side edge.
    #[inline(always)]
    const fn shift_by(&self, word: usize, offset: Jump) -> Shift {
        let first = word as i64 * 128 + offset.dy as i64 * self.width as i64 + offset.dx as i64;
        let sideways = offset.dx.unsigned_abs();
        let movers = match offset.dx {
            _ if sideways >= self.width => 0,
            ..0 => !self.first_columns(word, sideways),
            _ => self.first_columns(word, self.width - sideways),
        };
        let (low, high) = (Self::word_or_last(first >> 7), Self::word_or_last((first >> 7) + 1));
        Shift { movers, up: first as u32 % 128, low, high }
    }

    #[inline(always)]
    const fn word_or_last(word: i64) -> usize {
        if 0 <= word && word < WORDS as i64 { word as usize % WORDS } else { WORDS - 1 }
    }

    /// The squares of `word` that are in the first `count` columns.
    const fn first_columns(&self, word: usize, count: u32) -> u128 {
        // Subtracting a bit from the bit `count` above it sets all the bits between.
        const fn spread(starts: u128, count: u32) -> u128 {
            (if count < 128 { starts << count } else { 0 }).wrapping_sub(starts)
        }
        // The word may begin in the middle of a row.
        let first_column = word as u32 * 128 % max(self.width, 1);
        spread(self.row_starts[word % WORDS], count) | spread(1, count.saturating_sub(first_column))
    }
}
