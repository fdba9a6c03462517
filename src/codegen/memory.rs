//! The allocations that grow with the number of pairs. They fail with an error where Rust would abort.

use super::error::Error;
use alloc::{collections::TryReserveError, vec::Vec};

/// All other allocations together take less than this.
const HEADROOM: usize = 4 << 20;

/// Fails unless a `reservation` succeeded and left the [`HEADROOM`].
pub fn granted(reservation: Result<(), TryReserveError>) -> Result<(), Error> {
    let mut probe: Vec<u8> = Vec::new();
    reservation.and_then(|()| probe.try_reserve_exact(HEADROOM)).map_err(|_| Error::OutOfMemory)?;
    // Without this the compiler may drop the allocation, and take it to succeed.
    core::hint::black_box(probe);
    Ok(())
}

pub fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    granted(items.try_reserve_exact(length))?;
    items.resize(length, value);
    Ok(items)
}
