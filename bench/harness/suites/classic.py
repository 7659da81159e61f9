"""The 80 classic instances on two threads, beside the study."""

import csv
from pathlib import Path

from ..figures import cell, decided, duration, ran, speed_up
from ..model import Goal, Task
from ..plot import solved_against_time
from ..report import Section, Target, ratio_target, table
from ..session import Session
from ..solvers.crossgrain import Crossgrain
from ..solvers.study import Study
from .one_fill import outcomes

# List and grid. Gecode needed hours for each of these.
HARD = {("words", "21.10"), ("words", "23.06"), ("words", "23.10")}
HAS_FILL = {"filled": True, "unsatisfiable": False}


def run(session: Session) -> Section:
    """Check every answer against the published one."""
    limit = session.options.limit("classic")
    tasks = _tasks(session, limit)
    easier = [task for task in tasks if (task.words.path.stem, task.grid.stem) not in HARD]
    us = Crossgrain(session.tools.crossgrain, threads=2)
    solvers = [us, Study(session.tools.study)]
    columns = session.compare(solvers, easier)
    ours = [session.measure(us, task) for task in tasks]

    pairs = list(zip(*columns, strict=True))
    ratio = speed_up(pairs)
    totals = [sum(result.search for result in column) for column in columns]
    work = "The 77 easier classic instances"
    measured, met = (f"{decided(ours)} of {len(ours)}", decided(ours) == len(ours)) if ran(ours) else ("-", None)
    targets = [
        Target(f"Classic instances, two threads, {limit:g} s each", "all 80", measured, met),
        ratio_target(work, 2, "the study", ratio),
        ratio_target(f"{work}, by total time", 2, "the study", totals[1] / totals[0] if ratio else None),
    ]
    sums = [
        f"{solver.name}: {duration(total)} in all."
        for solver, column, total in zip(solvers, columns, totals, strict=True)
        if decided(column) == len(column)
    ]
    rest = [
        [t.name, cell(r, limit)]
        for t, r in zip(tasks, ours, strict=True)
        if t not in easier or (r.ran and not r.decided)
    ]
    blocks = [
        " ".join([f"The {len(easier)} easier instances; the study has one thread.", *sums]),
        outcomes(solvers, columns),
        solved_against_time(session.folder / "classic", "The easier classic instances", solvers, columns, limit),
    ]
    if rest:
        blocks.append(table(["Hard or undecided instance", us.name], rest))
    return Section("Classic instances", targets, blocks)


def _tasks(session: Session, limit: float) -> list[Task]:
    data = session.data
    rows = session.sample(list(csv.DictReader((data.folder / "classic-results.csv").read_text().splitlines())))
    lists = {name: data.word_list(Path("wordlists", f"{name}.txt")) for name in {row["list"] for row in rows}}
    grids = data.folder / "grids" / "classic"
    return [
        Task(Goal.FILL, grids / f"{row['grid']}.txt", lists[row["list"]], 0, limit, HAS_FILL[row["answer"]])
        for row in rows
    ]
