"""How many of the published and themed grids two threads decide."""

from ..data import USUAL_FLOOR
from ..figures import decided, ran, tally
from ..model import Status
from ..plot import solved_against_time
from ..report import Section, Target
from ..session import Session
from ..solvers.blacksquare import Blacksquare
from ..solvers.crossgrain import Crossgrain
from ..solvers.ingrid import Ingrid
from .one_fill import describe_limits, fill_tasks, outcomes

WANTED, GRIDS = 112, 120


def run(session: Session) -> Section:
    """The other solvers have one thread, and share their runs with `one-fill` if the limits are equal."""
    tools, limit = session.tools, session.options.limit("decide")
    tasks = fill_tasks(session, limit)
    one, two = Crossgrain(tools.crossgrain), Crossgrain(tools.crossgrain, threads=2)
    solvers = [two, Ingrid(tools.ingrid), Blacksquare(tools.blacksquare), one.overlap(), one]
    ours, ingrid, *_ = columns = session.compare(solvers, tasks, rivals=solvers[1:4])

    title = f"Grids decided at floor {USUAL_FLOOR}"
    blocks = [describe_limits(session, len(tasks), limit), outcomes(solvers, columns)]
    measured, met = "-", None
    if ran(ours):
        measured, met = f"{decided(ours)} of {len(tasks)}", decided(ours) * GRIDS >= WANTED * len(tasks)
        agreed = sum(a.status is b.status is Status.UNFILLABLE for a, b in zip(ours, ingrid, strict=True))
        left = [f"{t.grid.parent.name}/{t.grid.stem}" for t, r in zip(tasks, ours, strict=True) if not r.decided]
        blocks.append(
            f"Crossgrain's unfillable grids: {tally(ours, Status.UNFILLABLE)}; ingrid_core confirms {agreed}."
        )
        blocks.append(f"Undecided by Crossgrain: {', '.join(left) or 'none'}.")
    blocks.append(
        solved_against_time(session.folder / "decided", title, solvers, columns, session.options.limit("rival"))
    )
    target = Target(f"Grids decided, two threads, {limit:g} s each", f"{WANTED} of {GRIDS}", measured, met)
    return Section(title, [target], blocks)
