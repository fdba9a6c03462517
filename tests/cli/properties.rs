//! Random pairs and levels, written in each style and read back, whole and damaged.

use crate::common::command::{Finished, run_with};
use crate::common::reference::World;
use fastrand::Rng;
use knight_distance::{Level, Point};

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// `text` with one character deleted, added or replaced.
fn damaged(text: &str, alphabet: &str, random: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let new = pick(random, &alphabet.chars().collect::<Vec<_>>());
    let at = random.usize(..characters.len());
    match random.u8(..3) {
        0 => drop(characters.remove(at)),
        1 => characters.insert(at, new),
        _ => characters[at] = new,
    }
    String::from_iter(characters)
}

/// This piece goes each of the four ways at another pace, so swapped columns change its answers.
const BATCH: &str = "batch --board 9 --jumps \"1,0 -2,0 0,3 0,-1\"";

fn moves([x1, y1, x2, y2]: [u32; 4]) -> String {
    let world = World::new(9, 9, vec![(1, 0), (-2, 0), (0, 3), (0, -1)]);
    format!("{}\n", world.distances((x1, y1))[world.index((x2, y2))].unwrap())
}

/// A file of pairs, in a random style.
struct Pairs {
    /// The lines above the rows.
    top: String,
    rows: Vec<String>,
    answers: Vec<String>,
    delimiter: &'static str,
    /// What each column holds: an index into the pair's numbers or its names, or else a note.
    columns: Vec<Option<usize>>,
    has_names: bool,
    /// The names of the header, in the order of `--columns`.
    names: &'static [&'static str],
}

impl Pairs {
    fn random(random: &mut Rng) -> Self {
        const HEADERS: [&[&str]; 9] = [
            &["x1", "y1", "x2", "y2"],
            &["sx", "sy", "tx", "ty"],
            &["from_col", "from_row", "to_col", "to_row"],
            &["startX", "startY", "endX", "endY"],
            &["Source File", "Source Rank", "Goal File", "Goal Rank"],
            &["Col 0", "Row 0", "Col 1", "Row 1"],
            &["from", "to"],
            &["ORIGIN", "DESTINATION"],
            &["Start square", "Target square"],
        ];
        let names = pick(random, &HEADERS);
        let delimiter = pick(random, &[",", ";", "\t", "|", ", ", " "]);
        let quote = if delimiter == " " && names[0].contains(' ') || random.u8(..4) == 0 {
            "\""
        } else {
            ""
        };
        let mut columns: Vec<Option<usize>> = (0..names.len()).map(Some).collect();
        columns.extend(vec![None; random.usize(..3)]);
        random.shuffle(&mut columns);
        // A data frame puts an index first, and gives it no name.
        let has_index = delimiter != " " && random.u8(..3) == 0;
        columns.splice(..0, has_index.then_some(None));
        // Between spaces an empty cell would not show.
        let notes = &["7", "b2", "far", ""][..if delimiter == " " { 3 } else { 4 }];
        let line = |cell: &mut dyn FnMut(Option<usize>) -> String| {
            let cells = columns.iter().map(|&column| format!("{quote}{}{quote}", cell(column)));
            cells.collect::<Vec<_>>().join(delimiter)
        };
        let title =
            pick(random, &["", "Knight moves\n", "Trips to town\n\n", "# y x y x\n", "4\n"]);
        let mut is_index = has_index;
        let header = line(&mut |column| match column {
            Some(at) => names[at].into(),
            None if std::mem::take(&mut is_index) => String::new(),
            None => pick(random, &["id", "note"]).into(),
        });
        let (mut rows, mut answers, has_names) = (Vec::new(), Vec::new(), names.len() == 2);
        for _ in 0..4 {
            let pair = [(); 4].map(|()| random.u32(..9));
            rows.push(line(&mut |column| match column {
                None => pick(random, notes).into(),
                Some(at) if has_names => {
                    format!("{}{}", char::from(b'a' + pair[2 * at] as u8), pair[2 * at + 1] + 1)
                }
                Some(at) => pair[at].to_string(),
            }));
            answers.push(moves(pair));
        }
        Self {
            top: format!("{title}{header}\n"),
            rows,
            answers,
            delimiter,
            columns,
            has_names,
            names,
        }
    }

    fn text(&self) -> String {
        format!("{}{}\n", self.top, self.rows.join("\r\n"))
    }

    /// The pair in `row` for a lenient person, who looks only at its letters and digits.
    fn meaning(&self, row: &str) -> Option<[u32; 4]> {
        let cells: Vec<&str> = match self.delimiter.trim_matches(' ') {
            _ if !self.columns.contains(&None) => vec![row],
            "" => row.split_whitespace().collect(),
            delimiter => row.split(delimiter).collect(),
        };
        let kept = cells
            .iter()
            .enumerate()
            .filter(|(at, _)| cells.len() == 1 || self.columns.get(*at) != Some(&None));
        let words = kept.flat_map(|(_, cell)| cell.split(|mark: char| !mark.is_alphanumeric()));
        let mut numbers = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            for part in word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
                numbers.push(match str::parse::<u32>(std::str::from_utf8(part).ok()?) {
                    Ok(number) => number.checked_sub(self.has_names.into())?,
                    Err(_) => part[0].checked_sub(b'a')?.into(),
                });
            }
        }
        let size = if self.has_names { 2 } else { 1 };
        let mut pair = [0; 4];
        for (place, at) in self.columns.iter().flatten().enumerate() {
            pair[at * size..][..size]
                .copy_from_slice(numbers.get(place * size..(place + 1) * size)?);
        }
        Some(pair)
    }
}

#[test]
fn pairs_are_read_back_in_any_style_and_order() {
    let mut random = Rng::with_seed(1);
    for _ in 0..400 {
        let pairs = Pairs::random(&mut random);
        assert_eq!(
            run_with(BATCH, pairs.text()).answer(),
            pairs.answers.concat(),
            "{}",
            pairs.text()
        );
    }
}

#[test]
fn listed_columns_are_read_back_by_name_or_by_number() {
    let mut random = Rng::with_seed(6);
    for _ in 0..150 {
        let mut pairs = Pairs::random(&mut random);
        let place = |at| pairs.columns.iter().position(|&column| column == Some(at)).unwrap() + 1;
        let numbers = Vec::from_iter((0..pairs.names.len()).map(|at| place(at).to_string()));
        let list = if random.bool() { pairs.names.join(",") } else { numbers.join(",") };
        if list == numbers.join(",") && random.bool() {
            pairs.top.clear();
        }
        let finished = run_with(&format!("{BATCH} --columns \"{list}\""), pairs.text());
        assert_eq!(finished.answer(), pairs.answers.concat(), "{list} {}", pairs.text());
    }
}

#[test]
fn no_other_cell_stands_in_for_an_empty_one() {
    let mut random = Rng::with_seed(7);
    for _ in 0..150 {
        let mut pairs = Pairs::random(&mut random);
        let at = random.usize(..4);
        let lost = Some(random.usize(..pairs.names.len()));
        let mut cells: Vec<&str> = pairs.rows[at].split(pairs.delimiter).collect();
        cells[pairs.columns.iter().position(|&column| column == lost).unwrap()] = "";
        pairs.rows[at] = cells.join(pairs.delimiter);
        // Between single spaces, a row that has lost its first or last cell shows no gap.
        if pairs.delimiter != " " || pairs.rows[at].contains("  ") {
            let Finished { status, stdout, .. } = run_with(BATCH, pairs.text());
            assert_eq!((status, stdout), (1, pairs.answers[..at].concat()), "{}", pairs.text());
        }
    }
}

#[test]
fn a_damaged_row_is_refused_or_means_what_it_says() {
    let (mut random, mut refused) = (Rng::with_seed(2), 0);
    for _ in 0..600 {
        let (mut pairs, at) = (Pairs::random(&mut random), random.usize(..4));
        pairs.rows[at] = damaged(&pairs.rows[at], "05cz,; \t.-\"(é", &mut random);
        let finished = run_with(BATCH, pairs.text());
        if finished.status == 0 {
            let meaning = pairs.meaning(&pairs.rows[at]);
            pairs.answers[at] = meaning.map_or("an error".into(), moves);
        } else {
            let line = pairs.top.lines().count() + at + 1;
            assert!(
                finished.stderr.contains(&format!("error: stdin, line {line}: ")),
                "{finished:?}"
            );
            pairs.answers.truncate(at);
            refused += 1;
        }
        assert_eq!(finished.stdout, pairs.answers.concat(), "{}", pairs.text());
    }
    assert!((200..500).contains(&refused), "{refused}");
}

#[test]
fn a_header_that_has_lost_a_role_is_refused_or_still_read_rightly() {
    let mut random = Rng::with_seed(3);
    for _ in 0..200 {
        let mut pairs = Pairs::random(&mut random);
        if pairs.delimiter == " " {
            continue;
        }
        let header = pairs.top.lines().last().unwrap();
        let mut names: Vec<&str> = header.split(pairs.delimiter).collect();
        let lost = Some(random.usize(..2));
        names[pairs.columns.iter().position(|&column| column == lost).unwrap()] = "other";
        pairs.top = names.join(pairs.delimiter) + "\n";
        let finished = run_with(BATCH, pairs.text());
        let is_refused = finished.status == 1 && finished.stderr.contains("--columns");
        let answers = if is_refused { String::new() } else { pairs.answers.concat() };
        assert_eq!(finished.stdout, answers, "{}", pairs.text());
    }
}

/// What stands before, between and after the rows of a grid, and the same for the squares of a row.
type Style = ([&'static str; 3], [&'static str; 3]);

const DRAWINGS: [Style; 4] = [
    (["", "\n", "\n"], ["", "", ""]),
    (["\u{feff}\n", "\r\n\r\n", ""], ["  ", " ", " "]),
    (["", "\r", "\r"], ["", "\t", ""]),
    (["", "\u{2028}", "\u{1a}"], ["\u{200e}", "\u{2003}", "\u{200b}"]),
];
const LISTS: [Style; 10] = [
    (["", "\n", "\n"], ["", ",", ""]),
    (["", "\r\n", ""], ["", ";", ";"]),
    (["", "\n", "\n"], ["\"", "\",\"", "\""]),
    (["", "\n", "\n"], ["\"", "", "\""]),
    (["", "\n", "\n"], ["", "|", ""]),
    (["", "\n", "\n"], ["| ", " | ", " |"]),
    (["[", ",", "]"], ["[", ",", "]"]),
    (["{\n", ",\n", "\n};\n"], ["  {'", "', '", "'}"]),
    (["[", ", ", "]"], ["\"", "", "\""]),
    (["[", "; ", "]"], ["", " ", ""]),
];

/// A random level with its top row first, its text, and the character of its walls.
fn random_level(styles: &[Style], random: &mut Rng) -> (Vec<Vec<bool>>, String, &'static str) {
    let (floor, wall) = pick(random, &[(".", "#"), ("0", "1"), ("o", "X"), ("⬜\u{fe0f}", "⬛")]);
    let (width, height) = (random.usize(3..12), random.usize(3..7));
    let mut rows: Vec<Vec<bool>> =
        (0..height).map(|_| (0..width).map(|_| random.u8(..3) == 0).collect()).collect();
    // The map starts in this corner, and a floor shows only if it occurs twice.
    rows[0][..2].fill(false);
    let (outer, inner) = pick(random, styles);
    let join = |[before, between, after]: [&str; 3], parts: Vec<String>| {
        format!("{before}{}{after}", parts.join(between))
    };
    let row = |row: &Vec<bool>| {
        join(inner, row.iter().map(|&blocked| if blocked { wall } else { floor }.into()).collect())
    };
    let text = join(outer, rows.iter().map(row).collect());
    (rows, text, wall)
}

fn read_by_command(text: &str, wall: &str) -> Option<Vec<Vec<bool>>> {
    let finished = run_with(&format!("map --grid - --walls {wall} --origin top 0,0"), text);
    assert!(
        finished.status == 0 || finished.stderr.starts_with("error: stdin, line "),
        "{finished:?}"
    );
    let row = |line: &str| line.split_whitespace().skip(1).map(|cell| cell == "#").collect();
    let mut rows: Vec<Vec<bool>> = finished.stdout.lines().map(row).collect();
    rows.pop().map(|_labels| rows)
}

fn read_by_library(text: &str, wall: &str) -> Option<Vec<Vec<bool>>> {
    let level = Level::parse_with_walls(text, wall).ok()?.with_origin_top();
    let (map, board) = (level.blockers([0; 2]).unwrap(), level.board());
    let is_blocked = |x, y| (x, y) != (0, 0) && map.is_blocked(Point::new(x, y));
    Some(
        (0..board.height())
            .map(|y| (0..board.width()).map(|x| is_blocked(x, y)).collect())
            .collect(),
    )
}

#[test]
fn levels_are_read_back_in_any_style() {
    let mut random = Rng::with_seed(4);
    for _ in 0..200 {
        let (rows, text, wall) = random_level(&DRAWINGS, &mut random);
        assert_eq!(read_by_library(&text, wall).as_ref(), Some(&rows), "{text}");
        let size =
            pick(&mut random, &["", "W H\n", "HxW\n"]).replace('W', &rows[0].len().to_string());
        let sized = size.replace('H', &rows.len().to_string()) + &text;
        assert_eq!(read_by_command(&sized, wall), Some(rows), "{sized}");

        let (rows, text, wall) = random_level(&LISTS, &mut random);
        assert_eq!(
            (read_by_command(&text, wall), read_by_library(&text, wall)),
            (Some(rows), None),
            "{text}"
        );
    }
}

#[test]
fn each_decorated_edge_of_a_level_gets_a_note_and_no_other_does() {
    let mut random = Rng::with_seed(8);
    for _ in 0..100 {
        let (width, height) = (random.usize(4..90), random.usize(4..90));
        let mut square = |x, y| if (x, y) != (1, 1) && random.u8(..3) == 0 { '#' } else { '.' };
        let mut rows: Vec<Vec<char>> =
            (0..height).map(|y| (0..width).map(|x| square(x, y)).collect()).collect();
        let is_frame = random.bool();
        let mark = |at: usize| if is_frame { '*' } else { char::from(b'0' + (at % 10) as u8) };
        let edge = random.usize(..5);
        match edge {
            0 => rows.insert(0, (0..width).map(mark).collect()),
            1 => rows.push((0..width).map(mark).collect()),
            2 => rows.iter_mut().enumerate().for_each(|(y, row)| row.insert(0, mark(y))),
            3 => rows.iter_mut().enumerate().for_each(|(y, row)| row.push(mark(y))),
            _ => {}
        }
        let text: String = rows.iter().map(|row| String::from_iter(row) + "\n").collect();
        let notes = run_with("--grid - --walls # --blocked a1 a1 a1", &text).stderr;
        let noted =
            ["this row", "last row", "first column", "last column"].map(|it| notes.contains(it));
        assert_eq!(noted, [0, 1, 2, 3].map(|at| at == edge), "{text}{notes}");
    }
}

#[test]
fn a_damaged_level_is_refused_or_differs_only_in_a_replaced_square() {
    let (mut random, mut refused) = (Rng::with_seed(5), 0);
    for round in 0..800 {
        let (rows, text, wall) =
            random_level(if round % 2 == 0 { &LISTS } else { &DRAWINGS }, &mut random);
        let broken = damaged(&text, &format!("{wall}z,;|\"[] \t\n\u{7}\u{200b}"), &mut random);
        let read = read_by_command(&broken, wall);
        // The library takes no lists, and only the command refuses text after Ctrl-Z.
        if let (Some(level), false) = (read_by_library(&broken, wall), broken.contains('\u{1a}')) {
            assert_eq!(read.as_ref(), Some(&level), "{broken:?}");
        }
        let Some(read) = read else {
            refused += 1;
            continue;
        };
        assert_eq!((read.len(), read[0].len()), (rows.len(), rows[0].len()), "{broken:?}");
        let changed = read.concat().iter().zip(rows.concat()).filter(|(a, b)| *a != b).count();
        let walls = |text: &str| text.matches(wall).count();
        assert!(changed <= walls(&text).abs_diff(walls(&broken)), "{broken:?}");
    }
    assert!((300..700).contains(&refused), "{refused}");
}
