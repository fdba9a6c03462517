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
use input::{Drawing, GridFormat, Pairs, Text, read_fen};
use knight_distance::{Board, Point};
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
    assert_eq!(
        read(*mode, Trickle(data, usize::MAX)),
        read(*mode, Trickle(data, usize::from(piece % 7) + 1))
    );
});

/// The squares of the pairs or the blocked squares of the grid, and whether the input was accepted.
fn read(mode: u8, source: Trickle<'_>) -> (Vec<Point>, bool) {
    let output = output::Output::new(Box::new(io::sink()));
    let (text, mut squares) = (Text::new("input".into(), Box::new(source), &output), Vec::new());
    if mode % 4 == 0 {
        let is_unbounded = mode & 4 != 0;
        let side = if is_unbounded { u32::MAX } else { 26 };
        let field = notation::Field {
            board: Board::new(side, side).unwrap(),
            is_unbounded,
            base: (mode >> 7).into(),
        };
        let mut pairs = Pairs::new(text, field);
        loop {
            match pairs.next() {
                Ok(Some(pair)) => squares.extend(pair),
                end => return (squares, end.is_ok()),
            }
        }
    }
    let walls = [None, Some("1"), Some("*█,")][usize::from(mode % 4 - 1)];
    let format = GridFormat {
        walls,
        origin: None,
        markers: &['K', '2'][..usize::from(mode / 4 % 3)],
        limit: 300,
    };
    let Ok(Drawing { blockers, board, markers, .. }) = Drawing::read(text, &format) else {
        return (squares, false);
    };
    let is_blocked = |square: &Point| blockers.as_ref().is_some_and(|map| map.is_blocked(*square));
    assert!(
        board.area() <= 300
            && markers.iter().all(|(_, square)| board.contains(*square) && !is_blocked(square))
    );
    let all = (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Point::new(x, y)));
    (all.filter(is_blocked).chain([Point::new(board.width(), board.height())]).collect(), true)
}
