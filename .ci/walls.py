"""Measures `SmallBoard` beside hand-written searches, on a Cortex-M0 and on an ATmega328P.

Start this through `.ci/run walls`, which passes the compiler's flags for the two chips.
"""

import ast
import os
import random
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from cortex_m0 import STACK_TOP, TARGET, Image
from figures import ROOT, avr_gcc, finish, rust

PACKAGE = ROOT / "tests" / "bare-metal"
FOLDER = ROOT / "target" / "walls"
MOST_OVER_BY_HAND, MOST_PATH_OVER_DISTANCE = 1.25, 4
CALLS = {
    "distance": "`SmallBoard::distance`",
    "rows-distance": "the same by hand, in rows",
    "queue-distance": "the same by hand, with a queue",
    "next-move": "`SmallBoard::next_move`",
    "rows-next-move": "the same by hand, in rows",
    "path": "`SmallBoard::path`, all of it",
}


class Cost(NamedTuple):
    flash: int
    stack: int
    mean_time: float


def random_queries() -> list[tuple[int, ...]]:
    """A level and two of its free squares."""
    levels, chance = ast.literal_eval((PACKAGE / "src/bin/cost-walls/levels.txt").read_text()), random.Random(1)
    free = [[square for square in range(256) if not rows[square // 16] >> square % 16 & 1] for rows in levels]
    return [(level, *chance.choices(free[level], k=2)) for level in (0, 1) * 100]


QUERIES = random_queries()


def build(target: str, flags: str, piece: str, call: str, *rustc_arguments: str) -> Path:
    command = ["cargo", "rustc", "--quiet", "--release", "--target", target, "--bin", "cost-walls", "--"]
    environment = os.environ | {"RUSTFLAGS": flags, "PIECE": piece, "CALL": call, "RUSTC_LOG": "error"}
    subprocess.run([*command, *rustc_arguments], cwd=PACKAGE, env=environment, check=True)
    return PACKAGE / "target" / target / "release" / "cost-walls"


def on_cortex_m0(piece: str, call: str) -> tuple[Cost, int]:
    """The cost, and the sum of the answers."""
    image, stack, steps, answers = Image(build(TARGET, sys.argv[1], piece, call)), 0, 0, 0
    for query in QUERIES:
        answers += image.call(query)
        stack, steps = max(stack, STACK_TOP - image.lowest), steps + image.steps
    return Cost(image.flash, stack, steps / len(QUERIES)), answers


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=FOLDER, text=True, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout


def on_avr(piece: str, call: str) -> tuple[Cost, int]:
    """The same, with the stopwatch linked in."""
    image = build("avr-none", sys.argv[2], piece, call, f"-Clink-arg={FOLDER}/stopwatch.o", "-Clink-arg=-lc").with_suffix(".elf")
    text, data = map(int, run("avr-size", image).splitlines()[1].split()[:2])
    stack, cycles, answers = map(int, re.findall(r"=(\d+)", run("simavr", "-m", "atmega328p", "-f", "16000000", image)))
    return Cost(text + data, stack, cycles / len(QUERIES)), answers


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    listed = ",".join(f"{{{level},{start},{target}}}" for level, start, target in QUERIES)
    run("avr-gcc", "-mmcu=atmega328p", "-std=c99", "-Os", f"-DQUERIES={listed}", "-c", PACKAGE / "stopwatch.c")
    empty, _ = on_avr("knight", "nothing")
    rows = [("knight", call) for call in CALLS] + [("zebra", "distance"), ("zebra", "rows-distance")]
    rows += [("horse", "distance"), ("king", "distance")]
    table = ["| Piece | Call | Cortex-M0 flash | Stack | Instructions | AVR flash | Stack | Cycles |", "|---|---|" + "--:|" * 6]
    costs: dict[tuple[str, str], tuple[Cost, Cost]] = {}
    sums: dict[str, set[int]] = {}
    for piece, call in rows:
        (m0, m0_sum), (avr, avr_sum) = on_cortex_m0(piece, call), on_avr(piece, call)
        costs[piece, call] = m0, Cost(avr.flash - empty.flash, avr.stack, avr.mean_time - empty.mean_time)
        figures = " | ".join(f"{value:,.0f}" for cost in costs[piece, call] for value in cost)
        table.append(f"| {piece} | {CALLS[call]} | {figures} |")
        # Two programs may rightly choose different moves, but no two may find different distances.
        sums.setdefault(f"{piece}, {call if 'move' in call else 'distance'}", set()).update((m0_sum, avr_sum))

    errors = [f"{name}: the programs disagree" for name, found in sums.items() if len(found) > 1]
    for piece, call in ("knight", "distance"), ("knight", "next-move"), ("zebra", "distance"):
        for chip, ours, by_hand in zip(("Cortex-M0", "AVR"), costs[piece, call], costs[piece, f"rows-{call}"]):
            errors += [
                f"{piece}, {call} on {chip}: {measure} is {value / base:.2f} times the hand-written program's"
                for measure, value, base in zip(Cost._fields, ours, by_hand)
                if value > MOST_OVER_BY_HAND * base
            ]
    if costs["knight", "path"][0].mean_time > MOST_PATH_OVER_DISTANCE * costs["knight", "distance"][0].mean_time:
        errors.append(f"a path takes over {MOST_PATH_OVER_DISTANCE} times the instructions of a distance")
    finish("docs/firmware.md", table, errors, [rust(), avr_gcc()])


if __name__ == "__main__":
    main()
