"""Runs the verbs and flags that no peer has, and checks the fills in their answers."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from . import process
from .check import WrongAnswer, check_fill
from .data import WordList
from .model import Task
from .session import Session

Line = dict[str, Any]


@dataclass(frozen=True)
class Reply:
    """The JSON lines of one run, and the time of the whole process."""

    lines: list[Line]
    summary: Line
    seconds: float

    def of_type(self, name: str) -> list[Line]:
        """The lines with this `type`."""
        return [line for line in self.lines if line["type"] == name]


def ask(session: Session, verb: str, task: Task, *flags: str) -> Reply:
    """Run a crossword verb on two threads."""
    floor = ["--min-score", str(task.floor)] if task.floor else []
    options = ["--json", "--quiet", "--threads", "2", "--time-limit", str(task.limit), *floor, *flags]
    command: process.Command = [session.tools.crossgrain.binary, "crossword", verb, task.grid]
    done = process.run([*command, "--words", task.words.path, *options], task.limit + process.LOADING_ALLOWANCE)
    print(f"{verb} {task.name} {' '.join(flags)}: exit {done.status} in {done.seconds:.3f} s", file=sys.stderr)
    try:
        *lines, summary = map(json.loads, done.out.splitlines())
    except ValueError:
        fault(session, task, done.failure())
        return Reply([], {"status": "failed"}, done.seconds)
    return Reply(lines, summary, done.seconds)


def builtin_list(session: Session) -> WordList:
    """The built-in list, as a file."""
    path = session.data.scratch / "builtin.dict"
    command: process.Command = [session.tools.crossgrain.binary, "crossword", "words", "*"]
    path.write_text(process.run(command, process.LOADING_ALLOWANCE).out)
    return session.data.word_list(path)


def is_right(session: Session, task: Task, grid: Sequence[str], fill: Sequence[str], floor: int) -> bool:
    """Check a fill of `grid`, which may be a changed form of the task's. A wrong one voids the run."""
    try:
        check_fill(grid, fill, task.words.scores, floor)
    except WrongAnswer as error:
        fault(session, task, str(error))
        return False
    return True


def fault(session: Session, task: Task, cause: str) -> None:
    """Record that Crossgrain failed or was wrong on a task."""
    session.fault(task.name, cause)
