"""How well `grade` ranks sudoku, against people's solving times and Sukaku Explainer's ratings."""

import csv
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from statistics import StatisticsError, correlation

from ..making import LEVELS, grade
from ..report import Section, Target, table
from ..session import Session

LEAST_CORRELATION = 0.75


def run(session: Session) -> Section:
    """Only people's times have a target."""
    if not session.tools.crossgrain.path:
        return Section("Grades", [], [])
    folder = session.data.folder / "sudoku"
    played = csv.DictReader((folder / "rated-by-play.csv").read_text().splitlines())
    explained = map(str.split, (folder / "rated-by-explainer.txt").read_text().splitlines())
    sets = {
        "People's times": [(row["Sudoku Puzzle"], float(row["D_TO"])) for row in played],
        "Sukaku Explainer": [(puzzle, float(rating)) for _, puzzle, rating in explained],
    }
    rows, correlations = [], []
    for name, rated in sets.items():
        puzzles, theirs = zip(*session.sample(rated), strict=True)
        grades = grade(session, "sudoku", puzzles)
        correlations.append(rho := spearman([line["rating"] for line in grades], theirs))
        levels = Counter(line["level"] for line in grades)
        rows.append([name, len(puzzles), _figure(rho), *(levels[level] for level in LEVELS)])
    rho = correlations[0]
    met = None if rho is None else rho >= LEAST_CORRELATION
    target = Target("`grade` against people's times", f"Spearman {LEAST_CORRELATION}", _figure(rho), met)
    return Section("Grades", [target], [table(["Against", "Puzzles", "Spearman", *LEVELS], rows)])


def spearman(ours: Sequence[float], theirs: Sequence[float]) -> float | None:
    """The correlation of the ranks, where ties share their mean rank. None if either side gives no order."""
    try:
        return correlation(_ranks(ours), _ranks(theirs))
    except StatisticsError:
        return None


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def _figure(rho: float | None) -> str:
    return "-" if rho is None else f"{rho:.3f}"
