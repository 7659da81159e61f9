"""Sudoku and kakuro, solved and proved unique on one thread."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..figures import cell, speed_up, times
from ..model import Goal, Result, Task
from ..puzzles import puzzles_in
from ..report import Section, Target, ratio_target, table
from ..session import Session
from ..solvers.provers import CpSat, CrossgrainProver, SudokuCrate

SUDOKU_SETS = ["17-clue", "top1465", "hardest-1106", "hardest-1905-11plus"]
# CP-SAT would take minutes over a whole set.
CP_SAT_SAMPLE = 60
TIMES_THE_CRATE = 5


@dataclass(frozen=True)
class Puzzles(Task):
    """A file of puzzles, which need no words."""

    @property
    def name(self) -> str:
        return f"{self.grid.parent.name}/{self.grid.stem}"


def run(session: Session) -> Section:
    """Every puzzle has one solution, and every solver must say so."""
    parts = [_sudoku(session), _kakuro(session)]
    targets = [target for part in parts for target in part.targets]
    return Section("Logic puzzles", targets, [block for part in parts for block in [part.title, *part.blocks]])


def proof_task(session: Session, path: Path, limit: float | None = None) -> Task:
    """Proving each puzzle of a file unique, by default within `--prove-limit`."""
    no_words = session.data.word_list(Path(os.devnull))
    return Puzzles(Goal.PROVE, path, no_words, 0, limit or session.options.limit("prove"), len(puzzles_in(path)))


def _sudoku(session: Session) -> Section:
    tools, rows, targets = session.tools, [], []
    for name in session.sample(SUDOKU_SETS):
        path = session.data.folder / "sudoku" / f"{name}.txt"
        puzzles, sample = puzzles_in(path), session.data.scratch / "sudoku" / f"{name}-sample.txt"
        sample.parent.mkdir(exist_ok=True)
        sample.write_text("".join(f"{puzzles[i * len(puzzles) // CP_SAT_SAMPLE]}\n" for i in range(CP_SAT_SAMPLE)))
        solvers = [CrossgrainProver(tools.crossgrain), SudokuCrate(tools.sudoku)]
        [ours], [crate] = session.compare(solvers, [proof_task(session, path)])
        cp_sat = session.measure(CpSat(tools.cp_sat), proof_task(session, sample))
        solving = _micros(ours.extra["solve"] / len(puzzles)) if ours.decided else "-"
        rows.append([name, f"{len(puzzles):,}", _each(ours), solving, _each(crate), _each(cp_sat)])
        gain, share = speed_up([(ours, cp_sat)]), speed_up([(crate, ours)])
        targets.append(ratio_target(f"Sudoku, {name}", 30, "CP-SAT", gain and gain * len(puzzles) / CP_SAT_SAMPLE))
        met = None if share is None else share <= TIMES_THE_CRATE
        targets.append(
            Target(f"Sudoku, {name}", f"at most {TIMES_THE_CRATE} times the crate's time", times(share), met)
        )
    header = ["Set", "Puzzles", "Crossgrain", "Crossgrain, `solve`", "`sudoku` crate", "CP-SAT"]
    title = f"Time for a sudoku. CP-SAT's is in its solver, on {CP_SAT_SAMPLE} of a set; the rest are whole processes."
    return Section(title, targets, [table(header, rows)])


def _kakuro(session: Session) -> Section:
    files = session.sample(sorted((session.data.folder / "kakuro").glob("*.txt")))
    tasks = [proof_task(session, path) for path in files]
    ours, theirs = session.compare([CrossgrainProver(session.tools.crossgrain), CpSat(session.tools.cp_sat)], tasks)
    target = ratio_target("Kakuro", 10, "CP-SAT", speed_up(list(zip(ours, theirs, strict=True))))
    title = "Kakuro: Crossgrain's reading and search, and the time in CP-SAT's solver."
    return Section(title, [target], [_times(tasks, ours, theirs)])


def _times(tasks: Sequence[Task], ours: Sequence[Result], theirs: Sequence[Result]) -> str:
    results = zip(tasks, ours, theirs, strict=True)
    rows = [[task.grid.stem, cell(own, task.limit), cell(other, task.limit)] for task, own, other in results]
    return table(["Puzzle", "Crossgrain", "CP-SAT"], rows)


def _each(result: Result) -> str:
    return _micros(result.search / result.count) if result.decided and result.count else result.status


def _micros(seconds: float) -> str:
    return f"{seconds * 1e6:,.1f} µs"
