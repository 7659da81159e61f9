"""Nonograms, solved and proved unique on one thread."""

from collections.abc import Sequence

from ..figures import cell, decided, duration, ran
from ..model import Result, Status
from ..report import Section, Target, table
from ..session import Session
from ..solvers.provers import CrossgrainProver, Nonogrid
from .logic_puzzles import proof_task

# Under this many seconds, a whole process's time is mostly its start.
WORTH_COMPARING = 0.010
DOMINO_SECONDS = {"dom-10": 0.5, "dom-12": 10.0}


def run(session: Session) -> Section:
    """The survey's puzzles, and then two of dominoes, which line solving hardly helps."""
    tools, folder = session.tools, session.data.folder / "nonograms"
    survey = [proof_task(session, path) for path in session.sample(sorted(folder.glob("webpbn-*.non")))]
    limit = session.options.limit("pencil")
    dominoes = [proof_task(session, folder / f"{name}.non", limit) for name in DOMINO_SECONDS]
    solvers = [CrossgrainProver(tools.crossgrain), Nonogrid(tools.nonogrid), Nonogrid(tools.nonogrid_sat)]
    columns = session.compare(solvers, survey + dominoes)

    ours, plain, with_sat = (column[: len(survey)] for column in columns)
    targets = [
        _in_total(ours, plain),
        ahead_on_each(tools.nonogrid.name, ours, plain),
        ahead_on_each(tools.nonogrid_sat.name, ours, with_sat),
    ]
    for (name, most), own in zip(DOMINO_SECONDS.items(), columns[0][len(survey) :], strict=True):
        met = own.decided and own.search <= most if own.ran else None
        targets.append(Target(f"Nonogram {name}", f"{most:g} s", cell(own, limit), met))
    rows = [
        [task.grid.stem, *(cell(result, task.limit) for result in results)]
        for task, *results in zip(survey + dominoes, *columns, strict=True)
    ]
    header = ["Puzzle", *(solver.name for solver in solvers)]
    return Section("Nonograms", targets, ["Each time is that of the whole process.", table(header, rows)])


def _in_total(ours: Sequence[Result], theirs: Sequence[Result]) -> Target:
    measured, met = "-", None
    if ran(ours) and decided(ours) < len(ours):
        measured, met = f"{decided(ours)} of {len(ours)} solved", False
    elif ran(ours) and decided(theirs) == len(theirs):
        own, other = (sum(result.search for result in column) for column in (ours, theirs))
        measured, met = f"{duration(own)} against {duration(other)}", own <= other
    return Target("Nonograms", "all solved, in no more total time than nonogrid", measured, met)


def ahead_on_each(peer: str, ours: Sequence[Result], theirs: Sequence[Result]) -> Target:
    """A puzzle on which the peer ran out of time counts too."""
    target = f"ahead of {peer} on each that takes it over {duration(WORTH_COMPARING)}"
    pairs = [
        (own, other)
        for own, other in zip(ours, theirs, strict=True)
        if other.status is Status.STOPPED or (other.decided and other.search > WORTH_COMPARING)
    ]
    if not pairs or not ran(ours):
        return Target("Nonograms", target, "-", None)
    ahead = sum(own.decided and (not other.decided or own.search < other.search) for own, other in pairs)
    return Target("Nonograms", target, f"{ahead} of {len(pairs)}", ahead == len(pairs))
