//! Runs a BFS on every board up to the configured side, and writes the tables to `$OUT_DIR`.

#[path = "src/build/mod.rs"]
mod build;
#[path = "src/shared/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the script uses only a part of what it shares")]
mod shared;

use build::settings::{SIDE_VARIABLE, table_side};
use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed={SIDE_VARIABLE}");
    let Err(problem) = write_tables() else { return ExitCode::SUCCESS };
    // Cargo reads the first line. Other build systems look only at stderr and the exit status.
    println!("cargo::error={problem}");
    eprintln!("error: {problem}");
    ExitCode::FAILURE
}

fn write_tables() -> Result<(), Box<dyn Error>> {
    let side = table_side(env::var_os(SIDE_VARIABLE), |side| {
        env::var_os(format!("CARGO_FEATURE_SIDE_{side}")).is_some()
    })?;
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(folder.join("board_tables.rs"), build::board_tables(side)?)?;
    fs::write(folder.join("chess_tables.rs"), build::chess_tables()?)?;
    Ok(())
}
