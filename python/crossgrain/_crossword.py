"""Crosswords."""

import os
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Unpack, cast

from . import _native
from ._design import Design, design_search
from ._errors import InputError
from ._kinds import Source
from ._make import Words, make
from ._pictures import Drawable, PictureOptions, render, write_whole
from ._puzzle import Puzzle, first
from ._run import ListingOptions, Options, Search, fields
from ._solution import Fill, Solution, export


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
    min_score: int | None = None
    """The floor to lower to, if that is the change."""
    clear: str | None = None
    """The slot to clear, if that is the change."""
    blocks: list[tuple[int, int]] | None = None
    """The row and column, from 0, of each block to add, if that is the change."""
    drop_patterns: list[str] | None = None
    """The slots whose patterns to drop, if that is the change."""
    drop_min_scores: list[str] | None = None
    """The slots whose own floors to drop, if that is the change."""
    drop_required: str | None = None
    """The word not to require, if that is the change."""
    move_blocks: tuple[list[tuple[int, int]], list[tuple[int, int]]] | None = None
    """The blocks to take away and where they go, if the change is a move."""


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
    required: list[str] = field(default_factory=list)
    """Required words that no fill has together, if they are to blame. There are then no `slots`."""
    cut_short: bool = False
    """Whether a limit was reached, so that a longer run may find more remedies."""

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

    @staticmethod
    def design(theme: Words | None = None, /, **keywords: Any) -> Design:
        """Design a grid around the theme entries, or a themeless, and fill it.

        The keywords are the flags of `crossword design`, with `from_` for `--from`. Raises `Unsolvable` if it is proved
        that there is no grid, or `Stopped` if none is found within a limit.
        """
        if keywords.get("limit") not in (None, 1):
            raise InputError("design gives one grid; designs gives several")
        return cast(Design, first(design_search(theme, keywords), Design, {}))

    @staticmethod
    def designs(theme: Words | None = None, /, *, limit: int, **keywords: Any) -> Generator[Design, None, None]:
        """As `design`, for `limit` grids that differ widely, the best first."""
        return (Design(record) for record in design_search(theme, {**keywords, "limit": limit}).of_type("solution"))

    @property
    def grid(self) -> list[str]:
        """The rows, after any setting that edits them."""
        return self._as_read.text().splitlines()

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
        search = Search(self._session, "solve", options, all=False, best=True, objective=objective)
        return cast(Fill, first(search, Fill, options))

    def candidates(self, slot: str, **options: Unpack[Options]) -> Generator[Candidate, None, None]:
        """Give the words that fit a slot such as `"17A"`, best first. `limit` counts those that fill."""
        search = Search(self._session, "candidates", options, {"slot": slot})
        return (_candidate(record) for record in search.of_type("candidate"))

    def explain(self, **options: Unpack[Options]) -> Impasse | None:
        """Why the grid has no fill; `None` if it has one."""
        records = list(Search(self._session, "explain", options))
        if records[0].line_type() != "conflict":
            return None
        line, report = fields(records[0]), records[0].text().removesuffix("\n")
        remedies = [_remedy(fields(record)) for record in records if record.line_type() == "remedy"]
        described = line["slots"], line["minimal"], line["message"], line["grid"]
        drawing = records[0].draw("both", False)
        return Impasse(*described, remedies, report, drawing, line.get("required", []), "cut_short" in line)

    def save(self, path: str | os.PathLike[str], **options: Unpack[PictureOptions]) -> None:
        """Write it as it stands, in the format of the extension: .svg, .pdf, .ipuz, .puz, .xd, or else text."""
        path = Path(path)
        if path.suffix.lower() in (".svg", ".pdf"):
            write_whole(path, render([self], path.suffix.lower() == ".pdf", options, warns=True))
        else:
            export([self._as_read], path)

    @cached_property
    def _as_read(self) -> _native.Record:
        (record,) = Search(self._session, "convert", {})
        return record

    def _draw(self, layout: str, letter_counts: bool) -> _native.Drawing | None:
        return self._as_read.draw(layout, letter_counts)

    def __str__(self) -> str:
        return "\n".join(self.grid)


def _candidate(record: _native.Record) -> Candidate:
    line, witness = fields(record), record.solution()
    return Candidate(line["word"], line["score"], line["verdict"], witness and Fill(witness))


def _cells(pairs: list[list[int]]) -> list[tuple[int, int]]:
    return [(row, column) for row, column in pairs]


def _remedy(line: dict[str, Any]) -> Remedy:
    blocks = _cells(line["blocks"]) if "blocks" in line else None
    move = (_cells(ends["from"]), _cells(ends["to"])) if (ends := line.get("move_blocks")) else None
    dropped = line.get("drop_patterns"), line.get("drop_min_scores"), line.get("drop_required")
    return Remedy(line["message"], line["grid"], line.get("min_score"), line.get("clear"), blocks, *dropped, move)
