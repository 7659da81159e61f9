"""The work to do, who does it, and what came of it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from .data import WordList
from .tools import Tool


class Goal(StrEnum):
    """What a task asks for."""

    FILL = "fill"
    COUNT = "count"
    LIST = "list"
    SCAN = "scan"
    PROVE = "prove"


class Status(StrEnum):
    """How a task ended."""

    FILLED = "filled"
    UNFILLABLE = "unfillable"
    COUNTED = "counted"
    STOPPED = "stopped"
    WRONG = "wrong"
    FAILED = "failed"
    MISSING = "missing"
    NOT_RUN = "not run"


@dataclass(frozen=True)
class Task:
    """One input. `expected` is the known count, or for one fill whether there is any."""

    goal: Goal
    grid: Path
    words: WordList
    floor: int
    limit: float
    expected: int | None = None

    @property
    def name(self) -> str:
        """Such as `themed/15x15-72w-03, stwl, floor 50`."""
        folder = "" if self.goal is Goal.SCAN else f"{self.grid.parent.name}/"
        floor = f", floor {self.floor}" if self.floor else ""
        return f"{folder}{self.grid.stem}, {self.words.path.stem}{floor}"


@dataclass(frozen=True)
class Result:
    """A solver's answer. Times are in seconds; after repeats they are the medians of `samples`."""

    status: Status
    search: float = 0.0
    whole: float = 0.0
    count: int | None = None
    fills: list[list[str]] = field(default_factory=list)
    note: str = ""
    extra: dict[str, float] = field(default_factory=dict)
    samples: list[list[float]] = field(default_factory=list)

    @property
    def decided(self) -> bool:
        """Whether there is an answer, and so a time."""
        return self.status in (Status.FILLED, Status.UNFILLABLE, Status.COUNTED)

    @property
    def ran(self) -> bool:
        """Whether the solver was tried at all."""
        return self.status not in (Status.MISSING, Status.NOT_RUN)


@dataclass(frozen=True)
class Solver(ABC):
    """A program with its settings."""

    tool: Tool

    @property
    def name(self) -> str:
        """Tells this solver from every other, so it must show any setting."""
        return self.tool.name

    @abstractmethod
    def run(self, task: Task) -> Result:
        """Do the task once. The session checks the answer."""
