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
use knight_distance::{Board, Error, Level, Point};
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

    // What the library takes for a level is the same grid, unless the command refuses it or finds a list.
    let Ok(text) = std::str::from_utf8(data) else { return };
    let level = match WALLS[usize::from(mode % 4)] {
        _ if !(1..4).contains(mode) || text.contains(|mark| "\0\ty0".contains(mark)) => return,
        _ if text.contains(|mark: char| mark == 'Y' || ('1'..='9').contains(&mark)) => return,
        Some(walls) => Level::parse_with_walls(text, walls),
        None => Level::parse(text),
    };
    if let Ok(blockers) = level.and_then(|level| level.blockers([0; 4])) {
        let board = blockers.board();
        assert!(!whole.1 || whole.0 == listed(board, |square| blockers.is_blocked(*square)));
    }
});

/// Values of `--columns`. An empty one stands for none.
const LISTS: [&str; 8] = ["", "", "", "", "3,1", "4,5,2,3", "to,from", "a,2,b,c"];
const WALLS: [Option<&str>; 4] = [None, None, Some("1#"), Some("*█,")];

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

/// The squares of the pairs or the blocked squares of the grid, and whether the input was accepted.
fn read(mode: u8, source: Trickle<'_>) -> (Vec<Point>, bool) {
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
        let Ok(mut pairs) = Pairs::new(text, notation, symmetry, selection) else {
            return (squares, false);
        };
        loop {
            match pairs.next() {
                Ok(Some(pair)) => squares.extend(pair),
                end => return (squares, end.is_ok()),
            }
        }
    }
    let (walls, markers) = (WALLS[usize::from(mode % 4)], &['K', '2'][..usize::from(mode / 4 % 3)]);
    let options = GridOptions { walls, markers, origin: None, size: None, limit: 300 };
    let Ok(Grid { blockers, board, markers, .. }) = Grid::read(text, options) else {
        return (squares, false);
    };
    let is_blocked = |square: &Point| blockers.as_ref().is_some_and(|map| map.is_blocked(*square));
    assert!(
        board.area() <= 300
            && markers.iter().all(|(_, square)| board.contains(*square) && !is_blocked(square))
    );
    (listed(board, is_blocked), true)
}
