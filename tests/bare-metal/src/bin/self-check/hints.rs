//! A searcher's hints, nearest targets and counts, and what a map can be compared with.

use crate::script::{Digest, HINT_MAZE, is_maze_wall};
use crate::{START, expected, legal_moves, points};
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;
use knight_distance::search::{Blockers, PathCount, Searcher};
use knight_distance::{Board, Error, Piece, Point, SmallBoard};

type Map = Blockers<[u64; 1]>;
const SQUARES: usize = (HINT_MAZE.0 * HINT_MAZE.1) as usize;

fn maze() -> Result<Map, Error> {
    let (width, height) = black_box(HINT_MAZE);
    let mut map = Blockers::from_words(Board::new(width, height)?, [0])?;
    for point in points(width, height) {
        map.set_blocked(point, is_maze_wall(point.x, point.y))?;
    }
    Ok(map)
}

pub fn check() -> Result<bool, Error> {
    let map = maze()?;
    let digest = |answer: fn(&Map, Point) -> Option<u32>| {
        points(HINT_MAZE.0, HINT_MAZE.1).map(|to| answer(&map, to)).collect::<Digest>().0
    };
    Ok([digest(by_next_move), digest(by_nearest)] == [expected::HINT_MAZE; 2]
        && digest(count) == expected::HINT_COUNTS)
}

#[inline(never)]
fn by_next_move(map: &Map, to: Point) -> Option<u32> {
    let next =
        |&here: &Point| Searcher::new([0; 4]).next_move(map, Piece::KNIGHT, here, to).unwrap();
    let moves = legal_moves(Piece::KNIGHT, START, to, core::iter::successors(Some(START), next));
    (moves < SQUARES as u32).then_some(moves)
}

#[inline(never)]
fn by_nearest(map: &Map, to: Point) -> Option<u32> {
    Some(Searcher::new([0; 4]).nearest(map, Piece::KNIGHT, START, &[to]).unwrap()?.1)
}

#[inline(never)]
fn count(map: &Map, to: Point) -> Option<u32> {
    match Searcher::new([0; 4])
        .count_paths(map, Piece::KNIGHT, START, to, &mut [0; SQUARES])
        .unwrap()
    {
        PathCount::Exactly(count) => Some(count as u32),
        PathCount::Overflow => None,
    }
}

/// Both types print the host's picture.
pub fn check_pictures() -> Result<bool, Error> {
    // `write!` relies on an aligned stack, which an AVR does not have, so there it garbles even a `u8`.
    if cfg!(target_arch = "avr") {
        return Ok(true);
    }
    let map = maze()?;
    let mut small = SmallBoard::new(HINT_MAZE.0, HINT_MAZE.1)?;
    for point in points(HINT_MAZE.0, HINT_MAZE.1) {
        small.set_blocked(point, map.is_blocked(point))?;
    }
    let printed = [&map as &dyn fmt::Display, &small].map(|walls| {
        let mut digest = Digest::NEW;
        write!(digest, "{walls}").map(|()| digest.0)
    });
    Ok(printed == [Ok(expected::PICTURE); 2])
}

/// A map's spare bits change neither what it equals nor its hash.
pub fn check_equality() -> Result<bool, Error> {
    let map = maze()?;
    let with_spare_bit = Blockers::from_words(map.board(), [map.words()[0] | (1 << 63)])?;
    let empty = Blockers::from_words(map.board(), [0])?;
    let [own, same, other] = [map, with_spare_bit, empty].map(|map| {
        let mut digest = Digest::NEW;
        map.hash(&mut digest);
        digest.finish()
    });
    Ok(map == with_spare_bit && map != empty && own == same && own != other)
}

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}

impl Hasher for Digest {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.add(Some(byte.into())));
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
