#!/usr/bin/env python3
"""The time and the memory that the command takes to read a grid of 10,000 a side."""

import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parent.parent
SIDE, ROUNDS = 10_000, 5
MOST_MORE_MB = 64

# The name of each form, its walls, and how it writes a row of . and #.
FORMS: list[tuple[str, str, Callable[[str], str]]] = [
    ("A drawing", "#", lambda row: row),
    ("A maze with spaces for its floor", "#", lambda row: f"#{row[1:-1]}#".replace(".", " ")),
    ("CSV of 0 and 1", "1", lambda row: ",".join(row).replace(".", "0").replace("#", "1")),
    ("CSV of -1 and 42", "42", lambda row: ",".join(row).replace(".", "-1").replace("#", "42")),
]


def read(grid: Path, walls: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of a query that needs no search."""
    start = time.perf_counter()
    command = [str(ROOT / "target/release/knight-distance"), "--grid", str(grid), "--walls", walls, "b2", "b2"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    chance = random.Random(1)
    rows = ["".join(chance.choices(".#", [4, 1], k=SIDE)) for _ in range(100)]
    subprocess.run(["cargo", "build", "--quiet", "--release", "--target-dir", "target"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        grid = Path(folder) / "grid"
        print("| Grid | Seconds | MB beyond the file | Target |\n|---|--:|--:|---|")
        for form, walls, write in FORMS:
            lines = [write(row) + "\n" for row in rows]
            with grid.open("w") as file:
                file.writelines(chance.choices(lines, k=SIDE))
            times, peaks = zip(*(read(grid, walls) for _ in range(ROUNDS)), strict=True)
            seconds, more = statistics.median(times), max(peaks) - grid.stat().st_size / 1e6
            verdict = "met" if more <= MOST_MORE_MB else "MISSED"
            print(f"| {form} | {seconds:.1f} | {more:.0f} | at most {MOST_MORE_MB}: {verdict} |", flush=True)


if __name__ == "__main__":
    main()
