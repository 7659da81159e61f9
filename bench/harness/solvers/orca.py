"""Orca."""

import re

from .. import process
from ..model import Result, Solver, Status, Task

LOADED, FIRST_FILL, EXHAUSTED = "Dictionary:", "--- Solution", "Search exhausted"


class Orca(Solver):
    """Every fill.

    Its own figure is rounded to a tenth of a second and includes printing the fills. It prints them only after the
    search, so the search is timed from the line that follows loading to the first line of the answer.
    """

    def run(self, task: Task) -> Result:
        flags = ["--disallow-shared-substring", "0", "--progress-interval", "0", "--threads", "1"]
        done = process.run(
            [self.tool.binary, "fill", task.grid, task.words.cut(task.floor), *flags],
            task.limit + process.LOADING_ALLOWANCE,
            stamp=[LOADED, FIRST_FILL, EXHAUSTED],
        )
        total = re.search(rf"{EXHAUSTED}\. Total solutions: (\d+)", done.out)
        if not total or LOADED not in done.stamps:
            return Result(Status.STOPPED) if done.timed_out else Result(Status.FAILED, note=done.failure())
        search = done.stamps.get(FIRST_FILL, done.stamps[EXHAUSTED]) - done.stamps[LOADED]
        fills = [rows.split() for rows in re.findall(rf"{FIRST_FILL} \d+ ---\n((?:\S+\n)+)", done.out)]
        return Result(Status.COUNTED, search, done.seconds, int(total[1]), fills)
