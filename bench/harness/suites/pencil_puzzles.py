"""Killer sudoku, Star Battle, Slitherlink and Nurikabe, solved and proved unique on one thread."""

from collections.abc import Sequence
from math import inf
from statistics import median

from ..figures import decided, duration, ran, times
from ..model import Result, Status
from ..pencil import pencil_kind
from ..report import Section, Target, table
from ..session import Session
from ..solvers.provers import CpSat, CrossgrainProver, Cspuz
from .logic_puzzles import proof_task

SECONDS_EACH = 10
TIMES_THE_BETTER_PEER = 2
TIMED = (
    "The median time of each set, and its slowest. No time includes starting a process or importing a package. "
    "Crossgrain's and cspuz_core's are reading the file, building the model and searching. CP-SAT's is its calls to "
    "`solve` alone, without building the model in Python. The speed-up is the better peer's median over ours."
)


def run(session: Session) -> Section:
    """Every puzzle has one solution, which the data gives."""
    tools, limit = session.tools, session.options.limit("pencil")
    solvers = [CrossgrainProver(tools.crossgrain), Cspuz(tools.cspuz), CpSat(tools.cp_sat)]
    targets, rows, all_ours = [], [], []
    for folder in sorted((session.data.folder / "logic").iterdir()):
        files = [path for path in sorted(folder.glob("*.txt")) if pencil_kind(path)]
        if not files:
            continue
        tasks = [proof_task(session, path, limit) for path in session.sample(files)]
        ours, *peers = session.compare(solvers, tasks)
        all_ours += ours
        targets.append(target := median_target(folder.name, ours, peers, limit))
        figures = [_figures(column, limit) for column in (ours, *peers)]
        rows.append([folder.name, len(tasks), *figures, target.measured])
    in_time = decided([result for result in all_ours if result.search <= SECONDS_EACH])
    measured, met = (f"{in_time} of {len(all_ours)}", in_time == len(all_ours)) if ran(all_ours) else ("-", None)
    each = Target("Pencil puzzles", f"each in {SECONDS_EACH} s", measured, met)
    header = ["Set", "Puzzles", *(solver.name for solver in solvers), "Speed-up"]
    return Section("Pencil puzzles", [each, *targets], [TIMED, table(header, rows)])


def median_target(name: str, ours: Sequence[Result], peers: Sequence[Sequence[Result]], limit: float) -> Target:
    """The better peer is known only if every peer ran soundly. One that ran out of time is taken to need no more."""
    target = f"a median {TIMES_THE_BETTER_PEER} times as fast as the better peer's"
    is_sound = all(result.decided or result.status is Status.STOPPED for column in peers for result in column)
    if not ran(ours) or not is_sound:
        return Target(name, target, "-", None)
    ratio = min(median(_seconds(column, limit)) for column in peers) / median(_seconds(ours, inf))
    return Target(name, target, times(ratio), ratio >= TIMES_THE_BETTER_PEER)


def _seconds(results: Sequence[Result], undecided: float) -> list[float]:
    return [result.search if result.decided else undecided for result in results]


def _figures(results: Sequence[Result], limit: float) -> str:
    if not ran(results):
        return results[0].status
    seconds = _seconds(results, inf)
    figures = [duration(time) if time < inf else f"over {limit:g} s" for time in (median(seconds), max(seconds))]
    left = len(results) - decided(results)
    return ", ".join(figures) + (f" ({left} undecided)" if left else "")
