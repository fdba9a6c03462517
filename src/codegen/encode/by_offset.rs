//! The usual answer for each offset. The lookup first tests for the few pairs that differ from it.

use super::folding::Folding;
use super::key::Key;
use super::packed::Packed;
use super::pair::Pair;
use super::perfect_hash::KEY_LIMIT;
use super::sparse;
use crate::Point;
use crate::codegen::matrix::{Entry, Matrix};
use crate::codegen::{error::Error, evaluate, lookup::Lookup, memory, program::Program};
use alloc::{format, vec, vec::Vec};

/// The code that most pairs of each entry of a folding have, where there is such a code.
pub struct Usual<'a> {
    matrix: &'a Matrix<'a>,
    folding: Folding,
    codes: Vec<u16>,
}

/// The pairs whose code is not the usual one for their offset.
#[derive(Default)]
struct Exceptions {
    entries: Vec<Entry>,
    largest_dx: u32,
    largest_dy: u32,
}

impl<'a> Usual<'a> {
    /// Finds the codes by Boyer and Moore's majority vote. Each pair adds to the lead of its entry's
    /// code if it agrees, and takes from it if not. A code that has no lead is replaced.
    pub fn vote(matrix: &'a Matrix, folding: Folding) -> Self {
        let mut codes = vec![0; folding.entries()];
        let mut leads = vec![0_u32; folding.entries()];
        for &from in &matrix.points {
            for (to, code) in open_targets(matrix, from) {
                let entry = folding.place(from, to).entry;
                if leads[entry] == 0 {
                    codes[entry] = code;
                }
                if codes[entry] == code {
                    leads[entry] += 1;
                } else {
                    leads[entry] -= 1;
                }
            }
        }
        Self { matrix, folding, codes }
    }

    /// The table, unless its exceptions alone would cost `to_beat` bytes, or can be neither compared
    /// one by one nor hashed.
    pub fn encode(&self, key: Key, to_beat: usize) -> Result<Option<Lookup>, Error> {
        let Some(exceptions) = self.exceptions(key, to_beat)? else { return Ok(None) };
        let Exceptions { entries, largest_dx, largest_dy } = exceptions;
        let squares = self.matrix.points.len() as u32;
        let mut program = Program::default();
        let pair = Pair::declare(&mut program, self.matrix);
        pair.answer_walls(&mut program, self.matrix)?;
        let mut offset = self.folding.locate(&mut program, &pair, key.reflects_start());
        let index = offset.index.clone();

        // Only a pair that is near enough looks for an exception. If they all have one offset, the
        // test for that offset is the only guard that they need, and behind it the offset is known.
        let mut guard = offset.dx.less(largest_dx + 1).and(offset.dy.less(largest_dy + 1));
        let offset_of = |entry: &Entry| entry.key / squares;
        let first_offset = entries.first().map_or(0, offset_of);
        if key.reflects_start() && entries.iter().all(|entry| offset_of(entry) == first_offset) {
            guard = index.equal(first_offset);
            offset.index = first_offset.into();
        }
        let mut rare = Program::default();
        let numbers = key.compute(&mut rare, &pair, &offset);
        let Some(answers) = sparse::encode("", numbers, squares, &entries)? else {
            return Ok(None);
        };
        rare.append(answers.program);
        program.comment("A few pairs differ from the others of their offset.");
        program.add_if(guard, rare);

        program.comment("The offset alone decides every other pair.");
        let usual =
            Packed::new("offsets", "The usual code for each offset", self.codes.iter().copied())?;
        let code = usual.read(&mut program, "usual", &index);
        let how = if answers.is_hashed { " in a perfect hash" } else { "" };
        let method = match entries.len() {
            0 => "table by offset".into(),
            1 => format!("table by offset with 1 exception{how}"),
            count => format!("table by offset with {count} exceptions{how}"),
        };
        Ok(Some(Lookup { method, distance: program.finish(code), next_move: None }))
    }

    /// The exceptions, unless there are too many to cost less than `to_beat` bytes.
    fn exceptions(&self, key: Key, to_beat: usize) -> Result<Option<Exceptions>, Error> {
        let Self { matrix, folding, .. } = *self;
        // The keys come from running the lookup's own code for them, so the two cannot disagree.
        let mut program = Program::default();
        let pair = Pair::declare(&mut program, matrix);
        let offset = folding.locate(&mut program, &pair, key.reflects_start());
        let [first, second] = key.compute(&mut program, &pair, &offset);
        let key = first * matrix.points.len() as u32 + second;
        let possible_keys = key.bound() as usize + 1;
        let find_key = program.finish(key);

        // In a hash, an exception takes the bits of its key, and 4 more for its share of a seed.
        let affordable = 8 * to_beat / (possible_keys.ilog2() as usize + 4);
        let most = if possible_keys > KEY_LIMIT { sparse::MOST_TO_COMPARE } else { affordable };

        let mut found = Exceptions::default();
        // Pairs that are images of each other have one key, which needs one entry.
        let mut has_entry = memory::filled(possible_keys, false)?;
        for &from in &matrix.points {
            let mut targets = Vec::new();
            let mut codes = Vec::new();
            for (to, code) in open_targets(matrix, from) {
                let place = folding.place(from, to);
                if code != self.codes[place.entry] {
                    found.largest_dx = found.largest_dx.max(place.dx);
                    found.largest_dy = found.largest_dy.max(place.dy);
                    targets.push(to);
                    codes.push(code);
                }
            }
            memory::granted(found.entries.try_reserve(codes.len()))?;
            let keys = evaluate::run_from(&find_key, matrix, from, &targets)?;
            for (key, code) in keys.into_iter().zip(codes) {
                if !has_entry[key as usize] {
                    has_entry[key as usize] = true;
                    found.entries.push(Entry { key, code });
                }
            }
            if found.entries.len() > most {
                return Ok(None);
            }
        }
        Ok(Some(found))
    }
}

/// Each target that is no wall, with its code.
fn open_targets(matrix: &Matrix, from: Point) -> impl Iterator<Item = (Point, u16)> {
    let targets = matrix.points.iter().zip(matrix.row(matrix.index(from))).zip(&matrix.is_wall);
    targets.filter_map(|((&to, &code), is_wall)| (!is_wall).then_some((to, code)))
}
