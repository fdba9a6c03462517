//! The usual answer for each offset. The lookup first tests for the few pairs that differ from it.

use super::perfect_hash::{Entry, KEY_LIMIT};
use super::{Error, Key, Layout, Lookup, Matrix, Packed, Pair, evaluate, memory, sparse};
use crate::Point;
use alloc::{format, vec, vec::Vec};
use core::mem;

/// The code that most pairs of each entry of a layout have, where there is such a code.
pub struct Usual<'a> {
    matrix: &'a Matrix<'a>,
    layout: Layout,
    codes: Vec<u16>,
}

/// The key and the code of each exception, and the largest `dx` and `dy` among them.
type Exceptions = (Vec<Entry>, [u32; 2]);

impl<'a> Usual<'a> {
    /// Finds the codes by Boyer and Moore's majority vote.
    pub fn vote(matrix: &'a Matrix, layout: Layout) -> Self {
        let (mut codes, mut leads) = (vec![0; layout.entries()], vec![0_u32; layout.entries()]);
        for &from in &matrix.points {
            open_targets(matrix, from).for_each(|(to, code)| match layout.place(from, to).1 {
                entry if leads[entry] == 0 => (codes[entry], leads[entry]) = (code, 1),
                entry if codes[entry] == code => leads[entry] += 1,
                entry => leads[entry] -= 1,
            });
        }
        Self { matrix, layout, codes }
    }

    /// The table, unless its exceptions alone would cost `to_beat` bytes, or can be neither compared
    /// one by one nor hashed.
    pub fn encode(&self, key: Key, to_beat: usize) -> Result<Option<Lookup>, Error> {
        let Some((exceptions, reach)) = self.exceptions(key, to_beat)? else { return Ok(None) };
        let (mut program, pair) = Pair::begin(self.matrix);
        pair.answer_walls(&mut program, self.matrix)?;
        let mut offset = self.layout.locate(&mut program, &pair, key.reflects_start());
        let (index, squares) = (offset.index.clone(), self.matrix.points.len() as u32);

        // Only a pair that is near enough looks for an exception. If they all have one offset, the
        // test for that offset is the only guard that they need.
        let mut guard = offset.dx.less(reach[0] + 1).and(offset.dy.less(reach[1] + 1));
        let first = exceptions.first().map_or(0, |entry| entry.0 / squares);
        if key.reflects_start() && exceptions.iter().all(|entry| entry.0 / squares == first) {
            (guard, offset.index) = (index.equal(first), first.into());
        }
        let (mut rare, numbers) = key.compute(&pair, &offset);
        let Some((look_up, how)) = sparse::encode("", numbers, squares, &exceptions)? else {
            return Ok(None);
        };
        rare.append(look_up);
        program.comment("A few pairs differ from the others of their offset.");
        program.add_if(guard, rare);

        program.comment("The offset alone decides every other pair.");
        let usual =
            Packed::new("offsets", "The usual code for each offset", self.codes.iter().copied())?;
        let code = usual.read(&mut program, "usual", &index);
        let method = match exceptions.len() {
            0 => "table by offset".into(),
            1 => format!("table by offset with 1 exception{how}"),
            count => format!("table by offset with {count} exceptions{how}"),
        };
        Ok(Some(Lookup { method, distance: program.finish(code), next_move: None }))
    }

    fn exceptions(&self, key: Key, to_beat: usize) -> Result<Option<Exceptions>, Error> {
        let (&Self { matrix, layout, .. }, (mut program, pair)) = (self, Pair::begin(self.matrix));
        let offset = layout.locate(&mut program, &pair, key.reflects_start());
        let (rest, [first, second]) = key.compute(&pair, &offset);
        program.append(rest);
        let key = first * matrix.points.len() as u32 + second;
        let (keys, find_key) = (key.bound() as usize + 1, program.finish(key));
        // In a hash, an exception takes the bits of its key, and 4 more for its share of a seed.
        let affordable = 8 * to_beat / (keys.ilog2() as usize + 4);
        let most = if keys > KEY_LIMIT { sparse::MOST_TO_COMPARE } else { affordable };

        let (mut found, mut reach, mut seen) = (Vec::new(), [0; 2], memory::filled(keys, false)?);
        for &from in &matrix.points {
            let (mut targets, mut codes) = (Vec::new(), Vec::new());
            open_targets(matrix, from).for_each(|(to, code)| {
                let ([dx, dy], entry) = layout.place(from, to);
                if code != self.codes[entry] {
                    reach = [reach[0].max(dx), reach[1].max(dy)];
                    targets.push(to);
                    codes.push(code);
                }
            });
            memory::granted(found.try_reserve(codes.len()))?;
            let keyed = evaluate::run(&find_key, matrix, from, &targets)?.into_iter().zip(codes);
            found.extend(keyed.filter(|&(key, _)| !mem::replace(&mut seen[key as usize], true)));
            if found.len() > most {
                return Ok(None);
            }
        }
        Ok(Some((found, reach)))
    }
}

/// Each target that is no wall, with its code.
fn open_targets(matrix: &Matrix, from: Point) -> impl Iterator<Item = (Point, u16)> {
    let targets = matrix.points.iter().zip(matrix.row(matrix.index(from))).zip(&matrix.is_wall);
    targets.filter_map(|((&to, &code), is_wall)| (!is_wall).then_some((to, code)))
}
