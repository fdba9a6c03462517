//! Runs a BFS on every board up to the configured side, and writes the tables to `$OUT_DIR`. It
//! also tells the library which forms of its searches suit the target.

#[path = "src/build/mod.rs"]
mod build;
#[path = "src/shared/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the script uses only a part of what it shares")]
mod shared;

use build::settings::{SIDE_VARIABLE, table_side};
use build::target::Target;
use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed={SIDE_VARIABLE}");
    choose_forms();
    let Err(problem) = write_tables() else { return ExitCode::SUCCESS };
    // Cargo reads the first line. Other build systems look only at stderr and the exit status.
    println!("cargo::error={problem}");
    eprintln!("error: {problem}");
    ExitCode::FAILURE
}

fn choose_forms() {
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let target = Target {
        system: &variable("CARGO_CFG_TARGET_OS"),
        features: &variable("CARGO_CFG_TARGET_FEATURE"),
        opt_level: &variable("OPT_LEVEL"),
        acts_as_firmware: env::var_os("CARGO_CFG_KNIGHT_DISTANCE_FIRMWARE").is_some(),
    };
    target.forms().for_each(|form| println!("cargo::rustc-cfg={form}"));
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
