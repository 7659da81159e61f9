"""Options, and following a search that runs on another thread."""

import json
import math
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypedDict, TypeVar

from . import _native
from ._errors import InputError, Stopped, whole_number
from ._word_list import encode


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
    stopped: Literal["limit", "time_limit", "work_limit", "memory_limit", "cancelled"] | None
    optimal: bool | None
    """After `best`, whether the solution is proved the best."""
    nodes: int
    failures: int
    simd: str

    @classmethod
    def _read(cls, line: Mapping[str, Any]) -> "Summary":
        fields: dict[str, Any] = {name: line.get(name) for name in cls.__dataclass_fields__}
        return cls(**fields)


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
    if name in ("all", "best"):
        return bool(value)
    return "/".join(map(str, value)) if isinstance(value, tuple) else str(value)


Found = TypeVar("Found")


class Run(Generic[Found]):
    """One search. Iterate for its results. Then `summary`, `notes` and `warnings` are set."""

    summary: Summary
    notes: list[str]
    warnings: list[str]
    is_refuted: bool

    def __init__(
        self, start: "Callable[[dict[str, object]], _native.Run[Found]]", options: Mapping[str, Any], **own: object
    ) -> None:
        """`start` takes the checked options, and `own` holds those that only some methods take."""
        for name in options.keys() - Options.__optional_keys__:
            raise TypeError(f"there is no option {name!r} here; the options are {', '.join(Options.__annotations__)}")
        given = {name: value for name, value in {**options, **own}.items() if value is not None}
        self._start, self._cancel = start, given.pop("cancel", None)
        self._options = {name: _checked(name, value) for name, value in given.items()}

    def __iter__(self) -> Iterator[Found]:
        """Raises `Stopped` at the end, if a limit kept the search from its answer."""
        run = self._start(self._options)
        try:
            report = None
            while report is None:
                if self._cancel is not None and self._cancel.is_set():
                    run.cancel()
                results, report = run.wait()
                yield from results
            self._end(json.loads(report))
        finally:
            run.close()

    def finish(self) -> Summary:
        """Run it for nothing but its summary."""
        for _ in self:
            pass
        return self.summary

    def _end(self, report: Mapping[str, Any]) -> None:
        self.notes, self.warnings = report["notes"], report["warnings"]
        self.is_refuted = report["is_refuted"]
        if report["summary"]:
            self.summary = Summary._read(report["summary"])
            if report["is_stopped"] and report["summary"]["status"] == "stopped":
                raise Stopped(self.notes[-1] if self.notes else "Stopped.", self.summary)


class Search(Run[_native.Record]):
    """One run of a kind's operation, whose results are records."""

    def __init__(
        self,
        session: _native.Session,
        operation: str,
        options: Mapping[str, Any],
        settings: Mapping[str, object] | None = None,
        files: Mapping[str, bytes] | None = None,
        **own: object,
    ) -> None:
        """`settings` are the operation's, and may name `files`."""
        settings = dict(settings or {})
        super().__init__(lambda checked: session.run(operation, *encode(checked | settings, files)), options, **own)

    def of_type(self, line_type: str) -> Iterator[_native.Record]:
        """Run it, and give only the records of one type."""
        return (record for record in self if record.line_type() == line_type)


def fields(record: _native.Record) -> dict[str, Any]:
    """A record's line of JSON, less its type."""
    line = dict(json.loads(record.json() or "{}"))
    line.pop("type", None)
    return line
