//! Where each answer sits in the tables. The generator writes and checks them through this same
//! code that the library reads them with.

pub mod boards;
pub mod chess;

/// The byte at `index`, or 0 past the end. Indexing would link in the panic machinery.
#[inline(always)]
const fn byte(table: &[u8], index: usize) -> u8 {
    if index < table.len() { table[index] } else { 0 }
}
