//! Any board is drawn in any form, and read by `Level` and by the command.

use crate::grids;
use crate::properties::pick;
use fastrand::Rng;
use knight_distance::{Error, Level};

/// Whether each square is a wall.
type Walls = Vec<Vec<bool>>;

/// A board that is tiny, open, scattered, thick-walled or closed, perhaps with doors in any side.
pub fn any_board(least_side: usize, random: &mut Rng) -> Walls {
    let (most_width, most_height) = pick(random, &[(3, 3), (9, 9), (9, 9), (45, 9)]);
    let (width, height) =
        (random.usize(least_side..=most_width), random.usize(least_side..=most_height));
    let (percent, thickness) = (pick(random, &[0, 10, 35, 35, 80]), pick(random, &[1, 1, 1, 2]));
    let mut row = |_| Vec::from_iter((0..width).map(|_| random.u8(..100) < percent));
    let thin = Vec::from_iter((0..height).map(&mut row));
    let is_closed = random.bool();
    let is_wall = |x: usize, y: usize| {
        let from_edge = x.min(y).min(width - 1 - x).min(height - 1 - y);
        (is_closed && from_edge < thickness) || thin[y / thickness][x / thickness]
    };
    let mut walls: Walls =
        (0..height).map(|y| (0..width).map(|x| is_wall(x, y)).collect()).collect();
    for _ in 0..pick(random, &[0, 0, 1, 4]) {
        let (x, y) = (random.usize(..width), random.usize(..height));
        let (x, y) = pick(random, &[(x, 0), (x, height - 1), (0, y), (width - 1, y)]);
        walls[y][x] = false;
    }
    walls
}

pub fn picture_of(walls: &Walls) -> String {
    let row = |row: &Vec<bool>| String::from_iter(row.iter().map(|&it| if it { '#' } else { '.' }));
    Vec::from_iter(walls.iter().map(row)).join("\n")
}

/// A map starts at the lower left, which it shows as free.
pub fn with_free_start(picture: &str) -> String {
    let start = picture.rfind('\n').map_or(0, |end| end + 1);
    format!("{}.{}", &picture[..start], &picture[start + 1..])
}

/// Whether `error` is one of the doubts that only the command has, and that a size settles.
pub fn is_guard(error: &str) -> bool {
    ["like a header", "two characters", "matches no cell", "flattened", "the size or a row"]
        .iter()
        .any(|words| error.contains(words))
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Form {
    indentation: &'static str,
    gap: &'static str,
    /// What follows each row, or `None` if an editor has trimmed the rows.
    padding: Option<&'static str>,
}

const AS_TYPED: Form = Form { indentation: "", gap: "", padding: Some("") };

impl Form {
    fn any(random: &mut Rng) -> Self {
        Self {
            indentation: pick(random, &["", "", "", " ", "    ", "\t"]),
            gap: pick(random, &["", "", " "]),
            padding: pick(random, &[Some(""), Some(""), Some(" "), Some("  "), None]),
        }
    }

    fn write(self, rows: &[String]) -> String {
        let line = |row: &String| {
            let line =
                self.indentation.to_owned() + &Vec::from_iter(row.matches(|_| true)).join(self.gap);
            self.padding.map_or(line.trim_end().to_owned(), |padding| line.clone() + padding) + "\n"
        };
        rows.iter().map(line).collect()
    }
}

/// A board, its rows with some kind of floor, and their text in some form.
struct Drawing {
    walls: Walls,
    rows: Vec<String>,
    form: Form,
    text: String,
}

impl Drawing {
    fn any(random: &mut Rng) -> Self {
        let (walls, form) = (any_board(1, random), Form::any(random));
        let floor: &[char] = pick(random, &[&[' '][..], &[' '], &[' ', ' ', '.'], &['.'], &['o']]);
        let mut mark = |&is_wall: &bool| if is_wall { '#' } else { pick(random, floor) };
        let rows = Vec::from_iter(walls.iter().map(|row| row.iter().map(&mut mark).collect()));
        Self { text: form.write(&rows), walls, rows, form }
    }

    fn has_drawn_floor(&self) -> bool {
        let all = self.rows.concat();
        !all.contains(' ') && (all.contains('.') || all.matches('o').count() > 1)
    }

    fn is_closed_maze(&self) -> bool {
        let is_wall = |row: &Vec<bool>| !row.contains(&false);
        let Self { walls, .. } = self;
        (is_wall(&walls[0]) && is_wall(&walls[walls.len() - 1]) && !walls.iter().all(is_wall))
            && walls.iter().all(|row| row[0] && row[row.len() - 1])
    }

    /// Whether the text is a drawing of `picture` as well. That is so if the walls have the same places among
    /// all characters, or among every second one, or among the visible ones, once blank edges are left out.
    fn also_shows(&self, picture: &str) -> bool {
        let found = wall_places(picture);
        let every_second =
            Form { gap: " ", ..AS_TYPED }.write(&Vec::from_iter(picture.lines().map(String::from)));
        let visible = Vec::from_iter(self.text.lines().map(|it| it.replace([' ', '\t'], "")));
        let rows = Vec::from_iter(visible.into_iter().filter(|it| !it.is_empty()));
        [found.clone(), wall_places(&every_second)].contains(&wall_places(&self.text))
            || rows.join("\n").replace('o', ".") == picture
    }
}

/// The places of the walls in `text`, from the first row and the first column that have one.
fn wall_places(text: &str) -> Vec<(usize, usize)> {
    let in_row =
        |(y, row): (usize, &str)| Vec::from_iter(row.match_indices('#').map(|(x, _)| (x, y)));
    let places = Vec::from_iter(text.lines().enumerate().flat_map(in_row));
    let left = places.iter().map(|it| it.0).min().unwrap_or(0);
    places.iter().map(|&(x, y)| (x - left, y - places[0].1)).collect()
}

fn printed(level: Result<Level<'_>, Error>) -> Result<String, Error> {
    level.map(|it| it.blockers([0; 16]).unwrap().to_string())
}

/// The command gives what `Level` gives, unless one of its guards objects.
#[track_caller]
fn assert_command_agrees(options: &str, text: &str, expected: &Result<String, Error>) {
    match (grids::read(options, text), expected) {
        (Err(error), Ok(_)) => {
            assert!(is_guard(&error) && !options.contains("floor"), "{error}\n{text}")
        }
        (read, _) => assert_eq!(read.ok(), expected.as_deref().ok().map(with_free_start), "{text}"),
    }
}

#[test]
fn with_the_floor_named_a_drawing_is_read_exactly() {
    let mut random = Rng::with_seed(3);
    for case in 0..4000 {
        let drawing = Drawing::any(&mut random);
        let (floor, text) = match drawing.rows.concat().contains(' ') {
            true => (" .o", AS_TYPED.write(&drawing.rows)),
            false => (".o", drawing.text),
        };
        let read = printed(Level::parse_with_floor(&text, "#", floor));
        assert_eq!(read, Ok(picture_of(&drawing.walls)), "{text}");
        if case % 8 == 0 {
            assert_command_agrees(&format!("--floor \"{floor}\""), &text, &read);
        }
    }
}

#[test]
fn without_it_a_drawing_is_read_exactly_or_refused() {
    let (mut random, mut exact, mut excused) = (Rng::with_seed(4), 0, 0);
    for case in 0..8000 {
        let drawing = Drawing::any(&mut random);
        let (text, read) = (&drawing.text, printed(Level::parse_with_walls(&drawing.text, "#")));
        match &read {
            Ok(picture) if *picture == picture_of(&drawing.walls) => exact += 1,
            _ if drawing.has_drawn_floor() || drawing.is_closed_maze() => {
                panic!("{read:?}\n{text}")
            }
            Ok(picture) => {
                assert!(drawing.also_shows(picture), "{picture}\n\n{text}");
                excused += 1;
            }
            Err(_) => {}
        }
        if case % 8 == 0 {
            assert_command_agrees("--walls #", text, &read);
        }
    }
    assert_eq!((exact, excused), (3706, 179));
}

#[test]
fn a_row_that_has_lost_a_character_is_an_error() {
    let (mut random, mut damaged) = (Rng::with_seed(5), 0);
    while damaged < 3000 {
        let mut drawing = Drawing::any(&mut random);
        let (width, height) = (drawing.rows[0].len(), drawing.rows.len());
        if width.min(height) > 1 && (drawing.has_drawn_floor() || drawing.is_closed_maze()) {
            drawing.rows[random.usize(..height)].remove(random.usize(..width));
            let text = drawing.form.write(&drawing.rows);
            let read = printed(Level::parse_with_walls(&text, "#"));
            assert!(read.is_err(), "{text}");
            if damaged % 8 == 0 {
                assert_command_agrees("--walls #", &text, &read);
            }
            damaged += 1;
        }
    }
}
