"""Runs `make`, `grade` and `hint` for the logic puzzles."""

import json
import sys
import tempfile
from collections.abc import Sequence
from math import inf
from pathlib import Path

from . import process
from .dialogue import Line, Reply
from .figures import duration
from .session import Session

LEVELS = ["easy", "medium", "hard", "expert"]


def call(session: Session, kind: str, verb: str, *flags: str | Path, puzzles: int = 1) -> Reply:
    """Run on one thread, with `--make-limit` for each puzzle. A run that fails or is stopped takes endless time."""
    tool = session.tools.crossgrain
    session.versions.setdefault(tool.name, tool.version)
    command: process.Command = [tool.binary, kind, verb, *flags, "--threads", "1", "--json", "--quiet"]
    done = process.run(command, session.options.limit("make") * puzzles)
    work = " ".join([kind, verb, *(flag for flag in flags if isinstance(flag, str))])
    if verb == "make":
        print(f"{work}: exit {done.status} in {done.seconds:.3f} s", file=sys.stderr)
    if done.timed_out:
        return Reply([], {}, inf)
    if done.status:
        session.fault(work, done.failure())
        return Reply([], {}, inf)
    return Reply([json.loads(line) for line in done.out.splitlines()], {}, done.seconds)


def make(session: Session, kind: str, level: str, copies: int, *flags: str) -> tuple[list[Line], float]:
    """The `solution` lines, and the time of the whole process."""
    reply = call(session, kind, "make", "--difficulty", level, "--copies", str(copies), *flags, puzzles=copies)
    made = reply.of_type("solution")
    if reply.seconds < inf and [line["level"] for line in made] != [level] * copies:
        session.fault(f"{kind} make {' '.join(flags)}", f"it did not give {copies} {level} puzzles")
        return [], inf
    return made, reply.seconds


def grade(session: Session, kind: str, puzzles: Sequence[str]) -> list[Line]:
    """The `grade` lines of these puzzles, as one file: one each, or none at all."""
    reply = call(session, kind, "grade", saved(session, "\n".join(puzzles)), puzzles=len(puzzles))
    grades = reply.of_type("grade")
    if reply.seconds < inf and len(grades) != len(puzzles):
        session.fault(f"{kind} grade", f"{len(grades)} grades for {len(puzzles)} puzzles")
        return []
    return grades


def saved(session: Session, text: str) -> Path:
    """A new file with this text."""
    with tempfile.NamedTemporaryFile("w", suffix=".txt", dir=session.data.scratch, delete=False) as file:
        file.write(text)
    return Path(file.name)


def time_taken(seconds: float) -> str:
    """A time that may be endless."""
    return duration(seconds) if seconds < inf else "unfinished"
