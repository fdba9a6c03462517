//! Compiles and runs generated tables, and compares every pair with the reference. A hint must also be
//! the very move that the library makes.
//!
//! Each check runs on a sample that has every encoding. The ignored tests run it on all cases.

#[path = "generated/cases.rs"]
mod cases;
mod common;
#[cfg(all(target_os = "linux", target_endian = "little"))]
#[path = "generated/esp8266.rs"]
mod esp8266;
#[path = "generated/levels.rs"]
mod levels;
#[path = "generated/pieces.rs"]
mod pieces;

use cases::{Case, DETOUR_START, DETOUR_TARGET, detour};
use common::command::{drawing, run_with, scratch_folder};
use common::reference::{Cell, World};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const STRICT: [&str; 8] =
    ["-Wall", "-Wextra", "-pedantic", "-Werror", "-Wconversion", "-Wshadow", "-Wundef", "-O1"];
/// The flags that give a header the types that it has on an AVR.
const NARROW: [&str; 3] =
    ["-std=c99", "-DKNIGHT_U8=uint8_t", "-DKNIGHT_AS(type,value)=((type)(value))"];

#[test]
fn the_detour_has_no_neighbour_that_is_one_move_nearer() {
    let world = detour();
    let (from, to) = (DETOUR_START, DETOUR_TARGET);
    let nearer = world.distance(from, to).map(|moves| moves - 1);
    assert!(nearer.is_some());
    assert!(world.moves(from, from).all(|next| world.distance(next, to) != nearer));
}

/// Generates a case, and gives its source and its summary.
fn table(case: &Case, language: &str) -> (String, String) {
    let Case { name, piece, goal, world, has_hints, target } = case;
    let hints = if *has_hints { "--hints" } else { "" };
    let to = target.map(|(x, y)| format!("--to {x},{y}")).unwrap_or_default();
    let options = format!("{} {hints} {to} --optimize {goal}", piece.options);
    let command =
        format!("table --grid - --origin bottom {options} --lang {language} --name {name}");
    let finished = run_with(&command, drawing(world));
    let summary = finished.stderr.clone();
    (finished.answer(), summary)
}

/// Generates every case into a new folder.
fn generate(folder: &str, language: &str, extension: &str, cases: &[Case]) -> PathBuf {
    let folder = scratch_folder(folder);
    for case in cases {
        fs::write(folder.join(format!("{}.{extension}", case.name)), table(case, language).0)
            .unwrap();
    }
    folder
}

#[test]
fn the_sample_has_every_encoding() {
    let mut summaries = String::new();
    for case in cases::sample() {
        let (source, summary) = table(&case, "c");
        summaries += &summary;
        summaries.extend(source.matches("detourkeys"));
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
/// each way.
fn assert_driver_matches(folder: &Path, cases: &[Case]) {
    let bytes = succeed(folder, folder.join("driver"), &[]);
    let mut answers = bytes.chunks(2).map(|pair| i16::from_ne_bytes([pair[0], pair[1]]));
    for case @ Case { piece, world, target, .. } in cases {
        let wider = World::new(world.width + 1, world.height + 1, Vec::new());
        let is_on = |(x, y)| x < world.width && y < world.height;
        let mut next_move = piece.next_move(world);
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
                    let asked = || format!("{function} {} {from:?} {to:?}", piece.options);
                    assert!(allowed.contains(&answer), "{}: {answer}", asked());
                    if right.is_some() && function.ends_with("next_move") {
                        assert_eq!(answer, next_move(from, to), "{}", asked());
                    }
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
    let whole = world.distances(from);
    let mut hints = vec![Vec::new(); world.blocked.len()];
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

fn check_headers(folder: &str, cases: &[Case], compiler: &str, flags: &[&str]) {
    let folder = generate(folder, "c", "h", cases);
    let includes = for_each_case(cases, |name| format!("#include \"{name}.h\"\n").repeat(2));
    let calls = for_each_function(cases, |case, function, w, h| {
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
    assert_driver_matches(&folder, cases);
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
fn hints_in_c_are_the_librarys_for_any_piece_and_walls() {
    check_headers("hints-c", &cases::with_hints(), "cc", &["-std=c99", "-O0"]);
}

#[test]
fn hints_in_rust_are_the_librarys_for_any_piece_and_walls() {
    check_modules("hints-rust", &cases::with_hints(), |source| source);
}

#[test]
fn c_headers_match_the_reference() {
    check_headers("c", &cases::sample(), "cc", &["-std=c99"]);
}

#[test]
fn c_headers_match_the_reference_with_the_narrow_types_of_an_avr() {
    check_headers("narrow", &cases::sample(), "cc", &NARROW);
}

#[test]
#[ignore = "a long sweep"]
fn all_c_headers_match_the_reference_with_both_kinds_of_types() {
    check_headers("all-c", &cases::all(), "cc", &["-std=c99"]);
    check_headers("all-narrow", &cases::all(), "cc", &NARROW);
}

#[test]
fn a_user_can_place_and_read_the_arrays() {
    let folder = scratch_folder("override");
    fs::write(folder.join("knight.h"), run_with("table --lang c", "").answer()).unwrap();
    let driver = "static int reads;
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
fn two_different_headers_with_one_name_do_not_compile() {
    let folder = scratch_folder("clash");
    let levels = "levels --origin top --from S --to G -";
    for (file, command, level) in [
        ("table.h", "table --piece 1,2", ""),
        ("same.h", "table", ""),
        ("camel.h", "table --piece camel", ""),
        ("levels.h", levels, "S..\n..G"),
        ("walled.h", levels, "S.#\n..G"),
    ] {
        fs::write(folder.join(file), run_with(&format!("{command} --lang c"), level).answer())
            .unwrap();
    }
    let compile = |first, second| {
        let arguments = ["-fsyntax-only", "-xc", "-include", first, second];
        Command::new("cc").args(arguments).current_dir(&folder).output().unwrap()
    };
    assert!(compile("table.h", "same.h").status.success());
    for (first, second) in
        [("table.h", "camel.h"), ("levels.h", "walled.h"), ("table.h", "levels.h")]
    {
        let clash = compile(first, second);
        let complaint = String::from_utf8_lossy(&clash.stderr);
        assert!(!clash.status.success() && complaint.contains(" knight_distance("), "{complaint}");
    }
}

#[test]
#[ignore = "needs a C++ compiler and clang"]
fn the_headers_are_cpp_too() {
    let flags = ["-xc++", "-std=c++11", "-Wold-style-cast", "-Wsign-conversion"];
    check_headers("gcc-cpp", &cases::all(), "c++", &flags);
    let flags = [&flags[..], &["-Wreserved-identifier"]].concat();
    check_headers("clang-cpp", &cases::all(), "clang++", &flags);
}

#[test]
fn rust_modules_match_the_reference() {
    check_modules("modules", &cases::sample(), |source| source);
}

#[test]
fn rust_modules_match_the_reference_with_the_narrow_types_of_an_avr() {
    check_modules("narrow-modules", &cases::sample(), with_narrow_types);
}

#[test]
#[ignore = "a long sweep"]
fn all_rust_modules_match_the_reference_with_both_kinds_of_types() {
    check_modules("all-modules", &cases::all(), |source| source);
    check_modules("all-narrow-modules", &cases::all(), with_narrow_types);
}

/// Makes a module choose its types as if pointers had 16 bits.
fn with_narrow_types(source: String) -> String {
    let condition = "target_pointer_width = \"16\"";
    assert_eq!(source.contains(&format!("not({condition})")), source.contains("KnightU"));
    let source = source.replace(&format!("not({condition})"), "any()");
    source.replace(&format!("{condition})]\ntype"), "all())]\ntype")
}

/// Checks the modules after `edit` has changed the source of each.
fn check_modules(folder: &str, cases: &[Case], edit: fn(String) -> String) {
    let folder = rust_library(folder, cases);
    for case in cases {
        let file = folder.join(format!("{}.rs", case.name));
        fs::write(&file, edit(fs::read_to_string(&file).unwrap())).unwrap();
    }
    let calls = for_each_function(cases, |case, function, w, h| {
        let path = format!("tables::m{}_m::{function}", case.name.replace('_', "u"));
        let takes_target = case.target.is_none();
        let to = if takes_target { ", c, d" } else { "" };
        let more_arguments = if takes_target { "0, 0, " } else { "" };
        let targets = if takes_target { w * h } else { 1 };
        let number = if function.ends_with("distance") {
            "|n| n".into()
        } else {
            format!("|(x, y)| y * {} + x", w - 1)
        };
        format!(
            "assert!(const {{ {path}({more_arguments}0, u32::MAX).is_err() }});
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
    assert_driver_matches(&folder, cases);
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn rust_modules_are_clean_under_rustfmt_and_clippy() {
    let cases = cases::all();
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
