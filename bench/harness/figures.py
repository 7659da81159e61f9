"""Turns results into figures."""

from collections.abc import Sequence
from statistics import geometric_mean

from .model import Result, Status

Pairs = list[tuple[Result, Result]]


def ran(*columns: Sequence[Result]) -> bool:
    """Whether each of these solvers was tried on something."""
    return all(any(result.ran for result in column) for column in columns)


def tally(results: Sequence[Result], *statuses: Status) -> int:
    """How many results have one of the statuses."""
    return sum(result.status in statuses for result in results)


def decided(results: Sequence[Result]) -> int:
    """How many results are answers."""
    return sum(result.decided for result in results)


def both_filled(ours: Sequence[Result], theirs: Sequence[Result]) -> Pairs:
    """The pairs in which each solver found a fill."""
    return [(a, b) for a, b in zip(ours, theirs, strict=True) if a.status is b.status is Status.FILLED]


def speed_up(pairs: Pairs, *, whole: bool = False) -> float | None:
    """The geometric mean of the second's time over the first's. None unless every result has a time."""
    if not pairs or not all(a.decided and b.decided for a, b in pairs):
        return None
    return geometric_mean(b.whole / a.whole if whole else b.search / a.search for a, b in pairs)


def least_speed_up(ours: Sequence[Result], theirs: Sequence[Result], limit: float) -> str:
    """The speed-up on the work that we decide, as a lower bound if the other ran out of time on some of it."""
    pairs = [(a, b) for a, b in zip(ours, theirs, strict=True) if a.decided]
    if not pairs or not all(b.decided or b.status is Status.STOPPED for _, b in pairs):
        return times(None)
    bound = "" if all(b.decided for _, b in pairs) else "over "
    return bound + times(geometric_mean((b.search if b.decided else limit) / a.search for a, b in pairs))


def times(ratio: float | None) -> str:
    """A ratio in words."""
    if ratio is None:
        return "-"
    return f"{ratio:,.0f} times" if ratio >= 100 else f"{ratio:.3g} times"


def duration(seconds: float) -> str:
    """A time to three digits."""
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def cell(result: Result, limit: float, *, whole: bool = False) -> str:
    """A checked result's time, or why it has none."""
    if result.decided:
        return duration(result.whole if whole else result.search)
    return f"over {limit:g} s" if result.status is Status.STOPPED else result.status
