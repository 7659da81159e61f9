"""The scores of fills: known optima, `--best` beside ingrid_core, and the default of no floor."""

from dataclasses import replace
from statistics import fmean, median

from ..check import chosen_entries, mean_score
from ..data import USUAL_FLOOR, WordList, read_grid
from ..dialogue import Reply, ask, is_right
from ..figures import duration
from ..model import Goal, Status, Task
from ..report import Section, Target, table
from ..session import Session
from ..solvers.ingrid import Ingrid
from .one_fill import fill_tasks

VALUES = {1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ"}
LETTER_VALUES = {letter: value for value, letters in VALUES.items() for letter in letters}

# Grid, list, best known sum of letter values, whether that is a known optimum.
RECORDS = [
    ("05.01", "dict-35", 52, True),
    ("05.02", "dict-55", 60, True),
    ("05.04", "dict-80", 82, True),
    ("19.05", "dict-80", 777, False),
]
# The sum that the release reaches on the one with no known optimum.
RELEASE_SUM = 858
BEST_SECONDS = 2.0


def run(session: Session) -> Section:
    """Three parts, each with its own targets."""
    parts = [part(session) for part in (_records, _best, _no_floor)] if session.tools.crossgrain.path else []
    return Section("Good fills", [t for targets, _ in parts for t in targets], [text for _, text in parts])


def _fill(session: Session, task: Task, reply: Reply) -> list[str] | None:
    """The reply's fill, if it has one and it is right."""
    fills = [line["grid"] for line in reply.of_type("solution")]
    return fills[0] if fills and is_right(session, task, read_grid(task.grid), fills[0], max(task.floor, 1)) else None


def _scores(task: Task, fill: list[str]) -> list[int]:
    return [task.words.scores[word] for word in chosen_entries(read_grid(task.grid), fill)]


def _scored_by_letters(session: Session, name: str) -> WordList:
    words = (session.data.folder / "optimise" / f"{name}.txt").read_text().upper().split()
    path = session.data.scratch / f"{name}.dict"
    path.write_text("".join(f"{word};{sum(LETTER_VALUES[letter] for letter in word)}\n" for word in words))
    return session.data.word_list(path)


def _records(session: Session) -> tuple[list[Target], str]:
    targets, rows, limit = [], [], session.options.limit("record")
    for grid, words, record, is_optimum in session.sample(RECORDS):
        path = session.data.folder / "optimise" / f"grid-{grid}.txt"
        task = Task(Goal.FILL, path, _scored_by_letters(session, words), 0, limit)
        reply = ask(session, "solve", task, "--best")
        total = sum(LETTER_VALUES.get(letter, 0) for letter in "".join(_fill(session, task, reply) or []))
        proved = bool(reply.summary.get("optimal"))
        measured = f"{total}, {'proved' if proved else 'not proved'}, in {duration(reply.seconds)}"
        wanted = f"{record}, proved" if is_optimum else f"at least {RELEASE_SUM}"
        met = total == record and proved if is_optimum else total >= RELEASE_SUM
        targets.append(Target(f"Letter sum of {grid}", wanted, measured, met))
        rows.append([grid, words, record, measured])
    return targets, table(["Grid", "List", "Best known", "Crossgrain, whole process"], rows)


def _best(session: Session) -> tuple[list[Target], str]:
    means, ceiling = [], max(session.data.spread.scores.values())
    for task in fill_tasks(session, session.options.limit("rival")):
        theirs = session.measure(Ingrid(session.tools.ingrid), task)
        if theirs.status is Status.FILLED:
            fill = _fill(session, task, ask(session, "solve", replace(task, limit=BEST_SECONDS), "--best"))
            means.append((fmean(_scores(task, fill)) if fill else 0.0, mean_score(task, theirs)))
    work, wanted = f"`--best` for {BEST_SECONDS:g} s", "above ingrid_core on every grid that it fills"
    if not means:
        return [Target(work, wanted, "-", None)], "ingrid_core filled no grid."
    ahead = sum(ours > theirs or ours == ceiling for ours, theirs in means)
    our_mean, their_mean = map(fmean, zip(*means, strict=True))
    text = f"With `--best`, the mean score is {our_mean:.2f} against {their_mean:.2f}; the ceiling is {ceiling}."
    return [Target(work, wanted, f"{ahead} of {len(means)}", ahead == len(means))], text


def _no_floor(session: Session) -> tuple[list[Target], str]:
    tasks = [replace(task, floor=0) for task in fill_tasks(session, session.options.limit("decide"))]
    times, weak = [], []
    for task in tasks:
        reply = ask(session, "solve", task)
        if fill := _fill(session, task, reply):
            weak.append(sum(score < USUAL_FLOOR for score in _scores(task, fill)))
        if fill or reply.summary["status"] == "unsolvable":
            times.append(reply.seconds)
    some = [count for count in weak if count]
    text = (
        f"With no floor, {len(weak)} grids are filled, the slowest in {duration(max(times, default=0))}. "
        f"{len(some)} have words under {USUAL_FLOOR}: a median of {median(some or [0]):g}, at most {max(some or [0])}."
    )
    measured = f"{len(times)} of {len(tasks)}"
    return [Target("Grids decided with no floor", "all", measured, len(times) == len(tasks))], text
