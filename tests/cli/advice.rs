//! Each piece of advice is followed as a user would, and must lead to the known board.

use crate::common::command::{finish, program};
use crate::levels::{OPTIONS, without_command};

/// What a user does on reading some advice.
#[derive(Clone, Copy, Debug)]
enum Step {
    /// Copies `--floor` and its value from the message.
    AddFloor,
    /// Adds `--board` with the true size, if the message offers that option.
    AddBoard(&'static str),
    /// Replaces the value of `--walls` with the text that follows these words of the message.
    CopyWalls(&'static str),
    /// Adds `--walls` with the true walls, if the message offers that option.
    AddWalls(&'static str),
    DeleteListedLines,
    CommentOutListedLines,
    /// If the message has these words, replaces one piece of the text with another.
    Edit(&'static str, &'static str, &'static str),
}
use Step::*;

struct User {
    arguments: Vec<String>,
    text: String,
}

impl User {
    fn new(arguments: &str, text: &str) -> Self {
        Self {
            arguments: arguments.split_whitespace().map(String::from).collect(),
            text: text.replace('/', "\n"),
        }
    }

    fn run(&self) -> crate::common::command::Finished {
        finish(&mut program(&self.arguments), self.text.as_bytes())
    }

    fn follow(&mut self, step: Step) {
        let finished = self.run();
        let error = finished.stderr.lines().find(|it| it.starts_with("error")).expect("an error");
        for option in ["--board", "--floor"] {
            let is_given = self.arguments.iter().any(|it| it == option);
            let is_unfit = is_given || (option == "--board" && self.arguments[0] == "levels");
            assert!(!(is_unfit && error.contains(option)), "{error}");
        }
        let after = |words: &str| {
            error.split_once(words).unwrap_or_else(|| panic!("{words:?} in {error}")).1
        };
        match step {
            AddFloor => {
                let floor = after("add --floor '").split('\'').next().unwrap();
                self.arguments.extend(["--floor".into(), floor.into()]);
            }
            AddBoard(size) => {
                let offered = after("with --board ");
                assert!(offered.starts_with("WxH") || offered.starts_with(size), "{error}");
                self.arguments.extend(["--board".into(), size.into()]);
            }
            AddWalls(walls) => {
                after("with --walls");
                self.arguments.extend(["--walls".into(), walls.into()]);
            }
            CopyWalls(words) => {
                let at = self.arguments.iter().position(|it| it == "--walls").unwrap();
                self.arguments[at + 1] =
                    after(words).split([' ', '"']).next().unwrap().trim_end_matches(',').into();
            }
            DeleteListedLines | CommentOutListedLines => {
                let list = after("delete what is no row, or start it with ; to make it a comment:");
                let edited = |(line, number): (&str, u32)| match (
                    list.contains(&format!(" line {number} (")),
                    step,
                ) {
                    (true, DeleteListedLines) => String::new(),
                    (true, _) => format!(";{line}\n"),
                    _ => format!("{line}\n"),
                };
                self.text = self.text.lines().zip(1..).map(edited).collect();
            }
            Edit(words, old, new) => {
                after(words);
                self.text = self.text.replacen(&old.replace('/', "\n"), &new.replace('/', "\n"), 1);
            }
        }
    }
}

#[test]
fn the_advice_for_a_grid_leads_to_its_board() {
    let write_row = |old, new| Edit("if the blank line is a row, write out its squares", old, new);
    for (options, text, steps, known) in [
        ("", "#   #/#   #/#   #", &[AddFloor][..], "#...#/#...#/#...#"),
        ("", "# # #/# # #/#   #", &[AddBoard("3x3")], "###/###/#.#"),
        ("", "###  /#  # /  ###/     ", &[AddFloor], "###../#..#./..###/....."),
        ("", "###  /#  # /  ###/     ", &[AddBoard("5x4")], "###../#..#./..###/....."),
        ("", "####/# .#/#  ###/#@$  #/######", &[AddFloor], "####../#..#../#..###/#....#/######"),
        ("--walls % --board 3x2", "%. /o ,", &[AddFloor], "#../..."),
        ("", "['#  ', '  #', '  #']", &[AddFloor], "#../..#/..#"),
        ("--walls #", "['a b', '# ##', ' #']", &[AddFloor], "..../#.##/.#.."),
        ("", "## #/#  #/    /## #", &[AddFloor], "##.#/#..#/..../##.#"),
        ("", "## #/#  #//## #", &[write_row("//", "/    /"), AddFloor], "##.#/#..#/..../##.#"),
        ("", ".,#/.,./,/#,.", &[write_row("/,/", "/.,./")], ".#/../../#."),
        ("", ".#/..//#.", &[Edit("delete it", "//", "/")], ".#/../#."),
        (
            "",
            " #  #/   # /  ## ",
            &[Edit("delete the extra ones", " #  #/   # /  ## ", "#  #/  # / ## ")],
            "#..#/..#./.##.",
        ),
        ("", "3 4/1 1/3 4/..../.#../...#", &[DeleteListedLines], "..../.#../...#"),
        ("--walls 1", "3 4/1 1/3 4/0000/0100/0001", &[CommentOutListedLines], "..../.#../...#"),
        ("", "Level 1/####/#@ ##/#####", &[CommentOutListedLines, AddFloor], "####./#..##/#####"),
        (
            "--walls 1",
            "# Made: 1/# Mode: 10/0,0,1/0,0,0/1,0,0",
            &[DeleteListedLines],
            "..#/.../#..",
        ),
        (
            "",
            "#######/# # # #/# ### #/Author: Bob",
            &[DeleteListedLines],
            "#######/#.#.#.#/#.###.#",
        ),
        ("", "..#../..#../..#../0 0 4 2", &[CommentOutListedLines], "..#../..#../..#.."),
        ("", "####/# .#/#  ##/Title: One", &[CommentOutListedLines, AddFloor], "####./#..#./#..##"),
        ("", "XXXX/X  X/X XXX", &[AddWalls("X"), AddFloor], "####./#..#./#.###"),
        ("--walls 1", "[[1u8,0],[0,0]]", &[Edit("without a suffix", "u8", "")], "#./.."),
        ("--walls 1", "0b1,0/0,0", &[Edit("or a prefix", "0b", "")], "#./.."),
        (
            "--walls 1",
            "m[2][2]={{1,0},{0,0}}",
            &[Edit("only the list of the rows", "m[2][2]=", "")],
            "#./..",
        ),
        ("--walls 1-3", "001/002", &[CopyWalls("out as ")], "..#/..#"),
        ("--walls 12", "0,0,1/0,0,2", &[CopyWalls("write \"")], "..#/..#"),
        ("--walls 1", "[0,0,0,0,0,0,/0,1,0,0,0,0]", &[AddBoard("4x3")], "..../...#/...."),
        ("--walls 9", "0,1,2/0,0,9/0,0,0", &[AddBoard("3x3")], ".../..#/..."),
        ("--walls 2", "2 2/0 2/0 0", &[Edit("write it as 2x2", "2 2", "2x2")], ".#/.."),
        ("--walls 2", "2 2/0 2/0 0", &[AddBoard("2x3")], "##/.#/.."),
    ] {
        let map = "map --grid - --origin top --piece 0,1 1,1";
        let mut user = User::new(&format!("{map} {options}"), text);
        steps.iter().for_each(|&step| user.follow(step));
        assert_eq!(user.run().answer(), User::new(map, known).run().answer(), "{text}");
    }
}

#[test]
fn the_advice_for_one_level_keeps_the_others_whole() {
    let size_line = |old, new| Edit("on a line above this level", old, new);
    for (options, text, steps, known) in [
        ("", "S   #/#   #/#   G", &[AddFloor][..], "S...#/#...#/#...G"),
        ("", "S   #/#   #/#   G", &[size_line("S   #", "5x3/S   #")], "S...#/#...#/#...G"),
        ("", "Level 2/S...#/....G", &[CommentOutListedLines], "S...#/....G"),
        ("", "Level 2//S...#/....G", &[CommentOutListedLines], "S...#/....G"),
        ("--walls #", "a,b,c/S,.,./.,.,G", &[size_line("a,b", "3x3/a,b")], ".../S../..G"),
        (
            "",
            "[S,.,.,.,/.,G]",
            &[Edit(
                "put each row on a line, below a line with the size",
                "[S,.,.,.,/",
                "3x2/[S,.,./.,",
            )],
            "S../..G",
        ),
    ] {
        let (levels, pack) =
            (format!("{OPTIONS} --piece 0,1 -"), |level| format!("S.#./...G//{level}//SG"));
        let mut user = User::new(&format!("{levels} {options}"), &pack(text));
        steps.iter().for_each(|&step| user.follow(step));
        let expected = User::new(&levels, &pack(known)).run().answer();
        assert_eq!(without_command(&user.run().answer()), without_command(&expected), "{text}");
    }
}
