//! The worklist: a ring of the words that hold squares still to expand.

use crate::shared::rarely;

/// A word is queued at most once, so one slot for each word and one spare are enough.
pub struct Queue<'a> {
    slots: &'a mut [u64],
    head: usize,
    tail: usize,
}

impl<'a> Queue<'a> {
    #[inline]
    pub fn new(slots: &'a mut [u64]) -> Self {
        Self { slots, head: 0, tail: 0 }
    }

    /// A mark of what is queued now, for [`Self::pop_before`].
    #[inline]
    pub fn end(&self) -> usize {
        self.tail
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// The slot is written either way, since a branch on `wanted` could not be predicted.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, word: usize) {
        // The ring wraps only when it must, which keeps that step out of the chain of pushes.
        if let Some(slot) = self.slots.get_mut(self.tail) {
            *slot = word as u64;
            self.tail += usize::from(wanted);
        } else if let (Some(slot), true) = (self.slots.first_mut(), wanted) {
            rarely();
            *slot = word as u64;
            self.tail = 1;
        }
    }

    /// The oldest word, unless it was queued after `end` was marked.
    #[inline]
    pub fn pop_before(&mut self, end: usize) -> Option<usize> {
        if self.head == end {
            return None;
        }
        if self.head >= self.slots.len() {
            rarely();
            self.head = 0;
        }
        self.head += 1;
        self.slots.get(self.head - 1).map(|&word| word as usize)
    }
}
