"""Peak memory on the published and themed grids, and its growth over a long search."""

from dataclasses import replace

from ..model import Goal, Result, Status
from ..report import Section, Target, table
from ..session import Session
from ..solvers.crossgrain import Crossgrain
from ..solvers.ingrid import Ingrid
from ..solvers.watched import Watched
from .one_fill import fill_tasks

ALLOWED_MB = 300
# The grids that take most memory get a row, and are given to ingrid_core too.
ROWS = 6
# Flat means that the second half of the search raises the peak by no more than this share.
ALLOWED_GROWTH = 0.05


def run(session: Session) -> Section:
    """Fill each grid on two threads, then search one of them for a long time."""
    tools, options = session.tools, session.options
    tasks = fill_tasks(session, options.limit("fill"))
    us = Watched(tools.crossgrain, Crossgrain(tools.crossgrain, threads=2))
    ingrid = Watched(tools.ingrid, Ingrid(tools.ingrid))
    ours = [session.measure(us, task) for task in tasks]
    largest = sorted(zip(tasks, ours, strict=True), key=lambda pair: -pair[1].extra.get("peak_mb", 0))[:ROWS]
    rows = [[task.name, _peak(result), _peak(session.measure(ingrid, task))] for task, result in largest]
    blocks = ["Peak resident memory, where it is highest.", table(["Grid", "Crossgrain", "ingrid_core"], rows)]

    # Prefer a search for one fill. If each ends early, count the fills of the easiest grid, which never does.
    limit = options.limit("memory")
    undecided = [task for task, result in zip(tasks, ours, strict=True) if result.status is Status.STOPPED]
    easiest, _ = min(zip(tasks, ours, strict=True), key=lambda it: (it[1].status is not Status.FILLED, it[1].search))
    for task in [*reversed(undecided), replace(easiest, goal=Goal.COUNT)]:
        long = session.measure(us, replace(task, limit=limit))
        if not long.decided:
            break
    growth, flat = "-", None
    if long.status is Status.STOPPED and "halfway_mb" in long.extra:
        halfway, end = long.extra["halfway_mb"], long.extra["peak_mb"]
        growth, flat = f"{halfway:.1f} MB halfway, {end:.1f} MB at the end", end <= halfway * (1 + ALLOWED_GROWTH)
        blocks.append(f"The long search ({task.goal} {task.name}; {limit:g} s): {growth}.")

    peak = max((result.extra["peak_mb"] for result in [*ours, long] if "peak_mb" in result.extra), default=None)
    measured, met = ("-", None) if peak is None else (f"{peak:.1f} MB", peak <= ALLOWED_MB)
    targets = [
        Target("Peak memory, two threads", f"{ALLOWED_MB} MB", measured, met),
        Target(f"Memory over a {limit:g} s search", f"flat (within {ALLOWED_GROWTH:.0%})", growth, flat),
    ]
    return Section("Memory", targets, blocks)


def _peak(result: Result) -> str:
    return f"{result.extra['peak_mb']:.1f} MB ({result.status})" if "peak_mb" in result.extra else result.status
