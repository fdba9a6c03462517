//! A searcher's memory, and how it is cleared at a cost that follows the last search.
//!
//! ```text
//! | state plane | state plane | unused ... | queue | parents, for a path |
//! ```
//!
//! A search needs the two state planes to be zero. Every word of them that it changes passes through
//! the queue, so afterwards the queue's slots list the dirty words. If the queue has wrapped, the
//! list is lost. But then the search has handled as many words as a plane has, and clearing them all
//! costs less than it did.
//!
//! The queue and the parents sit at the far end, so that a query on a small board leaves the planes
//! of a large one clean.

use super::queue::Queue;
use super::state::State;
use crate::search::work;
use crate::shared::{Board, FAVOURS_SPEED};
use crate::walls::bits::{self, plane_len, saturated};

/// The two state planes, a queue with one slot to spare, and the planes of the parents.
#[inline]
pub const fn words_needed(board: Board, parent_planes: u32) -> usize {
    match plane_len(board) {
        0 => 0,
        plane => saturated((3 + parent_planes) * plane + 1),
    }
}

/// Where the last search put things, and which words it left dirty.
#[derive(Clone, Copy)]
pub struct LastSearch {
    /// The words before this index are zero, apart from the dirty words of the two planes.
    clean_len: usize,
    /// The length of each of those planes.
    plane_len: usize,
    /// The index of the queue's first slot.
    queue_start: usize,
    /// How many slots list the dirty words, or `None` if any word may be dirty.
    dirty_len: Option<usize>,
}

impl LastSearch {
    /// For a scratch that may hold anything.
    pub const NONE: Self = Self { clean_len: 0, plane_len: 0, queue_start: 0, dirty_len: None };
}

/// The scratch of one searcher, whatever type stores it. It must have [`words_needed`].
pub struct Scratch<'a> {
    pub words: &'a mut [u64],
    pub last: &'a mut LastSearch,
}

impl<'a> Scratch<'a> {
    /// Gives `search` a state for `board` in which no square is visited.
    ///
    /// Until it returns, all of the planes count as dirty. So the scratch stays usable if a user's
    /// callback panics during the search.
    #[cfg_attr(optimised, inline(always))]
    pub fn with_state<T>(
        &mut self,
        board: Board,
        parent_planes: u32,
        search: impl FnOnce(&mut State<'_>) -> T,
    ) -> T {
        self.clear(board, parent_planes);
        let LastSearch { plane_len, queue_start, .. } = *self.last;
        let mut rest = &mut *self.words;
        let mut planes = bits::take(&mut rest, queue_start);
        // Seeing that the planes are equally long, the compiler makes one bounds check serve both.
        let current = bits::take(&mut planes, plane_len);
        let (current, next) = match planes.get_mut(..current.len()) {
            Some(next) => (current, next),
            None => Default::default(),
        };
        let queue = Queue::new(bits::take(&mut rest, plane_len + 1));
        let mut state = State { current, next, queue, parents: rest, parent_planes };
        let result = search(&mut state);
        self.last.dirty_len = state.queue.history_len();
        result
    }

    #[inline]
    fn clear(&mut self, board: Board, parent_planes: u32) {
        let plane_len = plane_len(board) as usize;
        let queue_start =
            self.words.len().saturating_sub((1 + parent_planes as usize) * plane_len + 1);
        // Boards in firmware are a few words, so clearing them all takes less code and no more time.
        let clean_len = if FAVOURS_SPEED { self.clear_dirty_words() } else { 0 };
        self.words.get_mut(clean_len..2 * plane_len).unwrap_or_default().fill(0);
        let clean_len = clean_len.max(2 * plane_len).min(queue_start);
        *self.last = LastSearch { clean_len, plane_len, queue_start, dirty_len: None };
    }

    /// Returns the number of words at the front that are now zero.
    fn clear_dirty_words(&mut self) -> usize {
        let LastSearch { clean_len, plane_len, queue_start, dirty_len } = *self.last;
        let (mut front, queue) = self.words.split_at_mut(queue_start.min(self.words.len()));
        let planes = bits::take(&mut front, 2 * plane_len);
        // Filling is about eight times as fast for each word, so it also wins for a long list.
        let listed = dirty_len.filter(|&length| length < plane_len / 8);
        work::count(listed.unwrap_or(plane_len / 8));
        match listed {
            Some(length) => queue.iter().take(length).for_each(|&slot| {
                // The upper half of a slot may hold a note.
                let word = slot as u32 as usize;
                bits::set_all(planes, word, u64::MAX, false);
                bits::set_all(planes, word + plane_len, u64::MAX, false);
            }),
            None => planes.fill(0),
        }
        clean_len
    }

    /// The two state planes, as the last search left them.
    #[inline]
    pub fn into_planes(self) -> [&'a [u64]; 2] {
        let plane_len = self.last.plane_len;
        let words: &'a [u64] = self.words;
        [0..plane_len, plane_len..2 * plane_len].map(|plane| words.get(plane).unwrap_or_default())
    }

    /// The parents that the last search wrote.
    #[inline]
    pub fn into_parents(self) -> &'a [u64] {
        let LastSearch { plane_len, queue_start, .. } = *self.last;
        self.words.get(queue_start + plane_len + 1..).unwrap_or_default()
    }
}
