"""Grades and hints."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from . import _native
from ._pictures import Drawable
from ._run import fields


@dataclass(frozen=True)
class Grade:
    """How hard a person would find a puzzle."""

    level: Literal["easy", "medium", "hard", "expert"]
    rating: float
    """One more stands for twice the effort."""


@dataclass(frozen=True)
class Fact:
    """That a cell of the puzzle's model has a value. Rows and columns count from 0."""

    cell: int
    value: int
    text: str
    row: int | None = None
    col: int | None = None


class Hint(Drawable):
    """The easiest next deduction, or the mistakes so far. `str` gives it in words."""

    def __init__(self, record: _native.Record) -> None:
        self._record, line = record, fields(record)
        self.mistakes = _facts(line.get("cells", []))
        """The entries that are wrong. If there are any, all the rest is empty."""
        self.conclusions = _facts(line.get("conclusions", []))
        """The cells that it fills."""
        self.rules: list[str] = line.get("rules", [])
        """The names of the rules that force them."""
        self.known = _facts(line.get("known", []))
        """The given or filled cells that those need."""
        self.trials = _facts(line.get("trials", []))
        """The values to try, each of which soon breaks a rule."""
        self.needs_search: bool = line.get("needs_search", False)
        """Whether it takes guesses within guesses."""

    def _draw(self, layout: str, letter_counts: bool) -> _native.Drawing | None:
        return self._record.draw(layout, letter_counts)

    def __str__(self) -> str:
        return self._record.text().removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Hint {str(self)!r}>"


def _facts(lines: Iterable[dict[str, Any]]) -> list[Fact]:
    return [Fact(**line) for line in lines]
