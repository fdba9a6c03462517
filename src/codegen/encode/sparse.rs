//! Answers for only some keys. A few are compared one by one, and many go into a perfect hash.

use super::{pair::is_among, perfect_hash};
use crate::codegen::{cost, error::Error, expression::Expr, matrix::Entry, program::Program};
use alloc::{collections::BTreeMap, vec::Vec};

/// More comparisons than this would make the slowest lookup slower than a hash.
pub const MOST_TO_COMPARE: usize = 48;

/// Statements that answer for some keys, and let all others go on to what follows.
pub struct Answers {
    pub program: Program,
    pub is_hashed: bool,
}

/// Answers if `first * squares + second` is a key of `entries`, by comparisons or by a perfect hash,
/// whichever is smaller. The names of the hash's arrays start with `prefix`.
pub fn encode(
    prefix: &str,
    [first, second]: [Expr; 2],
    squares: u32,
    entries: &[Entry],
) -> Result<Option<Answers>, Error> {
    let mut ways = Vec::new();
    if entries.len() <= MOST_TO_COMPARE {
        let program = comparisons(&first, &second, squares, entries);
        ways.push(Answers { program, is_hashed: false });
    }
    if let Some(program) = perfect_hash::encode(prefix, first * squares + second, entries)? {
        ways.push(Answers { program, is_hashed: true });
    }
    Ok(ways.into_iter().min_by_key(|way| cost::of(&way.program)))
}

/// Entries with the same first number and the same code share one `if`.
fn comparisons(first: &Expr, second: &Expr, squares: u32, entries: &[Entry]) -> Program {
    let mut groups = BTreeMap::<_, Vec<u32>>::new();
    for &Entry { key, code } in entries {
        groups.entry((key / squares, code)).or_default().push(key % squares);
    }
    let mut program = Program::default();
    for ((first_number, code), second_numbers) in groups {
        let is_member = first.equal(first_number).and(is_among(second, second_numbers.into_iter()));
        program.when(is_member, |program| program.answer(u32::from(code)));
    }
    program
}
