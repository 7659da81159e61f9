"""blacksquare."""

import json

from .. import process
from ..model import Result, Solver, Status, Task
from ..paths import SCRIPTS

# Python and its imports are slow to start.
LOADING_ALLOWANCE = 10.0


class Blacksquare(Solver):
    """One fill. It gives the same answer for "no fill" and "out of time", so it never proves a grid unfillable."""

    def run(self, task: Task) -> Result:
        script = SCRIPTS / "fill_with_blacksquare.py"
        command = [self.tool.binary, script, task.grid, task.words.cut(task.floor)]
        done = process.run([*command, str(task.limit)], task.limit + LOADING_ALLOWANCE)
        if done.timed_out:
            return Result(Status.STOPPED)
        if done.status:
            return Result(Status.FAILED, note=done.failure())
        answer = json.loads(done.out)
        if not answer["fill"]:
            return Result(Status.STOPPED, answer["seconds"], done.seconds)
        return Result(Status.FILLED, answer["seconds"], done.seconds, fills=[answer["fill"]])
