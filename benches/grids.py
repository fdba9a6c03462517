#!/usr/bin/env python3
"""The time and the memory that the command takes to read a grid of 10,000 a side.

The baseline is release 2.0.0, whose reader streamed. It is built from the git history.
"""

import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parent.parent
RELEASE = "90b37a0"
SIDE, ROUNDS = 10_000, 5
MOST_TIME, MOST_MORE_MB = 1.5, 64

# The name of each form, its walls, and how it writes a row of . and #.
FORMS: list[tuple[str, str, Callable[[str], str]]] = [
    ("A drawing", "#", lambda row: row),
    ("A maze with spaces for its floor", "#", lambda row: f"#{row[1:-1]}#".replace(".", " ")),
    ("CSV of 0 and 1", "1", lambda row: ",".join(row).replace(".", "0").replace("#", "1")),
    ("CSV of -1 and 42", "42", lambda row: ",".join(row).replace(".", "-1").replace("#", "42")),
]


def build(package: Path) -> Path:
    subprocess.run(["cargo", "build", "--quiet", "--release", "--target-dir", "target"], cwd=package, check=True)
    return package / "target/release/knight-distance"


def read(program: Path, grid: Path, walls: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of a query that needs no search."""
    start = time.perf_counter()
    command = [str(program), "--grid", str(grid), "--walls", walls, "b2", "b2"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def verdict(figure: float, most: float) -> str:
    return "met" if figure <= most else "MISSED"


def main() -> None:
    chance = random.Random(1)
    rows = ["".join(chance.choices(".#", [4, 1], k=SIDE)) for _ in range(100)]
    with tempfile.TemporaryDirectory() as name:
        folder, grid = Path(name), Path(name) / "grid"
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        ours, baseline = build(ROOT), build(folder)
        print("| Grid | Seconds | Time over 2.0's | Target | MB beyond the file | Target |\n|---|--:|--:|---|--:|---|")
        for form, walls, write in FORMS:
            lines = [write(row) + "\n" for row in rows]
            with grid.open("w") as file:
                file.writelines(chance.choices(lines, k=SIDE))
            rounds = [(read(ours, grid, walls), read(baseline, grid, walls)) for _ in range(ROUNDS)]
            seconds = statistics.median(new[0] for new, _ in rounds)
            ratio = statistics.median(new[0] / old[0] for new, old in rounds)
            more = max(new[1] for new, _ in rounds) - grid.stat().st_size / 1e6
            print(
                f"| {form} | {seconds:.1f} | {ratio:.2f}× | at most {MOST_TIME}×: {verdict(ratio, MOST_TIME)} "
                f"| {more:.0f} | at most {MOST_MORE_MB}: {verdict(more, MOST_MORE_MB)} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
