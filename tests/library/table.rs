//! `distance_table!`, `Table::build` and `Level` against the reference.

use crate::common::command::{build_dependent, drawing};
use crate::common::reference::{Cell, World, leaper};
use crate::common::{blockers, board, cell, point, random_piece, scattered};
use fastrand::Rng;
use knight_distance::search::Blockers;
use knight_distance::{Board, Error, Jump, Level, Piece, Point, Table, distance_table};

/// Compares every distance, by points and by index, and checks the next move and the path of many pairs.
fn assert_matches(table: &Table<'_>, world: &World) {
    assert_eq!(table.board(), board(world.width, world.height));
    for (from, to, expected) in world.all_pairs() {
        assert_eq!(
            table.distance(point(from), point(to)),
            Ok(expected),
            "{from:?} {to:?} {world:?}"
        );
        assert_eq!(table.distance_by_index(world.index(from), world.index(to)), Ok(expected));
        let row = table.distances_from(point(from)).unwrap();
        let entry = u32::from(row[world.index(to)]);
        assert_eq!((row.len(), entry), (world.blocked.len(), expected.unwrap_or(255)));
    }
    assert!(table.distances_from(Point::new(0, world.height)).is_err());
    for from in world.cells().step_by(world.blocked.len() / 100 + 1) {
        let mut vacated = world.clone();
        vacated.blocked[world.index(from)] = false;
        let steps: Vec<_> =
            world.moves(from, from).map(|next| (next, vacated.distances(next))).collect();
        for (to, moves) in world.cells().zip(world.distances(from)) {
            let next = table.next_move(point(from), point(to)).unwrap().map(cell);
            let path = table.path(point(from), point(to)).unwrap();
            assert_eq!(path.as_ref().map(|path| path.len() as u32 - 1), moves);
            if let Some(path) = path {
                let cells = Vec::from_iter(path.map(cell));
                let is_legal = |step: &[Cell]| world.moves(from, step[0]).any(|at| at == step[1]);
                assert!(cells.windows(2).all(is_legal), "{cells:?} {world:?}");
                assert_eq!(
                    (cells[0], cells.get(1), cells.last()),
                    (from, next.as_ref(), Some(&to))
                );
                assert_eq!(Some(cells.len() as u32 - 1), moves);
            }
            let may_land_on = |square| square == to || world.is_free(from, square);
            let step =
                steps.iter().find(|&&(square, _)| Some(square) == next && may_land_on(square));
            let by_next = step.and_then(|(_, onward)| Some(onward[world.index(to)]? + 1));
            let expected = moves.filter(|&moves| moves > 0);
            assert_eq!(
                (next.is_some(), by_next),
                (expected.is_some(), expected),
                "{from:?} {to:?} {world:?}"
            );
        }
    }
}

#[test]
fn run_time_tables_match_the_reference() {
    let mut random = Rng::with_seed(1);
    for round in 0..500 {
        let (width, height) = match round % 25 {
            0 => (random.u32(100..=250), random.u32(1..=2)),
            1 => (random.u32(1..=2), random.u32(100..=200)),
            2 => (random.u32(15..=20), random.u32(15..=20)),
            _ => (random.u32(1..=13), random.u32(1..=13)),
        };
        let (world, piece) = random_piece(width, height, &mut random);
        let world = scattered(world, random.choice([0, 10, 30]).unwrap(), &mut random);
        let map = blockers(&world);
        let buffer = &mut vec![3; Table::buffer_len(board(width, height))];
        let built = Table::build(&map, piece, buffer).unwrap();
        if round % 2 == 0 {
            assert_matches(&built, &world);
        } else {
            assert_matches(&Table::from_built(&map, piece, buffer).unwrap(), &world);
        }
        assert!(Table::from_built(&map, piece, &buffer[1..]).is_err());
    }
}

#[test]
fn a_path_is_shortest_where_repeated_next_moves_are_not() {
    let mut random = Rng::with_seed(2);
    let mut detours = 0;
    for _ in 0..100 {
        let world = scattered(World { lame: true, ..World::knight(6, 6) }, 15, &mut random);
        let map = blockers(&world);
        let buffer = &mut [0; 36 * 36];
        let table = Table::build(&map, Piece::HORSE, buffer).unwrap();
        for (from, to) in
            world.blocked_cells().flat_map(|from| world.cells().map(move |to| (from, to)))
        {
            let Some(path) = table.path(point(from), point(to)).unwrap() else { continue };
            world.assert_shortest(from, to, Some(&Vec::from_iter(path.clone().map(cell))));
            let next = |&here: &Point| table.next_move(here, point(to)).unwrap();
            detours +=
                usize::from(std::iter::successors(Some(point(from)), next).count() != path.len());
        }
    }
    assert!(detours > 0, "no level had a marked start that a later leg crosses");
}

#[test]
fn a_buffer_that_holds_no_table_is_refused() {
    let map = blockers(&World::knight(8, 8));
    let piece = Piece::KNIGHT;
    let refusal = Some(Error::TableNotBuilt);
    for byte in [0, 1, 255] {
        assert_eq!(Table::from_built(&map, piece, &[byte; 4096]).err(), refusal);
    }
    let mut buffer = vec![9; 256 * 256];
    Table::build(&blockers(&World::knight(7, 8)), piece, &mut buffer).unwrap();
    assert_eq!(Table::from_built(&map, piece, &buffer).err(), refusal);

    // Only the very last row of this build fails.
    let line = blockers(&World::knight(256, 1));
    let leftward = [Jump::new(-1, 0)];
    assert!(Table::build(&line, Piece::from_jumps(&leftward), &mut buffer).is_err());
    assert_eq!(Table::from_built(&line, Piece::from_jumps(&leftward), &buffer).err(), refusal);
}

/// A level of 14×11 squares, which a small generator of random numbers blocks at compile time.
const fn seeded_level(mut seed: u32) -> [u8; 15 * 11] {
    let mut text = [b'\n'; 15 * 11];
    let mut at = 0;
    while at < text.len() {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        if at % 15 < 14 {
            text[at] = if seed >> 29 < 2 { b'#' } else { b'.' };
        }
        at += 1;
    }
    text
}

#[test]
fn macro_tables_match_the_reference() {
    macro_rules! check {
        ($seed:literal, $piece:expr, $world:expr) => {{
            const LEVEL: &str = match std::str::from_utf8(&const { seeded_level($seed) }) {
                Ok(text) => text,
                Err(_) => panic!(),
            };
            static TABLE: Table = distance_table!($piece, LEVEL);
            let blocked =
                LEVEL.lines().rev().flat_map(str::bytes).map(|mark| mark == b'#').collect();
            assert_matches(&TABLE, &World { blocked, ..$world });
        }};
    }
    const JANGGI: Piece = match Piece::with_legs(
        &[Jump::new(2, 3), Jump::new(-3, -2), Jump::new(0, -1)],
        &[&[Jump::new(0, 1), Jump::new(1, 2)], &[Jump::new(-1, 0), Jump::new(-2, -1)], &[]],
    ) {
        Ok(piece) => piece,
        Err(_) => panic!(),
    };
    let world = |jumps| World::new(14, 11, jumps);
    let legs = vec![vec![(0, 1), (1, 2)], vec![(-1, 0), (-2, -1)], vec![]];
    check!(1, Piece::HORSE, World { lame: true, ..world(leaper(1, 2)) });
    check!(
        2,
        Piece::ELEPHANT.capturing(),
        World { lame: true, captures: true, ..world(leaper(2, 2)) }
    );
    check!(
        3,
        Piece::from_jumps(&[Jump::new(1, 0), Jump::new(-2, 1)]),
        world(vec![(1, 0), (-2, 1)])
    );
    check!(4, JANGGI, World { legs, ..world(vec![(2, 3), (-3, -2), (0, -1)]) });

    static ZEBRA: Table = distance_table!(Piece::ZEBRA, 16, 16);
    assert_matches(&ZEBRA, &World::new(16, 16, leaper(2, 3)));
    assert_matches(&distance_table!(Piece::from_jumps(&[]), 1, 1,), &World::new(1, 1, vec![]));
}

#[test]
fn a_table_is_copy_and_sync_and_answers_in_constants() {
    fn copy_and_sync<T: Copy + Sync>(value: T) -> T {
        value
    }
    const KNIGHT: Table = distance_table!(Piece::KNIGHT, "\u{feff}  ...\r\n  .#.\r\n  ...\r\n");
    let corner = Point::new(0, 0);
    let far = Point::new(2, 2);
    assert_eq!(copy_and_sync(KNIGHT).distance(corner, far), Ok(Some(4)));
    assert_eq!(const { KNIGHT.distance_by_index(0, 4) }, Ok(None));
    assert_eq!(
        const { KNIGHT.next_move(Point::new(0, 0), Point::new(2, 0)) },
        Ok(Some(Point::new(1, 2)))
    );

    let off = Point::new(0, 3);
    let error = Some(Error::OffBoard { x: 0, y: 3, width: 3, height: 3 });
    assert_eq!([KNIGHT.distance(off, far).err(), KNIGHT.next_move(far, off).err()], [error; 2]);
    assert_eq!(KNIGHT.path(far, off).err(), error);
    for (from, to) in [(9, 0), (0, 9)] {
        let message = KNIGHT.distance_by_index(from, to).unwrap_err().to_string();
        assert_eq!(message, "index 9 is off the board, which has 9 squares");
    }
}

#[test]
fn a_level_is_the_same_however_it_is_saved() {
    let world = scattered(World::knight(13, 7), 30, &mut Rng::with_seed(2));
    let clean = drawing(&world);
    let ends =
        ["\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}", " \n\n\t ", "\u{a0}\u{200b}\n\u{3000}"];
    let others = [
        format!("\u{feff}{}\u{1a}", clean.trim_end()),
        clean.replace('.', ".  ").replace('#', "#  "),
    ];
    for text in ends.map(|end| clean.replace('\n', end)).into_iter().chain(others) {
        let map = Level::parse(&text).unwrap().blockers([0x5555_5555_5555_5555; 2]).unwrap();
        let blocked: Vec<bool> = world.cells().map(|cell| map.is_blocked(point(cell))).collect();
        assert_eq!((map.board(), &blocked), (board(13, 7), &world.blocked), "{text:?}");
    }
    let short = Level::parse(&clean).unwrap().blockers([0]).unwrap_err();
    assert_eq!(short, Error::BufferTooSmall { needed: 2, found: 1 });
    assert_eq!(Level::parse("##\n##").unwrap().board(), board(2, 2));
}

#[test]
fn bad_input_at_run_time_is_an_error_that_names_the_cause() {
    for (text, message) in [
        ("...\r\n\r\n..\r\n\r\n.\r\n", "line 3 has 2 squares, but the first row has 3"),
        (
            "..\n..\n\n..",
            "line 4 follows a blank line, which ends the grid: if the blank line is a row, write out its squares, and if not, delete it or one of the grids",
        ),
        ("..\n...", "line 2 has 3 squares, but the first row has 2"),
        (
            "\u{feff}.é",
            "line 1, column 2: expected . or #; for others, use Level::parse_with_walls",
        ),
        ("..\n .x", "line 2, column 3: expected . or #; for others, use Level::parse_with_walls"),
        (" \n", "the level has no rows"),
        (
            " #\n#\n  #",
            "line 2 does not line up with the first row; if spaces are floor, name a space as floor in Level::parse_with_floor or pack",
        ),
    ] {
        assert_eq!(Level::parse(text).unwrap_err().to_string(), message);
    }
    let build = |size: Board, bytes| {
        let empty = Blockers::from_words(size, [0; 65]).unwrap();
        let corner = Point::new(0, 0);
        let buffer = &mut vec![0; bytes];
        let table =
            Table::build(&empty, Piece::WAZIR, buffer).map_err(|error| error.to_string())?;
        Ok::<_, String>(
            table.distance(corner, Point::new(size.width() - 1, size.height() - 1)).unwrap(),
        )
    };
    assert_eq!(build(board(255, 1), 255 * 255 + 9), Ok(Some(254)));
    assert_eq!(build(board(41, 26), 1066 * 1066), Ok(Some(65)));
    assert_eq!(
        build(board(256, 1), 1 << 16).unwrap_err(),
        "a distance is above 254, the largest that an entry can hold"
    );
    assert_eq!(
        build(Board::CHESS, 4095).unwrap_err(),
        "the buffer has 4095 bytes, but the table needs 4096"
    );
    assert_eq!(
        build(board(4097, 1), 0).unwrap_err(),
        "the board has 4097 squares, but a table takes at most 4096"
    );
    assert_eq!([64, 65].map(|side| Table::buffer_len(board(side, 64))), [1 << 24, 0]);
}

/// The macro's steps are `const fn`s, so a panic that would stop the compiler can be caught here.
#[test]
fn the_macros_steps_name_the_cause_of_bad_input() {
    use knight_distance::__Recipe as Recipe;
    #[track_caller]
    fn assert_stops<T>(step: impl FnOnce() -> T + std::panic::UnwindSafe, cause: &str) {
        let panic = std::panic::catch_unwind(step).err().expect("the input is refused");
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap();
        assert!(message.contains(cause), "{message}");
    }
    let level = |text: &'static str| move || Recipe::source(text).level();
    assert_stops(level("...\n\n.."), "the level's rows differ in length, at line 3");
    assert_stops(level("\n\n\n\n\n\n\n\n\n.\nx"), "other than . and #, at line 11");
    assert_stops(level(""), "the level has no rows");
    assert_stops(|| Recipe::open(Piece::KNIGHT, 0, 8), "a side of the board is 0");
    assert_stops(|| Recipe::open(Piece::KNIGHT, 41, 25), "takes at most 1024 squares");

    const LINE: Recipe = Recipe::open(Piece::from_jumps(&[Jump::new(1, 0)]), 256, 1);
    let parts = std::array::from_fn(|part| LINE.part::<{ LINE.part_len() }, 1>(part));
    let join = || LINE.join::<{ LINE.part_len() }, { LINE.table_len() }>(&parts);
    assert_stops(join, "a distance is above 254");
}

#[test]
#[ignore = "builds the crate a second time"]
fn bad_input_to_the_macro_is_a_compile_error_that_names_the_cause() {
    let cases = [
        (r#"Piece::KNIGHT, "...\n\n..""#, "the level's rows differ in length, at line 3"),
        (
            r#"Piece::KNIGHT, "\n\n\n\n\n\n\n\n\n.\nx""#,
            "the level has a character other than . and #, at line 11",
        ),
        (
            r#"Piece::KNIGHT, " #\n#\n  #""#,
            "name a space as floor in Level::parse_with_floor or pack, at line 2",
        ),
        (r#"Piece::KNIGHT, "..\n..\n\n..""#, "but more rows follow, at line 4"),
        (r#"Piece::KNIGHT, """#, "the level has no rows"),
        ("Piece::KNIGHT, 0, 8", "a side of the board is 0"),
        ("Piece::KNIGHT, 41, 25", "takes at most 1024 squares"),
        ("Piece::from_jumps(&[Jump::new(1, 0)]), 256, 1", "a distance is above 254"),
    ];
    let tables = cases.iter().enumerate().map(|(index, (arguments, _))| {
        format!("pub static T{index}: Table = distance_table!({arguments});\n")
    });
    let source = format!("#![no_std]\nuse knight_distance::*;\n{}", tables.collect::<String>());
    let output = build_dependent("macro", &source);
    let complaints = String::from_utf8(output.stderr).unwrap();
    assert!(complaints.contains("due to 8 previous errors"), "{complaints}");
    for (_, cause) in cases {
        assert!(complaints.contains(cause), "{cause} in {complaints}");
    }
}
