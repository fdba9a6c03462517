//! Times two contestants in turn and prints their ratio beside its target.

use std::hint::black_box;
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 7;
const LEAST_TIME: Duration = Duration::from_millis(700);

/// One side of a comparison. `pass` answers `queries` queries and returns a sum of the answers.
pub struct Contestant<'a, F> {
    pub name: &'a str,
    pub queries: usize,
    pub pass: F,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// Ours takes at most this share of the baseline's time.
    AtMost(f64),
    /// Ours is at least this many times as fast.
    Faster(f64),
    /// Shown for scale.
    None,
}

pub fn print_header() {
    println!("| Ours | ns | Baseline | ns | Ratio | Target |\n|---|--:|---|--:|--:|---|");
}

/// Whether the arguments ask for the row `name`. With none, they ask for all.
pub fn is_selected(name: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|word| !word.starts_with('-')).peekable();
    filters.peek().is_none() || filters.any(|filter| name.contains(&filter))
}

/// Prints one row. The times, and the ratios of neighbouring passes, are medians.
pub fn compare(
    mut ours: Contestant<'_, impl FnMut() -> u64>,
    mut baseline: Contestant<'_, impl FnMut() -> u64>,
    target: Target,
) {
    if !is_selected(ours.name) {
        return;
    }
    let (mut our_times, mut base_times, start) = (Vec::new(), Vec::new(), Instant::now());
    while our_times.len() < LEAST_ROUNDS || start.elapsed() < LEAST_TIME {
        our_times.push(nanoseconds_a_query(&mut ours));
        base_times.push(nanoseconds_a_query(&mut baseline));
    }
    let share = median(our_times.iter().zip(&base_times).map(|(ours, base)| ours / base).collect());
    let (our_time, base_time, speed_up) = (median(our_times), median(base_times), 1.0 / share);
    let verdict = |met: bool| if met { "met" } else { "MISSED" };
    let result = match target {
        Target::AtMost(most) => {
            let digits = if share < 0.2 { 4 } else { 2 };
            format!("{share:.digits$}× the time | at most {most}×: {}", verdict(share <= most))
        }
        Target::Faster(least) => {
            format!("{speed_up:.1}× as fast | {least}×: {}", verdict(speed_up >= least))
        }
        Target::None if share < 0.01 => format!("{speed_up:.0}× as fast |"),
        Target::None => format!("{share:.2}× the time |"),
    };
    println!("| {} | {our_time:.2} | {} | {base_time:.2} | {result} |", ours.name, baseline.name);
}

fn nanoseconds_a_query(contestant: &mut Contestant<'_, impl FnMut() -> u64>) -> f64 {
    let start = Instant::now();
    black_box((contestant.pass)());
    start.elapsed().as_secs_f64() * 1e9 / contestant.queries as f64
}

/// The time of the fastest of a few passes, which is enough to choose between two baselines.
pub fn best_time<Q: Copy>(queries: &[Q], answer: impl FnMut(Q) -> u32) -> f64 {
    let mut contestant = each("", queries, answer);
    (0..LEAST_ROUNDS).map(|_| nanoseconds_a_query(&mut contestant)).fold(f64::MAX, f64::min)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// A contestant that gives each of `queries` to `answer`.
pub fn each<'a, Q: Copy>(
    name: &'a str,
    queries: &[Q],
    mut answer: impl FnMut(Q) -> u32,
) -> Contestant<'a, impl FnMut() -> u64> {
    Contestant { name, queries: queries.len(), pass: move || sum(black_box(queries), &mut answer) }
}

/// Each loop is a function of its own, so that no contestant's code shapes another's.
#[inline(never)]
pub fn sum<Q: Copy>(queries: &[Q], answer: &mut impl FnMut(Q) -> u32) -> u64 {
    let mut total = 0;
    for &query in queries {
        // The rotation keeps the loop one query at a time, as a caller's would be.
        total = u64::rotate_left(total, 1) ^ u64::from(answer(query));
    }
    total
}

/// [`compare`] on the same queries, after checking that both sides give the same answers.
pub fn race<Q: Copy>(
    queries: &[Q],
    (our_name, mut ours): (&str, impl FnMut(Q) -> u32),
    (base_name, mut baseline): (&str, impl FnMut(Q) -> u32),
    target: Target,
) {
    if !is_selected(our_name) {
        return;
    }
    assert_eq!(sum(queries, &mut ours), sum(queries, &mut baseline), "{our_name} is wrong");
    compare(each(our_name, queries, ours), each(base_name, queries, baseline), target);
}
