//! Gives pairs that are images of each other one key, so that an exception is stored once.

use super::lookup::{Pair, sorted};
use crate::table::matrix::Matrix;
use crate::table::program::{Expr, Program};
use knight_distance::Point;

/// The symmetries that the searched answers really have, blockers and all.
#[derive(Clone, Copy)]
pub struct Symmetry {
    pub is_reversible: bool,
    mirrors_x: bool,
    mirrors_y: bool,
    transposes: bool,
}

impl Symmetry {
    pub fn of(matrix: &Matrix) -> Self {
        let (width, height) = (matrix.board.width(), matrix.board.height());
        Self {
            is_reversible: matrix.is_reversible(),
            mirrors_x: matrix.is_unchanged_by(|point| Point::new(width - 1 - point.x, point.y)),
            mirrors_y: matrix.is_unchanged_by(|point| Point::new(point.x, height - 1 - point.y)),
            transposes: width == height
                && matrix.is_unchanged_by(|point| Point::new(point.y, point.x)),
        }
    }

    /// A number below squares². Pairs that share one have the same answer. The reverse fails for
    /// a few pairs on an axis of symmetry, which costs only bytes.
    pub fn key(self, program: &mut Program, matrix: &Matrix, pair: &Pair) -> Expr {
        program.remark("Pairs that are images of each other get one key.");
        let mut pair = pair.clone();
        if self.mirrors_x {
            pair.x = toward_zero(program, ["ax", "bx"], &pair.x, matrix.board.width());
        }
        if self.mirrors_y {
            pair.y = toward_zero(program, ["ay", "by"], &pair.y, matrix.board.height());
        }
        if self.transposes {
            let across = program.define("across", &pair.x[0] + &pair.x[1]);
            let up = program.define("up", &pair.y[0] + &pair.y[1]);
            let mut swapped = |names: [&str; 2], own: &[Expr; 2], other: &[Expr; 2]| {
                [0, 1].map(|end| {
                    program.define(names[end], across.less(&up).choose(&other[end], &own[end]))
                })
            };
            pair = Pair {
                x: swapped(["ax", "bx"], &pair.x, &pair.y),
                y: swapped(["ay", "by"], &pair.y, &pair.x),
            };
        }
        let mut squares = pair.squares(program, matrix);
        if self.is_reversible {
            squares = sorted(program, ["low", "high"], &squares);
        }
        program.define("key", &squares[0] * matrix.squares() as u32 + &squares[1])
    }
}

/// Mirrors one axis if the midpoint of the two `lines` is in its upper half.
fn toward_zero(program: &mut Program, names: [&str; 2], lines: &[Expr; 2], side: u32) -> [Expr; 2] {
    if side == 1 {
        return lines.clone();
    }
    let is_low = (&lines[0] + &lines[1]).less(side);
    [0, 1].map(|end| {
        let mirrored = Expr::Number(side - 1) - &lines[end];
        program.define(names[end], is_low.clone().choose(&lines[end], mirrored))
    })
}
