//! Distances and hints for one target.
//!
//! A step is what a move adds to the index of a square. A piece has few, so their numbers are short,
//! and a square's code and the number of its step usually share one byte.

use super::{Error, Hints, Lookup, Matrix, Packed, Pair, by_pair};
use alloc::{collections::BTreeSet, format, vec::Vec};

pub fn encode(matrix: &Matrix, hints: &Hints) -> Result<Lookup, Error> {
    let taken =
        (0..).zip(&hints.codes).map(|(from, &hint)| (hint > 0).then(|| i32::from(hint) - from));
    let steps = Vec::from_iter(BTreeSet::from_iter(taken.clone().flatten()));
    let bits = steps.len().next_power_of_two().ilog2();
    // Where the codes are too large to share, an entry only tells whether there is a move to make.
    let shares = matrix.codes.iter().all(|&code| u32::from(code) << bits < 256);
    let (upper_part, least_to_move) =
        if shares { ("its code", matrix.bias + 1) } else { ("whether it has a move", 1) };
    let entries = taken.zip(&matrix.codes).map(|(step, &code)| {
        let upper = if shares { u32::from(code) } else { step.is_some().into() };
        upper << bits | steps.partition_point(|&other| Some(other) < step) as u32
    });
    let contents =
        format!("For each square, {upper_part} times {} plus the number of its step", 1 << bits);
    let entries = Packed::new("squares", &contents, entries)?;
    // Each of `steps` is 1 too large, because a hint is a square's index plus 1. An array holds no
    // negative number, so `back` is added as well.
    let back = steps.first().map_or(0, |&first| first.min(0).unsigned_abs());
    let contents = format!("What each step adds to the index of a square, plus {}", back + 1);
    let steps =
        Packed::new("steps", &contents, steps.iter().map(|&step| back.wrapping_add_signed(step)))?;

    let (mut program, pair) = Pair::begin(matrix);
    let start = program.define("a", pair.index(&pair.a));
    let entry = entries.read(&mut program, "entry", &start);
    let alone = by_pair::packed(matrix, false)?;
    let distance = if shares { program.clone().finish(&entry >> bits) } else { alone.distance };
    program.comment("There is no move to make on the target, or without a path.");
    program.when(entry.less(u32::from(least_to_move) << bits), |program| program.answer(0));
    let step = steps.read(&mut program, "step", &(entry & ((1 << bits) - 1)));
    Ok(Lookup { distance, next_move: Some(program.finish(start + step - back)), ..alone })
}
