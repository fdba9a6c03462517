//! What `build.rs` runs: search, derive the tables, check them, and write them as Rust.

mod bfs;
mod boards;
mod chess;
pub mod settings;
pub mod target;
mod verify;

pub use boards::OwnedTables;

/// The source of the tables for every board up to `side`.
pub fn board_tables(side: u32) -> Result<String, String> {
    let tables = OwnedTables::from_search(side)?;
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
    fn the_source_for_side_3_holds_the_distances_of_that_board() {
        // The centre of 3×3 is unreachable, so the entry for (1, 1) comes from the rim.
        let offsets = "pub static OFFSETS: [u8; 9] = [0, 3, 2, 3, 2, 1, 2, 1, 4];";
        let source = board_tables(3).unwrap();
        let lines: Vec<&str> = source.lines().collect();
        assert_eq!(lines[0], "pub const SIDE: u32 = 3;");
        assert_eq!(lines[2], offsets);
    }

    #[test]
    fn every_small_side_passes_the_check_against_the_bfs() {
        for side in 0..=12 {
            assert_eq!(board_tables(side).err(), None);
        }
    }

    #[test]
    fn the_dense_source_holds_the_reference_distances() {
        let world = crate::reference::World::knight(8, 8);
        let row = |from| world.distances(from).into_iter().flatten().collect::<Vec<u32>>();
        let rows: Vec<_> = world.cells().map(row).collect();
        assert!(chess_tables().unwrap().ends_with(&format!(" = {rows:?};\n")));
    }
}
