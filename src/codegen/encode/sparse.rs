//! Answers for only some keys. A few are compared one by one, and many go into a perfect hash.

use super::pair::is_among;
use super::perfect_hash::{self, Entry};
use super::{Error, Expr, Program, cost};
use alloc::{collections::BTreeMap, vec::Vec};

/// More comparisons than this would make the slowest lookup slower than a hash.
pub const MOST_TO_COMPARE: usize = 48;

/// Statements that answer if `first * squares + second` is a key of `entries`, by comparisons or by a
/// perfect hash, whichever is smaller. The string ends the description of the method. The names of
/// their arrays start with `prefix`.
pub fn encode(
    prefix: &str,
    [first, second]: [Expr; 2],
    squares: u32,
    entries: &[Entry],
) -> Result<Option<(Program, &'static str)>, Error> {
    let compared = (entries.len() <= MOST_TO_COMPARE).then(|| {
        let (mut program, mut groups) = (Program::default(), BTreeMap::<_, Vec<u32>>::new());
        for &(key, code) in entries {
            groups.entry((key / squares, code)).or_default().push(key % squares);
        }
        for ((group, code), members) in groups {
            let is_member = first.equal(group).and(is_among(&second, members.into_iter()));
            program.when(is_member, |program| program.answer(u32::from(code)));
        }
        (program, "")
    });
    let hashed = perfect_hash::encode(prefix, first * squares + second, entries)?;
    let ways = compared.into_iter().chain(hashed.map(|program| (program, " in a perfect hash")));
    Ok(ways.min_by_key(|(program, _)| cost::of(program)))
}
