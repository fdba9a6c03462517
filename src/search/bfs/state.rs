//! What a BFS knows about each square, in two planes of bits:
//!
//! | `current` | `next` | The square is |
//! |---|---|---|
//! | 0 | 0 | not visited yet |
//! | 1 | 0 | in the frontier, the layer that is being expanded |
//! | 0 | 1 | in the layer after it |
//! | 1 | 1 | done |
//!
//! Swapping the planes starts the next layer. A word is in the queue exactly while its two planes
//! differ, so a layer costs time for its own words only.

use super::parents;
use super::queue::Queue;
use super::step::Part;
use crate::walls::bits;

pub struct State<'a> {
    pub(super) current: &'a mut [u64],
    pub(super) next: &'a mut [u64],
    pub(super) queue: Queue<'a>,
    pub(super) parents: &'a mut [u64],
    pub(super) parent_planes: u32,
}

impl State<'_> {
    /// Puts `square` into the first layer.
    #[inline]
    pub fn visit(&mut self, square: u32) {
        let word = bits::word_of(square);
        self.queue.push_if(bits::word(self.current, word) == 0, word);
        bits::set(self.current, square, true);
    }

    /// Whether `square` is in the frontier or done.
    #[inline]
    pub fn is_visited(&self, square: u32) -> bool {
        bits::get(self.current, square)
    }

    /// Records that the paths from the `squares` of `word` go on by `jump`, or `by_mirror_image` of it.
    #[inline]
    pub fn set_parents(&mut self, word: usize, squares: u64, jump: usize, by_mirror_image: u64) {
        parents::write(self.parents, self.parent_planes, word, squares, jump, by_mirror_image);
    }

    #[inline]
    pub fn set_parent(&mut self, square: u32, jump: usize) {
        self.set_parents(bits::word_of(square), bits::bit_of(square), jump, 0);
    }

    /// The number of squares in the frontier that are not `blocked`.
    #[inline]
    pub(super) fn squares_to_expand(&self, blocked: &[u64]) -> u32 {
        let squares_in = |word: usize| {
            let others = bits::word(self.next, word) | bits::word(blocked, word);
            (bits::word(self.current, word) & !others).count_ones()
        };
        self.queue.words().into_iter().flatten().map(|&slot| squares_in(slot as usize)).sum()
    }

    /// Marks the frontier's squares in `word` as done, and returns them.
    #[inline]
    pub(super) fn take_frontier(&mut self, word: usize) -> u64 {
        let (Some(&current), Some(next)) = (self.current.get(word), self.next.get_mut(word)) else {
            return 0;
        };
        let squares = current & !*next;
        *next |= squares;
        self.queue.push_if(*next != current, word);
        squares
    }

    /// Adds those `squares` of `word` that are not visited yet to the next layer.
    ///
    /// Firmware calls it from several places, so there it is not forced inline.
    #[cfg_attr(all(optimised, favour_speed), inline(always))]
    pub(super) fn land(&mut self, Part { word, squares, jump, by_mirror_image }: Part) {
        let (Some(&current), Some(next)) = (self.current.get(word), self.next.get_mut(word)) else {
            return;
        };
        let new = squares & !(current | *next);
        let was_queued = current != *next;
        *next |= new;
        self.queue.push_if(!was_queued & (new != 0), word);
        if let Some(jump) = jump {
            self.set_parents(word, new, jump, by_mirror_image);
        }
    }

    #[inline]
    pub(super) fn start_next_layer(&mut self) {
        core::mem::swap(&mut self.current, &mut self.next);
    }

    #[inline]
    pub(super) fn layer(&mut self, moves: u32) -> Layer<'_> {
        Layer { moves, current: self.current, next: self.next, words: self.queue.words() }
    }
}

/// The frontier, just before it is expanded.
pub struct Layer<'a> {
    /// The distance of its squares.
    pub moves: u32,
    current: &'a mut [u64],
    next: &'a [u64],
    words: [&'a [u64]; 2],
}

impl Layer<'_> {
    /// Calls `visit` with the index of each of its squares that is not set in the plane `skipped`.
    #[inline]
    pub fn for_each(&mut self, skipped: &[u64], mut visit: impl FnMut(&mut Self, u32)) {
        for words in self.words {
            for word in words.iter().map(|&word| word as usize) {
                let others = bits::word(self.next, word) | bits::word(skipped, word);
                let squares = bits::word(self.current, word) & !others;
                bits::squares(word, squares).for_each(|square| visit(self, square));
            }
        }
    }

    /// Whether `square` is in an earlier layer, and not claimed.
    #[inline]
    pub fn is_done(&self, square: u32) -> bool {
        bits::get(self.current, square) & bits::get(self.next, square)
    }

    /// Whether `square` is done and not yet claimed. It then counts as claimed until it is released.
    ///
    /// The layer after this one is still empty, so its state is free to stand for "claimed".
    #[inline]
    pub fn claim(&mut self, square: u32) -> bool {
        let is_done = self.is_done(square);
        if is_done {
            bits::set(self.current, square, false);
        }
        is_done
    }

    /// Undoes a claim of `square`, if there is one. The BFS needs them all undone.
    #[inline]
    pub fn release(&mut self, square: u32) {
        if bits::get(self.next, square) {
            bits::set(self.current, square, true);
        }
    }
}
