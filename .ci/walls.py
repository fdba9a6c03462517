"""Holds the costs of a search among walls to those of hand-written ones, in whole programs.

Start this through `.ci/run walls`, which passes the compiler's flags for each target.
"""

from collections.abc import Iterator

from figures import avr_gcc, finish, rust, stale
from wall_programs import CHOICES, DEV, NUTTX, RELEASE, SMALL, Cost, Program, on_avr, on_cortex_m0

PAGE = "docs/firmware.md"
ANY = 10**9
PROFILES = {SMALL: '`"s"`, LTO', RELEASE: "default release", DEV: "default dev"}

ONE_CALL = {
    "knight, `distance`": Program("knight"),
    "by hand, for one leaper": Program("knight", by="rows"),
    "by hand, for short jumps": Program("knight", by="steps"),
    "by hand, with a queue": Program("knight", by="queue"),
    "knight, `next_move`": Program("knight", "next-move"),
    "by hand": Program("knight", "next-move", "rows"),
    "knight, all of `path`": Program("knight", "path"),
    "knight, `count_paths`": Program("knight", "count"),
}
OTHER_PIECES = {"zebra": "rows", "horse": "steps", "king": "steps", "gold": "steps", "silver": "steps", "elephant": ""}


def cells(cost: Cost | None) -> str:
    return " | ".join(f"{value:,.0f}" for value in cost) if cost else "| |"


def one_call_rows() -> Iterator[tuple[str, Program]]:
    yield from ONE_CALL.items()
    for piece, by in OTHER_PIECES.items():
        yield f"{piece}, `distance`", Program(piece)
        if by:
            yield "by hand", Program(piece, by=by)


def program_rows() -> Iterator[tuple[str, Program, Program | None]]:
    """A name, our program, and its hand-written peer."""
    for piece, by, profile in [("knight", "rows", RELEASE), ("zebra", "rows", RELEASE), ("king", "steps", RELEASE), ("knight", "rows", DEV)]:
        yield f"One {piece} `distance`", Program(piece, profile=profile), Program(piece, by=by, profile=profile)
    yield "One knight `distance`, by hand for short jumps", Program("knight", profile=RELEASE), Program("knight", by="steps", profile=RELEASE)
    for profile in PROFILES:
        yield "One `Searcher::distance`", Program("knight", "searcher", profile=profile), None
    for profile in SMALL, RELEASE:
        yield "Eight knight calls", Program("knight", "eight", profile=profile), Program("knight", "eight", "rows", profile)
    for profile in SMALL, RELEASE:
        for piece in CHOICES:
            yield f"Eight calls, any piece: {piece}", Program("any", "eight", profile=profile, chosen=piece), None
    yield "One knight `distance` under NuttX", Program("knight", target=NUTTX), None


def m0(program: Program) -> Cost:
    return on_cortex_m0(program).cost


def times(cost: Cost, flash: float, stack: float, time: float) -> Cost:
    return Cost(int(flash * cost.flash), int(stack * cost.stack), time * cost.mean_time)


def budgets() -> Iterator[tuple[Program, Cost]]:
    """On the Cortex-M0."""
    for program in Program("knight"), Program("knight", "next-move"), Program("zebra"):
        yield program, times(m0(program._replace(by="rows")), 1.25, 1.25, 1.25)
    yield Program("knight", "path"), Cost(ANY, ANY, 4 * m0(Program("knight")).mean_time)
    for piece in "king", "gold", "silver":
        yield Program(piece), times(m0(Program(piece, by="steps")), 1.25, 1.25, 1.25)
    yield Program("knight", profile=RELEASE), times(m0(Program("knight", by="rows", profile=RELEASE)), 1.1, 1.1, 1.1)
    yield Program("knight", profile=DEV), Cost(16_000, 1_800, ANY)
    yield Program("knight", "searcher", profile=DEV), Cost(64_000, 5_000, ANY)
    yield Program("knight", target=NUTTX), times(m0(Program("knight")), 1.1, 1.1, 1.1)
    for profile, flash in (SMALL, 5_000), (RELEASE, 7_500):
        eight = Program("knight", "eight", profile=profile)
        yield eight, times(m0(eight._replace(by="rows")), 1.6, 1.25, 1.1)
        for piece in CHOICES:
            by_hand = m0(Program(piece, by="steps", profile=profile)).mean_time
            yield eight._replace(piece="any", chosen=piece), Cost(flash, ANY, (2 if piece == "king" else 1.25) * by_hand)


def overruns(name: object, cost: Cost, budget: Cost) -> list[str]:
    return [
        f"{name}: {measure} is {value:,.0f}, and the budget is {limit:,.0f}"
        for measure, value, limit in zip(Cost._fields, cost, budget)
        if value > limit
    ]


def disagreements() -> Iterator[str]:
    """Two programs may rightly choose different moves, but no two may find different distances."""
    for _, program in one_call_rows():
        peer = program._replace(call="distance", by="") if program.call in ("distance", "path") else program
        if len({on_cortex_m0(program).answers, on_avr(program).answers, on_cortex_m0(peer).answers}) > 1:
            yield f"{program} disagrees with {peer}"
    for _, program, _ in program_rows():
        piece = program.chosen if program.piece == "any" else program.piece
        plain = Program(piece, "eight" if program.call == "eight" else "distance")
        few = program.profile == DEV or program.call == "searcher"
        if on_cortex_m0(program).answers != on_cortex_m0(plain._replace(profile=DEV) if few else plain).answers:
            yield f"{program} disagrees with {plain}"


def main() -> None:
    calls = ["| Program | Cortex-M0 flash | Stack | Instructions | AVR flash | Stack | Cycles |", "|---|" + "--:|" * 6]
    calls += [f"| {name} | {cells(m0(program))} | {cells(on_avr(program).cost)} |" for name, program in one_call_rows()]
    programs = ["| Program | Profile | Flash | Stack | Instructions | By hand: flash | Stack | Instructions |", "|---|---|" + "--:|" * 6]
    programs += [
        f"| {name} | {PROFILES[ours.profile]} | {cells(m0(ours))} | {cells(m0(peer) if peer else None)} |"
        for name, ours, peer in program_rows()
    ]
    errors = list(disagreements())
    for program, budget in budgets():
        errors += overruns(program, m0(program), budget)
    for program in Program("knight"), Program("knight", "next-move"), Program("zebra"):
        by_hand = on_avr(program._replace(by="rows")).cost
        errors += overruns(f"{program} on the AVR", on_avr(program).cost, times(by_hand, 1.25, 1.25, 1.25))
    compilers = [rust(), avr_gcc()]
    errors += stale(PAGE, calls, compilers)
    finish(PAGE, programs, errors, compilers)


if __name__ == "__main__":
    main()
