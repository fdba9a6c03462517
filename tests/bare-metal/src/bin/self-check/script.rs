//! The questions of the self-check. The host answers the same ones with the reference search.

/// Boards from the tables, then boards beyond them. Every pair on each is asked.
pub const BOARDS: [(u8, u8); 16] = [
    (1, 1),
    (1, 5),
    (2, 8),
    (3, 3),
    (4, 3),
    (3, 4),
    (4, 4),
    (5, 3),
    (7, 6),
    (8, 8),
    (9, 1),
    (21, 2),
    (3, 14),
    (14, 4),
    (5, 9),
    (11, 10),
];
pub const CHESS_BLOCKERS: u64 = 0x1042_2418_0062_8410;
/// Every pair is asked in a square of this side in the far corner of the largest board.
pub const CORNER_SIDE: u32 = 7;
/// It is small because an AVR keeps the table in RAM.
pub const LEVEL: &str = ".....\n..#..\n.....\n....#\n";
pub const MAZE: (u32, u32) = (11, 7);
/// The same walls, on a board that uses every bit of a `SmallBoard`.
pub const SMALL_MAZE: (u32, u32) = (16, 16);
/// The same walls again, with few enough squares that an AVR can hold a count for each.
pub const HINT_MAZE: (u32, u32) = (9, 6);

pub fn is_maze_wall(x: u32, y: u32) -> bool {
    (x * x + 3 * y) % 7 == 2
}

/// Many answers in one word, as an AVR has no room for them all. Any one wrong answer changes it.
pub struct Digest(pub u32);

impl Digest {
    pub const NEW: Self = Self(1);

    pub fn add(&mut self, answer: Option<u32>) {
        self.0 = (self.0 ^ answer.unwrap_or(u32::MAX)).wrapping_mul(0x0100_0193).rotate_left(5);
    }
}

impl FromIterator<Option<u32>> for Digest {
    fn from_iter<I: IntoIterator<Item = Option<u32>>>(answers: I) -> Self {
        let mut digest = Self::NEW;
        answers.into_iter().for_each(|answer| digest.add(answer));
        digest
    }
}
