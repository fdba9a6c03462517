"""Holds the manual's tables of figures to what was just measured."""

import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def finish(page: str, lines: list[str], errors: list[str]) -> None:
    """Prints the table `lines`, and fails on any of `errors`, or if `page` has another table."""
    table = "\n".join(lines) + "\n"
    print(table, end="")
    if f"\n{table}\n" not in (ROOT / page).read_text():
        errors = [*errors, f"{page} does not have the table above"]
    sys.exit("\n".join(f"error: {error}" for error in errors) or None)
