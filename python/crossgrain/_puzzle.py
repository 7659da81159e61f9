"""A puzzle of any kind."""

from collections.abc import Generator, Mapping
from typing import Any, Unpack

from . import _native
from ._errors import Unsolvable, warn
from ._kinds import Source, encode, find_kind, read
from ._run import ListingOptions, Options, Search, split_options
from ._solution import Solution, solution_type
from ._word_list import WordList, list_name


class Puzzle:
    """A puzzle of the kind named, read once to be searched any number of times, from any thread.

    `source` is its text, the lines of that, a file's content, or a `pathlib.Path`. The settings are the command
    line's flags for the kind: `kinds()` lists them.
    """

    def __init__(self, kind: str, source: Source, /, **settings: Any) -> None:
        self._load(kind, read(source, "puzzle"), find_kind(kind)._take(settings))
        warn(self._puzzle.warnings())

    def _load(self, kind: str, content: _native.Input, settings: dict[str, Any]) -> None:
        self.kind, self._input, self._settings = kind, content, settings
        self._puzzle = _native.Puzzle(kind, False, content, encode(settings))

    def solve(self, **options: Unpack[Options]) -> Solution:
        """Find one solution. Raises `Unsolvable` if there is none, or `Stopped` if a limit comes first."""
        return first(self._puzzle, solution_type(self.kind), options)

    def solve_all(self, **options: Unpack[ListingOptions]) -> Generator[Solution, None, None]:
        """Give each solution as it is found. Raises `Stopped` at the end if a time or work limit cut that short."""
        difference = options.pop("min_difference", None)
        search, wrap = Search(self._puzzle.solve_all, options, min_difference=difference), solution_type(self.kind)
        return (wrap(event.answer) for event in search if event.answer)

    def count(self, **options: Unpack[Options]) -> int:
        """The number of solutions, or `limit` if there are more. Raises `Stopped` rather than give too few."""
        return Search(self._puzzle.count, options).finish().count

    def check(self, answer: Solution | Source) -> str | None:
        """The rule that the answer breaks, or `None` if it is right."""
        return self._puzzle.check(read(f"{answer}\n" if isinstance(answer, Solution) else answer, "answer"))

    def graph(self) -> str | None:
        """The constraint graph in Graphviz's DOT language; `None` for a kind that does not search."""
        return self._puzzle.graph()

    def fingerprint(self) -> str:
        """What all shares of this search have in common: a digest of the puzzle, lists, settings and version."""
        return self._puzzle.fingerprint()

    def _read(self, text: str) -> Solution:
        return solution_type(self.kind)(self._puzzle.read(_native.Input("answer", text.encode())))

    def _portable_settings(self) -> dict[str, Any]:
        """Settings that give the same search on a machine that has none of our files."""
        declared, settings = find_kind(self.kind).settings, {}
        for name, value in self._settings.items():
            if declared[name].placeholder == "LIST":
                settings[name] = [WordList._wrap(_native.WordList.open([list_name(each) for each in value]))]
            elif declared[name].placeholder != "FILE":
                settings[name] = value
        if self.kind == "crossword" and "words" not in settings:
            # A contest file names its own list.
            settings["words"] = [WordList._wrap(self._puzzle.words())]
            settings.pop("prefer", None)
        return settings

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of kind {self.kind!r} from {self._input.name()!r}>"


def first(puzzle: _native.Puzzle, wrap: type[Solution], options: Mapping[str, Any], **own: object) -> Solution:
    """Run a search for one answer."""
    search = Search(puzzle.solve, options, **own)
    for event in list(search):
        if event.answer:
            solution = wrap(event.answer)
            solution.summary = search.summary
            return solution
    raise no_solution(puzzle, options)


def no_solution(puzzle: _native.Puzzle, options: Mapping[str, Any]) -> Unsolvable:
    """The exception for a search that ran to its end with no answer."""
    if options.get("part"):
        return Unsolvable("No solution is in this share.")
    reason = puzzle.why_unsolvable()
    return Unsolvable(f"No solution: {reason.removesuffix('.')}." if reason else "No solution.")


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
