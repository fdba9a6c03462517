//! Hints for all pairs, which need almost no data: each jump is tried against the distances.

use super::{by_pair, packed::Packed, pair::Pair, sparse};
use crate::codegen::expression::{Expr, Operator};
use crate::codegen::{error::Error, hints::Hints, matrix::Matrix, program::Program};
use alloc::{format, vec::Vec};

pub fn encode(matrix: &Matrix, hints: &Hints) -> Result<Program, Error> {
    let Matrix { map, piece, board, points, .. } = matrix;
    let squares = points.len() as u32;
    let mut program = Program::default();
    let pair = Pair::declare(&mut program, matrix);
    let moves = program.define("moves", distance(&pair.a, &pair.b));
    let has_no_path = Expr::from(squares).less(&moves);
    program.when(moves.equal(0).or(has_no_path), |program| program.answer(0));

    let mut jumps = piece.jumps().to_vec();
    jumps.retain(|jump| {
        jump.dx.unsigned_abs() < board.width() && jump.dy.unsigned_abs() < board.height()
    });
    // In this order the squares come by index, as they do in the hints.
    jumps.sort_unstable_by_key(|jump| [jump.dy, jump.dx]);
    jumps.dedup();
    let (dx, dy): (Vec<i32>, Vec<i32>) = jumps.iter().map(|jump| (jump.dx, jump.dy)).unzip();

    program.comment("The hint is the first legal jump to a square that is one move nearer.");
    let jump = program.counter("jump", jumps.len() as u32);
    let mut trial = Program::default();
    let [start_x, start_y] = &pair.a;
    let next = [
        landing(&mut trial, "x", start_x, &dx, &jump)?,
        landing(&mut trial, "y", start_y, &dy, &jump)?,
    ];
    let mut is_good = distance(&next, &pair.b).equal(&moves - 1);
    let has_legs = (0..piece.jumps().len()).any(|index| !piece.legs(index).is_empty());
    if has_legs || points.iter().any(|&square| map.is_blocked(square)) {
        // Then a jump may be barred. It is legal just if its square is one move from the start.
        is_good = is_good.and(distance(&pair.a, &next).equal(1));
    }

    // A capture ends the path, so only the last move may be one.
    let is_free = points.iter().map(|&square| !(piece.captures() && map.is_blocked(square)));
    let is_free = Packed::new("free", "Whether each square is free", is_free)?;
    trial.when(is_good, |good| {
        let next = good.define_up_to("next", squares - 1, pair.index(&next));
        let may_land = is_free.read(good, "is_free", &next).equal(1).or(moves.equal(1));
        good.when(may_land, |good| good.answer(next + 1));
    });
    program.repeat(&jump, trial);

    if !hints.detours.is_empty() {
        program.comment("These starts are blocked, and serve as a leg once the piece has left.");
        let key = pair.squares(&mut program, false);
        match sparse::encode("detour", key, squares, &hints.detours)? {
            Some(detours) => program.append(detours.program),
            None => return by_pair::flat_hints(matrix, hints),
        }
    }
    Ok(program.finish(0))
}

/// Adds the code for one coordinate of the square that a jump lands on. `changes` has what each jump
/// adds to that coordinate, and `jump` is an index into it.
fn landing(
    trial: &mut Program,
    axis: &str,
    start: &Expr,
    changes: &[i32],
    jump: &Expr,
) -> Result<Expr, Error> {
    // An array holds no negative number, so `reach` is added to each change and taken off again.
    let reach = changes.iter().map(|change| change.unsigned_abs()).max().unwrap_or(0);
    let raised = changes.iter().map(|&change| reach.wrapping_add_signed(change));
    let contents = format!("The change of {axis} in each jump, plus {reach}");
    let raised = Packed::new(&format!("{axis}jumps"), &contents, raised)?;
    let moved = start + raised.read(trial, &format!("d{axis}"), jump);
    // A negative coordinate wraps to one off the board, since its type has room for this bound.
    let bound = start.bound() + reach;
    Ok(trial.define_up_to(axis, bound, moved.with(Operator::WrappingSubtract, reach)))
}

/// A call of the file's own distance function.
fn distance([ax, ay]: &[Expr; 2], [bx, by]: &[Expr; 2]) -> Expr {
    Expr::Distance([ax, ay, bx, by].map(Expr::clone).into())
}
