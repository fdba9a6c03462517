"""Builds the programs of `cost-walls`, and measures them on a Cortex-M0 and on an ATmega328P."""

import ast
import functools
import os
import random
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from cortex_m0 import STACK_TOP, TARGET, Image
from figures import ROOT

PACKAGE = ROOT / "tests" / "bare-metal"
FOLDER = ROOT / "target" / "walls"
NUTTX, AVR = "thumbv6m-nuttx-eabi", "avr-none"
# The profiles of the package: "s" with LTO, and Cargo's two defaults.
SMALL, RELEASE, DEV = "release", "plain-release", "dev"
CHOICES = ("knight", "king", "horse")


class Program(NamedTuple):
    piece: str
    call: str = "distance"
    # Empty for this crate, or the name of a hand-written search.
    by: str = ""
    profile: str = SMALL
    target: str = TARGET
    # The piece that `any` chooses at run time.
    chosen: str = "knight"


class Cost(NamedTuple):
    flash: int
    stack: int
    mean_time: float


class Run(NamedTuple):
    cost: Cost
    answers: int


def random_queries() -> list[tuple[int, ...]]:
    """A level and two of its free squares."""
    levels = ast.literal_eval((PACKAGE / "src/bin/cost-walls/levels.txt").read_text())
    chance = random.Random(1)
    free = [[square for square in range(256) if not rows[square // 16] >> square % 16 & 1] for rows in levels]
    return [(level, *chance.choices(free[level], k=2)) for level in (0, 1) * 100]


QUERIES = random_queries()


def build(program: Program, *rustc_arguments: str) -> Path:
    """The compiler's flags for each target come in a variable, such as `FLAGS_avr_none`."""
    command = ["cargo", "rustc", "--quiet", "--profile", program.profile, "--target", program.target]
    # A dev build holds the names of source files, which must not depend on where the checkout is.
    flags = os.environ["FLAGS_" + program.target.replace("-", "_")] + f" --remap-path-prefix={ROOT}=knight-distance"
    variables = {"RUSTFLAGS": flags, "PIECE": program.piece, "CALL": program.call, "BY": program.by, "RUSTC_LOG": "error"}
    subprocess.run([*command, "--bin", "cost-walls", "--", *rustc_arguments], cwd=PACKAGE, env=os.environ | variables, check=True)
    folder = "debug" if program.profile == DEV else program.profile
    return PACKAGE / "target" / program.target / folder / "cost-walls"


@functools.cache
def on_cortex_m0(program: Program) -> Run:
    image = Image(build(program))
    # The emulator would take minutes over all queries of the slowest programs.
    queries = QUERIES[:8] if program.profile == DEV or program.call == "searcher" else QUERIES
    stack = steps = answers = 0
    for index, (level, start, target) in enumerate(queries):
        place = index // 2 % 8 if program.call == "eight" else 0
        answers += image.call((16 * CHOICES.index(program.chosen) + 2 * place + level, start, target))
        stack = max(stack, STACK_TOP - image.lowest)
        steps += image.steps
    return Run(Cost(image.flash, stack, steps / len(queries)), answers)


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=FOLDER, text=True, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout


@functools.cache
def stopwatch() -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    listed = ",".join(f"{{{level},{start},{target}}}" for level, start, target in QUERIES)
    run("avr-gcc", "-mmcu=atmega328p", "-std=c99", "-Os", f"-DQUERIES={listed}", "-c", PACKAGE / "stopwatch.c")
    return FOLDER / "stopwatch.o"


@functools.cache
def with_stopwatch(program: Program) -> Run:
    image = build(program._replace(target=AVR), f"-Clink-arg={stopwatch()}", "-Clink-arg=-lc").with_suffix(".elf")
    text, data = map(int, run("avr-size", image).splitlines()[1].split()[:2])
    stack, cycles, answers = map(int, re.findall(r"=(\d+)", run("simavr", "-m", "atmega328p", "-f", "16000000", image)))
    return Run(Cost(text + data, stack, cycles / len(QUERIES)), answers)


def on_avr(program: Program) -> Run:
    """The flash and the cycles are over those of an empty program."""
    empty = with_stopwatch(Program("knight", "nothing")).cost
    (flash, stack, cycles), answers = with_stopwatch(program)
    return Run(Cost(flash - empty.flash, stack, cycles - empty.mean_time), answers)


def board_ram_on_avr(side: str) -> int:
    """The static RAM of `Board::distance` with tables up to `side`, where "" is the default."""
    command = ["cargo", "rustc", "--quiet", "--release", "--target", AVR, "--bin", "cost-board"]
    variables = {"RUSTFLAGS": os.environ["FLAGS_avr_none"], "KNIGHT_DISTANCE_TABLE_SIDE": side, "RUSTC_LOG": "error"}
    # The program is never run, so its entry can stand in for the `main` that the linker wants.
    subprocess.run([*command, "--", "-Clink-arg=-Wl,--defsym=main=entry"], cwd=PACKAGE, env=os.environ | variables, check=True)
    sizes = run("avr-size", PACKAGE / "target" / AVR / "release" / "cost-board.elf")
    return sum(map(int, sizes.splitlines()[1].split()[1:3]))
