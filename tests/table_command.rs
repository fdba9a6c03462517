//! The `table` command: sizes, refusals, the head comment and the output file.

mod common;

use common::command::{drawing, finish, program, run, run_with, scratch_folder};
use common::reference::World;
use common::scattered;
use std::fs;

/// The bytes of the table and of the raw table, checked against the arrays in the header.
fn sizes(options: &str, grid: &str) -> (usize, usize) {
    let finished = run_with(&format!("table --lang c {options}"), grid);
    let summary = finished.stderr.lines().next().unwrap().rsplit(": ").next().unwrap();
    let numbers: Vec<usize> = summary.split(' ').filter_map(|word| word.parse().ok()).collect();
    let header = finished.answer();
    let rows = header.lines().filter(|line| line.starts_with("    0x"));
    assert_eq!(rows.map(|row| row.matches("0x").count()).sum::<usize>(), numbers[0]);
    (numbers[0], numbers[1])
}

#[test]
fn tables_keep_their_sizes() {
    assert_eq!(sizes("", ""), (15, 4096));
    assert_eq!(sizes("--board 10 --piece camel", ""), (22, 10_000));
    assert_eq!(sizes("--board 16 --piece zebra", ""), (89, 65_536));
    assert_eq!(sizes("--board 32 --piece giraffe", ""), (284, 1_048_576));
    assert_eq!(sizes("--board 20x12 --piece giraffe", ""), (125, 57_600));
    assert_eq!(sizes("--board 30x4 --piece zebra", ""), (1368, 14_400));
    assert_eq!(sizes("--board 9 --piece shogi-knight", ""), (59, 6561));
    assert_eq!(sizes("--board 9 --jumps \"1,0 -1,0 0,2 0,-2\"", ""), (41, 6561));
    assert_eq!(sizes("--board 12 --piece horse --blocked f6", ""), (329, 20_736));
    assert_eq!(sizes("--board 255x1 --piece 0,1", ""), (255, 255 * 255));
    assert_eq!(sizes("--board 256x1 --piece 0,1", ""), (288, 2 * 256 * 256));
}

#[test]
fn a_leaper_with_blockers_takes_at_most_30_percent() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height, percent) in [(8, 8, 5), (8, 8, 25), (16, 4, 10), (12, 12, 15)] {
        let world = scattered(World::knight(width, height), percent, &mut random);
        assert!(world.all_pairs().all(|pair| pair.2 < Some(15)));
        let (bytes, raw) = sizes("--grid -", &drawing(&world));
        assert!(10 * bytes <= 3 * raw, "{bytes} of {raw}");
    }
}

#[test]
fn the_code_reads_as_a_person_would_write_it() {
    let folder = scratch_folder("readable");
    fs::write(folder.join("maze-1.txt"), "........\n".repeat(8)).unwrap();
    fs::copy(folder.join("maze-1.txt"), folder.join("my maze")).unwrap();
    let table = |grid| {
        finish(program(["table", "--lang", "c", "--grid", grid]).current_dir(&folder), b"").answer()
    };
    assert!(table("my maze").contains(" --grid 'my maze' "));
    let source = table("maze-1.txt");
    for text in [
        " --grid maze-1.txt ",
        "// Most pairs need only their offset.\n    const uint32_t dx =",
        "// The key of an exception can be in only one slot.\n    const uint32_t code =",
        " offset = lesser * 8 + greater - skipped;",
    ] {
        assert!(source.contains(text), "{text} in {source}");
    }
    // With no exception there is no key, and no remark on one.
    assert!(!run("table --lang c --piece 0,1").answer().contains("key"));
}

#[test]
fn bad_requests_are_refused() {
    run("table --lang c --board 65x64").refused(1, "4160 squares, but table takes at most 4096");
    run("table --lang c --board 4000000000").refused(1, "at most 4096");
    run("table --lang c --board unbounded").refused(2, "with edges");
    run("table").refused(2, "--lang");
    run("table --lang go").refused(2, "c or rust");
    run("table --lang c a1").refused(2, "no more arguments");
    for name in ["", "Knight", "1st", "_a", "a-b", "a b", "aé", "a(){}"] {
        run(&format!("table --lang c --name \"{name}\"")).refused(2, "[a-z][a-z0-9_]*");
    }
}

#[test]
fn a_table_says_so_only_if_it_cannot_fit_16_bits() {
    for (language, guard) in [("c", "#error"), ("rust", "compile_error!")] {
        for (side, is_too_large) in [(10, false), (24, true)] {
            let world = scattered(World::knight(side, side), 25, &mut fastrand::Rng::with_seed(2));
            let finished = run_with(&format!("table --grid - --lang {language}"), drawing(&world));
            assert_eq!(finished.stderr.contains("too large for a 16-bit target"), is_too_large);
            assert_eq!(finished.answer().contains(guard), is_too_large);
        }
    }
}

#[cfg(unix)]
#[test]
fn the_head_comment_makes_the_same_file_again_whatever_the_grid_is_called() {
    let folder = scratch_folder("names");
    let hostile = "x*\n#error out\r\\\n??\u{202e} $(exit) `exit` '\"\\";
    let binary = std::path::Path::new(env!("CARGO_BIN_EXE_knight-distance"));
    let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
    for (name, piece) in [
        ("maze.txt", ["--piece", "Horse"]),
        ("my maze", ["--piece", " camel + 0,1\n"]),
        (hostile, ["--jumps", "+1,2\n-1,02"]),
        ("-", ["--piece", "knight"]),
    ] {
        let grid = "....\n.#..\n....\n...#\n";
        fs::write(folder.join(name), grid).unwrap();
        let mut command = program(["table", "--lang", "C", "--blocked", "a2\n3,3", "--grid", name]);
        let source = finish(command.args(piece).current_dir(&folder), grid.as_bytes()).answer();
        let head: Vec<&str> = source.lines().take_while(|line| !line.is_empty()).collect();
        assert!(head[0].contains(env!("CARGO_PKG_VERSION")));
        assert!(head.len() == 5 && head.iter().all(|line| line.starts_with("//")), "{head:?}");
        assert!(
            head[1].bytes().all(|byte| (b' '..=b'~').contains(&byte) && !b"*?".contains(&byte))
        );

        let mut shell = std::process::Command::new("bash");
        let again =
            shell.args(["-c", &head[1][2..]]).env("PATH", &path).current_dir(&folder).output();
        assert_eq!(String::from_utf8(again.unwrap().stdout).unwrap(), source, "{}", head[1]);
    }
}

#[test]
fn the_output_file_is_replaced_whole_or_left_alone() {
    let folder = scratch_folder("output");
    let table = |options: &str| finish(program(options.split(' ')).current_dir(&folder), b"");
    let contents = || fs::read_to_string(folder.join("out.h")).unwrap();
    assert_eq!(table("table --lang c --output out.h").answer(), "");
    assert_eq!(contents(), table("table --lang c --output -").answer());

    fs::write(folder.join("out.h"), "..\n").unwrap();
    table("table --lang c --output out.h --blocked z9").refused(1, "z9");
    table("table --lang c --output out.h --grid ./out.h").refused(1, "would overwrite");
    table("table --lang c --output missing/out.h").refused(1, "cannot write \"missing/out.h\"");
    table("table --lang c --output .").refused(1, "cannot write");
    assert_eq!((contents(), fs::read_dir(&folder).unwrap().count()), ("..\n".into(), 1));

    fs::write(folder.join("grid"), "..\n").unwrap();
    table("table --lang c --output out.h --grid grid").answer();
    assert!(contents().contains("2x1 board"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = scratch_folder("halfway");
    fs::write(folder.join("out.h"), "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" table --lang c --output out.h";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_knight-distance")]).current_dir(&folder);
    assert_eq!(shell.output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.join("out.h")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_modes_and_devices_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = scratch_folder("links");
    let (link, real) = (folder.join("link.h"), folder.join("real.h"));
    let write = |path: &std::path::Path| {
        finish(program(["table", "--lang", "c", "--output"]).arg(path), b"").answer()
    };
    symlink("middle.h", &link).unwrap();
    symlink("real.h", folder.join("middle.h")).unwrap();
    write(&link);
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    write(&link);
    assert!(link.is_symlink() && folder.join("middle.h").is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(write("/dev/stdout".as_ref()), fs::read_to_string(&real).unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn the_files_behind_stdin_and_stdout_are_not_replaced() {
    let file = scratch_folder("streams").join("file");
    fs::write(&file, "..\n").unwrap();
    let mut from_file = program(["table", "--lang", "c", "--grid", "-", "--output"]);
    from_file.arg(&file).stdin(fs::File::open(&file).unwrap());
    assert_eq!(from_file.output().unwrap().status.code(), Some(1));

    let log = fs::File::options().append(true).open(&file).unwrap();
    finish(program(["table", "--lang", "c", "--output", "/dev/stdout"]).stdout(log), b"").answer();
    assert!(fs::read_to_string(&file).unwrap().starts_with("..\n// Generated"));
}
