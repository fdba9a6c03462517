//! Grids as people have them.

use crate::common::command::{drawing, finish, program, run, run_with, scratch_folder};
use crate::common::reference::World;
use crate::common::scattered;

/// The grid that `options` read, as rows of `.` and `#` in the order of the file. The square at its
/// lower left shows as free.
pub fn read(options: &str, grid: &str) -> Result<String, String> {
    let finished = run_with(&format!("map --grid - --origin bottom {options} 0,0"), grid);
    let mark = |cell: &str| if cell == "#" { '#' } else { '.' };
    let row = |line: &str| line.split_whitespace().skip(1).map(mark).collect();
    let mut rows: Vec<String> = finished.stdout.lines().map(row).collect();
    rows.pop().map(|_labels| rows.join("\n")).ok_or_else(|| {
        assert!(
            finished.status == 1 && finished.stderr.starts_with("error: stdin"),
            "{finished:?}"
        );
        finished.stderr
    })
}

#[track_caller]
pub fn assert_refused(options: &str, grid: &str, words: &str) {
    let outcome = read(options, grid);
    assert!(outcome.as_ref().is_err_and(|it| it.contains(words)), "{grid:.200}: {outcome:.300?}");
}

#[test]
fn each_way_to_write_a_grid_is_the_same_grid() {
    for (options, grid) in [
        ("", ".#..\n...#\n..#.\n"),
        ("", "4 3\n.#..\n...#\n..#.\n"),
        ("", "\n3x4\n\n.#..\n...#\n..#.\n"),
        ("", ".#..\n    ...#\n    ..#.\n"),
        ("", ".  #  . .\n.  .  . #\n.  .  # .\n"),
        ("", "; A comment\n.#..\n...#\n..#.\n  ;another\n"),
        ("--walls 1", "; A comment\n0,1,0,0\n0,0,0,1\n0,0,1,0\n; another"),
        ("--walls 1", "; 0\n[0 1 0 0\n; 0 0 0 1\n; 0 0 1 0]\n; another"),
        ("--walls ;", ".;..\n...;\n..;.\n"),
        ("--floor ;.", ";#..\n;..#\n..#;\n"),
        ("--walls #", ".#..\n...#\n,.#;\n"),
        ("--board 4x3", ".,#,.,.\n.,.,.,#\n.,.,#,.,\n"),
        ("--walls *", ".*.x\n.K,*\n..*H\n"),
        ("--walls █x", "·█··\n···x\n··█·\n"),
        ("--walls ,", ".,..\n...,\n..,.\n"),
        ("--walls 1,2", "0,1,0,0\n0,0,0,2\n0,0,1,0\n"),
        ("--walls 1,2", "0100\n0002\n0,10\n"),
        ("--walls 12", "0100\n0002\n0010\n"),
        ("--walls 012", "3, 1, 3, 3\n3, 3, 3, 2\n3, 3, 0, 3\n"),
        ("--walls XY", ".,X,.,.\n.,.,.,Y\n.,.,X,.\n"),
        ("", ".\t#\t.\t.\t\n.\t.\t.\t#\t\n.\t.\t#\t.\t\n"),
        ("", ",,,\n.,#,.,.\n.,.,.,#\n.,.,#,.\n,,,\n\"\",\"\",\"\",\"\"\n"),
        ("--walls #", "```text\n.#..\n...#\n..#.\n```\n"),
        ("--walls #", ".#..\n    \n...#\n    \n..#.\n    \n"),
        ("--walls X", "    \noXoo\noooX\nooXo\n    \n"),
        ("--floor \" \"", " #\n   #\n  #\n"),
        ("--board 4x3", "  #    \n      #\n    #  \n"),
        ("--floor \" \"", "[\" #  \", \"   #\", \"  # \"]"),
        ("", "[[' ' '#' ' ' ' ']\n [' ' ' ' ' ' '#']\n [' ' ' ' '#' ' ']]"),
        ("--walls #", "\".#..\\n\"\n\"...#\\n\"\n\"..#.\\n\";"),
        ("--walls 1", "\"0,1,0,0\"\n\"0,0,0,1\"\n\"0,0,1,0\"\n"),
        ("--walls 1", "[\n\n[0,1,\n\n\n0,0],[0,0,0,1]\n,\n[0,0,1,0]\n]"),
        ("--walls 1", "[0 1 0\n 0]\n[0 0 0\n 1]\n[0 0 1\n 0]\n"),
        ("--walls 1", "|   |   |   |   |\n|---|:-:|--:|---|\n|0|1|0|0|\n|0|0|0|1|\n|0|0|1|0|"),
        ("--walls (", ".,(,.,.\n.,.,.,(\n.,.,(,.\n"),
        ("--walls [1,2]", "0,1,0,0\n0,0,0,2\n0,0,1,0"),
        ("--walls 1", "0100\n0001\n0010\n"),
        ("--walls 0", "3 4\n1 0 1 1\n1 1 1 0\n1 1 0 1"),
        ("--walls 1", "\"0\";\"1\";\"0\";\"0\"\n0;0;0;1\n0;0;1;0\n"),
        ("--walls 1", "0\t1\t0\t0\n0\t0\t0\t1\n0\t0\t1\t0\n"),
        ("--walls 1", "[[0,1,0,0],[0,0,0,1],[0,0,1,0]]"),
        ("--walls 1", "[(0,1,0,0),(0,0,0,1),(0,0,1,0)]"),
        ("--walls 1", "[[0 1 0 0]\n [0 0 0 1]\n [0 0 1 0]]\n"),
        ("--walls 1", "{\n {0, 1,\n 0, 0},\n {0, 0, 0, 1},\n {0, 0, 1, 0},\n};\n"),
        ("", "\".#..\"\n\"...#\"\n\"..#.\"\n"),
        ("--walls #", "'.#..',\n'...#',\n'..#.',\n"),
        ("--walls #", "[\".#..\", \"...#\", \"..#.\"]"),
        ("--walls #", "[[\".#..\"], [\"...#\"], [\"..#.\"]]"),
        ("--walls 1", "[\"0\", \"1\", \"0\", \"0\"]\n[\"0\", \"0\", \"0\", \"1\"]\n[0, 0, 1, 0]"),
        ("--walls #", ". , # , . , .\n.,.,.,#\n.,.,#,.\n"),
        ("--walls 1", "0|1|0|0\n0|0|0|1\n0|0|1|0\n"),
        ("--walls 1", "| 0 | 1 | 0 | 0 |\n| 0 | 0 | 0 | 1 |\n| 0 | 0 | 1 | 0 |\n"),
        ("--walls 1", "[0 1 0 0; 0 0 0 1; 0 0 1 0]"),
        ("--walls 1", "[0,1,0,0;0,0,0,1;0,0,1,0];"),
        ("--walls 1", "[0;1;0;0]\n[0;0;0;1]\n[0;0;1;0]"),
        ("--walls 1", "3 4\n[0,1,0,0\n,0,0,0,1,\n0,0,1,0]"),
        ("--walls 1 --board 4x3", "[0,1,0,0,0,\n 0,0,1,0,0,\n 1,0]"),
        ("--walls 1 --board 4x3", "[0 1 0\n 0 0 0\n 0 1 0\n 0 1 0]"),
        ("--walls 1 --board 4x3", "0,1,0,0,0,0,0,1,0,0,1,0"),
        ("--walls 1-3", "0,1,0,4\n0,0,0,2\n4,0,3,0\n"),
        ("--walls 1-3", "0 1 0 0\n0 0 0 2\n0 0 3 0\n"),
        ("--walls 1,2 --floor 0-9", "0,1,0,0\n0,0,0,2\n0,0,1,0\n"),
        ("--walls 1 --floor 0,10", "10 1 0 0\n0 0 0 1\n0 0 1 10\n"),
        ("--walls 1 --floor .0", "0 1 . 0\n0 0 0 1\n. 0 1 0\n"),
        ("--walls -13", "0-00\n0023\n0010\n"),
        ("--floor .W", "type octile\nheight 3\nwidth 4\nmap\n.@WW\n...T\n..O.\n"),
        ("--walls ⬛\u{fe0f}", "⬜️⬛️⬜️⬜️\n⬜⬜️⬜️⬛\n⬜️⬜️⬛️⬜️\n"),
        ("--walls -|+", ".|..\n'..+\n..-.\n"),
        ("--walls #,*~", ".,..\n...~\n..,.\n"),
        ("--walls []", ".[..\n...]\n..[.\n"),
        ("--walls \u{1}", ".\u{1}..\n...\u{1}\n..\u{1}.\n"),
        ("", "type octile\nheight 3\nwidth 4\nmap\n.@GS\n...T\n..W.\n"),
    ] {
        assert_eq!(read(options, grid).as_deref(), Ok(".#..\n...#\n..#."), "{grid}");
    }
}

#[test]
fn long_cells_are_compared_by_value() {
    for (walls, grid) in [
        ("42,43", "-1,42,4\n2,3,43\n"),
        ("\"42, 43\"", "-1,42,4,\n2,3,43\n"),
        ("0-10,16-18,42", "-1,0,11\n15,19,17\n"),
        ("\"5 - 9, 42\"", "4,5,10\n41,43,9.0\n"),
        ("-3--1", "0,-3,-4\n10,0,-1\n"),
        ("0x10-0x1F", "15,16,32\n0,0,0x1F\n"),
        ("40-42", "-1,-2147483606,1073741831\n-1,-1,3758096424\n"),
        ("7,X", "0,X,10\n0,0,7\n"),
        ("X,Y", "0,X,10\n0,0,X\n"),
        ("12", "1,12,2\n2,1,12\n"),
        ("-1", "[[1,-1,3],\n [1,1,-1]]"),
        ("1", "0.000e+00 1.000e+00 1.100e+01\n0.000e+00 0.000e+00 1.000e+00\n"),
        ("1.0", "0,1,0\n0,0,1\n"),
        ("4,42", "2,4,2\n2,2,4\n"),
        ("1", "[[ 0.  1. 10.]\n [11.  0.  1.]]"),
        ("7", " 0  7 17\n70  0  7\n"),
        ("True", "False,True,False\nFalse,False,True\n"),
        (
            "deep_water,wall",
            "[[\"sand\", \"wall\", \"sand\"], [\"sand\", \"sand\", \"deep_water\"]]",
        ),
        ("True", "False True False\nFalse False True\n"),
        ("1,42", "{{0x00,0x01,0x02},{0x00,0x00,0x2A}}"),
        ("墙壁", "草地 墙壁 草地\n草地 草地 墙壁\n"),
        ("X", "free X free\nfree free X\n"),
        ("rock", "['sand', 'rock', 'sand']\n['sand', 'sand', 'rock']\n"),
        // Tiled's flips, signed and unsigned.
        ("42", "-1,-2147483606,1073741831\n-1,-1,3758096426\n"),
        ("268435455", "-1,268435455,4294967295\n-1,-1,536870911\n"),
        ("##", "..;##;..\n..;..;##\n"),
    ] {
        assert_eq!(read(&format!("--walls {walls}"), grid).as_deref(), Ok(".#.\n..#"), "{grid}");
    }
    // Only the last cell shows that the 1 and the 2 before it are no walls.
    let late = format!("{}2 1 12\n", "1 1 2\n".repeat(20_000));
    assert_eq!(read("--walls 12", &late).unwrap().matches('#').count(), 1);
    assert_eq!(read("--walls -1", "0 1 0\n0 7 1\n").as_deref(), Ok("...\n..."));
    let flipped_marker = "2147483650,10,3\n0,0,0";
    assert_eq!(run_with("--grid - --walls 10 --piece 0,1 2 3", flipped_marker).answer(), "4\n");
    assert_eq!(read("--walls 1 --board 1x2", "1.00e+00\n0.00e+00\n").as_deref(), Ok("#\n."));
    assert_eq!(run_with("--grid - --walls 10 --piece 0,1 2 3", "2.0,10,3\n0,0,0").answer(), "4\n");
}

#[test]
fn a_first_line_of_numbers_is_a_row_unless_it_gives_the_size() {
    for (options, grid, squares) in [
        ("--walls 1", "1 1\n0 1\n0 0\n", "##\n.#\n.."),
        ("--walls 1", "11\n..\n..\n", "##\n..\n.."),
        ("--walls 1", "21\n00\n03\n", ".#\n..\n.."),
        ("--walls 1 --board 2x1", "2,1", ".#"),
        ("--walls 2", "02\n00\n00\n", ".#\n..\n.."),
        ("--walls x", "3x3\n000\n000\n", ".#.\n...\n..."),
        ("--walls 1", "3x1\n000\nx0x\n", "..#\n...\n..."),
        ("--walls 1", "2\n01\n00\n", ".#\n.."),
        ("--walls 1", "2 2\n0 1\n0 0\n", ".#\n.."),
        ("--walls 1", "3,2\n0,1\n0,0\n0,0\n", ".#\n..\n.."),
        ("--walls 2 --board 2x2", "2 2\n0 2\n0 0\n", ".#\n.."),
        ("--walls 2 --board 2x3", "2 2\n0 2\n0 0\n", "##\n.#\n.."),
        ("--walls 1 --board 2x3", "3 2\n0 1\n0 0\n0 0\n", ".#\n..\n.."),
    ] {
        assert_eq!(read(options, grid).as_deref(), Ok(squares), "{grid}");
    }
    assert_eq!(
        read("--walls 1", &format!("2 30000\n{}", "0 0\n".repeat(30_000))).unwrap().lines().count(),
        30_000
    );
    assert_refused("--walls 2", "2 2\n0 2\n0 0\n", "could be the size or a row");
    for grid in ["3x3\n000\n010\n", "3×3\n...\n.1.\n", "3 3 \n0 0 0\n", "3 3\n. .\n. .\n"] {
        assert_refused("--walls 1", grid, "the size is given as 3x3, but the grid is");
    }
}

#[test]
fn a_grid_may_have_exactly_as_many_squares_as_the_limit() {
    let level = |squares: usize| {
        run_with(
            "levels --lang c --origin top --from S --to G --piece 0,1 -",
            format!("SG{}", ".".repeat(squares - 2)),
        )
    };
    level(4096).answer();
    level(4097).refused(1, "the grid may have at most 4096 squares");
}

#[test]
fn rows_of_any_width_land_in_the_right_place_from_either_origin() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(1, 70), (63, 3), (64, 4), (65, 5), (200, 7), (70_000, 2)] {
        let jumps = vec![(1, 0), (0, 1), (3, 0)];
        let mut world = scattered(World::new(width, height, jumps), 10, &mut random);
        world.captures = true;
        let line = |row: &[Option<u32>]| {
            let numbers = row.iter().map(|moves| moves.map_or(-1, i64::from).to_string());
            numbers.collect::<Vec<_>>().join(",") + "\n"
        };
        let from_top = Vec::from_iter(world.distances((0, 0)).chunks(width as usize).map(line));
        let command = "map --csv --grid - --capture --jumps \"1,0 0,1 3,0\" 0,0 --origin";
        let from_bottom: String = from_top.iter().rev().cloned().collect();
        assert_eq!(run_with(&format!("{command} bottom"), drawing(&world)).answer(), from_bottom);
        let upside_down: String = drawing(&world).split_inclusive('\n').rev().collect();
        assert_eq!(run_with(&format!("{command} top"), upside_down).answer(), from_top.concat());
    }
}

#[test]
fn a_moving_ai_map_counts_y_from_the_top() {
    let map = "type octile\r\nwidth 3\r\nheight 2\r\nmap\r\n..O\r\n...\r\n";
    assert_eq!(run_with("map --grid - 0,0", map).answer(), "0  0 . #\n1  . . 1\n   0 1 2\n");
    for (text, words) in [
        (map.replace("height 2", "height 3"), "the size is given as 3x3, but the grid is 3x2"),
        (map.replace("height 2", "height 33333334"), "line 4: the map is 3x33333334, but"),
        (map.replace("height 2", "\nheight two"), "line 4: expected the lines \"height N\""),
        (map.replace("width 3", "width three"), "line 2: expected the lines"),
        (map.replace("3\r\nheight 2", "10000\nheight 10000"), "the size is given as 10000x"),
        (map.replace("width 3", "width 2").replace("height 2", "height 3"), "given as 2x3"),
        (map.replace("height 2", "width 3"), "line 3: expected the lines"),
        (map.replace('O', "#"), "line 5: column 3: expected .GS or @OTW, found \"#\""),
    ] {
        assert_refused("", &text, words);
    }
}

#[test]
fn a_character_that_stands_once_names_a_free_square() {
    let field = "..H.\n*...\n.K..\n";
    let path = |options: &str| run_with(&format!("path --grid - {options} K H"), field).answer();
    assert_eq!(path("--walls * --origin bottom"), "1,0 2,2\n");
    assert_eq!(path("--walls *H --origin top"), "1,2 2,0\n");
    assert_eq!(run_with("--grid - K K", ".K#").answer(), "0\n");
    assert_eq!(run_with("--grid - --piece 0,1 a1 ♞", "..♞").answer(), "2\n");
    run_with("--grid - --walls * K h", field).refused(1, "TO: the grid has no \"h\"");
    run_with("--grid - K a1", "K.\n.K").refused(1, "line 2: column 2: \"K\" stands more than once");
    run_with("--grid - K H", field).refused(1, "name the blocked ones with --walls");
    run("K a1").refused(1, "FROM: expected a square");
}

#[test]
fn walls_that_the_grid_lacks_and_a_start_on_a_wall_get_a_note() {
    let notes = run_with("--grid - --walls x --blocked a1 a1 a1", ".oX\n").stderr;
    assert_eq!(notes, "note: stdin: no square is among the walls \"x\"\n");
    let note = "note: FROM is a wall of the grid, but the piece may leave it\n";
    for (command, answer, notes) in [
        ("a1 c2", "1\n", note),
        ("map --csv a1", "-1,-1,1\n0,-1,-1\n", note),
        ("c2 a1", "unreachable\n", ""),
        ("--blocked c1 c1 a2", "1\n", ""),
    ] {
        let finished = run_with(&format!("{command} --grid -"), "...\n#..\n");
        assert_eq!((&*finished.stdout, &*finished.stderr), (answer, notes), "{command}");
    }
    let file = scratch_folder("wall").join("grid.txt");
    std::fs::write(&file, "...\n#..\n").unwrap();
    let batch = finish(program(["batch", "--grid"]).arg(file), b"c1 a2\na1 c2\na1 c2\n");
    assert_eq!(batch.stderr, note.replace("FROM", "a start"));
    assert_eq!(batch.answer(), "1\n1\n1\n");
}
