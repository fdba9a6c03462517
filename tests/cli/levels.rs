//! The `levels` command: refusals, limits, the head comment and the output file.
//!
//! `tests/generated/levels.rs` runs the functions that it generates.

use crate::common::command::{Finished, OLD_FILE, finish, program, run, scratch_folder};
use std::fs;
use std::path::{Path, PathBuf};

pub const OPTIONS: &str = "levels --lang c --origin top --from S --to G";
const SOUND: &str = "S.#\n..G\n";

/// A new folder with the `files`, and with a sound level in `a`.
pub fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch_folder(&format!("levels-cli-{name}"));
    for (file, text) in [("a", SOUND)].iter().chain(files) {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), text).unwrap();
    }
    folder
}

/// Runs a `command` in `folder`, with a sound level on stdin.
pub fn run_in(folder: &Path, command: &str) -> Finished {
    finish(program(command.split_whitespace()).current_dir(folder), SOUND.as_bytes())
}

pub fn without_command(source: &str) -> &str {
    source.split_once("\n//\n").unwrap().1
}

/// An open level whose first two rows end in the markers, a knight's move apart.
fn open_level(width: usize, height: usize) -> String {
    let row = |end: &str| format!("{end:.>width$}\n");
    row("S..") + &row("G") + &row("").repeat(height - 2)
}

#[test]
fn wrong_usage_is_refused_before_any_file_is_read() {
    for (options, words) in [
        ("--origin top --from S --to G a", "levels needs --lang"),
        ("--lang c --from S --to G a", "--origin matrix"),
        ("--lang c --origin top --to G a", "levels needs --from"),
        ("--lang c --origin top --from S a", "levels needs --to"),
        ("--lang c --origin top --from= --to G a", "--from: expected the character"),
    ] {
        run(&format!("levels {options}")).refused(2, words);
    }
    run(OPTIONS).refused(2, "needs a GRID");
    run(&format!("{OPTIONS} --name A a")).refused(2, "[a-z][a-z0-9_]*");
    for option in ["--capture", "--hints", "--grid a", "--blocked a1", "--optimize size"] {
        run(&format!("{OPTIONS} {option} a")).refused(2, "levels does not take");
    }
}

#[test]
fn a_bad_level_is_named_and_the_old_output_stays() {
    let too_large = open_level(241, 17);
    for (text, words) in [
        ("...\n..G\n", "--from: the grid has no \"S\""),
        ("S..\n...\n", "--to: the grid has no \"G\""),
        ("S.S\n..G\n", "\"S\" stands more than once"),
        ("S.G\n..G\n", "\"G\" stands more than once"),
        ("S..\n.G.\n", "level 1 has no path from its start to its target"),
        ("S.E\n..G\n", "--walls"),
        ("S..\n..G.\n", "line 2"),
        ("", "no rows"),
        (&too_large, "at most 4096 squares"),
    ] {
        let folder = folder_with("bad", &[("bad", text), ("out.h", OLD_FILE)]);
        let finished = run_in(&folder, &format!("{OPTIONS} --output out.h a bad a"));
        assert!(finished.stderr.starts_with("error: \"bad\": "), "{finished:?}");
        assert_eq!(finished.refused(1, words), "");
        assert_eq!(fs::read_to_string(folder.join("out.h")).unwrap(), OLD_FILE);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }
    run(&format!("{OPTIONS} missing")).refused(1, "cannot read \"missing\"");
}

#[test]
fn a_level_must_be_solvable_in_the_direction_of_play() {
    let folder = folder_with("one-way", &[]);
    run_in(&folder, &format!("{OPTIONS} --jumps 2,1 a")).answer();
    run_in(&folder, &format!("{OPTIONS} --jumps -2,-1 a")).refused(1, "no path");
    let from_bottom = OPTIONS.replace("top", "bottom");
    run_in(&folder, &format!("{from_bottom} --jumps 2,-1 a")).answer();
    run_in(&folder, &format!("{from_bottom} --jumps 2,1 a")).refused(1, "no path");
}

#[test]
fn the_largest_set_fits_16_bits_and_a_larger_one_is_refused_at_once() {
    let folder = folder_with("limit", &[("big", &open_level(80, 50))]);
    let full = format!("{OPTIONS} --piece knight+camel+zebra+giraffe+king {}", "big ".repeat(8));
    assert!(!run_in(&folder, &full).answer().contains("#error"));
    let words = "\"a\": level 8 takes the set past its limit of 32000 squares";
    run_in(&folder, &format!("{full} a missing")).refused(1, words);
}

#[test]
fn the_output_never_replaces_a_level() {
    let folder = folder_with("output", &[("b", SOUND)]);
    for files in ["./b a b", "b a"] {
        run_in(&folder, &format!("{OPTIONS} --output {files}")).refused(1, "would overwrite");
        assert_eq!(fs::read_to_string(folder.join("b")).unwrap(), SOUND);
    }
    fs::write(folder.join("b"), OLD_FILE).unwrap();
    assert_eq!(run_in(&folder, &format!("{OPTIONS} --output b a")).answer(), "");
    let printed = run_in(&folder, &format!("{OPTIONS} a")).answer();
    assert_eq!(fs::read_to_string(folder.join("b")).unwrap(), printed);
}

#[test]
fn one_level_may_come_from_stdin() {
    let folder = folder_with("stdin", &[]);
    let source = |files| run_in(&folder, &format!("{OPTIONS} {files}"));
    assert_eq!(without_command(&source("a -").answer()), without_command(&source("a a").answer()));
    source("- -").refused(1, "stdin");
}

#[test]
fn a_level_is_read_like_any_other_grid() {
    let files =
        [("list", "S,10,42\n7,7,G"), ("spaces", "S #\n#  G"), ("framed", "0,1,2\nS,0,0\n0,0,G")];
    let folder = folder_with("forms", &files);
    let source =
        |options: &str| run_in(&folder, &format!("levels --lang c --from S --to G {options}"));
    let body = |options| without_command(&source(options).answer()).to_owned();
    assert_eq!(body("--origin top --walls 42 list"), body("--origin top a"));
    assert_eq!(body("--origin matrix --jumps 1,2 a"), body("--origin top --jumps 2,1 a"));
    source("--origin top spaces").refused(1, "\"spaces\": line 2 does not line up");
    source("--origin top --walls 1 framed").refused(1, "state the size as 3x3");
    assert!(source("--origin top --walls 1 --board 3 framed").answer().contains("--board 3x3"));
    source("--origin top --walls X a").refused(1, "the cells are \".\" and \"#\"");
}

#[cfg(unix)]
#[test]
fn the_head_comment_makes_the_same_file_again_whatever_the_levels_are_called() {
    let names = [
        "-dash",
        "my level",
        "x*\n#error out\r??\u{202e} $(exit) `exit` '\"",
        "last\\",
        "-█%s\n\n",
    ];
    let folder = folder_with("names", &names.map(|name| (name, "$.*\n.*\\\n")));
    let binary = Path::new(env!("CARGO_BIN_EXE_knight-distance"));
    let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
    for language in ["c", "rust"] {
        let options = "levels --origin bottom --from $ --to \\ --walls *?█ --jumps 2,-1:1,0 --lang";
        let mut command = program(options.split(' ').chain([language, "--"]).chain(names));
        let source = finish(command.current_dir(&folder), b"").answer();
        let head: Vec<&str> = source.lines().take_while(|line| !line.is_empty()).collect();
        assert!(head.len() == 5 && head.iter().all(|line| line.starts_with("//")), "{head:?}");
        assert!(head[1].bytes().all(|byte| (b' '..=b'~').contains(&byte) && byte != b'?'));
        assert!(!head[1].ends_with('\\'));

        let mut shell = std::process::Command::new("sh");
        let again =
            shell.args(["-c", &head[1][2..]]).env("PATH", &path).current_dir(&folder).output();
        assert_eq!(String::from_utf8(again.unwrap().stdout).unwrap(), source, "{}", head[1]);
    }
}

#[cfg(feature = "codegen")]
#[test]
fn the_library_generates_what_the_command_does_and_names_a_bad_level() {
    use crate::common::{blockers, point, reference::World};
    use knight_distance::codegen::{Error, Language, LevelSet};
    use knight_distance::{Level, Piece};
    assert_eq!(LevelSet::new(Language::C, "A", Piece::HORSE).unwrap_err(), Error::BadName);
    // A target is never blocked, so capturing changes nothing.
    let mut set = LevelSet::new(Language::Rust, "maze", Piece::HORSE.capturing()).unwrap();
    assert_eq!(set.generate(), Err(Error::NoLevels));

    let walls =
        Level::parse_with_walls(SOUND, "#").unwrap().with_origin_top().blockers([0]).unwrap();
    set.add(&walls, point((0, 0)), point((2, 1))).unwrap();
    for (start, target, message) in [
        ((2, 0), (0, 1), "level 1 has no free square at 2,0"),
        ((0, 1), (2, 0), "level 1 has no free square at 2,0"),
        ((0, 0), (3, 0), "level 1 has no free square at 3,0"),
        ((0, 0), (1, 1), "level 1 has no path from its start to its target"),
    ] {
        let error = set.add(&walls, point(start), point(target)).unwrap_err();
        assert!(matches!(error, Error::BadLevel { level: 1, .. }));
        assert_eq!(error.to_string(), message);
    }
    let error = set.add(&blockers(&World::knight(241, 17)), point((0, 0)), point((2, 1)));
    assert_eq!(error.unwrap_err().to_string(), "level 1 has more than 4096 squares");

    let generated = set.generate().unwrap();
    let command = "levels --lang rust --name maze --piece horse --origin top --from S --to G a";
    let finished = run_in(&folder_with("library", &[]), command);
    assert_eq!(finished.stderr, format!("{generated}\n"));
    assert_eq!(without_command(&finished.answer()), generated.source);
}
