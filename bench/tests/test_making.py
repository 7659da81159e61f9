"""The suites for `make`, `grade` and `hint` read their programs rightly, and can miss their targets."""

from math import inf

import pytest

from harness.suites.books import Book, is_in_proportion
from harness.suites.grades import spearman
from harness.suites.hints import is_right_and_new, loop_progress, loop_sides, sudoku_progress
from harness.suites.made_puzzles import Tally
from harness.suites.make_sudoku import ahead_of_all, from_solo, is_as_asked


def test_a_sudoku_of_solo_is_read_and_its_symmetry_checked() -> None:
    puzzle = from_solo("3x3:a1_2zzw3_4a")
    assert puzzle == ".12" + "." * 75 + "34."
    assert is_as_asked(puzzle, "rotational")
    assert is_as_asked("5" + puzzle[1:], "none")
    assert not is_as_asked("5" + puzzle[1:], "rotational")
    assert not is_as_asked(puzzle[1:], "none")


def test_making_must_beat_every_peer() -> None:
    assert ahead_of_all("", 1, [2, inf]).met
    assert ahead_of_all("", 3, [2, 9]).met is False
    assert ahead_of_all("", inf, [2, 9]).met is False
    assert ahead_of_all("", 1, [2, None]).met is None


def test_spearman_uses_ranks_and_shares_ties() -> None:
    assert spearman([1, 2, 300], [3, 2, 1]) == pytest.approx(-1)
    assert spearman([1, 2, 2, 3], [1, 3, 2, 4]) == pytest.approx(0.9**0.5)
    assert spearman([1, 1, 1], [1, 2, 3]) is None
    assert spearman([], [1, 2, 3]) is None


def test_progress_is_written_as_hint_reads_it() -> None:
    sides = loop_sides(["xx", "x."])
    assert loop_progress(dict(enumerate(sides)), 2) == "+-+-+\n| x |\n+x+-+\n| | x\n+-+x+\n"
    assert loop_progress({1: 1}, 1) == "+ +\n   \n+-+\n"
    assert sudoku_progress({0: 4, 10: 7}).split()[:3] == ["4........", ".7.......", "........."]


def test_a_hint_must_be_right_and_new() -> None:
    known, answer = {0: 4}, [4, 5, 6]
    assert is_right_and_new({1: 5}, known, answer)
    assert not any(is_right_and_new(hint, known, answer) for hint in [{}, {0: 4}, {1: 5, 2: 7}])


def test_every_made_puzzle_must_pass_every_check() -> None:
    assert Tally(8, 8, 8, 8).met(8)
    assert Tally(8, 8, None, 8).met(8) is None
    failures = [Tally(7, 7, 7, 7), Tally(8, 7, 8, 8), Tally(8, 8, 7, 8), Tally(8, 8, None, 7)]
    assert all(tally.met(8) is False for tally in failures)


def test_memory_may_not_grow_faster_than_the_pages() -> None:
    def books(*peaks: float) -> list[Book]:
        return [Book(pages // 2, pages, 1, peak) for pages, peak in zip([100, 400, 1600], peaks, strict=True)]

    assert is_in_proportion(books(20, 50, 170))
    assert not is_in_proportion(books(20, 50, 210))
