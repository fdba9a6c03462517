//! Arrays of numbers with as few bits each as the largest needs.

use crate::table::program::{Expr, Program, Table};

/// The bits that the numbers up to `largest` need.
pub fn bits_for(largest: u32) -> u32 {
    u32::BITS - largest.leading_zeros()
}

/// Stores `values`, of at most 24 bits, as the table `name`, and reads the one at `index` into a
/// step called `item`. Values that are all the same need no table.
pub fn read<T: Copy + Ord + Into<u32>>(
    program: &mut Program,
    name: &'static str,
    contents: &str,
    values: &[T],
    index: &Expr,
    item: &str,
) -> Expr {
    let largest = values.iter().max().map_or(0, |&largest| largest.into());
    if values.iter().all(|&value| value.into() == largest) {
        return Expr::Number(largest);
    }
    let bits = bits_for(largest);
    // The most bytes that one value touches.
    let span = (0..8).map(|position| (position * bits % 8 + bits).div_ceil(8)).max().unwrap_or(1);
    let remark = format!("{contents}, in {bits}-bit fields from the lowest bit up.");
    program.tables.push(Table { name, remark, bytes: pack(values, bits as usize, span as usize) });

    let (at, shift) = if bits % 8 == 0 {
        (index * (bits / 8), None)
    } else {
        let bit = program.define(&format!("{item}_bit"), index * bits);
        (&bit >> 3, Some(bit & 7))
    };
    let at = program.define(&format!("{item}_at"), at);
    let mut word = Expr::Number(0);
    for byte in 0..span {
        let next = Expr::Byte(name, Box::new(&at + byte)) << (8 * byte);
        let is_whole = shift.is_none() && byte == span - 1;
        let name = if is_whole { item.to_owned() } else { format!("{item}_bytes") };
        word = program.define(&name, word + next);
    }
    match shift {
        Some(shift) => program.define(item, (word >> shift) & ((1 << bits) - 1)),
        None => word,
    }
}

/// Long enough that `span` bytes can be read at the last value too.
fn pack<T: Copy + Into<u32>>(values: &[T], bits: usize, span: usize) -> Vec<u8> {
    let mut bytes = vec![0; (values.len() - 1) * bits / 8 + span];
    for (index, &value) in values.iter().enumerate() {
        let shifted = (value.into() << (index * bits % 8)).to_le_bytes();
        bytes[index * bits / 8..][..span]
            .iter_mut()
            .zip(shifted)
            .for_each(|(byte, part)| *byte |= part);
    }
    bytes
}
