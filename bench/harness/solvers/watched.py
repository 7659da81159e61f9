"""Any filler, with its memory measured."""

import json
import sys
from dataclasses import dataclass, replace

from .. import process
from ..model import Result, Solver, Status, Task
from ..paths import SCRIPTS
from .crossgrain import Crossgrain
from .ingrid import Ingrid


@dataclass(frozen=True)
class Watched(Solver):
    """Adds `peak_mb` and `halfway_mb`, the peak over the first half of the time limit, to a result's `extra`."""

    inner: Crossgrain | Ingrid

    @property
    def name(self) -> str:
        return f"{self.inner.name} (memory)"

    def run(self, task: Task) -> Result:
        done, memory = watch(self.inner.command(task), task.limit)
        if not memory:
            return Result(Status.FAILED, note=done.failure())
        result = self.inner.read(task, done)
        return replace(result, extra=result.extra | memory)


def watch(command: process.Command, seconds: float) -> tuple[process.Finished, dict[str, float]]:
    """Run a command that should take at most so long. Its memory is empty if the watcher itself failed."""
    limit = seconds + process.LOADING_ALLOWANCE
    watcher = [sys.executable, "-I", "-S", str(SCRIPTS / "watch_memory.py"), str(seconds / 2), str(limit)]
    done = process.run([*watcher, *command], limit + process.LOADING_ALLOWANCE)
    if done.status:
        return done, {}
    err, _, last = done.err.rstrip().rpartition("\n")
    seen = json.loads(last)
    return replace(done, status=seen["status"], err=err, timed_out=seen["timed_out"]), seen["memory"]
