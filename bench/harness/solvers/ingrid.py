"""ingrid_core."""

import re
from pathlib import Path

from .. import process
from ..model import Result, Solver, Status, Task

UNITS = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1.0}


class Ingrid(Solver):
    """One fill. It has no time limit of its own, so it is killed."""

    def command(self, task: Task) -> list[str | Path]:
        """The command line for a task."""
        return [self.tool.binary, task.grid, "--wordlist", task.words.path, "--min-score", str(task.floor), "--time"]

    def run(self, task: Task) -> Result:
        return self.read(task, process.run(self.command(task), task.limit + process.LOADING_ALLOWANCE))

    def read(self, task: Task, done: process.Finished) -> Result:
        """The result in a finished process's output."""
        if done.timed_out:
            return Result(Status.STOPPED)
        if "Unfillable grid" in done.err:
            # It prints no time for this, so the whole process stands in.
            return Result(Status.UNFILLABLE, done.seconds, done.seconds)
        time = re.search(r"([\d.]+)(ns|µs|ms|s) finding fill", done.err)
        if done.status or not time:
            return Result(Status.FAILED, note=done.failure())
        return Result(Status.FILLED, float(time[1]) * UNITS[time[2]], done.seconds, fills=[done.out.upper().split()])
