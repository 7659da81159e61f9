"""Options, and following a search that runs on another thread."""

import json
import math
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypedDict

from . import _native
from ._errors import InputError, Stopped, whole_number


class Options(TypedDict, total=False):
    """How to search, and when to give up. `None` stands for the default."""

    seed: int | None
    """Another seed gives other solutions first. The default is 0."""
    threads: int | None
    """The default is 1."""
    time_limit: float | None
    """In seconds."""
    work_limit: int | None
    """In nodes: a repeatable time limit."""
    limit: int | None
    """Stop after this many solutions."""
    order: Literal["auto", "overlap"] | None
    part: str | tuple[int, int] | None
    """Search only the Kth of N shares: `"3/64"` or `(3, 64)`."""
    cancel: threading.Event | None
    """Stop when another thread sets this."""


class ListingOptions(Options, total=False):
    """The options of a listing."""

    min_difference: int | None
    """Each solution differs from every earlier one in at least this many entries."""


@dataclass(frozen=True)
class Summary:
    """What a search did."""

    count: int
    complete: bool
    """Whether the whole space was searched, so that `count` is all there are."""
    stopped: Literal["limit", "time_limit", "work_limit", "cancelled"] | None
    optimal: bool | None
    """After `best`, whether the solution is proved the best."""
    nodes: int
    failures: int
    simd: str

    @classmethod
    def _read(cls, line: Mapping[str, Any]) -> "Summary":
        return cls(**{name: line[name] for name in cls.__dataclass_fields__})

    @property
    def _is_cut_short(self) -> bool:
        """Reaching `limit` is an answer, and so is the best so far."""
        return self.stopped not in (None, "limit") and not (self.optimal is not None and self.count)


class Event(NamedTuple):
    """One result of a search."""

    line: dict[str, Any]
    answer: _native.Answer | None
    drawing: _native.Drawing | None


RANGES = {
    "seed": (0,),
    "threads": (1, _native.MAX_THREADS),
    "work_limit": (0,),
    "limit": (1,),
    "min_difference": (1, 2**32 - 1),
}


def split_options(keywords: Mapping[str, Any]) -> tuple[Any, dict[str, Any]]:
    """Part the options from the settings."""
    options = {name: value for name, value in keywords.items() if name in ListingOptions.__optional_keys__}
    return options, {name: value for name, value in keywords.items() if name not in options}


def _checked(name: str, value: Any) -> object:
    if name in RANGES:
        return whole_number(name, value, *RANGES[name])
    if name == "time_limit":
        if math.isnan(value) or value < 0:
            raise InputError(f"invalid value {value} for time_limit: expected a number of seconds, such as 10 or 0.5")
        return min(float(value), 1e30)
    return "/".join(map(str, value)) if isinstance(value, tuple) else str(value)


class Search:
    """Iterate to run it. Then `summary` is set, unless that raised `Stopped`."""

    summary: Summary

    def __init__(self, start: Callable[[str], _native.Run], options: Mapping[str, Any], **own: object) -> None:
        """`own` holds the options that only some methods take."""
        for name in options.keys() - Options.__optional_keys__:
            raise TypeError(f"there is no option {name!r} here; the options are {', '.join(Options.__annotations__)}")
        given = {name: value for name, value in {**options, **own}.items() if value is not None}
        self._start, self._cancel = start, given.pop("cancel", None)
        self._options = json.dumps({name: _checked(name, value) for name, value in given.items()})

    def __iter__(self) -> Iterator[Event]:
        run = self._start(self._options)
        try:
            while True:
                if self._cancel is not None and self._cancel.is_set():
                    run.cancel()
                for text, answer, drawing in run.wait():
                    line = json.loads(text) if text else {}
                    if line.get("type") == "summary":
                        return self._end(line)
                    yield Event(line, answer, drawing)
        finally:
            run.close()

    def finish(self) -> Summary:
        """Run a search that gives nothing but its summary."""
        for _ in self:
            pass
        return self.summary

    def _end(self, line: Mapping[str, Any]) -> None:
        self.summary = summary = Summary._read(line)
        if summary._is_cut_short:
            rest = (
                f"There may be more than the {summary.count} found"
                if summary.count
                else "There may still be a solution"
            )
            raise Stopped(f"Stopped, as {line['why']}. {rest}.", summary)
