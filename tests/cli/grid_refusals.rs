//! Grids that are faulty, or have more than one reading.

use crate::common::command::run_with;
use crate::grids::{assert_refused, read};

#[test]
fn walls_with_two_readings_or_with_none_are_refused() {
    for grid in ["5,0,0\n0,2,7\n", "5 0 0\n0 2 7\n", "[[5,0,0],[0,2,7]]"] {
        assert_refused("--walls 12", grid, "write \"1,2\" or \"12,\"");
        assert_eq!(read("--walls 1,2", grid).as_deref(), Ok("...\n.#."));
        assert_eq!(read("--walls 12,", grid).as_deref(), Ok("...\n..."));
    }
    for (grid, kinds) in [
        ("[[ True False]\n [False False]]", "\"True\" and \"False\""),
        ("True False\nFalse False", "\"True\" and \"False\""),
        ("7,1073741831\n-1,7.0", "\"7\" and \"-1\""),
        ("#.\n..", "\"#\" and \".\""),
    ] {
        assert_refused("--walls 1", grid, kinds);
        assert_eq!(read("--walls 1 --board 2x2", grid).as_deref(), Ok("..\n.."));
    }
    assert_eq!(read("--walls 1 --floor #.", "#.\n..").as_deref(), Ok("..\n.."));
    run_with("--grid - --walls X S G", "S#.\n..G").refused(1, "the cells are \"#\" and \".\"");
}

#[test]
fn an_item_that_would_be_ignored_is_refused_by_its_name() {
    for option in ["--walls", "--floor"] {
        for (items, stray) in [("5;6,42", "5;6"), ("42,x", "x"), ("9-5", "9-5"), ("5..9", "5..9")] {
            let words = format!("{option} has \"{stray}\", which matches no cell");
            assert_refused(&format!("{option} {items}"), "11,-1,42\n-1,-1,5\n", &words);
        }
        for (range, grid, all) in [
            ("1-3", "001\n002\n", "123"),
            ("9,1-3", "001\n002\n", "123"),
            ("#a-d", "..a\n..b\n", "abcd"),
            ("A-C", ".,.,A\n.,.,B\n", "ABC"),
            ("5..7", "0,0,5\n0,0,6\n", "567"),
        ] {
            assert_refused(&format!("{option} {range}"), grid, &format!("out as {all},"));
        }
    }
    assert_refused("--walls \"1 2\"", "0,1\n2,0", "but in a list it is never one");
}

#[test]
fn a_flat_list_needs_a_size_that_says_which_side_is_the_width() {
    let wrapped = "[0,0,0,0,0,0,\n 0,1,0,0,0,0]\n";
    for (options, grid) in [
        ("", wrapped),
        ("--floor 0", wrapped),
        ("", "{0,0,0,0,0,\n0,1,0}"),
        ("", "3 4\n[0,0,0,0,0,0,\n 0,1,0,0,0,0]"),
        ("", "0,1,0,0\n"),
        ("", "[\n0,\n1,\n0\n]\n"),
    ] {
        let options = format!("--walls 1 {options}");
        assert_refused(&options, grid, "or state the size with --board WxH\n");
    }
    assert_refused("--walls 1 --board 5x2", wrapped, "given as 5x2, but the list has 12 cells");
    assert_eq!(read("--walls 1", "2\n[0,1,0,\n0]").as_deref(), Ok(".#\n.."));
}

#[test]
fn a_print_that_was_cut_short_is_not_to_be_mended() {
    for grid in [
        "[[0 0 1]\n [0 0 0]\n ...\n [1 0 0]]",
        "[[0 0 ... 1]\n [0 0 ... 0]]",
        "[[0, 1],\n ...,\n [0, 0]]",
        "[0 0 0 ... 0 1 0]",
        "[\n [ 0, 1 ],\n [ 0, 0 ],\n ... 200 more items\n]",
        "[\n [ 0, 1, ... 200 more items ],\n [ 0, 0, ... 200 more items ]\n]",
        "[\n '01',\n '00',\n ... 9 more items\n]",
        "0,1,…,0\n0,0,…,0",
    ] {
        let error = read("--walls 1", grid).unwrap_err();
        assert!(error.contains("cut short") && !error.contains("delete"), "{error}");
    }
}

#[test]
fn a_row_of_empty_cells_between_two_rows_is_refused() {
    for (row, empty) in [
        (".,#,.", ",,"),
        (".;#;.", ";;"),
        (".\t#\t.", "\t\t"),
        ("| . | # | . |", "|   |   |   |"),
        ("\".\",\"#\",\".\"", "\"\",\"\",\"\""),
    ] {
        assert_refused("", &[row, empty, row].join("\n"), "line 2: cell 1: it is empty");
        assert_refused("", &[row, row, empty, row].join("\n"), "if the blank line is a row");
        assert_eq!(read("", &[empty, row, row, empty].join("\n")).as_deref(), Ok(".#.\n.#."));
    }
    // Beside semicolons, this is no comment.
    assert_refused("", ";#;.\n.;.;.\n.;.;.", "line 1: cell 1: it is empty");
    assert_refused("", ".;.;.\n.;.;.\n;#;.", "line 3: cell 1: it is empty");
}

#[test]
fn a_drawing_of_two_characters_to_a_square_is_refused_unless_the_size_is_stated() {
    let room = ["WWWW", "W  W", "W WW", "WWWW"].join("\n");
    for (walls, pair) in [("█", "██"), ("WG", "WG"), ("W", "WG")] {
        let grid = room.replace(' ', "  ").replace('W', pair);
        assert_refused(&format!("--walls {walls}"), &grid, "--board");
    }
    let wide = room.replace(' ', "  ").replace('W', "##");
    assert_refused("", &wide, "each square seems to take two characters");
    for (options, grid, walls) in [
        ("--board 8x4", wide.clone(), 25),
        ("--floor \" \"", wide.clone(), 25),
        ("", wide.replace(' ', "."), 25),
        ("", wide.replacen("# ", "  ", 1), 24),
    ] {
        assert_eq!(read(options, &grid).unwrap().matches('#').count(), walls, "{grid}");
    }
}

#[test]
fn a_blank_line_ends_the_grid_unless_one_stands_between_every_two_rows() {
    for (grid, line) in [
        ("..\n..\n\n..\n..\n", 4),
        ("..\n\n..\n..\n", 3),
        ("####\n#  #\n####\n    \n####\n#  #\n####\n", 5),
        ("..\n\n..\n\n..\n..\n", 5),
        ("..\r\r\n..\r\r\n\r\r\n..\r\r\n..\r\r\n", 7),
        (".,.\n.,.\n,\n.,.\n", 4),
        ("```\n..\n..\n```\n```\n..\n..\n```", 6),
        ("['..',\n'..']\n\n['..',\n'..']", 4),
    ] {
        assert_refused("", grid, &format!("line {line} follows a blank line"));
    }
}

#[test]
fn an_edge_that_looks_like_decoration_is_refused_unless_the_size_is_stated() {
    for (walls, grid, edge, size) in [
        ("#", "+---+\n|s..|\n|.e.|\n|..#|\n+---+", "first row", "5x5"),
        ("#", "┌───┐\n│s..│\n│.e#│\n└───┘", "first row", "5x4"),
        ("#+-", "+---+\n|s..|\n|.e.|\n+---+", "first column", "5x4"),
        ("#", "Level\n..#..\n.....", "first row", "5x3"),
        ("#", "3..#\n2...\n1...", "first column", "4x3"),
        ("#", "#001\n...#\n#...", "first row", "4x3"),
        ("1", "2 3 1\n0 0 1\n0 1 0", "first row", "3x3"),
        ("1", "0,1,2,3\n0,0,0,0\n0,0,1,0", "first row", "4x3"),
        ("1", "9,0,1,2\n0,0,0,0\n0,0,1,0", "first row", "4x3"),
        ("1", "0.0 1.0 2.0\n0.0 0.0 1.0", "first row", "3x2"),
        ("1", "w,h\n0,1", "first row", "2x2"),
        ("1", "a11de\n00000", "first row", "5x2"),
        ("1", "a1c0e1\n010001", "first row", "6x2"),
        ("1", "9234\n0000", "first row", "4x2"),
        ("1", "col1,col2,col3\n0,1,0", "first row", "3x2"),
        ("1", "x|x|x\nA|0|0\n0|B|0\n0|0|0", "first row", "3x4"),
        ("1", "0,0,1,0,0\n1,0,0,1,0\n2,1,0,0,0", "first column", "5x3"),
        ("1", "0,1,0,3\n0,0,1,2\n0,0,0,1", "last column", "4x3"),
        ("1", "0 0 1\n0 1 0\nx p f", "last row", "3x3"),
        ("1", "a b 1\nb a c\na b c", "last row", "3x3"),
    ] {
        let advice = format!(
            "the {edge} looks like a header, an index or a frame: delete it, or if it is squares, state the size with --board {size} or"
        );
        assert_refused(&format!("--walls {walls}"), grid, &advice);
        assert!(read(&format!("--walls {walls} --board {size}"), grid).is_ok(), "{grid}");
        assert_refused(&format!("--walls {walls} --board 9x9"), grid, "the size is given as 9x9");
    }
    assert_eq!(read("--walls # --board 4x2", "|.#|\n|..|").as_deref(), Ok("..#.\n...."));
    for grid in [
        "7,7,7,7\n7,0,1,7\n7,0,0,7\n7,7,7,7",
        "3 3 1\n0 0 0\n0 1 0\n",
        "0,0,1,2,0\n0,0,0,0,0",
        "012",
        "S.E\n11.\n...",
        "++-\n011\n++-",
        "S1E\n1..\n...",
        "S..\nE..",
        "$.$\n...\n..1",
        "1111\n1001\n1111\n",
        "___\n_1_\n___\n",
        "1S11\n1__E\n1111\n",
        "oooo\no1oo\noooo",
    ] {
        assert!(read("--walls 1", grid).is_ok(), "{grid}");
    }
    assert!(read("--walls 123", "123\n000\n000").is_ok());
}

#[test]
fn a_bad_grid_is_refused_with_its_place_and_cause() {
    for (options, grid, words) in [
        ("", "...\n\n..\n", "line 3 has 2 squares, but the first row has 3\n"),
        ("", "...\n .x.\n", "line 2: column 3: expected . or #, found \"x\""),
        ("", "0 1 0\n1 0 0\n", "name the blocked ones with --walls"),
        ("", "0,10\n10,0\n", "name the blocked ones with --walls"),
        ("", ".,##\n.,.\n", "name the blocked ones with --walls"),
        ("", "\n", "no rows"),
        ("", "[]", "no rows"),
        ("--walls 1", "é0\n0\u{7}\n", "line 2: column 2: expected a visible character"),
        ("--walls 👍\u{1f3fd}", ".👍\u{1f3fd}\n", "column 3: expected a visible character"),
        ("--walls 1", "0,1,0\n0,1\n", "line 2: this row has 2 cells, but the first has 3"),
        ("--walls 1", "0,,1\n", "line 1: cell 2: it is empty"),
        ("--walls 1", "0,1\n,0\n", "line 2: cell 1: it is empty"),
        ("--walls X", "X,,X\n,X,\n", "line 1: cell 2: it is empty"),
        ("--walls 1", "0\t\t0\n0\t1\t0\n", "line 1: cell 2: it is empty"),
        ("--walls 1", "0\t0\t\n\t0\t0\n", "line 2: cell 1: it is empty"),
        ("--walls 1", "0,NaN\n0,1\n", "not a missing value, found \"NaN\""),
        ("--walls 1", "0.0 1.0\n0.0 nan\n", "not a missing value"),
        ("--walls 1", "[[0,null],[0,1]]", "not a missing value"),
        ("--walls 1", "0,#DIV/0!\n0,1\n", "expected one value in a cell"),
        ("--walls 1", "0,0;1,0\n0,0,0\n", "expected one value in a cell"),
        ("--walls 1", "0,1\n0;1,1\n", "one separator in all rows"),
        ("--walls #", "|..#|\n|...|\n", "expected one value in a cell"),
        ("--walls 1", "[010]\n[001]\n", "flattened grid"),
        ("--walls 1", "1.000e+00\n0.000e+00\n", "flattened grid"),
        (
            "--walls 1 --floor 0",
            "0,1\n2,0\n",
            "line 2: cell 1: expected a wall, the floor or a marker",
        ),
        ("--walls 1", "['0100']", "flattened grid"),
        ("--walls 1", "[[[1,1,1],[0,0,0]],[[0,0,0],[0,0,0]]]", "three levels deep"),
        ("--walls 1", "[[1,[0]],[0,0]]", "three levels deep"),
        ("--walls 1", "[[1,0],[],[0,0]]", "a list or a string is blank"),
        ("--walls X", "[[\"X\",\"o\"],[\"\",\"\"],[\"o\",\"X\"]]", "row 2: cell 1: it is empty"),
        ("--walls 1", "[[1,0],[0,0,0]]", "row 2: this row has 3 cells"),
        ("--walls 1", "[[1,0],0,[0,0]]", "no code"),
        ("--walls 1", "{1,0,\n0,0}\n{1,0,\n0,0}", "line 3: expected one list of rows"),
        ("--walls 1", "[1 0; 0 0]\n[1 0; 0 0]", "line 2: expected one list of rows"),
        ("--walls #", "\"#.\\n..\"", "expected a row of squares"),
        ("--walls #", "['#.', '', '..']", "a string is blank"),
        ("--walls 1", "['0,1', ' ', '0,0']", "a string is blank"),
        ("--walls #", "['#.', '  ', '..']", "add --floor ' .'"),
        ("--walls # --board 3x3", "|a|b|c|\n|-|-|-|\n|#|.|.|", "line 2 is Markdown's rule"),
        ("--walls #", "|-|-|-|\n|#|-|-|\n|-|-|#|", "line 1 is Markdown's rule"),
        ("--walls 1", "var grid = [\n[0,1],\n[0,0]];", "no code, found \"var grid =\""),
        ("--walls 1", "array([[0, 1],\n [0, 0]])", "no code, found \"array\""),
        ("--walls 1", "\"01\" x\n\"00\"", "line 1: "),
        ("--walls 1", "\"0\",\"1\n0,0", "line 1: cell 2: expected one value"),
        ("--walls 1", "[[0,1],[0,1]", "a bracket is not closed"),
        ("--walls 1", "[0,1]]", "this bracket was never opened"),
        ("--walls 1", "\"01\"\n\"00\n", "line 2: a quote is not closed"),
        ("--walls 1", "[\"10\",\"12\"]\n[\"12\",\"10\"]", "expected one list of rows"),
        ("--walls 1", "[[0,1],[0,0]]\n[[0,1],[0,0]]", "line 2: expected one list of rows"),
    ] {
        assert_refused(options, grid, words);
    }
}

#[test]
fn lines_above_the_rows_are_named() {
    for (options, grid, named) in [
        ("", "My maze\n...\n.#.\n", "line 1 (\"My maze\")"),
        ("", "Maze\n....\n.#..\n", "line 1 (\"Maze\")"),
        ("", "No. 1\n\n####\n#  #\n####\n", "line 1 (\"No. 1\")"),
        ("--walls #", "迷宫\n...\n.#.\n", "line 1 (\"迷宫\")"),
        ("--walls #", "1 1 3 3\n....\n.#..\n", "line 1 (\"1 1 3 3\")"),
        ("--walls 1", "\nLevel 1\n0,1,0\n0,0,0\n", "line 2 (\"Level 1\")"),
        ("--walls 1", "Level 1\n[\n[0,1,0],\n[0,0,0]\n]", "line 1 (\"Level 1\")"),
        ("--walls 1", "// the maze\n[[0,1,0],[0,0,0]]", "line 1 (\"// the maze\")"),
        ("--walls 1", "2x3\n0 0\n1 2\n0 1 0\n0 0 0\n", "line 2 (\"0 0\"), line 3 (\"1 2\")"),
        ("", "3 4\n1 1\n3 4\n....\n.#..\n....\n", "line 2 (\"1 1\"), line 3 (\"3 4\")"),
        ("--walls 1", "3 4\n1 1\n3 4\n0000\n0100\n0000\n", "line 2 (\"1 1\"), line 3 (\"3 4\")"),
    ] {
        let error = read(options, grid).unwrap_err();
        assert!(error.ends_with(&format!("to make it a comment: {named}\n")), "{error}");
        assert!(!error.contains("space"), "{error}");
    }
    assert_refused(
        "--walls 1",
        "4 2\n0 0 3 1\n0 1 0 0\n0 0 0 0\n",
        "but the grid is 4x3: delete any line that is no row",
    );
    let ragged = "wwwwwww\nw.A..gw\nw....w\nwwwwww\nwwwwww";
    assert_refused("--walls w", ragged, "line 3 has 6 squares, but the first row has 7\n");
    for grid in [
        "ab..\n...\n...\n",
        "+-+-\n...\n...\n",
        "0,0,#\n0,0,0\n0,0\n",
        "1,2\n3,4,5\n6,7,8",
        "3 4\n.....\n....\n....",
    ] {
        assert!(read("--walls #", grid).is_err_and(|it| !it.contains("delete")), "{grid}");
    }
}
