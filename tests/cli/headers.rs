//! The headers of `batch`, and the rows under them.

use crate::common::command::{Finished, run_with};

/// Here only the way from a2 to c5, which is 0,1 to 2,4, takes one move.
pub fn batch(input: &str) -> Finished {
    run_with("batch --board 3x5 --jumps 2,3", input)
}

#[test]
fn a_header_whose_words_settle_the_columns_is_followed() {
    for input in [
        "x1,y1,x2,y2\n0,1,2,4",
        "x2,y2,x,y\n2,4,0,1",
        "target_x,target_y,x,y\n2,4,0,1",
        "y0,y1,x0,x1\n1,4,0,2",
        "R1 C1 R2 C2\n1,0,4,2",
        "Row 1,Col 1,Row 2,Col 2\n1,0,4,2",
        "From X,To X,From Y,To Y\n0,2,1,4",
        "er,ec,sr,sc\n4,2,1,0",
        "trow,tcol,srow,scol\n4,2,1,0",
        "p2_x,p2_y,p1_x,p1_y\n2,4,0,1",
        "endY,endX,startY,startX\n4,2,1,0",
        "targetposy,targetposx,knighty,knightx\n4,2,1,0",
        "x',y',x,y\n2,4,0,1",
        "x,y',x',y\n0,4,2,1",
        "'x1','x2','y1','y2'\n0,2,1,4",
        "y2 x1 x2 y1\n4 0 2 1",
        "x1 y1 x2 other\n0 1 2 4",
        "(y1, x1) (y2, x2)\n(1, 0) (4, 2)",
        "\"y1,x1,y2,x2\"\n\"1,0,4,2\"",
        "[y1, x1, y2, x2]\n[1, 0, 4, 2]",
        "id,to (row,col),from (row,col)\n7,(4,2),(1,0)",
        "to,y1,x1\n\"2,4\",1,0",
        "x2 y2 x1 y1\nc5 a2",
        "y1 x1 y2 x2\na2 c5",
        "\"to\" \"from\"\n\"c5\" \"a2\"",
        "to,from\n2,4,0,1",
        "to,,from,\n2,4,0,1",
        "to,from\n\"2,4\",a2",
        "to,from\nc5 a2",
        "to,from # in this order\nc5,a2",
        "to\tfrom\nc5\t\t\ta2",
        "to-from\nc5-a2",
        "to -> from\nc5 -> a2",
        "to target,from start\nc5,a2",
        "goal,position\nc5,a2",
        "square2 square1\nc5 a2",
        "Feld 2;Feld 1\nc5;a2",
        "to_king,from_pawn\nc5,a2",
        "Start;Ziel\na2;c5",
        "Ziel;Start\nc5;a2",
        "Ziel Start\nc5 a2",
        ",sink,source\n0,c5,a2",
        "to,to,from,from\nx,y,x,y\n2,4,0,1",
        "from,from,to,to\ny,x,y,x\n1,0,4,2",
        "To,,From,\nx,y,x,y\n2,4,0,1",
        "to from\nx y x y\n2 4 0 1",
        "Cases: start, end\nid,to,from\n7,c5,a2",
        "Final | test\nfrom,to\na2,c5",
        "Knight moves\nto from\nc5 a2",
        "  to from\n  c5 a2",
        "p\tfrom\nc5\ta2\t",
        ",a,a,to\nx1,y1,x2,y2\n0,1,2,4",
    ] {
        assert_eq!(batch(input).answer(), "1\n", "{input}");
    }
}

#[test]
fn the_last_comment_is_followed_only_if_it_settles_the_columns() {
    for input in [
        "# x1 x2 y1 y2\n0 2 1 4",
        "# made by numpy\n#y1,x1,y2,x2\n#\n1,0,4,2",
        "#,to,from\n#1,c5,a2",
        "# Ziel;Start\nc5;a2",
        "# to,from\nfrom,to\na2,c5",
        "# x2 y2 x1 y1\n# is not the order here\n0 1 2 4",
        "# a b c d\n0 1 2 4",
        "# go to my house\n0 1 2 4",
        "# each line has x1 y1 x2 y2\n0 1 2 4",
        "# from_i from_j to_i to_j\n0 1 2 4",
        "# from here to there\na2 c5",
    ] {
        assert_eq!(batch(input).answer(), "1\n", "{input}");
    }
    for input in
        ["# px qx py qy\n0 2 1 4", "# target practice\na2 c5", "# use y1 x1 y2 x2\n1 0 4 2"]
    {
        assert_eq!(batch(input).refused(1, "--columns"), "", "{input}");
    }
}

#[test]
fn any_other_header_needs_the_columns_named_even_for_the_knight() {
    for header in [
        "a,b,c,d",
        "a;b;c;d",
        "V1,V2,V3,V4",
        "Column1,Column2,Column3,Column4",
        "xmin,xmax,ymin,ymax",
        "playerx,playery,rivalx,rivaly",
        "i1,j1,i2,j2",
        "x,y,w,h",
        "x,y,dx,dy",
        "x1,y1,dx,dy",
        "x,y,offset_x,offset_y",
        "from,from,to,to",
        "x1,y1,x2,y3",
        "x1,y2,x2,y2",
        "x1,y1,x2,y2,x3,y3",
        "id,Start,Ziel",
        "from,start",
        "row,col",
        "row col",
        "From X To X From Y To Y",
    ] {
        let answers = run_with("batch", format!("{header}\n0,1,2,4"));
        assert_eq!(answers.refused(1, "name the columns with --columns"), "", "{header}");
    }
    run_with("batch", "Start;Via;Ziel\na2;b1;c5").refused(1, "line 1: the header \"Start;Via");
    run_with("batch", "V1,V2\na2,c5").refused(1, "--columns");
    batch("x,x=1\nc5,a2").refused(1, "--columns");
    batch("toy from\n2 4 0 1").refused(1, "--columns");
}

#[test]
fn a_header_is_spared_if_no_order_that_it_allows_changes_an_answer() {
    let reversible =
        ["von;nach\nb1;c3", "Test file\nb1 c3", "To and from\nb1 c3", "nach,von\n2,2,1,0"];
    let transposable = [
        "from_i,from_j,to_i,to_j\n1,0,2,2",
        "id,to_j,from_i,to_i,from_j\n7,2,1,2,0",
        "start_0,start_1,end_0,end_1\n1,0,2,2",
    ];
    for (options, is_reversible, is_transposable) in [
        ("", true, true),
        ("--piece horse", true, true),
        ("--board 8x9", true, false),
        ("--jumps \"1,2 -1,-2\"", true, false),
        ("--jumps \"1,2 2,1\"", false, true),
        ("--jumps \"1,2:2,0 2,1 -1,-2 -2,-1\"", false, false),
        ("--jumps \"1,2:0,3 2,1 -1,-2 -2,-1\"", false, false),
        ("--blocked h7", false, false),
    ] {
        for (inputs, is_spared) in
            [(&reversible[..], is_reversible), (&transposable, is_transposable)]
        {
            for input in inputs {
                let Finished { stdout, stderr, .. } = run_with(&format!("batch {options}"), input);
                let outcome = (&*stdout, stderr.contains("--columns"));
                assert_eq!(
                    outcome,
                    if is_spared { ("1\n", false) } else { ("", true) },
                    "{options} {input}"
                );
            }
        }
    }
}

#[test]
fn numbers_are_followed_only_if_both_squares_say_which_end_they_are() {
    for header in [
        "from_x,from_y,offset_x,offset_y",
        "px,py,dx,dy",
        "sx,sy,dx,dy",
        "x,y,dx,dy",
        "x1,y1,dx1,dy1",
        "x,y,x,y",
        "start_x,start_y,x,y",
        "x0,y0,x,y",
        "ux,uy,to_x,to_y",
        "Start Zeile,Start Spalte,Ziel Zeile,Ziel Spalte",
        "nach,nach,von,von\nx,y,x,y",
        "from,other\nx,y,x,y",
        "from x | from y | step x | step y",
        "# px py dx dy",
        "# x y dx dy",
    ] {
        let input = format!("{header}\n1,1,2,3");
        assert_eq!(run_with("batch", &input).refused(1, "--columns"), "", "{header}");
    }
    run_with("batch", "from,dx,dy\nb2,1,2").refused(1, "--columns");
    assert_eq!(run_with("batch --columns px,py,qx,qy", "px,py,qx,qy\n1,1,2,3").answer(), "1\n");
    run_with("batch", "Here are my pairs\n0 0 1 2").refused(1, "delete the line if it is a title");
}

#[test]
fn the_row_names_that_r_writes_are_skipped_with_any_separator() {
    for separator in [" ", ",", ";", "\t", "|"] {
        for (options, table) in [
            ("", "'x1' 'y1' 'x2' 'y2'\n'1' 0 0 7 7\n'2' 0 0 1 2"),
            ("", "'note' 'y2' 'x2' 'y1' 'x1'\n'first' 'far' 7 7 0 0\n'second' 'near' 2 1 0 0"),
            ("", "'to' 'from'\n'1' 'h8' 'a1'\n'2' 'b3' 'a1'"),
            ("--columns c,d,a,b", "'a' 'b' 'c' 'd'\n'1' 7 7 0 0\n'2' 1 2 0 0"),
        ] {
            let table = table.replace('\'', "\"").replace(' ', separator);
            assert_eq!(run_with(&format!("batch {options}"), &table).answer(), "6\n1\n", "{table}");
        }
    }
    // R puts no quotes around numbers, and always around its header, so these rows have a cell too many.
    for table in ["'x1','y1','x2','y2'\n'0','0','7','7','1'", "x1,y1,x2,y2\n'0',0,7,7,1"] {
        assert_eq!(run_with("batch", table.replace('\'', "\"")).refused(1, "line 2"), "");
    }
}

#[test]
fn a_first_line_that_counts_the_columns_is_refused() {
    for (options, input) in [
        ("", "0,1,2,3\n0,0,7,7"),
        ("", "0;1;2;3"),
        ("", "Pairs\n0\t1\t2\t3"),
        ("", ",0,1,2,3\n0,0,0,7,7"),
        ("--columns 2,3,4,5", ",0,1,2,3\n0,0,0,7,7"),
    ] {
        let finished = run_with(&format!("batch {options}"), input);
        assert_eq!(finished.refused(1, "the header that pandas writes"), "", "{input}");
    }
    for input in ["0 1 2 3", "0, 1, 2, 3", "(0,1),(2,3)", "x1,y1,x2,y2\n0,1,2,3", "1\n0,1,2,3"] {
        assert_eq!(run_with("batch", input).answer(), "4\n", "{input}");
    }
}

#[test]
fn columns_with_no_role_are_ignored() {
    for input in [
        "id,from,to,note\n7,a2,c5,from c5 to a2",
        "id,from,to,note\n7,a2,c5",
        "id,from,to,note\n7,a2,c5,one, two",
        "from,to,via,other\na2,c5,b1,b2",
        "note,from,to\n\"one, (two\",a2,c5",
        "note,from,to\n:),a2,c5",
        "note,from,to\n:(,a2,c5",
        "note,from,to\n(say \")\", then),a2,c5",
        "note,from,to\n5\" long,a2,c5",
        "sx,sy,tx,ty,dx,dy\n0,1,2,4,2,3",
        "x,y,x2,y2,day,color,index\n0,1,2,4,1,2,3",
        "id\tto\tnote\tfrom\n\tc5\ta b\ta2",
        "from,to,start_time,knight,file,q1\na2,c5,9,b1,f,0",
        ",y1,x1,y2,x2\n7,1,0,4,2",
        "x1,y1,x2,y2,moves\n0,1,2,4",
        "x1,y1,x2,y2,moves,,\n0,1,2,4,1,,",
        "x1,y1,x2,y2\n0,1,2,4,",
        "id to from\n7  c5 a2",
        "y1 x1 y2 x2 moves\n1 0 4 2",
        "id x1 y1 x2 y2\n 7  0  1  2  4",
        "   y1  x1  y2  x2\n0   1   0   4   2",
        "\tx1\ty1\tx2\ty2\tnote\n0\t0\t1\t2\t4\t",
        "\tx1\ty1\tx2\ty2\tnote\n0\t1\t2\t4\ttext",
        "Game #,from,to\n1,a2,c5",
        "id, # of tries, from, to\n1, 3, a2, c5",
        "id,from,to\n#1,a2,c5",
        "note,from,to\nrun # 4,a2,c5 # one, two",
        "x1,y1,x2,y2,n\n0,1,2,4,1 # one, two",
        "x1 y1 x2 y2 n note\n0 1 2 4 # one two three",
        "id x1 y1 x2 y2 tag\n7 0 1 2 4 #4",
    ] {
        let (_, row) = input.split_once('\n').unwrap();
        let twice = format!("{input}\n# a, b, c, d, e, f\n#x\n{row}");
        assert_eq!(batch(&twice).answer(), "1\n1\n", "{input}");
    }
}

#[test]
fn notes_say_what_was_skipped() {
    let finished = run_with("batch", "Knight moves,,,\n\nx1,x2,y1,y2\n0,1,0,2\n;;\n1,7,0,7\n");
    let notes = "note: stdin, line 1: skipped the heading \"Knight moves,,,\"\n\
                 note: stdin, line 3: skipped the heading \"x1,x2,y1,y2\": the start is \
                 \"x1\" (column 1), \"y1\" (column 3), and the target is \
                 \"x2\" (column 2), \"y2\" (column 4)\n\
                 note: stdin, line 5: skipped an empty row\n";
    assert_eq!(finished, Finished { status: 0, stdout: "1\n5\n".into(), stderr: notes.into() });
    let note = "the start is \"from\" (column 2), and the target is \"to\" (column 1)\n";
    assert!(run_with("batch", "to,from\na1,b3").stderr.ends_with(note));
}

#[test]
fn a_row_that_does_not_fit_its_header_is_refused() {
    for (input, words) in [
        ("id,x1,y1,x2,y2,n\n0,1,2,4,1", "the header has 6 cells, but this row has 5"),
        ("n,x1,y1,x2,y2\nsay,0,0,1,2,4", "the header has 5 cells, but this row has 6"),
        ("x1,y1,x2,y2\n,0,1,2,4", "the header has 4 cells, but this row has 5"),
        ("x1,y1,x2,y2,moves\n1,0,1,2,4,", "the header has 5 cells, but this row has 6"),
        ("\"x1\",\"y1\",\"x2\",\"y2\"\n\"2\",0,0,1,", "the header has 4 cells"),
        ("id,from,to\n7,a2,c5,b1", "the header has 3 cells, but this row has 4"),
        ("x1 y1 x2 y2 n\n0  1  2     4", "the header has 5 cells, but this row has 4"),
        ("x1 y1 x2 y2 n\n 0 1 2 4", "the header has 5 cells"),
        ("id x1 y1 x2 y2\n0 1 2 4", "the header has 5 cells"),
        ("   x1  y1  x2  y2 note\n0   1   2   4   1", "the header has 6 cells"),
        ("x1,y1,x2,y2,n\n0,1,,2,4", "column 3 has no value"),
        ("x1\ty1\t\tx2\ty2\n0\t1\t2\t4\t", "column 5 has no value"),
        ("\tx1\ty1\tx2\ty2\n0\t0\t1\t2\t", "column 5 has no value"),
        ("id,from,to\n1,,\n2,a2,c5", "column 2 has no value"),
        ("name,from,to\nfirst,,\nsecond,a2,c5", "column 2 has no value"),
        ("name,from,to\nfirst try,al,cS\nsecond,a2,c5", "found \"al\""),
        ("id,from,to\n#1,al,c5\n#2,a2,c5", "found \"al\""),
        ("Start;Ziel\nfoo;bar\na2;c5", "found \"foo\""),
        ("to,from\nfrom,to\na2,c5", "found \"from\""),
        ("x1;y1;x2;y2\n0,1;2,4;;", "expected one whole number, found \"0,1\""),
        ("x1;y1;x2;y2\n0,1;2,4", "expected one whole number"),
        ("x1\ty1\tx2\ty2\n0,1\t2,4", "expected one whole number"),
        ("x1,y1,x2,y2\n\"0,1\",2,4,", "expected one whole number"),
        ("x1,y1,x2,y2\n0,- 1,2,4", "expected one whole number"),
        ("from,to\n0 1 2 4,", "found \"0 1 2 4\""),
        ("y1 x1 y2 x2\na2 4 2", "expected four numbers"),
        ("from,to,note\na2,c5,\"two\na2,c5,lines\"", "a cell in quotes must end on its line"),
        ("from,to,note\n#NV,c5,some words", "column 1 has no value"),
        ("from,to,note\n,#NV,some words", "column 1 has no value"),
        ("id,x1,y1,x2,y2,note\n7,#DIV/0!,1,2,4,text", "the header has 6 cells"),
    ] {
        let Finished { status, stdout, stderr } = batch(input);
        assert!(status == 1 && stdout.is_empty(), "{input}");
        assert!(
            stderr.contains("error: stdin, line 2: ") && stderr.contains(words),
            "{input}: {stderr}"
        );
    }
}

#[test]
fn the_option_is_suggested_only_where_it_can_help() {
    for (input, can_help) in [
        ("7,a1,b3", true),
        ("7 0 0 1 2", true),
        ("a8\nh1", false),
        ("from a1", false),
        ("a9 b3", false),
        ("0,0,9,9", false),
        ("a1 b3\n7,a1,b3", false),
        ("id,from,to\n7,al,b3", false),
        ("x1;y1;x2;y2\n1,5;2,5;;", false),
        ("from,to,note\na1,b3,\"two\nlines\"", false),
    ] {
        let Finished { status, stderr, .. } = run_with("batch", input);
        assert_eq!((status, stderr.contains("--columns")), (1, can_help), "{input}");
    }
    assert!(!run_with("batch --columns 1,2", "7,a1,b3").stderr.contains("--columns"));
}

#[test]
fn numbered_columns_are_refused_if_they_may_count_row_names() {
    for table in [
        "\"V1\" \"V2\" \"V3\" \"V4\"\n\"1\" 0 0 1 2\n",
        "V1 V2 V3 V4\n1 0 0 1 2\n",
        "\"a\"\t\"b\"\t\"c\"\t\"d\"\t\"note\"\n\"1\"\t0\t0\t1\t2\t\"x\"\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,0,1,2\n",
    ] {
        run_with("batch --columns 1,2,3,4", table).refused(1, "row name");
    }
    // These follow the advice, or can only mean to count the row names.
    for (columns, table) in [
        ("1,2,3,4", "V1 V2 V3 V4\n0 0 1 2\n"),
        ("2,3,4,5", "id V1 V2 V3 V4\n1 0 0 1 2\n"),
        ("2,3,4,5", "V1 V2 V3 V4\n1 0 0 1 2\n"),
        ("2,3,4,5", ",V1,V2,V3,V4\n1,0,0,1,2\n"),
    ] {
        assert_eq!(run_with(&format!("batch --columns {columns}"), table).answer(), "1\n");
    }
}
