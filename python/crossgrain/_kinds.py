"""The registered kinds, and their settings as keywords."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeAlias

from . import _native
from ._errors import InputError, whole_number
from ._word_list import as_lists, list_name

Source: TypeAlias = str | bytes | os.PathLike[str] | Iterable[str]
"""A puzzle's text, a file's content, a file's path, or the lines of the text."""


@dataclass(frozen=True)
class Setting:
    """One keyword of a kind. `min_score` is the command line's `--min-score`."""

    name: str
    value_type: Literal["flag", "number", "text", "texts"]
    placeholder: str
    """What the command's help shows for the value. `LIST` is a word list, and `FILE` any other file."""
    most: int
    """The greatest value of a number."""
    help: str

    def _take(self, value: Any) -> Any:
        """The value as the command line would give it, but with loaded lists still objects."""
        if self.value_type == "flag":
            if value not in (True, False):
                raise TypeError(f"{self.name} must be True or False, not {value!r}")
            return True if value else None
        if self.value_type == "number":
            return whole_number(self.name, value, 0, self.most)
        if self.value_type == "text":
            return _text(value, "x" if self.placeholder == "WxH" else ",")
        if self.placeholder == "LIST":
            return as_lists(value)
        if isinstance(value, Mapping):
            return [f"{key}={each}" for key, each in value.items()] or None
        return [_text(each, ",") for each in (value if _is_collection(value) else [value])] or None


@dataclass(frozen=True)
class Kind:
    """A kind of puzzle. Its `maker`, if it has one, makes new puzzles from words."""

    name: str
    summary: str
    example: str
    settings: dict[str, Setting]
    maker: "Kind | None"

    def _take(self, keywords: Mapping[str, Any]) -> dict[str, Any]:
        for name in keywords.keys() - self.settings.keys():
            known = f"its settings are {', '.join(self.settings)}" if self.settings else "it has none"
            raise TypeError(f"{self.name} has no setting {name!r}; {known}")
        taken = {name: self.settings[name]._take(value) for name, value in keywords.items() if value is not None}
        return {name: value for name, value in taken.items() if value is not None}


def kinds() -> dict[str, Kind]:
    """Every kind, by name."""
    return dict(_registry())


@cache
def _registry() -> dict[str, Kind]:
    return {kind["name"]: _read_kind(kind) for kind in json.loads(_native.kinds())}


def _read_kind(kind: Mapping[str, Any]) -> Kind:
    settings = {setting["name"]: Setting(**setting) for setting in kind["settings"]}
    maker = _read_kind(kind["maker"]) if kind.get("maker") else None
    return Kind(kind["name"], kind["summary"], kind["example"], settings, maker)


def find_kind(name: str) -> Kind:
    """The kind of that name."""
    if name not in _registry():
        raise InputError(f"there is no kind {name!r}; the kinds are {', '.join(_registry())}")
    return _registry()[name]


def encode(settings: Mapping[str, Any]) -> str:
    """Settings that a kind has taken, as JSON. They must be kept until the puzzle is loaded, for their lists."""
    return json.dumps(settings, default=list_name)


def read(source: Source, name: str) -> _native.Input:
    """`name` is for the messages about what has no file."""
    if isinstance(source, os.PathLike):
        return _native.Input.from_path(source)
    if isinstance(source, bytes):
        return _native.Input(name, source)
    text = source if isinstance(source, str) else "\n".join(line.removesuffix("\n") for line in source)
    if "\n" not in text and os.path.splitext(text)[1][1:].isalpha() and os.path.isfile(text):
        raise InputError(f"{text!r} would be read as text, not as the file of that name; give pathlib.Path({text!r})")
    return _native.Input(name, text.encode())


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _text(value: Any, separator: str) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    return separator.join(map(str, value)) if _is_collection(value) else str(value)
