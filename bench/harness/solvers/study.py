"""The prototype that set the targets."""

import re

from .. import process
from ..model import Result, Solver, Status, Task

POLICY = {"FIRST": "1", "BP": "3", "DECAY": "0.99", "SHOW": "1"}


class Study(Solver):
    """One fill, on one thread, with its best single policy."""

    def run(self, task: Task) -> Result:
        done = process.run(
            [self.tool.binary, task.grid, task.words.path, str(task.floor)],
            task.limit + process.LOADING_ALLOWANCE,
            {**POLICY, "SECONDS_LIMIT": str(task.limit)},
        )
        if done.timed_out:
            return Result(Status.STOPPED)
        summary = re.search(r"^(filled|unfillable|stopped) .* seconds=([\d.]+)", done.out, re.MULTILINE)
        if not summary:
            return Result(Status.FAILED, note=done.failure())
        rows = done.out[: summary.start()].split()
        # It prints four decimals, and a ratio cannot use zero.
        return Result(Status(summary[1]), max(float(summary[2]), 5e-5), done.seconds, fills=[rows] if rows else [])
