//! A searcher's memory, and how it is cleared at a cost that follows the last query.
//!
//! ```text
//! | state plane | state plane | unused ... | queue | notes, for a path |
//! ```
//!
//! A BFS needs the two state planes to be zero. Every word of them that it changes passes through
//! the queue, so afterwards the queue's slots list the words to clear. If the queue has wrapped, the
//! list is lost. But then the BFS has handled as many words as a plane has, and clearing them all
//! costs less than it did.
//!
//! The queue and the notes sit at the far end, so that a query on a small board leaves the planes
//! of a large one clean.

use super::path::note_planes;
use crate::map::bits::{self, plane_len, saturated};
use crate::shared::piece::Piece;
use crate::shared::{Board, IS_HOSTED};

/// The number of `u64` words that a [`Searcher`](super::Searcher) needs for `piece` on `board`, for
/// every query but `path`. That is 3 bits a square, and at most 4 words more.
///
/// It is 0 above [`Grid::MAX_SQUARES`](super::Grid::MAX_SQUARES), where no number would help.
#[inline]
#[must_use]
pub const fn scratch_len(board: Board, piece: Piece<'_>) -> usize {
    // No piece needs more than another.
    let _ = piece;
    words_needed(board, 0)
}

/// The number of words for [`Searcher::path`](super::Searcher::path) too: [`scratch_len`], and
/// enough bits a square to tell the jumps of `piece` apart. That is 3 for eight jumps.
#[inline]
#[must_use]
pub const fn path_scratch_len(board: Board, piece: Piece<'_>) -> usize {
    words_needed(board, note_planes(&piece))
}

/// The two state planes, a queue with one slot to spare, and `more_planes`.
#[inline]
pub const fn words_needed(board: Board, more_planes: u32) -> usize {
    match plane_len(board) {
        0 => 0,
        plane => saturated((3 + more_planes) * plane + 1),
    }
}

/// What is known about the scratch between two searches.
#[derive(Clone, Copy)]
pub struct Leftovers {
    /// The words before this index are zero, apart from what the last BFS left in its planes.
    clean_len: usize,
    /// The length of each of those planes.
    plane_len: usize,
    /// The index of the last BFS's first queue slot.
    queue_start: usize,
    /// How many slots list the words that it changed, or `None` if any may have changed.
    pub history_len: Option<usize>,
}

impl Leftovers {
    /// For a scratch that may hold anything.
    pub const UNKNOWN: Self =
        Self { clean_len: 0, plane_len: 0, queue_start: 0, history_len: None };
}

/// The scratch of one searcher, whatever type stores it. It must have [`words_needed`].
pub struct Scratch<'a> {
    pub words: &'a mut [u64],
    pub leftovers: &'a mut Leftovers,
}

/// The parts of the scratch, ready for a BFS.
pub struct Parts<'a> {
    pub planes: [&'a mut [u64]; 2],
    pub queue: &'a mut [u64],
    pub notes: &'a mut [u64],
}

impl<'a> Scratch<'a> {
    /// Clears the state planes for `board`, and cuts the scratch into its parts.
    ///
    /// Until the caller sets `history_len`, all of the planes count as changed. So the scratch stays
    /// usable if a user's callback panics during the BFS.
    #[inline]
    pub fn prepare(&mut self, board: Board, note_planes: u32) -> Parts<'_> {
        let plane_len = plane_len(board) as usize;
        let notes_len = note_planes as usize * plane_len;
        let queue_start = self.words.len().saturating_sub(plane_len + 1 + notes_len);
        // Boards in firmware are a few words, so clearing them all takes less code and no more time.
        let clean_len = if IS_HOSTED { self.clear_last_search() } else { 0 };
        self.words.get_mut(clean_len..2 * plane_len).unwrap_or_default().fill(0);
        let clean_len = clean_len.max(2 * plane_len).min(queue_start);
        *self.leftovers = Leftovers { clean_len, plane_len, queue_start, history_len: None };

        let mut rest = &mut *self.words;
        let mut front = bits::take(&mut rest, queue_start);
        let planes = [bits::take(&mut front, plane_len), bits::take(&mut front, plane_len)];
        Parts { planes, queue: bits::take(&mut rest, plane_len + 1), notes: rest }
    }

    /// Returns the number of words at the front that are now zero.
    fn clear_last_search(&mut self) -> usize {
        let Leftovers { clean_len, plane_len, queue_start, history_len } = *self.leftovers;
        let mut queue = &mut *self.words;
        let planes = bits::take(&mut bits::take(&mut queue, queue_start), 2 * plane_len);
        // Filling is many times as fast for each word, so it also wins for a long history.
        match history_len.filter(|&length| length < plane_len / 8) {
            Some(length) => queue.iter().take(length).for_each(|&word| {
                bits::set_all(planes, word as usize, u64::MAX, false);
                bits::set_all(planes, word as usize + plane_len, u64::MAX, false);
            }),
            None => planes.fill(0),
        }
        clean_len
    }

    /// The two state planes and the notes, as the last BFS left them.
    #[inline]
    pub fn into_results(self) -> ([&'a [u64]; 2], &'a [u64]) {
        let (words, Leftovers { plane_len, queue_start, .. }) = (&*self.words, *self.leftovers);
        let part = |start, end| words.get(start..end).unwrap_or_default();
        let planes = [part(0, plane_len), part(plane_len, 2 * plane_len)];
        (planes, part(queue_start + plane_len + 1, words.len()))
    }
}
