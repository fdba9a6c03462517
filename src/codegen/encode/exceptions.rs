//! The pairs whose answer is not the usual one for their offset.
//!
//! Each gets a key of two numbers, which its images under the board's symmetry share. A few keys are
//! compared one by one in the code, and many go into a perfect hash.

use super::layout::{Layout, Offset};
use super::pair::{Pair, is_among};
use super::perfect_hash;
use crate::Point;
use crate::codegen::expression::{Expr, Operator};
use crate::codegen::matrix::Matrix;
use crate::codegen::program::Program;
use crate::codegen::symmetry::Symmetry;
use crate::codegen::{Error, evaluate};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// More comparisons than this would make the slowest lookup slower than a hash.
const MOST_TO_COMPARE: usize = 48;

/// What identifies a pair.
#[derive(Clone, Copy)]
pub enum Key {
    /// The entry of its offset, and its start after the same folds. The board must have the symmetry
    /// that those assume. If `is_reversible`, a pair and its reverse share a key.
    Start { is_reversible: bool },
    /// Its two squares, which works on any board.
    Squares { is_reversible: bool },
}

impl Key {
    /// Sharing a key with the reverse pair halves the exceptions, but takes code.
    pub fn candidates(folds: Symmetry, answers: Symmetry, is_reversible: bool) -> Vec<Self> {
        if !answers.includes(folds) {
            vec![Self::Squares { is_reversible }]
        } else if is_reversible && folds.mirrors == [true; 2] {
            vec![Self::Start { is_reversible: false }, Self::Start { is_reversible }]
        } else {
            vec![Self::Start { is_reversible: false }]
        }
    }

    pub fn moves_start(self) -> bool {
        matches!(self, Self::Start { .. })
    }

    /// Adds the code for the key. Its second number is below the board's area.
    fn compute(
        self,
        program: &mut Program,
        pair: &Pair,
        offset: &Offset,
        squares: u32,
    ) -> [Expr; 2] {
        let is_reversible = match self {
            Self::Squares { is_reversible } => return pair.squares(program, is_reversible),
            Self::Start { is_reversible } => is_reversible,
        };
        let start = program.define("start", pair.index(&pair.a));
        if is_reversible {
            // After the folds, the reverse pair starts at the target, counted from the far corner.
            let last = Expr::from(squares - 1);
            let reverse = last - &start - pair.index(&[offset.dx.clone(), offset.dy.clone()]);
            let reverse = program.define("reverse", reverse);
            program.when(reverse.less(&start), |program| program.assign(&start, reverse));
        }
        [offset.index.clone(), start]
    }
}

pub struct Exceptions {
    key: Key,
    squares: u32,
    /// Each key, as `first * squares + second`, with its code.
    entries: Vec<(u32, u16)>,
    /// The largest `dx` and `dy` among them, after the folds.
    reach: [u32; 2],
}

impl Exceptions {
    /// Collects the exceptions. `unusual` gives the target and the code of each from one start. It is
    /// `None` once they would cost `to_beat` bytes.
    pub fn find(
        matrix: &Matrix,
        layout: Layout,
        key: Key,
        unusual: impl Fn(usize) -> Vec<(Point, u16)>,
        to_beat: usize,
    ) -> Result<Option<Self>, Error> {
        let (squares, (mut program, pair)) = (matrix.squares() as u32, Pair::begin(matrix.board));
        let offset = layout.locate(&mut program, &pair, key.moves_start());
        let find_offset = program.clone().finish((&offset.dy << 16) + &offset.dx);
        let [first, second] = key.compute(&mut program, &pair, &offset, squares);
        let keys = (first.largest() + 1) as usize * squares as usize;
        let find_key = program.finish(first * squares + second);

        let most = if keys > perfect_hash::MOST_KEYS {
            MOST_TO_COMPARE
        } else {
            8 * to_beat / (keys.ilog2() as usize + 1)
        };
        let (mut found, mut is_known) =
            (Self { key, squares, entries: Vec::new(), reach: [0; 2] }, vec![false; keys]);
        for (from, &start) in matrix.points.iter().enumerate() {
            let (targets, codes): (Vec<Point>, Vec<u16>) = unusual(from).into_iter().unzip();
            if targets.is_empty() {
                continue;
            }
            for both in evaluate::run(&find_offset, start, &targets)? {
                found.reach = [found.reach[0].max(both & 0xFFFF), found.reach[1].max(both >> 16)];
            }
            let keyed = evaluate::run(&find_key, start, &targets)?.into_iter().zip(codes);
            found.entries.extend(
                keyed.filter(|&(key, _)| !core::mem::replace(&mut is_known[key as usize], true)),
            );
            if found.len() > most {
                return Ok(None);
            }
        }
        Ok(Some(found))
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }
}

/// Continues `start` with each way to answer for the exceptions, and gives a few words for that way.
pub fn answer(
    start: &Program,
    pair: &Pair,
    offset: &Offset,
    found: &Exceptions,
) -> Vec<(&'static str, Program)> {
    if found.entries.is_empty() {
        return vec![("", start.clone())];
    }
    let guarded = |is_near: Expr, look_up: &dyn Fn(&mut Program, [Expr; 2])| {
        let mut program = start.clone();
        program.comment("A few pairs differ from the others of their offset.");
        program.when(is_near, |program| {
            let key = found.key.compute(program, pair, offset, found.squares);
            look_up(program, key);
        });
        program
    };
    let is_near =
        offset.dx.less(found.reach[0] + 1).with(Operator::Both, offset.dy.less(found.reach[1] + 1));
    let mut ways = Vec::new();
    if found.len() <= MOST_TO_COMPARE {
        let mut groups: BTreeMap<(u32, u16), Vec<u32>> = BTreeMap::new();
        for &(key, code) in &found.entries {
            groups.entry((key / found.squares, code)).or_default().push(key % found.squares);
        }
        // If all have one offset, the test for it is the only guard that they need.
        let only_offset =
            groups.keys().next().filter(|_| groups.len() == 1 && found.key.moves_start());
        let guard = only_offset.map_or(is_near.clone(), |group| offset.index.equal(group.0));
        ways.push((
            "",
            guarded(guard, &|program, [first, second]| {
                for (&(group, code), members) in &groups {
                    let is_in_group =
                        if only_offset.is_some() { 1.into() } else { first.equal(group) };
                    let is_member = is_in_group
                        .with(Operator::Both, is_among(&second, members.iter().copied()));
                    program.when(is_member, |program| program.answer(u32::from(code)));
                }
            }),
        ));
    }
    if let Some(hash) = perfect_hash::PerfectHash::new(&found.entries) {
        ways.push((
            " in a perfect hash",
            guarded(is_near, &|program, [first, second]| {
                let key = program.define("key", first * found.squares + second);
                hash.answer(program, &key);
            }),
        ));
    }
    ways
}
