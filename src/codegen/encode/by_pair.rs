//! An entry for every pair. It suits any piece and any blockers.

use super::{packed::Packed, pair::Pair};
use crate::codegen::options::Optimize::Speed;
use crate::codegen::{error::Error, lookup::Lookup, matrix::Matrix, program::Program};

const PAIRS: &str = "The code of each pair";

/// Whole bytes for each direction of each pair, so that a lookup is one read.
pub fn flat(matrix: &Matrix, hints: Option<&[u16]>) -> Result<Lookup, Error> {
    let codes = Packed::for_goal(Speed, "pairs", PAIRS, matrix.codes.iter().copied())?;
    let next_move = hints.map(|hints| flat_hints(matrix, hints)).transpose()?;
    Ok(Lookup { method: "flat table".into(), distance: read(matrix, &codes), next_move })
}

pub fn flat_hints(matrix: &Matrix, hints: &[u16]) -> Result<Program, Error> {
    let contents = "For each pair, 0 for no move, or 1 more than the index of the next square";
    Ok(read(matrix, &Packed::for_goal(Speed, "hints", contents, hints.iter().copied())?))
}

/// The smallest table with an entry for each pair, or for each pair and its reverse together.
pub fn packed(matrix: &Matrix, is_reversible: bool) -> Result<Lookup, Error> {
    let method = match matrix.target {
        Some(_) => "table for one target",
        None if is_reversible && matrix.points.len() > 1 => return triangle(matrix),
        None => "packed square of all pairs",
    };
    let codes = Packed::new("pairs", PAIRS, matrix.codes.iter().copied())?;
    Ok(Lookup { method: method.into(), distance: read(matrix, &codes), next_move: None })
}

/// Reads from an array in the order of the matrix.
fn read(matrix: &Matrix, codes: &Packed) -> Program {
    let mut program = Program::default();
    let pair = Pair::declare(&mut program, matrix);
    let [a, b] = pair.squares(&mut program, false);
    let index = match matrix.target {
        Some(_) => a,
        None => program.define("index", a * matrix.points.len() as u32 + b),
    };
    let code = codes.read(&mut program, "pair", &index);
    program.finish(code)
}

/// An entry for each `low < high`, where those are the indices of a pair's squares. The rows before
/// that of `high` hold `high * (high - 1) / 2` entries.
///
/// ```text
/// low       0 1 2
/// high = 1  0
/// high = 2  1 2
/// high = 3  3 4 5
/// ```
fn triangle(matrix: &Matrix) -> Result<Lookup, Error> {
    // If one end is a wall, only the direction that starts there needs an entry.
    let either_way = |high: usize, low: usize| {
        if matrix.is_wall[low] { matrix.row(low)[high] } else { matrix.row(high)[low] }
    };
    let squares = matrix.points.len();
    let row = |high| (0..high).map(move |low| either_way(high, low));
    let codes = Packed::new("pairs", PAIRS, (0..squares).flat_map(row))?;

    let mut program = Program::default();
    let pair = Pair::declare(&mut program, matrix);
    pair.answer_walls(&mut program, matrix)?;
    program.comment("Both directions of a pair share one entry of a triangle.");
    let [low, high] = pair.squares(&mut program, true);
    program.when(low.equal(&high), |program| program.answer(u32::from(matrix.bias)));
    let last = (squares * (squares - 1) / 2 - 1) as u32;
    let index = program.define_up_to("index", last, ((&high * &high - &high) >> 1) + low);
    let code = codes.read(&mut program, "pair", &index);
    let method = "packed triangle of all pairs".into();
    Ok(Lookup { method, distance: program.finish(code), next_move: None })
}
