//! What `build.rs` runs: search, derive the tables, check them, and write them as Rust.
//!
//! The library compiles this module only to test it.

mod boards;
mod chess;
pub mod settings;
mod survey;
mod verify;

pub use boards::Derived;

/// The source of the tables for every board up to `side`.
pub fn board_tables(side: u32) -> Result<String, String> {
    let tables = Derived::from_search(side)?;
    verify::all_boards(&tables)?;
    Ok([
        format!("pub const SIDE: u32 = {side};\n"),
        format!("pub const MULTIPLIER: u32 = {};\n", tables.multiplier),
        static_bytes("OFFSETS", &tables.offsets),
        static_bytes("EDGES", &tables.edges),
    ]
    .concat())
}

/// The source of both tables of the 8×8 board. The linker drops the one that is not used.
pub fn chess_tables() -> Result<String, String> {
    let dense = chess::dense();
    let rows: Vec<&[u8]> = dense.chunks(64).collect();
    let dense_source = format!("pub static DENSE: [[u8; 64]; 64] = {rows:?};\n");
    Ok(static_bytes("COMPACT", &chess::compact(&dense)?) + &dense_source)
}

/// Bytes are the same on every host and target, and a `static` is stored only once.
fn static_bytes(name: &str, bytes: &[u8]) -> String {
    format!("pub static {name}: [u8; {}] = {bytes:?};\n", bytes.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_settings_give_the_same_source() {
        let built = include_str!(concat!(env!("OUT_DIR"), "/chess_tables.rs"));
        assert_eq!(chess_tables().unwrap(), built);
        assert_eq!(board_tables(9), board_tables(9));
    }

    #[test]
    fn every_small_side_builds() {
        for side in 0..=12 {
            let source = board_tables(side).unwrap();
            assert!(source.contains(&format!("OFFSETS: [u8; {}]", side * side)), "{source}");
        }
    }
}
