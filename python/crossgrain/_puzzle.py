"""A puzzle of any kind."""

import os
from collections.abc import Generator, Mapping
from typing import Any, Unpack

from . import _native
from ._errors import InputError, Unsolvable, warn
from ._kinds import Source, content, find_kind, read
from ._run import ListingOptions, Options, Search, fields, split_options
from ._solution import Solution, solution_type
from ._tutor import Grade, Hint
from ._word_list import encode


class Puzzle:
    """A puzzle of the kind named, read once to be searched any number of times, from any thread.

    `source` is its text, the lines of that, a file's content, or a `pathlib.Path`. The settings are the command
    line's flags for the kind: `kinds()` lists them.
    """

    def __init__(self, kind: str, source: Source, /, **settings: Any) -> None:
        self.kind, self._input, self._settings = kind, read(source, "puzzle"), find_kind(kind)._take(settings)
        text, self._inputs = encode(self._settings)
        self._session = _native.Session((kind, None), self._input, text, self._inputs, "puzzle")
        self._wrap = solution_type(find_kind(kind))
        warn(self._session.warnings())

    def solve(self, **options: Unpack[Options]) -> Solution:
        """Find one solution. Raises `Unsolvable` if there is none, or `Stopped` if a limit comes first."""
        return first(Search(self._session, "solve", options, all=False), self._wrap, options)

    def solve_all(self, **options: Unpack[ListingOptions]) -> Generator[Solution, None, None]:
        """Give each solution as it is found. Raises `Stopped` at the end if a time or work limit cut that short."""
        difference = options.pop("min_difference", None)
        search = Search(self._session, "solve", options, all=True, min_difference=difference)
        return (self._wrap(record) for record in search.of_type("solution"))

    def count(self, **options: Unpack[Options]) -> int:
        """The number of solutions, or `limit` if there are more. Raises `Stopped` rather than give too few."""
        return Search(self._session, "count", options).finish().count

    def check(self, answer: Solution | Source) -> str | None:
        """The rule that the answer breaks, or `None` if it is right."""
        return self._session.check(read(f"{answer}\n" if isinstance(answer, Solution) else answer, "answer"))

    def grade(self, **options: Unpack[Options]) -> Grade:
        """How hard a person would find it. Raises `InputError` unless it has just one solution."""
        search = Search(self._session, "grade", options)
        [line] = map(fields, search.of_type("grade"))
        if line["level"] is None:
            raise InputError(search.notes[0])
        return Grade(line["level"], line["rating"])

    def hint(self, progress: Source | None = None, **options: Unpack[Options]) -> Hint | None:
        """The easiest next step from `progress`, or the mistakes in that; `None` if it is solved."""
        return next(iter(self._hints(progress, False, options)), None)

    def hints(self, progress: Source | None = None, **options: Unpack[Options]) -> list[Hint]:
        """As `hint`, with every step to the solution."""
        return self._hints(progress, True, options)

    def _hints(self, progress: Source | None, every: bool, options: Options) -> list[Hint]:
        settings: dict[str, object] = {"all": every}
        files = {}
        if isinstance(progress, os.PathLike):
            settings["progress"] = progress
        elif progress is not None:
            settings["progress"], files["progress"] = "progress", content(progress)
        search = Search(self._session, "hint", options, settings, files)
        hints = [Hint(record) for record in search if record.line_type() != "summary"]
        if not hints and search.is_refuted:
            raise InputError(" ".join(search.notes))
        return hints

    def graph(self) -> str | None:
        """The constraint graph in Graphviz's DOT language; `None` for a kind that does not search."""
        return self._session.graph()

    def fingerprint(self) -> str:
        """What all shares of this search have in common: a digest of the puzzle, lists, settings and version."""
        return self._session.fingerprint(_native.VERSION)

    def _read(self, text: str) -> Solution:
        return self._wrap(self._session.read(_native.Input("answer", text.encode())))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of kind {self.kind!r} from {self._input.name()!r}>"


def first(search: Search, wrap: type[Solution], options: Mapping[str, Any]) -> Solution:
    """Run a search for one answer."""
    for record in list(search.of_type("solution")):
        solution = wrap(record)
        solution.summary = search.summary
        return solution
    raise Unsolvable("No solution is in this share." if options.get("part") else search.notes[-1])


def solve(kind: str, source: Source, /, **keywords: Any) -> Solution:
    """`Puzzle.solve` in one call. The keywords are the kind's settings and the options."""
    options, settings = split_options(keywords)
    return Puzzle(kind, source, **settings).solve(**options)


def solve_all(kind: str, source: Source, /, **keywords: Any) -> Generator[Solution, None, None]:
    """`Puzzle.solve_all` in one call. The keywords are the kind's settings and the options."""
    options, settings = split_options(keywords)
    return Puzzle(kind, source, **settings).solve_all(**options)


def count(kind: str, source: Source, /, **keywords: Any) -> int:
    """`Puzzle.count` in one call. The keywords are the kind's settings and the options."""
    options, settings = split_options(keywords)
    return Puzzle(kind, source, **settings).count(**options)
