//! Searches every board up to the configured side and writes the tables to `$OUT_DIR`.

#[path = "src/generator/mod.rs"]
mod generator;

/// The parts of the library that the generator runs too, so writer and reader cannot differ.
#[path = "src"]
#[allow(dead_code, unused_imports)]
mod library {
    pub mod error;
    pub mod flood;
    pub mod geometry;
    pub mod hint;
    pub mod layout;
    pub mod narrow;
}

use generator::settings::{SIDE_VARIABLE, table_side};
use library::{error, flood, geometry, hint, layout, narrow};
use std::{env, error::Error, fs, path::PathBuf};

fn main() {
    println!("cargo::rerun-if-env-changed={SIDE_VARIABLE}");
    if let Err(problem) = write_tables() {
        println!("cargo::error={problem}");
    }
}

fn write_tables() -> Result<(), Box<dyn Error>> {
    let side = table_side(env::var_os(SIDE_VARIABLE), |side| {
        env::var_os(format!("CARGO_FEATURE_SIDE_{side}")).is_some()
    })?;
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(folder.join("board_tables.rs"), generator::board_tables(side)?)?;
    fs::write(folder.join("chess_tables.rs"), generator::chess_tables()?)?;
    Ok(())
}
