//! Which way up a grid is, and in which order a pair of numbers stands.

use crate::common::command::{run, run_with, scratch_folder};

/// The wall is on row 1 and in column 2, counted from the top.
const GRID: &str = "S...\n..#.\n.G..\n....\n";

#[test]
fn wherever_numbers_meet_a_grid_the_origin_is_required() {
    for command in [
        "0,0 2,1",
        "a1 2,1",
        "count S 2,1",
        "--blocked 3,3 S G",
        "--jumps 1,2 S G",
        "path S G",
        "map S",
        "map --csv 0,0",
        "table --lang c",
        "table --lang rust --to G",
    ] {
        let finished = run_with(&format!("{command} --grid - --walls #"), GRID);
        assert!(["bottom", "top", "matrix"].iter().all(|it| finished.stderr.contains(it)));
        assert_eq!(finished.refused(2, "--origin"), "", "{command}");
    }
    run_with("path --grid - a1 c2", format!("{0}\n{0}", ".".repeat(27))).refused(2, "--origin");
}

#[test]
fn names_and_markers_need_no_origin() {
    for (command, answer) in [
        ("a1 c2", "1\n"),
        ("S G", "1\n"),
        ("count --piece 1,2 --blocked d4 S G", "1\n"),
        ("path a4 G", "a4 b2\n"),
        ("map --csv --piece 0,3 S", "0,-1,-1,1\n-1,-1,-1,-1\n-1,-1,-1,-1\n1,-1,-1,2\n"),
    ] {
        assert_eq!(run_with(&format!("{command} --grid - --walls #"), GRID).answer(), answer);
    }
}

#[test]
fn each_origin_counts_in_its_own_way() {
    for (origin, jump, wall, path) in [
        ("bottom", "1,-2", "2,2", "0,3 1,1\n"),
        ("top", "1,2", "2,1", "0,0 1,2\n"),
        ("matrix", "2,1", "1,2", "0,0 2,1\n"),
    ] {
        let ask = |query: &str| {
            run_with(&format!("{query} --grid - --walls # --origin {origin}"), GRID).answer()
        };
        assert_eq!(ask(&format!("path --jumps {jump} S G")), path);
        assert_eq!(ask(&format!("--piece king S {wall}")), "unreachable\n");
    }
    assert_eq!(run("path --board 3x2 --origin matrix --base 1 1,1 2,3").answer(), "1,1 2,3\n");
    run("--board 3x2 --origin matrix 0,0 2,1").refused(1, "(a1 to c2, or 0,0 to 1,2)");
}

#[test]
fn in_a_matrix_the_names_of_axes_keep_their_meaning() {
    let file = scratch_folder("matrix").join("grid");
    std::fs::write(&file, "...\n...\n").unwrap();
    let batch = |options: &str, input| {
        run_with(&format!("batch --grid \"{}\" {options}", file.display()), input)
    };
    for (columns, input) in [
        ("", "0,0,1,2"),
        ("", "from;to\n0,0;1,2"),
        ("", "row1,col1,row2,col2\n0,0,1,2"),
        ("", "x1,y1,x2,y2\n0,0,2,1"),
        ("", "id,to (x y),from (x y)\n7,2 1,0 0"),
        ("--columns 2,3,4,5", "7,0,0,1,2"),
        ("--columns a,b,c,d", "a,b,c,d\n0,0,1,2"),
        ("--columns r1,c1,r2,c2", "r1,c1,r2,c2\n0,0,1,2"),
        ("--columns x1,y1,x2,y2", "x1,y1,x2,y2\n0,0,2,1"),
        ("--columns 2,3,4,5", "id,a row,a col,b row,b col\n7,0,0,1,2"),
        ("--columns 3,2,5,4", "id,a row,a col,b row,b col\n7,0,0,1,2"),
    ] {
        let options = format!("--origin matrix --jumps 1,2 {columns}");
        assert_eq!(batch(&options, input).answer(), "1\n", "{input}");
    }
    batch("--origin matrix --columns 2,1,4,3", "1,2,0,0").refused(1, "found \"2,1\"");
    assert_eq!(batch("", "a1 c2\n0,0 2,1").refused(1, "--origin matrix"), "1\n");
}

#[test]
fn generated_functions_take_x_and_y_in_a_matrix_too() {
    let body = |options: &str| {
        let source = run_with(&format!("table --lang c --grid - --walls # {options}"), GRID);
        source.answer().split_once("\n//\n").unwrap().1.to_owned()
    };
    assert_eq!(
        body("--origin matrix --jumps 2,1 --to 2,1"),
        body("--origin top --jumps 1,2 --to G")
    );
}
