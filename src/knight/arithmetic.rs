//! Division that stays cheap on processors with no divider.

/// `n / 3`. On a Cortex-M0 the operator links in a routine larger than the whole fallback.
#[inline]
pub const fn third(n: u32) -> u32 {
    if usize::BITS >= 64 { n / 3 } else { third_by_shifts(n) }
}

/// `(a + b) / 3` rounded up. It is right even if the sum overflows a `u32`.
#[inline]
#[allow(clippy::manual_div_ceil, reason = "`div_ceil` takes a second multiplication")]
pub const fn third_of_sum(a: u32, b: u32) -> u32 {
    if usize::BITS >= 64 { ((a as u64 + b as u64 + 2) / 3) as u32 } else { third_of_wide_sum(a, b) }
}

const fn third_of_wide_sum(a: u32, b: u32) -> u32 {
    let (sum, carry) = a.overflowing_add(b);
    let whole = third(sum);
    // An overflow loses 2³², which is 3 · 0x5555_5555 + 1. That adds to quotient and remainder.
    let rest = sum - 3 * whole + carry as u32;
    whole + (rest > 0) as u32 + if carry { 0x5555_5555 } else { 0 }
}

const fn third_by_shifts(n: u32) -> u32 {
    // One third is 0.010101… in binary. The first line multiplies by 0.0101, and each later line
    // doubles the number of correct digits.
    let mut estimate = (n >> 2) + (n >> 4);
    estimate += estimate >> 4;
    estimate += estimate >> 8;
    estimate += estimate >> 16;
    // The shifts round down, which leaves a remainder below 32. For numbers that small, multiplying
    // by 11/32 gives the same as dividing by 3.
    estimate + (((n - 3 * estimate) * 11) >> 5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_sum_is_divided_without_wide_arithmetic() {
        let values = || (0..9).chain((1 << 31) - 4..(1 << 31) + 4).chain(u32::MAX - 9..=u32::MAX);
        for (a, b) in values().flat_map(|a| values().map(move |b| (a, b))) {
            let expected = (u64::from(a) + u64::from(b)).div_ceil(3);
            assert_eq!(u64::from(third_of_wide_sum(a, b)), expected, "{a} {b}");
        }
    }

    #[test]
    fn shifts_divide_like_the_operator() {
        let spread = (0..=u32::MAX).step_by(1009);
        for n in (0..1 << 16).chain(spread).chain(u32::MAX - (1 << 16)..=u32::MAX) {
            assert_eq!(third_by_shifts(n), n / 3, "{n}");
        }
    }
}
