//! Known grids are written in a random form, and perhaps damaged. A sound one must be read as it was
//! written. A damaged one may be refused, but never be read as another grid. Drawings whose floor is spaces
//! are in `drawing_round_trips`.

use crate::drawing_round_trips::{any_board, is_guard, picture_of, with_free_start};
use crate::grids;
use crate::properties::pick;
use fastrand::Rng;
use knight_distance::Level;

/// What stands before, between and after the rows of a grid, and the same for the squares of a row. Each
/// `¶` is a place where the form allows spaces and line breaks.
type Style = ([&'static str; 3], [&'static str; 3]);

const PLAIN_DRAWINGS: [Style; 5] = [
    (["", "\n", "\n"], ["", "", ""]),
    (["\n\n", "\r\r\n", "\n\n\n"], ["", "", ""]),
    (["```\n", "\n", "\n```\n"], ["", "", ""]),
    (["", "\r\n", ""], ["", " ", ""]),
    (["", "\n", "\n"], ["", " ", " "]),
];
const PADDED_DRAWINGS: [Style; 3] = [
    (["\u{feff}\n", "\r\n\r\n", ""], ["  ", " ", " "]),
    (["", "\r", "\r"], ["\t", "", ""]),
    (["", "\u{2028}", "\u{1a}"], ["\u{200e}", "\u{2003}", "\u{200b}"]),
];
const STRINGS: [Style; 3] = [
    (["", "\n", "\n"], ["\"", "", "\""]),
    (["[¶", "¶,¶", "¶]"], ["'", "", "'"]),
    (["[¶", " ¶", "¶]"], ["'", "", "'"]),
];
const QUOTED_LISTS: [Style; 2] =
    [(["", "\n", "\n"], ["\"", "\",\"", "\""]), (["{¶", "¶,¶", ",¶};\n"], ["{¶'", "'¶,¶'", "'¶}"])];
const LISTS: [Style; 13] = [
    (["", "\n", "\n"], ["", ",", ""]),
    (["", ",\n", "\n"], ["", ",", ""]),
    ([",,,\n", "\r\n", "\r\n,,,\r\n,,,\r\n"], ["", ",", ""]),
    (["", "\r\n", ""], ["", ";", ";"]),
    (["", "\n", "\n"], ["", "\t", ""]),
    (["", "\n", "\n"], ["", "\t", "\t"]),
    (["", "\n", "\n"], ["", " ", ""]),
    (["", "\n", "\n"], ["| ", " | ", " |"]),
    (["[¶", "¶,¶", "¶]"], ["[¶", "¶,¶", "¶]"]),
    (["[¶", "¶", "¶]"], ["[¶", " ¶", "¶]"]),
    (["", "\n", "\n"], ["(", ", ", ")"]),
    (["{\n", ",\n¶", "\n};\n"], ["  ", ", ", ""]),
    (["[¶", "¶;¶", "¶]"], ["", " ¶", ""]),
];

/// The ways to write a free square, the ways to write a wall, and the value of `--walls`.
type Legend = (&'static [&'static str], &'static [&'static str], &'static str);

const SPACES: Legend = (&[" "], &["#"], "#");
const CHARACTERS: [Legend; 4] = [
    (&["."], &["#"], "#"),
    (&["0"], &["1"], "1"),
    (&["o"], &["X", "Y"], "XY"),
    (&["⬜\u{fe0f}"], &["⬛"], "⬛"),
];
const VALUES: [Legend; 5] = [
    (&["-1", "7", "1073741831"], &["42", "-2147483606", "3221225515"], "42,43"),
    (&["1"], &["12"], "12,"),
    (&["0.0e+00"], &["1.0e+00"], "1"),
    (&["sand"], &["rock"], "rock"),
    (&["False"], &["True"], "True"),
];

/// Spoils the `cells` of a drawing or a list, and returns whether it did.
fn damage(cells: &mut Vec<Vec<String>>, is_list: bool, wall: &str, random: &mut Rng) -> bool {
    let label = |at: usize| if is_list { at.to_string() } else { (at % 10).to_string() };
    let width = cells[0].len();
    // Beside a few squares, a header cannot be told from a row.
    if width < 5 || cells.len() < 5 {
        return false;
    }
    let (x, y) = (random.usize(1..width - 1), random.usize(..cells.len()));
    match random.u8(..14) {
        0 => cells.insert(0, (0..width).map(label).collect()),
        1 => cells.push(vec!["=".into(); width]),
        2 => cells.iter_mut().enumerate().for_each(|(y, row)| row.insert(0, label(y + 1))),
        3 => cells.iter_mut().for_each(|row| row.push("!".into())),
        4 if is_list => cells[y][x] = pick(random, &["", "NaN", "0 1"]).into(),
        5 => cells[y].insert(x, wall.into()),
        4 | 6 => drop(cells[y].remove(x)),
        _ => return false,
    }
    true
}

fn written(cells: &[Vec<String>], (outer, inner): Style, random: &mut Rng) -> String {
    let join = |[before, between, after]: [&str; 3], parts: &[String]| {
        format!("{before}{}{after}", parts.join(between))
    };
    let text = join(outer, &Vec::from_iter(cells.iter().map(|row| join(inner, row))));
    let gaps = pick(random, &[&[""][..], &["\n  "], &["", "", " ", "\n", "\r\n\t", "\n\n"]]);
    let mut parts = text.split('¶');
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| text + pick(random, gaps) + part)
}

#[test]
fn a_grid_gives_its_known_squares_unless_it_is_damaged() {
    let (mut random, mut refused) = (Rng::with_seed(2), 0);
    let characters = |random: &mut Rng| pick(random, &CHARACTERS);
    for _ in 0..2000 {
        let kind = random.u8(2..10);
        let (styles, (floors, walls, option)): (&[Style], Legend) = match kind {
            2 => (&PLAIN_DRAWINGS, characters(&mut random)),
            3 => (&PADDED_DRAWINGS, characters(&mut random)),
            4 => (&STRINGS, pick(&mut random, &CHARACTERS[..2])),
            5 => (&QUOTED_LISTS, pick(&mut random, &[SPACES, CHARACTERS[0], VALUES[3]])),
            6 | 7 => (&LISTS, characters(&mut random)),
            _ => (&LISTS, pick(&mut random, &VALUES)),
        };
        let known = any_board(2, &mut random);
        // Spaces beside a drawing are in doubt until it shows its floor.
        let style = pick(&mut random, styles);
        let is_drawing = kind < 5 || (kind < 8 && style.1 == ["", " ", ""]);
        if is_drawing && known.concat().iter().filter(|&&is_wall| !is_wall).count() < 2 {
            continue;
        }
        let (width, height) = (known[0].len(), known.len());
        let mut cell =
            |&is_wall: &bool| pick(&mut random, if is_wall { walls } else { floors }).to_owned();
        let mut cells = Vec::from_iter(known.iter().map(|row| row.iter().map(&mut cell).collect()));
        let is_damaged = damage(&mut cells, kind > 4, walls[0], &mut random);
        let text = written(&cells, style, &mut random);

        let picture = picture_of(&known);
        // `Level` has no guard against headers, so it gets only grids of the right size.
        if kind < 4 && (cells.len(), cells[0].len().min(cells[1].len())) <= (height, width) {
            let level = Level::parse_with_walls(&text, option);
            let read = level.map(|it| it.blockers([0; 16]).unwrap().to_string());
            assert!(read.as_ref().map_or(is_damaged, |it| *it == picture), "{read:?}\n{text}");
        }
        let picture = with_free_start(&picture);
        let body_len = text.len();
        let sizes = ["", "", &format!("{width} {height}\n"), &format!("{height}x{width}\n")];
        let text = pick(&mut random, &sizes).to_owned() + &text;
        let mut read = grids::read(&format!("--walls {option}"), &text);
        if !is_damaged && read.as_ref().is_err_and(|it| is_guard(it)) {
            let unsized_text = &text[text.len() - body_len..];
            read = grids::read(&format!("--walls {option} --board {width}x{height}"), unsized_text);
        }
        assert!(read.as_ref().map_or(is_damaged, |it| *it == picture), "{read:?}\n{text}");
        refused += u32::from(read.is_err());

        if !is_damaged && random.u8(..8) == 0 {
            let twice = format!("{text}\n\n\n\n\n{text}");
            grids::assert_refused(&format!("--walls {option}"), &twice, "blank line");
        }
    }
    assert!((280..400).contains(&refused), "{refused}");
}
