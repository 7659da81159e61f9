"""Making new puzzles."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from . import _native
from ._errors import InputError, Unsolvable, warn
from ._kinds import Kind, find_kind, read
from ._puzzle import first
from ._run import Search, split_options
from ._solution import Finds, Solution, solution_type
from ._word_list import encode

Words: TypeAlias = str | bytes | os.PathLike[str] | Iterable[str | tuple[str, str]] | Mapping[str, str]
"""A list's text or path, a `WordList`, words, pairs of word and clue, or a mapping of word to clue."""


class Made(Solution):
    """A new puzzle with its solution."""

    _notebook_layout = "both"


class MadeWordSearch(Made, Finds):
    """A new word search with its key."""


def make(kind: str, words: Words | None = None, /, **keywords: Any) -> Solution:
    """Make a puzzle, from words if the kind needs them. The keywords are its maker's settings, and the options.

    Raises `Unsolvable` if the words cannot all go in, or `Stopped` if a limit comes first.
    """
    options, settings = split_options(keywords)
    if settings.get("copies") not in (None, 1) or _has_several_levels(settings):
        raise InputError("make gives one puzzle; make_all gives several copies")
    search = Search(open_maker(_maker(kind), words, settings), "make", options)
    return first(search, _made_type(kind), options)


def make_all(kind: str, words: Words | None = None, /, **keywords: Any) -> list[Solution]:
    """As `make`, for a maker with the setting `copies`. `save` writes the result as a book."""
    options, settings = split_options(keywords)
    if settings.get("copies") is None and not _has_several_levels(settings):
        return [make(kind, words, **keywords)]
    search = Search(open_maker(_maker(kind), words, settings), "make", options)
    made = [_made_type(kind)(record) for record in search.of_type("solution")]
    if not made:
        raise Unsolvable(search.notes[-1])
    return made


def _has_several_levels(settings: Mapping[str, Any]) -> bool:
    levels = settings.get("difficulty")
    return len(levels) > 1 if isinstance(levels, list | tuple) else "," in str(levels)


def _made_type(kind: str) -> type[Solution]:
    return MadeWordSearch if solution_type(_maker(kind)) is Finds else Made


def _maker(kind: str) -> Kind:
    maker = find_kind(kind).maker
    if maker is None:
        raise InputError(f"the {kind!r} kind has no maker")
    return maker


def open_maker(maker: Kind, words: Words | None, keywords: Mapping[str, Any]) -> _native.Session:
    """Give a maker its words and settings."""
    settings = maker._take(keywords)
    source = words if words is None or isinstance(words, str | bytes | os.PathLike) else _table(words)
    given = _native.Input("", b"") if source is None else read(source, "words")
    puzzle = _native.Session((maker.name, maker._verb), given, *encode(settings), "puzzle")
    warnings = puzzle.warnings()
    if source is not words:
        # The table's header and line numbers are ours, and mean nothing to the caller.
        warnings = [
            re.sub(r"(?<=^words):\d+| on line \d+", "", text) for text in warnings if not text.startswith("words:1:")
        ]
    warn(warnings)
    return puzzle


def _table(words: Iterable[str | tuple[str, str]] | Mapping[str, str]) -> bytes:
    """With a header and quotes, so that no word or clue is taken for anything else."""
    text = io.StringIO()
    table = csv.writer(text, delimiter="\t", lineterminator="\n")
    table.writerow(["word", "clue"])
    entries = list(words.items() if isinstance(words, Mapping) else words)
    if not entries:
        raise InputError("words: the list has no words")
    for entry in entries:
        word, clue = (entry, "") if isinstance(entry, str) else entry
        if not (isinstance(word, str) and isinstance(clue, str)):
            raise TypeError(f"expected a word, or a word and its clue, not {entry!r}")
        table.writerow([" ".join(word.split()), " ".join(clue.split())])
    return text.getvalue().encode()
