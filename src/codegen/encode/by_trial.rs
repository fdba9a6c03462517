//! Hints for all pairs, which need almost no data: each jump is tried against the distances.

use super::{Error, Expr, Hints, Matrix, Operator, Packed, Pair, Program, by_pair, sparse};
use alloc::{collections::BTreeSet, format};

pub fn encode(matrix: &Matrix, hints: &Hints) -> Result<Program, Error> {
    let Matrix { map, piece, board, points, .. } = matrix;
    let (squares, (mut program, pair)) = (points.len() as u32, Pair::begin(matrix));
    let moves = program.define("moves", distance(&pair.a, &pair.b));
    let has_no_path = Expr::from(squares).less(&moves);
    program.when(moves.equal(0).or(has_no_path), |program| program.answer(0));

    // In the order of `[dy, dx]`, the squares come by index, as they do in the hints.
    let mut jumps = BTreeSet::from_iter(piece.jumps().iter().map(|jump| [jump.dy, jump.dx]));
    jumps
        .retain(|[dy, dx]| dx.unsigned_abs() < board.width() && dy.unsigned_abs() < board.height());
    program.comment("The hint is the first legal jump to a square that is one move nearer.");
    let (jump, mut trial) = (program.counter("jump", jumps.len() as u32), Program::default());
    let mut landing = |name: &str, start: &Expr, place: usize| {
        let reach = jumps.iter().map(|jump| jump[place].unsigned_abs()).max().unwrap_or(0);
        let changes = jumps.iter().map(|jump| reach.wrapping_add_signed(jump[place]));
        let contents = format!("The change of {name} in each jump, plus {reach}");
        let changes = Packed::new(&format!("{name}jumps"), &contents, changes)?;
        let moved = start + changes.read(&mut trial, &format!("d{name}"), &jump);
        // A negative coordinate wraps to one off the board, since its type has room for this bound.
        let bound = start.bound() + reach;
        Ok(trial.define_up_to(name, bound, moved.with(Operator::WrappingSubtract, reach)))
    };
    let next = [landing("x", &pair.a[0], 1)?, landing("y", &pair.a[1], 0)?];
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
            Some((detours, _)) => program.append(detours),
            None => return by_pair::flat_hints(matrix, hints),
        }
    }
    Ok(program.finish(0))
}

fn distance([ax, ay]: &[Expr; 2], [bx, by]: &[Expr; 2]) -> Expr {
    Expr::Distance([ax, ay, bx, by].map(Expr::clone).into())
}
