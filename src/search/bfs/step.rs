//! Moves a span of squares by every jump of a piece, forward or backward.

use super::span::{Shifted, Span, index_change, row_starts};
use crate::search::work;
use crate::shared::piece::{Jump, leaper_jump};
use crate::shared::{Board, FAVOURS_SPEED, MoveSet, Steps};
use crate::walls::bits::{Locator, word_of};
use crate::walls::{Direction, Terrain};

/// Where a span lands. Bit `i` is the square `first + i`.
#[derive(Clone, Copy)]
struct Landing {
    first: u32,
    bits: u64,
    /// No bit above this one is set.
    last: u32,
    jump: Option<usize>,
    by_mirror_image: u64,
}

/// The squares of a landing that share a word.
pub struct Part {
    pub word: usize,
    pub squares: u64,
    /// The index of the jump among those of the piece. Steps that move together have none.
    pub jump: Option<usize>,
    /// Those of `squares` that came by the mirror image of that jump, whose index is `jump ^ 1`.
    pub by_mirror_image: u64,
}

impl Landing {
    /// Calls `land` for each of the one or two words that the landing lies in.
    #[cfg_attr(optimised, inline(always))]
    fn for_each_word(self, land: &mut (impl FnMut(Part) + ?Sized)) {
        work::count(1);
        let Self { first, bits, last, jump, by_mirror_image: mirrored } = self;
        let word = word_of(first);
        let shift = first % u64::BITS;
        land(Part { word, squares: bits << shift, jump, by_mirror_image: mirrored << shift });
        if shift + last >= u64::BITS {
            let (word, back) = (word + 1, u64::BITS - shift);
            land(Part { word, squares: bits >> back, jump, by_mirror_image: mirrored >> back });
        }
    }
}

/// A piece on a terrain. If the piece is a constant, the compiler unrolls its jumps.
#[derive(Clone, Copy)]
pub struct Stepper<'a> {
    pub(super) terrain: Terrain<'a>,
    moves: MoveSet<'a>,
    direction: Direction,
    pub(super) locator: Locator,
    pub(super) row_starts: u64,
    /// The `(m, n)` of a piece whose eight jumps can be made in mirrored pairs, which halves the work.
    paired: Option<(u32, u32)>,
    /// The single steps that move together, as they go in this direction.
    pub(super) steps: Option<Steps>,
}

impl<'a> Stepper<'a> {
    #[inline]
    pub fn new(
        terrain: Terrain<'a>,
        moves: MoveSet<'a>,
        steps: Option<Steps>,
        direction: Direction,
    ) -> Self {
        let widest = terrain.board.width().min(u64::BITS / 2);
        let paired = moves.leaper_sides().filter(|&(_, n)| moves.len() == 8 && n < widest);
        let locator = Locator::new(terrain.board);
        let row_starts = row_starts(terrain.board.width());
        let steps =
            if direction == Direction::Backward { steps.map(Steps::reversed) } else { steps };
        Self { terrain, moves, direction, locator, row_starts, paired, steps }
    }

    /// Calls `land` with the squares that are one move from the `squares` of `word`, blocked or not.
    #[cfg_attr(optimised, inline(always))]
    pub fn expand(&self, word: usize, squares: u64, mut land: impl FnMut(Part)) {
        let Some(span) = Span::new(self.locator, word, squares) else { return };
        if !FAVOURS_SPEED {
            return self.expand_in_shared_copy(span, &mut land);
        }
        if let Some(steps) = self.steps {
            return self.expand_steps(steps, word, squares, &mut land);
        }
        let board = self.terrain.board;
        match self.paired {
            Some((m, n)) if is_clear_of_edges(board, span, n) => {
                self.expand_pairs(span, m, n, false, &mut land)
            }
            Some((m, n)) if self.has_room_for_pairs(span, n) => {
                self.expand_pairs(span, m, n, true, &mut land)
            }
            _ => self.expand_jump_by_jump(span, &mut land),
        }
    }

    /// In firmware, every kind of BFS shares this one copy.
    fn expand_in_shared_copy(&self, span: Span, land: &mut dyn FnMut(Part)) {
        self.expand_jump_by_jump(span, land);
    }

    #[cfg_attr(optimised, inline(always))]
    fn expand_jump_by_jump(&self, span: Span, land: &mut (impl FnMut(Part) + ?Sized)) {
        let board = self.terrain.board;
        for (index, jump) in self.moves.jumps().enumerate() {
            let span = Span { bits: self.with_free_legs(span, index, jump), ..span };
            if let Some(to) = span.shifted(board, self.row_starts, self.direction.jump(jump)) {
                let Shifted { first, bits, .. } = to;
                Landing { first, bits, last: span.last, jump: Some(index), by_mirror_image: 0 }
                    .for_each_word(land);
            }
        }
    }

    /// Whether no jump takes `span` past either end of a plane, and it still fits a word when it
    /// grows by `reach` on both sides.
    #[inline]
    fn has_room_for_pairs(&self, span: Span, reach: u32) -> bool {
        let board = self.terrain.board;
        let longest_step = u64::from(reach) * u64::from(board.width() + 1);
        (u64::from(span.first) >= longest_step)
            & (u64::from(span.first + span.last) + longest_step < board.area())
            & (span.last + 2 * reach < u64::BITS)
    }

    /// A jump and its mirror image land in the same rows, so one landing serves both.
    ///
    /// The span is moved to the leftward landing, and a copy of it is shifted on to the rightward one:
    ///
    /// ```text
    /// landing    a b . . a b      bits | bits << 4
    /// span           a b          two columns from both
    /// ```
    ///
    /// This relies on the order of [`leaper_jump`]. Mirror images differ in bit 0 of their index, and
    /// opposite jumps in bits 0 and 1:
    ///
    /// ```text
    /// . 0 . 1 .
    /// 4 . . . 5
    /// . . N . .
    /// 6 . . . 7
    /// . 2 . 3 .
    /// ```
    #[cfg_attr(optimised, inline(always))]
    fn expand_pairs(
        &self,
        span: Span,
        m: u32,
        n: u32,
        is_near_edge: bool,
        land: &mut impl FnMut(Part),
    ) {
        // Going backward, the BFS takes the same eight steps, but records the move that each undoes,
        // which is the opposite jump.
        let reversal = if self.direction == Direction::Backward { 0b11 } else { 0 };
        let legs = self.blockers_around_horses(span);
        let right = |left: usize| leaper_jump(m as i32, n as i32, left + 1);
        // The calls are written out because the compiler does not reliably unroll a loop of them.
        self.pair(span, right(0), reversal, is_near_edge, &legs).for_each_word(land);
        self.pair(span, right(2), 2 ^ reversal, is_near_edge, &legs).for_each_word(land);
        self.pair(span, right(4), 4 ^ reversal, is_near_edge, &legs).for_each_word(land);
        self.pair(span, right(6), 6 ^ reversal, is_near_edge, &legs).for_each_word(land);
    }

    /// Moves `span` by `right` and by its leftward mirror image, as one landing. `jump` is the index to
    /// record for the leftward step. Going backward, it is that of the move which the step undoes.
    #[cfg_attr(optimised, inline(always))]
    fn pair(
        &self,
        span: Span,
        right: Jump,
        jump: usize,
        is_near_edge: bool,
        legs: &[u64; 3],
    ) -> Landing {
        let board = self.terrain.board;
        let left = Jump::new(-right.dx, right.dy);
        let (mut leftward, mut rightward) = (span.bits, span.bits);
        if is_near_edge {
            leftward = span.staying(board, self.row_starts, left.dx);
            rightward = span.staying(board, self.row_starts, right.dx);
        }
        let by_mirror_image = (rightward & !self.with_blocked_leg(legs, right)) << (2 * right.dx);
        Landing {
            first: span.first.wrapping_add_signed(index_change(board, left)),
            bits: (leftward & !self.with_blocked_leg(legs, left)) | by_mirror_image,
            last: span.last + 2 * right.dx as u32,
            jump: Some(jump),
            by_mirror_image,
        }
    }

    /// The blockers one row below `span`, in its own row, and one row above. The span must have room
    /// for pairs. Each starts one square to the left of the span. The horse is the only paired piece
    /// that needs them.
    #[cfg_attr(optimised, inline(always))]
    fn blockers_around_horses(&self, span: Span) -> [u64; 3] {
        if !self.moves.has_legs() {
            return [0; 3];
        }
        let left = span.first - 1;
        let width = self.terrain.board.width();
        [
            self.terrain.blockers_from(left - width),
            self.terrain.blockers_from(left),
            self.terrain.blockers_from(left + width),
        ]
    }

    /// The squares of the span whose leg for `jump` is among the blockers in `rows`.
    #[inline]
    fn with_blocked_leg(&self, &[below, beside, above]: &[u64; 3], jump: Jump) -> u64 {
        let blockers_at = |dx: i32, dy: i32| {
            let row = match dy {
                ..0 => below,
                0 => beside,
                1.. => above,
            };
            row.wrapping_shr((dx + 1) as u32)
        };
        // The leg is straight ahead of the move's start, and diagonally behind its end.
        if self.direction == Direction::Backward {
            blockers_at(jump.dx.signum(), jump.dy.signum())
        } else {
            blockers_at(jump.dx / 2, jump.dy / 2)
        }
    }

    /// The squares of `span` for which each leg of `jump`, at `index`, is on the board and free.
    #[cfg_attr(optimised, inline(always))]
    fn with_free_legs(&self, span: Span, index: usize, jump: Jump) -> u64 {
        let mut bits = span.bits;
        for &leg in self.moves.legs(index) {
            let leg = self.direction.leg(jump, leg);
            let Some(legs) = span.shifted(self.terrain.board, self.row_starts, leg) else {
                return 0;
            };
            bits &= (legs.bits & !self.terrain.blockers_from(legs.first)) << legs.dropped;
        }
        bits
    }
}

/// Whether `span` is at least `reach` from every edge, and still fits a word when it grows by that.
#[inline]
fn is_clear_of_edges(board: Board, span: Span, reach: u32) -> bool {
    (span.start.x.min(span.start.y) >= reach)
        & (span.start.y + reach < board.height())
        & (span.start.x + span.last + reach < board.width())
        & (span.last + 2 * reach < u64::BITS)
}
