//! Advice for the optimiser.

/// Marks a branch as rarely taken, so that it stays a branch, off the straight path.
#[cold]
#[inline(always)]
pub const fn rarely() {}
