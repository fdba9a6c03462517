//! The lines that `batch` skips, and the faulty rows that look like them.

use crate::common::command::{Finished, run_with};
use crate::headers::batch;

#[test]
fn a_title_changes_nothing_above_the_header_and_is_an_error_below_it() {
    for title in [
        "From A to B",
        "Position target",
        "Start to finish",
        "Target squares | Knight",
        "Pairs to test, March",
        "Knight, moves",
        "Knight moves,,,",
        "Moves by row and by column of the board",
        "Row",
        "Row and column",
        "Exported by Bob, end of term",
        "End,,,",
        ",Züge für März",
        ",起点",
        "sep=;",
        "Run 10:00 11:00",
        "Results for Q1",
        "2026 results",
        "Table 1: pairs",
        "pairs_v2.csv",
        "size=8 moves=3",
        "Exported 2026-01-05T10:00:00",
        "起点和终点 2026",
    ] {
        assert_eq!(batch(&format!("{title}\n0,1,2,4\na2 c5")).answer(), "1\n1\n", "{title}");
        assert_eq!(batch(&format!("{title}\nto;from\nc5;a2")).answer(), "1\n", "{title}");
        let below = batch(&format!("to,from\n{title}\nc5,a2"));
        assert_eq!(below.refused(1, "error: stdin, line 2: "), "", "{title}");
    }
    for doubtful in [
        "Target square",
        "Target squares",
        "\tEnd square Start square",
        "To and from",
        "Trips to town, from home",
    ] {
        batch(&format!("{doubtful}\na2 c5")).refused(1, "--columns");
    }
}

#[test]
fn text_with_no_header_and_no_pair_is_refused() {
    run_with("batch", "these are only words\nand there is no pair\n").refused(1, "only words");
    run_with("batch", "some words\n".repeat(200)).refused(1, "line 101: expected a square");
    run_with("batch", "words\n".repeat(100) + "a1 b3").answer();
    run_with("batch", "words\n".repeat(101) + "a1 b3").refused(1, "line 101: expected a square");
    for no_rows in ["", "# nothing today\n", "id,from,to\n"] {
        assert_eq!(run_with("batch", no_rows).answer(), "");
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
        assert_eq!(batch(&format!("{row}\na2 c5")).refused(1, "error: stdin, line "), "", "{row}");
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
        assert_eq!(batch(&format!("a2 c5\n{row}\na2 c5")).refused(1, "line 2: expected"), "1\n");
        assert_eq!(batch(&format!("{row}\na2 c5")).refused(1, "line 1: "), "", "{row}");
    }
    for comment in [
        "#",
        "# NV",
        "#a2 c5",
        "#A2 C5",
        "#0,1,2,4",
        "#x1,y1,x2,y2",
        "#X,Y",
        "#X,1,2,4",
        "#why?",
        "#pairs,,,",
        "#TODO fix",
        "#TODO a2 c5",
        "#N/A means none",
        "#skip a2",
        "#TEST 1",
    ] {
        let Finished { status, stdout, stderr } = batch(&format!("a2 c5\n{comment}\na2 c5 #N/A"));
        assert_eq!((status, &*stdout, &*stderr), (0, "1\n1\n", ""), "{comment}");
    }
}
