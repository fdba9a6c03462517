//! Division that stays cheap on processors with no divider.

/// `n / 3`. On a Cortex-M0 the operator links in a routine larger than the whole fallback.
#[inline]
pub const fn third(n: u32) -> u32 {
    if usize::BITS >= 64 { n / 3 } else { third_by_shifts(n) }
}

const fn third_by_shifts(n: u32) -> u32 {
    // A third is 0.010101… in binary. Each line doubles the number of digits.
    let mut estimate = (n >> 2) + (n >> 4);
    estimate += estimate >> 4;
    estimate += estimate >> 8;
    estimate += estimate >> 16;
    // The dropped bits leave a rest below 32, and 11/32 is close enough to a third for that.
    estimate + (((n - 3 * estimate) * 11) >> 5)
}

#[cfg(test)]
mod tests {
    use super::third_by_shifts;

    #[test]
    fn shifts_divide_like_the_operator() {
        let spread = (0..=u32::MAX).step_by(1009);
        for n in (0..1 << 16).chain(spread).chain(u32::MAX - (1 << 16)..=u32::MAX) {
            assert_eq!(third_by_shifts(n), n / 3, "{n}");
        }
    }
}
