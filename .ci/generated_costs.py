"""Measures the code, data and time of generated headers, and holds the budgets on an ATmega328P.

Each figure is over an empty function of the same signature. Start this through `.ci/run generated`.
"""

import itertools
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from cortex_m0 import Image
from figures import ROOT, finish

FOLDER, SOURCES = ROOT / "target" / "generated", ROOT / "tests" / "generated"
SIGNATURE = "int lookup(unsigned a, unsigned b, unsigned c, unsigned d)"
AVR_GCC = ["avr-gcc", "-mmcu=atmega328p", "-std=c99", "-Os"]


class AvrCost(NamedTuple):
    flash: int
    mean_cycles: float
    worst_cycles: int


class Row(NamedTuple):
    name: str
    side: int
    options: str | None
    budget: AvrCost | None = None


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=FOLDER, text=True, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout


def on_avr(source: str, side: int) -> tuple[AvrCost, int]:
    """The cost, and a digest of all answers."""
    (FOLDER / "main.c").write_text("int main(void) { return 0; }\n")
    run(*AVR_GCC, source, "main.c", "-o", "size.elf")
    text, data = map(int, run("avr-size", "size.elf").splitlines()[1].split()[:2])
    run(*AVR_GCC, f"-DSIDE={side}", source, SOURCES / "cycles.c", "-o", "cycles.elf")
    printed = run("simavr", "-m", "atmega328p", "-f", "16000000", "cycles.elf")
    total, worst, digest = map(int, re.findall(r"=(\d+)", printed))
    return AvrCost(text + data, total / side**4, worst), digest


def on_cortex_m0(source: str, side: int) -> tuple[int, int]:
    """The flash, and the most instructions over every pair from the first two rows."""
    run("clang", "--target=thumbv6m-none-eabi", "-Os", "-ffreestanding", "-fomit-frame-pointer", "-c", source, "-o", "m0.o")
    linker = next(Path(run("rustc", "--print", "sysroot").strip()).glob("lib/rustlib/*/bin/rust-lld"))
    script = ROOT / "tests" / "bare-metal" / "link" / "image.ld"
    run(linker, "-flavor", "gnu", "--defsym=load_address=0", "-T", script, "-e", "lookup", "m0.o", "-o", "m0.elf")
    pairs = itertools.product(range(side), range(2), range(side), range(side))
    cost = Image(FOLDER / "m0.elf").worst(pairs, ((1, 1, 1, 1), 0))
    return cost.flash, cost.instructions


def main() -> None:
    rows = [
        Row("knight, 8×8, by offset, written by hand", 8, None),
        # This budget is a hand-written table's cost, which the generator must not lose to.
        Row("knight, 8×8", 8, "", AvrCost(210, 39, 140)),
        Row("knight, 8×8, `--optimize speed`", 8, "--optimize speed"),
        Row("camel, 10×10", 10, "--piece camel", AvrCost(350, 90, 140)),
        Row("zebra, 16×16", 16, "--piece zebra", AvrCost(600, 100, 200)),
        Row("shogi knight, 9×9", 9, "--piece shogi-knight"),
        Row("horse, 12×12, f6 blocked", 12, "--piece horse --blocked f6"),
        Row("knight, 8×8, 8 blocked", 8, "--blocked b3,c2,c6,d4,e5,f3,f7,g6"),
    ]
    (FOLDER / "empty.c").write_text(f"{SIGNATURE} {{ return 0; }}\n")
    (FOLDER / "lookup.c").write_text(f'#include "piece.h"\n{SIGNATURE} {{ return piece_distance(a, b, c, d); }}\n')
    table = [
        "| Table | Data alone | AVR flash | Mean cycles | Worst cycles | Cortex-M0 flash | Worst instructions |",
        "|---|--:|--:|--:|--:|--:|--:|",
    ]
    errors, digests = [], []
    for name, side, options, budget in rows:
        if options is None:
            shutil.copy(SOURCES / "by-hand.h", FOLDER / "piece.h")
        else:
            command = f"table --board {side} {options} --lang c --name piece --output piece.h"
            run(ROOT / "target" / "release" / "knight-distance", *command.split())
        data = len(re.findall(r"\w+,", "".join(re.findall(r"= \{(.*?)\};", (FOLDER / "piece.h").read_text(), re.S))))
        (whole, digest), (empty, _) = on_avr("lookup.c", side), on_avr("empty.c", side)
        avr = AvrCost(whole.flash - empty.flash, whole.mean_cycles - empty.mean_cycles, whole.worst_cycles - empty.worst_cycles)
        m0 = [a - b for a, b in zip(on_cortex_m0("lookup.c", side), on_cortex_m0("empty.c", 2))]
        table.append(f"| {name} | " + " | ".join(f"{value:,.0f}" for value in (data, *avr, *m0)) + " |")
        digests.append(digest)
        for measure, value, limit in zip(AvrCost._fields, avr, budget or ()):
            if value > limit:
                errors.append(f"{name}: {measure} is {value}, and the budget is {limit}")
    if len(set(digests[:3])) != 1:
        errors.append("the three tables of the knight give different answers")
    finish("docs/generated-tables.md", table, errors)


if __name__ == "__main__":
    main()
