"""Measures the code, data and time of generated files, and holds the budgets on an ATmega328P.

Each figure is over empty functions of the same signature. With `--hints`, the flash covers both
functions and the time is the hint's. AVR cycles are over all pairs, and Cortex-M0 instructions over
every start in the first two rows. Start this through `.ci/run generated`.
"""

import itertools
import os
import random
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import figures
from cortex_m0 import TARGET, Image

FOLDER = figures.ROOT / "target" / "generated"
SOURCES = figures.ROOT / "tests" / "generated"
AVR_GCC = ["avr-gcc", "-mmcu=atmega328p", "-std=c99", "-Os"]
CLANG = ["clang", f"--target={TARGET}", "-Os", "-ffreestanding", "-fomit-frame-pointer"]
RUSTC = ["rustc", "--edition=2021", "--crate-type=staticlib", "--emit=obj", "-Clto", "-Copt-level=s", "-Cpanic=abort"]
LEVEL = f"--grid {SOURCES / 'level.txt'} --origin bottom --to G --hints"
# The most AVR flash for a 16×16 level with 20% walls, one target and hints.
LEVEL_FLASH = 512
COLUMNS = ["Data alone", "AVR flash", "Mean cycles", "Worst cycles", "Cortex-M0 flash", "Worst instructions"]
SHOWN = [
    "knight, 8×8",
    "knight, 8×8, written by hand",
    "knight, 8×8, `--optimize speed`",
    "knight, 8×8, `--hints`",
    "knight, 8×8, 8 blocked",
]

RUST_LOOKUP = """#![no_std]
mod piece;
use core::ffi::{c_int, c_uint};

#[no_mangle]
extern "C" fn lookup(a: c_uint, b: c_uint, c: c_uint, d: c_uint) -> c_int {
    match piece::piece_distance(a.into(), b.into(), c.into(), d.into()) {
        Ok(Some(moves)) => moves as c_int,
        Ok(None) => -1,
        Err(_) => -2,
    }
}

#[no_mangle]
extern "C" fn other() -> c_int { 0 }

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }
"""


class AvrCost(NamedTuple):
    flash: int
    mean_cycles: float
    worst_cycles: int


class Row(NamedTuple):
    name: str
    side: int
    # The options of `table`, or the text of a header that is written by hand.
    source: str
    budget: AvrCost | None = None
    # The name of an earlier row that must give the same answers.
    same_as: str | None = None


def run(*command: str | Path) -> str:
    return subprocess.run(
        command, cwd=FOLDER, text=True, check=True, timeout=120, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ).stdout


def write_lookup(timed: str, other: str, head: str = "") -> str:
    """Writes two functions with these results, and gives the file's name. Both count as flash."""
    parameters = "(unsigned a, unsigned b, unsigned c, unsigned d)"
    functions = f"int lookup{parameters} {{ return {timed}; }}\nint other{parameters} {{ return {other}; }}\n"
    (FOLDER / "lookup.c").write_text(head + functions)
    return "lookup.c"


def prepare(source: str, side: int) -> tuple[str, str]:
    """The name of a file that defines `lookup` for a row's `source`, and the text of its table."""
    is_rust = "--lang rust" in source
    table = FOLDER / ("piece.rs" if is_rust else "piece.h")
    # The command refuses to replace a table that was written by hand.
    table.unlink(missing_ok=True)
    if source.startswith("//"):
        table.write_text(source)
    else:
        options = [*source.split(), *([] if "--grid" in source else ["--board", str(side)]), *([] if is_rust else ["--lang", "c"])]
        run(figures.ROOT / "target" / "release" / "knight-distance", "table", *options, "--name", "piece", "--output", table)
    text = table.read_text()
    if is_rust:
        (FOLDER / "lookup.rs").write_text(RUST_LOOKUP)
        return "lookup.rs", text
    arguments = "(a, b, c, d)" if "to_x" in text else "(a, b)"
    calls = [f"piece_{name}{arguments}" for name in ("next_move", "distance") if f"piece_{name}(" in text]
    return write_lookup(calls[0], [*calls, "0"][1], '#include "piece.h"\n'), text


def avr_flash(file: str) -> int:
    """Compiles `file` to avr.o, and gives the size of a program with it."""
    rust = [*RUSTC, "--target=avr-none", *os.environ["AVR_FLAGS"].split()]
    run(*(rust if file.endswith(".rs") else [*AVR_GCC, "-c"]), file, "-o", "avr.o")
    (FOLDER / "main.c").write_text("int main(void) { return 0; }\n")
    run(*AVR_GCC, "avr.o", "main.c", "-o", "size.elf")
    return sum(map(int, run("avr-size", "size.elf").splitlines()[1].split()[:2]))


def on_avr(file: str, side: int) -> tuple[AvrCost, int]:
    """The cost, and a digest of all answers."""
    flash = avr_flash(file)
    run(*AVR_GCC, f"-DSIDE={side}", "avr.o", SOURCES / "cycles.c", "-o", "cycles.elf")
    printed = run("simavr", "-m", "atmega328p", "-f", "16000000", "cycles.elf")
    total, worst, digest = map(int, re.findall(r"=(\d+)", printed))
    return AvrCost(flash, total / side**4, worst), digest


def on_cortex_m0(file: str, side: int, answer: int, query: tuple[int, ...] = (1, 1, 1, 1)) -> tuple[int, int]:
    """The flash, and the most instructions from the first two rows. `query` must give `answer`."""
    rust = [*RUSTC, f"--target={TARGET}", *os.environ["M0_FLAGS"].split()]
    run(*(rust if file.endswith(".rs") else [*CLANG, "-c"]), file, "-o", "m0.o")
    linker = next(Path(run("rustc", "--print", "sysroot").strip()).glob("lib/rustlib/*/bin/rust-lld"))
    script = figures.ROOT / "tests" / "bare-metal" / "link" / "image.ld"
    run(linker, "-flavor", "gnu", "--defsym=load_address=0", "-T", script, "-e", "lookup", "m0.o", "-o", "m0.elf")
    pairs = itertools.product(range(side), range(2), range(side), range(side))
    cost = Image(FOLDER / "m0.elf").worst(pairs, (query, answer % 2**32))
    return cost.flash, cost.instructions


def level_by_hand() -> str:
    """The header for level.txt, with its bytes from a search back from the goal."""
    marks = "".join(reversed((SOURCES / "level.txt").read_text().split()))
    # In the order of the knight's jumps, so that its hints are the library's too.
    steps = [31, 33, -33, -31, 14, 18, -18, -14]
    goal = marks.index("G")
    entries = {goal: 0}
    layer = [goal]
    moves = 0
    while layer:
        moves += 1
        found: dict[int, int] = {}
        for (jump, step), to in itertools.product(enumerate(steps), layer):
            start = to - step
            if marks[to] != "#" and 0 <= start < 256 and abs(start % 16 - to % 16) <= 2 and start not in entries:
                found.setdefault(start, moves << 3 | jump)
        entries |= found
        layer = list(found)
    squares = "".join(f"{entries.get(square, 255)}," for square in range(256))
    return (SOURCES / "level-by-hand.h").read_text().replace("SQUARES", squares)


def other_levels(empty_flash: int) -> list[str]:
    """Holds the budget of a level on others than level.txt, and gives what is over it."""
    # The horse needs up to 63 moves in this one, so its entries do not fit a byte.
    levels = [f"--grid {SOURCES / 'winding.txt'} --origin bottom --to G"]
    for seed in range(6):
        target, *walls = (f"{at % 16},{at // 16}" for at in random.Random(seed).sample(range(256), 52))
        levels.append(f"--blocked {','.join(walls)} --to {target}")
    options = [f"{level} --piece {piece} --hints" for level in levels for piece in ("knight", "horse")]
    sizes = [avr_flash(prepare(one, 16)[0]) - empty_flash for one in options]
    print(f"{len(sizes)} other levels take from {min(sizes)} to {max(sizes)} bytes")
    return [f"a level takes {size} bytes, and the budget is {LEVEL_FLASH}" for size in sizes if size > LEVEL_FLASH]


def main() -> None:
    knight = "knight, 8×8"
    zebra = "zebra, 16×16"
    level = "knight, 16×16, 20% blocked, `--to G --hints`"
    rows = [
        # This budget is a hand-written table's cost, which the generator must not lose to.
        Row(knight, 8, "", AvrCost(210, 39, 140)),
        Row(f"{knight}, written by hand", 8, (SOURCES / "by-hand.h").read_text(), same_as=knight),
        Row(f"{knight}, `--optimize speed`", 8, "--optimize speed", same_as=knight),
        Row(f"{knight}, `--hints`", 8, "--hints"),
        Row("camel, 10×10", 10, "--piece camel", AvrCost(350, 90, 140)),
        Row(zebra, 16, "--piece zebra", AvrCost(600, 100, 200)),
        Row(f"{zebra}, `--lang rust`", 16, "--piece zebra --lang rust", AvrCost(400, 110, 200), same_as=zebra),
        Row("shogi knight, 9×9", 9, "--piece shogi-knight"),
        Row("horse, 12×12, f6 blocked", 12, "--piece horse --blocked f6"),
        Row("knight, 8×8, 8 blocked", 8, "--blocked b3,c2,c6,d4,e5,f3,f7,g6"),
        Row("horse, 8×8, 8 blocked, `--hints`", 8, "--piece horse --blocked b3,c2,c6,d4,e5,f3,f7,g6 --hints"),
        Row(level, 16, LEVEL, AvrCost(LEVEL_FLASH, 60, 60)),
        Row(f"{level}, written by hand", 16, level_by_hand(), same_as=level),
        Row(level.replace("knight", "horse"), 16, f"{LEVEL} --piece horse", AvrCost(LEVEL_FLASH, 60, 60)),
    ]
    measured: list[tuple[str, list[float]]] = []
    empty = write_lookup("0", "0")
    # The loop that times a lookup is compiled for the side, so each side has a baseline of its own.
    empty_avr = {row.side: on_avr(empty, row.side)[0] for row in rows}
    empty_m0 = on_cortex_m0(empty, 2, 0)
    errors = other_levels(empty_avr[16].flash)
    digests: dict[str, int] = {}
    for name, side, source, budget, same_as in rows:
        file, text = prepare(source, side)
        data = "".join(re.findall(r"= [{\[](.*?)[}\]];", text, re.S)).count(",")
        whole, digests[name] = on_avr(file, side)
        avr = [a - b for a, b in zip(whole, empty_avr[side])]
        m0 = [a - b for a, b in zip(on_cortex_m0(file, side, -1 if "next_move" in text else 0), empty_m0)]
        measured.append((name, [data, *avr, *m0]))
        for measure, value, limit in zip(AvrCost._fields, avr, budget or ()):
            if value > limit:
                errors.append(f"{name}: {measure} is {value}, and the budget is {limit}")
        if same_as and digests[name] != digests[same_as]:
            errors.append(f"{name}: its answers are not those of {same_as}")
    is_exact = figures.are_named(figures.GENERATED, [figures.avr_gcc(), figures.clang()])
    table = figures.Table(["Table"], COLUMNS, measured)
    figures.finish(errors + figures.table_errors(figures.GENERATED, table, SHOWN, is_exact))


if __name__ == "__main__":
    main()
