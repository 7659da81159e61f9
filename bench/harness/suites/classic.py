"""The 80 classic instances on two threads, beside the release."""

import csv
from dataclasses import replace
from pathlib import Path

from ..figures import cell, decided, duration, ran, speed_up, times
from ..model import Goal, Task
from ..plot import solved_against_time
from ..report import Section, Target, table
from ..session import Session
from ..solvers.crossgrain import Crossgrain
from ..tools import RELEASE_ALLOWANCE
from .one_fill import outcomes

# List and grid. Gecode needed hours for each of these.
HARD = {("words", "21.10"), ("words", "23.06"), ("words", "23.10")}
SEEDS = 3
HAS_FILL = {"filled": True, "unsatisfiable": False}


def run(session: Session) -> Section:
    """Check every answer against the published one."""
    limit = session.options.limit("classic")
    tasks = _tasks(session, limit)
    easier = [task for task in tasks if (task.words.path.stem, task.grid.stem) not in HARD]
    # The release and the published answers allow near repeats.
    us = Crossgrain(session.tools.crossgrain, threads=2, flags=("--allow-near-repeats",))
    solvers = [us, Crossgrain(session.tools.release, threads=2)]
    columns = session.compare(solvers, easier)
    seeded = [us, *(replace(us, flags=(*us.flags, "--seed", str(seed))) for seed in range(1, SEEDS))]
    by_task = list(zip(*session.compare(seeded, tasks), strict=True))
    ours = [max(results, key=lambda result: (not result.decided, result.search)) for results in by_task]

    share = speed_up([(theirs, own) for own, theirs in zip(*columns, strict=True)])
    totals = [sum(result.search for result in column) for column in columns]
    measured, met = (f"{decided(ours)} of {len(ours)}", decided(ours) == len(ours)) if ran(ours) else ("-", None)
    targets = [
        Target(f"Classic instances, two threads, {limit:g} s each", f"all 80, on {SEEDS} seeds", measured, met),
        Target(
            "The 77 easier classic instances",
            f"at most {RELEASE_ALLOWANCE} times the release's time",
            times(share),
            None if share is None else share <= RELEASE_ALLOWANCE,
        ),
    ]
    sums = [
        f"{solver.name}: {duration(total)} in all."
        for solver, column, total in zip(solvers, columns, totals, strict=True)
        if decided(column) == len(column)
    ]
    rest = [
        [t.name, *(cell(result, limit) for result in results)]
        for t, r, results in zip(tasks, ours, by_task, strict=True)
        if t not in easier or (r.ran and not r.decided)
    ]
    blocks = [
        " ".join([f"The {len(easier)} easier instances.", *sums]),
        outcomes(solvers, columns),
        solved_against_time(session.folder / "classic", "The easier classic instances", solvers, columns, limit),
    ]
    if rest:
        blocks.append(table(["Hard or undecided instance", *(f"Seed {seed}" for seed in range(SEEDS))], rest))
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
