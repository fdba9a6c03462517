//! Known grids are written in a random form, and perhaps damaged. A sound one must be read as it was
//! written. A damaged one may be refused, but never be read as another grid.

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
const PELLETS: Legend = (&[" ", " ", "."], &["%"], "%");
const CHARACTERS: [Legend; 4] = [
    (&["."], &["#"], "#"),
    (&["0"], &["1"], "1"),
    (&["o"], &["X", "Y"], "XY"),
    (&["⬜\u{fe0f}"], &["⬛"], "⬛"),
];
const VALUES: [Legend; 5] = [
    (&["-1", "7", "1073741831"], &["42", "-2147483606", "3221225515"], "42,43"),
    (&["1"], &["12"], "12"),
    (&["0.0e+00"], &["1.0e+00"], "1"),
    (&["sand"], &["rock"], "rock"),
    (&["False"], &["True"], "True"),
];

/// Whether each square is a wall. It has none of the shapes that a rule takes for doubtful: every column has
/// a wall, two walls touch, and a lone wall stands in an even column. A walled grid has only walls on its edges.
fn random_walls(is_walled: bool, random: &mut Rng) -> Vec<Vec<bool>> {
    let (width, height) = (random.usize(5..50), random.usize(5..9));
    let mut is_wall = |x: usize, y: usize| match (x, y) {
        _ if is_walled && (x % (width - 1) == 0 || y % (height - 1) == 0) => true,
        (1..3, 1..3) | (0, 4) if y < height - 1 => false,
        (_, 0) if x == width - 1 || x < 2 => true,
        (0, 1) => true,
        _ => y == 3 && x > 0 || random.u8(..3) == 0,
    };
    (0..height).map(|y| (0..width).map(|x| is_wall(x, y)).collect()).collect()
}

/// Spoils the `cells` of a drawing or a list, and returns whether it did.
fn damage(cells: &mut Vec<Vec<String>>, is_list: bool, wall: &str, random: &mut Rng) -> bool {
    let label = |at: usize| if is_list { at.to_string() } else { (at % 10).to_string() };
    let width = cells[0].len();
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
        let kind = random.u8(..10);
        let (styles, (floors, walls, option)): (&[Style], Legend) = match kind {
            0 => (&PLAIN_DRAWINGS, SPACES),
            1 => (&PLAIN_DRAWINGS, PELLETS),
            2 => (&PLAIN_DRAWINGS, characters(&mut random)),
            3 => (&PADDED_DRAWINGS, characters(&mut random)),
            4 => (&STRINGS, pick(&mut random, &[SPACES, PELLETS, CHARACTERS[0], CHARACTERS[1]])),
            5 => (&QUOTED_LISTS, pick(&mut random, &[SPACES, CHARACTERS[0], VALUES[3]])),
            6 | 7 => (&LISTS, characters(&mut random)),
            _ => (&LISTS, pick(&mut random, &VALUES)),
        };
        let known = random_walls(option == "%" || random.u8(..4) == 0, &mut random);
        let (width, height) = (known[0].len(), known.len());
        let mut cell =
            |&is_wall: &bool| pick(&mut random, if is_wall { walls } else { floors }).to_owned();
        let mut cells = Vec::from_iter(known.iter().map(|row| row.iter().map(&mut cell).collect()));
        let is_damaged = damage(&mut cells, kind > 4, walls[0], &mut random);
        let text = written(&cells, pick(&mut random, styles), &mut random);

        let marks =
            |row: &Vec<bool>| String::from_iter(row.iter().map(|&it| if it { '#' } else { '.' }));
        let picture = Vec::from_iter(known.iter().map(marks)).join("\n");
        // `Level` has no guard against headers, so it gets only grids of the right size.
        if kind < 4 && (cells.len(), cells[0].len().min(cells[1].len())) <= (height, width) {
            let level = Level::parse_with_walls(&text, option);
            let read = level.map(|it| it.blockers([0; 7]).unwrap().to_string());
            assert!(read.as_ref().map_or(is_damaged, |it| *it == picture), "{read:?}\n{text}");
        }
        // The map starts at the lower left, which it shows as free.
        let start = picture.len() - width;
        let picture = format!("{}.{}", &picture[..start], &picture[start + 1..]);
        let sizes = ["", "", &format!("{width} {height}\n"), &format!("{height}x{width}\n")];
        let text = pick(&mut random, &sizes).to_owned() + &text;
        let read = grids::read(&format!("--walls {option}"), &text);
        assert!(read.as_ref().map_or(is_damaged, |it| *it == picture), "{read:?}\n{text}");
        refused += u32::from(read.is_err());

        if !is_damaged && random.u8(..8) == 0 {
            let twice = format!("{text}\n\n\n\n\n{text}");
            grids::assert_refused(&format!("--walls {option}"), &twice, "blank line");
        }
    }
    assert!((850..1100).contains(&refused), "{refused}");
}
