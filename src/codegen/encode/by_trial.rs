//! Hints for all pairs, which need almost no data: each jump is tried against the distances.

use super::{by_pair, packed::Packed, pair::Pair, sparse};
use crate::Jump;
use crate::codegen::expression::{Callee, Expr, Operator};
use crate::codegen::{error::Error, hints::Hints, matrix::Matrix, program::Program};
use alloc::format;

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

    program.comment("The hint is the first legal jump to a square that is one move nearer.");
    let jump = program.counter("jump", jumps.len() as u32);
    let mut trial = Program::default();
    let mut landing = |axis, start| {
        let (value, bound) = moved(&mut trial, axis, start, &jumps, &jump)?;
        Ok(trial.define_up_to(axis, bound, value))
    };
    let next = [landing("x", &pair.a[0])?, landing("y", &pair.a[1])?];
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

/// The coordinate `axis`, "x" or "y", after the jump at `index` from `start`, and a bound on it. A
/// negative coordinate wraps to one off the board, if its type has room for that bound.
pub fn moved(
    program: &mut Program,
    axis: &str,
    start: &Expr,
    jumps: &[Jump],
    index: &Expr,
) -> Result<(Expr, u32), Error> {
    let changes = jumps.iter().map(|jump| if axis == "x" { jump.dx } else { jump.dy });
    // An array holds no negative number, so `reach` is added to each change and taken off again.
    let reach = changes.clone().map(i32::unsigned_abs).max().unwrap_or(0);
    let raised = changes.map(|change| reach.wrapping_add_signed(change));
    let contents = format!("The change of {axis} in each jump, plus {reach}");
    let raised = Packed::new(&format!("{axis}jumps"), &contents, raised)?;
    let sum = start + raised.read(program, &format!("d{axis}"), index);
    Ok((sum.with(Operator::WrappingSubtract, reach), start.bound() + reach))
}

/// A call of the file's own distance function.
fn distance([ax, ay]: &[Expr; 2], [bx, by]: &[Expr; 2]) -> Expr {
    Expr::Call(Callee::Distance, [ax, ay, bx, by].map(Expr::clone).into())
}
