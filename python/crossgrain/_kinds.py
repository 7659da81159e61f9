"""The registered kinds, their operations, and their settings as keywords."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, TypeAlias

from . import _native
from ._errors import InputError, whole_number
from ._word_list import as_lists

Source: TypeAlias = str | bytes | os.PathLike[str] | Iterable[str]
"""A puzzle's text, a file's content, a file's path, or the lines of the text."""


@dataclass(frozen=True)
class Setting:
    """One keyword of a kind. `min_score` is the command line's `--min-score`."""

    name: str
    value_type: Literal["flag", "number", "text", "texts"]
    placeholder: str
    """What the command's help shows for the value."""
    most: int
    """The greatest value of a number."""
    help: str
    meaning: Literal["plain", "file", "word_list", "size"] = "plain"
    """What its text stands for."""

    def _take(self, value: Any) -> Any:
        """The value as the command line would give it, but with loaded lists still objects."""
        if self.value_type == "flag":
            if value not in (True, False):
                raise TypeError(f"{self.name} must be True or False, not {value!r}")
            return True if value else None
        if self.value_type == "number":
            return whole_number(self.name, value, 0, self.most)
        if self.value_type == "text":
            return _text(value, "x" if self.meaning == "size" else ",")
        if self.meaning == "word_list":
            return as_lists(value)
        if isinstance(value, Mapping):
            return [f"{key}={each}" for key, each in value.items()] or None
        return [_text(each, ",") for each in (value if _is_collection(value) else [value])] or None


@dataclass(frozen=True)
class Operation:
    """Something that a kind can do, which `crossgrain.run` runs. It is a verb of the command."""

    name: str
    summary: str
    settings: dict[str, Setting]
    """Those that it takes besides the kind's."""
    takes_puzzle: bool
    _maker: "Kind | None" = field(repr=False)
    _file_is_optional: bool = field(repr=False)
    _shows_warnings: bool = field(repr=False)


@dataclass(frozen=True)
class Kind:
    """A kind of puzzle. Its `maker`, if it has one, makes new puzzles."""

    name: str
    summary: str
    example: str
    settings: dict[str, Setting]
    maker: "Kind | None"
    operations: dict[str, Operation] = field(default_factory=dict)
    _answer_schema: str = field(default="", repr=False)
    _verb: str | None = field(default=None, repr=False)

    def _take(self, keywords: Mapping[str, Any]) -> dict[str, Any]:
        return take(self.name, self.settings, keywords)


def take(owner: str, settings: Mapping[str, Setting], keywords: Mapping[str, Any]) -> dict[str, Any]:
    """Check the keywords against the settings, and leave out those that say nothing."""
    for name in keywords.keys() - settings.keys():
        known = f"its settings are {', '.join(settings)}" if settings else "it has none"
        raise TypeError(f"{owner} has no setting {name!r}; {known}")
    taken = {name: settings[name]._take(value) for name, value in keywords.items() if value is not None}
    return {name: value for name, value in taken.items() if value is not None}


def kinds() -> dict[str, Kind]:
    """Every kind, by name."""
    return dict(_registry())


@cache
def _registry() -> dict[str, Kind]:
    return {kind["name"]: _read_kind(kind) for kind in json.loads(_native.kinds())}


def _read_kind(kind: Mapping[str, Any]) -> Kind:
    maker = _read_kind(kind["maker"]) if kind.get("maker") else None
    operations = {operation["name"]: _read_operation(operation) for operation in kind.get("operations", [])}
    described = kind["name"], kind["summary"], kind["example"], _read_settings(kind)
    return Kind(*described, maker, operations, kind["answer_schema"], kind["verb"])


def _read_operation(operation: Mapping[str, Any]) -> Operation:
    described = operation["name"], operation["summary"], _read_settings(operation)
    maker = _read_kind(operation["maker"]) if operation["maker"] else None
    private = maker, operation["file_is_optional"], operation["shows_warnings"]
    return Operation(*described, operation["takes_puzzle"], *private)


def _read_settings(owner: Mapping[str, Any]) -> dict[str, Setting]:
    return {setting["name"]: Setting(**setting) for setting in owner["settings"]}


def find_kind(name: str) -> Kind:
    """The kind of that name."""
    if name not in _registry():
        raise InputError(f"there is no kind {name!r}; the kinds are {', '.join(_registry())}")
    return _registry()[name]


def read(source: Source, name: str) -> _native.Input:
    """`name` is for the messages about what has no file."""
    if isinstance(source, os.PathLike):
        return _native.Input.from_path(source)
    return _native.Input(name, content(source))


def content(source: str | bytes | Iterable[str]) -> bytes:
    """What a source that is no path holds."""
    if isinstance(source, bytes):
        return source
    text = source if isinstance(source, str) else "\n".join(line.removesuffix("\n") for line in source)
    if "\n" not in text and os.path.splitext(text)[1][1:].isalpha() and os.path.isfile(text):
        raise InputError(f"{text!r} would be read as text, not as the file of that name; give pathlib.Path({text!r})")
    return text.encode()


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _text(value: Any, separator: str) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    return separator.join(map(str, value)) if _is_collection(value) else str(value)
