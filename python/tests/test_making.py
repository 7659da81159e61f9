"""Making, grading and hinting."""

from pathlib import Path

import pytest

import crossgrain
from crossgrain import Grade, InputError, Puzzle, Stopped


def test_a_made_puzzle_is_unique_and_has_its_grade() -> None:
    made = crossgrain.make("sudoku", difficulty="hard", seed=1)
    puzzle = Puzzle("sudoku", str(made))
    assert (puzzle.count(), puzzle.solve().grid) == (1, made.grid)
    assert puzzle.grade() == made.grade == Grade("hard", made.data["rating"])


def test_several_levels_make_a_book(tmp_path: Path) -> None:
    made = crossgrain.make_all("slitherlink", size=6, difficulty=["easy", "hard"], copies=2)
    assert [it.grade and it.grade.level for it in made] == ["easy", "easy", "hard", "hard"]
    crossgrain.save_book(made, tmp_path / "book.pdf", paper="6x9")
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(InputError, match="make_all"):
        crossgrain.make("sudoku", difficulty="easy,hard")


def test_hints_follow_the_progress(tmp_path: Path) -> None:
    puzzle = Puzzle("sudoku", "12.4\n.4.2\n2143\n4321")
    steps = puzzle.hints()
    filled = {(fact.row, fact.col): fact.value for step in steps for fact in step.conclusions}
    assert filled == {(0, 2): 3, (1, 0): 3, (1, 2): 1}
    assert str(puzzle.hint()).splitlines()[0] == str(steps[0]).splitlines()[0].removeprefix("1. ")
    assert "<svg" in steps[0].svg()

    (path := tmp_path / "so-far.txt").write_text("1234\n34.2\n2143\n4321")
    assert str(puzzle.hint(path)).startswith("Row 2, column 3 is 1.")
    [wrong] = puzzle.hints("1214\n.4.2\n2143\n4321")
    assert [fact.text for fact in wrong.mistakes] == ["row 1, column 3 is 1"]
    assert puzzle.hint(str(puzzle.solve())) is None


def test_what_has_no_grade_or_hint_says_why() -> None:
    empty = Puzzle("sudoku", "." * 81)
    for ask in (empty.grade, empty.hint):
        with pytest.raises(InputError, match="more than one solution"):
            ask()
        with pytest.raises(Stopped):
            ask(work_limit=1)
    with pytest.raises(InputError, match="no operation 'grade'"):
        Puzzle("crossword", "..\n..").grade()


def test_grading_a_batch_says_when_it_is_stopped() -> None:
    batch = [".2.4.4.221434321", "1..4.4.221434321"]
    with pytest.raises(Stopped) as stop:
        list(crossgrain.run("sudoku", "grade", batch, time_limit=0))
    assert stop.value.summary.stopped == "time_limit"
