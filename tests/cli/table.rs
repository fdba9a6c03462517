//! The `table` command: sizes, refusals, the head comment and the output file.

use crate::common::command::{OLD_FILE, drawing, finish, program, run, run_with, scratch_folder};
use crate::common::reference::World;
use crate::common::scattered;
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

/// The whole cost, with the code, is held by `.ci/run generated`.
#[test]
fn tables_keep_the_size_of_their_data() {
    for (options, expected) in [
        ("", (64, 4096)),
        ("--optimize speed", (4096, 4096)),
        ("--board 10 --piece camel", (50, 10_000)),
        ("--board 16 --piece zebra", (68, 65_536)),
        ("--board 32 --piece giraffe", (264, 1_048_576)),
        ("--board 20x12 --piece giraffe", (120, 57_600)),
        ("--board 30x4 --piece zebra", (897, 14_400)),
        ("--board 9 --piece shogi-knight", (77, 6561)),
        ("--board 12 --piece horse --blocked f6", (587, 20_736)),
        ("--board 9 --blocked b2,b8,h2,h8", (41, 6561)),
        ("--blocked b3,c2,c6,d4,e5,f3,f7,g6,a8", (765, 4096)),
        ("--hints", (80, 8192)),
        ("--to e4", (64, 64)),
        ("--to e4 --hints", (72, 128)),
        ("--to e4 --hints --optimize speed", (128, 128)),
        ("--board 256x1 --piece 0,1", (256, 256 * 256)),
        ("--board 257x1 --piece 0,1", (290, 2 * 257 * 257)),
    ] {
        assert_eq!(sizes(options, ""), expected, "{options}");
    }
}

#[test]
fn a_leaper_with_blockers_takes_at_most_30_percent() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height, percent) in [(8, 8, 5), (8, 8, 25), (16, 4, 10), (12, 12, 15)] {
        let world = scattered(World::knight(width, height), percent, &mut random);
        assert!(world.all_pairs().all(|(_, _, moves)| moves < Some(15)));
        let (bytes, raw) = sizes("--grid - --origin bottom", &drawing(&world));
        assert!(10 * bytes <= 3 * raw, "{bytes} of {raw}");
    }
}

#[test]
fn the_knights_lookup_reads_as_a_person_would_write_it() {
    let source = run("table --lang rust").answer();
    let expected = "
    if (from_x | from_y | to_x | to_y) >= 8 {
        return Err(OffBoard);
    }

    // The start is a, and the target is b.
    let mut ax: KnightU8 = from_x as KnightU8;
    let mut ay: KnightU8 = from_y as KnightU8;
    let bx: KnightU8 = to_x as KnightU8;
    let by: KnightU8 = to_y as KnightU8;

    // Offsets that are mirror images of each other share an entry.
    let mut dx: KnightU8 = bx.wrapping_sub(ax);
    if dx > 127 {
        dx = dx.wrapping_neg();
        ax = 7 - ax;
    }
    let mut dy: KnightU8 = by.wrapping_sub(ay);
    if dy > 127 {
        dy = dy.wrapping_neg();
        ay = 7 - ay;
    }
    let offset: KnightU8 = dy * 8 + dx;

    // A few pairs differ from the others of their offset.
    if offset == 9 {
        let start: KnightU8 = ay * 8 + ax;
        if start == 0 || start == 54 {
            return Ok(Some(4));
        }
    }

    // The offset alone decides every other pair.
    let usual: KnightU8 = byte(&OFFSETS, offset as u32);
    Ok(Some(usual as u32))
}
";
    assert_eq!(source.split_once("OffBoard> {").unwrap().1[..expected.len()], *expected);
}

#[test]
fn only_pairs_that_are_near_enough_for_an_exception_look_for_one() {
    let source = run("table --lang rust --board 16 --piece zebra").answer();
    let guard = source.lines().skip_while(|line| !line.contains("A few pairs differ")).nth(1);
    assert_eq!(guard, Some("    if dx < 5 && dy < 3 {"));
}

#[cfg(feature = "codegen")]
#[test]
fn the_library_generates_what_the_command_does() {
    use knight_distance::Piece;
    use knight_distance::codegen::{Error, Generator, Language, Optimize};
    let world = scattered(World::knight(9, 10), 10, &mut fastrand::Rng::with_seed(3));
    for (options, language, optimize) in [
        ("c", Language::C, Optimize::Size),
        ("rust --optimize speed", Language::Rust, Optimize::Speed),
    ] {
        let generator = Generator::new(language, "maze").unwrap().optimize(optimize);
        let table = generator.generate(&crate::common::blockers(&world), Piece::HORSE).unwrap();
        let finished = run_with(
            &format!("table --grid - --origin bottom --piece horse --name maze --lang {options}"),
            drawing(&world),
        );
        assert_eq!(finished.stderr, format!("{table}\n"));
        assert_eq!(finished.answer().split_once("\n//\n").unwrap().1, table.source);
    }
    let generator = Generator::new(Language::C, "a").unwrap();
    let walls = crate::common::blockers(&world);
    let table =
        generator.hints().to(crate::common::point((8, 2))).generate(&walls, Piece::KING).unwrap();
    let options = "table --grid - --origin bottom --piece king --lang c --name a --hints --to 8,2";
    assert!(run_with(options, drawing(&world)).answer().ends_with(&table.source));
    let error = generator.to(crate::common::point((9, 2))).generate(&walls, Piece::KING);
    assert_eq!(error, Err(Error::TargetOffBoard));

    assert_eq!(Generator::new(Language::C, "a-b").unwrap_err(), Error::BadName);
    let error = Generator::new(Language::C, "a")
        .unwrap()
        .generate(&crate::common::blockers(&World::knight(65, 64)), Piece::KNIGHT);
    assert_eq!(
        error.unwrap_err().to_string(),
        "the board has 4160 squares, but a generated table takes at most 4096"
    );
}

#[test]
fn bad_requests_are_refused() {
    run("table --lang c --board 65x64").refused(1, "4160 squares, but table takes at most 4096");
    run("table --lang c --board 4000000000").refused(1, "at most 4096");
    run("table --lang c --board unbounded").refused(2, "with edges");
    run("table").refused(2, "--lang");
    run("table --lang go").refused(2, "c or rust");
    run("table --lang c a1").refused(2, "no more arguments");
    run("table --lang c --to i1").refused(1, "--to: expected");
    run("table --lang c --to a1 --to a2").refused(2, "more than once");
    run("table --lang c --hints=yes").refused(2, "takes no value");
    run_with("table --lang c --grid - --origin bottom --to G", "..\n..\n")
        .refused(1, "the grid has no \"G\"");
    run_with("table --lang c --grid - --origin bottom --to G", "G.\n.G\n").refused(1, "G");
    for name in ["", "Knight", "1st", "_a", "a-b", "a b", "aé", "a(){}"] {
        run(&format!("table --lang c --name \"{name}\"")).refused(2, "[a-z][a-z0-9_]*");
    }
}

#[test]
fn a_target_may_be_a_marker_and_counts_from_the_base() {
    let body = |options: &str| {
        let source = run_with(&format!("table --lang c --grid - {options}"), "..G.\n.#..\n....\n");
        source.answer().split_once("\n//\n").unwrap().1.to_owned()
    };
    assert!(body("--to G --origin bottom").contains("The fewest moves to 2,2 from"));
    assert!(body("--to G --origin top").contains("The fewest moves to 2,0 from"));
    assert_eq!(body("--to 3,3 --base 1 --walls # --origin bottom"), body("--to G --origin bottom"));
}

#[test]
fn a_blocked_target_gets_a_note_unless_it_may_be_captured() {
    for (options, has_note) in [("--to b2", true), ("--to b2 --capture", false), ("--to c2", false)]
    {
        let finished = run(&format!("table --lang c --blocked b2 {options}"));
        assert_eq!((finished.status, finished.stderr.contains("--to is blocked")), (0, has_note));
    }
}

#[test]
fn a_header_has_its_sides_only_with_hints() {
    let source = |hints| run(&format!("table --lang c --board 5x7 {hints}")).answer();
    assert!(source("--hints").contains("enum { knight_width = 5 };"));
    assert!(source("--hints").contains("enum { knight_height = 7 };"));
    assert!(!source("").contains("knight_width"));
}

#[test]
fn each_function_says_what_a_start_on_a_wall_means() {
    for language in ["c", "rust"] {
        let source = run(&format!("table --lang {language} --blocked b2 --hints")).answer();
        assert_eq!(source.matches("// A start on a wall counts as vacated").count(), 2);
    }
}

#[test]
fn only_hints_add_a_second_function() {
    for options in ["c", "rust", "c --to a1", "rust --to a1"] {
        let source = |hints| run(&format!("table --lang {options} {hints}")).answer();
        assert!(
            !source("").contains("next_move") && source("--hints").contains("knight_next_move(")
        );
    }
}

/// The exit status under a limit on memory. A failure must have its message.
#[cfg(target_os = "linux")]
fn status_within(mebibytes: u32, options: &str) -> Option<i32> {
    let script = format!("ulimit -v {}; exec \"$0\" table --lang c {options}", 1024 * mebibytes);
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_knight-distance")]).output().unwrap();
    let is_explained = output.stderr.starts_with(b"error: not enough memory");
    assert_eq!(is_explained, !output.status.success(), "{mebibytes} MiB: {output:.300?}");
    output.status.code()
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_memory_refuses_a_large_table_and_not_a_small_one() {
    assert_eq!(status_within(10, "--board 32 --piece horse --blocked f6 --hints"), Some(1));
    assert_eq!(status_within(30, "--board 64"), Some(1));
    assert_eq!(status_within(30, "--board 12 --piece horse --blocked f6 --hints"), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long sweep"]
fn a_table_is_refused_under_each_limit_on_memory_until_it_fits() {
    let world = scattered(World::knight(32, 32), 15, &mut fastrand::Rng::with_seed(4));
    let grid = scratch_folder("memory").join("grid");
    fs::write(&grid, drawing(&world)).unwrap();
    // The steps are small, so that the memory runs out at several places.
    let options = format!("--grid '{}' --origin bottom --piece horse --hints", grid.display());
    let mut statuses = (10..40).map(|limit| status_within(limit, &options));
    assert_eq!(statuses.next(), Some(Some(1)));
    assert_eq!(statuses.find(|&status| status != Some(1)), Some(Some(0)));
    assert_eq!([30, 70].map(|limit| status_within(limit, "--board 64")), [Some(1), Some(0)]);
}

#[test]
fn a_table_says_so_only_if_it_cannot_fit_16_bits() {
    for (language, guard) in [("c", "#error"), ("rust", "compile_error!")] {
        for (side, is_too_large) in [(10, false), (24, true)] {
            let world = scattered(World::knight(side, side), 25, &mut fastrand::Rng::with_seed(2));
            let finished = run_with(
                &format!("table --grid - --origin bottom --lang {language}"),
                drawing(&world),
            );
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
    let windows = "C:\\users\\Jose (old)\\maze.txt\\";
    for (name, piece) in [
        ("maze.txt", &["--piece", "Horse", "--capture", "--origin", "top", "--hints"][..]),
        ("my maze", &["--piece", " camel + 0,1\n", "--walls", ".'\\", "--base", "1"]),
        (hostile, &["--jumps", "+1,2 : 0,1\n-1,02", "--optimize", "speed"]),
        ("level", &["--to", "G"]),
        (windows, &["--walls", "#", "--to", " 2, 3", "--base", "1"]),
        ("-", &["--piece", "knight", "--origin", "top", "--to", "G"]),
    ] {
        let marker = if piece.contains(&"G") { 'G' } else { '.' };
        let grid = &format!("..{marker}.\n.#..\n....\n...#\n");
        fs::write(folder.join(name), grid).unwrap();
        let mut command = program(["table", "--lang", "C", "--blocked", "a2\n3,3", "--grid", name]);
        if !piece.contains(&"--origin") {
            command.args(["--origin", "bottom"]);
        }
        let source = finish(command.args(piece).current_dir(&folder), grid.as_bytes()).answer();
        let head: Vec<&str> = source.lines().take_while(|line| !line.is_empty()).collect();
        assert!(head[0].contains(env!("CARGO_PKG_VERSION")));
        assert!(head.len() == 5 && head.iter().all(|line| line.starts_with("//")), "{head:?}");
        assert!(
            head[1].bytes().all(|byte| (b' '..=b'~').contains(&byte) && !b"*?".contains(&byte))
        );
        assert!(name != windows || head[1].contains(&format!(" --grid '{windows}' --walls '#' ")));

        let mut shell = std::process::Command::new("sh");
        let again =
            shell.args(["-c", &head[1][2..]]).env("PATH", &path).current_dir(&folder).output();
        assert_eq!(String::from_utf8(again.unwrap().stdout).unwrap(), source, "{}", head[1]);
    }
    let head = run("table --lang c --fen \"2p/3 w\" --blocked a1").answer();
    let command = "//   knight-distance table --fen '2p/3 w' --piece knight --blocked \"a1\" --lang c --name knight";
    assert_eq!(head.lines().nth(1), Some(command));
}

#[test]
fn the_output_file_is_replaced_whole_or_left_alone() {
    let folder = scratch_folder("output");
    let table = |options: &str| finish(program(options.split(' ')).current_dir(&folder), b"");
    let contents = || fs::read_to_string(folder.join("out.h")).unwrap();
    assert_eq!(table("table --lang c --output out.h").answer(), "");
    assert_eq!(contents(), table("table --lang c --output -").answer());

    fs::write(folder.join("out.h"), "..\n").unwrap();
    for options in ["", " --grid ./out.h --origin bottom"] {
        table(&format!("table --lang c --output out.h{options}")).refused(1, "would overwrite");
    }
    table("table --lang c --output missing/out.h").refused(1, "cannot write \"missing/out.h\"");
    table("table --lang c --output .").refused(1, "cannot write");
    assert_eq!((contents(), fs::read_dir(&folder).unwrap().count()), ("..\n".into(), 1));

    fs::write(folder.join("grid"), "..\n").unwrap();
    for old in ["", OLD_FILE, &format!("\u{feff}{}", OLD_FILE.replace('\n', "\r\n"))] {
        fs::write(folder.join("out.h"), old).unwrap();
        table("table --lang c --output out.h --blocked z9").refused(1, "z9");
        assert_eq!(contents(), old);
        table("table --lang c --output out.h --grid grid --origin bottom").answer();
        assert!(contents().contains("2x1 board"));
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = scratch_folder("halfway");
    fs::write(folder.join("out.h"), OLD_FILE).unwrap();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" table --lang c --output out.h";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_knight-distance")]).current_dir(&folder);
    assert_eq!(shell.output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.join("out.h")).unwrap(), OLD_FILE);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn what_a_killed_run_left_behind_does_not_fail_the_next() {
    // `exec` keeps the shell's process number, so the leftovers have the very names that are tried.
    let folder = scratch_folder("leftovers");
    let script = "touch .knight-distance-$$-0.tmp .knight-distance-$$-1.tmp; exec \"$0\" table --lang c --output out.h";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_knight-distance")]).current_dir(&folder);
    assert_eq!(shell.output().unwrap().status.code(), Some(0));
    assert_eq!(fs::read_to_string(folder.join("out.h")).unwrap(), run("table --lang c").answer());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn links_modes_owners_and_devices_survive() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    let folder = scratch_folder("links");
    let link = folder.join("link.h");
    let real = folder.join("real.h");
    let write = |path: &std::path::Path| {
        finish(program(["table", "--lang", "c", "--output"]).arg(path), b"").answer()
    };
    symlink("middle.h", &link).unwrap();
    symlink("real.h", folder.join("middle.h")).unwrap();
    write(&link);
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else, the owner and the group are their own.
    let _ = chown(&real, Some(4321), Some(8765));
    let owners = || fs::metadata(&real).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owners();
    write(&link);
    assert_eq!(owners(), before);
    assert!(link.is_symlink() && folder.join("middle.h").is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(write("/dev/stdout".as_ref()), fs::read_to_string(&real).unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn the_files_behind_stdin_and_stdout_are_not_replaced() {
    let file = scratch_folder("streams").join("file");
    fs::write(&file, "..\n").unwrap();
    let mut from_file =
        program(["table", "--lang", "c", "--grid", "-", "--origin", "bottom", "--output"]);
    from_file.arg(&file).stdin(fs::File::open(&file).unwrap());
    assert_eq!(from_file.output().unwrap().status.code(), Some(1));

    let log = fs::File::options().append(true).open(&file).unwrap();
    finish(program(["table", "--lang", "c", "--output", "/dev/stdout"]).stdout(log), b"").answer();
    assert!(fs::read_to_string(&file).unwrap().starts_with("..\n// Generated"));
}
