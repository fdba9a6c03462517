//! The steps that the programs of all encodings begin with.

use super::packed::Packed;
use crate::Board;
use crate::codegen::expression::Expr;
use crate::codegen::program::{PARAMETERS, Program};
use crate::codegen::{error::Error, matrix::Matrix};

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
    pub fn declare(program: &mut Program, matrix: &Matrix) -> Self {
        let board = matrix.board;
        program.comment(if matrix.target.is_some() {
            "The start is a."
        } else {
            "The start is a, and the target is b."
        });
        let mut copy = |name: &str, parameter: &str, side: u32| {
            program.define_up_to(name, side - 1, Expr::parameter(parameter))
        };
        let [from_x, from_y, to_x, to_y] = PARAMETERS;
        let a = [copy("ax", from_x, board.width()), copy("ay", from_y, board.height())];
        let b = [copy("bx", to_x, board.width()), copy("by", to_y, board.height())];
        Self { a, b, board }
    }

    /// The index of the square at `[x, y]`.
    pub fn index(&self, [x, y]: &[Expr; 2]) -> Expr {
        y * self.board.width() + x
    }

    /// The indices of both squares. If the pair `is_reversible`, the lower one is first.
    pub fn squares(&self, program: &mut Program, is_reversible: bool) -> [Expr; 2] {
        let a = program.define("a", self.index(&self.a));
        let b = program.define("b", self.index(&self.b));
        if is_reversible {
            program.when(b.less(&a), |program| program.swap(&a, &b));
        }
        [a, b]
    }

    /// Answers for a target that is a wall, so that the rest of the program may ignore those.
    pub fn answer_walls(&self, program: &mut Program, matrix: &Matrix) -> Result<(), Error> {
        program.comment("A blocked target is unreachable, except from itself.");
        let target = program.define("target", self.index(&self.b));
        let walls =
            (0..).zip(&matrix.is_wall).filter_map(|(index, is_wall)| is_wall.then_some(index));
        let is_wall = if walls.clone().count() <= MOST_WALLS_TO_COMPARE {
            is_among(&target, walls)
        } else {
            let walls = Packed::new(
                "walls",
                "Whether each square is blocked",
                matrix.is_wall.iter().copied(),
            )?;
            walls.read(program, "wall", &target).equal(1)
        };
        // With a wall the bias is 1, so the code 1 means no moves, and 0 means no path.
        program.when(is_wall, |program| {
            program.when(target.equal(self.index(&self.a)), |program| program.answer(1));
            program.answer(0);
        });
        Ok(())
    }
}

/// Whether `value` is one of `numbers`.
pub fn is_among(value: &Expr, numbers: impl Iterator<Item = u32>) -> Expr {
    numbers.fold(0.into(), |any: Expr, number| any.or(value.equal(number)))
}
