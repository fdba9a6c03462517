//! A count of the work that searches do, for the tests. No answer shows whether a shortcut was taken.

#[cfg(test)]
thread_local! {
    /// The steps that this thread has counted.
    pub static STEPS: core::cell::Cell<usize> = const { core::cell::Cell::new(0) };
}

/// Counts `steps` of a few nanoseconds each. Outside the tests it compiles to nothing.
#[inline]
pub fn count(steps: usize) {
    #[cfg(test)]
    STEPS.set(STEPS.get() + steps);
    let _ = steps;
}
