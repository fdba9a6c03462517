//! Grids and positions as people have them.

use crate::common::command::{drawing, finish, program, run, run_with, scratch_folder};
use crate::common::reference::World;
use crate::common::scattered;

/// The board that `options` read from `grid`, as rows of `.` and `#` with the highest y first.
fn read(options: &str, grid: &str) -> String {
    // This piece goes anywhere in one move, so only blocked squares are unreachable.
    let jumps: Vec<String> =
        (0..4).flat_map(|x| (0..4).map(move |y| format!("{x},{y}"))).skip(1).collect();
    let csv =
        run_with(&format!("map --csv --grid - {options} --jumps \"{}\" a1", jumps.join(" ")), grid)
            .answer();
    csv.replace("-1", "#").replace(['0', '1'], ".").replace(',', "")
}

#[test]
fn each_way_to_draw_a_grid_is_the_same_grid() {
    for (options, grid) in [
        ("", ".#..\n...#\n..#.\n"),
        ("", "4 3\n.#..\n...#\n..#.\n"),
        ("", "\n3x4\n\n.#..\n...#\n..#.\n"),
        ("", ".,#,.,.\n.,.,.,#\n,,,\n.,.,#,.,\n"),
        ("--walls *", ".*,x\n.K.*\n..*H\n"),
        ("--walls \"█ x\"", "·█··\n···x\n··█·\n"),
        ("--walls ,", ".,..\n...,\n..,.\n"),
        ("--walls 1,2", "0,1,0,0\n0,0,0,2\n0,0,1,0\n"),
        ("--walls 1", "0100\n0001\n0010\n"),
        ("--walls 0", "3 4\n1 0 1 1\n1 1 1 0\n1 1 0 1"),
        ("--walls 1", "\"0\";\"1\";\"0\";\"0\"\n0;0;0;1\n0;0;1;0\n"),
        ("--walls 1", "[[0,1,0,0],[0,0,0,1],[0,0,1,0]]"),
        ("--walls 1", "[[0 1 0 0]\n [0 0 0 1]\n [0 0 1 0]]\n"),
        ("--walls 1", "{\n {0, 1,\n 0, 0},\n {0, 0, 0, 1},\n {0, 0, 1, 0},\n};\n"),
        ("", "\".#..\"\n\"...#\"\n\"..#.\"\n"),
        ("--walls #", "'.#..',\n'...#',\n'..#.',\n"),
        ("--walls #", "[\".#..\", \"...#\", \"..#.\"]"),
        ("--walls #", "[[\".\", \"#\", \".\", \".\"], [\"...#\"], [\"..#.\"]]"),
        ("--walls 1", "[\"0\", \"1\", \"0\", \"0\"]\n[\"0\", \"0\", \"0\", \"1\"]\n[0, 0, 1, 0]"),
        ("--walls #", ". , # , . , .\n.,.,.,#\n.,.,#,.\n"),
        ("--walls 1", "0|1|0|0\n0|0|0|1\n0|0|1|0\n"),
        ("--walls 1", "| 0 | 1 | 0 | 0 |\n| 0 | 0 | 0 | 1 |\n| 0 | 0 | 1 | 0 |\n"),
        ("--walls 1", "[0 1 0 0; 0 0 0 1; 0 0 1 0]"),
        ("--walls 1", "[0,1,0,0;0,0,0,1;0,0,1,0];"),
        ("--walls 1", "[0;1;0;0]\n[0;0;0;1]\n[0;0;1;0]"),
        ("--walls 1", "[0,1,0,0\n,0,0,0,1,\n0,0,1,0]"),
        ("--walls [1,2]", "0,1,0,0\n0,0,0,2\n0,0,1,0"),
        ("--walls ⬛\u{fe0f}", "⬜️⬛️⬜️⬜️\n⬜⬜️⬜️⬛\n⬜️⬜️⬛️⬜️\n"),
        ("--walls -|+", ".|'.\n...+\n..-.\n"),
        ("--walls #,*~", "a,bc\n...~\n..,.\n"),
        ("--walls #", ",#..\n.\".#\n..#'\n"),
        ("--walls []", ".[..\n...]\n..[.\n"),
        ("--walls \u{1}", ".\u{1}..\n...\u{1}\n..\u{1}.\n"),
        ("--origin bottom", "type octile\nheight 3\nwidth 4\nmap\n.@GS\n...T\n..W.\n"),
    ] {
        assert_eq!(read(options, grid), ".#..\n...#\n..#.\n", "{grid}");
    }
}

#[test]
fn a_first_line_of_numbers_is_a_row_unless_it_gives_the_size() {
    assert_eq!(read("--walls 1", "1 1\n0 1\n0 0\n"), "##\n.#\n..\n");
    assert_eq!(read("--walls 1", "11\n01\n00\n"), "##\n.#\n..\n");
    assert_eq!(read("--walls 1", "2\n01\n00\n"), ".#\n..\n");
    assert_eq!(read("--walls 2", "02\n00\n00\n"), ".#\n..\n..\n");
    run_with("--grid - --walls # a1 a1", "3 3\n..\n..\n").refused(1, "but the grid is 2 by 2");
    run_with("--grid - --walls # a1 a1", "33\n..\n..\n").refused(1, "but the grid is 2 by 2");
    assert_eq!(read("--walls 1", "2 1"), ".#\n");
    assert_eq!(read("--walls X", "1 2\n  | X |\n  | o |\n"), "#\n.\n");
    assert_eq!(read("--walls 1", "2,1"), ".#\n");
    assert_eq!(read("--walls x", "3x3\n030\n"), ".#.\n...\n");
    assert_eq!(read("--walls 1", "3x1\nx0x\n000\n"), "..#\n...\n...\n");
    assert_eq!(read("--walls 1", "3x1\n000\nx0x\n"), "..#\n...\n...\n");
    assert_eq!(read("--walls 1", &format!("1{}0\n0 0", " ".repeat(2000))), "#.\n..\n");
    assert_eq!(read("--walls 1", "11\n..\n..\n"), "##\n..\n..\n");
    assert_eq!(read("--walls x", "3x3\n000\n000\n"), ".#.\n...\n...\n");
    assert_eq!(read("--walls 1", "21\n00\n03\n"), ".#\n..\n..\n");
    for grid in ["3x3\n000\n010\n", "3x3\n030\n010\n", "3×3\n...\n.1.\n", "3 3 \n0 0 0\n"] {
        run_with("--grid - --walls 1 a1 a1", grid)
            .refused(1, "line 1: the size is given as 3 by 3");
    }
    assert_eq!(
        run_with("path --grid - --walls 1 --piece 0,1 2 3", "2 1\n3 0\n0 0\n").answer(),
        "0,2 0,1\n"
    );
    run_with("--grid - a1 a1", "3 3\n...\n...\n")
        .refused(1, "line 1: the size is given as 3 by 3, but the grid is 3 by 2");
}

#[test]
fn rows_of_any_width_land_in_the_right_place_from_either_origin() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(1, 70), (63, 3), (64, 4), (65, 5), (200, 7), (70_000, 2)] {
        let mut world =
            scattered(World::new(width, height, vec![(1, 0), (0, 1), (3, 0)]), 10, &mut random);
        world.captures = true;
        let distances = world.distances((0, 0));
        let line = |row: &[Option<u32>]| {
            row.iter()
                .map(|moves| moves.map_or(-1, i64::from).to_string())
                .collect::<Vec<_>>()
                .join(",")
                + "\n"
        };
        let from_top: Vec<String> = distances.chunks(width as usize).map(line).collect();
        let command = "map --csv --grid - --capture --jumps \"1,0 0,1 3,0\" 0,0";
        assert_eq!(
            run_with(command, drawing(&world)).answer(),
            from_top.iter().rev().cloned().collect::<String>()
        );
        let upside_down: String = drawing(&world).split_inclusive('\n').rev().collect();
        assert_eq!(
            run_with(&format!("{command} --origin top"), upside_down).answer(),
            from_top.concat()
        );
    }
}

#[test]
fn a_long_first_row_is_told_by_its_start() {
    let floor = ".".repeat(1022);
    for grid in [format!("\"{floor}..#\"\n"), format!("{floor}.,#\n")] {
        let query = "--grid - --walls # --piece 0,1 0,0";
        assert_eq!(run_with(&format!("{query} 1023,0"), &grid).answer(), "1023\n");
        assert_eq!(run_with(&format!("{query} 1024,0"), &grid).answer(), "unreachable\n");
    }
}

#[test]
fn a_moving_ai_map_counts_y_from_the_top() {
    let map = "type octile\r\nwidth 3\r\nheight 2\r\nmap\r\n..O\r\n...\r\n";
    assert_eq!(run_with("map --grid - 0,0", map).answer(), "0  0 . #\n1  . . 1\n   0 1 2\n");
    for (text, words) in [
        (
            map.replace("height 2", "height 3"),
            "the size is given as 3 by 3, but the grid is 3 by 2",
        ),
        (
            map.replace("height 2", "height 33333334"),
            "line 4: the map is 3x33333334, but the grid may have at most",
        ),
        (map.replace("height 2", "height two"), "line 3: expected the lines \"height N\""),
        (map.replace("width 3", "width three"), "line 2: expected the lines"),
        (map.replace("3\r\nheight 2", "10000\nheight 10000"), "the size is given as 10000 by"),
        (map.replace("width 3", "width 2").replace("height 2", "height 3"), "given as 2 by 3"),
        (map.replace("height 2", "width 3"), "line 3: expected the lines"),
        (map.replace('O', "#"), "line 5, column 3: expected .GS or @OTW, found \"#\""),
    ] {
        run_with("--grid - 0,0 0,0", text).refused(1, words);
    }
}

#[test]
fn a_character_that_stands_once_names_a_free_square() {
    let field = "..H.\n*...\n.K..\n";
    assert_eq!(run_with("path --grid - --walls * K H", field).answer(), "1,0 2,2\n");
    assert_eq!(run_with("path --grid - --walls *H --origin top K H", field).answer(), "1,2 2,0\n");
    assert_eq!(run_with("--grid - K K", ".K#").answer(), "0\n");
    assert_eq!(run_with("--grid - --piece 0,1 a1 ♞", "..♞").answer(), "2\n");
    run_with("--grid - --walls * K h", field).refused(1, "TO: the grid has no \"h\"");
    run_with("--grid - K a1", "K.\n.K").refused(1, "line 2, column 2: \"K\" stands more than once");
    run_with("--grid - K H", field)
        .refused(1, "found \"*\"; to read other characters, name the blocked ones with --walls");
    run("K a1").refused(1, "FROM: expected a square");
}

#[test]
fn a_floor_of_spaces_is_refused_with_its_cause() {
    for (options, grid) in [
        ("a1 a3", " # \n#  \n  #\n"),
        ("a1 a3", "#####\n#   #\n#####\n"),
        ("a1 a3", "# # #\n#####\n"),
        ("a1 a3", "#  #\n#  #\n"),
        ("a1 a3", "#   ##\n#   ##\n"),
        ("S E", "#S  E#\n"),
        ("--walls # S S", " S#\n# E\n# #\n"),
        ("--walls # S S", "#####\n#S E#\n#####\n"),
        ("--walls * a1 a3", "*  **\n** * \n"),
        ("--walls X a1 a3", "X,,\n,,\nX,,\n"),
        ("--walls X a1 a3", "\"X\",,\n\"X\",,\n"),
        ("--walls X a1 a3", "X,X\n,\nX,X\n"),
        ("--walls X a1 a3", "|X||\n|X||\n"),
        ("--walls X a1 a3", "X\t\nX\t\n"),
        ("--walls X a1 a3", "S,X,\nX,E,\n"),
        ("--walls X a1 a3", "\"X  X\"\n\"X  X\"\n"),
        ("a1 a3", "###\n   \n###\n"),
        ("--piece 0,1 S G", "|S  |\n| # |\n|  G|\n"),
        ("--walls # S G", "|S #|\n|# G|\n"),
        ("S G", "[S  ]\n[ # ]\n[  G]\n"),
    ] {
        run_with(&format!("--grid - {options}"), grid)
            .refused(1, "draw its free squares as spaces");
    }
    for all_blocked in [
        "###\n###\n",
        "  # # #\n  # # # \n",
        "### \n###\n",
        "[[#,  #,#],\n[#,#, #]],",
        "|#|#|#|\n|#|#|#|",
    ] {
        assert_eq!(run_with("--grid - a1 c2", all_blocked).answer(), "unreachable\n");
    }
}

#[test]
fn walls_that_are_probably_a_mistake_get_a_note() {
    let notes = |walls: &str, grid: &str| {
        run_with(&format!("--grid - --walls {walls} --blocked a1 a1 a1"), grid).stderr
    };
    assert_eq!(notes("x", "..X\n"), "note: no square of the grid is among the walls \"x\"\n");
    let header = "note: stdin, line 2: this row looks like a header, but is read as squares\n";
    assert_eq!(
        [notes("1", "\n0,1,2\n0,0,1\n"), notes("1", "0,1,0\n"), notes("1", "0,1\n")],
        [header, "", ""]
    );
    for grid in
        ["\n3 3 1\n0 0 0\n0 1 0\n", "\nw,h\n0,1\n", "\n3 4\n0 1\n0 0\n", "\n7 1\n0 1\n0 0\n"]
    {
        assert_eq!(notes("1", grid), header, "{grid}");
    }
    for grid in [
        "2 0 0\n0 1 3\n",
        "2 2 1\n0 0 2\n",
        "2 2 1\n0 0 0\n0 2 0\n",
        "111\n000\n",
        "S.E\n11.\n",
        "2 2\n0 1\n1 0\n",
        "3 3 1",
        "[\n[0,1,0],\n[0,0,0]\n]",
        "1111\n1001\n1111\n",
        "___\n_1_\n___\n",
        "1S11\n1__E\n1111\n",
    ] {
        assert_eq!(notes("1", grid), "", "{grid}");
    }
}

#[test]
fn an_edge_that_looks_like_decoration_gets_a_note() {
    const EDGES: [&str; 4] = ["this row", "last row", "first column", "last column"];
    let index = "--walls 1 --origin top 0,0 2,1";
    for (options, grid, edges, looks) in [
        ("--walls # s e", "+---+\n|s..|\n|.e.|\n|..#|\n+---+", &EDGES[..], "a frame"),
        ("--walls # s e", "┌───┐\n│s..│\n│.e#│\n└───┘", &EDGES, "a frame"),
        ("--walls #+- s e", "+---+\n|s..|\n|.e.|\n|..#|\n+---+", &EDGES[2..], "a frame"),
        (index, "0,0,1,0,0\n1,0,0,1,0\n2,1,0,0,0", &EDGES[2..3], "a header"),
        (index, "0,1,0,3\n0,0,1,2\n0,0,0,1", &EDGES[3..], "a header"),
        (index, "0 0 1\n0 1 0\nx p f", &EDGES[1..2], "a header"),
    ] {
        let notes = run_with(&format!("--grid - {options}"), grid).stderr;
        assert_eq!(notes.lines().count(), edges.len(), "{notes}");
        for edge in edges {
            assert!(notes.contains(&format!("{edge} looks like {looks}")), "{notes}");
        }
    }
}

#[test]
fn a_start_on_a_wall_of_a_grid_is_answered_with_a_note() {
    let note = "note: FROM 0,0 is a wall of the grid, but the piece may leave it\n";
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
    assert_eq!(batch.stderr, note.replace("FROM", "the start"));
    assert_eq!(batch.answer(), "1\n1\n1\n");
}

#[test]
fn what_is_no_grid_is_refused_with_its_real_cause() {
    for (options, grid, words) in [
        ("", "My maze\n...\n.#.\n", "line 1: \"My maze\" looks like a title"),
        ("--walls 1", "\nLevel 1\n0,1,0\n0,0,0\n", "line 2: \"Level 1\" looks like a title"),
        ("--walls #", "迷宫\n...\n.#.\n", "looks like a title"),
        ("--walls 1", "var grid = [\n[0,1],\n[0,0]];", "line 1: \"var grid = [\" has code before"),
        ("--walls 1", &format!("grid=[[{}0]]", "0,".repeat(1000)), "has code before"),
        ("--walls 1", "array([[0, 1],\n [0, 0]])", "has code before"),
        ("", "3 3\n0 0\n2 2\n...\n.#.\n...\n", "line 2: \"0 0\" looks like a line of numbers"),
        (
            "--walls 1",
            "3 2 1 1\n0 0 0\n0 1 0\n",
            "line 1: \"3 2 1 1\" looks like a line of numbers",
        ),
        ("--walls 1", "0.0,1.0\n1.0,0.0\n", "has floats"),
        ("", "[[0. 1.]\n [1. 0.]]", "has floats"),
        ("--walls 1", "0.000000e+00 1E+00\n", "has floats"),
    ] {
        run_with(&format!("--grid - {options} a1 a1"), grid).refused(1, words);
    }
}

#[test]
fn a_bad_grid_gives_its_line_and_column() {
    for (options, grid, words) in [
        ("", "...\n\n..\n", "line 3, column 3: this row has 2 squares, but the first has 3"),
        ("", "...\r\n..", "line 2, column 3: this row has 2"),
        ("", "...\n ....\n", "line 2, column 5: this row is too long: the first row has 3 squares"),
        ("", "...\n.x.\n", "line 2, column 2: expected . or #, found \"x\""),
        ("", "  .x\n", "line 1, column 4: expected . or #"),
        ("", "0 1 0\n1 0 0\n", "name the blocked ones with --walls"),
        ("", "0 1\n1 0\n", "name the blocked ones with --walls"),
        ("", "\n", "no rows"),
        ("--walls 1", "é0\n0\u{7}\n", "line 2, column 2: expected a visible character"),
        ("--walls 1", "0 -1 0\n-1 0 0\n", "line 1, column 4: each square must be one character"),
        ("--walls 1", "0,10,0\n", "line 1, column 4: each square must be one character"),
        ("--walls 1", "0,,1\n,0,1\n", "line 1, column 4: the cell before this one is empty"),
        ("--walls 1", "0,1\n,0,1\n", "line 2, column 2: the cell before this one is empty"),
        ("", "  ###\n  ##\n  ###\n", "this row has 2 squares, but the first has 3"),
        ("--walls 1", "0 [0,1],\n[0,0]]", "column 3: expected nothing before a row's bracket"),
        ("--walls T", "True,False\nFalse,True\n", "line 1, column 2: each square must be one"),
        ("--walls 1", "NaN,0,0\n0,1,0\n", "line 1, column 2: each square must be one character"),
        ("--walls 1", ",0,0\n0,1,0\n0,1,0\n", "the cell before this one is empty"),
        ("--walls 1", "0,-1.5,0\n", "line 1: \"0,-1.5,0\" has floats"),
        ("--walls 1", "N/A,0\n0,N/A\n", "line 1, column 2: each square must be one character"),
        ("--walls 1", "0,1;1,0\n", "line 1, column 5: each square must be one character, with"),
        ("--walls 1", "[[0,1;1,0]]\n", "with the same separator all along its row"),
        ("--walls 1", "\"01\",\"10\"\n", "with the same separator all along its row"),
        ("--walls #", "..#,\n...,\n", "line 1, column 2: each square must be one character"),
        ("--walls #", "|..#|\n|...|\n", "line 1, column 3: each square must be one character"),
        ("--walls #", "..#\n.. .\n", "line 2, column 4: each square must be one character"),
        ("--walls #", ". . #\n. ..\n", "line 2, column 4: each square must be one character"),
        ("--walls 👍\u{1f3fd}", ".👍\u{1f3fd}\n", "line 1, column 3: expected a visible character"),
        ("", &format!("{}x", ".".repeat(3000)), "line 1, column 3001: expected . or #"),
        ("--walls 1", "[[0,1],[0,1]", "a bracket is not closed"),
        ("--walls 1", "3\n[[", "a bracket is not closed"),
        ("--walls 1", "[0,1]]", "line 1, column 6: this closing bracket has no opening one"),
    ] {
        run_with(&format!("--grid - {options} a1 a1"), grid).refused(1, words);
    }
}

#[test]
fn a_fen_gives_a_board_of_any_size_with_every_piece_a_blocker() {
    let chess = "--fen \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"";
    assert_eq!(run(&format!("{chess} g1 e5")).answer(), "2\n");
    assert_eq!(run(&format!("{chess} g1 e8")).answer(), "unreachable\n");
    assert_eq!(run(&format!("{chess} --capture g1 e8")).answer(), "5\n");
    let xiangqi = "--fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";
    assert_eq!(run(&format!("{xiangqi} --piece horse b1 d2")).answer(), "unreachable\n");
    assert_eq!(run(&format!("path {xiangqi} --piece elephant c1 g1")).answer(), "unreachable\n");
    assert_eq!(
        run("map --csv --piece 0,1 --fen 10+pQ~/2*9[Nn] a1").answer(),
        "1,2,3,4,5,6,7,8,9,10,-1,-1\n0,1,-1,5,6,7,8,9,10,11,12,13\n"
    );
    for (options, words) in [
        ("--fen 8/7/8", "--fen: rank 2 has 7 squares, but rank 1 has 8"),
        ("--fen 8/4?3", "found '?'"),
        ("--fen startpos", "expected ranks with /"),
        ("--fen 8/4294967295p", "a rank is too long"),
        ("--fen /", "no squares"),
        ("--fen 8 --board 8", "excludes --board"),
        ("--fen 8 --grid -", "excludes --board and --fen"),
        ("--walls x", "--walls needs a --grid"),
        ("--grid - --walls \"\"", "--walls: expected"),
        ("--origin left", "--origin: expected top or bottom"),
    ] {
        run(&format!("{options} a1 a1")).refused(2, words);
    }
}
