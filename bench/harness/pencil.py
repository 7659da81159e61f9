"""Reads the killer sudoku, Star Battle, Slitherlink and Nurikabe of the data's `logic/`, and their answers."""

from dataclasses import dataclass
from pathlib import Path

KINDS = ["killer", "starbattle", "slitherlink", "nurikabe"]

Place = tuple[int, int]


@dataclass(frozen=True)
class Pencil:
    """A puzzle. Each of `grids` has the numbers that are given; only killer has a second, of cages."""

    height: int
    width: int
    stars: int
    grids: list[dict[Place, int]]

    @property
    def places(self) -> list[Place]:
        """Every cell, row after row."""
        return [(row, col) for row in range(self.height) for col in range(self.width)]

    def regions(self) -> list[list[Place]]:
        """The cells that share a number in the last grid."""
        regions: dict[int, list[Place]] = {}
        for place, number in self.grids[-1].items():
            regions.setdefault(number, []).append(place)
        return list(regions.values())

    def symbols(self, answer: str) -> str:
        """A written answer with no size line and no spaces, and `-` for none."""
        return "".join("".join(answer.strip().splitlines()[-self.height :]).split()).replace(".", "-")


def pencil_kind(path: Path) -> str | None:
    """A set's folder is named for its kind, as `killer-9` is."""
    kind = path.parent.name.partition("-")[0]
    return kind if kind in KINDS else None


def read_pencil(path: Path) -> Pencil:
    """The puzzle in a file."""
    return parse_pencil(path.read_text())


def parse_pencil(puzzle: str) -> Pencil:
    """A line of sizes, then one grid or two of numbers, with `-` or `.` for none."""
    size, *rows = (line.split() for line in puzzle.replace(".", "-").splitlines() if line.strip())
    height, width, *stars = map(int, size)
    grids = [
        {(r, c): int(text) for r, row in enumerate(rows[top:][:height]) for c, text in enumerate(row) if text != "-"}
        for top in range(0, len(rows), height)
    ]
    return Pencil(height, width, sum(stars), grids)


def is_published_answer(path: Path, answer: str) -> bool:
    """Whether these symbols are those of the `.answer` file beside the puzzle."""
    return answer == read_pencil(path).symbols(path.with_suffix(".answer").read_text())
