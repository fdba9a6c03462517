"""Measures flash, static RAM, stack and instructions on a Cortex-M0, and holds the budgets.

Each call is the entry of an image of its own, so everything that it links in is counted. It runs
in Unicorn on many inputs, and the worst is reported. Start this through `.ci/run budgets`.
"""

import itertools
import os
import struct
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from unicorn import UC_ARCH_ARM, UC_HOOK_CODE, UC_MODE_MCLASS, UC_MODE_THUMB, Uc, arm_const

TARGET = "thumbv6m-none-eabi"
PACKAGE = Path(__file__).parent.parent / "tests" / "bare-metal"
RAM, STACK_TOP, RETURN = 0x2000_0000, 0x2000_8000, 0xF000
LARGEST = 2**32 - 1
Arguments = tuple[int, ...]


class Cost(NamedTuple):
    flash: int
    ram: int
    stack: int
    instructions: int


class Image:
    """One program of the bare-metal package, built and loaded into an emulator."""

    def __init__(self, program: str, feature: str = "", side: str = "") -> None:
        command = ["cargo", "build", "--quiet", "--release", "--target", TARGET, "--bin", program]
        command += ["--features", f"knight-distance/{feature}"] if feature else []
        environment = os.environ | {"KNIGHT_DISTANCE_TABLE_SIDE": side}
        subprocess.run(command, cwd=PACKAGE, env=environment, check=True)
        self.cpu = Uc(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS)
        self.cpu.mem_map(0, 0x1_0000)
        self.cpu.mem_map(RAM, 0x1_0000)
        self.cpu.hook_add(UC_HOOK_CODE, self.count)
        self.flash = self.ram = self.steps = self.lowest = 0
        with open(PACKAGE / "target" / TARGET / "release" / program, "rb") as file:
            elf = ELFFile(file)
            self.entry = elf["e_entry"]
            for section in elf.iter_sections():
                if section["sh_flags"] & SH_FLAGS.SHF_WRITE:
                    self.ram += section["sh_size"]
                elif section["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                    self.flash += section["sh_size"]
                    self.cpu.mem_write(section["sh_addr"], section.data())

    def count(self, cpu: Uc, _address: int, _size: int, _data: object) -> None:
        self.steps += 1
        self.lowest = min(self.lowest, cpu.reg_read(arm_const.UC_ARM_REG_SP))

    def call(self, arguments: Arguments) -> int:
        for register, value in enumerate(arguments[:4]):
            self.cpu.reg_write(arm_const.UC_ARM_REG_R0 + register, value)
        self.cpu.mem_write(STACK_TOP, b"".join(struct.pack("<I", word) for word in arguments[4:]))
        self.cpu.reg_write(arm_const.UC_ARM_REG_SP, STACK_TOP)
        self.cpu.reg_write(arm_const.UC_ARM_REG_LR, RETURN | 1)
        self.steps, self.lowest = 0, STACK_TOP
        self.cpu.emu_start(self.entry | 1, RETURN)
        return int(self.cpu.reg_read(arm_const.UC_ARM_REG_R0))

    def worst(self, inputs: Iterable[Arguments], known: tuple[Arguments, int]) -> Cost:
        if self.call(known[0]) != known[1]:
            sys.exit(f"error: the image does not answer {known[0]} with {known[1]}")
        stack = steps = 0
        for arguments in inputs:
            self.call(arguments)
            stack, steps = max(stack, STACK_TOP - self.lowest), max(steps, self.steps)
        return Cost(self.flash, self.ram, stack, steps)


def every_query(side: int) -> Iterator[Arguments]:
    """Every pair on every board up to `side`."""
    axes = [(size, a, b) for size in range(1, side + 1) for a in range(size) for b in range(size)]
    for (width, from_x, to_x), (height, from_y, to_y) in itertools.product(axes, axes):
        yield width, height, from_x, from_y, to_x, to_y


def sample_queries(sizes: Iterable[tuple[int, int]]) -> Iterator[Arguments]:
    """Pairs at, near and far from the edges, and off the board: every branch that there is."""

    def axis(side: int) -> list[tuple[int, int]]:
        ends = {*range(6), side // 2, *range(side - 4, side + 1)}
        return [(a, b) for a in {0, 1, side - 1} for b in ends if a < side and 0 <= b <= side]

    for width, height in sizes:
        for (from_x, to_x), (from_y, to_y) in itertools.product(axis(width), axis(height)):
            yield width, height, from_x, from_y, to_x, to_y


def chess(feature: str) -> Cost:
    return Image("cost-chess", feature).worst(itertools.product(range(64), repeat=2), ((0, 9), 4))


def board(queries: Iterable[Arguments], feature: str = "", side: str = "") -> Cost:
    return Image("cost-board", feature, side).worst(queries, ((300, 9, 0, 0, 1, 1), 4))


def search() -> Cost:
    return Image("cost-search").worst([(RAM, 16, 16, 1, 2), (RAM, 16, 16, 2, 3)], ((RAM, 5, 5, 1, 4), 8))


def main() -> None:
    small = list(sample_queries([(3, 3), (4, 3), (3, 4), (4, 4), (5, 5)]))
    sides = (1, 2, 3, 4, 5, LARGEST)
    large = list(sample_queries(size for side in sides for size in ((side, 299), (LARGEST, side))))
    rows: list[tuple[str, str, Cost, Cost | None]] = [
        ("`chess::distance`", "none", chess(""), Cost(384, 0, 32, 40)),
        ("`chess::distance`", "`dense-chess`", chess("dense-chess"), Cost(4160, 0, 16, 16)),
        ("`Board`, from the tables", "none", board(every_query(8)), Cost(1536, 0, 128, 120)),
        ("`Board`, by the fallback", "none", board(large), Cost(1536, 0, 128, 600)),
    ]
    for side in (16, 32, 64):
        cost = board([*small, *sample_queries([(side, 3), (side, side)])], f"side-{side}")
        rows.append(("`Board`, from the tables", f"`side-{side}`", cost, None))
    rows += [
        ("`Board`, by the fallback", "side 0", board(small + large, side="0"), None),
        ("`Board`, by arithmetic", "`closed-form`", board(large, "closed-form"), None),
        ("`Board`, by arithmetic", "`closed-form`, side 0", board(small + large, "closed-form", "0"), None),
        ("`Grid::distance` across 16×16", "any", search(), None),
    ]
    print("| Call | Setting | Flash | Static RAM | Stack | Instructions |\n|---|---|--:|--:|--:|--:|")
    for call, setting, cost, _ in rows:
        print(f"| {call} | {setting} | " + " | ".join(f"{value:,}" for value in cost) + " |")
    overruns = [
        f"error: {call} with {setting}: {name} is {value}, and the budget is {limit}"
        for call, setting, cost, budget in rows
        for name, value, limit in zip(Cost._fields, cost, budget or ())
        if value > limit
    ]
    sys.exit("\n".join(overruns) or None)


if __name__ == "__main__":
    main()
