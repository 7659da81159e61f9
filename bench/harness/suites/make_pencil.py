"""Making Slitherlinks, Star Battles, Nurikabes and killer sudoku on one thread."""

from statistics import median

from ..making import LEVELS, make, time_taken
from ..report import Section, Target, table
from ..session import Session

SIDES = {"slitherlink": 10, "starbattle": 10, "nurikabe": 10, "killer": 9}
SEEDS = range(1, 12)
MEDIAN_SECONDS = 0.3
NOTE = "The median and the slowest time of the whole process, which makes one puzzle."


def run(session: Session) -> Section:
    """A kind is judged by its slowest level."""
    targets, rows = [], []
    for kind, side in SIDES.items() if session.tools.crossgrain.path else []:
        flags = [["--size", str(side), "--seed", str(seed)] for seed in session.sample(SEEDS)]
        levels = [[make(session, kind, level, 1, *each)[1] for each in flags] for level in LEVELS]
        worst, work = max(map(median, levels)), f"Making a {side}x{side} `{kind}`"
        wanted = f"a median of {MEDIAN_SECONDS:g} s at each level"
        targets.append(Target(work, wanted, f"{time_taken(worst)} at the slowest", worst <= MEDIAN_SECONDS))
        rows.append([kind, *(f"{time_taken(median(times))}, {time_taken(max(times))}" for times in levels)])
    return Section("Making pencil puzzles", targets, [NOTE, table(["Kind", *LEVELS], rows)])
