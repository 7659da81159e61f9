"""The aho-corasick crate, through `aho-scan`."""

from .. import process
from ..model import Result, Solver, Status, Task


class AhoCorasick(Solver):
    """Counts a word search's finds. Only the whole process is timed."""

    def run(self, task: Task) -> Result:
        done = process.run([self.tool.binary, task.grid, task.words.path], task.limit)
        if done.timed_out:
            return Result(Status.STOPPED)
        if done.status:
            return Result(Status.FAILED, note=done.failure())
        return Result(Status.COUNTED, done.seconds, done.seconds, int(done.out))
