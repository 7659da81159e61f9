"""Read the model-labelled files in data/.

Terms are separated by commas or line ends, and `#` starts a comment. In a score file, a line
such as `[70]` gives the score of the terms under it; `[0]` removes them.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from entries import Entry, fold, is_valid

_HEADING = re.compile(r"\[(100|\d\d?)]")


def read_terms(path: Path) -> set[str]:
    return {term.lower() for _, term in _terms(path) if not _HEADING.fullmatch(term)}


def read_scores(folder: Path) -> dict[str, Entry]:
    """Return the entries of every score file, by their folded spelling."""
    entries: dict[str, Entry] = {}
    for path in sorted(folder.glob("*.txt")):
        score = None
        for place, term in _terms(path):
            if heading := _HEADING.fullmatch(term):
                score = int(heading[1])
            elif score is None:
                raise ValueError(f"{place}: {term!r} comes before any [score] line")
            elif not is_valid(term):
                raise ValueError(f"{place}: {term!r} is not a valid spelling")
            elif fold(term) in entries:
                raise ValueError(f"{place}: {term!r} has a score already")
            else:
                entries[fold(term)] = Entry(term, score)
    return entries


def _terms(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        for term in map(str.strip, line.partition("#")[0].split(",")):
            if term:
                yield f"{path}:{number}", term
