//! Generates the zebra's distances on a 16×16 board with one hole, and sets up linking.

use knight_distance::codegen::{Generator, Language};
use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Piece, Point};
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::new(16, 16)?;
    let mut holes = Blockers::from_words(board, vec![0; blockers_len(board)])?;
    holes.set_blocked(Point::new(2, 3), true)?;
    let table = Generator::new(Language::Rust, "zebra")?.generate(&holes, Piece::ZEBRA)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("zebra.rs"), table.source)?;

    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
    Ok(())
}
