//! The query, `path`, `map` and `batch`, and their options.

use crate::common::command::{drawing, run, run_with};
use crate::common::reference::{Cell, World, leaper};
use crate::common::{random_cell, scattered};
use fastrand::Rng;

#[test]
fn queries_give_the_moves() {
    for (line, answer) in [
        ("b1 h8", "5"),
        ("A1 B2", "4"),
        ("1,1 c3", "2"),
        ("e4 e4", "0"),
        ("--board 4 a1 d1", "5"),
        ("a1 --board=3X3 b2", "unreachable"),
        ("a1 i10 --board 9×10", "7"),
        ("--board 4294967295 0,0 4294967294,4294967294", "2863311530"),
        ("--board 4294967295 --piece 2,1 --blocked \"\" 0,0 4,2", "2"),
        ("--board unbounded -1,-1 0,0", "2"),
        ("--board unbounded -- a1 c3", "4"),
        ("--board unbounded -1000000000,0 1000000000,0", "1000000000"),
        ("--blocked \"b3 c2\" a1 b2", "unreachable"),
        ("--blocked b3 --blocked 2,1 a1 b2", "unreachable"),
        ("--blocked \"a1\u{a0}h8\" a1 \" b3\r\"", "1"),
        ("--blocked a1 a1 a1", "0"),
        ("--blocked \"b3, 2,1\" a1 b2", "unreachable"),
        ("--board 5 --piece Giraffe a1 e5", "8"),
        ("--board unbounded --piece wazir 0,0 -3,4", "7"),
        ("--piece wazir+1,1 a1 h5", "7"),
        ("--board 5 --piece 3,3 a1 e5", "unreachable"),
        ("--jumps \"-1,2 +1,2\" b3 a1", "unreachable"),
        ("--board 10000 --blocked 1,2 0,0 9999,9999", "6666"),
        ("--board 4294967295 --piece 0,1 0,0 4294967294,4294967294", "8589934588"),
        ("--board 4294967295x6 --piece zebra 0,0 3000000000,0", "1000000000"),
        ("--board 4000000000 --jumps \"0,2 0,-2 2,0 -2,0\" 0,0 6,2", "4"),
        ("--board 100 --piece 1,9 0,0 18,2", "2"),
        ("--board unbounded --piece camel 0,0 0,1", "unreachable"),
        ("--board unbounded --piece 4294967295,4294967294 0,0 -1,0", "8589934589"),
        ("--board 9x10 --piece horse --blocked b3,b1 --capture a1 b1", "unreachable"),
        ("--board 9x10 --piece horse --blocked b3,b1 --capture a1 b3", "1"),
        ("--jumps 2,3:0,1:1,2 --blocked b3 a1 c4", "unreachable"),
        ("count a1 h8", "108"),
        ("count e4 e4", "1"),
        ("count --board 3 a1 b2", "0"),
        ("count --board unbounded --piece 0,1 -17,-3 17,30", "14226520737620288370"),
        ("count --board 4000000000 --piece 0,1 0,0 34,34", "more than 18446744073709551615"),
    ] {
        assert_eq!(run(line).answer(), format!("{answer}\n"), "{line}");
    }
}

#[test]
fn every_piece_and_grid_matches_the_reference() {
    let mut random = Rng::with_seed(1);
    let pieces = [
        ("--piece knight", leaper(1, 2)),
        ("--piece camel", leaper(1, 3)),
        ("--piece zebra", leaper(2, 3)),
        ("--piece giraffe", leaper(1, 4)),
        ("--piece wazir", leaper(0, 1)),
        ("--piece horse", leaper(1, 2)),
        ("--piece elephant", leaper(2, 2)),
        ("--piece shogi-knight", vec![(1, 2), (-1, 2)]),
        ("--piece knight+camel+0,1", [leaper(1, 2), leaper(1, 3), leaper(0, 1)].concat()),
        ("--jumps \"1,0 -2,1 0,-1 1,0\"", vec![(1, 0), (-2, 1), (0, -1)]),
    ];
    let grid = crate::common::command::scratch_folder("pieces").join("grid.txt");
    for (option, jumps) in pieces {
        let world = World {
            lame: option.ends_with("horse") || option.ends_with("elephant"),
            ..World::new(9, 7, jumps)
        };
        let world = scattered(world, 15, &mut random);
        std::fs::write(&grid, drawing(&world)).unwrap();
        let options = format!("{option} --origin bottom --grid \"{}\"", grid.display());

        let (queries, answers): (String, String) = world
            .all_pairs()
            .map(|((a, b), (c, d), moves)| {
                (
                    format!("{a},{b} {c},{d}\n"),
                    moves.map_or("unreachable\n".into(), |n| format!("{n}\n")),
                )
            })
            .unzip();
        assert_eq!(run_with(&format!("batch {options}"), queries).answer(), answers, "{option}");

        for _ in 0..5 {
            let (from, to) = (random_cell(&world, &mut random), random_cell(&world, &mut random));
            let line =
                run(&format!("path {options} {},{} {},{}", from.0, from.1, to.0, to.1)).answer();
            let cell = |word: &str| {
                word.split_once(',').map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()))
            };
            let path: Option<Vec<Cell>> = line.trim_end().split(' ').map(cell).collect();
            world.assert_shortest(from, to, path.as_deref());
            let count = run(&format!("count {options} {},{} {},{}", from.0, from.1, to.0, to.1));
            assert_eq!(count.answer(), format!("{}\n", world.count_paths(from, to)));
        }
    }
}

#[test]
fn a_path_is_written_as_its_start_is() {
    for (line, path) in [
        ("a1 4,2", "a1 c2 e3"),
        ("0,0 e3", "0,0 2,1 4,2"),
        ("E4 e4", "e4"),
        ("--board 26 x11 z12", "x11 z12"),
        ("--board 27 a1 e3", "0,0 2,1 4,2"),
        ("--board unbounded -2,-1 c2", "-2,-1 0,0 2,1"),
        ("--board 3 a1 b2", "unreachable"),
        ("--board unbounded --piece 3,1 -2,-1 -8,1", "-2,-1 -5,0 -8,1"),
        ("--board 4000000000 --piece zebra 0,0 6,4", "0,0 3,2 6,4"),
    ] {
        assert_eq!(run(&format!("path {line}")).answer(), format!("{path}\n"));
    }
}

#[test]
fn a_map_is_a_labelled_board() {
    assert_eq!(run("map --board 3 a1").answer(), "3  2 1 4\n2  3 . 1\n1  0 3 2\n   a b c\n");
    let map =
        run_with("map --grid - --origin bottom --blocked 0,0 0,0", ".#.\n...\n...\n").answer();
    assert_eq!(map, "2  2 # 4\n1  5 . 1\n0  0 3 6\n   0 1 2\n");
    let column: String = (0..11).rev().map(|y| format!("{:>2}  {y:>2}\n", y + 1)).collect();
    assert_eq!(run("map --board 1x11 --piece 0,1 a1").answer(), column + "     a\n");
    assert_eq!(run("map --board 3x2 --origin top a1").answer(), "1  0 . .\n2  . . 1\n   a b c\n");
}

#[test]
fn maps_and_counts_on_an_empty_board_match_the_reference() {
    for (m, n) in [(1, 2), (2, 3)] {
        let world = World::new(300, 40, leaper(m, n));
        let map = run(&format!("map --csv --board 300x40 --piece {m},{n} 7,1")).answer();
        let found =
            map.lines().rev().flat_map(|row| row.split(',')).map(|moves| moves.parse().ok());
        assert!(found.eq(world.distances((7, 1))));
        for (x, y) in [(7, 2), (0, 0), (30, 39), (31, 9)] {
            let count = run(&format!("count --board 300x40 --piece {m},{n} 7,1 {x},{y}")).answer();
            assert_eq!(count, format!("{}\n", world.count_paths((7, 1), (x, y))));
        }
    }
}

#[test]
fn help_and_version_answer() {
    for flag in ["--help", "-h", "path --help", "help"] {
        assert_eq!(run(flag).answer(), include_str!("../../src/bin/knight-distance/help.txt"));
    }
    for flag in ["--version", "-V"] {
        assert_eq!(run(flag).answer(), format!("knight-distance {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn the_examples_in_the_help_run() {
    let help = run("--help").answer();
    let examples =
        help.split("Examples:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let answer = |example: &str| {
        run_with(example.split_once("knight-distance ").unwrap().1, "e2 e4").answer()
    };
    let expected = [
        "5\n",
        "2000000000\n",
        "37\n",
        "b1 a3 c4\n",
        "108\n",
        "-1,2,-1,-1\n-1,-1,-1,1\n-1,0,-1,-1\n",
        "To get from e2 to e4 takes 2 knight moves.\n",
    ];
    assert_eq!(examples.map(answer).collect::<Vec<_>>(), expected);
}

#[test]
fn wrong_usage_exits_with_2() {
    for (line, words) in [
        ("", "FROM is missing"),
        ("a1", "TO is missing"),
        ("pth b1 h8", "or start with path, map"),
        ("a1 b2 c3", "found \"c3\""),
        ("map a1 b2", "found \"b2\""),
        ("batch a b", "found \"b\""),
        ("--frob a1 b2", "no option \"--frob\""),
        ("a1 b2 --board", "--board needs a value"),
        ("--board 8 --board 9 a1 b2", "more than once"),
        ("--board 8x a1 b2", "--board: expected"),
        ("--board 4294967296 a1 b2", "up to 4294967295"),
        ("--fen 8/8 --grid g a1 b2", "excludes --fen"),
        ("--piece rook a1 b2", "--piece: expected"),
        ("--piece 0,0 a1 b2", "other than 0,0"),
        ("--piece horse+camel a1 b2", "--piece: expected horse, elephant, or one or more of these"),
        ("--piece knight+ a1 b2", "--piece: expected"),
        ("--jumps \"1,2 0,0\" a1 b2", "none of them 0,0"),
        ("--jumps \"\" a1 b2", "--jumps: expected"),
        ("--jumps 1,2 --piece camel a1 b2", "only one"),
        ("--board unbounded --piece knight+camel a1 b2", "for a single leaper"),
        ("--board unbounded --piece horse a1 b2", "for a single leaper"),
        ("--board unbounded --blocked c2 a1 b2", "no blockers"),
        ("map --board unbounded a1", "with edges"),
        ("batch --grid -", "both come from stdin"),
        ("--lang c a1 b2", "does not take --lang"),
        ("judge", "the name of the problem is missing: give poj1915"),
        ("--csv a1 b2", "does not take --csv"),
        ("--capture=yes a1 b2", "--capture takes no value"),
        ("judge poj1916", "poj1915, uva439 or algo1001"),
        ("judge uva439 --board 8", "does not take --board"),
    ] {
        assert_eq!(run(line).refused(2, words), "", "{line}");
    }
    assert!(!run("--piece rook a1 b2").stderr.contains("two squares"));
}

#[test]
fn impossible_values_exit_with_1() {
    for (line, words) in [
        (
            "i1 a1",
            "FROM: expected a square on the 8x8 board (a1 to h8, or 0,0 to 7,7), found \"i1\"",
        ),
        ("a1 a9", "TO: expected"),
        ("a1 a0", "found \"a0\""),
        ("a1 -1,0", "found \"-1,0\""),
        ("a1 a+1", "found \"a+1\""),
        ("a1 4294967296,0", "found \"4294967296,0\""),
        ("a1 é4", "found \"é4\""),
        ("a1 \u{1b}[2J", "found \"\\u{1b}[2J\""),
        ("--board 27 a1 0,27", "27x27 board (0,0 to 26,26)"),
        ("--board 0x8 a1 a1", "0x8 board is empty"),
        ("--board unbounded 0,0 1000000001,0", "from -1000000000 to 1000000000"),
        ("--board unbounded 0,0 0,-9223372036854775808", "from -1000000000"),
        ("--board unbounded 0,0 a0", "found \"a0\""),
        ("--blocked \"c2 z9\" a1 b2", "--blocked: expected a square on the 8x8 board"),
        ("--board 10001x10000 --piece 1,9 a1 b2", "needs a search, which takes at most 100000000"),
        ("count --board unbounded 0,0 90000,0", "at most 100000000"),
        ("batch --board 4000000000 --blocked a1", "at most 100000000"),
        ("map --board 10001 a1", "map takes at most 100000000"),
        ("batch no-such-file", "cannot read \"no-such-file\""),
        ("--grid . a1 b2", "cannot read \".\""),
    ] {
        assert_eq!(run(line).refused(1, words), "", "{line}");
    }
}
