//! A BFS from every start, for `distance_table!`. It runs only in the compiler.
//!
//! The other searches do not serve here: that of `search` is not `const`, and that of `SmallBoard` ends
//! at 16×16. The compiler interprets this code at about a microsecond for every two operations. So the
//! BFS moves 128 squares at once, and each jump's shifts and legs are worked out before it starts.
//!
//! A plane is a set of squares, in which bit `i` is the square with index `i`. Its last word holds no
//! squares: it catches whatever jumps off the top or the bottom of the board.

use super::UNREACHABLE;
use crate::shared::Point;
use crate::walls::Terrain;
use crate::{Jump, Piece};

/// A larger table would add minutes to a build.
pub const MAX_SQUARES: usize = 1024;
const WORDS: usize = MAX_SQUARES / 128 + 1;

/// The `LEN` bytes of the rows from `first_start` on, or `None` if a distance does not fit a byte.
pub const fn rows<const LEN: usize, const JUMPS: usize>(
    terrain: &Terrain<'_>,
    piece: &Piece<'_>,
    first_start: usize,
) -> Option<[u8; LEN]> {
    let mut bfs = Bfs::new(terrain, piece);
    let free = bfs.free;
    let usual_shifts = bfs.shifts::<JUMPS>();
    let mut rows = [UNREACHABLE; LEN];
    let mut unfilled: &mut [u8] = &mut rows;
    let mut start = first_start;
    while let Some((row, rest)) = unfilled.split_at_mut_checked(terrain.board.area() as usize) {
        let word = start / 128;
        let bit = 1 << (start % 128);
        // Vacating a marked start frees the legs that cross it, so the shifts change.
        bfs.free[word] |= bit;
        let frees_legs = piece.moves.has_legs() && free[word] & bit == 0;
        let shifts = if frees_legs { &bfs.shifts() } else { &usual_shifts };
        if !bfs.fill_row(word, bit, shifts, row) {
            return None;
        }
        bfs.free[word] = free[word];
        unfilled = rest;
        start += 1;
    }
    Some(rows)
}

/// What one jump does to one word of a plane. It adds the same number to each square's index, so the
/// word lands across two others. With words of 8 bits in place of 128, and an `up` of 3:
///
/// ```text
///   word     ->    high       low
/// abcdefgh       .....abc   defgh...
/// ```
#[derive(Clone, Copy)]
struct Shift {
    /// The squares that can make the jump.
    movers: u128,
    /// They move `up` bits into the word `low`, and what overflows goes to the word `high`.
    up: u32,
    low: usize,
    high: usize,
}

struct Bfs<'a> {
    piece: &'a Piece<'a>,
    width: u32,
    /// The number of words that hold squares.
    used: usize,
    /// The squares of the first column.
    row_starts: [u128; WORDS],
    free: [u128; WORDS],
    /// The squares that a last move may land on.
    targets: [u128; WORDS],
}

impl<'a> Bfs<'a> {
    const fn new(terrain: &Terrain<'_>, piece: &'a Piece<'a>) -> Self {
        let width = terrain.board.width();
        let squares = terrain.board.area() as u32;
        let used = squares.div_ceil(128) as usize;
        let empty = [0; WORDS];
        let mut bfs = Self { piece, width, used, row_starts: empty, free: empty, targets: empty };
        let mut square = 0;
        while square < squares {
            let word = square as usize / 128;
            let bit = square % 128;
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
    const fn fill_row<const JUMPS: usize>(
        &self,
        word: usize,
        bit: u128,
        shifts: &[[Shift; JUMPS]; WORDS],
        row: &mut [u8],
    ) -> bool {
        let mut unseen = self.targets;
        unseen[word] |= bit;
        let mut reached = [0; WORDS];
        reached[word] = bit;
        let mut moves = 0;
        loop {
            let mut next = [0; WORDS];
            let mut is_over = true;
            let mut word = 0;
            while word < self.used {
                let mut frontier = reached[word] & unseen[word];
                if frontier != 0 {
                    is_over = false;
                    unseen[word] ^= frontier;
                    // A capture ends the path, so only free squares move on.
                    let movers = frontier & self.free[word];
                    let shifts = &shifts[word];
                    let mut jump = 0;
                    while jump < JUMPS {
                        let shift = &shifts[jump];
                        let bits = movers & shift.movers;
                        next[shift.low] |= bits << shift.up;
                        // Two steps, because a shift by 128 would overflow.
                        next[shift.high] |= (bits >> 1) >> (127 - shift.up);
                        jump += 1;
                    }
                    while frontier != 0 {
                        row[word * 128 + frontier.trailing_zeros() as usize] = moves;
                        // This clears the lowest bit: 10100 & 10011 is 10000.
                        frontier &= frontier - 1;
                    }
                }
                word += 1;
            }
            if is_over || moves == UNREACHABLE {
                return is_over;
            }
            reached = next;
            moves += 1;
        }
    }

    /// The shift of each jump for each word, without the squares that have a blocked leg.
    const fn shifts<const JUMPS: usize>(&self) -> [[Shift; JUMPS]; WORDS] {
        let mut shifts = [[Shift { movers: 0, up: 0, low: 0, high: 0 }; JUMPS]; WORDS];
        let mut index = 0;
        while index < self.used * JUMPS {
            let word = index / JUMPS;
            let jump = index % JUMPS;
            shifts[word][jump] = self.shift_by(word, self.piece.jumps()[jump]);
            let mut legs = self.piece.legs(jump);
            while let [leg, rest @ ..] = legs {
                let Shift { movers, up, low, high } = self.shift_by(word, *leg);
                // The leg's shift in reverse takes each free square to the one whose leg it is.
                let has_free_leg = (self.free[low] >> up) | ((self.free[high] << 1) << (127 - up));
                shifts[word][jump].movers &= movers & has_free_leg;
                legs = rest;
            }
            index += 1;
        }
        shifts
    }

    /// The shift by `offset`, for the squares of `word` that it does not take over a side edge.
    const fn shift_by(&self, word: usize, offset: Jump) -> Shift {
        const fn word_or_last(word: i64) -> usize {
            if 0 <= word && word < WORDS as i64 { word as usize } else { WORDS - 1 }
        }
        // The index that the word's first square lands on. It is negative below the board.
        let first = word as i64 * 128 + offset.dy as i64 * self.width as i64 + offset.dx as i64;
        let sideways = offset.dx.unsigned_abs();
        let movers = match offset.dx {
            _ if sideways >= self.width => 0,
            ..0 => !self.first_columns(word, sideways),
            _ => self.first_columns(word, self.width - sideways),
        };
        // This divides by 128 and rounds down, also below 0.
        let landing_word = first >> 7;
        let low = word_or_last(landing_word);
        let high = word_or_last(landing_word + 1);
        Shift { movers, up: first as u32 % 128, low, high }
    }

    /// The squares of `word` that are in the first `count` columns. The search has the same mask, for
    /// words of 64 bits.
    const fn first_columns(&self, word: usize, count: u32) -> u128 {
        // Subtracting a bit from the bit `count` above it sets all the bits between. For a
        // `count` of 3 in rows of 5:
        //
        //     starts << 3    01000 01000
        //     starts         00001 00001
        //     difference     00111 00111
        const fn runs(starts: u128, count: u32) -> u128 {
            (if count < 128 { starts << count } else { 0 }).wrapping_sub(starts)
        }
        // The word may begin in the middle of a row.
        let first_column = word as u32 * 128 % self.width;
        runs(self.row_starts[word], count) | runs(1, count.saturating_sub(first_column))
    }
}
