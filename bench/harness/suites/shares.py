"""What splitting a count into shares costs, how even they are, and what more cores would give."""

from dataclasses import replace
from statistics import mean, median

from ..figures import duration
from ..model import Goal, Result, Status, Task
from ..report import Section, Target, table
from ..session import Session
from ..solvers.crossgrain import Crossgrain

GRID, FLOOR, FILLS = "open-7", 50, 0
TARGET_SHARES, MOST_WORK, MOST_IMBALANCE = 64, 1.2, 3.0
CORES = [100, 1000]


def run(session: Session) -> Section:
    """Run every share on one thread, one after another. `--sample` estimates the figures from a few."""
    grid = session.data.folder / "grids" / "exhaustive" / f"{GRID}.grid"
    task = Task(Goal.COUNT, grid, session.data.spread, FLOOR, session.options.limit("count"), FILLS)
    us = Crossgrain(session.tools.crossgrain)
    whole = session.measure(us, task)
    rows, work, imbalance = [], None, None
    for parts in [TARGET_SHARES, *CORES] if whole.decided else []:
        shares = _run_shares(session, us, task, parts)
        if not shares:
            continue
        times = [share.search for share in shares]
        ratios = mean(times) * parts / whole.search, max(times) / mean(times)
        if parts == TARGET_SHARES:
            work, imbalance = ratios
        nodes = mean(share.extra["nodes"] for share in shares) * parts / whole.extra["nodes"]
        start = median(share.whole - share.search for share in shares)
        gains = whole.search / max(times), whole.whole / (start + max(times))
        cells = [f"{ratio:.2f}" for ratio in (nodes, *ratios)] + [duration(max(times))]
        rows.append([f"{parts:,}", *cells, *(f"{gain:.0f}" for gain in gains)])
    header = ["Shares", "Nodes", "Search time", "Largest over mean", "Largest", "Projected speed-up", "With loading"]
    note = (
        f"`{GRID}` at floor {FLOOR}; unsplit, it takes {duration(whole.search)}. Nodes and search time are those of "
        "all shares over the unsplit search's. The speed-up is a projection: a core for each share, and no scheduler."
    )
    targets = [
        _at_most(f"`{GRID}` in {TARGET_SHARES} shares, total work", MOST_WORK, "the unsplit search", work),
        _at_most(f"`{GRID}` in {TARGET_SHARES} shares, the largest", MOST_IMBALANCE, "the mean", imbalance),
    ]
    return Section("Shares", targets, [note, table(header, rows)])


def _run_shares(session: Session, us: Crossgrain, task: Task, parts: int) -> list[Result]:
    """Nothing if one fails. There are too many to repeat, and each of a search with no fill must count none."""
    shares = []
    for number in session.sample(range(1, parts + 1)):
        share = replace(us, flags=("--part", f"{number}/{parts}")).run(task)
        if share.status is not Status.COUNTED or share.count != FILLS:
            session.problems.append(f"share {number}/{parts} of {task.name}: {share.status}, {share.count} fills")
            session.crossgrain_failed = True
            return []
        shares.append(share)
    return shares


def _at_most(work: str, most: float, base: str, ratio: float | None) -> Target:
    measured = "-" if ratio is None else f"{ratio:.2f} times"
    return Target(work, f"at most {most:g} times {base}", measured, None if ratio is None else ratio <= most)
