//! What the test programs share.
#![allow(dead_code, reason = "each test program uses its own part")]

pub mod command;
pub mod game;
pub mod mazes;
pub mod reference;
pub mod worlds;

use fastrand::Rng;
use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Jump, Piece, Point};
use reference::{Cell, World, leaper};

pub fn point((x, y): Cell) -> Point {
    Point::new(x, y)
}

pub fn cell(point: Point) -> Cell {
    (point.x, point.y)
}

pub fn board(width: u32, height: u32) -> Board {
    Board::new(width, height).unwrap()
}

pub fn random_cell(world: &World, random: &mut Rng) -> Cell {
    (random.u32(..world.width), random.u32(..world.height))
}

/// Blocks each square with a chance of `percent`.
pub fn scattered(mut world: World, percent: u32, random: &mut Rng) -> World {
    world.blocked.fill_with(|| random.u32(..100) < percent);
    world
}

/// The map of `world`. The bits past its last square are set, since they must not matter.
pub fn blockers(world: &World) -> Blockers<Vec<u64>> {
    let size = board(world.width, world.height);
    let mut map = Blockers::from_words(size, vec![u64::MAX; blockers_len(size)]).unwrap();
    for cell in world.cells() {
        map.set_blocked(point(cell), world.blocked[world.index(cell)]).unwrap();
    }
    map
}

/// The library's piece for the jumps and legs of `world`, as a list.
pub fn listed_piece(world: &World) -> Piece<'static> {
    let jumps = |list: &[(i64, i64)]| -> &'static [Jump] {
        list.iter().map(|&(dx, dy)| Jump::new(dx as i32, dy as i32)).collect::<Vec<_>>().leak()
    };
    if world.legs.is_empty() {
        return Piece::from_jumps(jumps(&world.jumps));
    }
    let legs = world.legs.iter().map(|legs| jumps(legs)).collect::<Vec<_>>().leak();
    Piece::with_legs(jumps(&world.jumps), legs).unwrap()
}

/// Any kind of piece, capturing or not, on an empty board of the given size.
pub fn random_piece(width: u32, height: u32, random: &mut Rng) -> (World, Piece<'static>) {
    let world = |jumps| World::new(width, height, jumps);
    let offsets = |count: usize, reach: i64, random: &mut Rng| -> Vec<(i64, i64)> {
        let mut step = || match random.u32(..60) {
            0 => random.choice([i32::MIN, i32::MAX, -64, 63, 70]).unwrap().into(),
            _ => random.i64(-reach..=reach),
        };
        (0..count).map(|_| (step(), step())).collect()
    };
    let (mut world, piece) = match random.u32(..8) {
        0 => (world(leaper(1, 2)), Piece::KNIGHT),
        1 => (World { lame: true, ..world(leaper(1, 2)) }, Piece::HORSE),
        2 => (World { lame: true, ..world(leaper(2, 2)) }, Piece::ELEPHANT),
        3 | 4 => {
            let (m, n) = (random.u32(..4), random.u32(..5));
            (world(leaper(m.into(), n.into())), Piece::leaper(m, n))
        }
        kind => {
            let mut world = world(offsets(random.usize(..12), 2, random));
            if kind > 5 {
                world.legs =
                    world.jumps.iter().map(|_| offsets(random.usize(..3), 1, random)).collect();
            }
            let piece = listed_piece(&world);
            (world, piece)
        }
    };
    world.captures = random.u32(..3) == 0;
    let piece = if world.captures { piece.capturing() } else { piece };
    (world, piece)
}

/// The first of the `targets` that are the fewest moves from `from`, and those moves.
pub fn nearest_target(world: &World, from: Cell, targets: &[Point]) -> Option<(Point, u32)> {
    let distances = world.distances(from);
    let reached = targets.iter().filter_map(|&to| Some((to, distances[world.index(cell(to))]?)));
    reached.min_by_key(|&(_, moves)| moves)
}
