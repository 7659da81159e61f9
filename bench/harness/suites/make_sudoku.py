"""Making 9x9 sudoku on one thread, beside Solo and QQWing."""

import re
from collections import Counter
from collections.abc import Sequence
from math import inf

from .. import process
from ..figures import times
from ..making import LEVELS, grade, make, time_taken
from ..report import Section, Target, table
from ..session import Session
from ..tools import Tool

COPIES = 100
# For each of our levels, the peers' that need the same techniques. README.md says why.
SOLO_LEVELS = {"easy": ["trivial"], "medium": ["basic"], "hard": ["intermediate", "advanced"], "expert": ["extreme"]}
QQWING_LEVELS = {"easy": ["easy"], "medium": ["easy"], "hard": ["intermediate"], "expert": ["expert"]}
NOTE = (
    "The time of the whole process, over the number of puzzles that it makes. "
    "The last column says how our `grade` rates those puzzles, which shows how alike the levels are."
)


def run(session: Session) -> Section:
    """Each level with rotational symmetry, and with none."""
    tools, copies = session.tools, len(session.sample(range(COPIES)))
    targets, rows = [], []
    for level in LEVELS if tools.crossgrain.path else []:
        for symmetry in ("rotational", "none"):
            rivals = [(tools.solo, like) for like in SOLO_LEVELS[level]]
            rivals += [(tools.qqwing, like) for like in QQWING_LEVELS[level]]
            each: list[float | None] = []
            for tool, like in [(tools.crossgrain, level), *rivals]:
                puzzles, seconds = _make(session, tool, like, symmetry, copies)
                each.append(None if seconds is None else seconds / copies)
                graded = Counter(line["level"] for line in grade(session, "sudoku", puzzles)) if puzzles else Counter()
                grades = ", ".join(f"{graded[name]} {name}" for name in LEVELS if graded[name])
                time = time_taken(seconds / copies) if seconds else "failed" if tool.path else "missing"
                rows.append([level, symmetry, f"{tool.name}, {like}", time, grades or "-"])
            targets.append(ahead_of_all(f"A 9x9 sudoku, {level}, symmetry {symmetry}", each[0] or inf, each[1:]))
    header = ["Level", "Symmetry", "Made by", "Time each", "Graded"]
    return Section("Making sudoku", targets, [NOTE, table(header, rows)])


def ahead_of_all(work: str, ours: float, theirs: Sequence[float | None]) -> Target:
    """There is no verdict unless every peer has a time, and one of them finished."""
    target, known = "ahead of Solo and QQWing", [seconds for seconds in theirs if seconds is not None]
    if len(known) < len(theirs) or min(known) == inf:
        return Target(work, target, time_taken(ours), None)
    return Target(work, target, f"{time_taken(ours)}, {times(min(known) / ours)} the faster", ours < min(known))


def from_solo(game_id: str) -> str:
    """The 81 cells of an id such as `3x3:a3d1_9`, where a letter is a run of empty cells."""
    cells = game_id.partition(":")[2].replace("_", "")
    return re.sub("[a-z]", lambda run: "." * (ord(run[0]) - ord("a") + 1), cells)


def is_as_asked(puzzle: str, symmetry: str) -> bool:
    """Whether it has 81 cells, with the givens in symmetric places if they should be."""
    empty = [cell == "." for cell in puzzle]
    return bool(re.fullmatch("[1-9.]{81}", puzzle)) and (symmetry == "none" or empty == empty[::-1])


def _make(session: Session, tool: Tool, level: str, symmetry: str, copies: int) -> tuple[list[str], float | None]:
    """Each puzzle on one line, and the whole time: endless if it was stopped, and None if it is missing or wrong."""
    session.versions.setdefault(tool.name, tool.version)
    if not tool.path:
        return [], None
    if tool.ours:
        made, seconds = make(session, "sudoku", level, copies, "--size", "9", "--symmetry", symmetry)
        puzzles = ["".join(line["puzzle"].split()) for line in made]
    else:
        is_solo = tool == session.tools.solo
        flags = _solo_flags(level, symmetry) if is_solo else _qqwing_flags(level, symmetry)
        done = process.run([tool.binary, "--generate", str(copies), *flags], session.options.limit("make") * copies)
        puzzles = [from_solo(line) if is_solo else line for line in done.out.split()]
        seconds = inf if done.timed_out else done.seconds
    if seconds == inf:
        return [], inf
    if len(puzzles) != copies or not all(is_as_asked(puzzle, symmetry) for puzzle in puzzles):
        session.problems.append(f"{tool.name} did not make {copies} {level} sudoku with symmetry {symmetry}")
        session.crossgrain_failed |= tool.ours
        return [], None
    return puzzles, seconds


def _solo_flags(level: str, symmetry: str) -> list[str]:
    """Boxes of 3x3, `r2` or `a` for the symmetry, `d` and the level's initial, and a seed."""
    return [f"3x3{'a' if symmetry == 'none' else 'r2'}d{level[0]}#1"]


def _qqwing_flags(level: str, symmetry: str) -> list[str]:
    return ["--difficulty", level, "--symmetry", "none" if symmetry == "none" else "rotate180", "--one-line"]
