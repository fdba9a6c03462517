//! What stands above and between the pairs of `batch`: headers, titles, comments and failed formulas.

use crate::common::command::{Finished, run_with};

/// Here only the way from a2 to c5, which is 0,1 to 2,4, takes one move.
fn batch(input: &str) -> Finished {
    run_with("batch --board 3x5 --jumps 2,3", input)
}

#[test]
fn a_header_or_a_title_never_gives_a_wrong_answer() {
    for (options, input, answer) in [
        ("", "From X,To X,From Y,To Y\n0,1,0,2", "1\n"),
        ("", "x1,y1,y2,x2\n1,0,0,2", "3\n"),
        ("--blocked b3", "Start Row,Start Col,End Row,End Col\n0,0,2,1", "unreachable\n"),
        ("--piece shogi-knight", "row2,col2,row1,col1\n2,2,0,1", "1\n"),
        ("--piece shogi-knight", "destination,origin\nc3,b1", "1\n"),
        ("", "Year by box index\n0 0 1 2", "1\n"),
        ("--piece shogi-knight", "Tournament starts\nb1 c3", "1\n"),
        ("", "Row 1,Col 1,Row 2,Col 2\n0,0,1,2", "1\n"),
    ] {
        assert_eq!(run_with(&format!("batch {options}"), input).answer(), answer, "{input}");
    }
}

#[test]
fn each_way_to_name_the_columns_is_understood() {
    for input in [
        "x,y,x,y\n0,1,2,4",
        "row,col,row,col\n1,0,4,2",
        "x2,y2,x,y\n2,4,0,1",
        "x,y,x0,y0\n2,4,0,1",
        "xf,yf,xi,yi\n2,4,0,1",
        "bx,by,ax,ay\n2,4,0,1",
        "er,ec,sr,sc\n4,2,1,0",
        "trow,tcol,srow,scol\n4,2,1,0",
        "p2_x,p2_y,p1_x,p1_y\n2,4,0,1",
        "targetposy,targetposx,knighty,knightx\n4,2,1,0",
        "pawnRank,pawnFile,preyRank,preyFile\n1,0,4,2",
        "(y1, x1) (y2, x2)\n(1, 0) (4, 2)",
        "y1,x1 y2,x2\n1,0 4,2",
        "\"y1,x1,y2,x2\"\n\"1,0,4,2\"",
        "\"to\" \"from\"\n\"c5\" \"a2\"",
        "id,to (row,col),from (row,col)\n7,(4,2),(1,0)",
        "to,from\n2,4,0,1",
        "[y1, x1, y2, x2]\n[1, 0, 4, 2]",
        "From X  To X  From Y  To Y\n0 2 1 4",
        "End square Start square\nc5 a2",
        "\tEnd square Start square\nc5 a2",
        "playery,playerx,rivaly,rivalx\n1,0,4,2",
        "rowb,colb,rowa,cola\n4,2,1,0",
        "rows,cols,rows,cols\n1,0,4,2",
        "myrow,mycol,catrow,catcol\n1,0,4,2",
        "caty,catx,preyy,preyx\n1,0,4,2",
        "y2 x1 x2 y1\n4 0 2 1",
        "x2 y x y2\n2 1 0 4",
        "targets,sources\nc5,a2",
        "to,from\n\"2,4\",a2",
        "to,,from,\n2,4,0,1",
        "id,to,,from,\n7,2,4,0,1",
        "to,y1,x1\n\"2,4\",1,0",
        "y1,x1,y2,x2\na2,c5",
        "x2,x1,y2,y1\nc5,a2",
        "x1,x2,y1,y2\na2,c5",
        "to target,from start\nc5,a2",
        "dx,dy,sx,sy\n2,4,0,1",
        "goal,position\nc5,a2",
        "square2 square1\nc5 a2",
        "Target Field;Start Field\nc5;a2",
        "from_pawn,to_king\na2,c5",
        "From,,To,\nrow,col,row,col\n1,0,4,2",
        "to,from\nto,from\nc5,a2",
        "From A to B\nc1 r1 c2 r2\n0 1 2 4",
        "to_king,from_pawn\nc5,a2",
        "target_id source_node\nc5 a2",
        "Cases: start, end\nid,to,from\n7,c5,a2",
        "to,to,from,from\nx,y,x,y\n2,4,0,1",
        "To,,From,\nx,y,x,y\n2,4,0,1",
        "to_i to_j from_i from_j\n2 4 0 1",
        "id,from_i,to_i,from_j,to_j\n7,0,2,1,4",
        "x',y',x,y\n2,4,0,1",
        "'x1','x2','y1','y2'\n0,2,1,4",
        "to\tfrom\nc5\t\t\ta2",
    ] {
        assert_eq!(batch(input).answer(), "1\n", "{input}");
    }
}

#[test]
fn a_partly_known_header_is_read_from_left_to_right() {
    for input in [
        "Start;Ziel\na2;c5",
        "source,sink\na2,c5",
        ",source,sink\n0,a2,c5",
        "Start;Ziel;Kommentar\na2;c5;",
        "from_i,from_j,to_i,to_j\n0,1,2,4",
        "start_0,start_1,end_0,end_1\n0,1,2,4",
        "from,from,to,to\nx,y,x,y\n0,1,2,4",
        "from,from,to,to\ny,x,y,x\n1,0,4,2",
        "x1 y1 x2 other\n0 1 2 4",
    ] {
        assert_eq!(batch(input).answer(), "1\n", "{input}");
    }
}

#[test]
fn a_prime_tells_the_target_from_the_start() {
    assert_eq!(run_with("batch --jumps 2,5", "x,y',x',y\n1,5,3,0").answer(), "1\n");
}

#[test]
fn a_note_says_what_was_assumed() {
    for (input, answer, note) in [
        (
            "x,y,offset_x,offset_y\n0,0,7,7",
            "6\n",
            "the start is \"x\" (column 1), \"y\" (column 2), and the target is \"offset_x\" (column 3)",
        ),
        (
            "id to from\n7 a1 b3",
            "1\n",
            "the start is \"from\" (column 3), and the target is \"to\"",
        ),
        ("von;nach\na1;b3", "1\n", "leaves the start before the target"),
        ("# x1,x2,y1,y2\n0,7,0,7", "0\n", "its order of the columns is not followed"),
        ("0,1,2,3\n0,0,7,7", "4\n6\n", "line 1: this row looks like a header"),
        ("x1,y1,x2,y2,moves\n0,0,7,7,6,", "6\n", "line 2: this row has one cell more"),
        ("x1,y1,x2,y2,moves\n1,0,7,7,5,", "5\n", "line 2: this row has one cell more"),
        ("\tx1\ty1\tx2\ty2\n0\t0\t7\t7", "6\n", "the start is \"x1\" (column 1)"),
        ("\tx1\ty1\tx2\ty2\tn\n0\t0\t7\t7\t", "6\n", "the start is \"x1\" (column 1)"),
        ("\tto\tfrom\tnote\nb3\ta1\ttext", "1\n", "the start is \"from\" (column 2)"),
    ] {
        let finished = run_with("batch", input);
        assert!(finished.stderr.contains(note), "{finished:?}");
        assert_eq!(finished.answer(), answer, "{input}");
    }
    for input in ["# x1,y1,x2,y2\n0,0,7,7", "0,0,7,7\n0,1,2,3\n# x1,x2,y1,y2"] {
        assert_eq!(run_with("batch", input).stderr, "", "{input}");
    }
}

#[test]
fn columns_with_no_role_are_ignored() {
    for input in [
        "id,from,to,note\n7,a2,c5,from c5 to a2",
        "id,from,to,note\n7,a2,c5",
        "id,from,to,note\n7,a2,c5,one, two",
        "note,from,to\n\"one, (two\",a2,c5",
        "note,from,to\n:),a2,c5",
        "note,from,to\n(say \")\", then),a2,c5",
        "sx,sy,tx,ty,dx,dy\n0,1,2,4,2,3",
        "note,from,to\n\"run #4\",a2,c5",
        "from,to,note\na2,c5,\"run #4\"",
        "from,to,note\na2,c5,5\" long",
        "x,y,x,y,day,color,index\n0,1,2,4,1,2,3",
        "id\tto\tnote\tfrom\n\tc5\ta b\ta2",
        "from,to,start_time,knight,file,q1\na2,c5,9,b1,f,0",
        ",y1,x1,y2,x2\n7,1,0,4,2",
        "x1,y1,x2,y2,moves\n0,1,2,4",
        "x1,y1,x2,y2,moves,,\n0,1,2,4,1,,,",
        "id to from\n7  c5 a2",
        "id x1 y1 x2 y2\n7 0 1 2 4",
        "y1 x1 y2 x2 moves\n1 0 4 2",
        "x1 y1 x2 y2 n\n0  1  2  4",
        "from_x from_y to_x to_y n\n0  1  2  4",
        "from_x from_y to_x to_y n\n0   1  2   4",
        "id x1 y1 x2 y2\n 7  0  1  2  4",
        "\tx1\ty1\tx2\ty2\tnote\n0\t0\t1\t2\t4\t",
        "\tx1\ty1\tx2\ty2\tnote\n0\t0\t1\t2\t4\ttext",
        "note,from,to\n:(,a2,c5",
        "x1 y1 x2 y2 n note\n0 1 2 4 # one two three",
        "id x1 y1 x2 y2 tag\n7 0 1 2 4 #4",
        "note,from,to\nrun #4,a2,c5 # one, two",
        "note,from,to\n5\" long,a2,c5",
    ] {
        let (_, row) = input.split_once('\n').unwrap();
        assert_eq!(
            batch(&format!("{input}\n# a, b, c, d, e, f\n#x\n{row}")).answer(),
            "1\n1\n",
            "{input}"
        );
    }
}

#[test]
fn a_title_changes_nothing() {
    for title in [
        "To and from",
        "From A to B",
        "Target square",
        "Position target",
        "Start to finish",
        "End start-up",
        "Pairs to test, March",
        "Knight, moves",
        "Rows and columns",
        "Moves by row and by column of the board",
        "Row",
        "Row and column",
        "Monday, Tuesday",
        "Exported by Bob, end of term",
        "Totals, starters",
        "End,,,",
        "to/from",
        "from-to,to-from",
        "Run 10:00 11:00",
        "a,b,c,d",
        "Column1,Column2,Column3,Column4",
        "Format: sx sy tx ty",
        "Results for Q1",
        "pairs_v2.csv",
        "size=8 moves=3",
        "Exported 2026-01-05T10:00:00",
    ] {
        assert_eq!(batch(&format!("{title}\n0,1,2,4\na2 c5")).answer(), "1\n1\n", "{title}");
        assert_eq!(batch(&format!("to,from\n{title}\nc5,a2")).answer(), "1\n", "{title}");
    }
    assert_eq!(batch("From A to B\na2 c5\na2 x c5 y\n").status, 1);
}

#[test]
fn a_header_that_does_not_settle_both_squares_is_refused() {
    for header in [
        "to,too",
        "Ziel;Start",
        "sink_node,source_node",
        "id,Start,Ziel",
        "from,start",
        "row,col",
        "row col",
        "x1,x2,y1,note",
        "x1 x2 y1 note",
        "x1,y1,x2,y3",
        "x1,y2,x2,y2",
        "ux,vy,vx,uy",
        "x,y,dx,dy",
        "x1,y1,x2,y2,x3,y3",
        "start_1,start_0,end_1,end_0",
        "From X To X From Y",
        "row col a b",
        "To Bob;From Alice",
    ] {
        let finished = batch(&format!("{header}\n0,1,2,4"));
        assert!(finished.stderr.contains("--columns"), "{finished:?}");
        finished.refused(1, "line 1: expected one header that settles");
    }
    batch("y2 x1,x2 y3\n0,1,2,4").refused(1, "line 1: expected");
    assert!(batch("to,from\nfrom,to\na2,c5").stderr.contains("line 2: expected one header"));
}

#[test]
fn a_row_that_does_not_fit_its_header_is_refused() {
    for (input, words) in [
        ("id,x1,y1,x2,y2,n\n0,1,2,4,1", "the header has 6 cells, but this row has 5"),
        ("n,x1,y1,x2,y2\nsay,0,0,1,2,4", "the header has 5 cells, but this row has 6"),
        ("x1,y1,x2,y2,n\n0,1,,2,4", "found \"2\""),
        ("id,from,to\n7,a2,c5,b1", "found \"b1\""),
        ("from,to,note\na2,c5,\"two\na2,c5,lines\"", "a cell in quotes must end on its line"),
        ("id,from,to\n1,,", "found the end of the line"),
        ("id,from,to,note\nfirst,al,cS,a long note", "found \"al,cS\""),
        ("n,to,y1,x1,m\n2,4,1,0", "the header has 5 cells, but this row has 4"),
        ("y1,x1,y2,x2\na2,4,2", "expected four numbers"),
        ("id,from,to\n#7,a2,c5", "found \"#7\"; for a comment, put a space after #"),
        ("x1,y1,x2,y2\n,0,1,2,4", "the header has 4 cells, but this row has 5"),
        ("x1\ty1\t\tx2\ty2\n0\t1\t2\t4\t", "column 5 is empty"),
        ("\tx1\ty1\tx2\ty2\n0\t0\t1\t2\t", "column 5 is empty"),
        ("x1 y1 x2 y2 n\n0  1  2     4", "do not stand under their names"),
        ("x1 y1 x2 y2 n\n0 1 2  4", "do not stand under their names"),
        ("x1 y1 x2 y2 n\n   0  1  2  4", "do not stand under their names"),
        ("id x1 y1 x2 y2\n0  1     2  4", "do not stand under their names"),
        ("   x1  y1  x2  y2 note\n0   1   2   4   1", "do not stand under their names"),
        ("\"x1\",\"y1\",\"x2\",\"y2\",\"note\"\n\"1\",0,0,1,1,", "one cell more than the header"),
        ("\"x1\",\"y1\",\"x2\",\"y2\"\n\"2\",0,0,1,", "one cell more than the header"),
        ("Start;Via;Ziel\na2;b1;c5", "found \"c5\""),
        ("from,to,note\n#NV,c5,some words", "found \"#NV\""),
        ("from,to,note\n,#NV,some words", "found \"#NV\""),
        ("id,x1,y1,x2,y2,note\n7,#DIV/0!,1,2,4,text", "found \"#DIV/0!\""),
    ] {
        let Finished { status, stdout, stderr } = batch(input);
        assert!(status == 1 && stdout.is_empty(), "{input}");
        assert!(stderr.contains("error: stdin, line 2: ") && stderr.contains(words), "{stderr}");
    }
}

#[test]
fn a_row_with_labels_is_never_skipped() {
    for row in [
        "from:a2 to:c5",
        "from: a2, to: c5",
        "from=a2,to=c5",
        "from_a2,to_a3",
        "起点a2 终点c5",
        "从a2到c5",
        "起点0,1 终点2,4",
        "go_a2 and then_c5",
        "from,a2,to,c5",
        "from,0,1,to,2,4",
        "from:0,1 to:2,4",
        "from (0,1),to (2,4)",
        "from (0,0),to (1,1)",
        "pair a:0 b:1 d:2 e:4",
        "from_x=0,from_y=0,to_x=1,to_y=1",
        "{\"from\":\"a2\",\"to\":\"c5\"}",
        "the best move a2c5",
        "move from square a2 to square c5",
    ] {
        batch(&format!("{row}\na2 c5")).refused(1, "line 1: expected");
    }
}

#[test]
fn a_failed_formula_is_no_comment() {
    for row in [
        "#SPILL!,1,2,4",
        "#SPILL!",
        "#NV;1;2;4",
        "#NV\t1\t2\t4",
        "#NV 1 2 4",
        "#NV c5",
        "#NV #NV",
        "#NV,,,",
        ",#NV,c5",
        "\"#NV\",\"c5\"",
        "#ДЕЛ/0!;1;2;4",
        "#¿NOMBRE?",
        "#Error,1,2,4",
        "#####,1,2,4",
    ] {
        let answers =
            batch(&format!("a2 c5\n{row}\na2 c5")).refused(1, "line 2: expected a square");
        assert_eq!(answers, "1\n", "{row}");
    }
    for comment in [
        "#",
        "# NV",
        "#a2 c5",
        "#A2 C5",
        "#0,1,2,4",
        "#x1,y1,x2,y2",
        "#X,Y",
        "#why?",
        "#pairs,,,",
        "#TODO fix",
        "#TODO a2 c5",
        "#N/A means none",
        "#skip a2",
    ] {
        let Finished { status, stdout, stderr } = batch(&format!("a2 c5\n{comment}\na2 c5 #N/A"));
        assert_eq!((status, &*stdout, &*stderr), (0, "1\n1\n", ""), "{comment}");
    }
    // These could be either.
    for comment in ["#NV", "#TEST 1"] {
        let note = format!("note: stdin, line 1: skipped the comment \"{comment}\"\n");
        assert_eq!(batch(comment), Finished { status: 0, stdout: "".into(), stderr: note });
    }
}
