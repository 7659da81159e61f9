"""Made puzzles of each kind are different, have one solution, and get the grade that was asked for."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path

from .. import process
from ..dialogue import builtin_list
from ..making import LEVELS, grade, make, saved
from ..paths import SCRIPTS
from ..report import Section, Target, table
from ..session import Session

# The slowest come first, so that the two workers end together.
KINDS = ["nurikabe", "starbattle", "slitherlink", "killer", "codeword", "kakuro", "nonogram", "sudoku"]
COPIES = 50


@dataclass(frozen=True)
class Tally:
    """How many of a kind's puzzles passed each check. `unique` is None if the checker is missing."""

    made: int
    different: int
    unique: int | None
    as_graded: int

    def met(self, wanted: int) -> bool | None:
        """Without the checker, the target can only be missed."""
        if any(count not in (wanted, None) for count in astuple(self)):
            return False
        return None if self.unique is None else True


def run(session: Session) -> Section:
    """Nothing is timed, so two kinds are checked at once."""
    if not session.tools.crossgrain.path:
        return Section("Made puzzles", [], [])
    session.versions.setdefault(session.tools.cp_sat.name, session.tools.cp_sat.version)
    copies, words = len(session.sample(range(COPIES))), builtin_list(session).path
    workers = ThreadPoolExecutor(2)
    try:
        tallies = list(workers.map(lambda kind: _check(session, kind, copies, words), KINDS))
    finally:
        workers.shutdown(cancel_futures=True)
    wanted, targets, rows = copies * len(LEVELS), [], []
    for kind, tally in zip(KINDS, tallies, strict=True):
        rows.append([kind, *("-" if count is None else count for count in astuple(tally))])
        measured = "{} different, {} unique, {} at the level".format(*rows[-1][2:])
        targets.append(Target(f"{wanted} made `{kind}` puzzles", "all of them", measured, tally.met(wanted)))
    return Section("Made puzzles", targets, [table(["Kind", "Made", "Different", "Unique", "At the level"], rows)])


def _check(session: Session, kind: str, copies: int, words: Path) -> Tally:
    puzzles, as_graded = [], 0
    for level in LEVELS:
        for line in make(session, kind, level, copies)[0]:
            puzzles.append(puzzle := line["puzzle"])
            for graded in grade(session, kind, [puzzle]):
                as_graded += graded["level"] == level
                if graded["level"] != level:
                    session.fault(f"{kind} {puzzle!r}", f"made as {level}, but graded {graded['level']}")
    return Tally(len(puzzles), len(set(puzzles)), _count_unique(session, kind, puzzles, words), as_graded)


def _count_unique(session: Session, kind: str, puzzles: list[str], words: Path) -> int | None:
    if not (python := session.tools.cp_sat.path):
        return None
    command: process.Command = [python, SCRIPTS / "count_made.py", kind, saved(session, json.dumps(puzzles)), words]
    done = process.run(command, session.options.limit("make") * (len(puzzles) + 1))
    if done.status:
        session.problems.append(f"The checker of {kind}: {done.failure()}")
    counts = done.out.split()
    for puzzle, count in zip(puzzles, counts, strict=False):
        if count != "1":
            session.fault(f"{kind} {puzzle!r}", "it has no solution" if count == "0" else "it has several solutions")
    return counts.count("1")
