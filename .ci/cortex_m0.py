"""Runs one function of a Cortex-M0 image in Unicorn, and measures what it costs."""

import struct
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from unicorn import UC_ARCH_ARM, UC_HOOK_CODE, UC_MODE_MCLASS, UC_MODE_THUMB, Uc, arm_const

TARGET = "thumbv6m-none-eabi"
RAM, STACK_TOP, RETURN = 0x2000_0000, 0x2000_8000, 0x7_F000
Arguments = tuple[int, ...]


class Cost(NamedTuple):
    flash: int
    ram: int
    stack: int
    instructions: int


class Image:
    """A program whose entry point is an ordinary function."""

    def __init__(self, path: Path) -> None:
        self.cpu = Uc(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS)
        self.cpu.mem_map(0, 0x8_0000)
        self.cpu.mem_map(RAM, 0x1_0000)
        self.cpu.hook_add(UC_HOOK_CODE, self.count)
        self.flash = self.ram = self.steps = self.lowest = 0
        with open(path, "rb") as file:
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
