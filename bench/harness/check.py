"""Checks crossword answers, sharing no code with any solver."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from .data import read_grid
from .model import Goal, Result, Status, Task
from .pencil import is_published_answer, pencil_kind
from .puzzles import kind_of, puzzles_in, solves

BLOCK, EMPTY = "#", "."


class WrongAnswer(Exception):
    """An answer breaks the rule that the message names."""


def runs(rows: Sequence[str]) -> list[str]:
    """Every run of two or more open cells, across and then down."""
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return [run for line in lines for run in line.split(BLOCK) if len(run) > 1]


def chosen_entries(grid: Sequence[str], fill: Sequence[str]) -> list[str]:
    """The entries of a fill that were not typed in full."""
    return [word for pattern, word in zip(runs(grid), runs(fill), strict=True) if EMPTY in pattern]


def mean_score(task: Task, result: Result) -> float:
    """The mean score of the chosen entries of a checked fill."""
    return fmean(task.words.scores[word] for word in chosen_entries(read_grid(task.grid), result.fills[0]))


def check_fill(grid: Sequence[str], fill: Sequence[str], scores: Mapping[str, int], floor: int) -> None:
    """The fill keeps the grid, and each chosen entry is listed at the floor or above and appears once."""
    if list(map(len, fill)) != list(map(len, grid)):
        raise WrongAnswer("the fill is not the grid's shape")
    for row, (givens, letters) in enumerate(zip(grid, fill, strict=True)):
        for col, (given, letter) in enumerate(zip(givens, letters, strict=True)):
            if not (letter.isalnum() if given == EMPTY else letter == given):
                raise WrongAnswer(f"cell [{row}, {col}] is {letter!r} where the grid has {given!r}")
    entries = runs(fill)
    for word in chosen_entries(grid, fill):
        if word not in scores:
            raise WrongAnswer(f"{word} is not in the list")
        if scores[word] < floor:
            raise WrongAnswer(f"{word} scores {scores[word]}, under the floor")
        if entries.count(word) > 1:
            raise WrongAnswer(f"{word} is repeated")


def check_proofs(task: Task, result: Result) -> None:
    """Each logic puzzle is said to have one solution, and the one printed is right."""
    kind, puzzles = kind_of(task.grid), puzzles_in(task.grid)
    if not result.count == len(result.fills) == len(puzzles):
        raise WrongAnswer(f"of {len(puzzles)} puzzles, {len(result.fills)} solved and {result.count} proved unique")
    for number, (puzzle, [answer]) in enumerate(zip(puzzles, result.fills, strict=True), 1):
        if not (is_published_answer(task.grid, answer) if pencil_kind(task.grid) else solves(kind, puzzle, answer)):
            raise WrongAnswer(f"the answer to puzzle {number} is wrong")


def check_result(task: Task, result: Result) -> None:
    """A decided result agrees with what is known, and its fills are right and all different."""
    if task.goal is Goal.PROVE:
        return check_proofs(task, result)
    if task.goal is Goal.FILL:
        filled = result.status is Status.FILLED
        if filled and len(result.fills) != 1:
            raise WrongAnswer(f"printed {len(result.fills)} fills, not one")
        if task.expected is not None and filled != bool(task.expected):
            raise WrongAnswer(f"{result.status}, against the published answer")
    elif result.count != task.expected:
        raise WrongAnswer(f"counted {result.count}, not {task.expected}")
    elif (result.fills or task.goal is Goal.LIST) and len(result.fills) != result.count:
        raise WrongAnswer(f"printed {len(result.fills)} fills, not {result.count}")
    if len(set(map(tuple, result.fills))) != len(result.fills):
        raise WrongAnswer("a fill is printed twice")
    grid = read_grid(task.grid)
    for fill in result.fills:
        check_fill(grid, fill, task.words.scores, task.floor)


def cross_check(results: Sequence[Result]) -> list[Result]:
    """Of checked results for one task, mark as wrong any "unfillable" that another's fill refutes."""
    if all(result.status is not Status.FILLED for result in results):
        return list(results)
    return [
        replace(result, status=Status.WRONG, note="unfillable, but another solver filled it")
        if result.status is Status.UNFILLABLE
        else result
        for result in results
    ]
