//! Turns the fuzzer's bytes into a board, a piece and blockers, for the crate and the reference.

#[path = "../common/reference.rs"]
pub mod reference;

use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Jump, Piece, Point};
use reference::{World, leaper};

/// The input, which reads as zeros once it has run out.
pub struct Bytes<'a>(pub std::slice::Iter<'a, u8>);

impl Bytes<'_> {
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.next().map_or(0, |&byte| u32::from(byte) % limit)
    }

    fn offsets(&mut self, most: u32) -> Vec<(i64, i64)> {
        let count = self.below(most);
        let mut step = || match self.below(256) {
            255 => i32::MIN.into(),
            254 => i32::MAX.into(),
            far @ 200.. => 3 * (i64::from(far) - 227),
            near => i64::from(near % 7) - 3,
        };
        (0..count).map(|_| (step(), step())).collect()
    }
}

/// Calls `check` with a world of at most `squares` that the bytes describe.
pub fn with_world(
    bytes: &mut Bytes<'_>,
    squares: u32,
    check: impl FnOnce(&World, &Blockers<Vec<u64>>, Piece<'_>, &mut Bytes<'_>),
) {
    let width = bytes.below(squares.min(200)) + 1;
    let height = bytes.below((squares / width).min(200)) + 1;
    let (kind, m, n) = (bytes.below(6), bytes.below(4), bytes.below(40));
    let mut world = World::new(width, height, Vec::new());
    (world.jumps, world.lame) = match kind {
        0 => (leaper(m.into(), n.into()), false),
        1 => (leaper(1, 2), true),
        2 => (leaper(2, 2), true),
        5 => (bytes.offsets(10).iter().map(|(dx, dy)| (dx % 2, dy % 2)).collect(), false),
        _ => (bytes.offsets(10), false),
    };
    world.legs = world.jumps.iter().filter(|_| kind == 4).map(|_| bytes.offsets(3)).collect();
    world.captures = bytes.below(2) == 1;

    let list = |offsets: &Vec<(i64, i64)>| {
        Vec::from_iter(offsets.iter().map(|&(dx, dy)| Jump::new(dx as i32, dy as i32)))
    };
    let (jumps, legs) = (list(&world.jumps), Vec::from_iter(world.legs.iter().map(list)));
    let legs: Vec<&[Jump]> = legs.iter().map(Vec::as_slice).collect();
    let piece = match kind {
        0 => Piece::leaper(m, n),
        1 => Piece::HORSE,
        2 => Piece::ELEPHANT,
        3 | 5 => Piece::from_jumps(&jumps),
        _ => Piece::with_legs(&jumps, &legs).unwrap(),
    };

    // Blockers come in runs, so that a few bytes can make a wall.
    let board = Board::new(width, height).unwrap();
    let mut map = Blockers::from_words(board, vec![0; blockers_len(board)]).unwrap();
    for _ in 0..bytes.below(60) {
        let (x, y, length, stride) =
            (bytes.below(width), bytes.below(height), bytes.below(64), bytes.below(256) + 1);
        for square in (0..=length).map(|step| (y * width + x + step * stride) % (width * height)) {
            world.blocked[square as usize] = true;
            map.set_blocked(Point::new(square % width, square / width), true).unwrap();
        }
    }
    check(&world, &map, if world.captures { piece.capturing() } else { piece }, bytes);
}
