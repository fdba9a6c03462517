//! Compiles and runs generated sets of levels, and compares every square with the reference. A hint
//! must also be the very move that the library makes.

use super::{LIBRARY, NARROW, STRICT, succeed, with_narrow_types};
use crate::common::command::{drawing, run, scratch_folder};
use crate::common::reference::{Cell, World, leaper};
use crate::common::{random_cell, scattered};
use crate::pieces::SamePiece;
use fastrand::Rng;
use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

struct Level {
    world: World,
    start: Cell,
    target: Cell,
    /// The moves from each free square to the target.
    distances: Vec<Option<i16>>,
}

struct Set {
    name: String,
    piece: SamePiece,
    levels: Vec<Level>,
}

impl Level {
    /// A level that starts as far from `target` as it can, which may be on the target itself.
    fn new(mut world: World, target: Cell) -> Self {
        let at_target = world.index(target);
        world.blocked[at_target] = false;
        let mut sources = vec![Vec::new(); world.blocked.len()];
        for from in world.cells().filter(|&from| !world.blocked[world.index(from)]) {
            world.moves(from, from).for_each(|to| sources[world.index(to)].push(from));
        }
        let mut distances = vec![None; sources.len()];
        let mut start = target;
        let mut queue = VecDeque::from([(target, 0)]);
        while let Some((at, moves)) = queue.pop_front() {
            if distances[world.index(at)].is_none() {
                distances[world.index(at)] = Some(moves);
                start = at;
                queue.extend(sources[world.index(at)].iter().map(|&from| (from, moves + 1)));
            }
        }
        Self { world, start, target, distances }
    }

    fn drawing(&self) -> Vec<u8> {
        let mut text = drawing(&self.world).into_bytes();
        let World { width, height, .. } = self.world;
        for ((x, y), marker) in [(self.start, b'S'), (self.target, b'G')] {
            text[((height - 1 - y) * (width + 1) + x) as usize] = marker;
        }
        text
    }

    /// What `is_blocked`, `next_move` and `distance` may answer.
    fn right_answers(&self, at: Cell) -> [Vec<i16>; 3] {
        let Self { world, distances, .. } = self;
        if at.0 >= world.width || at.1 >= world.height {
            return [vec![-2], vec![-2], vec![-2]];
        }
        let moves = distances[world.index(at)].unwrap_or(-1);
        let landings = world.moves(at, at).map(|next| world.index(next));
        let hints = landings.filter(|&next| distances[next] == Some(moves - 1));
        let hints = if moves > 0 { hints.map(|next| next as i16).collect() } else { vec![-1] };
        [vec![world.blocked[world.index(at)].into()], hints, vec![moves]]
    }
}

/// Sets that are awkward in one way each, and `random_sets` more.
fn sets(random_sets: usize) -> Vec<Set> {
    let random = &mut Rng::with_seed(5);
    let mut sets = Vec::new();
    let mut add = |name: &str, piece: &World, sides: &[Cell], percent, random: &mut Rng| {
        let level = |&(width, height): &Cell| {
            let blocked = vec![false; (width * height) as usize];
            let world = World { width, height, blocked, captures: false, ..piece.clone() };
            let world = scattered(world, percent, random);
            let target = random_cell(&world, random);
            Level::new(world, target)
        };
        let mut levels: Vec<Level> = sides.iter().map(level).collect();
        // One marker may be both the start and the target, but then it is so in every level.
        if levels.iter().any(|level| level.start != level.target) {
            levels.retain(|level| level.start != level.target);
        }
        let piece = SamePiece::of(&levels[0].world).unwrap();
        sets.push(Set { name: name.into(), piece, levels });
    };
    let piece = |jumps: &[Vec<(i64, i64)>]| World::new(1, 1, jumps.concat());
    let knight = World::knight(1, 1);
    let king = piece(&[leaper(0, 1), leaper(1, 1)]);
    let sixteen = piece(&[king.jumps.clone(), leaper(1, 2)]);
    let one_way = piece(&[vec![(1, 0), (-2, 1), (0, -1), (70, 0), (i32::MIN.into(), 3)]]);
    let all_jumps = (-15..=15).flat_map(|dx| (-15..=15).map(move |dy| (dx, dy)));
    let anywhere = piece(&[all_jumps.filter(|&jump| jump != (0, 0)).collect()]);
    add("mixed", &knight, &[(8, 6), (64, 64), (3, 4), (5, 17)], 20, random);
    add("single", &knight, &[(8, 8)], 10, random);
    add("no_moves", &knight, &[(1, 1), (2, 2)], 50, random);
    add("one_square", &knight, &[(1, 1)], 0, random);
    add("horse", &World { lame: true, ..knight }, &[(9, 10), (16, 16)], 15, random);
    add("long", &king, &[(700, 1), (1, 600), (256, 2), (2, 255)], 0, random);
    add("many", &king, &[(3, 2); 300], 10, random);
    add("sixteen", &sixteen, &[(30, 30), (12, 7)], 40, random);
    add("one_way", &one_way, &[(12, 12), (7, 9)], 10, random);
    add("far", &piece(&[leaper(0, 1), leaper(0, 300)]), &[(900, 2)], 10, random);
    add("anywhere", &anywhere, &[(16, 16), (16, 16), (17, 15)], 5, random);
    add("odd__name_", &king, &[(4, 4), (4, 4)], 20, random);
    add(&"long".repeat(30), &king, &[(2, 1)], 0, random);
    for number in 0..random_sets {
        let (piece, _) = SamePiece::random(1, 1, random);
        let longest = random.choice([3, 12, 20]).unwrap();
        let sides = (0..random.u32(1..6)).map(|_| (random.u32(1..=longest), random.u32(1..=12)));
        let sides: Vec<Cell> = sides.collect();
        add(&format!("s{number}"), &piece, &sides, random.u32(..30), random);
    }
    sets
}

/// Writes the levels and the generated file of each set into a new folder.
fn generate(folder: &str, language: &str, extension: &str, sets: &[Set]) -> PathBuf {
    let folder = scratch_folder(&format!("levels-{folder}"));
    let mut sources = String::new();
    for Set { name, piece, levels } in sets {
        let piece = &piece.options;
        let from = if levels[0].start == levels[0].target { 'G' } else { 'S' };
        let mut command = format!(
            "levels --origin bottom --from {from} --to G {piece} --lang {language} --name {name}"
        );
        for (number, level) in levels.iter().enumerate() {
            let file = folder.join(format!("{name}-{number}.txt"));
            fs::write(&file, level.drawing()).unwrap();
            command += &format!(" \"{}\"", file.display());
        }
        let source = run(&command).answer();
        fs::write(folder.join(format!("{name}.{extension}")), &source).unwrap();
        sources += &source;
    }
    for packing in ["4 bits each", "5 bits each", "10 bits each", "a byte each"] {
        assert!(sources.contains(&format!("each square, {packing}")), "no set has {packing}");
    }
    folder
}

/// Runs `driver`, which writes 16 bits for each answer. For each set it gives the count. For each
/// level and one more, it gives the four properties, and then asks about a board one line larger.
fn assert_driver_matches(folder: &Path, sets: &[Set]) {
    let bytes = succeed(folder, folder.join("driver"), &[]);
    let mut answers = bytes.chunks(2).map(|pair| i16::from_ne_bytes([pair[0], pair[1]]));
    let mut next = || answers.next().unwrap();
    for Set { name, piece, levels } in sets {
        assert_eq!(next(), levels.len() as i16, "{name}");
        for (number, level @ Level { world, start, target, .. }) in levels.iter().enumerate() {
            let sides = [world.width as i16, world.height as i16];
            let ends = [world.index(*start) as i16, world.index(*target) as i16];
            assert_eq!([[next(), next()], [next(), next()]], [sides, ends], "{name} {number}");
            let mut next_move = piece.next_move(world);
            for at in World::knight(world.width + 1, world.height + 1).cells() {
                let answers @ [is_blocked, hint, _] = [next(), next(), next()];
                for (allowed, answer) in level.right_answers(at).iter().zip(answers) {
                    assert!(allowed.contains(&answer), "{name} {number} {at:?}: {answer}");
                }
                if is_blocked == 0 {
                    assert_eq!(hint, next_move(at, *target), "{name} {number} {at:?}");
                }
            }
        }
        assert_eq!([(); 7].map(|()| next()), [-2; 7], "{name}");
    }
    assert_eq!(answers.next(), None);
}

fn check_headers(folder: &str, sets: &[Set], compiler: &str, flags: &[&str]) {
    let folder = generate(folder, "c", "h", sets);
    fs::write(folder.join("table.h"), run("table --lang c --hints").answer()).unwrap();
    let includes = sets.iter().map(|set| format!("#include \"{}.h\"\n", set.name).repeat(2));
    let calls = sets.iter().map(|set| {
        "put(NAME_count);
        for (unsigned level = 0; level <= NAME_count; level++) {
            int w = NAME_width(level), h = NAME_height(level);
            put(w); put(h); put(NAME_start(level)); put(NAME_target(level));
            for (unsigned y = 0; y <= last(h); y++) for (unsigned x = 0; x <= last(w); x++) {
                put(NAME_is_blocked(level, x, y));
                put(NAME_next_move(level, x, y));
                put(NAME_distance(level, x, y));
            }
        }\n"
        .replace("NAME", &set.name)
    });
    let (includes, calls): (String, String) = (includes.collect(), calls.collect());
    let driver = format!(
        "{includes}#include \"table.h\"\n#include <stdio.h>
        static void put(int answer) {{
            int16_t narrow = KNIGHT_AS(int16_t, answer);
            fwrite(&narrow, 2, 1, stdout);
        }}
        static unsigned last(int side) {{ return side < 0 ? 0 : KNIGHT_AS(unsigned, side); }}
        int main(void) {{ {calls} return knight_distance(0, 0, 7, 7) != 6; }}\n"
    );
    fs::write(folder.join("driver.c"), driver).unwrap();
    succeed(&folder, compiler, &[&STRICT[..], flags, &["driver.c", "-o", "driver"]].concat());
    assert_driver_matches(&folder, sets);
}

/// Generates the modules, and a `no_std` library that has a function to ask each of them everything.
fn rust_library(folder: &str, sets: &[Set], edit: fn(String) -> String) -> PathBuf {
    let folder = generate(folder, "rust", "rs", sets);
    let mut library = String::from("#![no_std]\n#![forbid(unsafe_code)]\n");
    for (number, Set { name, .. }) in sets.iter().enumerate() {
        let file = folder.join(format!("{name}.rs"));
        fs::write(&file, edit(fs::read_to_string(&file).unwrap())).unwrap();
        library += &"#[path = \"NAME.rs\"] mod mNUMBER;
            pub const COUNTNUMBER: u32 = mNUMBER::UPPER_COUNT;
            #[inline(never)]
            pub const fn askNUMBER(level: u32, x: u32, y: u32) -> [i16; 7] {
                use mNUMBER::*;
                let w = if let Ok(width) = NAME_width(level) { width } else { 0 };
                [
                    match NAME_width(level) { Ok(side) => side as i16, Err(OffBoard) => -2 },
                    match NAME_height(level) { Ok(side) => side as i16, Err(OffBoard) => -2 },
                    match NAME_start(level) { Ok(at) => index(at, w), Err(OffBoard) => -2 },
                    match NAME_target(level) { Ok(at) => index(at, w), Err(OffBoard) => -2 },
                    match NAME_is_blocked(level, x, y) { Ok(is) => is as i16, Err(OffBoard) => -2 },
                    match NAME_next_move(level, x, y) { Ok(Some(at)) => index(at, w), Ok(None) => -1, _ => -2 },
                    match NAME_distance(level, x, y) { Ok(Some(n)) => n as i16, Ok(None) => -1, _ => -2 },
                ]
            }\n"
        .replace("NUMBER", &number.to_string())
        .replace("NAME", name)
        .replace("UPPER", &name.to_uppercase());
    }
    library += "const fn index((x, y): (u32, u32), w: u32) -> i16 { if x < w { (y * w + x) as i16 } else { -3 } }
        // A module whose functions are not called gives no warning.
        #[path = \"unused.rs\"] mod unused;\n";
    fs::copy(folder.join("mixed.rs"), folder.join("unused.rs")).unwrap();
    fs::write(folder.join("tables.rs"), library).unwrap();
    folder
}

fn check_modules(folder: &str, sets: &[Set], edit: fn(String) -> String) {
    let folder = rust_library(folder, sets, edit);
    let calls =
        (0..sets.len()).map(|number| format!("all(tables::COUNT{number}, tables::ask{number});"));
    let calls: String = calls.collect();
    let driver = format!(
        "fn all(count: u32, ask: fn(u32, u32, u32) -> [i16; 7]) {{
            let mut answers = vec![count as i16];
            for level in 0..=count {{
                let [w, h, start, target, ..] = ask(level, 0, 0);
                answers.extend([w, h, start, target]);
                for y in 0..=h.max(0) {{ for x in 0..=w.max(0) {{
                    answers.extend(&ask(level, x as u32, y as u32)[4..]);
                }} }}
            }}
            assert_eq!(ask(u32::MAX, 0, 0), [-2; 7]);
            assert_eq!(ask(0, 1 << 16, 0)[4..], [-2; 3]);
            let bytes: Vec<u8> = answers.into_iter().flat_map(i16::to_ne_bytes).collect();
            std::io::Write::write_all(&mut std::io::stdout(), &bytes).unwrap();
        }}
        const _: () = assert!(tables::ask0(0, 0, 0)[0] == 8);
        fn main() {{ {calls} }}"
    );
    fs::write(folder.join("driver.rs"), driver).unwrap();
    // Unoptimised, so an overflow would panic.
    succeed(&folder, "rustc", &LIBRARY);
    succeed(&folder, "rustc", &["--edition=2021", "--extern=tables=libtables.rlib", "driver.rs"]);
    assert_driver_matches(&folder, sets);
}

#[test]
fn headers_match_the_reference_beside_a_table() {
    let sets = sets(10);
    check_headers("c", &sets, "cc", &["-std=c99"]);
    check_headers("narrow", &sets, "cc", &NARROW);
}

#[test]
fn modules_match_the_reference() {
    let sets = sets(10);
    check_modules("modules", &sets, |source| source);
    check_modules("narrow-modules", &sets, with_narrow_types);
}

#[test]
#[ignore = "a long sweep, which needs a C++ compiler and clang"]
fn many_sets_match_the_reference_in_each_language() {
    let sets = sets(120);
    let cpp = ["-xc++", "-std=c++11", "-Wold-style-cast", "-Wsign-conversion"];
    check_headers("gcc-cpp", &sets, "c++", &cpp);
    check_headers("clang-cpp", &sets, "clang++", &[&cpp[..], &["-Wreserved-identifier"]].concat());
    check_headers("all-narrow", &sets, "cc", &NARROW);
    if cfg!(all(target_os = "linux", target_endian = "little")) {
        check_headers("esp8266", &sets, "cc", &["-std=c99", "-DESP8266"]);
    }
    check_modules("all-narrow-modules", &sets, with_narrow_types);
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn modules_are_clean_under_rustfmt_and_clippy_and_have_no_panic() {
    let sets = sets(120);
    let folder = rust_library("lints", &sets, |source| source);
    // Keeps this repository's own settings away.
    fs::write(folder.join("rustfmt.toml"), "").unwrap();
    let files: Vec<String> = sets.iter().map(|set| format!("{}.rs", set.name)).collect();
    for edition in ["--edition=2021", "--edition=2024"] {
        let arguments = ["--check", edition].into_iter().chain(files.iter().map(String::as_str));
        succeed(&folder, "rustfmt", &arguments.collect::<Vec<_>>());
    }
    succeed(&folder, "clippy-driver", &LIBRARY);
    succeed(&folder, "rustc", &[&LIBRARY[..], &["-Copt-level=s", "--emit=llvm-ir"]].concat());
    let code = fs::read_to_string(folder.join("tables.ll")).unwrap();
    assert!(code.contains("ask0") && !code.contains("panic"));
}
