//! The usual answer for each offset, after a look at the pairs that differ from it.

use super::perfect_hash::{Entry, MOST_KEYS};
use super::{Error, Key, Layout, Lookup, Matrix, Packed, Pair, Program, evaluate, memory, sparse};
use crate::Point;
use alloc::{format, vec, vec::Vec};
use core::mem;

/// The code that most pairs of each entry have, where there is one, by Boyer and Moore's vote.
pub fn usual_codes(matrix: &Matrix, layout: Layout) -> Vec<u16> {
    let (mut leaders, mut leads) = (vec![0; layout.entries()], vec![0_u32; layout.entries()]);
    for &from in &matrix.points {
        for (to, code) in open_targets(matrix, from) {
            let (_, entry) = layout.place(from, to);
            if leads[entry] == 0 {
                leaders[entry] = code;
            }
            leads[entry] = if leaders[entry] == code { leads[entry] + 1 } else { leads[entry] - 1 };
        }
    }
    leaders
}

/// Each target that is no wall, with its code.
fn open_targets(matrix: &Matrix, from: Point) -> impl Iterator<Item = (Point, u16)> {
    let targets = matrix.points.iter().zip(matrix.row(matrix.index(from))).zip(&matrix.is_wall);
    targets.filter_map(|((&to, &code), is_wall)| (!is_wall).then_some((to, code)))
}

/// The table of the `usual` codes, unless its exceptions alone would cost `to_beat` bytes.
pub fn encode(
    matrix: &Matrix,
    layout: Layout,
    usual: &[u16],
    key: Key,
    to_beat: usize,
) -> Result<Option<Lookup>, Error> {
    let Some((exceptions, reach)) = find_exceptions(matrix, layout, usual, key, to_beat)? else {
        return Ok(None);
    };
    let (squares, (mut program, pair)) = (matrix.points.len() as u32, Pair::begin(matrix));
    pair.answer_walls(&mut program, matrix)?;
    let mut offset = layout.locate(&mut program, &pair, key.moves_start());
    let index = offset.index.clone();

    // Only a pair that is near enough looks for an exception. If all have one offset, it must have that.
    let mut guard = offset.dx.less(reach[0] + 1).and(offset.dy.less(reach[1] + 1));
    let first = exceptions.first().map_or(0, |entry| entry.0 / squares);
    if key.moves_start() && exceptions.iter().all(|entry| entry.0 / squares == first) {
        (guard, offset.index) = (index.equal(first), first.into());
    }
    let mut rare = Program::default();
    let numbers = key.compute(&mut rare, &pair, &offset);
    let Some((look_up, how)) = sparse::encode("", numbers, squares, &exceptions)? else {
        return Ok(None);
    };
    rare.append(look_up);
    program.comment("A few pairs differ from the others of their offset.");
    program.add_if(guard, rare);

    program.comment("The offset alone decides every other pair.");
    let usual = Packed::new("offsets", "The usual code for each offset", usual.iter().copied())?;
    let code = usual.read(&mut program, "usual", &index);
    let method = match exceptions.len() {
        0 => "table by offset".into(),
        1 => format!("table by offset with 1 exception{how}"),
        count => format!("table by offset with {count} exceptions{how}"),
    };
    Ok(Some(Lookup { method, distance: program.finish(code), next_move: None }))
}

/// The key and the code of each exception, and the largest `dx` and `dy` among them.
type Exceptions = (Vec<Entry>, [u32; 2]);

fn find_exceptions(
    matrix: &Matrix,
    layout: Layout,
    usual: &[u16],
    key: Key,
    to_beat: usize,
) -> Result<Option<Exceptions>, Error> {
    let (mut program, pair) = Pair::begin(matrix);
    let offset = layout.locate(&mut program, &pair, key.moves_start());
    let [first, second] = key.compute(&mut program, &pair, &offset);
    let key = first * matrix.points.len() as u32 + second;
    let (keys, find_key) = (key.bound() as usize + 1, program.finish(key));
    // In a hash, an exception takes the bits of its key, and 4 more for its share of a seed.
    let most = if keys > MOST_KEYS {
        sparse::MOST_TO_COMPARE
    } else {
        8 * to_beat / (keys.ilog2() as usize + 4)
    };

    let (mut found, mut reach, mut is_known) = (Vec::new(), [0; 2], memory::filled(keys, false)?);
    for &from in &matrix.points {
        let is_unusual = |&(to, code): &(Point, u16)| code != usual[layout.place(from, to).1];
        let (targets, codes): (Vec<Point>, Vec<u16>) =
            open_targets(matrix, from).filter(is_unusual).unzip();
        for ([dx, dy], _) in targets.iter().map(|&to| layout.place(from, to)) {
            reach = [reach[0].max(dx), reach[1].max(dy)];
        }
        memory::granted(found.try_reserve(codes.len()))?;
        let keyed = evaluate::run(&find_key, matrix, from, &targets)?.into_iter().zip(codes);
        found.extend(keyed.filter(|&(key, _)| !mem::replace(&mut is_known[key as usize], true)));
        if found.len() > most {
            return Ok(None);
        }
    }
    Ok(Some((found, reach)))
}
