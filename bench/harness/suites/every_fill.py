"""Every fill of a few open grids, beside Orca and the release."""

from dataclasses import replace

from ..figures import cell, least_speed_up, speed_up
from ..model import Goal, Task
from ..report import Section, ratio_target, table
from ..session import Session
from ..solvers.crossgrain import Crossgrain
from ..solvers.orca import Orca

# Grid, floor, fills.
CASES = [("centre-15", 50, 0), ("centre-15", 40, 0), ("open-5", 50, 175_372), ("open-6", 50, 16), ("open-7", 50, 0)]
LONG = "open-7"


def run(session: Session) -> Section:
    """Time the counts, and list the fills as well so that each is checked."""
    data, limit = session.data, session.options.limit("count")
    tasks = [
        Task(Goal.COUNT, data.folder / "grids" / "exhaustive" / f"{grid}.grid", data.spread, floor, limit, fills)
        for grid, floor, fills in session.sample(CASES)
    ]
    us = Crossgrain(session.tools.crossgrain)
    solvers = [us, us.avx2(), us.overlap(), Orca(session.tools.orca), Crossgrain(session.tools.release).avx2()]
    ours, avx2, overlap, orca, release = columns = session.compare(solvers, tasks, rivals=[us.overlap()])
    brief = min(limit, session.options.limit("rival"))
    rows = []
    for i, task in enumerate(tasks):
        listed = cell(session.measure(us, replace(task, goal=Goal.LIST)), limit) if task.expected else "-"
        cells = [cell(column[i], brief if column is overlap else limit) for column in columns]
        gain = least_speed_up([ours[i]], [orca[i]], limit)
        rows.append([task.grid.stem, task.floor, f"{task.expected:,}", *cells, gain, listed])
    header = ["Grid", "Floor", "Fills", *(s.name for s in solvers), "Against Orca", "`--all`, whole process"]
    blocks = ["Search time on one thread.", table(header, rows)]
    blocks.append(f"The default order against `--order overlap`: {least_speed_up(ours[:4], overlap[:4], brief)}.")

    scaling = None
    for task, one in zip(tasks, ours, strict=True):
        if task.grid.stem == LONG:
            two = session.measure(replace(us, threads=2), task)
            scaling = speed_up([(two, one)])
            blocks.append(f"`{LONG}` on two threads: {cell(two, limit)}.")
    short = [i for i, task in enumerate(tasks) if task.grid.stem != LONG]
    targets = [
        ratio_target("Every fill, one thread", 15, "Orca", speed_up([(ours[i], orca[i]) for i in short])),
        ratio_target("Every fill, AVX2", 15, "Orca", speed_up([(avx2[i], orca[i]) for i in short])),
        ratio_target("Every fill, AVX2", 1.5, "the release", speed_up([(avx2[i], release[i]) for i in short])),
        ratio_target(f"`{LONG}`, two threads", 1.85, "one thread", scaling),
    ]
    return Section("Every fill", targets, blocks)
