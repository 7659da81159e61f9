"""Reads sudoku, kakuro and nonograms and checks their answers, sharing no code with any solver."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from .pencil import pencil_kind

# The cells of a kakuro's run, counted along the white cells, and their sum.
Run = tuple[list[int], int]
Clues = list[list[int]]


def kind_of(path: Path) -> str:
    """A nonogram is known by its extension, and a kakuro by its clues."""
    if kind := pencil_kind(path):
        return kind
    return "nonogram" if path.suffix == ".non" else "kakuro" if "\\" in path.read_text() else "sudoku"


def puzzles_in(path: Path) -> list[str]:
    """A file of sudoku has one on each line."""
    return path.read_text().split() if kind_of(path) == "sudoku" else [path.read_text()]


def sudoku_groups() -> Iterator[list[int]]:
    """The cells of each row, column and box."""
    for n in range(9):
        yield [9 * n + i for i in range(9)]
        yield [9 * i + n for i in range(9)]
        yield [27 * (n // 3) + 3 * (n % 3) + 9 * (i // 3) + i % 3 for i in range(9)]


SUDOKU_GROUPS = list(sudoku_groups())


def kakuro_runs(puzzle: str) -> list[Run]:
    """Every run that has a clue."""
    squares = {(r, c): text for r, row in enumerate(puzzle.splitlines()) for c, text in enumerate(row.split())}
    white = {place: index for index, place in enumerate(place for place in squares if squares[place] == ".")}
    runs = []
    for (row, col), text in squares.items():
        for total, (down, across) in zip(text.split("\\"), [(1, 0), (0, 1)], strict=False):
            if total.isdigit():
                ray = ((row + far * down, col + far * across) for far in range(1, len(squares)))
                runs.append(([white[place] for place in takewhile(white.__contains__, ray)], int(total)))
    return runs


def nonogram_clues(puzzle: str) -> tuple[Clues, Clues]:
    """The runs of the rows, and of the columns."""

    def under(key: str) -> Clues:
        lines = takewhile(lambda line: line[:1].isdigit(), puzzle.partition(f"\n{key}\n")[2].splitlines())
        return [[int(run) for run in line.split(",") if int(run)] for line in lines]

    return under("rows"), under("columns")


def solves(kind: str, puzzle: str, answer: str) -> bool:
    """An answer has a symbol for each cell that takes one, row after row: a digit, or `#` or `.`."""
    if kind == "sudoku":
        return bool(re.fullmatch(puzzle.replace(".", "[1-9]"), answer)) and all(
            len({answer[cell] for cell in group}) == 9 for group in SUDOKU_GROUPS
        )
    if kind == "kakuro":
        return bool(re.fullmatch("[1-9]" * puzzle.count("."), answer)) and all(
            len(digits := {int(answer[cell]) for cell in cells}) == len(cells) and sum(digits) == total
            for cells, total in kakuro_runs(puzzle)
        )
    rows, columns = nonogram_clues(puzzle)
    width = len(columns)
    lines = [answer[at : at + width] for at in range(0, len(answer), width)] + [
        answer[at::width] for at in range(width)
    ]
    runs = [[len(run) for run in re.findall("#+", line)] for line in lines]
    return len(answer) == width * len(rows) and runs == rows + columns
