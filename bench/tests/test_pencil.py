"""Pencil puzzles are read and their answers compared, and a set's target is judged fairly."""

from pathlib import Path

from harness.model import Result, Status
from harness.pencil import is_published_answer, pencil_kind, read_pencil
from harness.suites.nonograms import ahead_on_each
from harness.suites.pencil_puzzles import median_target


def timed(*seconds: float) -> list[Result]:
    """Zero stands for running out of time."""
    return [Result(Status.COUNTED, time) if time else Result(Status.STOPPED) for time in seconds]


def test_an_answer_is_compared_with_the_published_one(tmp_path: Path) -> None:
    (path := tmp_path / "killer-2" / "01.txt").parent.mkdir()
    path.write_text("2 2\n3 -\n3 -\n7 7\n4 4\n")
    path.with_suffix(".answer").write_text("2 2\n1 -\n2 1\n")
    puzzle = read_pencil(path)
    assert pencil_kind(path) == "killer"
    assert puzzle.grids[0] == {(0, 0): 3, (1, 0): 3}
    assert puzzle.regions() == [[(0, 0), (0, 1)], [(1, 0), (1, 1)]]
    assert all(is_published_answer(path, puzzle.symbols(text)) for text in ["1 .\n2 1\n", "2 2\n1 -\n2 1\n\n"])
    assert not any(is_published_answer(path, puzzle.symbols(text)) for text in ["1 1\n2 1\n", "2 1\n", ""])


def test_a_median_is_judged_against_the_better_peer() -> None:
    slow = timed(0, 0, 9)
    assert median_target("set", timed(1, 1, 0), [slow, timed(1, 2, 3)], 10).met
    assert median_target("set", timed(1, 1, 1), [slow, timed(1, 1.9, 3)], 10).met is False
    assert median_target("set", timed(1, 0, 0), [slow, slow], 10).met is False
    assert median_target("set", timed(1), [timed(9), [Result(Status.MISSING)]], 10).met is None


def test_a_nonogram_is_compared_only_if_the_peer_is_slow() -> None:
    theirs = timed(0.002, 0.02, 0)
    assert ahead_on_each("peer", timed(0.005, 0.01, 5), theirs).met
    assert ahead_on_each("peer", timed(0.001, 0.03, 5), theirs).measured == "1 of 2"
    assert ahead_on_each("peer", timed(0.001, 0.01, 0), theirs).met is False
