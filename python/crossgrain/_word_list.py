"""Word lists."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeAlias

from . import _native
from ._errors import InputError, warn, whole_number

DEFAULT_SCORE = 50
MAX_SCORE = 65_535

Entries: TypeAlias = Iterable[str | tuple[str, int]] | Mapping[str, int]


class Alphabet:
    """The letters of a `WordList`, numbered from 0 as the values of a model's cells."""

    def __init__(self, _words: _native.WordList) -> None:
        self._words, self._symbols = _words, _words.symbols()

    def all(self) -> range:
        """The values of a cell that may hold any letter."""
        return range(len(self._symbols))

    def value(self, symbol: str) -> int:
        """The value of one letter, whatever its case."""
        values = self.encode(symbol)
        if len(values) != 1:
            raise InputError(f"{symbol!r} is not one letter")
        return values[0]

    def encode(self, word: str) -> list[int]:
        """The values of a word's letters, whatever its case and punctuation."""
        values = self._words.encode(word)
        if values is None:
            raise InputError(f"{word!r} has a letter that is in no word of the list")
        return values

    def spell(self, values: Iterable[int]) -> str:
        """The text that `values` spell."""
        return "".join(self._symbols[whole_number("a letter", value, 0, len(self) - 1)] for value in values)

    def __len__(self) -> int:
        return len(self._symbols)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Alphabet) and self._symbols == other._symbols

    def __hash__(self) -> int:
        return hash(tuple(self._symbols))

    def __repr__(self) -> str:
        return f"<Alphabet {''.join(self._symbols)!r}>"


class WordList:
    """Words with their scores. Load one once, and give it to any call that takes words.

    >>> WordList(["cat", ("polar bear", 60)]).score("POLARBEAR")
    60
    """

    def __init__(self, words: Entries) -> None:
        """From words, pairs of word and score, or a mapping of word to score. A bare word scores 50."""
        if isinstance(words, str | bytes | os.PathLike):
            raise TypeError("WordList() takes words; WordList.open() reads a file")
        entries = words.items() if isinstance(words, Mapping) else words
        self._list = _native.WordList.from_entries([_entry(entry) for entry in entries])

    @classmethod
    def builtin(cls) -> "WordList":
        """The built-in English list, scored from 1 to 100."""
        return cls.open()

    @classmethod
    def open(cls, *lists: "str | os.PathLike[str] | WordList") -> "WordList":
        """Read files and merge them, the first one's score winning. `"builtin"` names the built-in list."""
        names, inputs = encode(list(lists))
        words = cls.__new__(cls)
        words._list = inputs.word_list(json.loads(names))
        warn(words._list.warnings())
        return words

    @cached_property
    def alphabet(self) -> Alphabet:
        """Its letters, for the cells of `Model.slot`."""
        return Alphabet(self._list)

    def score(self, word: str) -> int | None:
        """The word's score, whatever its case and punctuation; `None` if it is not listed."""
        return self._list.score(word)

    def matching(self, pattern: str) -> list[tuple[str, int]]:
        """The words that match, with their scores, best first. `?` is a letter, `*` a run, `[AEIOU]` a choice."""
        return self._list.matching(pattern)

    def anagrams(self, letters: str) -> list[tuple[str, int]]:
        """The words with just these letters, with their scores, best first. `?` is a blank."""
        return self._list.anagrams(letters)

    def items(self) -> list[tuple[str, int]]:
        """Each word as the list spells it, with its score."""
        return self._list.entries()

    def __iter__(self) -> Iterator[str]:
        return (word for word, _ in self.items())

    def __len__(self) -> int:
        return self._list.size()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.score(word) is not None

    def __reduce__(self) -> tuple[Any, ...]:
        return WordList, (self.items(),)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words>"


def encode(settings: object, files: Mapping[str, bytes] | None = None) -> tuple[str, _native.Inputs]:
    """Settings as JSON, in which each loaded list has a name, and the inputs that know those names."""
    lists: dict[str, _native.WordList] = {}

    def name(source: os.PathLike[str] | WordList) -> str:
        if not isinstance(source, WordList):
            return os.fspath(source)
        made_up = f"<loaded list {len(lists)}>"
        lists[made_up] = source._list
        return made_up

    text = json.dumps(settings, default=name)
    return text, _native.Inputs(lists, files or {})


def as_lists(value: Any) -> list[str | os.PathLike[str] | WordList]:
    """Read a setting that takes lists. A string alone names a file; strings in a collection are words."""
    if isinstance(value, str | os.PathLike | WordList):
        return [value]
    items: list[Any] = list(value.items() if isinstance(value, Mapping) else value)
    if any(isinstance(item, os.PathLike | WordList) for item in items):
        return items
    return [WordList(items)]


def _entry(entry: Any) -> tuple[str, int]:
    match entry:
        case str():
            return entry, DEFAULT_SCORE
        case (str() as word, score):
            return word, whole_number(f"the score of {word!r}", score, 0, MAX_SCORE)
    raise TypeError(f"expected a word, or a word and its score, not {entry!r}")
