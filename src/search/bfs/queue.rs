//! The queue: a ring of the words that hold squares still to expand.

use crate::shared::rarely;
use crate::walls::bits::take;

/// A word is never in the queue twice at one time, so one slot for each word and one spare are enough.
pub struct Queue<'a> {
    slots: &'a mut [u64],
    head: usize,
    tail: usize,
    has_wrapped: bool,
}

impl<'a> Queue<'a> {
    #[inline]
    pub fn new(slots: &'a mut [u64]) -> Self {
        Self { slots, head: 0, tail: 0, has_wrapped: false }
    }

    /// How many slots, from the first, list every word that was ever queued. It is `None` once the
    /// ring has wrapped and overwritten some.
    #[inline]
    pub fn history_len(&self) -> Option<usize> {
        (!self.has_wrapped).then_some(self.tail)
    }

    /// The words that are queued now.
    #[inline]
    pub fn words(&self) -> [&[u64]; 2] {
        let parts = if self.head <= self.tail {
            [self.head..self.tail, 0..0]
        } else {
            [self.head..self.slots.len(), 0..self.tail]
        };
        parts.map(|part| self.slots.get(part).unwrap_or_default())
    }

    /// The slots that are queued now. A caller may keep a note in the upper half of each.
    #[inline]
    pub fn slots_mut(&mut self) -> [&mut [u64]; 2] {
        let mut from_head = &mut *self.slots;
        let mut before_head = take(&mut from_head, self.head);
        if self.head <= self.tail {
            [take(&mut from_head, self.tail - self.head), &mut []]
        } else {
            [from_head, take(&mut before_head, self.tail)]
        }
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

    /// Queues `word` if it is `wanted`. The slot is written either way, because the processor could
    /// not predict a branch on `wanted`.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, word: usize) {
        // The index wraps here, on a rare branch, so that an ordinary push is only an addition.
        if let Some(slot) = self.slots.get_mut(self.tail) {
            *slot = word as u64;
            self.tail += usize::from(wanted);
        } else if let (Some(slot), true) = (self.slots.first_mut(), wanted) {
            rarely();
            *slot = word as u64;
            self.tail = 1;
            self.has_wrapped = true;
        }
    }

    /// The oldest slot, unless it was queued after `end` was marked.
    #[inline]
    pub fn pop_before(&mut self, end: usize) -> Option<u64> {
        if self.head == end {
            return None;
        }
        if self.head >= self.slots.len() {
            rarely();
            self.head = 0;
        }
        self.head += 1;
        self.slots.get(self.head - 1).copied()
    }
}
