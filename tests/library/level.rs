//! `Level` with the user's own characters.

use knight_distance::{Error, Level, Piece, Point, Table, distance_table};

const TEXT: &str = "
    S.~$
    $.♜.
    ...E
";
const LEVEL: Level = match Level::parse_with_walls(TEXT, "~♜") {
    Ok(level) => level,
    Err(_) => panic!(),
};

/// The rows of `level` as `.` and `#`, with y = 0 first.
fn rows(level: Level<'_>) -> Vec<String> {
    let (map, board) = (level.blockers([u64::MAX; 2]).unwrap(), level.board());
    let mark = |x, y| if map.is_blocked(Point::new(x, y)) { '#' } else { '.' };
    (0..board.height()).map(|y| (0..board.width()).map(|x| mark(x, y)).collect()).collect()
}

#[test]
fn the_named_characters_are_blocked_from_either_origin() {
    assert_eq!(rows(LEVEL), ["....", "..#.", "..#."]);
    assert_eq!(rows(LEVEL.with_origin_top()), ["..#.", "..#.", "...."]);
    assert_eq!(rows(Level::parse("#.\n..").unwrap().with_origin_top()), ["#.", ".."]);
    for (text, walls) in [("|.\n,|", "|"), ("\u{1}.\n.\u{1}", "\u{1}"), ("⬛️⬜️\n⬜⬛", "⬛️")]
    {
        assert_eq!(rows(Level::parse_with_walls(text, walls).unwrap()), [".#", "#."], "{text}");
    }
}

#[test]
fn characters_are_found_in_a_constant() {
    const FOUND: [Option<Point>; 5] = [
        LEVEL.find('S'),
        LEVEL.with_origin_top().find('S'),
        LEVEL.find('♜'),
        LEVEL.find('$'),
        LEVEL.find(' '),
    ];
    let at = |x, y| Some(Point::new(x, y));
    assert_eq!(FOUND, [at(0, 2), at(0, 0), at(2, 1), None, None]);

    let spare = Point::new(9, 9);
    let (mut one, mut three) = ([spare], [spare; 3]);
    let counts = [&mut [][..], &mut one, &mut three].map(|squares| LEVEL.find_all('$', squares));
    assert_eq!(counts, [2; 3]);
    assert_eq!((one, three), ([Point::new(3, 2)], [Point::new(3, 2), Point::new(0, 1), spare]));
}

#[test]
fn the_macro_takes_a_level_or_its_text() {
    const PLAIN: &str = "..#.\n..#.\n....";
    static TABLES: [Table; 4] = [
        distance_table!(Piece::leaper(0, 1), LEVEL),
        distance_table!(Piece::leaper(0, 1), PLAIN),
        distance_table!(Piece::leaper(0, 1), &PLAIN),
        distance_table!(Piece::leaper(0, 1), LEVEL.with_origin_top()),
    ];
    let moves = TABLES.each_ref().map(|table| table.distance(Point::new(0, 2), Point::new(3, 2)));
    assert_eq!(moves, [7, 7, 7, 3].map(|moves| Ok(Some(moves))));
}

#[test]
fn what_is_no_drawing_is_refused() {
    let unfit = |line, column| Error::UnfitCharacter { line, column };
    for (text, error) in [
        ("\n0,#,0\n0,0,0", unfit(2, 2)),
        ("\"..#\"", unfit(1, 1)),
        ("..\n.\u{7}", unfit(2, 2)),
        ("..\ne\u{301}", unfit(2, 2)),
        ("#.#\n.\u{200d}.", unfit(2, 2)),
        ("0 10 0\n10 0 0", Error::SpacesAsSquares),
        ("S.\n..\n\n.E", Error::BlankLine { line: 4 }),
        ("S.\n\n..\n.E", Error::BlankLine { line: 3 }),
        ("$ #  $ \n$  # $ ", Error::SpacesAsSquares),
        ("S   #\n#   #\n#   G", Error::SpacesAsSquares),
        ("###  \nS  G \n  ###\n     \n", Error::SpacesAsSquares),
        ("#$ $#\n#$$$#", Error::SpacesAsSquares),
        ("#S#\n   \n#E#", Error::SpacesAsSquares),
        ("S#  \nE#  ", Error::SpacesAsSquares),
        ("#S\t#\n#E #", Error::SpacesAsSquares),
        (" S#\nE#", Error::MisalignedLevel { line: 2 }),
        ("####\n#@.#\n  #.>#\n  ####", Error::MisalignedLevel { line: 3 }),
        ("####\n#S E#", Error::MisalignedLevel { line: 2 }),
        ("S..\n.E", Error::RaggedLevel { line: 2, needed: 3, found: 2 }),
        ("\u{fe0f}", Error::EmptyLevel),
    ] {
        assert_eq!(Level::parse_with_walls(text, "#\u{200d}").unwrap_err(), error, "{text}");
    }
    assert_eq!(unfit(2, 3).to_string(), "line 2, column 3: this character cannot be a square");
    assert_eq!(unfit(2, 3).as_str(), "the level has a character that cannot be a square");
    for text in ["o   o\n#   S", "S   .\n#   #", "  S#\n  #.\n  "] {
        assert_eq!(Level::parse_with_walls(text, "#").unwrap().board().area(), 4, "{text}");
    }
}

#[test]
fn csv_is_refused_unless_the_comma_is_a_wall() {
    for (text, walls) in [
        ("-1,42,-1\n-1,-1,43", "42,43"),
        ("0,1\n2,0", "1,2"),
        ("0,1\n2,0", "1, 2"),
        ("0,1\n2,0", "12,"),
        ("010\n2,0", "1,2"),
        (".,#\n*,.", "#,*"),
    ] {
        assert_eq!(Level::parse_with_walls(text, walls).unwrap_err(), Error::CsvLevel, "{walls}");
    }
    for walls in ["#,", ",#", ",#*", "#,*~"] {
        assert_eq!(rows(Level::parse_with_walls(",,,\n.#,", walls).unwrap()), [".##", "###"]);
    }
    assert_eq!(rows(Level::parse_with_walls("012\n200", "1, 2").unwrap()), ["#..", ".##"]);
}

#[test]
fn blank_lines_may_stand_around_the_level_or_between_all_its_rows() {
    for text in
        ["\n\n#.\n..\n\n", "#.\n\n..", "```\n#.\n..\n```", "; 1\n#.\n..\n  ;,", "#.\n  \n..\n  "]
    {
        assert_eq!(rows(Level::parse(text).unwrap()), ["..", "#."], "{text}");
    }
}

#[test]
fn every_second_column_may_part_the_squares_and_spaces_may_be_floor() {
    for (text, squares) in [
        ("# # # #\n# S   #\n# # # #", &["####", "#..#", "####"][..]),
        ("##S#\n   #\nE## ", &[".##.", "...#", "##.#"]),
        ("\n  ####\n   S##\n  # E \n  ####\n  ", &["####", "#...", "..##", "####"]),
        ("\t#### \n\t S## \n\t# E  \n\t#### \n\t", &["####", "#...", "..##", "####"]),
        ("#####\n#. $#\n#####", &["#####", "#...#", "#####"]),
    ] {
        assert_eq!(rows(Level::parse_with_walls(text, "#").unwrap()), squares, "{text}");
    }
    let spaced = Level::parse_with_walls("# # # # #\nS     E #\n# # # # #", "#").unwrap();
    assert_eq!(
        [spaced.find('S'), spaced.find('E')],
        [(0, 1), (3, 1)].map(|it| Some(Point::new(it.0, it.1)))
    );
}

#[test]
fn every_kind_of_space_and_invisible_character_is_no_square() {
    let spaces = " \t\u{b}\u{c}\u{a0}\u{1680}\u{2000}\u{200a}\u{202f}\u{205f}\u{3000}";
    let invisible =
        "\u{1a}\u{feff}\u{ad}\u{200b}\u{200c}\u{2060}\u{200e}\u{202a}\u{2069}\u{fe0f}\u{20e3}";
    for gap in spaces.chars().chain(invisible.chars()) {
        let text = format!("#{gap}.{gap}.\n.{gap}.{gap}#");
        assert_eq!(rows(Level::parse(&text).unwrap()), ["..#", "#.."], "{gap:?}");
    }
    for end in ["\n", "\r", "\r\n", "\u{85}", "\u{2028}", "\u{2029}"] {
        let unknown = Error::UnknownCharacter { line: 3, column: 2 };
        assert_eq!(Level::parse(&format!("#.{end}{end}\u{200b}.x")).unwrap_err(), unknown);
    }
}

#[test]
fn spaces_are_the_floor_of_a_maze_that_has_no_other() {
    const MAZE: Level = match Level::parse_with_walls(
        "
        #####
        #@ $#
        # \u{a0}>#
        ## ##
    ",
        "#",
    ) {
        Ok(level) => level.with_origin_top(),
        Err(_) => panic!(),
    };
    assert_eq!(rows(MAZE), ["#####", "#...#", "#...#", "##.##"]);
    assert_eq!((MAZE.find('>'), MAZE.find_all(' ', &mut [])), (Some(Point::new(3, 2)), 4));
}

#[test]
fn a_space_among_the_walls_is_honoured_where_the_rows_are_a_rectangle() {
    let parse = |text| Level::parse_with_walls(text, "# ");
    assert_eq!(rows(parse("#. .\n.. #").unwrap()), ["..##", "#.#."]);
    assert_eq!(
        parse("####\n#@.#\n  #.>#\n  ####").unwrap_err(),
        Error::MisalignedLevel { line: 3 }
    );
    assert_eq!(rows(parse(" #..\n#...").unwrap()), ["#...", "##.."]);
    assert_eq!(parse("#. . \n#. . ").unwrap_err(), Error::SpacesAsSquares);
}

#[test]
fn gaps_among_touching_squares_of_a_drawn_floor_are_refused() {
    assert_eq!(Level::parse("#. #.\n.. .#").unwrap_err(), Error::SpacesAsSquares);
    assert_eq!(Level::parse("#. #.\n. ..#").unwrap_err(), Error::SpacesAsSquares);
    let ragged = Error::RaggedLevel { line: 2, needed: 2, found: 3 };
    assert_eq!(Level::parse("..\n...\n.").unwrap_err(), ragged);
}

#[test]
fn a_character_is_the_floor_only_if_it_repeats() {
    let width = |text| Level::parse_with_walls(text, "#").unwrap().board().width();
    assert_eq!(["a  b  a", "a  b  A", "@  >", "0  #", "_  _"].map(width), [3, 7, 4, 2, 2]);
}

#[test]
fn a_named_floor_with_a_space_takes_a_constant_as_typed() {
    const SOKOBAN: Level = match Level::parse_with_floor("; 1\n  ###\n###.#\n \n#@\n", "#", " .@") {
        Ok(level) => level.with_origin_top(),
        Err(_) => panic!(),
    };
    assert_eq!(rows(SOKOBAN), ["..###", "###.#", ".....", "#...."]);
    assert_eq!((SOKOBAN.find('@'), SOKOBAN.find_all(' ', &mut [])), (Some(Point::new(1, 3)), 10));
    let named_comment = Level::parse_with_floor(";#\n,,", "#", ",;").unwrap();
    assert_eq!(rows(named_comment), ["..", ".#"]);
}

#[test]
fn beside_a_named_floor_any_other_character_is_an_error() {
    let unnamed = |line, column| Error::UnnamedCharacter { line, column };
    for (text, floor, error) in [
        ("Level\n#####", " .", unnamed(1, 1)),
        ("oo\no.", "o", unnamed(2, 2)),
        ("0,0\n0,7", "0,7", Error::CsvLevel),
        ("##\n#\t", " ", Error::UnfitCharacter { line: 2, column: 2 }),
        ("# #\n\n# #", " ", Error::BlankLine { line: 3 }),
        ("###\n# #\n###", ".", Error::SpacesAsSquares),
        ("; only a comment", " ", Error::EmptyLevel),
    ] {
        assert_eq!(Level::parse_with_floor(text, "#", floor).unwrap_err(), error, "{text}");
    }
    assert!(unnamed(1, 1).to_string().ends_with("if the line is a title, start it with ;"));
    for error in [Error::SpacesAsSquares, Error::MisalignedLevel { line: 1 }] {
        assert!(
            [&error.to_string(), error.as_str()].iter().all(|it| it.contains("parse_with_floor"))
        );
    }
}

#[test]
fn a_pack_gives_each_level_and_counts_the_lines_of_the_whole_text() {
    let text = "; 1\nS#\n.G\n\n\nOne\nS.G\n...\n; 3\nS.\n.G.\n\n#S\nG.\n\n; The end\n";
    for text in [text.to_owned(), text.replace('\n', "\r\n")] {
        let levels = |floor| {
            Vec::from_iter(
                Level::pack(&text, "#", floor).map(|level| level.map(|it| rows(it).join("/"))),
            )
        };
        let title = Err(Error::UnnamedCharacter { line: 6, column: 1 });
        let ragged = Err(Error::RaggedLevel { line: 11, needed: 2, found: 3 });
        let [first, padded, last] = ["../.#", ".../...", "../#."].map(|it| Ok(it.to_owned()));
        assert_eq!(levels(".SG"), [first.clone(), title.clone(), ragged, last.clone()]);
        assert_eq!(levels(" .SG"), [first, title, padded, last]);
    }
    assert_eq!(Level::pack("\n; none\n", "#", ".").count(), 0);
}

#[test]
fn characters_of_any_length_are_told_apart() {
    let level = Level::parse_with_walls("éè♜♞🐴🐵", "è♞🐵").unwrap();
    assert_eq!(rows(level), [".#.#.#"]);
    assert_eq!(['é', '♜', '🐴'].map(|mark| level.find(mark).unwrap().x), [0, 2, 4]);
}
