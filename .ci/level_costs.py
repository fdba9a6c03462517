"""Measures a header of `knight-distance levels` on an ATmega328P against a BFS by hand, and holds its budgets.

The arguments are the level files. Each figure is over empty functions of the same signatures. Start
this through `.ci/run generated`.
"""

import random
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import figures
from figures import GENERATED, README, sentence_errors
from generated_costs import AVR_GCC, FOLDER, SOURCES, avr_flash, on_cortex_m0, run

MOST_FLASH = 1100
# Neither a wall nor a hint may take longer than this, on any square.
MOST_CYCLES = 200
COLUMNS = ["Flash", "Largest stack frame", "Worst hint, cycles", "Worst distance, cycles"]
OF_LEVEL = ["width", "height", "start", "target"]
OF_SQUARE = ["is_blocked", "next_move", "distance"]


class Cost(NamedTuple):
    flash: int
    static_ram: int
    # The largest frame of one function, with its return address.
    stack_frame: int
    # Over all free squares, for each of OF_SQUARE.
    mean_cycles: list[int]
    worst_cycles: list[int]
    digest: int


def generated(files: list[Path], language: str = "c", output: str = "piece.h") -> str:
    options = f"levels --lang {language} --name piece --origin top --from S --to G --walls # --output {output}"
    (FOLDER / output).unlink(missing_ok=True)
    run(figures.ROOT / "target" / "release" / "knight-distance", *options.split(), *files)
    return (FOLDER / output).read_text()


def wall_bits(marks: str) -> bytes:
    bits = sum(1 << square for square, mark in enumerate(marks) if mark == "#")
    return bits.to_bytes((len(marks) + 7) // 8, "little")


def filled_in(header: str, words: Mapping[str, object]) -> str:
    return re.sub("|".join(words), lambda word: str(words[word[0]]), (SOURCES / header).read_text())


def by_hand(files: list[Path]) -> str:
    walls = b""
    levels, areas = [], []
    for file in files:
        rows = file.read_text().split()
        marks = "".join(rows)
        levels.append(f"{{{len(rows[0])}, {len(rows)}, {marks.index('S')}, {marks.index('G')}, walls + {len(walls)}}}")
        areas.append(len(marks))
        walls += wall_bits(marks)
    words = {"COUNT": len(files), "LARGEST": max(areas), "WALLS": ",".join(map(str, walls)), "LEVELS": ",".join(levels)}
    return filled_in("levels-by-hand.h", words)


def by_hand_for_8x8(files: list[Path]) -> str:
    levels = []
    for file in files:
        marks = "".join(file.read_text().split())
        levels.append("{" + ",".join(map(str, [*wall_bits(marks), marks.index("S"), marks.index("G")])) + "}")
    return filled_in("levels-8x8-by-hand.h", {"COUNT": len(files), "LEVELS": ",".join(levels)})


def levels_of_8x8() -> list[Path]:
    """Ten seeded levels with a fifth of their squares blocked."""
    files = [FOLDER / f"8x8-{seed}.txt" for seed in range(10)]
    for seed, file in enumerate(files):
        marks = "".join(random.Random(seed).sample("SG" + "#" * 13 + "." * 49, 64))
        file.write_text("".join(f"{marks[at : at + 8]}\n" for at in range(0, 64, 8)))
    return files


def program_size(header: str | None) -> int:
    """Compiles the seven functions of `header` to avr.o, or seven empty ones, and gives the program's size."""
    source = header or ""
    for name in OF_LEVEL + OF_SQUARE:
        parameters = ["level"] if name in OF_LEVEL else ["level", "x", "y"]
        result = f"piece_{name}({', '.join(parameters)})" if header else "0"
        source += f"int {name}(unsigned {', unsigned '.join(parameters)}) {{ return {result}; }}\n"
    (FOLDER / "seven.c").write_text(source)
    return avr_flash("seven.c")


def measure(header: str) -> Cost:
    empty = program_size(None)
    flash = program_size(header) - empty
    static_ram = sum(map(int, run("avr-size", "size.elf").splitlines()[1].split()[1:3]))
    run(*AVR_GCC, "-fstack-usage", "-c", "seven.c")
    stack_frame = max(int(line.split()[1]) for line in (FOLDER / "seven.su").read_text().splitlines())
    run(*AVR_GCC, "avr.o", SOURCES / "level-cycles.c", "-o", "cycles.elf")
    digest, *cycles = map(int, re.findall(r"=(\d+)", run("simavr", "-m", "atmega328p", "-f", "16000000", "cycles.elf")))
    return Cost(flash, static_ram, stack_frame, cycles[0::2], cycles[1::2], digest)


def rust_on_cortex_m0(files: list[Path]) -> int:
    """The flash of the Rust module. No library is linked, so a division would fail here."""
    generated(files, "rust", "piece.rs")
    (FOLDER / "lookup.rs").write_text((SOURCES / "levels-lookup.rs").read_text())
    return on_cortex_m0("lookup.rs", 2, int(files[0].read_text().split()[1][1] == "#"), (0, 0, 1, 1))[0]


def fewest_levels_for_a_smaller_bfs(files: list[Path], bfs: Callable[[list[Path]], str]) -> int:
    """The count from which the BFS stays smaller. A larger set repeats the files."""
    sets = [(files * 3)[:count] for count in range(1, 3 * len(files) + 1)]
    return 1 + max((len(one) for one in sets if program_size(generated(one)) <= program_size(bfs(one))), default=0)


def manual_errors(files: list[Path], ours: Cost, theirs: Cost, rust_flash: int) -> list[str]:
    costs = {"`levels`": ours, "A BFS, written by hand": theirs}
    for name, cost in costs.items():
        for function, mean, worst in zip(OF_SQUARE, cost.mean_cycles, cost.worst_cycles):
            print(f"{name}: {function} takes {mean} cycles on average, and {worst} at worst")
    rows = [(name, [cost.flash, cost.stack_frame, *cost.worst_cycles[1:]]) for name, cost in costs.items()]
    squares = sum(len("".join(file.read_text().split())) for file in files)
    fewest = fewest_levels_for_a_smaller_bfs(files, by_hand)
    fewest_8x8 = fewest_levels_for_a_smaller_bfs(levels_of_8x8(), by_hand_for_8x8)
    is_exact = figures.are_named(GENERATED, [figures.avr_gcc()])
    return [
        *figures.table_errors(GENERATED, figures.Table(["Ten levels"], COLUMNS, rows), list(costs), is_exact),
        *sentence_errors(GENERATED, f"The ten levels have {squares:,} squares", True),
        *sentence_errors(GENERATED, f"the BFS takes less flash from {fewest} levels on", is_exact),
        *sentence_errors(GENERATED, f"made for levels of 8×8 takes less from {fewest_8x8} such levels on", is_exact),
        *sentence_errors(GENERATED, f"they take {rust_flash:,} bytes on a Cortex-M0", figures.are_named(GENERATED, [figures.rust()])),
        *sentence_errors(README, f"with all their hints take {ours.flash:,} bytes of flash", is_exact),
    ]


def main() -> None:
    files = [Path(name).resolve() for name in sys.argv[1:]]
    ours, theirs = measure(generated(files)), measure(by_hand(files))
    ours_8x8, theirs_8x8 = measure(generated(levels_of_8x8())), measure(by_hand_for_8x8(levels_of_8x8()))
    print(f"ten levels of 8×8 take {ours_8x8.flash} bytes, and {theirs_8x8.flash} with their BFS")
    rust_flash = rust_on_cortex_m0(files)
    faults = {
        f"the levels take {ours.flash} bytes, and the budget is {MOST_FLASH}": ours.flash > MOST_FLASH,
        "the levels or the BFS take static RAM": ours.static_ram + theirs.static_ram > 0,
        f"a wall or a hint takes over {MOST_CYCLES} cycles": max(ours.worst_cycles[:2]) > MOST_CYCLES,
        "the levels and the BFS answer differently": ours.digest != theirs.digest,
        "the levels of 8×8 and their BFS answer differently": ours_8x8.digest != theirs_8x8.digest,
        f"the Rust levels take {rust_flash} bytes, and the budget is {MOST_FLASH}": rust_flash > MOST_FLASH,
    }
    errors = [fault for fault, is_found in faults.items() if is_found]
    figures.finish(errors + manual_errors(files, ours, theirs, rust_flash))


if __name__ == "__main__":
    main()
