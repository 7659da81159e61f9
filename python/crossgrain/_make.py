"""Making new puzzles from words."""

import csv
import io
import os
import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._errors import InputError, warn
from ._kinds import encode, find_kind, read
from ._puzzle import first, no_solution
from ._run import Search, split_options
from ._solution import Finds, Solution
from ._word_list import WordList

Words: TypeAlias = str | bytes | os.PathLike[str] | Iterable[str | tuple[str, str]] | Mapping[str, str]
"""A list's text or path, a `WordList`, words, pairs of word and clue, or a mapping of word to clue."""


class Made(Solution):
    """A new puzzle with its solution."""

    _notebook_layout = "both"


class MadeWordSearch(Made, Finds):
    """A new word search with its key."""


def make(kind: str, words: Words, /, **keywords: Any) -> Solution:
    """Make a puzzle that has the words. The keywords are the settings of the kind's maker, and the options.

    Raises `Unsolvable` if they cannot all go in, or `Stopped` if a limit comes first.
    """
    options, settings = split_options(keywords)
    if settings.get("copies") not in (None, 1):
        raise InputError("make gives one puzzle; make_all gives several copies")
    return first(_load(kind, words, settings), _made_type(kind), options)


def make_all(kind: str, words: Words, /, **keywords: Any) -> list[Solution]:
    """As `make`, for a maker with the setting `copies`. `save` writes the result as a book."""
    options, settings = split_options(keywords)
    if settings.get("copies") is None:
        return [make(kind, words, **keywords)]
    maker = _load(kind, words, settings)
    made = [_made_type(kind)(event.answer) for event in Search(maker.solve_all, options) if event.answer]
    if not made:
        raise no_solution(maker, options)
    return made


def _made_type(kind: str) -> type[Solution]:
    return MadeWordSearch if kind == "wordsearch" else Made


def _load(kind: str, words: Words, keywords: Mapping[str, Any]) -> _native.Puzzle:
    maker = find_kind(kind).maker
    if maker is None:
        raise InputError(f"the {kind!r} kind has no maker")
    source = words if isinstance(words, str | bytes | os.PathLike) else _table(words)
    content = read(source, "words")
    settings = maker._take(keywords)
    # A maker reads its other lists as it does its words, and so from files.
    with tempfile.TemporaryDirectory() as folder:
        for name in (name for name in settings if maker.settings[name].placeholder == "LIST"):
            files = (_as_file(each, Path(folder, f"{name}-{at}")) for at, each in enumerate(settings[name]))
            settings[name] = [file for file in files if file]
        puzzle = _native.Puzzle(kind, True, content, encode(settings))
    warnings = puzzle.warnings()
    if source is not words:
        # The table's header and line numbers are ours, and mean nothing to the caller.
        warnings = [
            re.sub(r"(?<=^words):\d+| on line \d+", "", text) for text in warnings if not text.startswith("words:1:")
        ]
    warn(warnings)
    return puzzle


def _as_file(words: str | os.PathLike[str] | WordList, spare: Path) -> str | os.PathLike[str] | None:
    if not isinstance(words, WordList):
        return words
    if not words:
        return None
    spare.write_bytes(_table(words))
    return spare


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
