//! A hash table in which every key has one slot to look in.
//!
//! Keys fall into buckets of about two. Each bucket has a one-byte seed, chosen so that its keys land
//! on free slots, and the fullest buckets choose first.

use super::packed::Packed;
use crate::codegen::expression::{Expr, Operator};
use crate::codegen::{error::Error, matrix::Entry, memory, program::Program};
use alloc::{format, vec::Vec};

/// Keys must be below this, because a value in a packed array has at most 24 bits.
pub const KEY_LIMIT: usize = 1 << 24;

/// Multiplies a value by an odd factor, and scales the upper half of the product, which is the best
/// mixed, to a number below some count. That takes no division. With halves of 8 bits and 10 slots:
///
/// ```text
/// 3 × 0x9E37 = 0x1_DA_A5    the upper half of its low 16 bits is 0xDA, or 218
/// 218 × 10 >> 8 = 8         218 of 256 is slot 8 of 10
/// ```
#[derive(Clone, Copy)]
struct Hasher {
    /// Half the bits of a product: 16, or 8 for a small table, which saves an AVR 40 to 100 bytes.
    half: u32,
}

impl Hasher {
    /// 2¹⁶ or 2³² divided by the golden ratio. As a factor, it spreads nearby keys evenly.
    fn golden(self) -> u32 {
        0x9E37_79B9 >> (32 - 2 * self.half)
    }

    /// The number below `count` that `value` hashes to.
    fn pick(self, value: u32, factor: u32, count: usize) -> usize {
        let both_halves = u32::MAX >> (32 - 2 * self.half);
        let product = (value.wrapping_mul(factor) & both_halves) as usize;
        if count <= 1 << self.half {
            ((product >> self.half) * count) >> self.half
        } else {
            // Half of the product has too few values to reach every number.
            (product >> 8) % count
        }
    }

    /// The code for the product in [`Self::pick`].
    fn product(self, value: &Expr, factor: Expr) -> Expr {
        match self.half {
            8 => (value * factor) & 0xFFFF,
            _ => value.with(Operator::WrappingMultiply, factor),
        }
    }

    /// The code for the rest of [`Self::pick`].
    fn scaled(self, product: &Expr, count: usize) -> Expr {
        if count <= 1 << self.half {
            ((product >> self.half) * count as u32) >> self.half
        } else {
            (product >> 8) % count as u32
        }
    }
}

struct Table {
    hasher: Hasher,
    /// One for each bucket.
    seeds: Vec<u8>,
    slots: Vec<Entry>,
}

/// Statements that answer if `key` is among `entries`.
pub fn encode(prefix: &str, key: Expr, entries: &[Entry]) -> Result<Option<Program>, Error> {
    let Some(Table { hasher, seeds, slots }) = smallest_table(entries, key.bound())? else {
        return Ok(None);
    };
    let buckets = seeds.len();
    let name = |array: &str| format!("{prefix}{array}");
    let seeds = Packed::new(&name("seeds"), "The seed of each bucket", seeds.iter().copied())?;
    let keys = slots.iter().map(|slot| slot.key);
    let keys = Packed::new(&name("keys"), "The key in each slot", keys)?;
    let codes = slots.iter().map(|slot| slot.code);
    let codes = Packed::new(&name("codes"), "The code in each slot", codes)?;

    let mut program = Program::default();
    let key = program.define("key", key);
    let hash = program.define("hash", hasher.product(&key, hasher.golden().into()));
    let bucket = program.define("bucket", hasher.scaled(&hash, buckets));
    let seed = seeds.read(&mut program, "seed", &bucket);
    let rehashed = program.define("rehashed", hasher.product(&hash, seed * 2 + 1));
    let slot = program.define("slot", hasher.scaled(&rehashed, slots.len()));
    let owner = keys.read(&mut program, "owner", &slot);
    program.when(key.equal(owner), |program| {
        let code = codes.read(program, "rare", &slot);
        program.answer(code);
    });
    Ok(Some(program))
}

/// Tries more and more spare slots, until every entry finds a place.
fn smallest_table(entries: &[Entry], largest_key: u32) -> Result<Option<Table>, Error> {
    if entries.is_empty() || largest_key as usize >= KEY_LIMIT {
        return Ok(None);
    }
    let grown = |count: usize| count + count.div_ceil(12);
    // Only a small table has a chance of filling every slot.
    let mut count = if entries.len() <= 256 { entries.len() } else { grown(entries.len()) };
    while count <= 4 * entries.len() {
        let hasher = Hasher { half: if largest_key <= 0xFFFF && count <= 256 { 8 } else { 16 } };
        if let Some(table) = place(entries, count, hasher)? {
            return Ok(Some(table));
        }
        count = grown(count);
    }
    Ok(None)
}

/// An entry with the bucket that it falls into. Sorting these brings each bucket together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Member {
    bucket: u32,
    entry: Entry,
}

/// The table with `count` slots, unless some bucket finds no seed.
fn place(entries: &[Entry], count: usize, hasher: Hasher) -> Result<Option<Table>, Error> {
    let mut seeds = memory::filled(entries.len().div_ceil(2), 0)?;
    let mut members = Vec::new();
    memory::granted(members.try_reserve_exact(entries.len()))?;
    for &entry in entries {
        let bucket = hasher.pick(entry.key, hasher.golden(), seeds.len()) as u32;
        members.push(Member { bucket, entry });
    }
    members.sort_unstable();
    let buckets = || members.chunk_by(|a, b| a.bucket == b.bucket);
    let of_size = |size: usize| buckets().filter(move |bucket| bucket.len() == size);
    let largest_size = buckets().map(|bucket| bucket.len()).max().unwrap_or(0);

    // A spare slot repeats an entry, which can never be wrong.
    let mut slots = memory::filled(count, entries[0])?;
    let mut is_taken = memory::filled(count, false)?;
    for bucket in (1..=largest_size).rev().flat_map(of_size) {
        // Each seed stands for another odd factor.
        let slots_under = |seed: u8| {
            let factor = hasher.golden().wrapping_mul(2 * u32::from(seed) + 1);
            bucket.iter().map(move |member| hasher.pick(member.entry.key, factor, count))
        };
        // No member may land on a taken slot, or on that of an earlier member.
        let fits = |&seed: &u8| {
            slots_under(seed).enumerate().all(|(index, slot)| {
                !is_taken[slot] && !slots_under(seed).take(index).any(|other| other == slot)
            })
        };
        let Some(seed) = (0..=u8::MAX).find(fits) else { return Ok(None) };
        seeds[bucket[0].bucket as usize] = seed;
        for (slot, member) in slots_under(seed).zip(bucket) {
            slots[slot] = member.entry;
            is_taken[slot] = true;
        }
    }
    Ok(Some(Table { hasher, seeds, slots }))
}

/// The three sizes take the three forms of the formulas: 16 bits, 32 bits, and a remainder.
#[test]
fn a_table_of_any_size_finds_its_keys_and_no_others() {
    use crate::Point;
    use crate::codegen::{evaluate, expression::Variable, matrix};
    for count in [100, 1000, 70_000] {
        let code_of = |key: u32| if key % 3 == 1 { key % 7 + 1 } else { 0 };
        let entries: Vec<Entry> =
            (1..3 * count).step_by(3).map(|key| Entry { key, code: code_of(key) as u16 }).collect();
        let key = Expr::Variable(Variable { name: "to_x".into(), bound: 3 * count });
        let program = encode("", key, &entries).unwrap().unwrap().finish(0);
        let keys: Vec<Point> = (0..3 * count).map(|key| Point::new(key, 0)).collect();
        let found = evaluate::run_from(&program, &matrix::of_chess(), keys[0], &keys).unwrap();
        assert!(found.into_iter().eq((0..3 * count).map(code_of)), "{count}");
    }
}
