//! An answer for every pair. It suits any piece and any blockers.

use super::lookup::{Pair, sorted};
use super::{Encoding, packed};
use crate::table::matrix::Matrix;

pub fn encode(matrix: &Matrix, is_reversible: bool) -> Encoding {
    if is_reversible { triangle(matrix) } else { square(matrix) }
}

/// Each pair once, for both directions.
fn triangle(matrix: &Matrix) -> Encoding {
    // If one end is blocked, only the way that starts there needs an answer.
    let either_way = |high: usize, low: usize| {
        if matrix.blocked[low] { matrix.code(low, high) } else { matrix.code(high, low) }
    };
    let row = |high| (0..high).map(move |low| either_way(high, low));
    let codes: Vec<u16> = (0..matrix.squares()).flat_map(row).collect();

    let (mut program, pair) = Pair::begin();
    program.remark("Both directions of a pair share one entry of a triangle.");
    let squares = pair.squares(&mut program, matrix);
    let [low, high] = sorted(&mut program, ["low", "high"], &squares);
    let row = program.define("row", (&high * &high - &high) >> 1);
    let index = program.define("index", low.equal(&high).choose(0, row + &low));
    let code = packed::read(&mut program, "pairs", "The code of each pair", &codes, &index, "pair");
    let code = pair.past_blockers(&mut program, matrix, low.equal(&high).choose(1, code));
    Encoding { method: "packed triangle of all pairs".into(), program: program.finished(&code) }
}

fn square(matrix: &Matrix) -> Encoding {
    let codes: Vec<u16> =
        (0..matrix.squares()).flat_map(|from| matrix.row(from)).copied().collect();
    let (mut program, pair) = Pair::begin();
    program.remark("Each direction of a pair has an entry of its own.");
    let [a, b] = pair.squares(&mut program, matrix);
    let index = program.define("index", a * matrix.squares() as u32 + b);
    let code = packed::read(&mut program, "pairs", "The code of each pair", &codes, &index, "pair");
    Encoding { method: "packed square of all pairs".into(), program: program.finished(&code) }
}
