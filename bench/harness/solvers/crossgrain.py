"""Crossgrain."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from .. import machine, process
from ..model import Goal, Result, Solver, Status, Task

STOPPED = 3
VERBS = {
    Goal.FILL: ["crossword", "solve", "--json"],
    Goal.COUNT: ["crossword", "count", "--json"],
    Goal.LIST: ["crossword", "solve", "--all"],
    Goal.SCAN: ["wordsearch", "count", "--json"],
}


@dataclass(frozen=True)
class Crossgrain(Solver):
    """Default options, but for the threads, the back end and any further flags."""

    threads: int = 1
    simd: str | None = None
    flags: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        threads = f"{self.threads} threads" if self.threads > 1 else ""
        return ", ".join(filter(None, [self.tool.name, threads, self.simd, " ".join(self.flags)]))

    def overlap(self) -> "Crossgrain":
        """The same with the classic order of slots."""
        return replace(self, flags=(*self.flags, "--order", "overlap"))

    def avx2(self) -> "Crossgrain":
        """The same held to AVX2; missing on a processor without it."""
        return replace(self, simd="avx2", tool=self.tool if machine.has_avx2() else replace(self.tool, path=None))

    def command(self, task: Task) -> list[str | Path]:
        """The command line for a task."""
        floor = ["--min-score", str(task.floor)] if task.floor else []
        search = ["--threads", str(self.threads), "--time-limit", str(task.limit), *floor, *self.flags]
        return [self.tool.binary, *VERBS[task.goal], task.grid, "--words", task.words.path, "--quiet", *search]

    def run(self, task: Task) -> Result:
        env = {"CROSSGRAIN_SIMD": self.simd} if self.simd else {}
        return self.read(task, process.run(self.command(task), task.limit + process.LOADING_ALLOWANCE, env))

    def read(self, task: Task, done: process.Finished) -> Result:
        """The result in a finished process's output."""
        if done.status not in (0, 1, STOPPED):
            return Result(Status.FAILED, note=done.failure())
        if task.goal is Goal.LIST:
            if done.status == STOPPED:
                return Result(Status.STOPPED)
            fills = [block.split() for block in done.out.split("\n\n") if block.strip()]
            return Result(Status.COUNTED, done.seconds, done.seconds, len(fills), fills)
        try:
            *lines, summary = map(json.loads, done.out.splitlines())
            extra = {name: summary[name] for name in ("nodes", "failures", "load_seconds")}
        except (ValueError, KeyError):
            return Result(Status.FAILED, note=f"no JSON summary; {done.failure()}")
        if summary["status"] == "stopped":
            status = Status.STOPPED
        elif task.goal is Goal.FILL:
            status = Status.FILLED if summary["status"] == "solved" else Status.UNFILLABLE
        else:
            status = Status.COUNTED
        fills = [line["grid"] for line in lines if line["type"] == "solution"]
        note = f"({summary['simd']})"
        return Result(status, summary["search_seconds"], done.seconds, summary["count"], fills, note, extra)
