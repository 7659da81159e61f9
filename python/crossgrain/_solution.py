"""What solving gives."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Unpack

from . import _native
from ._errors import InputError, warn
from ._kinds import Kind
from ._pictures import Drawable, PictureOptions, render, write_whole
from ._run import Summary, fields
from ._tutor import Grade


class Solution(Drawable):
    """An answer of any kind. `str` gives it as the command prints it, less the last line end."""

    summary: Summary | None = None
    """What the search did, if it was for this solution alone."""

    def __init__(self, answer: _native.Record) -> None:
        self._answer = answer

    @cached_property
    def data(self) -> dict[str, Any]:
        """The fields of the command's JSON `solution` line."""
        return fields(self._answer)

    @property
    def grid(self) -> list[str]:
        """The rows."""
        return list(self.data["grid"])

    @property
    def notes(self) -> list[str]:
        """Remarks on it, for a person."""
        return self._answer.notes()

    @property
    def grade(self) -> Grade | None:
        """How hard it is, if it is a new logic puzzle."""
        return Grade(self.data["level"], self.data["rating"]) if {"level", "rating"} <= self.data.keys() else None

    def save(self, path: str | os.PathLike[str], **options: Unpack[PictureOptions]) -> None:
        """Write it in the format of the extension: .svg, .pdf, .ipuz, .puz, .xd, or else text."""
        save([self], path, **options)

    def _draw(self, layout: str, letter_counts: bool) -> _native.Drawing | None:
        return self._answer.draw(layout, letter_counts)

    def __str__(self) -> str:
        return self._answer.text().removesuffix("\n")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


@dataclass(frozen=True)
class Entry:
    """The word in one slot. Rows and columns count from 0."""

    slot: str
    row: int
    col: int
    word: str
    score: int | None
    """`None` if it is in no list."""
    list: str | None
    """The name of the list that gave the score."""
    typed: bool
    source: Literal["typed", "guess", "list", "letters"] | None = None
    """With `guesses`, where the word came from."""
    confidence: float | None = None
    """With `guesses`, an estimate of the chance that it is right."""
    doubtful: bool = False


@dataclass(frozen=True)
class NearRepeat:
    """Entries that share a base word, as EAT and ATE do."""

    slots: list[str]
    words: list[str]
    base: str


class Fill(Solution):
    """A filled crossword. `fill["17A"]` is that slot's word."""

    @property
    def score(self) -> int:
        """The sum of the entries' scores."""
        return int(self.data["score"])

    @cached_property
    def entries(self) -> list[Entry]:
        """The words, in order of number."""
        names = Entry.__dataclass_fields__
        return [Entry(**{name: entry[name] for name in names if name in entry}) for entry in self.data["entries"]]

    @property
    def doubtful(self) -> list[Entry]:
        """With `guesses`, the entries that may well be wrong."""
        return [entry for entry in self.entries if entry.doubtful]

    @property
    def placed_favourites(self) -> list[str]:
        """The words of `prefer` that are entries."""
        return list(self.data.get("favourites", {}).get("placed", []))

    @property
    def left_out_favourites(self) -> list[str]:
        """The other words of `prefer`."""
        return list(self.data.get("favourites", {}).get("left_out", []))

    @property
    def near_repeats(self) -> list[NearRepeat]:
        """Those that remain, typed entries' too; none if they are allowed."""
        return [NearRepeat(it["slots"], it["words"], it["base"]) for it in self.data["near_repeats"]]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def __getitem__(self, slot: str) -> str:
        return {entry.slot: entry.word for entry in self.entries}[str(slot).upper()]


@dataclass(frozen=True)
class Find:
    """A word in a grid, from its first cell to its last: each a row and a column, from 0."""

    word: str
    start: tuple[int, int]
    end: tuple[int, int]


class Finds(Solution):
    """A word search with the places of its words."""

    @cached_property
    def finds(self) -> list[Find]:
        """Where the words are."""
        return [Find(find["word"], tuple(find["start"]), tuple(find["end"])) for find in self.data["finds"]]

    @property
    def missing(self) -> list[str]:
        """The words that are not in the grid."""
        return list(self.data["missing"])


def solution_type(kind: Kind) -> type[Solution]:
    """The class for the fields that a kind says its answers have."""
    return {"fill": Fill, "finds": Finds}.get(kind._answer_schema, Solution)


def save(solutions: Iterable[Solution], path: str | os.PathLike[str], **options: Unpack[PictureOptions]) -> None:
    """Write solutions to one file, whole or not at all: a book as .pdf or .svg, and otherwise text."""
    solutions, path = list(solutions), Path(path)
    extension = path.suffix[1:].lower()
    if not solutions:
        raise InputError(f"{path}: there is no solution to write")
    if extension in ("svg", "pdf"):
        return write_whole(path, render(solutions, extension == "pdf", options, warns=True))
    export([solution._answer for solution in solutions], path)


def export(records: list[_native.Record], path: Path) -> None:
    """Write records in the puzzle format of the extension, or else as text."""
    extension = path.suffix[1:].lower()
    exports = [record.export(extension) for record in records]
    if len(exports) > 1 and exports[0][0] != records[0].text().encode():
        raise InputError(f".{extension} holds one solution")
    warn(dict.fromkeys(warning for _, warnings in exports for warning in warnings))
    write_whole(path, b"\n".join(content for content, _ in exports))
