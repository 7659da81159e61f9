"""The programs that solve a logic puzzle and prove that it has no second solution."""

import json
import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .. import process
from ..model import Result, Solver, Status, Task
from ..paths import SCRIPTS
from ..pencil import pencil_kind, read_pencil
from ..puzzles import kind_of, nonogram_clues
from .blacksquare import LOADING_ALLOWANCE


class CrossgrainProver(Solver):
    """`count --limit 2` is timed, and the answers come from `solve`."""

    def run(self, task: Task) -> Result:
        kind = kind_of(task.grid)

        def run(verb: str, *flags: str) -> process.Finished:
            return process.run([self.tool.binary, kind, verb, task.grid, "--threads", "1", *flags], task.limit)

        # These take less time than starting a process, and their peers' starts are not timed.
        times_itself = kind not in ("sudoku", "nonogram")
        counted = run("count", "--limit", "2", "--quiet", *(["--json"] if times_itself else []))
        if trouble := _trouble(counted) or _trouble(solved := run("solve", "--quiet")):
            return trouble
        counts, seconds, answers = counted.out.split(), counted.seconds, solved.out.split()
        if times_itself:
            summary = json.loads(counted.out)
            counts, seconds = [str(summary["count"])], summary["load_seconds"] + summary["search_seconds"]
        if kind == "kakuro":
            answers = list(filter(str.isdigit, answers))
        elif pencil_kind(task.grid):
            answers = [read_pencil(task.grid).symbols(solved.out)]
        result = _result(counts, answers if kind == "sudoku" else ["".join(answers)], seconds, counted)
        return replace(result, extra={"solve": solved.seconds})


class CpSat(Solver):
    """OR-Tools CP-SAT with one worker. Only the calls to `solve` are timed."""

    def run(self, task: Task) -> Result:
        script = "prove_pencil_with_cp_sat.py" if pencil_kind(task.grid) else "prove_with_cp_sat.py"
        return _run_self_timed([self.tool.binary, SCRIPTS / script, task.grid], task)


class Cspuz(Solver):
    """A program around cspuz_core's puzzle solvers, as README.md describes. It times itself."""

    def run(self, task: Task) -> Result:
        return _run_self_timed([self.tool.binary, kind_of(task.grid), task.grid], task)


class SudokuCrate(Solver):
    """The `sudoku` crate, in a program of its own. The whole process is timed."""

    def run(self, task: Task) -> Result:
        done = process.run([self.tool.binary, task.grid], task.limit)
        return _trouble(done) or _from_lines(done.out.splitlines(), done.seconds, done)


class Nonogrid(Solver):
    """The `nonogrid` crate's own command, on the clues in its own format. The whole process is timed."""

    def run(self, task: Task) -> Result:
        rows, columns = nonogram_clues(task.grid.read_text())
        listed = [", ".join(" ".join(map(str, runs or [0])) for runs in clues) for clues in (rows, columns)]
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "clues.toml"
            file.write_text('[clues]\nrows = "{}"\ncolumns = "{}"\n'.format(*listed))
            done = process.run([self.tool.binary, "--max-solutions", "2", file], task.limit)
        if trouble := _trouble(done):
            return trouble
        # It gives a count only if its search did not end with the board solved. The last board is a solution.
        count = re.search(r"found (\d+) solutions", done.out)
        pixels = re.findall("[■.]", done.out)[-len(rows) * len(columns) :]
        return _result([count[1] if count else "1"], ["".join(pixels).replace("■", "#")], done.seconds, done)


def _run_self_timed(command: process.Command, task: Task) -> Result:
    """The program's last line is its time in seconds."""
    done = process.run(command, task.limit + LOADING_ALLOWANCE)
    if trouble := _trouble(done):
        return trouble
    *lines, seconds = done.out.splitlines()
    return _from_lines(lines, float(seconds), done)


def _trouble(done: process.Finished) -> Result | None:
    if done.timed_out:
        return Result(Status.STOPPED)
    return Result(Status.FAILED, note=done.failure()) if done.status else None


def _from_lines(lines: Sequence[str], seconds: float, done: process.Finished) -> Result:
    """Each line has a count and a solution."""
    fields = [line.partition(" ") for line in lines]
    return _result([count for count, _, _ in fields], [answer for _, _, answer in fields], seconds, done)


def _result(counts: Sequence[str], answers: Sequence[str], seconds: float, done: process.Finished) -> Result:
    return Result(Status.COUNTED, seconds, done.seconds, counts.count("1"), [[answer] for answer in answers])
