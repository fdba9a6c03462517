//! Runs the command line as a user would.

use super::reference::World;
use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

#[derive(Debug, PartialEq)]
pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }

    /// The output of a run that must have failed with `status` and a message that has `words`.
    #[track_caller]
    pub fn refused(self, status: i32, words: &str) -> String {
        assert!(self.status == status && self.stderr.contains(words), "{words:?} in {self:?}");
        assert!(self.stderr.lines().any(|line| line.starts_with("error: ")), "{self:?}");
        self.stdout
    }
}

/// The program with these arguments and all three streams piped.
pub fn program(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight-distance"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Finished {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Finished { status: output.status.code().unwrap(), stdout, stderr }
}

/// Runs the arguments in `line`, where double quotes keep words together.
pub fn run_with(line: &str, input: impl AsRef<[u8]>) -> Finished {
    let parts = line.split('"').enumerate();
    let words = parts.flat_map(|(index, part)| match index % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    });
    finish(&mut program(words), input.as_ref())
}

pub fn run(line: &str) -> Finished {
    run_with(line, "")
}

/// An empty folder for one test.
pub fn scratch_folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The grid file of `world`.
pub fn drawing(world: &World) -> String {
    let rows = world.blocked.chunks(world.width as usize).rev();
    rows.flat_map(|row| row.iter().map(|&mark| if mark { '#' } else { '.' }).chain(['\n']))
        .collect()
}

/// The options for the piece of `world`, unless it has a jump or a leg that they cannot express.
pub fn piece_options(world: &World) -> Option<String> {
    let capture = if world.captures { " --capture" } else { "" };
    if world.lame {
        return Some(format!(
            "--piece {}{capture}",
            if world.jumps.len() == 8 { "horse" } else { "elephant" }
        ));
    }
    let jump = |(index, jump): (usize, &(i64, i64))| {
        let offsets = [jump].into_iter().chain(world.legs.get(index).into_iter().flatten());
        let words = offsets.map(|&(dx, dy)| ((dx, dy) != (0, 0)).then(|| format!("{dx},{dy}")));
        Some(words.collect::<Option<Vec<_>>>()?.join(":"))
    };
    let jumps: Vec<String> = world.jumps.iter().enumerate().map(jump).collect::<Option<_>>()?;
    (!jumps.is_empty()).then(|| format!("--jumps \"{}\"{capture}", jumps.join(" ")))
}

/// Builds a crate of `source` that depends on this one, in the scratch folder `name`.
pub fn build_dependent(name: &str, source: &str) -> std::process::Output {
    let folder = scratch_folder(name);
    let manifest = format!(
        "[package]\nname = 'user'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]\n[dependencies]\nknight-distance.path = '{}'\n",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    std::fs::write(folder.join("lib.rs"), source).unwrap();
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo
        .args(["build", "--offline", "--target-dir", "target"])
        .current_dir(folder)
        .output()
        .unwrap()
}
