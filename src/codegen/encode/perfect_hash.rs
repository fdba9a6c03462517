//! A hash table in which every key has one slot to look in.
//!
//! Keys fall into buckets of about two. Each bucket has a one-byte seed, chosen so that its keys land
//! on free slots, and the fullest buckets choose first.

use super::{Error, Expr, Operator, Packed, Program, memory};
use alloc::{format, vec::Vec};

/// Keys must be below this, because a value in a packed array has at most 24 bits.
pub const KEY_LIMIT: usize = 1 << 24;

/// A key and its code.
pub type Entry = (u32, u16);

/// Multiplies a value by an odd factor, and scales the upper half of the product, which is the best
/// mixed, to a number below some count.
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

    fn pick(self, value: u32, factor: u32, count: usize) -> usize {
        let product = (value.wrapping_mul(factor) & u32::MAX >> (32 - 2 * self.half)) as usize;
        if count <= 1 << self.half {
            ((product >> self.half) * count) >> self.half
        } else {
            (product >> 8) % count
        }
    }

    /// The code for the first half of [`Self::pick`].
    fn product(self, value: &Expr, factor: Expr) -> Expr {
        match self.half {
            8 => (value * factor) & 0xFFFF,
            _ => value.with(Operator::WrappingMultiply, factor),
        }
    }

    /// The code for the second half.
    fn scaled(self, product: &Expr, count: usize) -> Expr {
        let (Self { half }, count) = (self, count as u32);
        if count <= 1 << half {
            ((product >> half) * count) >> half
        } else {
            (product >> 8) % count
        }
    }
}

/// Statements that answer if `key` is among `entries`, from a table with as few spare slots as it finds.
pub fn encode(prefix: &str, key: Expr, entries: &[Entry]) -> Result<Option<Program>, Error> {
    // Only a small table has a chance of filling every slot.
    let grown = |count: usize| count + count.div_ceil(12);
    let mut count = if entries.len() <= 256 { entries.len() } else { grown(entries.len()) };
    let (hasher, (seeds, slots)) = loop {
        if count == 0 || count > 4 * entries.len() || key.bound() as usize >= KEY_LIMIT {
            return Ok(None);
        }
        let hasher = Hasher { half: if key.bound() <= 0xFFFF && count <= 256 { 8 } else { 16 } };
        match place(entries, count, hasher)? {
            Some(table) => break (hasher, table),
            None => count = grown(count),
        }
    };
    let (name, buckets) = (|array: &str| format!("{prefix}{array}"), seeds.len());
    let seeds = Packed::new(&name("seeds"), "The seed of each bucket", seeds.iter().copied())?;
    let keys = Packed::new(&name("keys"), "The key in each slot", slots.iter().map(|it| it.0))?;
    let codes = Packed::new(&name("codes"), "The code in each slot", slots.iter().map(|it| it.1))?;

    let mut program = Program::default();
    let key = program.define("key", key);
    let hash = program.define("hash", hasher.product(&key, hasher.golden().into()));
    let bucket = program.define("bucket", hasher.scaled(&hash, buckets));
    let seed = seeds.read(&mut program, "seed", &bucket);
    let rehashed = program.define("rehashed", hasher.product(&hash, seed * 2 + 1));
    let slot = program.define("slot", hasher.scaled(&rehashed, count));
    let owner = keys.read(&mut program, "owner", &slot);
    program.when(key.equal(owner), |program| {
        let code = codes.read(program, "rare", &slot);
        program.answer(code);
    });
    Ok(Some(program))
}

/// The seeds and the slots.
type Table = (Vec<u8>, Vec<Entry>);

/// The table with `count` slots, unless some bucket finds no seed.
fn place(entries: &[Entry], count: usize, hasher: Hasher) -> Result<Option<Table>, Error> {
    let mut seeds = memory::filled(entries.len().div_ceil(2), 0)?;
    let mut by_bucket = memory::filled(entries.len(), (0, entries[0]))?;
    for (place, &entry) in by_bucket.iter_mut().zip(entries) {
        *place = (hasher.pick(entry.0, hasher.golden(), seeds.len()) as u32, entry);
    }
    by_bucket.sort_unstable();
    let buckets = || by_bucket.chunk_by(|a, b| a.0 == b.0);
    let sizes = (1..=buckets().map(<[_]>::len).max().unwrap_or(0)).rev();

    // A spare slot repeats an entry, which can never be wrong.
    let (mut slots, mut is_taken) =
        (memory::filled(count, entries[0])?, memory::filled(count, false)?);
    for bucket in sizes.flat_map(|size| buckets().filter(move |bucket| bucket.len() == size)) {
        // Each seed stands for another odd factor.
        let chosen = |seed: u8| {
            let factor = hasher.golden().wrapping_mul(2 * u32::from(seed) + 1);
            bucket.iter().map(move |(_, entry)| hasher.pick(entry.0, factor, count))
        };
        let fits = |&seed: &u8| {
            chosen(seed).enumerate().all(|(index, slot)| {
                !is_taken[slot] && !chosen(seed).take(index).any(|other| other == slot)
            })
        };
        let Some(seed) = (0..=u8::MAX).find(fits) else { return Ok(None) };
        seeds[bucket[0].0 as usize] = seed;
        for (slot, &(_, entry)) in chosen(seed).zip(bucket) {
            (slots[slot], is_taken[slot]) = (entry, true);
        }
    }
    Ok(Some((seeds, slots)))
}

/// The three sizes take the three forms of the formulas: 16 bits, 32 bits, and a remainder.
#[test]
fn a_table_of_any_size_finds_its_keys_and_no_others() {
    use crate::Point;
    use crate::codegen::{evaluate, expression::Variable, matrix};
    for count in [100, 1000, 70_000] {
        let code_of = |key: u32| if key % 3 == 1 { key % 7 + 1 } else { 0 };
        let entries: Vec<Entry> =
            (1..3 * count).step_by(3).map(|key| (key, code_of(key) as u16)).collect();
        let key = Expr::Variable(Variable { name: "to_x".into(), bound: 3 * count });
        let program = encode("", key, &entries).unwrap().unwrap().finish(0);
        let keys: Vec<Point> = (0..3 * count).map(|key| Point::new(key, 0)).collect();
        let found = evaluate::run(&program, &matrix::of_chess(), keys[0], &keys).unwrap();
        assert!(found.into_iter().eq((0..3 * count).map(code_of)), "{count}");
    }
}
