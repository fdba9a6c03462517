//! Shortest paths on a board with no edges, as a small integer program.
//!
//! Call a move of (±m, ±n) tall, and a move of (±n, ±m) wide. The order of moves does not matter
//! here, so a path comes down to four net counts, in which a move to the left or down counts as −1:
//!
//! | | across | up |
//! |---|---|---|
//! | tall moves | `p` | `r` |
//! | wide moves | `q` | `s` |
//!
//! The path ends on `x = m·p + n·q` and `y = n·r + m·s`. It needs `max(|p|, |r|)` tall moves, and `p`
//! and `r` must have the same parity, because each tall move changes both by one. The same goes for
//! `q` and `s`. From one solution, all others are steps of `(p + 2n, q − 2m)` or `(s + 2n, r − 2m)`.
//!
//! `docs/proofs.md` proves that a best solution has `p` and `s` less than `3n` away from the
//! best solution in real numbers. That leaves three choices for each.

/// The net counts of a path.
#[derive(Clone, Copy)]
pub struct MoveCounts {
    /// `[p, r]`.
    pub tall: [i64; 2],
    /// `[q, s]`.
    pub wide: [i64; 2],
}

impl MoveCounts {
    #[inline(always)]
    pub const fn moves(self) -> u64 {
        longer(self.tall) + longer(self.wide)
    }
}

/// The number of moves of a path, and its counts.
pub type Solution = (u64, MoveCounts);

/// The two counts along one axis, `[p, q]` or `[s, r]`, and their magnitudes.
#[derive(Clone, Copy)]
struct Choice {
    counts: [i64; 2],
    sizes: [u64; 2],
}

impl Choice {
    /// The choice `(i, j)` and the next two. From one to the next, `i` grows and `j` shrinks. The best
    /// solution in real numbers lies between the first and the last, and has no negative count. So the
    /// first `j` and the last `i` are not negative.
    #[inline(always)]
    const fn three((i, j): (i64, i64), m: i64, n: i64) -> [Self; 3] {
        let (i1, j1) = (i + 2 * n, j - 2 * m);
        let (i2, j2) = (i + 4 * n, j - 4 * m);
        [
            Self { counts: [i, j], sizes: [i.unsigned_abs(), j as u64] },
            Self { counts: [i1, j1], sizes: [i1.unsigned_abs(), j1.unsigned_abs()] },
            Self { counts: [i2, j2], sizes: [i2 as u64, j2.unsigned_abs()] },
        ]
    }

    /// The path that has this choice across, and `up` along the other axis.
    #[inline(always)]
    const fn with(self, up: Self) -> Solution {
        let [p, q] = self.counts;
        let [s, r] = up.counts;
        let [p_size, q_size] = self.sizes;
        let [s_size, r_size] = up.sizes;
        let moves = larger(p_size, r_size) + larger(q_size, s_size);
        (moves, MoveCounts { tall: [p, r], wide: [q, s] })
    }

    #[inline(always)]
    const fn with_best_of(self, [a, b, c]: [Self; 3]) -> Solution {
        shorter(shorter(self.with(a), self.with(b)), self.with(c))
    }
}

#[inline(always)]
const fn larger(a: u64, b: u64) -> u64 {
    if a < b { b } else { a }
}

#[inline(always)]
const fn shorter(a: Solution, b: Solution) -> Solution {
    let (a_moves, _) = a;
    let (b_moves, _) = b;
    if b_moves < a_moves { b } else { a }
}

/// The larger magnitude. That is how many moves of one kind give these two net counts.
#[inline(always)]
pub const fn longer([across, up]: [i64; 2]) -> u64 {
    larger(across.unsigned_abs(), up.unsigned_abs())
}

/// A leaper that reaches every square: `m < n`, they have no common factor, and one is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lattice {
    m: u32,
    n: u32,
    /// Bézout's numbers `[a, b]`, with `a·m + b·n = 1`. Each is at most `max(n / 2, 1)` from 0, so it
    /// fits an `i32`.
    bezout: [i32; 2],
}

/// A number in Euclid's algorithm, with the `a` and `b` for which it is `a·m + b·n`.
#[derive(Clone, Copy)]
struct Combination {
    value: u32,
    a: i32,
    b: i32,
}

impl Lattice {
    /// Runs the extended Euclidean algorithm.
    pub const fn new(m: u32, n: u32) -> Self {
        let mut larger = Combination { value: n, a: 0, b: 1 };
        let mut smaller = Combination { value: m, a: 1, b: 0 };
        while let Some(times) = larger.value.checked_div(smaller.value) {
            // Only the last round can wrap, and its numbers are not used.
            let remainder = Combination {
                value: larger.value - times * smaller.value,
                a: larger.a.wrapping_sub(smaller.a.wrapping_mul(times as i32)),
                b: larger.b.wrapping_sub(smaller.b.wrapping_mul(times as i32)),
            };
            larger = smaller;
            smaller = remainder;
        }
        Self { m, n, bezout: [larger.a, larger.b] }
    }

    /// `m` and `n`.
    pub const fn sides(&self) -> (i64, i64) {
        (self.m as i64, self.n as i64)
    }

    /// The length and the counts of a shortest path to `(x, y)`, where `x >= y`.
    #[cfg_attr(all(optimised, favour_speed), inline(always))]
    pub const fn solve(&self, x: u32, y: u32) -> Solution {
        let (m, n) = self.sides();
        let (ideal_p, ideal_s) = self.real_optimum(x as u64, y as u64);
        let [low, middle, high] = Choice::three(self.first_solution_near(ideal_p, x, y), m, n);
        let ups = Choice::three(self.first_solution_near(ideal_s, y, x), m, n);
        // The proof also shows that the two highest choices together never win.
        let with_high = shorter(high.with(ups[0]), high.with(ups[1]));
        shorter(shorter(low.with_best_of(ups), middle.with_best_of(ups)), with_high)
    }

    /// The `p` and `s` of the best solution if moves could be split into fractions, rounded down.
    #[inline(always)]
    const fn real_optimum(&self, x: u64, y: u64) -> (i64, i64) {
        let (m, n) = (self.m as u64, self.n as u64);
        // If the target lies between the moves (n, m) and (n, −m), only wide moves are needed, so
        // `p = 0` and `s = y / m`. Otherwise it lies between (n, m) and (m, n), and `p = r` and `q = s`.
        // A mask chooses, because a processor could not predict a branch here. It is 11…1 if only
        // wide moves are needed, and else 00…0, so each `&` keeps a whole value or nothing of it.
        let only_wide = ((n * y < m * x) as u64).wrapping_neg();
        let p = (n * y).wrapping_sub(m * x) & !only_wide;
        let s = (y & only_wide) | ((n * x - m * y) & !only_wide);
        let divisor = (m & only_wide) | ((n * n - m * m) & !only_wide);
        (quotient(p, divisor) as i64, quotient(s, divisor) as i64)
    }

    /// The solution `(i, j)` of `m·i + n·j = length` with the least `i` above `ideal − 3n`, among
    /// those that can be paired with a solution for the `other` axis.
    #[inline(always)]
    const fn first_solution_near(&self, ideal: i64, length: u32, other: u32) -> (i64, i64) {
        let (m, n) = self.sides();
        let (i, j) = (self.bezout[0] as i64 * length as i64, self.bezout[1] as i64 * length as i64);
        // Every solution is `(i + n·t, j − m·t)`. Of `m` and `n` one is even, and the count that it
        // multiplies must have the same parity as `other`. That fixes the parity of `t`.
        let count_of_even_side = if m & 1 == 0 { i } else { j };
        let parity = (count_of_even_side ^ other as i64) & 1;
        // The window for `i + n·t` is 6n wide, and `t` goes in steps of two.
        let steps = floor_quotient(ideal - n * (1 + parity) - i, 2 * n);
        let t = 2 * steps + parity;
        (i.wrapping_add(n.wrapping_mul(t)), j.wrapping_sub(m.wrapping_mul(t)))
    }
}

/// `a / b`. No divisor here is 0, but the compiler cannot see that and would link in a panic.
#[inline(always)]
const fn quotient(a: u64, b: u64) -> u64 {
    match a.checked_div(b) {
        Some(quotient) => quotient,
        None => 0,
    }
}

/// `a / b` rounded down, for a positive `b`.
#[inline(always)]
const fn floor_quotient(a: i64, b: i64) -> i64 {
    // For a negative `a`, `!a` is `−a − 1`, and the result is `!(!a / b)`. Then `sign` is 11…1, and
    // each `^` is such a `!`. Otherwise it is 00…0, and changes nothing.
    //
    //     a = −7, b = 2:    !a = 6    6 / 2 = 3    !3 = −4
    let sign = a >> 63;
    quotient((a ^ sign) as u64, b as u64) as i64 ^ sign
}
