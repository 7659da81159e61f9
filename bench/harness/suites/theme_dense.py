"""Packing the patterns of the Romanian Crosswords Competition with theme words, by `--best`."""

from itertools import product
from statistics import median
from string import ascii_uppercase

from ..check import chosen_entries
from ..data import WordList, read_grid
from ..dialogue import ask, is_right
from ..model import Goal, Task
from ..report import Section, Target, table
from ..session import Session

WANTED = 170


def run(session: Session) -> Section:
    """A fill scores the total length of its theme words."""
    limit, rows, totals = session.options.limit("record"), [], []
    grids = sorted((session.data.folder / "theme-dense" / "grids").iterdir())
    for grid in session.sample(grids) if session.tools.crossgrain.path else []:
        task = Task(Goal.FILL, grid, _words(session, grid.stem.partition("-")[0]), 0, limit)
        # The competition has no rule against near repeats.
        reply = ask(session, "solve", task, "--best", "--min-score", "0", "--allow-near-repeats")
        pattern = read_grid(grid)
        fills = [
            line["grid"] for line in reply.of_type("solution") if is_right(session, task, pattern, line["grid"], 0)
        ]
        totals.append(sum(task.words.scores[word] for fill in fills for word in chosen_entries(pattern, fill)))
        rows.append([grid.stem, totals[-1]])
    measured, met = (f"{median(totals):g}", median(totals) >= WANTED) if totals else ("-", None)
    target = Target(f"Theme-dense patterns, two threads, {limit:g} s each", f"a median of {WANTED}", measured, met)
    return Section("Theme-dense fills", [target], [table(["Pattern", "Score"], rows)])


def _words(session: Session, year: str) -> WordList:
    """The year's theme words, each scoring its length. Other words, and any two letters, score nothing."""
    folder = session.data.folder / "theme-dense"
    theme, others = ((folder / name).read_text().upper().split() for name in (f"theme-{year}.txt", "dictionary.txt"))
    pairs = map("".join, product(ascii_uppercase, repeat=2))
    scores = dict.fromkeys([*others, *pairs], 0) | {word: len(word) for word in theme}
    path = session.data.scratch / f"theme-{year}.dict"
    path.write_text("".join(f"{word};{score}\n" for word, score in scores.items()))
    return session.data.word_list(path)
