"""The checkers of made puzzles tell one solution from none and from several."""

from collections import Counter
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from harness.backtrack import Codewords, count_nonogram
from harness.paths import PROJECT


def example(name: str) -> str:
    return (PROJECT / "puzzles" / name).read_text()


def numbered(text: str) -> str:
    """With numbers for labels, as `make` writes them."""
    return "".join(str(ord(symbol)) if symbol.isalpha() else symbol for symbol in text)


def test_nonograms_are_counted_as_by_brute_force() -> None:
    def clues(lines: list[str]) -> str:
        return "".join((",".join(str(len(run)) for run in line.split()) or "0") + "\n" for line in lines)

    def puzzle(cells: str) -> str:
        rows, columns = [cells[at : at + 4] for at in (0, 4, 8)], [cells[at::4] for at in range(4)]
        return f"width 4\nheight 3\nrows\n{clues(rows)}columns\n{clues(columns)}"

    counts = Counter(puzzle("".join(cells)) for cells in product("# ", repeat=12))
    sample = Random(0).sample(sorted(counts), 300)
    assert {count_nonogram(text) for text in sample} == {1, 2}
    assert all(count_nonogram(text) == min(counts[text], 2) for text in sample)


def test_nonograms_from_files() -> None:
    assert count_nonogram(example("nonogram/cup.non")) == 1
    assert count_nonogram(example("nonogram/diagonals.non")) == 2
    assert count_nonogram("width 2\nrows\n2\n0\ncolumns\n1\n0\n") == 0
    assert count_nonogram("width 2\nrows\n1,1\ncolumns\n1\n1\n") == 0


def test_codewords_are_counted_as_by_brute_force() -> None:
    seen = set()
    for seed in range(60):
        words = {"".join(letters) for letters in Random(seed).sample(list(product("ABCDE", repeat=3)), 15)}
        keys = [(a, b, c, d) for a, b, c, d in permutations("ABCDE", 4) if {a + b + a, a + c + d} <= words]
        count = Codewords(words).count("1 2 1\n3 # #\n4 # #\n")
        assert count == min(len(keys), 2)
        given = sum(key[3] == "E" for key in keys)
        assert Codewords(words).count("1 2 1\n3 # #\n4 # #\n\n4=E\n") == min(given, 2)
        seen.add(count)
    assert seen == {0, 1, 2}


SUDOKU = "49....6..\n.....43..\n2..6.15..\n...52.9..\n.6..7..2.\n..7.46...\n..54.2..9\n..27.....\n..9....41\n"
ROWS_AS_CAGES = "9 9\n" + "45 . . . . . . . .\n" * 9 + "".join(f"{row} " * 9 + "\n" for row in range(9))


@pytest.mark.parametrize(
    ("kind", "puzzle", "count"),
    [
        ("sudoku", SUDOKU, 1),
        ("sudoku", SUDOKU.replace("4", ".").replace("9", "."), 2),
        ("sudoku", SUDOKU.replace("49.", "494"), 0),
        ("kakuro", example("kakuro/small.txt"), 1),
        ("kakuro", example("kakuro/two-solutions.txt"), 2),
        ("killer", "9 9\n" + numbered(example("killer/nine.txt")), 1),
        ("killer", ROWS_AS_CAGES, 2),
        ("starbattle", numbered(example("starbattle/ten.txt")), 1),
        ("starbattle", "4 4 1\n" + "1 2 3 4\n" * 4, 2),
        ("slitherlink", example("slitherlink/wide.txt"), 1),
        ("slitherlink", "2 2\n3 .\n. .\n", 2),
        ("slitherlink", "2 2\n0 0\n0 0\n", 0),
        ("nurikabe", example("nurikabe/wide.txt"), 1),
        ("nurikabe", "2 2\n2 .\n. .\n", 2),
        ("nurikabe", "3 3\n1 . .\n. . .\n. . .\n", 0),
    ],
)
def test_cp_sat_counts_up_to_two(kind: str, puzzle: str, count: int) -> None:
    pytest.importorskip("ortools")
    from harness.scripts.count_made import counter

    assert counter(kind, Path())(puzzle) == count
