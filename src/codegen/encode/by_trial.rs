//! Hints for all pairs, which need almost no data: each jump is tried against the distances.

use super::{by_pair, packed::Packed, pair::Pair, sparse};
use crate::Jump;
use crate::codegen::expression::{Callee, Expr, Operator};
use crate::codegen::matrix::{Entry, Matrix};
use crate::codegen::{error::Error, hints, memory, program::Program};
use alloc::{collections::BTreeSet, format, vec, vec::Vec};

pub fn encode(matrix: &Matrix, hints: &[u16]) -> Result<Program, Error> {
    let Matrix { map, piece, board, points, .. } = matrix;
    let squares = points.len() as u32;
    let mut program = Program::default();
    let pair = Pair::declare(&mut program, matrix);
    let moves = program.define("moves", distance(&pair.a, &pair.b));
    let has_no_path = Expr::from(squares).less(&moves);
    program.when(moves.equal(0).or(has_no_path), |program| program.answer(0));

    let mut seen = BTreeSet::new();
    let mut jumps = piece.jumps().to_vec();
    jumps.retain(|&jump| {
        let fits =
            jump.dx.unsigned_abs() < board.width() && jump.dy.unsigned_abs() < board.height();
        fits && seen.insert(jump)
    });

    let exceptions = exceptions(matrix, hints, &jumps)?;
    if !exceptions.is_empty() {
        program
            .comment("For these pairs, the legs decide on a hint that the distances do not show.");
        let key = pair.squares(&mut program, false);
        match sparse::encode("detour", key, squares, &exceptions)? {
            Some(answers) => program.append(answers.program),
            None => return by_pair::flat_hints(matrix, hints),
        }
    }

    program.comment("The hint is the first legal jump to a square that is one move nearer.");
    let jump = program.counter("jump", jumps.len() as u32);
    let mut trial = Program::default();
    let mut landing = |axis, start| {
        let (value, bound) = moved(&mut trial, axis, start, &jumps, &jump)?;
        Ok(trial.define_up_to(axis, bound, value))
    };
    let next = [landing("x", &pair.a[0])?, landing("y", &pair.a[1])?];
    let mut is_good = distance(&next, &pair.b).equal(&moves - 1);
    if matrix.piece_has_legs() || points.iter().any(|&square| map.is_blocked(square)) {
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

    Ok(program.finish(0))
}

/// The hints that trying the `jumps` in order would miss, by their index in `hints`.
///
/// Only a piece with legs has any. Its start may be blocked, and serve as a leg once it has left. Or
/// it lists a jump twice, and the legs decide which place in the order that jump has.
fn exceptions(matrix: &Matrix, hints: &[u16], jumps: &[Jump]) -> Result<Vec<Entry>, Error> {
    let squares = matrix.points.len();
    let mut exceptions = Vec::new();
    for (from, (&start, row)) in matrix.points.iter().zip(hints.chunks(squares)).enumerate() {
        let mut tried = vec![0; squares];
        let landings = jumps.iter().filter_map(|&jump| start.checked_add(jump));
        for landing in landings.filter(|&landing| matrix.moves(start, landing) == Some(1)) {
            let next = matrix.index(landing);
            hints::fill(&mut tried, matrix, from, next, matrix.row(next));
        }
        let missed = (0..squares).filter(|&to| tried[to] != row[to]);
        memory::granted(exceptions.try_reserve(missed.clone().count()))?;
        exceptions
            .extend(missed.map(|to| Entry { key: (from * squares + to) as u32, code: row[to] }));
    }
    Ok(exceptions)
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
