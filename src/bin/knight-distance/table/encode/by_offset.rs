//! The usual answer for each offset, and a perfect hash of the pairs that differ from it.

use super::lookup::{Pair, sorted};
use super::symmetry::Symmetry;
use super::{Encoding, packed, perfect_hash};
use crate::failure::Outcome;
use crate::pieces::Mover;
use crate::table::evaluate;
use crate::table::matrix::Matrix;
use crate::table::program::{Expr, Operator, Program};
use knight_distance::search::Jump;
use knight_distance::{Board, Point};

/// Which offsets share an entry.
#[derive(Clone, Copy)]
pub enum Layout {
    /// Those with the same two lengths, in either order.
    Triangle,
    /// Those that differ only in the sign along an axis on which the piece is symmetric.
    Rectangle { ignores_sign: [bool; 2] },
}

impl Layout {
    /// The layouts that may turn out smallest.
    pub fn candidates(board: Board, mover: &Mover) -> Vec<Self> {
        let ignores_sign = [
            mover.is_symmetric(|jump| Jump::new(jump.dx.wrapping_neg(), jump.dy)),
            mover.is_symmetric(|jump| Jump::new(jump.dx, jump.dy.wrapping_neg())),
        ];
        let rectangle = Self::Rectangle { ignores_sign };
        if ignores_sign != [true; 2] || !mover.is_symmetric(|jump| Jump::new(jump.dy, jump.dx)) {
            vec![rectangle]
        } else if board.width() == board.height() {
            vec![Self::Triangle]
        } else {
            // On a thin board, an offset and its transpose often differ.
            vec![Self::Triangle, rectangle]
        }
    }

    /// The index of the pair's offset, and the number of entries.
    fn index(self, program: &mut Program, board: Board, pair: &Pair) -> (Expr, u32) {
        let mut axis = |name, [a, b]: &[Expr; 2], side: u32, ignores_sign| match ignores_sign {
            true => (program.define(name, a.clone().with(Operator::Difference, b)), side),
            false => (program.define(name, b + (side - 1) - a), 2 * side - 1),
        };
        let ignores_sign = match self {
            Self::Triangle => [true; 2],
            Self::Rectangle { ignores_sign } => ignores_sign,
        };
        let (dx, columns) = axis("dx", &pair.x, board.width(), ignores_sign[0]);
        let (dy, rows) = axis("dy", &pair.y, board.height(), ignores_sign[1]);
        if let Self::Rectangle { .. } = self {
            return (program.define("offset", dy * columns + dx), columns * rows);
        }
        let (shortest, longest) = (columns.min(rows), columns.max(rows));
        let [lesser, greater] = sorted(program, ["lesser", "greater"], &[dx, dy]);
        let skipped = program.define("skipped", (&lesser * &lesser + &lesser) >> 1);
        let index = program.define("offset", lesser * longest + greater - skipped);
        (index, shortest * longest - shortest * (shortest - 1) / 2)
    }
}

/// Gives up once the exceptions alone take `to_beat` bytes.
pub fn encode(
    matrix: &Matrix,
    layout: Layout,
    symmetry: Symmetry,
    to_beat: usize,
) -> Outcome<Option<Encoding>> {
    let (mut program, pair) = Pair::begin();
    program.remark("Most pairs need only their offset.");
    let (index, entries) = layout.index(&mut program, matrix.board, &pair);
    let find_index = program.finished(&index);
    let usual = usual_codes(matrix, &find_index, entries as usize)?;
    let mut code = packed::read(
        &mut program,
        "offsets",
        "The usual code for each offset",
        &usual,
        &index,
        "usual",
    );

    let mut keyed = program.clone();
    let key = symmetry.key(&mut keyed, matrix, &pair);
    let key_bits = packed::bits_for(matrix.squares().pow(2) as u32) as usize;
    let most = 8 * to_beat / key_bits;
    let Some(exceptions) = exceptions(matrix, &find_index, &usual, &keyed.finished(&key), most)?
    else {
        return Ok(None);
    };
    if !exceptions.is_empty() {
        code = perfect_hash::read(&mut keyed, &exceptions, &key, code);
        program = keyed;
    }
    let code = pair.past_blockers(&mut program, matrix, code);
    let method = match exceptions.len() {
        0 => "table by offset".into(),
        1 => "table by offset with 1 exception".into(),
        count => format!("table by offset with {count} exceptions in a perfect hash"),
    };
    Ok(Some(Encoding { method, program: program.finished(&code) }))
}

/// The entry and the code of each pair from `from` whose target is free.
fn free_targets(
    matrix: &Matrix,
    find_index: &Program,
    from: usize,
) -> Outcome<impl Iterator<Item = (Point, usize, u16)>> {
    let indices = evaluate::run(find_index, matrix.points[from], &matrix.points)?;
    let free = indices.into_iter().enumerate().filter(|&(to, _)| !matrix.blocked[to]);
    Ok(free.map(move |(to, index)| (matrix.points[to], index as usize, matrix.code(from, to))))
}

/// The code that most pairs of each entry have, where there is one, by Boyer and Moore's vote.
fn usual_codes(matrix: &Matrix, find_index: &Program, entries: usize) -> Outcome<Vec<u16>> {
    let (mut leaders, mut leads) = (vec![0; entries], vec![0_u32; entries]);
    for from in 0..matrix.squares() {
        for (_, index, code) in free_targets(matrix, find_index, from)? {
            if leads[index] == 0 {
                leaders[index] = code;
            }
            leads[index] = if leaders[index] == code { leads[index] + 1 } else { leads[index] - 1 };
        }
    }
    Ok(leaders)
}

/// The key and the code of each pair that differs from `usual`, unless there are over `most`.
fn exceptions(
    matrix: &Matrix,
    find_index: &Program,
    usual: &[u16],
    find_key: &Program,
    most: usize,
) -> Outcome<Option<Vec<(u32, u16)>>> {
    let (mut found, mut is_known) = (Vec::new(), vec![false; matrix.squares().pow(2)]);
    for (from, &start) in matrix.points.iter().enumerate() {
        let unusual = free_targets(matrix, find_index, from)?
            .filter(|&(_, index, code)| code != usual[index]);
        let (targets, codes): (Vec<Point>, Vec<u16>) =
            unusual.map(|(to, _, code)| (to, code)).unzip();
        if targets.is_empty() {
            continue;
        }
        let keyed = evaluate::run(find_key, start, &targets)?.into_iter().zip(codes);
        found.extend(
            keyed.filter(|&(key, _)| !std::mem::replace(&mut is_known[key as usize], true)),
        );
        if found.len() > most {
            return Ok(None);
        }
    }
    Ok(Some(found))
}
