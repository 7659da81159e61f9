"""Files of many puzzles."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Unpack

from . import _native
from ._errors import warn
from ._kinds import Source, encode, find_kind, read
from ._run import Options, Search, Summary
from ._solution import Solution, solution_type


@dataclass(frozen=True)
class Result:
    """What came of one puzzle of a batch."""

    line: int
    """Where the puzzle is in the file, from 1."""
    summary: Summary
    solution: Solution | None
    """What `Batch.solve` found."""

    @property
    def count(self) -> int:
        """The solutions found."""
        return self.summary.count

    @property
    def status(self) -> Literal["solved", "unsolvable", "stopped"]:
        """Only `"unsolvable"` proves that there is no solution."""
        return "stopped" if self.summary._is_cut_short else "solved" if self.count else "unsolvable"


class Batch:
    """Many puzzles of one kind, such as sudoku with one on each line. It takes what `Puzzle` takes.

    `threads` share out the puzzles. `time_limit` is for them all, and the other limits are for each.
    """

    def __init__(self, kind: str, source: Source, /, **settings: Any) -> None:
        taken = find_kind(kind)._take(settings)
        self.kind = kind
        self._batch = _native.Batch(kind, read(source, "puzzles"), encode(taken))
        warn(self._batch.warnings())

    def solve(self, **options: Unpack[Options]) -> Generator[Result, None, None]:
        """Give a result for each puzzle, in order. Raises `Stopped` if time runs out before the last is begun."""
        return self._run(options, counts=False)

    def count(self, **options: Unpack[Options]) -> Generator[Result, None, None]:
        """As `solve`, but count each puzzle's solutions. `limit=2` tells whether it has just one."""
        return self._run(options, counts=True)

    def _run(self, options: Mapping[str, Any], counts: bool) -> Generator[Result, None, None]:
        search, wrap = Search(lambda given: self._batch.run(given, counts), options), solution_type(self.kind)
        return (Result(line["line"], Summary._read(line), answer and wrap(answer)) for line, answer, _ in search)

    def __len__(self) -> int:
        return self._batch.size()

    def __repr__(self) -> str:
        return f"<Batch of {len(self):,} of kind {self.kind!r}>"
