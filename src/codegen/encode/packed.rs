//! Arrays of numbers, packed into fewer bits each where that saves more data than it costs code.

use crate::codegen::cost;
use crate::codegen::expression::Expr;
use crate::codegen::program::{Array, Program};
use alloc::{format, vec, vec::Vec};

/// What the generated code calls an array and the variables that read it.
#[derive(Clone, Copy)]
pub struct Names {
    pub array: &'static str,
    pub contents: &'static str,
    /// The value, the position of its first bit and first byte, and the bytes that hold it.
    pub variables: [&'static str; 4],
}

macro_rules! names {
    ($array:literal, $item:literal, $contents:literal) => {
        Names {
            array: $array,
            contents: $contents,
            variables: [
                $item,
                concat!($item, "_bit"),
                concat!($item, "_at"),
                concat!($item, "_bytes"),
            ],
        }
    };
}
pub(super) use names;

/// Stores `values`, of at most 24 bits, at the width that costs least, and reads the one at `index`.
/// Values that are all the same need no array.
pub fn read<T: Copy + Ord + Into<u32>>(
    program: &mut Program,
    names: Names,
    values: &[T],
    index: &Expr,
) -> Expr {
    let least = bits_for(values);
    if values.iter().all(|&value| value == values[0]) {
        return values[0].into().into();
    }
    let cost_of = |&bits: &u32| {
        let mut code = Program::default();
        extract(&mut code, names, bits, index);
        cost::of(&code) + length(values.len(), bits)
    };
    let widths = [least.next_multiple_of(8), least.next_power_of_two().min(24), least];
    store(program, names, values, widths.into_iter().min_by_key(cost_of).unwrap_or(least), index)
}

/// The same at the width that is fastest to read.
pub fn read_whole_bytes<T: Copy + Ord + Into<u32>>(
    program: &mut Program,
    names: Names,
    values: &[T],
    index: &Expr,
) -> Expr {
    store(program, names, values, bits_for(values).next_multiple_of(8), index)
}

fn bits_for<T: Copy + Ord + Into<u32>>(values: &[T]) -> u32 {
    values.iter().max().map_or(1, |&largest| (largest.into() | 1).ilog2() + 1)
}

/// The most bytes that one value touches.
fn span(bits: u32) -> u32 {
    (0..8).map(|position| (position * bits % 8 + bits).div_ceil(8)).max().unwrap_or(1)
}

/// The bytes of an array. A whole span can be read at its last value too.
fn length(count: usize, bits: u32) -> usize {
    (count - 1) * bits as usize / 8 + span(bits) as usize
}

fn store<T: Copy + Into<u32>>(
    program: &mut Program,
    names: Names,
    values: &[T],
    bits: u32,
    index: &Expr,
) -> Expr {
    let (mut bytes, span): (Vec<u8>, _) =
        (vec![0; length(values.len(), bits)], span(bits) as usize);
    for (position, &value) in (0..).step_by(bits as usize).zip(values) {
        let shifted = (value.into() << (position % 8)).to_le_bytes();
        bytes[position / 8..][..span]
            .iter_mut()
            .zip(shifted)
            .for_each(|(byte, part)| *byte |= part);
    }
    let layout = if bits == 8 {
        "a byte each".into()
    } else {
        format!("{bits} bits each, the lowest first")
    };
    program.arrays.push(Array {
        name: names.array,
        comment: format!("{}, {layout}.", names.contents),
        bytes: bytes.into(),
    });
    extract(program, names, bits, index)
}

/// The code that reads the value at `index`.
fn extract(program: &mut Program, names: Names, bits: u32, index: &Expr) -> Expr {
    let [item, first_bit, first_byte, held] = names.variables;
    let bytes_at = |program: &mut Program, at: Expr| {
        let at = if span(bits) > 1 { program.define(first_byte, at) } else { at };
        let byte = |offset| Expr::Byte(names.array, (&at + offset).into()) << (8 * offset);
        (0..span(bits)).map(byte).fold(0.into(), |sum: Expr, byte| sum + byte)
    };
    let value = if bits % 8 == 0 {
        bytes_at(program, index * (bits / 8))
    } else if bits == 4 {
        // An AVR has no shift by a variable count, but it can swap the halves of a byte.
        let byte = bytes_at(program, index >> 1);
        let byte = program.define(held, byte);
        program.when((index & 1).equal(1), |program| program.assign(&byte, &byte >> 4));
        byte & 15
    } else {
        let position =
            if bits == 1 { index.clone() } else { program.define(first_bit, index * bits) };
        let bytes = bytes_at(program, &position >> 3);
        (program.define(held, bytes) >> (position & 7)) & ((1 << bits) - 1)
    };
    program.define(item, value)
}
