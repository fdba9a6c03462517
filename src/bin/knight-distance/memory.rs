//! Large allocations, which fail with a message where Rust would abort.

/// Fails unless `bytes` can be allocated. They are given back at once, so that the caller can take
/// them as zeroed pages, which cost nothing until they are touched.
pub fn ensure(bytes: usize) -> Result<(), String> {
    let mut probe: Vec<u8> = Vec::new();
    probe.try_reserve_exact(bytes).map_err(|_| shortage(bytes))?;
    // Without this the compiler may drop the allocation, and take it to succeed.
    std::hint::black_box(probe);
    Ok(())
}

pub fn zeroed(words: usize) -> Result<Vec<u64>, String> {
    ensure(8 * words).map(|()| vec![0; words])
}

/// Makes room for `more` bytes.
pub fn grow(text: &mut String, more: usize) -> Result<(), String> {
    // A `String` doubles when it grows.
    text.try_reserve(more).map_err(|_| shortage(text.len() + more.max(text.len())))
}

fn shortage(bytes: usize) -> String {
    format!("not enough memory: this needs {} MB", bytes.div_ceil(1_000_000))
}
