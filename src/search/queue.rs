//! The worklist: a ring of the words that hold squares still to expand.

/// A word is queued at most once, so one slot for each word and one spare are enough.
pub struct Queue<'a> {
    slots: &'a mut [u64],
    head: usize,
    tail: usize,
}

impl<'a> Queue<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut [u64]) -> Self {
        Self { slots, head: 0, tail: 0 }
    }

    /// A mark of what is queued now, for [`Self::pop_before`].
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.tail
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// The slot is written either way, since a branch on `wanted` could not be predicted.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, word: usize) {
        if let Some(slot) = self.slots.get_mut(self.tail) {
            *slot = word as u64;
        }
        self.tail = self.wrap(self.tail + usize::from(wanted));
    }

    /// The oldest word, unless it was queued after `end` was marked.
    #[inline(always)]
    pub fn pop_before(&mut self, end: usize) -> Option<usize> {
        let word = *self.slots.get(self.head).filter(|_| self.head != end)?;
        self.head = self.wrap(self.head + 1);
        Some(word as usize)
    }

    #[inline(always)]
    fn wrap(&self, position: usize) -> usize {
        if position == self.slots.len() { 0 } else { position }
    }
}
