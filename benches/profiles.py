#!/usr/bin/env python3
"""What `SmallBoard` costs a desktop or wasm32 program: to compile, in code, and under each profile.

It needs `size` from binutils, Node.js and the target wasm32-unknown-unknown. With the argument `size` it
measures only the code, which repeats exactly, and fails if that is over its budget.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

PACKAGE = Path(__file__).parent / "user"
WASM = "wasm32-unknown-unknown"
MOST_BYTES, MOST_COMPILE_TIME, MOST_DEBUG_TIME = 40_000, 2, 4


def output(*command: str | Path, flags: str = "") -> str:
    return subprocess.check_output(command, cwd=PACKAGE, text=True, env=os.environ | {"RUSTFLAGS": flags})


def build_twenty(feature: str) -> int:
    """The bytes of code and data in the program."""
    output("cargo", "build", "--quiet", "--release", "--bin", "twenty", "--features", feature)
    text, data = output("size", "target/release/twenty").splitlines()[1].split()[:2]
    return int(text) + int(data)


def seconds_to_compile(feature: str) -> float:
    """For the user's crate alone, the best of a few tries."""
    build_twenty(feature)
    times = []
    for _ in range(5):
        (PACKAGE / "src/bin/twenty.rs").touch()
        start = time.perf_counter()
        build_twenty(feature)
        times.append(time.perf_counter() - start)
    return min(times)


def nanoseconds(profile: str, setting: str = "", target: str = "", flags: str = "") -> tuple[float, float]:
    """For one distance: ours, and by hand."""
    command = ["cargo", "build", "--quiet", "--bin", "distances", "--profile", profile]
    command += ["--config", f"profile.{profile}.{setting}"] if setting else []
    output(*command, *(["--target", target] if target else []), flags=flags)
    program = Path("target", target, "debug" if profile == "dev" else profile, "distances")
    printed = output("node", "time.mjs", f"{program}.wasm") if target else output(program)
    ours, by_hand = map(float, printed.split())
    return ours, by_hand


def report(name: str, value: float, most: float) -> None:
    print(f"{name}: {round(value, 2):,}, at most {most:,}: {'met' if value <= most else 'MISSED'}")


def main() -> None:
    added = build_twenty("small-board") - build_twenty("")
    report("Bytes that twenty calls add", added, MOST_BYTES)
    if sys.argv[1:] == ["size"]:
        sys.exit(added > MOST_BYTES)
    small, large = seconds_to_compile("small-board"), seconds_to_compile("searcher")
    report(f"{small:.2f} s to compile them, over {large:.2f} s for a Searcher's", small / large, MOST_COMPILE_TIME)

    simd = "-Ctarget-feature=+simd128"
    rows = {
        "release": nanoseconds("release"),
        'release, opt-level "s"': nanoseconds("release", 'opt-level="s"'),
        "dev": nanoseconds("dev"),
        "dev, optimised dependencies": nanoseconds("dev", 'package."*".opt-level=3'),
        "wasm32, release": nanoseconds("release", "", WASM),
        "wasm32, release, `simd128`": nanoseconds("release", "", WASM, simd),
        'wasm32, opt-level "s"': nanoseconds("release", 'opt-level="s"', WASM),
        'wasm32, opt-level "s", `simd128`': nanoseconds("release", 'opt-level="s"', WASM, simd),
    }
    slowdown = rows["dev, optimised dependencies"][0] / rows["release"][0]
    report("A distance in dev with optimised dependencies, over release", slowdown, MOST_DEBUG_TIME)
    print("\n| Build | ns | By hand | Ratio |\n|---|--:|--:|--:|")
    for name, (ours, by_hand) in rows.items():
        print(f"| {name} | {ours:,.0f} | {by_hand:,.0f} | {ours / by_hand:.2f}× |")


if __name__ == "__main__":
    main()
