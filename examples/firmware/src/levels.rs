//! The levels. The compiler reads the drawings, so only a few dozen bytes of each reach the flash.

use knight_distance::{Level, Point, SmallBoard};

// The compiler limits the work in one constant, so each level has a `const` block of its own.
pub static STAGES: [Stage; 3] = [
    const { Stage::drawn(include_str!("../levels/1.txt")) },
    const { Stage::drawn(include_str!("../levels/2.txt")) },
    const { Stage::drawn(include_str!("../levels/3.txt")) },
];

pub struct Stage {
    pub walls: SmallBoard,
    pub start: Point,
    pub exit: Point,
    /// One more wall starts on the first of these squares, and later moves to the second.
    pub posts: [Point; 2],
}

impl Stage {
    /// `#` is a wall, `S` the start, `E` the exit, and `a` and `b` are the posts. A bad drawing stops
    /// the build.
    const fn drawn(text: &str) -> Self {
        let level = match Level::parse_with_walls(text, "#") {
            Ok(level) => level,
            Err(error) => panic!("{}", error.as_str()),
        };
        let Ok(walls) = SmallBoard::from_level(&level) else { panic!("a side is above 16") };
        match [level.find('S'), level.find('E'), level.find('a'), level.find('b')] {
            [Some(start), Some(exit), Some(a), Some(b)] => {
                Self { walls, start, exit, posts: [a, b] }
            }
            _ => panic!("a level needs one each of S, E, a and b"),
        }
    }
}
