"""Measures solvers: runs, checks, repeats and records."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import TypeVar

from . import machine
from .check import WrongAnswer, check_result, cross_check
from .data import Data, digest
from .model import Goal, Result, Solver, Status, Task
from .options import Options
from .store import Store
from .tools import Tools

T = TypeVar("T")

# A search shorter than this many seconds is repeated.
SHORT = 1.0


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many of the items, evenly spread."""
    size = min(most, len(items))
    return [items[i * len(items) // size] for i in range(size)]


class Session:
    """One run of the benchmark."""

    def __init__(self, options: Options, folder: Path, scratch: Path, peers: Store) -> None:
        self.options = options
        self.folder = folder
        self.data = Data(options.data, scratch)
        self.tools = Tools(options, scratch)
        self.machine = machine.describe()
        self.versions: dict[str, str] = {}
        self.reused: dict[str, list[str]] = {}  # For each peer, when each reused result was measured.
        self.problems: list[str] = []
        self.crossgrain_failed = False
        self._results = Store(folder / "results.json")
        self._peers = peers

    def sample(self, items: Sequence[T]) -> list[T]:
        """All the items, or as many as `--sample` says, evenly spread."""
        return spread(items, self.options.sample or len(items))

    def compare(
        self, solvers: Sequence[Solver], tasks: Sequence[Task], rivals: Sequence[Solver] = ()
    ) -> list[list[Result]]:
        """For each solver, its result on each task. Solvers take turns, so that they share any drift in speed.

        Those that are also `rivals` get `--rival-limit`: they run out of time on most grids, which is slow to watch.
        """
        columns: list[list[Result]] = [[] for _ in solvers]
        for task in tasks:
            brief = replace(task, limit=min(task.limit, self.options.limit("rival")))
            results = [self.measure(solver, brief if solver in rivals else task) for solver in solvers]
            for solver, column, before, after in zip(solvers, columns, results, cross_check(results), strict=True):
                if after != before:
                    self._record(solver, task, after)
                column.append(after)
        return columns

    def measure(self, solver: Solver, task: Task) -> Result:
        """A checked result. Work that an earlier suite did is not done again."""
        tool = solver.tool
        self.versions.setdefault(tool.name, tool.version)
        if not tool.path:
            return Result(Status.NOT_RUN if tool.ours and self.options.peers_only else Status.MISSING)
        key = self._key(solver, task)
        if known := self._results.get(key):
            return known[0]
        if self.options.reuse_peers and not tool.ours and (known := self._peers.get(key)):
            self.reused.setdefault(tool.name, []).append(known[1])
            self._record(solver, task, *known)
            return known[0]
        result = self._repeat(solver, task)
        self._record(solver, task, result)
        if not tool.ours and result.status is not Status.FAILED:
            self._peers.put(key, result)
        time = f" in {result.search:.4f} s" if result.decided else ""
        print(f"{task.goal} {task.name}: {solver.name}: {result.status}{time} {result.note}".rstrip(), file=sys.stderr)
        return result

    def fault(self, work: str, cause: str) -> None:
        """Record that Crossgrain failed or was wrong."""
        self.problems.append(f"Crossgrain on {work}: {cause}")
        self.crossgrain_failed = True

    def _key(self, solver: Solver, task: Task) -> str:
        who = f"{solver.name} | {solver.tool.version} | {self.machine}"
        what = f"{task.goal} {task.name} | {digest(task.grid)} {digest(task.words.path)}"
        return f"{who} | {what} | limit {task.limit:g} s"

    def _record(self, solver: Solver, task: Task, result: Result, measured: str | None = None) -> None:
        self._results.put(self._key(solver, task), result, measured)
        if result.status in (Status.WRONG, Status.FAILED):
            self.problems.append(f"{solver.name} on {task.name}: {result.status}: {result.note}")
            self.crossgrain_failed |= solver.tool.ours

    def _repeat(self, solver: Solver, task: Task) -> Result:
        first = _checked_run(solver, task)
        runs = [first]
        while first.decided and first.search < SHORT and len(runs) < self.options.repeats:
            runs.append(again := _checked_run(solver, task))
            if not again.decided:
                return again
            if again.status != first.status:
                return Result(Status.WRONG, note=f"{first.status}, then {again.status}")
        return replace(
            first,
            search=median(run.search for run in runs),
            whole=median(run.whole for run in runs),
            samples=[[run.search, run.whole] for run in runs],
        )


def _checked_run(solver: Solver, task: Task) -> Result:
    result = solver.run(task)
    if not result.decided:
        return result
    try:
        check_result(task, result)
    except WrongAnswer as error:
        return Result(Status.WRONG, fills=result.fills[:1], note=str(error))
    if result.search > task.limit:
        return replace(result, status=Status.STOPPED, fills=[])
    # A listing is too long to keep.
    return result if task.goal is Goal.FILL else replace(result, fills=[])
