"""One fill of each published and themed grid on one thread, beside ingrid_core and blacksquare."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

from ..check import mean_score
from ..data import USUAL_FLOOR
from ..figures import both_filled, duration, ran, speed_up, tally, times
from ..model import Goal, Result, Solver, Status, Task
from ..plot import solved_against_time
from ..report import Section, Target, ratio_target, table
from ..session import Session
from ..solvers.blacksquare import Blacksquare
from ..solvers.crossgrain import Crossgrain
from ..solvers.ingrid import Ingrid


def fill_tasks(session: Session, limit: float) -> list[Task]:
    """The published and themed grids at the usual floor."""
    grids = session.sample(session.data.grids("published", "themed"))
    return [Task(Goal.FILL, grid, session.data.spread, USUAL_FLOOR, limit) for grid in grids]


def describe_limits(session: Session, grids: int, limit: float) -> str:
    """The sentence that says how long each solver had."""
    rival = min(limit, session.options.limit("rival"))
    return (
        f"{grids} published and themed grids, {limit:g} s each; {rival:g} s for the peers, AVX2 and `--order overlap`."
    )


def outcomes(solvers: Sequence[Solver], columns: Sequence[Sequence[Result]]) -> str:
    """A table of how each solver's runs ended."""
    rows: list[list[object]] = []
    for solver, column in zip(solvers, columns, strict=True):
        if not ran(column):
            rows.append([solver.name, column[0].status, *["-"] * 4])
            continue
        counts = [tally(column, status) for status in (Status.FILLED, Status.UNFILLABLE, Status.STOPPED)]
        seconds = [result.search for result in column if result.decided]
        typical = duration(median(seconds)) if seconds else "-"
        rows.append([solver.name, *counts, tally(column, Status.WRONG, Status.FAILED), typical])
    return table(["Solver", "Filled", "Unfillable", "Undecided", "Wrong or failed", "Median search, if decided"], rows)


def run(session: Session) -> Section:
    """Compare search time, whole-process time and the fills' scores."""
    tools, limit = session.tools, session.options.limit("fill")
    tasks = fill_tasks(session, limit)
    # The peers allow near repeats. The `editors` suite measures what avoiding them costs.
    us = Crossgrain(tools.crossgrain, flags=("--allow-near-repeats",))
    solvers = [us, Ingrid(tools.ingrid), Blacksquare(tools.blacksquare), us.overlap(), us.avx2()]
    ours, ingrid, blacksquare, _, _ = columns = session.compare(solvers, tasks, rivals=solvers[1:])

    rows = []
    for solver, column in zip(solvers[1:], columns[1:], strict=True):
        pairs = both_filled(ours, column)
        slower = sum(a.search > b.search for a, b in pairs)
        # blacksquare loads a shorter list, from Python, so its whole process is not the same work.
        whole = None if isinstance(solver, Blacksquare) else speed_up(pairs, whole=True)
        gains = [times(speed_up(pairs)), times(whole)]
        rows.append([solver.name, len(pairs), *gains, slower, _scores(tasks, ours, column)[0]])
    header = ["Crossgrain against", "Both fill", "Search", "Whole process", "Grids where slower", "Mean score"]
    pairs = both_filled(ours, ingrid)
    targets = [
        ratio_target("One fill, search time", 100, "ingrid_core", speed_up(pairs)),
        _against_blacksquare(ours, blacksquare),
        ratio_target("One fill, whole process", 30, "ingrid_core", speed_up(pairs, whole=True)),
        Target("Mean score of those fills", "no lower than ingrid_core's", *_scores(tasks, ours, ingrid)),
    ]
    title = f"One fill at floor {USUAL_FLOOR}, one thread"
    blocks = [
        describe_limits(session, len(tasks), limit),
        outcomes(solvers, columns),
        table(header, rows),
        solved_against_time(session.folder / "one-fill", title, solvers, columns, session.options.limit("rival")),
    ]
    return Section(title, targets, blocks)


def _scores(tasks: Sequence[Task], ours: Sequence[Result], theirs: Sequence[Result]) -> tuple[str, bool | None]:
    """The two mean scores over the grids that both fill, and whether ours is no lower."""
    scores = [
        (mean_score(task, a), mean_score(task, b))
        for task, a, b in zip(tasks, ours, theirs, strict=True)
        if a.status is b.status is Status.FILLED
    ]
    if not scores:
        return "-", None
    our_mean, their_mean = map(fmean, zip(*scores, strict=True))
    return f"{our_mean:.2f} against {their_mean:.2f}", our_mean >= their_mean


def _against_blacksquare(ours: Sequence[Result], theirs: Sequence[Result]) -> Target:
    pairs = both_filled(ours, theirs)
    ahead = sum(a.search <= b.search for a, b in pairs)
    measured, met = (f"{ahead} of {len(pairs)}", ahead == len(pairs)) if pairs else ("-", None)
    target = Target("One fill, search time", "ahead of blacksquare on each that it fills", measured, met)
    if ran(ours) and (unfilled := tally(theirs, Status.FILLED) - len(pairs)):
        return replace(target, measured=f"{target.measured}, but {unfilled} not filled", met=False)
    return target
