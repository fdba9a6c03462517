"""Holds the manual's tables of figures to what was just measured.

Another compiler gives other bytes and instructions, so a table must match exactly only under the
compilers that its page names. The budgets hold under every compiler.
"""

import math
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).parent.parent


def version(name: str, program: str, pattern: str) -> str:
    """`name`, and the part of the program's version that a page gives."""
    printed = subprocess.check_output([program, "--version"], text=True)
    return f"{name} {re.findall(pattern, printed)[0]}"


def rust() -> str:
    return version("Rust", "rustc", r"\d+\.\d+")


def avr_gcc() -> str:
    return version("avr-gcc", "avr-gcc", r"\d+\.\d+")


def clang() -> str:
    return version("clang", "clang", r"version (\d+)")


def is_same_row(measured: str, stated: str) -> bool:
    """Without LTO, the checkout's path decides the order of functions, and so a few bytes of padding."""
    number = r"\d[\d,]*"
    if "default" not in measured or re.sub(number, "0", measured) != re.sub(number, "0", stated):
        return measured == stated
    ours, theirs = ([int(text.replace(",", "")) for text in re.findall(number, row)] for row in (measured, stated))
    return all(math.isclose(a, b, rel_tol=0.02) for a, b in zip(ours, theirs))


def has_table(text: str, lines: list[str]) -> bool:
    """A page shows the rows by which a user chooses. So it may leave rows out, but keeps their order."""

    def is_excerpt(rows: list[str]) -> bool:
        measured = iter(lines[2:])
        return all(any(is_same_row(line, row) for line in measured) for row in rows)

    tables = [block.splitlines() for block in text.split("\n\n")]
    shown = [rows[2:] for rows in tables if rows[:2] == lines[:2]]
    return bool(shown) and all(rows and is_excerpt(rows) for rows in shown)


def stale(page: str, lines: list[str], compilers: Sequence[str]) -> list[str]:
    """Prints the table `lines`, and gives an error if `page` has another."""
    print(*lines, "", sep="\n")
    text = (ROOT / page).read_text()
    prose = " ".join(text.split())
    others = [compiler for compiler in compilers if not re.search(rf"\b{re.escape(compiler)}\b", prose)]
    if others:
        print(f"{page} was not measured with {' or '.join(others)}, so only the budgets are held")
    elif not has_table(text, lines):
        return [f"{page} has other figures than those above, under {lines[0]}"]
    return []


def finish(page: str, lines: list[str], errors: list[str], compilers: Sequence[str] = ()) -> None:
    """Prints the table `lines`, and fails on any of `errors`, or if `page` has another table."""
    errors = errors + stale(page, lines, compilers)
    if errors:
        sys.exit("\n".join(f"error: {error}" for error in errors))
