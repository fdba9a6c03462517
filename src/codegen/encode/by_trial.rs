//! Hints for all pairs, which need almost no data: each jump is tried against the distances.

use super::{
    Error, Expr, Hints, Matrix, Operator, Packed, Pair, Program, Variable, by_pair, sparse,
};
use crate::search::Piece;
use alloc::{collections::BTreeSet, format};

pub fn encode(matrix: &Matrix, hints: &Hints, piece: Piece<'_>) -> Result<Program, Error> {
    let (squares, (mut program, pair)) = (matrix.points.len() as u32, Pair::begin(matrix));
    let distance = |[ax, ay]: &[Expr; 2], [bx, by]: &[Expr; 2]| {
        Expr::Distance([ax, ay, bx, by].map(Expr::clone).into())
    };
    let moves = program.define("moves", distance(&pair.a, &pair.b));
    let has_no_path = Expr::from(squares).less(&moves);
    program.when(moves.equal(0).or(has_no_path), |program| program.answer(0));

    // In the order of `[dy, dx]`, the squares come by index, as they do in the hints.
    let fits = |&[dy, dx]: &[i32; 2]| {
        dx.unsigned_abs() < matrix.board.width() && dy.unsigned_abs() < matrix.board.height()
    };
    let jumps: BTreeSet<[i32; 2]> =
        piece.jumps().iter().map(|jump| [jump.dy, jump.dx]).filter(fits).collect();
    let (jump, mut trial) =
        (Variable { name: "jump".into(), bound: jumps.len() as u32 }, Program::default());
    let mut landing = |name: &str, start: &Expr, place: usize| {
        let reach = jumps.iter().map(|jump| jump[place].unsigned_abs()).max().unwrap_or(0);
        let shifted = jumps.iter().map(|jump| reach.wrapping_add_signed(jump[place]));
        let all = Packed::new(
            &format!("{name}jumps"),
            &format!("The change of {name} in each jump, plus {reach}"),
            shifted,
        )?;
        let change = all.read(&mut trial, &format!("d{name}"), &Expr::Variable(jump.clone()));
        // A negative coordinate wraps to one that is off the board, since the type has room for this bound.
        Ok(trial.define_up_to(
            name,
            start.bound() + reach,
            (start + change).with(Operator::WrappingSubtract, reach),
        ))
    };
    let next = [landing("x", &pair.a[0], 1)?, landing("y", &pair.a[1], 0)?];

    let mut is_good = distance(&next, &pair.b).equal(&moves - 1);
    if matrix.is_blocked.contains(&true)
        || (0..piece.jumps().len()).any(|index| !piece.legs(index).is_empty())
    {
        // The jump is legal if its square is one move away.
        is_good = is_good.and(distance(&pair.a, &next).equal(1));
    }
    let mut good = Program::default();
    let next = good.define_up_to("next", squares - 1, pair.index(&next));
    // A capture ends the path, so only the last move may be one.
    let may_go_on = matrix.is_blocked.iter().map(|&is_blocked| !(is_blocked && piece.captures()));
    let may_go_on = Packed::new("free", "Whether each square is free", may_go_on)?
        .read(&mut good, "is_free", &next);
    good.when(may_go_on.equal(1).or(moves.equal(1)), |good| good.answer(next + 1));
    trial.add_if(is_good, good);
    program.comment("The hint is the first legal jump to a square that is one move nearer.");
    program.repeat(jump, trial);

    let key = pair.squares(&mut program, false);
    let Some((detours, _)) = sparse::encode("detour", key, squares, &hints.detours)? else {
        return by_pair::flat_hints(matrix, hints);
    };
    if !hints.detours.is_empty() {
        program.comment("These starts are blocked, and serve as a leg once the piece has left.");
        program.append(detours);
    }
    Ok(program.finish(0))
}
