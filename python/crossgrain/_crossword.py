"""Crosswords."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack, cast

from . import _native
from ._kinds import Source
from ._make import Words, make
from ._pictures import Drawable
from ._puzzle import Puzzle, first
from ._run import ListingOptions, Options, Search
from ._solution import Fill, Solution

BEST_SECONDS = 10


@dataclass(frozen=True)
class Candidate:
    """A word that fits a slot, and whether the grid can be filled around it."""

    word: str
    score: int
    verdict: Literal["fills", "dead", "unknown"]
    fill: Fill | None
    """A whole fill that has the word, if the verdict is `"fills"`."""


@dataclass(frozen=True)
class Remedy:
    """A change that was tried, and the rows of the fill that it gave."""

    message: str
    grid: list[str]


@dataclass(frozen=True)
class Impasse(Drawable):
    """Slots that cannot be filled together, and what would help. `str` gives the command's report."""

    slots: list[str]
    minimal: bool
    """Whether the rest can be filled without any one of them. Only a limit leaves this false."""
    message: str
    grid: list[str]
    """The rows, with `?` in the empty cells of those slots."""
    remedies: list[Remedy]
    _report: str = field(repr=False)
    _drawing: _native.Drawing | None = field(repr=False, compare=False)

    def _draw(self, layout: str, letter_counts: bool) -> _native.Drawing | None:
        return self._drawing

    def __str__(self) -> str:
        return self._report


class Crossword(Puzzle, Drawable):
    """A grid to fill, with its words and rules.

    >>> grid = Crossword("C..\\n.#.\\n...", words=["cat", "cow", "ten", "win"])
    >>> sorted(fill["1A"] for fill in grid.fills())
    ['CAT', 'COW']
    """

    def __init__(self, source: Source, /, **settings: Any) -> None:
        super().__init__("crossword", source, **settings)

    @staticmethod
    def make(words: Words, /, **keywords: Any) -> Solution:
        """Lay the words out as a new crossword: see `crossgrain.make`."""
        return make("crossword", words, **keywords)

    @property
    def grid(self) -> list[str]:
        """The rows, after any setting that edits them."""
        return self._puzzle.rows()

    def fill(self, **options: Unpack[Options]) -> Fill:
        """Find one good fill. Raises `Unsolvable` if there is none, or `Stopped` if a limit comes first."""
        return cast(Fill, self.solve(**options))

    def fills(self, **options: Unpack[ListingOptions]) -> Generator[Fill, None, None]:
        """Give each fill as it is found: see `solve_all`."""
        return cast("Generator[Fill, None, None]", self.solve_all(**options))

    def best(self, objective: Literal["total", "worst"] = "total", **options: Unpack[Options]) -> Fill:
        """Improve the scores until the fill is proved the best, as `summary.optimal` then says, or until a limit.

        With no limit given, it takes at most 10 seconds.
        """
        if options.get("time_limit") is None and options.get("work_limit") is None:
            options["time_limit"] = BEST_SECONDS
        return cast(Fill, first(self._puzzle, Fill, options, objective=objective))

    def candidates(self, slot: str, **options: Unpack[Options]) -> Generator[Candidate, None, None]:
        """Give the words that fit a slot such as `"17A"`, best first. `limit` counts those that fill."""
        search = Search(lambda given: self._puzzle.candidates(given, slot), options)
        return (self._candidate(**event.line) for event in search)

    def explain(self, **options: Unpack[Options]) -> Impasse | None:
        """Why the grid has no fill; `None` if it has one."""
        search = Search(self._puzzle.explain, options)
        # An impasse is an answer, even if a limit then cuts the search for remedies short.
        for line, _, drawing in search:
            remedies = [Remedy(**remedy) for remedy in line["remedies"]]
            fields = line["slots"], line["minimal"], line["message"], line["grid"]
            return Impasse(*fields, remedies, line["report"], drawing)
        return None

    def _candidate(self, fill: str | None, **fields: Any) -> Candidate:
        return Candidate(fill=cast(Fill, self._read(fill)) if fill else None, **fields)

    def _draw(self, layout: str, letter_counts: bool) -> _native.Drawing:
        return self._puzzle.draw(layout, letter_counts)

    def __str__(self) -> str:
        return "\n".join(self.grid)
