//! Compiles and runs generated tables, and compares every pair with the reference.

mod common;

use common::command::{drawing, piece_options, run_with, scratch_folder};
use common::reference::{Cell, World, leaper};
use common::{random_cell, random_piece, scattered};
use fastrand::Rng;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const STRICT: [&str; 7] =
    ["-Wall", "-Wextra", "-pedantic", "-Werror", "-Wconversion", "-Wshadow", "-O1"];

struct Case {
    name: String,
    /// The piece and other options, apart from the two below.
    piece: String,
    world: World,
    has_hints: bool,
    target: Option<Cell>,
}

impl Case {
    /// The names of its functions.
    fn functions(&self) -> impl Iterator<Item = String> {
        let suffixes = ["distance", "next_move"].into_iter().take(1 + usize::from(self.has_hints));
        suffixes.map(|suffix| format!("{}_{suffix}", self.name))
    }
}

fn cases() -> Vec<Case> {
    let mut random = Rng::with_seed(1);
    let mut cases = Vec::new();
    let mut add = |piece: &str, world: World| {
        let (name, has_hints) = (
            format!("t{}", cases.len()),
            cases.len() % 5 != 4 || world.lame || !world.legs.is_empty(),
        );
        cases.push(Case { name, piece: piece.into(), world, has_hints, target: None });
    };
    for (m, n, width, height) in [
        (1, 2, 8, 8),
        (1, 3, 10, 10),
        (2, 3, 16, 16),
        (1, 4, 32, 32),
        (3, 4, 8, 8),
        (1, 2, 1, 1),
        (1, 2, 3, 3),
        (1, 2, 4, 3),
        (1, 2, 2, 19),
        (1, 2, 7, 1),
        (2, 3, 4, 25),
        (1, 4, 13, 6),
        (0, 1, 300, 1),
        (0, 1, 1, 200),
        (0, 1, 2, 1),
        (9, 9, 5, 5),
        (1, 2, 140, 3),
        (1, 3, 2, 200),
        (2, 5, 20, 20),
    ] {
        add(&format!("--piece {m},{n}"), World::new(width, height, leaper(m, n)));
    }
    let one_way = [(1, 0), (-2, 1), (0, -1)];
    let pieces = [
        ("--piece knight", leaper(1, 2)),
        ("--piece horse", leaper(1, 2)),
        ("--piece zebra+0,1", [leaper(2, 3), leaper(0, 1)].concat()),
        ("--piece shogi-knight", vec![(1, 2), (-1, 2)]),
        ("--jumps \"2,1 2,-1 -1,0\"", vec![(2, 1), (2, -1), (-1, 0)]),
        ("--jumps \"1,0 -2,1 0,-1\"", one_way.into()),
        ("--jumps \"1,0 -1,0 0,2 0,-2\"", vec![(1, 0), (-1, 0), (0, 2), (0, -2)]),
    ];
    for (piece, jumps) in pieces {
        let world = |width, height| World {
            lame: piece.ends_with("horse"),
            ..World::new(width, height, jumps.clone())
        };
        for (width, height, percent) in
            [(9, 9, 0), (12, 11, 2), (8, 8, 25), (5, 3, 100), (1, 4, 30)]
        {
            add(piece, scattered(world(width, height), percent, &mut random));
        }
        let mut symmetric = world(9, 9);
        symmetric.blocked = symmetric.cells().map(|(x, y)| x % 6 == 1 && y % 6 == 1).collect();
        add(piece, symmetric);
    }
    for round in 0..40 {
        let (world, _) = random_piece(random.u32(1..=12), random.u32(1..=12), &mut random);
        let Some(piece) = piece_options(&world) else { continue };
        let goal = if round % 8 == 0 { " --optimize speed" } else { "" };
        add(&(piece + goal), scattered(world, random.choice([0, 3, 20]).unwrap(), &mut random));
    }
    // A winding corridor: distances above 255, and a table too large for 16 bits.
    let mut maze = World::new(26, 21, leaper(0, 1));
    maze.blocked =
        maze.cells().map(|(x, y)| y % 2 == 1 && x != if y % 4 == 1 { 25 } else { 0 }).collect();
    add("--piece 0,1 --optimize speed", maze.clone());
    add("--piece 0,1", maze);
    for piece in ["--piece horse", "--piece horse --capture", "--piece horse --optimize speed"] {
        let mut world = detour();
        world.captures = piece.ends_with("capture");
        add(piece, world);
    }
    // Its long jump needs the square behind it, so the blocked column starts enough detours for a hash.
    let mut runner = World::new(12, 12, vec![(1, 0), (4, 0), (0, 1), (0, -1)]);
    runner.legs = vec![vec![], vec![(-1, 0)], vec![], vec![]];
    runner.blocked = runner.cells().map(|(x, _)| x == 0).collect();
    add(&piece_options(&runner).unwrap(), runner);

    let for_one_target =
        cases.iter().enumerate().map(|(index, Case { name, piece, world, .. })| {
            let target = Some(random_cell(world, &mut random));
            let (name, has_hints) = (format!("{name}to"), index % 4 != 3);
            Case { name, piece: piece.clone(), world: world.clone(), has_hints, target }
        });
    cases.extend(for_one_target.collect::<Vec<_>>());
    // Its distances are too long to share a byte with the hints.
    let mut corridor = World::new(40, 2, [leaper(0, 1), leaper(1, 1)].concat());
    corridor.blocked[7] = true;
    let (name, piece) = ("corridor".into(), "--piece king".into());
    cases.push(Case { name, piece, world: corridor, has_hints: true, target: Some((39, 1)) });
    let (name, piece) = ("detour".into(), "--piece horse".into());
    cases.push(Case { name, piece, world: detour(), has_hints: true, target: Some(DETOUR.1) });
    cases[0].name = "odd__name_".into();
    cases[1].name = "long".repeat(30);
    (cases[2].name, cases[3].name, cases[4].name) = ("a".into(), "a_".into(), "a___b".into());
    cases
}

/// The start and the target of [`detour`].
const DETOUR: (Cell, Cell) = ((1, 3), (0, 4));

/// A horse whose start is blocked, and whose shortest path later needs that square as a leg.
fn detour() -> World {
    let mut world = World { lame: true, ..World::knight(4, 5) };
    let blocked = [(1, 3), (0, 0)];
    world.blocked = world.cells().map(|cell| blocked.contains(&cell)).collect();
    world
}

#[test]
fn the_detour_has_no_neighbour_that_is_one_move_nearer() {
    let (world, (from, to)) = (detour(), DETOUR);
    let nearer = world.distance(from, to).map(|moves| moves - 1);
    assert!(nearer.is_some());
    assert!(world.moves(from, from).all(|next| world.distance(next, to) != nearer));
}

/// Generates every case into a new folder, and checks that each encoding is among them.
fn generate(folder: &str, language: &str, extension: &str, cases: &[Case]) -> PathBuf {
    let (folder, mut summaries) = (scratch_folder(folder), String::new());
    for Case { name, piece, world, has_hints, target } in cases {
        let hints = if *has_hints { "--hints" } else { "" };
        let to = target.map(|(x, y)| format!("--to {x},{y}")).unwrap_or_default();
        let finished = run_with(
            &format!("table --grid - {piece} {hints} {to} --lang {language} --name {name}"),
            drawing(world),
        );
        summaries += &finished.stderr;
        summaries += &finished.stdout.to_lowercase().matches("detourkeys").collect::<String>();
        fs::write(folder.join(format!("{name}.{extension}")), finished.answer()).unwrap();
    }
    for method in [
        "offset:",
        "exceptions:",
        "perfect hash",
        "triangle",
        "square",
        "flat table:",
        ": 0 bytes",
        "16-bit",
        "one target",
        "detourkeys",
    ] {
        assert!(summaries.contains(method), "no case has {method:?}:\n{summaries}");
    }
    folder
}

fn succeed(folder: &Path, program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> Vec<u8> {
    let program = program.as_ref();
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {program:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{program:?}: {stderr}{stdout:.2000}");
    output.stdout
}

/// Runs `driver`, which writes 16 bits for each function and pair, with one line more than the board
/// each way. A hint may be any legal first move of a shortest path.
fn assert_driver_matches(folder: &Path, cases: &[Case]) {
    let bytes = succeed(folder, folder.join("driver"), &[]);
    let mut answers = bytes.chunks(2).map(|pair| i16::from_ne_bytes([pair[0], pair[1]]));
    for case @ Case { piece, world, target, .. } in cases {
        let wider = World::new(world.width + 1, world.height + 1, Vec::new());
        let is_on = |(x, y)| x < world.width && y < world.height;
        for function in case.functions() {
            for from in wider.cells() {
                let right = is_on(from).then(|| match function.ends_with("distance") {
                    true => right_distances(world, from),
                    false => right_hints(world, from),
                });
                for to in wider.cells().filter(|&to| target.is_none_or(|only| only == to)) {
                    let right = right.as_ref().filter(|_| is_on(to));
                    let allowed = right.map_or(&[-2][..], |all| &all[world.index(to)]);
                    let answer = answers.next().unwrap();
                    assert!(
                        allowed.contains(&answer),
                        "{function} {piece} {from:?} {to:?}: {answer}"
                    );
                }
            }
        }
    }
    assert_eq!(answers.next(), None);
}

fn right_distances(world: &World, from: Cell) -> Vec<Vec<i16>> {
    world.distances(from).iter().map(|moves| vec![moves.map_or(-1, |moves| moves as i16)]).collect()
}

/// For each target, the index of each square that a shortest path may go to first, or -1 for none.
fn right_hints(world: &World, from: Cell) -> Vec<Vec<i16>> {
    let mut vacated = world.clone();
    vacated.blocked[world.index(from)] = false;
    let (whole, mut hints) = (world.distances(from), vec![Vec::new(); world.blocked.len()]);
    for next in world.moves(from, from) {
        let is_capture = vacated.blocked[world.index(next)];
        for (to, onward) in vacated.distances(next).into_iter().enumerate() {
            let is_shortest = onward.is_some() && onward.map(|moves| moves + 1) == whole[to];
            if is_shortest && (!is_capture || onward == Some(0)) {
                hints[to].push(world.index(next) as i16);
            }
        }
    }
    for (hints, moves) in hints.iter_mut().zip(whole) {
        hints.extend(matches!(moves, None | Some(0)).then_some(-1));
    }
    hints
}

fn for_each_case(cases: &[Case], line: impl Fn(&str) -> String) -> String {
    cases.iter().map(|case| line(&case.name)).collect()
}

/// A line for each function, from its case, its name and the sides of a board one line larger.
fn for_each_function(cases: &[Case], line: impl Fn(&Case, &str, u32, u32) -> String) -> String {
    let lines = |case: &Case| -> String {
        let (width, height) = (case.world.width + 1, case.world.height + 1);
        case.functions().map(|function| line(case, &function, width, height)).collect()
    };
    cases.iter().map(lines).collect()
}

fn check_header(name: &str, compiler: &str, flags: &[&str]) {
    let cases = cases();
    let folder = generate(name, "c", "h", &cases);
    let includes = for_each_case(&cases, |name| format!("#include \"{name}.h\"\n").repeat(2));
    let calls = for_each_function(&cases, |case, function, w, h| {
        format!("{}({function}, {w}, {h});\n", if case.target.is_some() { "starts" } else { "all" })
    });
    let driver = format!(
        "{includes}#include <stdio.h>
        static void all(int (*distance)(unsigned, unsigned, unsigned, unsigned), unsigned w, unsigned h) {{
            for (unsigned a = 0; a < w * h; a++) for (unsigned b = 0; b < w * h; b++) {{
                int16_t moves = KNIGHT_AS(int16_t, distance(a % w, a / w, b % w, b / w));
                fwrite(&moves, 2, 1, stdout);
            }}
        }}
        static void starts(int (*distance)(unsigned, unsigned), unsigned w, unsigned h) {{
            for (unsigned a = 0; a < w * h; a++) {{
                int16_t moves = KNIGHT_AS(int16_t, distance(a % w, a / w));
                fwrite(&moves, 2, 1, stdout);
            }}
        }}
        int main(void) {{ {calls} return 0; }}\n"
    );
    fs::write(folder.join("driver.c"), driver).unwrap();
    succeed(&folder, compiler, &[&STRICT[..], flags, &["driver.c", "-o", "driver"]].concat());
    assert_driver_matches(&folder, &cases);
}

/// Generates the modules and a `no_std` library of them all.
fn rust_library(folder: &str, cases: &[Case]) -> PathBuf {
    let folder = generate(folder, "rust", "rs", cases);
    let modules = for_each_case(cases, |name| {
        format!("#[path = \"{name}.rs\"]\npub mod m{}_m;\n", name.replace('_', "u"))
    });
    fs::write(folder.join("tables.rs"), format!("#![no_std]\n#![forbid(unsafe_code)]\n{modules}"))
        .unwrap();
    folder
}

const LIBRARY: [&str; 4] = ["--crate-type=lib", "--edition=2021", "-Dwarnings", "tables.rs"];

#[test]
fn c_headers_match_the_reference() {
    check_header("c", "cc", &["-std=c99"]);
}

#[test]
fn c_headers_match_the_reference_with_the_narrow_types_of_an_avr() {
    check_header(
        "narrow",
        "cc",
        &["-std=c99", "-DKNIGHT_U8=uint8_t", "-DKNIGHT_AS(type,value)=((type)(value))"],
    );
}

/// Its reads of whole words work on any little-endian machine.
#[cfg(all(target_os = "linux", target_endian = "little"))]
#[test]
fn the_reads_for_the_esp8266_match_the_reference() {
    check_header("esp8266", "cc", &["-std=c99", "-DESP8266"]);
}

#[test]
fn a_user_can_place_and_read_the_arrays() {
    let folder = scratch_folder("override");
    fs::write(folder.join("knight.h"), run_with("table --lang c", "").answer()).unwrap();
    // The first two lines are what a header from version 1.0 defines.
    let driver = "#define KNIGHT_BYTE(table, index) 0
        #define KNIGHT_IN_FLASH
        static int reads;
        #define KNIGHT_DISTANCE_PLACE __attribute__((aligned(4096)))
        #define KNIGHT_DISTANCE_READ(array, index) (reads++, (array)[index])
        #include \"knight.h\"
        int main(void) {
            int moves = knight_distance(1, 0, 7, 7);
            return !(moves == 5 && reads == 1 && __alignof__(knight_offsets) == 4096);
        }";
    fs::write(folder.join("driver.c"), driver).unwrap();
    succeed(&folder, "cc", &["-Werror", "driver.c", "-o", "driver"]);
    succeed(&folder, folder.join("driver"), &[]);
}

#[test]
fn two_different_tables_with_one_name_do_not_compile() {
    let folder = scratch_folder("clash");
    for (file, options) in [("a.h", "--piece 1,2"), ("same.h", ""), ("other.h", "--piece camel")] {
        fs::write(folder.join(file), run_with(&format!("table --lang c {options}"), "").answer())
            .unwrap();
    }
    let compile = |second| {
        let arguments = ["-fsyntax-only", "-xc", "-include", "a.h", second];
        Command::new("cc").args(arguments).current_dir(&folder).output().unwrap()
    };
    assert!(compile("same.h").status.success());
    let clash = compile("other.h");
    assert!(
        !clash.status.success() && String::from_utf8_lossy(&clash.stderr).contains("redefinition")
    );
}

#[test]
#[ignore = "needs a C++ compiler and clang"]
fn the_headers_are_cpp_too() {
    let flags = ["-xc++", "-std=c++11", "-Wold-style-cast", "-Wsign-conversion"];
    check_header("gcc-cpp", "c++", &flags);
    check_header("clang-cpp", "clang++", &[&flags[..], &["-Wreserved-identifier"]].concat());
}

#[test]
fn rust_modules_match_the_reference() {
    check_modules("modules", "");
}

#[test]
fn rust_modules_match_the_reference_with_the_narrow_types_of_an_avr() {
    check_modules("narrow-modules", "target_pointer_width = \"16\"");
}

/// The choice of types in each module takes the `condition` to be true, if there is one.
fn check_modules(name: &str, condition: &str) {
    let cases = cases();
    let folder = rust_library(name, &cases);
    for case in cases.iter().filter(|_| !condition.is_empty()) {
        let file = folder.join(format!("{}.rs", case.name));
        let source = fs::read_to_string(&file).unwrap();
        assert_eq!(source.contains(&format!("not({condition})")), source.contains("KnightU"));
        let source = source.replace(&format!("not({condition})"), "any()");
        fs::write(file, source.replace(&format!("{condition})]\ntype"), "all())]\ntype")).unwrap();
    }
    let calls = for_each_function(&cases, |case, function, w, h| {
        let path = format!("tables::m{}_m::{function}", case.name.replace('_', "u"));
        let (to, far, targets) =
            if case.target.is_some() { ("", "", 1) } else { (", c, d", "0, 0, ", w * h) };
        let number = if function.ends_with("distance") {
            "|n| n".into()
        } else {
            format!("|(x, y)| y * {} + x", w - 1)
        };
        format!(
            "assert!(const {{ {path}({far}0, u32::MAX).is_err() }});
            all(&|a, b, c, d| {path}(a, b{to}).ok().map(|found| found.map({number})), {w}, {h}, {targets});\n"
        )
    });
    let driver = format!(
        "fn all(lookup: &dyn Fn(u32, u32, u32, u32) -> Option<Option<u32>>, w: u32, h: u32, targets: u32) {{
            let mut bytes = Vec::new();
            for a in 0..w * h {{ for b in 0..targets {{
                let found = lookup(a % w, a / w, b % w, b / w);
                bytes.extend(found.map_or(-2, |found| found.map_or(-1, |found| found as i16)).to_ne_bytes());
            }} }}
            std::io::Write::write_all(&mut std::io::stdout(), &bytes).unwrap();
        }}
        fn main() {{ {calls} }}"
    );
    fs::write(folder.join("driver.rs"), driver).unwrap();
    // Unoptimised, so an overflow would panic.
    succeed(&folder, "rustc", &LIBRARY);
    succeed(&folder, "rustc", &["--edition=2021", "--extern=tables=libtables.rlib", "driver.rs"]);
    assert_driver_matches(&folder, &cases);
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn rust_modules_are_clean_under_rustfmt_and_clippy() {
    let cases = cases();
    let folder = rust_library("lints", &cases);
    // Keeps this repository's own settings away.
    fs::write(folder.join("rustfmt.toml"), "").unwrap();
    let files: Vec<String> = cases.iter().map(|case| format!("{}.rs", case.name)).collect();
    for edition in ["--edition=2021", "--edition=2024"] {
        let arguments = ["--check", edition].into_iter().chain(files.iter().map(String::as_str));
        succeed(&folder, "rustfmt", &arguments.collect::<Vec<_>>());
    }
    succeed(&folder, "clippy-driver", &LIBRARY);
}
