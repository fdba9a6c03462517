//! Pairs of squares as people write them, in `batch` and in options.

use crate::common::command::{run, run_with};

#[test]
fn each_way_to_write_a_pair_is_the_same_pair() {
    for line in [
        "a1 b3",
        "a1,b3",
        "a1;b3",
        "a1-b3",
        "A1B3",
        "a1 -> b3",
        "a1 - b3",
        "a1\t1,2",
        "0 0 1 2",
        "0,0,1,2",
        "0;0;1;2",
        "0,0;1,2",
        "0|0|1|2",
        "| a1 | b3 |",
        "0.0,-0.0,1.0,2.000",
        "0.000000000000000000e+00 0e+00 1.000000000000000000e+00 20.0E-1",
        "[0. 0. 1. 2.]",
        "\"0,0\",\"1,2\"",
        "\"0\",\"0\",\"1\",\"2\"",
        "(0, 0) (1, 2)",
        "(0,0)-(1,2)",
        "[[0, 0], [1, 2]],",
        "+0,-0 1,2",
        ",a1,,b3,,",
        "a1 b3 # and not c5",
    ] {
        // Only these two squares are one move apart for this piece and board.
        let finished = run_with("batch --board 2x3 --jumps 1,2", line);
        assert_eq!(
            (finished.stderr.clone(), finished.answer()),
            ("".into(), "1\n".into()),
            "{line}"
        );
    }
    assert_eq!(
        run_with("batch --board unbounded", "-1 -2 0 0\n(-2,-2)-(0,0)\n").answer(),
        "1\n4\n"
    );
}

#[test]
fn a_line_may_have_a_mebibyte() {
    let line = |length: usize| format!("a1 b3{}#\n", " ".repeat(length - 6));
    assert_eq!(run_with("batch", line(1 << 20)).answer(), "1\n");
    run_with("batch", line((1 << 20) + 1)).refused(1, "a line of at most 1048576 bytes");
}

#[test]
fn a_line_that_is_a_pair_is_never_a_header() {
    assert_eq!(run_with("batch --board 26", "x1 y1\n").answer(), "3\n");
    assert_eq!(run_with("batch --board 26 --columns y1,x1", "x1 y1\na1 b3\n").answer(), "1\n");
}

#[test]
fn a_mistyped_query_is_never_skipped_or_read_as_another() {
    for (line, found) in [
        ("a9 b3", "\"a9\""),
        ("a1", "\"a1\""),
        ("0 0b3", "\"0 0b3\""),
        ("0,0 9,9", "\"9,9\""),
        ("0 0 1", "\"1\""),
        ("0.5 0 1 2", "\"0.5\""),
        ("0 0 1 7.5", "\"1 7.5\""),
        ("0 0 1 2.00000000000000000001", "\"1 2.00000000000000000001\""),
        ("0 0 1 2.5e-1", "\"1 2.5e-1\""),
        ("0 0 1 2.0.0", "\"1 2.0.0\""),
        ("a1.0 b3", "\"a1.0\""),
        ("0,5 0 1", "\"0 1\""),
        ("0,5;0;1", "\"0;1\""),
        ("0,,0,1,2", "\"0,,0,1,2\""),
        ("0,0-1,2", "\"0,0-1,2\""),
        ("0 - 0 1 2", "\"0 - 0\""),
        ("(0, 0, 1) (2)", "\"1) (2)\""),
        ("0 0 1 2 3", "\"3\""),
        ("0 0 one two", "\"one\""),
        ("1000 2000 foo 3000", "\"foo\""),
        ("#DIV/0!,0,1,2", "\"#DIV/0!,0,1,2\""),
        ("null,null,1,2", "\"null,null,1,2\""),
        ("NaN NaN NaN NaN", "\"NaN\""),
        ("al hB", "\"al\""),
        ("#N/A", "\"#N/A\""),
        ("O 0 1 2", "\"O\""),
        ("al b3", "\"al\""),
        ("aa1 bb3", "\"aa1\""),
        ("a1 foo", "\"foo\""),
        ("foo b3", "\"foo\""),
        ("from a1 to b3 with some words", "\"from\""),
        ("a1 b1 a2 b2", "\"a2\""),
        ("ａ１ ｂ３", "\"ａ１\""),
    ] {
        assert_eq!(
            run_with("batch", format!("{line}\na1 b3\n")).refused(1, &format!("found {found}")),
            "",
            "{line}"
        );
    }
    assert_eq!(
        run_with("batch", "a1 b3\nfrom,to\na1 b3\n").refused(1, "line 2: expected a square"),
        "1\n"
    );
    assert_eq!(run_with("batch", "a1 b3\n1\n").refused(1, "line 2: expected a square"), "1\n");
}

#[test]
fn a_float_is_read_unless_its_point_could_part_thousands() {
    run_with("batch --board 9000", "y1,x1,y2,x2\n7.000,0,1,2").refused(1, "could part thousands");
    assert_eq!(run_with("batch", "0|0|7|7\n0 0 7.0 7.000000000000000000e+00").answer(), "6\n6\n");
    let wide = "batch --board 5000 --jumps 1,0";
    assert_eq!(run_with(wide, "0.000 0 1.2e+01 0\n0 0 1e+03 0").answer(), "12\n1000\n");
    run_with(wide, "0;0;2.000;0").refused(1, "could part thousands");
}

#[test]
fn a_letter_that_only_looks_latin_is_named() {
    run_with("batch", "А2 b4").refused(1, "its А is a Cyrillic letter");
    run_with("judge uva439", "a1 Β3").refused(1, "its Β is a Greek letter");
    run("a1 с2").refused(1, "its с is a Cyrillic letter");
}

#[test]
fn tables_are_read_as_databases_print_them() {
    let psql =
        " id | x1 | y1 | x2 | y2 \n----+----+----+----+----\n  1 |  0 |  0 |  7 |  7\n(1 row)\n";
    let mysql = "+----+------+\n| to | from |\n+----+------+\n| h8 | a1   |\n+----+------+\n";
    let markdown = "```\n| id | from | to |\n|---|:--|--:|\n| 1 | a1 | h8 |\n```\n";
    for table in [psql, mysql, markdown] {
        assert_eq!(run_with("batch", table).answer(), "6\n", "{table}");
    }
    assert_eq!(run_with("batch", psql.replace("1 row", "2 rows")).status, 1);
    assert_eq!(run_with("batch", "a1|h8\n--|--\n").refused(1, "line 2: expected"), "6\n");
}

#[test]
fn columns_are_taken_from_the_list_whatever_the_header_says() {
    for (list, input) in [
        ("4,5,2,3", "run #7,2,4,0,1"),
        ("4,5,2,3", "id,x1,y1,x2,y2\n,2,4,0,1,one; two, three"),
        ("2,3,4,5", "\"x1\",\"y1\",\"x2\",\"y2\",\"note\"\n\"1\",0,1,2,4,"),
        ("2,3,4,5", "   x1  y1  x2  y2\n0   0   1   2   4"),
        ("1,2,3,4", "V1,V2,V3,V4\n0,1,2,4"),
        ("1,2,3,4", "x,y,dx,dy\n0.0,1.0,2.0,4.0"),
        ("2,1", "Züge,,\nZiel,Start,Weg\nc5,a2,b1"),
        ("2,1", "2,4 0,1"),
        ("2,1", "V1,V2\nc5,a2"),
        ("2,3", "#7,a2,c5"),
        ("2,3", "#id,from,to\n7,a2,c5"),
        ("from,to", "Game #,from,to\n#1,a2,c5"),
        ("from,to", "# to from\n# then the rows\nc5 a2"),
        ("2,3", "Exported 2026-01-05 10:00\n7 a2 c5"),
        ("3,1", "(2, 4);NaN;(0, 1)"),
        ("Start,Ziel", "Start of term\nZiel;Weg;Start\nc5;b1 b2;a2"),
        ("to,from", "FROM\tTO\nc5\ta2"),
        ("x,y,X,Y", "X,Y,x,y\n2,4,0,1"),
        ("from,to", "#,to,from\n# from here to there\n1,c5,a2"),
        ("from,to", "#to,from\nc5,a2"),
        ("p2,p1", "p1 p2\nc5 a2"),
        ("1st,2nd", "2nd,1st\nc5,a2"),
        ("\"my start, 1\"", "Ziel|my start\nc5|a2"),
        ("x1,y1,x2,y2", "# x1,x2,y1,y2\n0,2,1,4"),
    ] {
        let row = input.lines().last().unwrap();
        let command = format!("batch --board 3x5 --jumps 2,3 --columns {list}");
        let finished = run_with(&command, format!("{input}\n# a comment\n{row}\n"));
        assert_eq!(finished.answer(), "1\n1\n", "{input}");
    }
}

#[test]
fn input_that_does_not_fit_the_list_of_columns_is_refused() {
    for (list, input, words) in [
        ("Start,Zeil", "Start;Ziel\na1;b3", "a header with each of \"Start,Zeil\" once"),
        ("from,to", "a1,b3", "needs a header"),
        ("x,y,u,v", "x,y,u,v,x\n0,0,1,2,3", "needs a header"),
        ("1,from", "from,to\na1,b3", "needs a header"),
        ("3,from", "from,to\na1,b3", "needs a header"),
        ("from,to", "x,al,b3\nid,from,to\n7,a1,b3", "line 1"),
        ("from,to", "name,from,to\nfirst try,al,h8\nsecond,b1,c3", "line 2: expected a square"),
        ("from,to", "name,from,to\nfirst,,\nsecond,b1,c3", "line 2: column 2 has no value"),
        ("2,3", "name,von,nach\nfirst,,\nsecond,b1,c3", "line 2: column 2 has no value"),
        ("a,b,c,d", "a,b,c,d,e\n0,0,1,2,3,4", "the header has 5 cells, but this row has 6"),
        ("1,3", "a1,b3", "column 3 has no value"),
        ("2,3", "Alice,,b3,a long note\nBob,a1,b3", "line 1: column 2 has no value"),
        ("2,3", "7,foo,bar\n8,a1,b3", "found \"foo\""),
        ("2,3", "7,,,note\n8,a1,b3", "line 1: column 2 has no value"),
        ("2,3", "first,,\nsecond,a1,b3", "line 1: column 2 has no value"),
        ("2,3", "1,,\n2,a1,b3", "line 1: column 2 has no value"),
        ("2,3", "Alice a1 bx with a long note", "found \"bx\""),
        ("1,2,3,4", "NA,NA,NA,NA\n0,0,1,2", "found \"NA\""),
        ("1,2,3,4", "x1 y1 x2 y2 n\n0  0  7     6", "the header has 5 cells"),
        ("2,3", "0,0 1,1 2,2", "both commas and spaces"),
    ] {
        let finished = run_with(&format!("batch --columns {list}"), input);
        assert!(finished.status == 1 && finished.stdout.is_empty(), "{input}: {finished:?}");
        assert!(finished.stderr.contains(words), "{input}: {finished:?}");
    }
    for list in ["1", "1,2,3", "0,1", "1,1", "a,a", "1,,2,3", "-1,2", "1.5,2", "1,99999999999"] {
        run(&format!("batch --columns {list}")).refused(2, "--columns: expected two or four");
    }
    run("--columns 1,2 a1 b3").refused(2, "does not take --columns");
}

#[test]
fn a_leading_count_is_checked() {
    run_with("batch", "3\n").refused(1, "but the input ends after 0");
    assert_eq!(run_with("batch", "2,,,\nfrom,to\na1 b3\nb1 h8\n").answer(), "1\n5\n");
    assert_eq!(run_with("batch", "0\n").answer(), "");
    let gives = "line 1 gives the number of pairs as";
    assert_eq!(
        run_with("batch", "2\na1 b3\n")
            .refused(1, &format!("{gives} 2, but the input ends after 1")),
        "1\n"
    );
    assert_eq!(
        run_with("batch", "1\na1 b3\na1 b3\n")
            .refused(1, &format!("line 3: {gives} 1, but the input has more")),
        "1\n"
    );
    run_with("batch", "1\n1\na1 b3\n").refused(1, "line 2: this is a second count");
}

#[test]
fn base_1_applies_to_input_and_output_but_not_to_names() {
    assert_eq!(run_with("batch --base 1", "1 1 8 8\na1 2,3\n").answer(), "6\n1\n");
    assert_eq!(run("path --base 1 --blocked 2,3 --piece camel 1,1 e5").answer(), "1,1 2,4 5,5\n");
    assert_eq!(run("path --base 1 --board unbounded a1 -3,-1").answer(), "1,1 -1,0 -3,-1\n");
    assert_eq!(run("map --base 1 --board 3x2 1,1").answer(), "2  . . 1\n1  0 . .\n   1 2 3\n");
    run("--base 1 0,1 a1").refused(1, "(a1 to h8, or 1,1 to 8,8), found \"0,1\"");
    run("--base 2 a1 a1").refused(2, "--base: expected 0 or 1");
}

#[test]
fn lists_in_options_are_as_tolerant() {
    for blocked in ["b3,c2", "\"b3; c2\"", "1,2,2,1", "\"(1, 2), (2, 1)\"", "b3c2"] {
        assert_eq!(
            run(&format!("--blocked {blocked} a1 b2")).answer(),
            "unreachable\n",
            "{blocked}"
        );
    }
    assert_eq!(run("--piece \"1, 3\" \"(0, 0)\" \"1, 3\"").answer(), "1\n");
    assert_eq!(run("--jumps \"1,2, -1,2\" b1 b5").answer(), "2\n");
    run("--blocked \"1,2,3 4,5,6\" a1 b2").refused(1, "found \"3 4,5,6\"");
    for range in ["c1-c8", "b1:c8"] {
        run(&format!("--blocked {range} a1 b2")).refused(1, "takes no ranges");
    }
    run_with("batch --board unbounded", "3,0 - 5,3").refused(1, "found \"3,0 - 5,3\"");
    run("--jumps \"1,2 - 1,2\" a1 b2").refused(2, "--jumps: expected");
    run("--jumps :1,2 a1 b2").refused(2, "--jumps: expected");
    run("--piece \"1,2 3,4\" a1 b2").refused(2, "--piece: expected");
    run("\"a1 b3\" b2").refused(1, "found \"a1 b3\"");
}
