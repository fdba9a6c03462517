//! The steps that the programs of all encodings begin with.

use super::packed::{self, Names};
use crate::Board;
use crate::codegen::expression::{Expr, Operator, Variable};
use crate::codegen::matrix::Matrix;
use crate::codegen::program::{PARAMETERS, Program};
use alloc::vec::Vec;

/// A bitmap and the code that reads it cost as much as about this many comparisons.
const MOST_WALLS_TO_COMPARE: usize = 8;

/// The two squares of a query: the start `a` and the target `b`.
pub struct Pair {
    /// `[x, y]` of each.
    pub a: [Expr; 2],
    pub b: [Expr; 2],
    board: Board,
}

impl Pair {
    /// Starts a program by copying its parameters into the narrowest variables that hold them.
    pub fn begin(board: Board) -> (Program, Self) {
        let mut program = Program::default();
        program.comment("The start is a, and the target is b.");
        let [ax, ay, bx, by] = [0, 1, 2, 3].map(|index| {
            let parameter = Variable { name: PARAMETERS[index], largest: u16::MAX.into() };
            let last = [board.width(), board.height()][index % 2] - 1;
            program.define_up_to(["ax", "ay", "bx", "by"][index], last, Expr::Variable(parameter))
        });
        (program, Self { a: [ax, ay], b: [bx, by], board })
    }

    /// The index of the square at `[x, y]`.
    pub fn index(&self, [x, y]: &[Expr; 2]) -> Expr {
        y * self.board.width() + x
    }

    /// The indices of both squares. If the direction `does_not_matter`, the lower one is first.
    pub fn squares(&self, program: &mut Program, does_not_matter: bool) -> [Expr; 2] {
        let (a, b) =
            (program.define("a", self.index(&self.a)), program.define("b", self.index(&self.b)));
        if does_not_matter {
            program.when(b.less(&a), |program| program.swap(&a, &b));
        }
        [a, b]
    }

    /// Answers for a target that is a wall, so that the rest of the program may ignore those.
    pub fn answer_walls(&self, program: &mut Program, matrix: &Matrix) {
        let walls: Vec<u32> =
            (0..).zip(&matrix.is_wall).filter(|wall| *wall.1).map(|wall| wall.0).collect();
        program.comment("A blocked target is unreachable, except from itself.");
        let target = program.define("target", self.index(&self.b));
        let is_wall = if walls.len() <= MOST_WALLS_TO_COMPARE {
            is_among(&target, walls)
        } else {
            const WALLS: Names = packed::names!("walls", "wall", "Whether each square is blocked");
            packed::read(program, WALLS, &matrix.is_wall, &target).equal(1)
        };
        program.when(is_wall, |program| {
            program.when(target.equal(self.index(&self.a)), |program| program.answer(1));
            program.answer(0);
        });
    }
}

/// Whether `value` is one of `numbers`.
pub fn is_among(value: &Expr, numbers: impl IntoIterator<Item = u32>) -> Expr {
    numbers
        .into_iter()
        .fold(0.into(), |any: Expr, number| any.with(Operator::Either, value.equal(number)))
}
