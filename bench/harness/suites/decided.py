"""How many of the published and themed grids two threads decide."""

from dataclasses import replace

from ..data import USUAL_FLOOR
from ..figures import cell, decided, ran, tally
from ..model import Result, Status
from ..plot import solved_against_time
from ..report import Section, Target, table
from ..session import Session
from ..solvers.blacksquare import Blacksquare
from ..solvers.crossgrain import Crossgrain
from ..solvers.ingrid import Ingrid
from .one_fill import describe_limits, fill_tasks, outcomes

WANTED, WANTED_AT_LENGTH, GRIDS = 115, 118, 120
# A grid that takes more seconds than this gets a row.
SLOW = 2.0


def run(session: Session) -> Section:
    """The other solvers have one thread, and share their runs with `one-fill` if the limits are equal."""
    tools, limit = session.tools, session.options.limit("decide")
    tasks = fill_tasks(session, limit)
    one, two = Crossgrain(tools.crossgrain), Crossgrain(tools.crossgrain, threads=2)
    solvers = [two, Ingrid(tools.ingrid), Blacksquare(tools.blacksquare), one.overlap(), one]
    ours, ingrid, *_ = columns = session.compare(solvers, tasks, rivals=solvers[1:4])

    title = f"Grids decided at floor {USUAL_FLOOR}"
    blocks = [describe_limits(session, len(tasks), limit), outcomes(solvers, columns)]
    longer = session.options.limit("stubborn")
    again = [
        r if r.decided else session.measure(two, replace(t, limit=longer)) for t, r in zip(tasks, ours, strict=True)
    ]
    if ran(ours):
        agreed = sum(a.status is b.status is Status.UNFILLABLE for a, b in zip(ours, ingrid, strict=True))
        slow = [(t, r) for t, r in zip(tasks, again, strict=True) if not r.decided or r.search > SLOW]
        blocks.append(
            f"Crossgrain's unfillable grids: {tally(ours, Status.UNFILLABLE)}; ingrid_core confirms {agreed}."
        )
        blocks.append(table(["Slow grid", "Answer", "Search"], [[t.name, r.status, cell(r, longer)] for t, r in slow]))
    blocks.append(
        solved_against_time(session.folder / "decided", title, solvers, columns, session.options.limit("rival"))
    )
    return Section(title, [_target(ours, limit, WANTED), _target(again, longer, WANTED_AT_LENGTH)], blocks)


def _target(results: list[Result], limit: float, wanted: int) -> Target:
    measured, met = "-", None
    if ran(results):
        measured, met = f"{decided(results)} of {len(results)}", decided(results) * GRIDS >= wanted * len(results)
    return Target(f"Grids decided, two threads, {limit:g} s each", f"{wanted} of {GRIDS}", measured, met)
