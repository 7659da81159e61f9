"""What an entry is, and how spellings are compared."""

import re
import unicodedata
from typing import NamedTuple

MIN_LETTERS = 2
MAX_LETTERS = 23
_SPELLING = re.compile(r"'?[A-Za-z]+(?:(?:'? '?|[-'])[A-Za-z]+)*'?")


class Entry(NamedTuple):
    spelling: str
    score: int


def strip_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def fold(spelling: str) -> str:
    """Return the letters that go in the grid, in lower case."""
    return re.sub("[^a-z]", "", spelling.lower())


def split_words(spelling: str) -> list[str]:
    return re.split("[ -]", spelling)


def is_valid(spelling: str) -> bool:
    return bool(_SPELLING.fullmatch(spelling)) and MIN_LETTERS <= len(fold(spelling)) <= MAX_LETTERS
