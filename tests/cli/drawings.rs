//! The three rules for a drawing, a stated size, and a named floor.

use crate::common::command::{run, run_with};
use crate::grids::{assert_refused, read};

const SPACES: &str = "--floor \" \"";

/// In the `cases`, a slash ends a line. The square at the lower left shows as free.
#[track_caller]
fn assert_read(cases: &[(&str, &str, &str)]) {
    for (options, grid, squares) in cases {
        let found = read(options, &grid.replace('/', "\n")).map(|it| it.replace('\n', "/"));
        assert_eq!(found.as_deref(), Ok(*squares), "{options} {grid}");
    }
}

#[test]
fn the_examples_of_the_manual_have_their_boards() {
    let manual = include_str!("../../docs/input-formats.md");
    let rules = Vec::from_iter(manual.lines().filter(|line| line.starts_with("| **")));
    assert_eq!(rules.len(), 3);
    for rule in rules {
        let [.., example, size, _] = Vec::from_iter(rule.split('|'))[..] else { panic!("{rule}") };
        let grid = example.trim().trim_matches('`').replace('·', " ").replace('/', "\n");
        let squares = read("", &grid).unwrap();
        let (width, height) = (squares.find('\n').unwrap(), squares.lines().count());
        assert_eq!(format!("{width}×{height}"), size.trim());
    }
}

#[test]
fn beside_a_drawn_floor_spaces_are_no_squares() {
    assert_read(&[
        ("", "  .# /  .. ", ".#/.."),
        ("", ". #//. .", ".#/.."),
        ("", "#.#/    ..#/    ...", "#.#/..#/..."),
        ("--walls X", " o X/ o o", ".#/.."),
        ("--walls #", "#.#./,,,,/....", "#.#./..../...."),
    ]);
    let block = "......../......../..####../..####../..####../..####../......../........";
    assert_read(&[("", block, block)]);
}

#[test]
fn spaces_are_floor_between_a_closed_top_and_bottom() {
    assert_read(&[
        ("", "#####/#   #/## ##/", "#####/#...#/.#.##"),
        ("", "#### /# ## /#  # /#    /#### /", "####/#.##/#..#/#.../.###"),
        ("", " #### / # ## /    # / #### /", "####/#.##/...#/.###"),
        ("", "\t####/\t#  #/\t####/\t", "####/#..#/.###"),
        ("", "  /####/#  #/####/   ", "####/#..#/.###"),
        ("", "# # # #/# #   #/# # # #", "####/##.#/.###"),
        ("--walls %", "%%%%%/%. o%/  .. /%%%%%", "#####/#...#/...../.####"),
        ("--walls 墙", "墙墙 墙墙/墙   墙/墙墙墙墙墙", "##.##/#...#/.####"),
    ]);
}

#[test]
fn spaces_are_floor_in_a_tight_rectangle() {
    assert_read(&[
        ("", " ## #/## ##/", ".##.#/.#.##"),
        ("--walls #", "#@ $#/# $ #/#>  #", "#...#/#...#/....#"),
        ("--walls X", "\"X  X\"/\"XX X\"/", "#..#/.#.#"),
        ("--walls \"# \"", "#. .#/.. ../", "#.#.#/..#.."),
    ]);
}

#[test]
fn any_other_spaces_are_refused() {
    for (options, grid) in [
        ("", "#  # /#  # /"),
        ("", "    #  #/     #  /"),
        ("", "## #/   #/####/    /"),
        ("", "# # #/# # #/#   #"),
        ("", "###/   /###/"),
        ("", "#. #/# .#/"),
        ("", ".# ../.. .#"),
        ("", "# . .   #/#   . . #/"),
        ("", "#  #/#\t #/"),
        ("", "####/#  /####"),
        ("", "####/    # ##/    ####/"),
        ("", "['  .#', '  ..']"),
        ("--walls #", "####/#@.#/  #.>#/  ####/"),
        ("--walls #", "S   #/#   #/#   G"),
        ("--board 4x4", "     # #/       #/     #  /        /"),
        ("--walls \"# \"", "#. . /#. . /"),
    ] {
        assert_refused(options, &grid.replace('/', "\n"), "if each space is a square, add --floor");
    }
}

#[test]
fn a_stated_size_takes_a_floor_of_spaces_as_typed() {
    assert_read(&[
        ("--board 5x2", "# # #/#   #/", "#.#.#/....#"),
        ("--board 3x2", "# # #/#   #/", "###/..#"),
        ("", "2 5/# # #/#   #/", "#.#.#/....#"),
        ("--board 5x4", "###  /#  # /  ###/     /", "###../#..#./..###/....."),
        ("--board 5x3", "#### /#  # /#### /", "####./#..#./.###."),
        ("--walls # --board 5x4", "###/#.###/#@  #/#####", "###../#.###/#...#/.####"),
    ]);
    for grid in ["..#.\n...\n#...", "####\n#.#\n####", "0010\n000\n1000"] {
        assert_refused("--walls #1 --board 4x3", grid, "line 2 has 3 squares");
    }
}

#[test]
fn with_the_floor_named_nothing_is_guessed() {
    assert_read(&[
        (SPACES, "# # #/#   #", "#.#.#/....#"),
        (SPACES, " /  #/ /", ".../..#/..."),
        ("--floor \" .$@\"", "; 1//  ###/###.#/#@$/###", "..###/###.#/#..../.##.."),
        ("--walls \"# \" --floor .", " .#/..", "#.#/..#"),
        ("--floor ab", "  a #/  b a", ".#/.."),
        ("--floor 0123", "0123/00#0/0000", "..../..#./...."),
        ("--floor ,.", ",.#/.,.", "..#/..."),
    ]);
    assert_eq!(run_with(&format!("--grid - {SPACES} S G"), "S   #\n#   #\n#   G").answer(), "2\n");
    for (options, grid, words) in [
        (SPACES, "Level\n#####\n#   #", "line 1: column 1: expected a wall, the floor or a marker"),
        (SPACES, "###\n#\t#", "line 2, column 2: this character cannot be a square"),
        (SPACES, "# #\n\n# #", "line 3 follows a blank line"),
        ("--floor . --board 2x4", "##\n##\n  \n##", "line 4 follows a blank line"),
        ("--floor .", "#.#\n# #\n###", "put a space in the floor too"),
        ("--floor \" \" --board 3x3", "# #\n# #", "the size is given as 3x3"),
    ] {
        assert_refused(options, grid, words);
    }
    run("--floor . a1 b3").refused(2, "--floor needs a --grid");
    run("--grid - --floor= a1 b3").refused(2, "--floor needs a character");
}
