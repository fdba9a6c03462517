"""Measures flash, static RAM, stack and instructions on a Cortex-M0, and holds the budgets.

Each call is the entry of an image of its own, so everything that it links in is counted. It runs
in Unicorn on many inputs, and the worst is reported. Start this through `.ci/run budgets`.
"""

import itertools
import os
import subprocess
from collections.abc import Iterable, Iterator

from cortex_m0 import TARGET, Arguments, Cost, Image
from figures import FIRMWARE, ROOT, Table, are_named, finish, rust, sentence_errors, table_errors

PACKAGE = ROOT / "tests" / "bare-metal"
LARGEST = 2**32 - 1
SHOWN = [
    "`chess::distance` | none",
    "`Board`, from the tables | none",
    "`Board`, by the fallback | none",
    "`Board`, by the fallback | side 0",
    "`Board`, by arithmetic | `closed-form`, side 0",
    "`Table::distance`, with its 8×8 table | any",
    "`Leaper::distance`, with its buffer | any",
    "`SmallBoard::distances_to`, with its result | any",
    "`Searcher::path`, with its 16×16 map and scratch | any",
]


def build(program: str, feature: str = "", side: str = "", call: str = "", kind: str = "", profile: str = "release") -> Image:
    command = ["cargo", "build", "--quiet", "--profile", profile, "--target", TARGET, "--bin", program]
    command += ["--features", f"knight-distance/{feature}"] if feature else []
    environment = os.environ | {"KNIGHT_DISTANCE_TABLE_SIDE": side, "CALL": call, "KIND": kind}
    subprocess.run(command, cwd=PACKAGE, env=environment, check=True)
    return Image(PACKAGE / "target" / TARGET / profile / program)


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
    return build("cost-chess", feature).worst(itertools.product(range(64), repeat=2), ((0, 9), 4))


def board(queries: Iterable[Arguments], feature: str = "", side: str = "", profile: str = "release") -> Cost:
    return build("cost-board", feature, side, profile=profile).worst(queries, ((300, 9, 0, 0, 1, 1), 4))


def call(name: str, side: int, known: int, starts: Iterable[tuple[int, int]] = ((0, 0),), kind: str = "") -> Cost:
    """The worst from `starts` to the corners and the squares near a1. `known` is from a1 to f6."""
    lines = sorted({*range(min(side, 6)), side - 1})
    queries = [(side, *start, x, y) for start in starts for x in lines for y in lines]
    image = build("cost-call", call=name, kind=kind)
    return image.worst(queries[-1:] if name == "build" else queries, ((side, 0, 0, 5, 5), known))


def several_searches_errors(is_exact: bool) -> list[str]:
    """Compares each search of a `Searcher` alone with the same one in a program that has all three."""
    alone, together = ([call(name, 16, 2, kind=kind) for kind in ("distance", "path", "map")] for name in ("alone", "together"))
    more_stack = [shared.stack - own.stack for own, shared in zip(alone, together)]
    errors = sentence_errors(FIRMWARE, f"each call takes {min(more_stack)} to {max(more_stack)} bytes more stack", is_exact)
    if together[0].flash >= sum(own.flash for own in alone):
        errors.append("three searches in one program save no flash")
    return errors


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
        ("`Board`, by the fallback", "default release", board(large, profile="plain-release"), None),
        ("`Board`, by the fallback", "side 0", board(small + large, side="0"), None),
        ("`Board`, by arithmetic", "`closed-form`", board(large, "closed-form"), Cost(1536, 0, 128, 200)),
        ("`Board`, by arithmetic", "`closed-form`, side 0", board(small + large, "closed-form", "0"), None),
        ("`Board::path`, all of it, on 16×16", "none", call("board-path", 16, 4), None),
        ("`bitboard::distance`", "any", call("bitboard", 8, 4), None),
        ("`Table::distance`, with its 8×8 table", "any", call("table", 8, 2), None),
        ("`Table::next_move`, with its 8×8 table", "any", call("next-move", 8, 26), None),
        ("`Table::build`, with its 8×8 buffer", "any", call("build", 8, 2), None),
        ("`Leaper::unbounded_distance`", "any", call("unbounded", 2**31, 2), None),
        ("`Leaper::distance`, with its buffer", "any", call("leaper", LARGEST, 2, [(0, 0), (3, 3)]), None),
        ("`SmallBoard::distances_to`, with its result", "any", call("distances-to", 16, 2), Cost(2304, 0, 960, 20_000)),
        ("`Searcher::distance`, with its 16×16 map and scratch", "any", call("distance", 16, 2), None),
        ("`Searcher::path`, with its 16×16 map and scratch", "any", call("path", 16, 2), Cost(6208, 0, 767, 150_000)),
        ("`Searcher::distance_map`, with a 16×16 `u8` map", "any", call("map", 16, 2), None),
        ("`Error::as_str` and `Square::as_str`", "any", call("text", 8, 2), None),
    ]
    measured = [(f"{name} | {setting}", cost) for name, setting, cost, _ in rows]
    table = Table(["Call", "Setting"], ["Flash", "Static RAM", "Stack", "Instructions"], measured)
    overruns = [
        f"{name} with {setting}: {measure} is {value}, and the budget is {limit}"
        for name, setting, cost, budget in rows
        for measure, value, limit in zip(Cost._fields, cost, budget or ())
        if value > limit
    ]
    is_exact = are_named(FIRMWARE, [rust()])
    finish(overruns + table_errors(FIRMWARE, table, SHOWN, is_exact) + several_searches_errors(is_exact))


if __name__ == "__main__":
    main()
