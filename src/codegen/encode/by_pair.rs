//! An entry for every pair. It suits any piece and any blockers.

use super::Encoding;
use super::packed::{self, Names};
use super::pair::Pair;
use crate::codegen::expression::Expr;
use crate::codegen::matrix::Matrix;
use crate::codegen::program::Program;
use alloc::vec::Vec;

const PAIRS: Names = packed::names!("pairs", "pair", "The code of each pair");

/// Whole bytes for each direction of each pair, so that a lookup is one read.
pub fn flat(matrix: &Matrix) -> Encoding {
    let (mut program, index) = locate_in_square(matrix);
    let code = packed::read_whole_bytes(&mut program, PAIRS, matrix.codes(), &index);
    Encoding { method: "flat table".into(), program: program.finish(code) }
}

/// As few entries and bits as pay.
pub fn packed(matrix: &Matrix, is_reversible: bool) -> Encoding {
    if is_reversible && matrix.squares() > 1 {
        return triangle(matrix);
    }
    let (mut program, index) = locate_in_square(matrix);
    let code = packed::read(&mut program, PAIRS, matrix.codes(), &index);
    Encoding { method: "packed square of all pairs".into(), program: program.finish(code) }
}

fn locate_in_square(matrix: &Matrix) -> (Program, Expr) {
    let (mut program, pair) = Pair::begin(matrix.board);
    program.comment("Each direction of a pair has an entry of its own.");
    let [a, b] = pair.squares(&mut program, false);
    let index = program.define("index", a * matrix.squares() as u32 + b);
    (program, index)
}

fn triangle(matrix: &Matrix) -> Encoding {
    // If one end is a wall, only the direction that starts there needs an entry.
    let either_way = |high: usize, low: usize| {
        if matrix.is_wall[low] { matrix.code(low, high) } else { matrix.code(high, low) }
    };
    let row = |high| (0..high).map(move |low| either_way(high, low));
    let codes: Vec<u16> = (0..matrix.squares()).flat_map(row).collect();

    let (mut program, pair) = Pair::begin(matrix.board);
    pair.answer_walls(&mut program, matrix);
    program.comment("Both directions of a pair share one entry of a triangle.");
    let [low, high] = pair.squares(&mut program, true);
    program.when(low.equal(&high), |program| program.answer(u32::from(matrix.bias)));
    let index =
        program.define_up_to("index", codes.len() as u32 - 1, ((&high * &high - &high) >> 1) + low);
    let code = packed::read(&mut program, PAIRS, &codes, &index);
    Encoding { method: "packed triangle of all pairs".into(), program: program.finish(code) }
}
