//! Seeded boards with walls, and a piece of each kind on them.

use super::mazes::stepping_worlds;
use super::reference::{Cell, World, leaper};
use super::{listed_piece, random_cell, random_piece, scattered};
use fastrand::Rng;
use knight_distance::{Jump, Piece, SmallBoard};

pub type Case = (World, Piece<'static>);

/// A piece of any kind that has a search of its own. The world has its jumps in the piece's order.
pub fn any_piece(width: u32, height: u32, random: &mut Rng) -> Case {
    let (mut world, piece) = match random.u32(..6) {
        0 => far_piece(width, height, random),
        1 => stepping_piece(width, height, random),
        _ => random_piece(width, height, random),
    };
    if world.legs.is_empty() {
        let place = |jump: Jump| piece.jumps().iter().position(|&other| other == jump);
        world.jumps.sort_by_key(|&(dx, dy)| place(Jump::new(dx as i32, dy as i32)));
    }
    (world, piece)
}

/// A piece whose jumps and legs go up to the whole of a small board and a little beyond it.
fn far_piece(width: u32, height: u32, random: &mut Rng) -> Case {
    if random.bool() {
        let (m, n) = (random.u32(..8), random.u32(..18));
        return (World::new(width, height, leaper(m.into(), n.into())), Piece::leaper(m, n));
    }
    let mut offset = || {
        let reach = random.choice([1, 6, 17]).unwrap();
        (random.i64(-reach..=reach), random.i64(-reach..=reach))
    };
    let mut world = World::new(width, height, (0..12).map(|_| offset()).collect());
    world.legs = (0..12).map(|index| (0..index % 2).map(|_| offset()).collect()).collect();
    let piece = listed_piece(&world);
    (world, piece)
}

/// The king, or a list of single steps that may have repeats and (0, 0).
fn stepping_piece(width: u32, height: u32, random: &mut Rng) -> Case {
    let mut world = World::new(width, height, [leaper(0, 1), leaper(1, 1)].concat());
    let mut piece = Piece::KING;
    if random.u32(..4) > 0 {
        let count = random.usize(1..12);
        world.jumps = (0..count).map(|_| (random.i64(-1..=1), random.i64(-1..=1))).collect();
        piece = listed_piece(&world);
    }
    world.captures = random.u32(..3) == 0;
    let piece = if world.captures { piece.capturing() } else { piece };
    (world, piece)
}

fn with_walls((width, height): (u32, u32), percents: [u32; 4], random: &mut Rng) -> Case {
    let (world, piece) = any_piece(width, height, random);
    (scattered(world, random.choice(percents).unwrap(), random), piece)
}

/// Twelve worlds of every size that a `SmallBoard` can have.
pub fn small_worlds(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Rng::with_seed(seed);
    let sizes = (1..=16).flat_map(|width| (1..=16).map(move |height| (width, height)));
    sizes
        .flat_map(|size| [size; 12])
        .map(move |size| with_walls(size, [0, 10, 25, 45], &mut random))
}

/// Worlds of many shapes, up to 130×50, and then the mazes and rooms for single steps.
pub fn large_worlds(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = Rng::with_seed(seed);
    let any = (0..1200).map(move |_| {
        let (long, short) = match random.u32(..8) {
            0..=2 => (random.u32(1..=20), random.u32(1..=11)),
            3 | 4 => (random.u32(1..=140), random.u32(1..=5)),
            5 | 6 => (random.u32(10..=34), random.u32(10..=34)),
            _ => (random.u32(60..=130), random.u32(8..=50)),
        };
        let size = if random.bool() { (short, long) } else { (long, short) };
        with_walls(size, [0, 5, 20, 40], &mut random)
    });
    any.chain(stepping_worlds(seed))
}

/// A random start, and a target that is usually within its reach.
pub fn random_pair(world: &World, random: &mut Rng) -> (Cell, Cell) {
    let from = random_cell(world, random);
    let reached = world.cells().zip(world.distances(from)).filter(|found| found.1.is_some());
    let to = random.choice(reached.collect::<Vec<_>>()).unwrap().0;
    (from, if random.u32(..4) == 0 { random_cell(world, random) } else { to })
}

pub fn rows_of(cells: impl IntoIterator<Item = Cell>) -> [u16; 16] {
    let mut rows = [0; 16];
    cells.into_iter().for_each(|(x, y)| rows[y as usize] |= 1 << x);
    rows
}

/// `rows` with every bit beyond the edges of `world` set, since those must not matter.
pub fn with_noise(world: &World, rows: [u16; 16]) -> [u16; 16] {
    let on_board = rows_of(world.cells());
    std::array::from_fn(|y| rows[y] | !on_board[y])
}

pub fn small(world: &World) -> SmallBoard {
    let rows = with_noise(world, rows_of(world.blocked_cells()));
    SmallBoard::from_rows(world.width, &rows[..world.height as usize]).unwrap()
}
