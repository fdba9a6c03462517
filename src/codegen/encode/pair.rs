//! The steps that the programs of all encodings begin with.

use super::{Error, Expr, Matrix, Packed, Program, Variable};
use crate::Board;
use crate::codegen::program::PARAMETERS;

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
    pub fn begin(matrix: &Matrix) -> (Program, Self) {
        let (mut program, board) = (Program::default(), matrix.board);
        program.comment(if matrix.target.is_some() {
            "The start is a."
        } else {
            "The start is a, and the target is b."
        });
        let [ax, ay, bx, by] = [0, 1, 2, 3].map(|index| {
            let parameter = Variable { name: PARAMETERS[index].into(), bound: u32::MAX };
            let last = [board.width(), board.height()][index % 2] - 1;
            program.define_up_to(["ax", "ay", "bx", "by"][index], last, Expr::Variable(parameter))
        });
        (program, Self { a: [ax, ay], b: [bx, by], board })
    }

    /// The index of the square at `[x, y]`.
    pub fn index(&self, [x, y]: &[Expr; 2]) -> Expr {
        y * self.board.width() + x
    }

    /// The indices of both squares. If the pair `is_reversible`, the lower one is first.
    pub fn squares(&self, program: &mut Program, is_reversible: bool) -> [Expr; 2] {
        let (a, b) =
            (program.define("a", self.index(&self.a)), program.define("b", self.index(&self.b)));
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
