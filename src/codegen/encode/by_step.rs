//! Distances and hints for one target.
//!
//! A step is what a move adds to the index of a square. A piece has few, so their numbers are short,
//! and a square's code and the number of its step usually share one byte.
//!
//! Take the (0, 1)-leaper on 3×2, with square 1 as the target. It needs the steps −3, −1 and +1. Their
//! numbers are 0, 1 and 2, which take two bits.
//!
//! ```text
//! index     code      step        its number    entry: 4 × code + number
//! 3 4 5     2 1 2     −3 −3 −1    0 0 1         8 4 9
//! 0 1 2     1 0 1     +1  . −1    2 . 1         6 0 5
//! ```
//!
//! - `shares_byte` is true, since no entry is above 255. So the distance from square 2 is `5 >> 2`,
//!   which is 1, and the number of its step is `5 & 3`, which is 1 too.
//! - A hint is the index of the next square plus 1, so the lookup must add −2, 0 or +2 to the start.
//!   An array holds no negative number. So each is stored with `furthest_back` added, which is 2 here,
//!   and the array is `[0, 2, 4]`. The hint for square 2 is then `2 + array[1] − 2`, which means square 1.
//! - With a code of 64 or more, an entry would not fit a byte. It would then hold 1 in place of the
//!   code, or 0 if there is no move. The distances would come from `codes_alone`, which is the table
//!   that one gets without hints.

use super::{by_pair, packed::Packed, pair::Pair};
use crate::codegen::{error::Error, lookup::Lookup, matrix::Matrix, program::Program};
use alloc::{collections::BTreeSet, format, vec::Vec};

pub fn encode(matrix: &Matrix, hints: &[u16]) -> Result<Lookup, Error> {
    // From here on a step leads from the start to its hint, so it includes the hint's extra 1.
    let step_of_each_square =
        (0..).zip(hints).map(|(from, &hint)| (hint > 0).then(|| i32::from(hint) - from));
    let steps = Vec::from_iter(BTreeSet::from_iter(step_of_each_square.clone().flatten()));
    let number_of = |step: i32| steps.partition_point(|&other| other < step) as u32;
    let number_bits = steps.len().next_power_of_two().ilog2();

    let shares_byte = matrix.codes.iter().all(|&code| u32::from(code) << number_bits < 256);
    let entries = step_of_each_square.zip(&matrix.codes).map(|(step, &code)| {
        let upper_part = if shares_byte { u32::from(code) } else { step.is_some().into() };
        upper_part << number_bits | step.map_or(0, number_of)
    });
    let upper_part = if shares_byte { "its code" } else { "whether it has a move" };
    let factor = 1 << number_bits;
    let contents =
        format!("For each square, {upper_part} times {factor} plus the number of its step");
    let entries = Packed::new("squares", &contents, entries)?;

    let furthest_back = steps.first().map_or(0, |&lowest| lowest.min(0).unsigned_abs());
    let contents =
        format!("What each step adds to the index of a square, plus {}", furthest_back + 1);
    let raised_steps = steps.iter().map(|&step| furthest_back.wrapping_add_signed(step));
    let steps = Packed::new("steps", &contents, raised_steps)?;

    // Both functions begin by reading the start's entry.
    let mut program = Program::default();
    let pair = Pair::declare(&mut program, matrix);
    let start = program.define("a", pair.index(&pair.a));
    let entry = entries.read(&mut program, "entry", &start);

    let codes_alone = by_pair::packed(matrix, false)?;
    let distance = if shares_byte {
        program.clone().finish(&entry >> number_bits)
    } else {
        codes_alone.distance
    };

    program.comment("There is no move to make on the target, or without a path.");
    let least_with_a_move = if shares_byte { u32::from(matrix.bias) + 1 } else { 1 };
    program.when(entry.less(least_with_a_move << number_bits), |program| program.answer(0));
    let step = steps.read(&mut program, "step", &(entry & (factor - 1)));
    let next_move = program.finish(start + step - furthest_back);
    Ok(Lookup { method: codes_alone.method, distance, next_move: Some(next_move) })
}

#[test]
fn the_worked_example_has_the_arrays_that_it_shows() {
    use crate::{Board, Piece, Point};
    use crate::{codegen::hints, search::Blockers};
    let empty = Blockers::from_words(Board::new(3, 2).unwrap(), vec![0]).unwrap();
    let matrix = Matrix::search(empty, Piece::leaper(0, 1), Some(Point::new(1, 0))).unwrap();
    let lookup = encode(&matrix, &hints::search(&matrix).unwrap()).unwrap();
    let arrays = lookup.next_move.unwrap().arrays;
    assert_eq!(arrays["squares"].bytes, [6, 0, 5, 8, 4, 9]);
    assert_eq!(arrays["steps"].bytes, [0, 2, 4]);
}
