"""Measures a header of `knight-distance levels` on an ATmega328P against a BFS by hand, and holds its budgets.

The arguments are the level files. Each figure is over empty functions of the same signatures. Start
this through `.ci/run generated`.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

import figures
from generated_costs import AVR_GCC, FOLDER, SOURCES, avr_flash, on_cortex_m0, run

MOST_FLASH = 1100
# Neither a wall nor a hint may take longer than this, on any square.
MOST_CYCLES = 200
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
    run(figures.ROOT / "target" / "release" / "knight-distance", *options.split(), *files)
    return (FOLDER / output).read_text()


def by_hand(files: list[Path]) -> str:
    walls = b""
    levels, areas = [], []
    for file in files:
        rows = file.read_text().split()
        marks = "".join(rows)
        levels.append(f"{{{len(rows[0])}, {len(rows)}, {marks.index('S')}, {marks.index('G')}, walls + {len(walls)}}}")
        areas.append(len(marks))
        bits = sum(1 << square for square, mark in enumerate(marks) if mark == "#")
        walls += bits.to_bytes((len(marks) + 7) // 8, "little")
    words = {"COUNT": len(files), "LARGEST": max(areas), "WALLS": ",".join(map(str, walls)), "LEVELS": ",".join(levels)}
    return re.sub("|".join(words), lambda word: str(words[word[0]]), (SOURCES / "levels-by-hand.h").read_text())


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


def fewest_levels_for_a_smaller_bfs(files: list[Path]) -> int:
    """The count from which the BFS stays smaller. A larger set repeats the files."""
    sets = [(files * 3)[:count] for count in range(1, 3 * len(files) + 1)]
    return 1 + max((len(one) for one in sets if program_size(generated(one)) <= program_size(by_hand(one))), default=0)


def main() -> None:
    files = [Path(name).resolve() for name in sys.argv[1:]]
    ours, theirs = measure(generated(files)), measure(by_hand(files))
    table = ["| Ten levels | Flash | Largest stack frame | Worst hint, cycles | Worst distance, cycles |", "|---|--:|--:|--:|--:|"]
    for name, cost in (("`levels`", ours), ("A BFS, written by hand", theirs)):
        for function, mean, worst in zip(OF_SQUARE, cost.mean_cycles, cost.worst_cycles):
            print(f"{name}: {function} takes {mean} cycles on average, and {worst} at worst")
        values = (cost.flash, cost.stack_frame, *cost.worst_cycles[1:])
        table.append(f"| {name} | " + " | ".join(f"{value:,}" for value in values) + " |")
    fewest = fewest_levels_for_a_smaller_bfs(files)
    sentence = f"The BFS takes less flash from {fewest} levels on"
    rust_flash = rust_on_cortex_m0(files)
    rust_sentence = f"they take {rust_flash:,} bytes on a Cortex-M0"
    print(sentence, rust_sentence, sep="\n")
    page = " ".join((figures.ROOT / "docs" / "generated-tables.md").read_text().split())
    faults = {
        f"the levels take {ours.flash} bytes, and the budget is {MOST_FLASH}": ours.flash > MOST_FLASH,
        "the levels or the BFS take static RAM": ours.static_ram + theirs.static_ram > 0,
        f"a wall or a hint takes over {MOST_CYCLES} cycles": max(ours.worst_cycles[:2]) > MOST_CYCLES,
        "the levels and the BFS answer differently": ours.digest != theirs.digest,
        f"the manual does not say: {sentence}": figures.avr_gcc() in page and sentence not in page,
        f"the manual does not say: {rust_sentence}": figures.rust() in page and rust_sentence not in page,
        f"the Rust levels take {rust_flash} bytes, and the budget is {MOST_FLASH}": rust_flash > MOST_FLASH,
    }
    errors = [fault for fault, is_found in faults.items() if is_found]
    figures.finish("docs/generated-tables.md", table, errors, [figures.avr_gcc()])


if __name__ == "__main__":
    main()
