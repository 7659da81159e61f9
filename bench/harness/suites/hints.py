"""The time of a hint, from the start and from positions along the puzzle's own solving path."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import inf
from statistics import median

from ..dialogue import Line
from ..making import LEVELS, call, make, saved, time_taken
from ..report import Section, Target, table
from ..session import Session

SIDES = {"sudoku": 9, "slitherlink": 10}
COPIES = 5
PERCENTS = [0, 25, 50, 75]
MEDIAN_SECONDS = 0.05
NOTE = "The median and the slowest time of the whole process, after each share of the steps of `hint --all`."

# The value of each cell that is known. A Slitherlink's cells are the sides: those across, then those down.
Known = Mapping[int, int]


def run(session: Session) -> Section:
    """Made puzzles of every level, on one thread."""
    targets, rows = [], []
    copies = len(session.sample(range(COPIES)))
    for kind, side in SIDES.items() if session.tools.crossgrain.path else []:
        every: list[list[float]] = []
        for level in LEVELS:
            made, _ = make(session, kind, level, copies, "--size", str(side))
            every += (timed := [_time_hints(session, kind, line) for line in made] or [[inf] * len(PERCENTS)])
            columns = zip(*timed, strict=True)
            rows.append([kind, level, *(f"{time_taken(median(it))}, {time_taken(max(it))}" for it in columns)])
        start, later = median(times[0] for times in every), median(time for times in every for time in times[1:])
        measured = f"{time_taken(start)} from the start, {time_taken(later)} part-way"
        wanted = f"a median of {time_taken(MEDIAN_SECONDS)}"
        met = max(start, later) <= MEDIAN_SECONDS
        targets.append(Target(f"A hint for a {side}x{side} `{kind}`", wanted, measured, met))
    return Section("Hints", targets, [NOTE, table(["Kind", "Level", *(f"{it}%" for it in PERCENTS)], rows)])


def _time_hints(session: Session, kind: str, made: Line) -> list[float]:
    """A time for each of `PERCENTS`."""
    puzzle, side = saved(session, made["puzzle"]), SIDES[kind]
    answer = list(map(int, "".join(made["grid"]))) if kind == "sudoku" else loop_sides(made["grid"])
    cells = "".join(made["puzzle"].split()) if kind == "sudoku" else ""
    givens = {cell: int(digit) for cell, digit in enumerate(cells) if digit != "."}
    if not (path := call(session, kind, "hint", puzzle, "--all").of_type("hint")):
        return [inf] * len(PERCENTS)
    times = []
    for percent in PERCENTS:
        known = givens | concluded(path[: len(path) * percent // 100])
        progress = sudoku_progress(known) if kind == "sudoku" else loop_progress(known, side)
        reply = call(session, kind, "hint", puzzle, *(("--progress", saved(session, progress)) if percent else ()))
        if reply.seconds < inf and not is_right_and_new(concluded(reply.of_type("hint")), known, answer):
            session.fault(f"{kind} hint after {percent}% of {made['puzzle']!r}", "it is wrong, or says nothing new")
        times.append(reply.seconds)
    return times


def concluded(hints: Sequence[Line]) -> dict[int, int]:
    """What these `hint` lines settle."""
    return {fact["cell"]: fact["value"] for hint in hints for fact in hint["conclusions"]}


def is_right_and_new(conclusions: Known, known: Known, answer: Sequence[int]) -> bool:
    """Whether a hint settles something, and only unknown cells, as the answer has them."""
    return bool(conclusions) and all(cell not in known and answer[cell] == it for cell, it in conclusions.items())


def loop_sides(grid: Sequence[str]) -> list[int]:
    """1 for each side between the inside and the outside of a square Slitherlink's answer."""
    side = len(grid)
    inside = {(r, c) for r, c in product(range(side), repeat=2) if grid[r][c] == "x"}
    across = [((r - 1, c), (r, c)) for r, c in product(range(side + 1), range(side))]
    down = [((r, c - 1), (r, c)) for r, c in product(range(side), range(side + 1))]
    return [int((one in inside) != (other in inside)) for one, other in across + down]


def sudoku_progress(known: Known) -> str:
    """Nine rows of digits and dots."""
    return "".join("".join(str(known.get(9 * row + col, ".")) for col in range(9)) + "\n" for row in range(9))


def loop_progress(known: Known, side: int) -> str:
    """A drawing with `+` at each corner, a line for a side on the loop, and `x` for one off it."""

    def marks(first: int, count: int, line: str) -> list[str]:
        return [("x", line)[known[cell]] if cell in known else " " for cell in range(first, first + count)]

    lines = []
    for row in range(side + 1):
        lines.append("+" + "+".join(marks(row * side, side, "-")) + "+")
        lines.append(" ".join(marks((side + row) * (side + 1), side + 1, "|")))
    return "\n".join(lines[:-1]) + "\n"
