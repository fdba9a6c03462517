//! The files of `levels`: packs, one legend for the set, Tiled's export, and the order of numbered files.

use crate::common::command::{OLD_FILE, run_with};
use crate::levels::{OPTIONS, folder_with, run_in, without_command};
use std::fs;

/// The generated functions for the levels in `files`, which hold these `texts`.
fn functions(options: &str, texts: &[&str]) -> String {
    let names = Vec::from_iter((0..texts.len()).map(|index| index.to_string()));
    let files = Vec::from_iter(names.iter().map(String::as_str).zip(texts.iter().copied()));
    let folder =
        folder_with(std::thread::current().name().unwrap().rsplit(':').next().unwrap(), &files);
    without_command(&run_in(&folder, &format!("{options} {}", names.join(" "))).answer()).into()
}

#[test]
fn a_pack_gives_the_same_functions_as_a_file_for_each_level() {
    let read = |at| fs::read_to_string(format!("tests/generated/levels/{at}.txt")).unwrap();
    let levels = Vec::from_iter((0..10).map(read));
    let levels = Vec::from_iter(levels.iter().map(String::as_str));
    let (expected, pack) = (functions(OPTIONS, &levels), levels.join("\n"));
    assert!(expected.contains("10 levels"));

    let json = |level: &&str| format!("{:?}\n", Vec::from_iter(level.lines()));
    let csv = |level: &&str| level.replace("", ",").replace("\n,", "\n")[1..].to_owned();
    let sized =
        |level: &&str| format!("{}x{}\n{level}", level.find('\n').unwrap(), level.lines().count());
    for saved in [
        pack.clone(),
        format!("\u{feff}\n{}\n\n", levels.join("\n \n\n")).replace('\n', "\r\n"),
        pack.replace('\n', "\r\r\n"),
        format!("```\n{}```\n", levels.join("```\n\n```\n")),
        Vec::from_iter(levels.iter().map(json)).join("\n"),
        Vec::from_iter(levels.iter().map(sized)).join("\n"),
        String::from_iter(levels.iter().map(|level| format!("; A title\n{level}"))),
        Vec::from_iter(levels.iter().map(csv)).join(",,,\n"),
    ] {
        assert_eq!(functions(OPTIONS, &[&saved]), expected, "{saved}");
    }
    assert_eq!(functions(OPTIONS, &[&levels[..3].join("\n"), &levels[3..].join("\n")]), expected);
}

#[test]
fn each_faulty_level_is_named_by_its_file_and_line() {
    let pack = "S..\n..G\n\nS..\n...\n\n\nS..\n..G.\n\nS..\n.G.\n\nLevel 4\nS..\n..G\n";
    let folder = folder_with("faults", &[("pack", pack), ("out.h", OLD_FILE)]);
    let errors = run_in(&folder, &format!("{OPTIONS} --output out.h a pack")).stderr;
    let expected = [
        (4, "--to: the grid has no \"G\""),
        (8, "line 9 has 4 squares, but the first row has 3"),
        (11, "level 4 has no path from its start to its target"),
        (14, "start it with ; to make it a comment: line 14 (\"Level 4\")"),
    ];
    assert_eq!(errors.lines().count(), 4, "{errors}");
    for (error, (line, problem)) in errors.lines().zip(expected) {
        assert!(error.starts_with("error: \"pack\": "), "{error}");
        assert!(
            error.ends_with(&format!("{problem} (the level starts at line {line})")),
            "{error}"
        );
    }
    assert_eq!(fs::read_to_string(folder.join("out.h")).unwrap(), OLD_FILE);
    let many = run_with(&format!("{OPTIONS} -"), "..\n...\n\n".repeat(1000));
    assert_eq!((many.status, many.stderr.lines().count()), (1, 20));
}

#[test]
fn a_level_is_read_as_in_a_file_of_its_own() {
    let (dotted, spaced) = ("S..\n..G\n", "###  \nS  G \n  ###\n     \n");
    for pack in [[dotted, spaced], [spaced, dotted]] {
        run_with(&format!("{OPTIONS} -"), pack.join("\n")).refused(1, "--floor ' .'");
        let named = run_with(&format!("{OPTIONS} --floor \" .\" -"), pack.join("\n")).answer();
        assert!(named.lines().nth(1).unwrap().contains(" --floor ' .' "), "{named:.300}");
        let drawn = pack.join("\n").replace(' ', ".");
        assert_eq!(without_command(&named), functions(OPTIONS, &[&drawn]));
    }
}

#[test]
fn the_limit_on_bytes_covers_all_files_together() {
    let folder = folder_with("bytes", &[]);
    for name in ["b", "c"] {
        fs::File::create(folder.join(name)).unwrap().set_len(300 << 20).unwrap();
    }
    let finished = run_in(&folder, &format!("{OPTIONS} a b c"));
    fs::remove_dir_all(folder).unwrap();
    finished.refused(1, "all the grid files together may have at most 512 MiB");
}

#[test]
fn the_set_has_one_legend() {
    let (long, short) = ("S,15,0\n0,0,G\n", "S,1,5\n0,0,G\n");
    let drawn = |texts: &[&str]| functions(OPTIONS, texts);
    let listed =
        |walls: &str, texts: &[&str]| functions(&format!("{OPTIONS} --walls {walls}"), texts);
    assert_eq!(listed("15", &[long, short]), drawn(&["S#.\n..G", "S..\n..G"]));
    assert_eq!(listed("15", &[&format!("{short}\n{long}")]), drawn(&["S..\n..G", "S#.\n..G"]));
    // Alone, the first level would look as if its wall were misspelt.
    assert_eq!(listed("1", &["S,0,2\n0,0,G", short]), drawn(&["S..\n..G", "S#.\n..G"]));

    let refused = |walls: &str, pack: &str| run_with(&format!("{OPTIONS} --walls {walls} -"), pack);
    refused("15", &format!("{short}\n{short}")).refused(1, "write \"1,5\" or \"15,\"");
    refused("X", "S..\n..G\n\nS##\n##G").refused(1, "the cells are \".\" and \"#\"");
    assert!(refused("X", "S..\n..G").stderr.starts_with("note: no square of any level"));
}

#[test]
fn tileds_csv_goes_in_with_its_flips_and_its_own_formats_do_not() {
    let options = "levels --lang c --origin top --walls 42,43 --from 11 --to 17";
    let files = ["11,-2147483606,-1\n-1,1073741867,17\n", "1,1,3221225489\n1073741835,7,42\n"];
    assert_eq!(functions(options, &files), functions(OPTIONS, &["S#.\n.#G", "..G\nS.#"]));
    run_with(&format!("{options} -"), "11,-1,42\n-1,-1,7\n")
        .refused(1, "--to: the grid has no \"17\"");
    for map in [
        "<?xml version=\"1.0\"?>\n<map tilewidth=\"8\">\n<data>\n11,0,0,\n0,0,17\n</data>\n</map>",
        "{ \"height\":2,\n \"layers\":[{\"data\":[11,0,0,0,0,17]}],\n \"tilewidth\":8\n}",
    ] {
        let finished = run_with(&format!("{options} -"), map);
        assert_eq!(finished.stderr.lines().count(), 1);
        finished.refused(1, "export it as CSV");
    }
}

#[test]
fn files_in_the_order_of_their_text_are_taken_in_the_order_of_their_numbers() {
    for (pattern, given, taken) in [
        ("level@.txt", "1 10 11 2 9", "1 2 9 10 11"),
        ("level@.txt", "10 11 1 2 9", "1 2 9 10 11"),
        ("w2_@_b", "100 10 1 20 2", "1 2 10 20 100"),
        ("@", "10 100 11", "10 11 100"),
        ("v1.@", "01 010 02", "01 02 010"),
        ("level@.txt", "2 10 1", "2 10 1"),
        ("l@", "3 10 1", "3 10 1"),
        ("l@", "10 2", "2 10"),
        ("l@", "9 10 2", "9 10 2"),
        ("l@", "8 9 10 11 12", "8 9 10 11 12"),
        ("level@.txt", "1 10 2 boss", "1 2 10 boss"),
        ("@.txt", "a1 a10 b2", "a1 a10 b2"),
        ("@.csv", "tutorial l1 l10 l2 boss", "tutorial l1 l2 l10 boss"),
        ("@.csv", "l1 l10 l2 b1 b10 b2", "l1 l2 l10 b1 b2 b10"),
        ("@.txt", "1-intro 10-boss 2-cave", "1-intro 2-cave 10-boss"),
        ("@.txt", "10-boss 1-intro 2-cave", "1-intro 2-cave 10-boss"),
        ("@.txt", "A10 a1 a2", "a1 a2 A10"),
        ("w@", "1/l1 1/l10 1/l2 10/l1 2/l1", "1/l1 1/l2 1/l10 2/l1 10/l1"),
    ] {
        let names =
            |numbers: &str| Vec::from_iter(numbers.split(' ').map(|it| pattern.replace('@', it)));
        // The width of each level tells it from the others.
        let level = |name: &String| {
            let pad = ".".repeat(names(taken).iter().position(|it| it == name).unwrap());
            format!("S..{pad}\n..G{pad}\n")
        };
        let (given, taken) = (names(given), names(taken));
        let texts = Vec::from_iter(taken.iter().map(level));
        let files = Vec::from_iter(taken.iter().zip(&texts).map(|(name, text)| (&**name, &**text)));
        let finished =
            run_in(&folder_with("order", &files), &format!("{OPTIONS} {}", given.join(" ")));
        assert_eq!(finished.stderr.contains("in the order of their numbers"), given != taken);
        let source = finished.answer();
        assert!(source.lines().nth(1).unwrap().ends_with(&taken.join(" ")), "{source:.300}");
        assert_eq!(without_command(&source), functions(OPTIONS, &[&texts.join("\n")]));
    }
}
