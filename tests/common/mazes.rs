//! Seeded mazes and rooms, for pieces that make single steps.

use super::reference::{Cell, World, leaper};
use super::worlds::Case;
use super::{listed_piece, scattered};
use fastrand::Rng;
use knight_distance::{Jump, Piece};

/// The search moves 64 squares at once, so many of the widths lie around a multiple of that.
const WIDTHS: [u32; 18] = [1, 2, 3, 7, 17, 31, 32, 33, 62, 63, 64, 65, 66, 127, 128, 129, 200, 700];
const MOST_SQUARES: u32 = 1500;

/// Each width with each kind of walls and of steps, on a flat board and on a taller one.
pub fn stepping_worlds(seed: u64) -> Vec<Case> {
    let mut random = Rng::with_seed(seed);
    let mut cases = Vec::new();
    for width in WIDTHS {
        for add_walls in [maze, maze_with_loops, rooms, rubble] {
            for (kind, tallest) in (0..4).flat_map(|kind| [(kind, 2), (kind, MOST_SQUARES / width)])
            {
                let (world, piece) = stepper(kind, width, random.u32(1..=tallest), &mut random);
                cases.push((add_walls(world, &mut random), piece));
            }
        }
    }
    cases
}

/// The wazir, its steps as a list, the king, or some of the king's steps, which are often one-way.
fn stepper(kind: u32, width: u32, height: u32, random: &mut Rng) -> Case {
    let mut world = World::new(width, height, leaper(0, 1));
    if kind >= 2 {
        world.jumps.extend(leaper(1, 1));
    }
    random.shuffle(&mut world.jumps);
    if kind == 3 {
        world.jumps.truncate(random.usize(1..8));
    }
    let piece = match kind {
        0 => Piece::WAZIR,
        2 => Piece::KING,
        _ => listed_piece(&world),
    };
    let place = |jump: Jump| piece.jumps().iter().position(|&other| other == jump);
    world.jumps.sort_by_key(|&(dx, dy)| place(Jump::new(dx as i32, dy as i32)));
    world.captures = random.u32(..3) == 0;
    let piece = if world.captures { piece.capturing() } else { piece };
    (world, piece)
}

/// Lanes one square wide, which a depth-first walk digs between the squares with even coordinates.
fn maze(mut world: World, random: &mut Rng) -> World {
    world.blocked.fill(true);
    world.blocked[0] = false;
    let mut trail: Vec<Cell> = vec![(0, 0)];
    while let Some(&(x, y)) = trail.last() {
        let mut ahead =
            vec![(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
        ahead.retain(|&at| {
            at.0 < world.width && at.1 < world.height && world.blocked[world.index(at)]
        });
        let Some(next) = random.choice(ahead) else {
            trail.pop();
            continue;
        };
        for dug in [((x + next.0) / 2, (y + next.1) / 2), next].map(|at| world.index(at)) {
            world.blocked[dug] = false;
        }
        trail.push(next);
    }
    world
}

fn maze_with_loops(world: World, random: &mut Rng) -> World {
    let mut world = maze(world, random);
    world.blocked.iter_mut().for_each(|blocked| *blocked &= random.u32(..10) > 0);
    world
}

/// Open rooms with a few doors, so that some are closed.
fn rooms(mut world: World, random: &mut Rng) -> World {
    let side = random.u32(4..80);
    let is_wall =
        |(x, y): Cell| (x % side == side - 1 || y % side == side - 1) && random.u32(..side) > 0;
    world.blocked = world.cells().map(is_wall).collect();
    world
}

/// Scattered walls, about as dense as the search needs to take them for a maze.
fn rubble(world: World, random: &mut Rng) -> World {
    scattered(world, random.u32(25..45), random)
}
