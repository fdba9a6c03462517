//! The judges, and how files and pipes are read and written.

use crate::common::command::{finish, program, run_with, scratch_folder};
use crate::common::reference::World;
use std::io::{BufRead, BufReader, Read, Write};

const POJ: &str = "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n";
const UVA_ANSWER: &str =
    "To get from e2 to e4 takes 2 knight moves.\nTo get from b1 to c3 takes 1 knight moves.\n";

/// Each reader with a clean input and its answer.
const SAMPLES: [(&str, &str, &str); 7] = [
    ("judge poj1915", POJ, "5\n28\n0\n"),
    ("judge uva439", "e2 e4\nb1 c3\n", UVA_ANSWER),
    ("judge algo1001", "1 1 2 3\n1 1 8 8\n", "1\n6\n"),
    ("batch --board 3x4", "a1 b3\n0,0 1,1\n", "1\n4\n"),
    ("a1 c4 --grid", ". . .\n. # .\n. . .\n. . .\n", "3\n"),
    ("a1 c4 --walls 42 --grid", "-1, 7, 7\n7, 42, 7\n7, 7, 7\n-1, 7, 7\n", "3\n"),
    (
        "a1 c4 --grid",
        "[['.', '.', '.'],\n['.', '#', '.'],\n['.', '.', '.'], ['.', '.', '.']]\n",
        "3\n",
    ),
];

/// `text` as people save or paste it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let mut texts = vec![
        text.trim_end().to_owned(),
        text.to_uppercase(),
        format!("\u{feff}{windows}\u{1a}"),
        format!("{}\u{1a}\u{1a}\r\n", text.trim_end()),
        format!("\n \n{}", text.replace('\n', " \n\n\t\u{feff}")),
    ];
    texts.extend(
        ["\r", "\r\r\n", "\u{85}", "\u{2028}", "\u{2029}"].map(|end| text.replace('\n', end)),
    );
    texts.extend(
        ["\t", "\u{a0}", "\u{3000}", " \u{200b}\u{2060} "].map(|gap| text.replace(' ', gap)),
    );
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for wide in [
        format!("\u{feff}{windows}"),
        text.to_owned(),
        format!("\u{feff}{}", text.replace(' ', "\u{3000}")),
    ] {
        files.push(wide.encode_utf16().flat_map(u16::to_le_bytes).chain([0x1A]).collect());
        files.push(wide.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(wide.chars().map(u32::from).flat_map(u32::to_le_bytes).collect());
        files.push(wide.chars().map(u32::from).flat_map(u32::to_be_bytes).collect());
    }
    for legacy_space in [&[0xA0][..], &[0xA1, 0xA1]] {
        files.push(text.split(' ').map(str::as_bytes).collect::<Vec<_>>().join(legacy_space));
    }
    files
}

#[test]
fn files_as_people_save_them_give_the_same_answers() {
    let file = scratch_folder("saved").join("my input.txt");
    for (command, clean, answer) in SAMPLES {
        assert_eq!(run_with(&format!("{command} -"), clean).answer(), answer);
        for saved in as_saved(clean) {
            std::fs::write(&file, &saved).unwrap();
            let finished = finish(program(command.split(' ')).arg(&file), b"");
            assert_eq!(finished.answer(), answer, "{command} {saved:?}");
        }
    }
}

#[test]
fn characters_may_straddle_the_read_buffer() {
    let input = "a1\u{3000}b3\u{2028}".repeat(30_000);
    assert_eq!(run_with("batch", input).answer(), "1\n".repeat(30_000));
}

#[test]
fn the_judges_match_the_reference() {
    let (mut algo, mut answers) = (String::new(), String::new());
    for ((a, b), (c, d), moves) in World::knight(8, 8).all_pairs() {
        algo += &format!("{} {} {} {}\n", a + 1, b + 1, c + 1, d + 1);
        answers += &format!("{}\n", moves.unwrap());
    }
    assert_eq!(run_with("judge algo1001", algo).answer(), answers);

    let (mut poj, mut answers) = (String::new(), String::new());
    for side in [1, 2, 3, 4, 9] {
        for ((a, b), (c, d), moves) in World::knight(side, side).all_pairs() {
            poj += &format!("{side}\n{a} {b}\n{c} {d}\n");
            answers += &format!("{}\n", moves.map_or(-1, i64::from));
        }
    }
    let input = format!("{}\n{poj}", answers.lines().count());
    assert_eq!(run_with("judge POJ-1915", input).answer(), answers);
}

#[test]
fn poj1915_takes_all_numbers_on_one_line_or_each_on_its_own() {
    for input in [POJ.replace('\n', " "), POJ.replace(' ', "\n")] {
        assert_eq!(run_with("judge poj1915", input).answer(), "5\n28\n0\n");
    }
}

#[test]
fn poj1915_can_count_from_1() {
    let input = "1\n4\n1 1\n2 2\n";
    assert_eq!(run_with("judge poj1915 --base 1", input).answer(), "4\n");
    assert_eq!(run_with("judge poj1915 --base 0", input).answer(), "2\n");
    assert_eq!(run_with("judge poj1915 --base 1", "1 4 1 1 4 4").answer(), "2\n");
    run_with("judge poj1915 --base 1", "1 4 1 0").refused(1, "from 1 to 4 (the number of cases");
    run_with("judge poj1915 --base 1", "1 4 5 1").refused(1, "found \"5\"");
    let largest = "1 4294967295 4294967295 1 4294967294 3";
    assert_eq!(run_with("judge poj1915 --base 1", largest).answer(), "1\n");
    run_with("judge algo1001 --base 1", "").refused(2, "does not take --base");
}

#[test]
fn a_number_of_too_many_digits_is_not_cut_in_two() {
    run_with("judge algo1001", "0".repeat(64) + "11 1 8").refused(1, "expected a number");
}

#[test]
fn no_cases_is_no_error() {
    for (command, input) in [("judge poj1915", "0"), ("judge uva439", ""), ("batch", "\n\n")] {
        assert_eq!(run_with(command, input).answer(), "");
    }
}

#[test]
fn bad_input_stops_with_its_line_after_the_answers_so_far() {
    let cases: [(&str, &[u8], &str, &str); 20] = [
        (
            "judge poj1915",
            b"2\n100\n0 0\n7\n8\n0 0\n7 0\n",
            "",
            "line 4: expected the end y of case 1",
        ),
        ("judge poj1915", b"", "", "line 1: expected the number of cases"),
        ("judge poj1915", b"2\n8\n0 0\n7 0\n", "5\n", "line 4: expected the side of case 2 of 2"),
        (
            "judge poj1915",
            b"1\n8\n0 0\n7",
            "",
            "end y of case 1 of 1, from 0 to 7 (the number of cases comes first), found the end of the input",
        ),
        (
            "judge poj1915",
            b"1\r\n8\r\n0 0\r\n7 0\r\n\r\n9\r\n",
            "5\n",
            "line 6: expected the end of the input",
        ),
        (
            "judge poj1915",
            b"1\r8\r0 8\r",
            "",
            "line 3: expected the start y of case 1 of 1, from 0 to 7 (the number of cases comes",
        ),
        ("judge poj1915", b"1 8 8 0", "", "start x"),
        ("judge poj1915", b"1 8 0 0 8", "", "end x"),
        ("judge poj1915", b"1\n0\n", "", "from 1 to 4294967295 ("),
        ("judge poj1915", b"1\n4294967296\n", "", "found \"4294967296\""),
        ("judge uva439", b"e2 i4\n", "", "line 1: expected a square from a1 to h8, found \"i4\""),
        (
            "judge algo1001",
            b"1 1 2 3\n1 1 2\n3\n",
            "1\n",
            "line 2: expected a number from 1 to 8, found the end of the line",
        ),
        ("judge algo1001", b"0 1 2 3\n", "", "found \"0\""),
        ("judge algo1001", b"1 1 2 9\n", "", "found \"9\""),
        (
            "batch",
            b"a1 b3\n\na1 b3 c5\n",
            "1\n",
            "stdin, line 3: expected the end of the line, found \"c5\"",
        ),
        ("batch", b"a1 b3\n\xe3\x80a1 b3\n", "1\n", "line 2: expected a square on the 8x8 board"),
        ("batch", b"a1\xa1b3\n", "", "found \"a1\u{fffd}b3\""),
        ("batch", b"a\x001\0 \0b\x003", "", "found \"b\u{fffd}\""),
        ("batch", b"a\x001\0 \0b\x003\0\x1a\x01", "", "found \"b3\u{11a}\""),
        (
            "batch",
            b"a1 0,000000000000000000000000000000000000000000000000000000000000001",
            "",
            "0\"...",
        ),
    ];
    for (command, input, answers, words) in cases {
        assert_eq!(run_with(command, input).refused(1, words), answers, "{command}");
    }
    assert_eq!(run_with("batch", format!("a1 0,{:062}", 1)).answer(), "3\n");
}

#[test]
fn endless_input_is_refused_without_reading_it_all() {
    let (grid, too_long) = ("a1 a1 --grid -", "a grid file may have at most 512 MiB");
    for (command, byte, words) in [("batch", b'7', "\"..."), (grid, b'\n', too_long)] {
        let mut child = program(command.split(' ')).spawn().unwrap();
        std::io::copy(&mut std::io::repeat(byte), &mut child.stdin.take().unwrap()).unwrap_err();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
    let path = scratch_folder("huge").join("grid.txt");
    std::fs::File::create(&path).unwrap().set_len((512 << 20) + 1).unwrap();
    finish(program(["a1", "a1", "--grid"]).arg(&path), b"").refused(1, too_long);
    std::fs::remove_file(path).unwrap();
}

#[test]
fn a_typed_line_is_answered_before_the_next_is_read() {
    for (command, line, answer) in [
        ("batch", "b1 h8\r", "5\n"),
        ("judge algo1001", "1 1 2 3\n", "1\n"),
        ("judge poj1915", "2\n8\n0 0\n7 0\n", "5\n"),
    ] {
        let mut child = program(command.split(' ')).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        let mut reader = BufReader::new(child.stdout.take().unwrap());
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let mut text = String::new();
            sender.send(reader.read_line(&mut text).map(|_| text).ok())
        });
        // The wait is only there to turn a hang into a failure.
        let heard = receiver.recv_timeout(std::time::Duration::from_secs(60));
        child.wait().unwrap();
        assert_eq!(heard, Ok(Some(answer.into())), "{command}");
    }
}

#[test]
fn a_long_path_streams_and_a_closed_pipe_ends_it_quietly() {
    let mut child =
        program(["path", "--board", "4000000000", "0,0", "3999999998,1999999999"]).spawn().unwrap();
    let mut start = [0; 12];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&start, output.status.code(), output.stderr), (b"0,0 2,1 4,2 ", Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    use std::fs::File;
    for command in ["b1 h8", "map a1", "batch", "--help", "table --lang c"] {
        let (full, read_only) =
            (File::create("/dev/full").unwrap(), File::open("/dev/null").unwrap());
        for sink in [full, read_only] {
            finish(program(command.split(' ')).stdout(sink), b"a1 b3\n").refused(1, "cannot write");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_unicode() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let (folder, name) = (scratch_folder("bytes"), OsStr::from_bytes(b"\xff.txt"));
    std::fs::write(folder.join(name), "...\n...\n").unwrap();
    let query = || program(["a1", "c2"]);
    assert_eq!(finish(query().current_dir(&folder).arg("--grid").arg(name), b"").answer(), "1\n");
    finish(query().arg(OsStr::from_bytes(b"--grid=\xff.txt")), b"").refused(2, "put a space after");
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error_that_says_how_much_was_needed() {
    for (command, needed) in [
        ("map --board 10000 0,0", 400),
        ("map --board 10000 --piece horse 0,0", 438),
        ("count --board 10000 --blocked a1 0,0 9,9", 838),
        ("table --board 64 --lang c --optimize speed", 336),
    ] {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -v 300000; exec \"$0\" {command}"),
            env!("CARGO_BIN_EXE_knight-distance"),
        ]);
        let output = shell.output().unwrap();
        let message = format!("error: not enough memory: this needs {needed} MB\n");
        assert_eq!(
            (output.status.code(), String::from_utf8(output.stderr).unwrap()),
            (Some(1), message)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_grid_in_brackets_is_read_or_refused_under_each_limit_on_memory() {
    let file = crate::common::command::scratch_folder("brackets").join("grid.json");
    let row = format!("[{}1],\n", "0,".repeat(1999));
    std::fs::write(&file, format!("[{}]", row.repeat(2000))).unwrap();
    let statuses = [8, 12, 16, 20, 24, 60].map(|mebibytes| {
        let limit = 1024 * mebibytes;
        let script = format!("ulimit -v {limit}; exec \"$0\" --grid \"$1\" --walls 1 a1 b3");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_knight-distance")]).arg(&file);
        let output = shell.output().unwrap();
        let is_explained = String::from_utf8_lossy(&output.stderr).contains("not enough memory");
        assert_eq!(output.status.code(), Some(is_explained.into()), "{mebibytes} MiB: {output:?}");
        output.status.success()
    });
    assert!(!statuses[0] && statuses[5]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_plain_query_reserves_no_memory_for_a_path() {
    // The map and the scratch take 50 MB, and the notes of a path 38 more.
    let status = |command: &str| {
        let script =
            format!("ulimit -v 75000; exec \"$0\" {command} --board 10000 --blocked a1 b1 c3");
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_knight-distance")])
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!([status(""), status("path")], [Some(0), Some(1)]);
}
