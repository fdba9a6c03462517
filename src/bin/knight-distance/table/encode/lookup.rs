//! The start and the end that the programs of all encodings share.

use super::packed;
use crate::table::matrix::Matrix;
use crate::table::program::{Expr, PARAMETERS, Program};

/// The two squares of a query.
#[derive(Clone)]
pub struct Pair {
    pub x: [Expr; 2],
    pub y: [Expr; 2],
}

impl Pair {
    /// Starts a program by naming its parameters, which gives them 32 bits in C.
    pub fn begin() -> (Program, Self) {
        let mut program = Program::default();
        program.remark("The start is a, and the target is b.");
        let mut names = ["ax", "ay", "bx", "by"].into_iter();
        let [ax, ay, bx, by] = PARAMETERS.map(|parameter| {
            program.define(names.next().unwrap_or_default(), Expr::Name(parameter.into()))
        });
        (program, Self { x: [ax, bx], y: [ay, by] })
    }

    /// The indices of the two squares.
    pub fn squares(&self, program: &mut Program, matrix: &Matrix) -> [Expr; 2] {
        let width = matrix.board.width();
        [("a", 0), ("b", 1)]
            .map(|(name, end)| program.define(name, &self.y[end] * width + &self.x[end]))
    }

    /// Answers a blocked target from a bitmap, so that `stored` may be anything for one.
    pub fn past_blockers(&self, program: &mut Program, matrix: &Matrix, stored: Expr) -> Expr {
        if !matrix.blocked.contains(&true) {
            return stored;
        }
        let stored = program.define("stored", stored);
        program.remark("A blocked target is unreachable, except from itself.");
        let [a, b] = self.squares(program, matrix);
        let marks: Vec<u32> = matrix.blocked.iter().map(|&blocked| blocked.into()).collect();
        let blocked =
            packed::read(program, "blockers", "Whether each square is blocked", &marks, &b, "wall");
        let if_blocked = program.define("stays", a.equal(&b).choose(1, 0));
        blocked.equal(0).choose(stored, if_blocked)
    }
}

/// The two values, the smaller one first.
pub fn sorted(program: &mut Program, names: [&str; 2], [a, b]: &[Expr; 2]) -> [Expr; 2] {
    [
        program.define(names[0], a.less(b).choose(a, b)),
        program.define(names[1], a.less(b).choose(b, a)),
    ]
}
