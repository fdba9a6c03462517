//! A hash table in which every key has one slot to look in.
//!
//! Keys fall into buckets of about two. Each bucket has a one-byte seed, chosen so that its keys land
//! on free slots, and the fullest buckets choose first.
//!
//! The formulas are written once, on [`Expr`]. Given numbers they work the result out, which is how
//! the table is built. Given variables they become the generated code.

use super::packed::{self, Names};
use crate::codegen::expression::{Expr, Operator};
use crate::codegen::program::Program;
use alloc::{vec, vec::Vec};

/// Keys must be below this, the most that a packed array holds.
pub const MOST_KEYS: usize = 1 << 24;

const SEEDS: Names = packed::names!("seeds", "seed", "The seed of each bucket");
const KEYS: Names = packed::names!("keys", "owner", "The key in each slot");
const CODES: Names = packed::names!("codes", "rare", "The code in each slot");

type Entry = (u32, u16);

pub struct PerfectHash {
    formulas: Formulas,
    seeds: Vec<u8>,
    slots: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Formulas {
    /// A small table hashes in 16 bits, which takes an AVR far less code than 32.
    is_small: bool,
}

impl Formulas {
    #[inline(always)]
    fn multiplied(self, value: Expr, factor: Expr) -> Expr {
        if self.is_small {
            (value * factor) & 0xFFFF
        } else {
            value.with(Operator::WrappingMultiply, factor)
        }
    }

    /// The factors are 2¹⁶ and 2³² divided by the golden ratio, which spreads nearby keys evenly.
    fn hash(self, key: Expr) -> Expr {
        self.multiplied(key, if self.is_small { 0x9E37 } else { 0x9E37_79B9 }.into())
    }

    /// Each seed stands for another odd factor.
    #[inline(always)]
    fn rehash(self, hash: Expr, seed: Expr) -> Expr {
        self.multiplied(hash, seed * 2 + 1)
    }

    /// A number below `count`, from the upper bits of `hash`, which are the best mixed.
    #[inline(always)]
    fn reduced(self, hash: Expr, count: usize) -> Expr {
        let half = if self.is_small { 8 } else { 16 };
        if count <= 1 << half {
            ((hash >> half) * count as u32) >> half
        } else {
            (hash >> 8) % count as u32
        }
    }
}

impl PerfectHash {
    /// The table for `entries`, with as few spare slots as it finds.
    pub fn new(entries: &[Entry]) -> Option<Self> {
        let largest =
            entries.iter().map(|entry| entry.0 as usize).max().filter(|&key| key < MOST_KEYS)?;
        // Only a small table has a chance of filling every slot.
        let grown = |count: usize| count + count.div_ceil(12);
        let least = if entries.len() <= 256 { entries.len() } else { grown(entries.len()) };
        let slot_counts = core::iter::successors(Some(least), |&count| Some(grown(count)));
        slot_counts.take_while(|&count| count <= 4 * entries.len()).find_map(|slot_count| {
            Self::place(
                entries,
                slot_count,
                Formulas { is_small: largest <= 0xFFFF && slot_count <= 256 },
            )
        })
    }

    /// Adds the code that answers if `key` is in the table.
    pub fn answer(&self, program: &mut Program, key: &Expr) {
        let (formulas, (keys, codes)): (_, (Vec<u32>, Vec<u16>)) =
            (self.formulas, self.slots.iter().copied().unzip());
        // A larger key is in no slot, and would overflow a small table's hash.
        program.when(key.less(if formulas.is_small { 0x1_0000 } else { u32::MAX }), |program| {
            let hash = program.define("hash", formulas.hash(key.clone()));
            let bucket = program.define("bucket", formulas.reduced(hash.clone(), self.seeds.len()));
            let seed = packed::read(program, SEEDS, &self.seeds, &bucket);
            let rehashed = program.define("rehashed", formulas.rehash(hash, seed));
            let slot = program.define("slot", formulas.reduced(rehashed, self.slots.len()));
            let owner = packed::read(program, KEYS, &keys, &slot);
            program.when(key.equal(owner), |program| {
                let code = packed::read(program, CODES, &codes, &slot);
                program.answer(code);
            });
        });
    }

    /// The table with `slot_count` slots, unless some bucket finds no seed.
    fn place(entries: &[Entry], slot_count: usize, formulas: Formulas) -> Option<Self> {
        let mut seeds = vec![0; entries.len().div_ceil(2)];
        // The formulas give plain numbers here, and the bound of a number is that number.
        let located = |&entry: &Entry| {
            let hash = formulas.hash(entry.0.into()).largest();
            (formulas.reduced(hash.into(), seeds.len()).largest() as usize, hash, entry)
        };
        let mut by_bucket: Vec<(usize, u32, Entry)> = entries.iter().map(located).collect();
        by_bucket.sort_unstable();
        let mut buckets: Vec<_> = by_bucket.chunk_by(|a, b| a.0 == b.0).collect();
        buckets.sort_by_key(|bucket| core::cmp::Reverse(bucket.len()));

        // A spare slot repeats an entry, which can never be wrong.
        let (mut slots, mut is_taken) = (vec![entries[0]; slot_count], vec![false; slot_count]);
        let mut chosen = Vec::new();
        for bucket in buckets {
            seeds[bucket[0].0] = (0..=u8::MAX).find(|&seed| {
                chosen.clear();
                bucket.iter().all(|&(_, hash, _)| {
                    let rehashed = formulas.rehash(hash.into(), u32::from(seed).into());
                    let slot = formulas.reduced(rehashed, slot_count).largest() as usize;
                    let is_free = !is_taken[slot] && !chosen.contains(&slot);
                    chosen.push(slot);
                    is_free
                })
            })?;
            for (&slot, &(.., entry)) in chosen.iter().zip(bucket) {
                (slots[slot], is_taken[slot]) = (entry, true);
            }
        }
        Some(Self { formulas, seeds, slots })
    }
}

/// The three sizes take the three forms of the formulas: 16 bits, 32 bits, and a remainder.
#[test]
fn a_table_of_any_size_finds_its_keys_and_no_others() {
    use crate::Point;
    use crate::codegen::{evaluate, expression::Variable};
    for count in [100, 1000, 70_000] {
        let code_of = |key: u32| if key % 3 == 1 { key % 7 + 1 } else { 0 };
        let entries: Vec<Entry> =
            (1..3 * count).step_by(3).map(|key| (key, code_of(key) as u16)).collect();
        let (mut program, key) =
            (Program::default(), Variable { name: "to_x", largest: 3 * count });
        PerfectHash::new(&entries).unwrap().answer(&mut program, &Expr::Variable(key));
        let keys: Vec<Point> = (0..3 * count).map(|key| Point::new(key, 0)).collect();
        let found = evaluate::run(&program.finish(0), Point::new(0, 0), &keys).unwrap();
        assert!(found.into_iter().eq((0..3 * count).map(code_of)), "{count}");
    }
}
