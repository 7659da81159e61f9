"""Exceptions and warnings."""

import sys
import warnings
from collections.abc import Iterable
from types import FrameType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._run import Summary


class Error(Exception):
    """What all of this package's exceptions derive from."""


class InputError(Error, ValueError):
    """A file, setting or option is bad. The message is the command line's."""


class Unsolvable(Error):
    """It is proved that there is no solution."""


class Stopped(Error):
    """A time or work limit, or `cancel`, came first. `summary` says which, and how far the search got."""

    def __init__(self, message: str, summary: "Summary") -> None:
        super().__init__(message, summary)
        self.summary = summary

    def __str__(self) -> str:
        return str(self.args[0])


class InputWarning(UserWarning):
    """Something is odd about a file, though not wrong; or a format leaves something out."""


def warn(messages: Iterable[str]) -> None:
    """Warn of each, at the line that called into the package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=level)


def whole_number(name: str, value: object, least: int, most: int = 2**64 - 1) -> int:
    """Check that `value` is an integer in the range, NumPy's included."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number: int = value.__index__()
    if not least <= number <= most:
        raise InputError(f"invalid value {number} for {name}: expected a whole number from {least} to {most}")
    return number
