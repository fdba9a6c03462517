//! Arrays of numbers, packed into fewer bits each where that saves more data than it costs code.
//!
//! The values follow each other from the lowest bit of the first byte on. With three bits each, the
//! values `a` to `e` lie like this:
//!
//! ```text
//!  byte 1      byte 0
//! .eeedddc    ccbbbaaa
//! ```
//!
//! So `c`, at index 2, starts at bit 6. A lookup joins bytes 0 and 1, shifts down by 6 and keeps 3 bits.

use crate::codegen::expression::{Expr, Variable};
use crate::codegen::options::Optimize::{self, Size, Speed};
use crate::codegen::program::{Array, Program};
use crate::codegen::{cost, error::Error, memory};
use alloc::{format, rc::Rc};

/// Packed values are slower to read than bytes, so packing must save at least this many bytes.
const LEAST_SAVING: usize = 12;

pub struct Packed {
    name: Rc<str>,
    bits: u32,
    largest: u32,
    /// Values that are all the same need no array.
    array: Option<Rc<Array>>,
}

/// Numbers of at most 24 bits, which can be gone through more than once.
pub trait Values: Iterator<Item: Into<u32>> + Clone {}
impl<T: Iterator<Item: Into<u32>> + Clone> Values for T {}

impl Packed {
    /// Stores `values` at the width that costs least.
    pub fn new(name: &str, contents: &str, values: impl Values) -> Result<Self, Error> {
        Self::for_goal(Size, name, contents, values)
    }

    /// The same, but in whole bytes if the `goal` is speed.
    pub fn for_goal(
        goal: Optimize,
        name: &str,
        contents: &str,
        values: impl Values,
    ) -> Result<Self, Error> {
        let values = values.map(Into::<u32>::into);
        let count = values.clone().count();
        let largest = values.clone().max().unwrap_or(0);
        let with_bits = |bits| Self { name: name.into(), bits, largest, array: None };
        if values.clone().all(|value| value == largest) {
            return Ok(with_bits(0));
        }
        // The array is padded, so that the last value can be read with as many bytes as any other.
        let length = |bits: u32| (count - 1) * bits as usize / 8 + bytes_touched(bits) as usize;
        let index = Expr::Variable(Variable { name: "index".into(), bound: count as u32 - 1 });
        let cost_of = |&bits: &u32| {
            let mut code = Program::default();
            with_bits(bits).extract(&mut code, "item", &index);
            cost::of(&code) + length(bits) + if bits % 8 == 0 { 0 } else { LEAST_SAVING }
        };
        let fewest_bits = largest.ilog2() + 1;
        let whole_bytes = fewest_bits.next_multiple_of(8);
        // With 1, 2 or 4 bits, no value runs on into the next byte, so the code is shorter.
        let widths = [whole_bytes, fewest_bits.next_power_of_two().min(24), fewest_bits];
        let bits = match goal {
            Size => widths.into_iter().min_by_key(cost_of).unwrap_or(whole_bytes),
            Speed => whole_bytes,
        };

        let mut bytes = memory::filled(length(bits), 0)?;
        let touched = bytes_touched(bits) as usize;
        for (position, value) in (0..).step_by(bits as usize).zip(values) {
            let shifted = (value << (position % 8)).to_le_bytes();
            for (byte, part) in bytes[position / 8..][..touched].iter_mut().zip(shifted) {
                *byte |= part;
            }
        }
        let comment = match bits {
            8 => format!("{contents}, a byte each."),
            _ => format!("{contents}, {bits} bits each, the lowest first."),
        };
        Ok(Self { array: Some(Rc::new(Array { comment, bytes })), ..with_bits(bits) })
    }

    /// Adds the code that reads the value at `index` into the variable `item`.
    pub fn read(&self, program: &mut Program, item: &str, index: &Expr) -> Expr {
        let Some(array) = &self.array else { return self.largest.into() };
        program.arrays.insert(self.name.clone(), array.clone());
        self.extract(program, item, index)
    }

    fn extract(&self, program: &mut Program, item: &str, index: &Expr) -> Expr {
        let bits = self.bits;
        let bytes_name = format!("{item}_bytes");
        // All the bytes that a value may touch, as one number with the first byte lowest.
        let bytes_at = |program: &mut Program, at: Expr| {
            let at = if bytes_touched(bits) > 1 {
                program.define(&format!("{item}_at"), at)
            } else {
                at
            };
            let byte =
                |offset| Expr::Byte(self.name.clone(), (&at + offset).into()) << (8 * offset);
            (0..bytes_touched(bits)).map(byte).fold(0.into(), |sum: Expr, byte| sum + byte)
        };
        let value = if bits % 8 == 0 {
            bytes_at(program, index * (bits / 8))
        } else if bits == 4 {
            // An AVR has no shift by a variable count, but it can swap the halves of a byte.
            let byte = bytes_at(program, index >> 1);
            let byte = program.define(&bytes_name, byte);
            program.when((index & 1).equal(1), |program| program.assign(&byte, &byte >> 4));
            byte & 15
        } else {
            let position = if bits == 1 {
                index.clone()
            } else {
                program.define(&format!("{item}_bit"), index * bits)
            };
            let bytes = bytes_at(program, &position >> 3);
            (program.define(&bytes_name, bytes) >> (position & 7)) & ((1 << bits) - 1)
        };
        program.define_up_to(item, self.largest, value)
    }
}

/// The most bytes that one value touches. Eight values fill whole bytes, so the pattern then repeats.
fn bytes_touched(bits: u32) -> u32 {
    (0..8).map(|index| (index * bits % 8 + bits).div_ceil(8)).max().unwrap_or(1)
}
