"""Holds the manual's figures to what was just measured.

Another compiler gives other bytes and instructions, so figures must match only under the compilers
that the manual names. The budgets, and the rows that a page must show, hold under every compiler.
"""

import math
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
README, FIRMWARE, GENERATED = "README.md", "docs/firmware.md", "docs/generated-tables.md"
NUMBER = re.compile(r"\d[\d,]*")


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


def prose(page: str) -> str:
    return " ".join((ROOT / page).read_text().split())


def are_named(page: str, compilers: Sequence[str]) -> bool:
    """Whether `page` names these compilers, so that its figures must repeat here."""
    others = [compiler for compiler in compilers if not re.search(rf"\b{re.escape(compiler)}\b", prose(page))]
    if others:
        print(f"{page} was not measured with {' or '.join(others)}, so its figures are not compared")
    return not others


def sentence_errors(page: str, sentence: str, is_exact: bool) -> list[str]:
    """Unless the figures are to be exact, the page may have other numbers in the sentence."""
    print(sentence)
    said = prose(page)
    is_said = sentence in said if is_exact else without_numbers(sentence) in without_numbers(said)
    return [] if is_said else [f"{page} does not say: {sentence}"]


def without_numbers(text: str) -> str:
    return NUMBER.sub("0", text)


def is_same_row(measured: str, stated: str) -> bool:
    """Without LTO, the checkout's path decides the order of functions, and so a few bytes of padding."""
    if "default" not in measured or without_numbers(measured) != without_numbers(stated):
        return measured == stated
    ours, theirs = ([int(text.replace(",", "")) for text in NUMBER.findall(row)] for row in (measured, stated))
    return all(math.isclose(a, b, rel_tol=0.02) for a, b in zip(ours, theirs))


class Table(NamedTuple):
    """What was measured. A row's label is its cells in the `label_columns`, joined by " | "."""

    label_columns: Sequence[str]
    figure_columns: Sequence[str]
    # Each row's label and figures. A row with too few figures ends in empty cells.
    rows: Sequence[tuple[str, Sequence[float]]]

    def head(self) -> list[str]:
        names = " | ".join([*self.label_columns, *self.figure_columns])
        return [f"| {names} |", "|" + "---|" * len(self.label_columns) + "--:|" * len(self.figure_columns)]

    def lines(self) -> dict[str, str]:
        """Each row as Markdown, by its label."""
        width = len(self.figure_columns)
        return {
            label: f"| {label} |" + "".join(f" {value:,.0f} |" for value in values) + " |" * (width - len(values))
            for label, values in self.rows
        }

    def label_of(self, line: str) -> str:
        return " | ".join(line.removeprefix("| ").split(" | ")[: len(self.label_columns)])


def differences(text: str, table: Table, shown: Sequence[str], is_exact: bool) -> list[str]:
    """How the page `text` differs from one that has just the rows `shown`, in that order."""
    blocks = [block.splitlines() for block in text.split("\n\n")]
    stated = [line for block in blocks if block[:2] == table.head() for line in block[2:]]
    labels = [table.label_of(line) for line in stated]
    if labels != list(shown):
        return [f"lacks the row {label}" for label in shown if label not in labels] or [f"must have just these rows: {shown}"]
    measured = table.lines()
    return [f"must say {measured[label]}" for label, line in zip(labels, stated) if is_exact and not is_same_row(measured[label], line)]


def table_errors(page: str, table: Table, shown: Sequence[str], is_exact: bool) -> list[str]:
    """Prints all of `table`. A user chooses by the rows `shown`, so `page` may drop none of them."""
    print(*table.head(), *table.lines().values(), sep="\n")
    counts = Counter(label for label, _ in table.rows)
    errors = [f"{counts[label]} measured rows have the label {label}" for label in {*counts, *shown} if counts[label] != 1]
    text = (ROOT / page).read_text()
    errors = errors or [f"{page} {fault}" for fault in differences(text, table, shown, is_exact)]
    if errors:
        return errors
    # The control: a check that passed a page with a row missing would prove nothing.
    for label in shown:
        shortened = "\n".join(line for line in text.splitlines() if table.label_of(line) != label)
        if differences(shortened, table, shown, is_exact) != [f"lacks the row {label}"]:
            return [f"the check does not notice when {page} drops the row {label}"]
    print(f"{page} shows its {len(shown)} rows, and the check fails without any one of them\n")
    return []


def finish(errors: list[str]) -> None:
    if errors:
        sys.exit("\n".join(f"error: {error}" for error in errors))
