//! A hash table in which every key has one slot to look in.
//!
//! Keys fall into buckets of about two. Each bucket has a one-byte seed, chosen so that its keys
//! land on free slots, and the fullest buckets choose first.

use super::packed;
use crate::table::program::{Expr, Operator, Program};

const BUCKET_MULTIPLIER: u32 = 0x9E37_79B1;
const SEED_MULTIPLIER: u32 = 0x0079_4A7B;
const SLOT_MULTIPLIER: u32 = 0x85EB_CA6B;
/// The low bits of a product are poorly mixed.
const DROPPED_BITS: u32 = 8;

type Entry = (u32, u16);

/// The code of the entry that has `key`, or else `otherwise`. There must be an entry.
pub fn read(program: &mut Program, entries: &[Entry], key: &Expr, otherwise: Expr) -> Expr {
    let mut slot_count = entries.len();
    let (seeds, slots) = loop {
        match place(entries, slot_count) {
            Some(placed) => break placed,
            None => slot_count += slot_count.div_ceil(12),
        }
    };

    program.remark("The key of an exception can be in only one slot.");
    let reduce = |program: &mut Program, name, value: Expr, multiplier, count: usize| {
        let hash = program.define("hash", value.with(Operator::WrappingMultiply, multiplier));
        program.define(name, (hash >> DROPPED_BITS) % count as u32)
    };
    let bucket = reduce(program, "bucket", key.clone(), BUCKET_MULTIPLIER, seeds.len());
    let seed = packed::read(program, "seeds", "The seed of each bucket", &seeds, &bucket, "seed");
    let salted = program.define("salted", key ^ (seed * SEED_MULTIPLIER));
    let slot = reduce(program, "slot", salted, SLOT_MULTIPLIER, slots.len());
    let (keys, codes): (Vec<u32>, Vec<u16>) = slots.into_iter().unzip();
    let owner = packed::read(program, "keys", "The key in each slot", &keys, &slot, "owner");
    let code = packed::read(program, "codes", "The code in each slot", &codes, &slot, "rare");
    key.equal(owner).choose(code, otherwise)
}

fn reduced(value: u32, multiplier: u32, count: usize) -> usize {
    ((value.wrapping_mul(multiplier) >> DROPPED_BITS) % count as u32) as usize
}

/// The seeds and the slots, unless some bucket finds no seed.
fn place(entries: &[Entry], slot_count: usize) -> Option<(Vec<u8>, Vec<Entry>)> {
    let mut seeds = vec![0; entries.len().div_ceil(2)];
    let mut by_bucket: Vec<(usize, Entry)> = entries
        .iter()
        .map(|&entry| (reduced(entry.0, BUCKET_MULTIPLIER, seeds.len()), entry))
        .collect();
    by_bucket.sort_unstable();
    let mut buckets: Vec<_> = by_bucket.chunk_by(|a, b| a.0 == b.0).collect();
    buckets.sort_by_key(|bucket| std::cmp::Reverse(bucket.len()));

    // A spare slot repeats an entry, which can never be wrong.
    let (mut slots, mut is_taken) = (vec![entries[0]; slot_count], vec![false; slot_count]);
    let mut chosen = Vec::new();
    for bucket in buckets {
        seeds[bucket[0].0] = (0..=u8::MAX).find(|&seed| {
            chosen.clear();
            bucket.iter().all(|&(_, (key, _))| {
                let salted = key ^ (u32::from(seed) * SEED_MULTIPLIER);
                let slot = reduced(salted, SLOT_MULTIPLIER, slot_count);
                let is_free = !is_taken[slot] && !chosen.contains(&slot);
                chosen.push(slot);
                is_free
            })
        })?;
        for (&slot, &(_, entry)) in chosen.iter().zip(bucket) {
            (slots[slot], is_taken[slot]) = (entry, true);
        }
    }
    Some((seeds, slots))
}
