"""The checker of logic puzzles accepts a right answer, and refuses each sort of wrong one."""

from harness.puzzles import solves

FULL = "".join(str((3 * row + row // 3 + col) % 9 + 1) for row in range(9) for col in range(9))
LATIN = "".join(str((row + col) % 9 + 1) for row in range(9) for col in range(9))


def test_sudoku() -> None:
    assert solves("sudoku", "1" + "." * 80, FULL)
    assert not solves("sudoku", "2" + "." * 80, FULL)
    assert not solves("sudoku", "." * 81, LATIN)
    assert not solves("sudoku", "." * 81, FULL[:80])


def test_kakuro() -> None:
    puzzle = "# 4\\ 4\\\n\\4 . .\n\\4 . .\n"
    assert solves("kakuro", puzzle, "1331")
    assert not any(solves("kakuro", puzzle, answer) for answer in ["2222", "1313", "4004", "133"])


def test_nonogram() -> None:
    puzzle = "width 3\nrows\n1,1\n0\n1\n\ncolumns\n1\n1\n1\n"
    assert solves("nonogram", puzzle, "#.#....#.")
    assert not any(solves("nonogram", puzzle, answer) for answer in ["#.#...#..", "##......#", "#.#....#"])
