"""Peak memory on 21x21 grids, and its growth over a long search."""

from dataclasses import replace

from ..data import USUAL_FLOOR
from ..model import Goal, Result, Status, Task
from ..report import Section, Target, table
from ..session import Session
from ..solvers.crossgrain import Crossgrain
from ..solvers.ingrid import Ingrid
from ..solvers.watched import Watched

ALLOWED_MB = 100
# Flat means that the second half of the search raises the peak by no more than this share.
ALLOWED_GROWTH = 0.05


def run(session: Session) -> Section:
    """Fill each published 21x21 on one thread, then search one of them for a long time."""
    tools, options = session.tools, session.options
    grids = session.sample([grid for grid in session.data.grids("published") if grid.name.startswith("21x21")])
    tasks = [Task(Goal.FILL, grid, session.data.spread, USUAL_FLOOR, options.limit("fill")) for grid in grids]
    us = Watched(tools.crossgrain, Crossgrain(tools.crossgrain))
    ours, ingrid = session.compare([us, Watched(tools.ingrid, Ingrid(tools.ingrid))], tasks)
    rows = [[task.grid.stem, _peak(a), _peak(b)] for task, a, b in zip(tasks, ours, ingrid, strict=True)]
    blocks = ["Peak resident memory, on one thread.", table(["Grid", "Crossgrain", "ingrid_core"], rows)]

    # Prefer a search for one fill. If that ends early, count the fills, which never does.
    limit = options.limit("memory")
    undecided = [task for task, result in zip(tasks, ours, strict=True) if result.status is Status.STOPPED]
    for task in [*undecided[:1], replace(tasks[0], goal=Goal.COUNT)]:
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
        Target("Peak memory, 21x21, one thread", f"{ALLOWED_MB} MB", measured, met),
        Target(f"Memory over a {limit:g} s search", f"flat (within {ALLOWED_GROWTH:.0%})", growth, flat),
    ]
    return Section("Memory", targets, blocks)


def _peak(result: Result) -> str:
    return f"{result.extra['peak_mb']:.1f} MB ({result.status})" if "peak_mb" in result.extra else result.status
