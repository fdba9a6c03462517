//! The command line's readers. None may panic, or depend on how its input is cut into reads.
#![no_main]

/// The command's own modules, under the paths by which they name each other.
#[path = "../../src/bin/knight-distance"]
#[allow(dead_code, unused_imports, reason = "the harness uses only the readers")]
mod command {
    pub mod failure;
    pub mod input;
    pub mod items;
    pub mod memory;
    pub mod notation;
    pub mod output;
}

use command::{failure, input, items, memory, notation, output};
use input::{Grid, GridOptions, Pairs, Selection, Symmetry, Text, Words, read_fen};
use knight_distance::__drawing::{Characters, Class, Legend, Lines, class_of};
use knight_distance::{Board, Level, Point};
use std::io::{self, Read};

/// Gives at most this many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [mode, piece, data @ ..] = data else { return };
    let _ = read_fen(&String::from_utf8_lossy(data));
    let whole = read(*mode, Trickle(data, usize::MAX));
    assert_eq!(whole, read(*mode, Trickle(data, usize::from(piece % 7) + 1)));
    assert_eq!(words(Trickle(data, usize::MAX)), words(Trickle(data, usize::from(piece % 7) + 1)));

    if (1..4).contains(mode) {
        compare_with_level(data, WALLS[usize::from(*mode)], whole);
    }
});

/// The words of the refusals that only the command has: its guards and its limit.
const OWN_REFUSALS: [&str; 6] = [
    "looks like a header",
    "seems to take two characters",
    "matches no cell",
    "flattened grid",
    "at most 300 squares",
    "in Tiled's own format",
];

/// A drawing that the library reads must be the same grid for the command.
fn compare_with_level(data: &[u8], walls: Option<&str>, (squares, end): Outcome) {
    let Ok(text) = std::str::from_utf8(data) else { return };
    let level = walls.map_or(Level::parse(text), |walls| Level::parse_with_walls(text, walls));
    let Ok(blockers) = level.and_then(|level| level.blockers([0; 5])) else { return };
    // For the command, a NUL shows another encoding, and a first row may be a size, a header or a list.
    let legend = Legend { walls: Characters::new(walls.unwrap_or("#")), floor: None };
    let top = Lines::new(text, legend).next().unwrap().text;
    let top = String::from_iter(top.chars().filter(|&it| class_of(it) != Class::Invisible));
    let words = Vec::from_iter(top.split_whitespace());
    let is_size = words.concat().chars().all(|it| it.is_ascii_digit() || "xX×+".contains(it));
    let is_list = words.len() > 1 && text.split_whitespace().any(|it| it.chars().nth(1).is_some());
    let has_words = top.contains(char::is_alphanumeric) || top.contains('\t');
    if text.contains('\0')
        || (is_size && words.len() < 3)
        || (is_list && has_words)
        || top.contains("e+0")
    {
        return;
    }
    match end {
        Ok(()) => assert_eq!(squares, listed(blockers.board(), |at| blockers.is_blocked(*at))),
        Err(failure) => {
            let message = format!("{failure:?}");
            // After a tab in the first row, the command demands one between every two cells.
            let has_tabs = top.trim().contains('\t') && message.contains("cell");
            assert!(has_tabs || OWN_REFUSALS.iter().any(|it| message.contains(it)), "{message}");
        }
    }
}

/// The squares that were read, and how the reading ended.
type Outcome = (Vec<Point>, failure::Outcome);

/// Values of `--columns`. An empty one stands for none.
const LISTS: [&str; 8] = ["", "", "", "", "3,1", "4,5,2,3", "to,from", "a,2,b,c"];
const WALLS: [Option<&str>; 4] = [None, None, Some("1#"), Some("*█,")];
const FLOORS: [Option<&str>; 4] = [None, Some(" ."), Some(".0"), Some("0-5,9")];

/// The blocked squares of `board`, and then its size.
fn listed(board: Board, is_blocked: impl Fn(&Point) -> bool) -> Vec<Point> {
    let all = (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Point::new(x, y)));
    all.filter(is_blocked).chain([Point::new(board.width(), board.height())]).collect()
}

/// Each word with its line, up to the first error.
fn words(source: Trickle<'_>) -> Vec<(String, u64)> {
    let output = output::Output::new(Box::new(io::sink()));
    let mut words = Words::new(Text::new("input".into(), Box::new(source), &output));
    let mut next = || {
        words.skip_blanks().ok().filter(|&has_word| has_word)?;
        Some((words.next("a word", |word| Some(word.to_owned())).ok()?, words.line))
    };
    std::iter::from_fn(&mut next).collect()
}

/// Reads the squares of the pairs, or the blocked squares of the grid.
fn read(mode: u8, source: Trickle<'_>) -> Outcome {
    let output = output::Output::new(Box::new(io::sink()));
    let (text, mut squares) = (Text::new("input".into(), Box::new(source), &output), Vec::new());
    if mode % 4 == 0 {
        let is_unbounded = mode & 4 != 0;
        let side = if is_unbounded { u32::MAX } else { 26 };
        let notation = notation::Notation {
            board: Board::new(side, side).unwrap(),
            is_unbounded,
            first_number: Ok((mode >> 7).into()),
            ..Default::default()
        };
        let symmetry = Symmetry { is_reversible: mode & 64 != 0, is_transposable: mode & 64 != 0 };
        let selection = Selection::parse(LISTS[usize::from(mode / 8 % 8)]);
        let mut pairs = match Pairs::new(text, notation, symmetry, selection) {
            Ok(pairs) => pairs,
            Err(failure) => return (squares, Err(failure)),
        };
        loop {
            match pairs.next() {
                Ok(Some(pair)) => squares.extend(pair),
                end => return (squares, end.map(drop)),
            }
        }
    }
    let (walls, markers) = (WALLS[usize::from(mode % 4)], &["K", "2"][..usize::from(mode / 4 % 3)]);
    let floor = FLOORS[usize::from(mode / 16 % 4)];
    let size = (mode >= 128).then_some((3, 2));
    let options =
        GridOptions { walls, floor, markers, origin: None, size, is_pack: false, limit: 300 };
    let grid = match Grid::read(text, options) {
        Ok(grid) => grid,
        Err(failure) => return (squares, Err(failure)),
    };
    let (board, is_blocked) = (grid.walls.board(), |square: &Point| grid.walls.is_blocked(*square));
    let mut marked = markers.iter().filter_map(|marker| grid.markers.find("", marker).ok());
    assert!(board.area() <= 300 && marked.all(|at| board.contains(at) && !is_blocked(&at)));
    (listed(board, is_blocked), Ok(()))
}
