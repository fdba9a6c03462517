"""Holds the costs of a search among walls to those of hand-written ones, in whole programs.

Start this through `.ci/run walls`, which passes the compiler's flags for each target.
"""

from collections.abc import Iterator

from figures import FIRMWARE, README, Table, are_named, avr_gcc, finish, rust, sentence_errors, table_errors
from wall_programs import CHOICES, DEV, NUTTX, RELEASE, SMALL, Cost, Program, board_ram_on_avr, on_avr, on_cortex_m0

ANY = 10**9
PROFILES = {SMALL: '`"s"`, LTO', RELEASE: "default release", DEV: "default dev"}

ONE_CALL = {
    "knight, `distance`": Program("knight"),
    "knight, by hand for one leaper": Program("knight", by="rows"),
    "knight, by hand for short jumps": Program("knight", by="steps"),
    "knight, by hand with a queue": Program("knight", by="queue"),
    "knight, `next_move`": Program("knight", "next-move"),
    "knight, `next_move` by hand": Program("knight", "next-move", "rows"),
    "knight, all of `path`": Program("knight", "path"),
    "knight, `count_paths`": Program("knight", "count"),
}
OTHER_PIECES = {"zebra": "rows", "horse": "steps", "king": "steps", "gold": "steps", "silver": "steps", "elephant": ""}

SHOWN_CALLS = [
    "knight, `distance`",
    "knight, by hand for short jumps",
    "knight, by hand with a queue",
    "knight, `next_move`",
    "knight, all of `path`",
    "knight, `count_paths`",
    "horse, `distance`",
    "horse, by hand",
    "elephant, `distance`",
]
SHOWN_PROGRAMS = [
    "One knight `distance` | default release",
    "One knight `distance`, beside the BFS for short jumps | default release",
    "One zebra `distance` | default release",
    "One knight `distance` | default dev",
    'One `Searcher::distance` | `"s"`, LTO',
    "One `Searcher::distance` | default release",
    'Eight knight calls | `"s"`, LTO',
    'Eight calls, any piece: knight | `"s"`, LTO',
]
IN_README = {
    "`SmallBoard::distance`": Program("knight"),
    "A BFS by rows, written by hand": Program("knight", by="steps"),
    "A BFS with a queue, written by hand": Program("knight", by="queue"),
}


def one_call_rows() -> Iterator[tuple[str, Program]]:
    yield from ONE_CALL.items()
    for piece, by in OTHER_PIECES.items():
        yield f"{piece}, `distance`", Program(piece)
        if by:
            yield f"{piece}, by hand", Program(piece, by=by)


def program_rows() -> Iterator[tuple[str, Program, Program | None]]:
    """A name, our program, and its hand-written peer."""
    for piece, by, profile in [("knight", "rows", RELEASE), ("zebra", "rows", RELEASE), ("king", "steps", RELEASE), ("knight", "rows", DEV)]:
        yield f"One {piece} `distance`", Program(piece, profile=profile), Program(piece, by=by, profile=profile)
    yield "One knight `distance`, beside the BFS for short jumps", Program("knight", profile=RELEASE), Program("knight", by="steps", profile=RELEASE)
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
    # The README says so: a tenth of the queue's instructions, and less than a third of its stack.
    yield Program("knight"), times(m0(Program("knight", by="queue")), ANY, 1 / 3, 1 / 10)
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


def manual_errors() -> list[str]:
    is_exact = are_named(FIRMWARE, [rust(), avr_gcc()])
    costs = ["Flash", "Stack", "Instructions"]
    calls = Table(
        ["Program"],
        ["Cortex-M0 flash", "Stack", "Instructions", "AVR flash", "Stack", "Cycles"],
        [(name, [*m0(program), *on_avr(program).cost]) for name, program in one_call_rows()],
    )
    programs = Table(
        ["Program", "Profile"],
        [*costs, "By hand: flash", "Stack", "Instructions"],
        [(f"{name} | {PROFILES[ours.profile]}", [*m0(ours), *(m0(peer) if peer else ())]) for name, ours, peer in program_rows()],
    )
    headline = Table(["Search"], costs, [(name, m0(program)) for name, program in IN_README.items()])
    return [
        *table_errors(FIRMWARE, calls, SHOWN_CALLS, is_exact),
        *table_errors(FIRMWARE, programs, SHOWN_PROGRAMS, is_exact),
        *table_errors(README, headline, list(IN_README), is_exact),
        *sentence_errors(README, 'with opt-level `"s"` and LTO', is_exact),
        *sentence_errors(README, f"By default the result takes {board_ram_on_avr('')} bytes", is_exact),
    ]


def main() -> None:
    errors = list(disagreements())
    for program, budget in budgets():
        errors += overruns(program, m0(program), budget)
    for program in Program("knight"), Program("knight", "next-move"), Program("zebra"):
        by_hand = on_avr(program._replace(by="rows")).cost
        errors += overruns(f"{program} on the AVR", on_avr(program).cost, times(by_hand, 1.25, 1.25, 1.25))
    if board_ram_on_avr("0") > 0:
        errors.append("with side 0, a `Board` takes static RAM on the AVR")
    finish(errors + manual_errors())


if __name__ == "__main__":
    main()
