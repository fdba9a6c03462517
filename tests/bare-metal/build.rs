//! Sets up linking, and has the host's reference search write the self-check's expected values.

#[path = "../common/reference.rs"]
mod reference;
#[path = "src/bin/self-check/script.rs"]
mod script;

use reference::{World, leaper};
use script::{
    BOARDS, CHESS_BLOCKERS, CORNER_SIDE, Digest, HINT_MAZE, LEVEL, MAZE, SMALL_MAZE, is_maze_wall,
};
use std::{env, fs, path::Path};

fn main() {
    let target = env::var("TARGET").unwrap();
    let load_address = match target.as_str() {
        "armebv7r-none-eabi" => Some(0x4010_0000_u32),
        "riscv32imac-unknown-none-elf" => Some(0x8000_0000),
        _ => target.starts_with("thumb").then_some(0),
    };
    if let Some(address) = load_address {
        println!("cargo::rustc-link-arg=--defsym=load_address={address}");
        println!("cargo::rustc-link-arg=-T{}/link/image.ld", env!("CARGO_MANIFEST_DIR"));
    }
    if target.starts_with("armeb") {
        println!("cargo::rustc-link-arg=--be8");
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("expected.rs"), expected()).unwrap();
}

fn digest(distances: impl IntoIterator<Item = Option<u32>>) -> u32 {
    distances.into_iter().collect::<Digest>().0
}

fn all_pairs(world: &World) -> u32 {
    digest(world.all_pairs().map(|(_, _, moves)| moves))
}

fn with_blockers(mut world: World, is_blocked: impl Fn(u32, u32) -> bool) -> World {
    world.blocked = world.cells().map(|(x, y)| is_blocked(x, y)).collect();
    world
}

fn expected() -> String {
    let boards =
        BOARDS.map(|(width, height)| all_pairs(&World::knight(width.into(), height.into())));
    let chess = World::knight(8, 8);
    let blocked = with_blockers(chess.clone(), |x, y| (CHESS_BLOCKERS >> (8 * y + x)) & 1 == 1);

    // Near one corner, a board of 60 looks like any larger one.
    let roomy = World::knight(60, 60);
    let corner = World::knight(CORNER_SIDE, CORNER_SIDE);
    let in_corner = digest(corner.cells().flat_map(|from| {
        let (distances, roomy) = (roomy.distances(from), &roomy);
        corner.cells().map(move |to| distances[roomy.index(to)])
    }));
    // Each (3, 3) more along the diagonal takes two moves more.
    let strides = (u32::MAX - 1 - 59) / 3;
    assert_eq!(59 + 3 * strides, u32::MAX - 1);
    let across = roomy.distance((0, 0), (59, 59)).unwrap() + 2 * strides;
    let open = digest(World::knight(61, 61).distances((30, 30)));

    let maze = |(width, height), jumps, lame| {
        with_blockers(World { lame, ..World::new(width, height, jumps) }, is_maze_wall)
    };
    let distances = |world: &World| digest(world.distances((0, 0)));
    let counts =
        |world: &World| digest(world.cells().map(|to| Some(world.count_paths((0, 0), to) as u32)));
    let mazes = [(1, 2, false), (1, 2, true), (2, 3, false)]
        .map(|(m, n, lame)| distances(&maze(MAZE, leaper(m, n), lame)));
    let king = [leaper(0, 1), leaper(1, 1)].concat();
    let small_worlds = [
        (leaper(1, 2), false),
        (leaper(1, 2), true),
        (leaper(2, 5), false),
        (leaper(2, 2), true),
        (king, false),
    ]
    .map(|(jumps, lame)| maze(SMALL_MAZE, jumps, lame));
    let small_mazes = small_worlds.each_ref().map(distances);
    let small_counts = small_worlds.each_ref().map(counts);
    let hint_maze = maze(HINT_MAZE, leaper(1, 2), false);
    let draw =
        |row: &[bool]| String::from_iter(row.iter().map(|&wall| if wall { '#' } else { '.' }));
    let picture =
        Vec::from_iter(hint_maze.blocked.chunks(HINT_MAZE.0 as usize).rev().map(draw)).join("\n");

    let open_zebra = digest(World::new(61, 61, leaper(2, 3)).distances((30, 30)));
    let strip = World::new(60, 6, leaper(2, 3));
    let on_strip = strip
        .cells()
        .zip(strip.distances((1, 0)))
        .filter(|(cell, _)| cell.0 < 20)
        .map(|found| found.1);
    let blocked_in_level =
        LEVEL.lines().rev().flat_map(str::bytes).map(|mark| mark == b'#').collect();
    let level = World { lame: true, blocked: blocked_in_level, ..World::knight(5, 4) };

    let constants = [
        ("HINT_MAZE", distances(&hint_maze)),
        ("HINT_COUNTS", counts(&hint_maze)),
        ("PICTURE", digest(picture.bytes().map(|byte| Some(byte.into())))),
        ("LEVEL", all_pairs(&level)),
        ("ZEBRA_ON_STRIP", digest(on_strip)),
        ("UNBOUNDED_ZEBRA", open_zebra),
        ("CHESS", all_pairs(&chess)),
        ("BITBOARD", all_pairs(&blocked)),
        ("IN_CORNER", in_corner),
        ("ACROSS", across + u32::from(env::var_os("CARGO_FEATURE_CONTROL").is_some())),
        ("UNBOUNDED", open),
    ];
    constants.map(|(name, value)| format!("pub const {name}: u32 = {value};\n")).concat()
        + &format!("pub const BOARDS: [u32; {}] = {boards:?};\n", boards.len())
        + &format!("pub const MAZES: [u32; 3] = {mazes:?};\n")
        + &format!("pub const SMALL_MAZES: [u32; 5] = {small_mazes:?};\n")
        + &format!("pub const SMALL_COUNTS: [u32; 5] = {small_counts:?};\n")
}
