"""The checkers accept right answers and refuse wrong ones, and no wrong answer gets a time."""

from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from harness.check import WrongAnswer, check_fill, check_result, cross_check, mean_score
from harness.data import WordList
from harness.finds import count_finds
from harness.model import Goal, Result, Solver, Status, Task
from harness.options import Options
from harness.session import Session
from harness.store import Store
from harness.tools import Tool

GRID = ["CAT", ".#.", "..."]
FILL = ["CAT", "O#O", "WET"]
SCORES = {"COW": 50, "TOT": 60, "WET": 70, "WIT": 49, "COT": 50, "TAT": 50}
FILLED = Result(Status.FILLED, 0.1, 0.2, fills=[FILL])


@pytest.fixture
def task(tmp_path: Path) -> Task:
    (tmp_path / "grid.txt").write_text("\n".join(GRID))
    (tmp_path / "list.txt").write_text("".join(f"{word.lower()};{score}\n" for word, score in SCORES.items()))
    return Task(Goal.FILL, tmp_path / "grid.txt", WordList(tmp_path / "list.txt", tmp_path), 50, 1.0)


def test_a_typed_entry_need_not_be_listed_and_is_not_scored(task: Task) -> None:
    check_result(task, FILLED)
    assert mean_score(task, FILLED) == 60


@pytest.mark.parametrize(
    ("fill", "reason"),
    [
        (["CAT", "O#O"], "shape"),
        (["COT", "O#O", "WET"], r"cell \[0, 1\]"),
        (["CAT", "OXO", "WET"], r"cell \[1, 1\]"),
        (["CAT", "O#O", "W#T"], r"cell \[2, 1\]"),
        (["CAT", "O#O", "W.T"], r"cell \[2, 1\]"),
        (["CAT", "O#O", "WXT"], "WXT is not in the list"),
        (["CAT", "X#O", "WET"], "CXW is not in the list"),
        (["CAT", "O#O", "WIT"], "under the floor"),
        (["CAT", "O#O", "TOT"], "TOT is repeated"),
    ],
)
def test_a_wrong_fill_is_refused(fill: list[str], reason: str) -> None:
    with pytest.raises(WrongAnswer, match=reason):
        check_fill(GRID, fill, SCORES, 50)


def test_a_typed_entry_may_not_be_chosen_again() -> None:
    with pytest.raises(WrongAnswer, match="CAT is repeated"):
        check_fill(GRID, ["CAT", "A#O", "TAT"], {**SCORES, "CAT": 50}, 50)


@pytest.mark.parametrize(
    ("count", "fills", "reason"), [(1, [FILL], "counted 1"), (2, [], "printed 0"), (2, [FILL, FILL], "twice")]
)
def test_a_wrong_listing_is_refused(task: Task, count: int, fills: list[list[str]], reason: str) -> None:
    with pytest.raises(WrongAnswer, match=reason):
        check_result(replace(task, goal=Goal.LIST, expected=2), Result(Status.COUNTED, count=count, fills=fills))


def test_unfillable_is_refuted_by_the_record_or_by_a_fill(task: Task) -> None:
    unfillable = Result(Status.UNFILLABLE)
    with pytest.raises(WrongAnswer, match="published"):
        check_result(replace(task, expected=True), unfillable)
    assert [result.status for result in cross_check([unfillable, FILLED])] == [Status.WRONG, Status.FILLED]
    assert cross_check([unfillable, Result(Status.STOPPED)])[0] == unfillable


@pytest.mark.parametrize(("word", "finds"), [("AB", 8), ("BAB", 4), ("BBB", 4), ("A", 0), ("BBBB", 0)])
def test_finds_run_in_eight_directions_and_palindromes_count_once(word: str, finds: int) -> None:
    assert count_finds(["BBB", "BAB", "BBB"], [word]) == finds


@dataclass(frozen=True)
class Canned(Solver):
    answer: Result

    def run(self, task: Task) -> Result:
        return self.answer


def session(folder: Path, name: str, *, reuse_peers: bool = False) -> Session:
    (folder / name).mkdir()
    return Session(Options(reuse_peers=reuse_peers), folder / name, folder, Store(folder / "peers.json"))


def test_a_wrong_fill_has_no_time_and_fails_the_run(task: Task, tmp_path: Path) -> None:
    run = session(tmp_path, "run")
    result = run.measure(Canned(Tool("Crossgrain", tmp_path, "1"), replace(FILLED, fills=[GRID])), task)
    assert (result.status, result.search, run.crossgrain_failed) == (Status.WRONG, 0, True)


def test_stored_results_serve_only_the_same_peer_and_limit(task: Task, tmp_path: Path) -> None:
    peer = Canned(Tool("peer", tmp_path, "1"), FILLED)
    session(tmp_path, "first").measure(peer, task)
    slower = replace(peer, answer=replace(FILLED, search=0.5))
    second = session(tmp_path, "second", reuse_peers=True)
    assert second.measure(slower, task).search == 0.1
    assert list(second.reused) == ["peer"]
    assert second.measure(slower, replace(task, limit=2.0)).search == 0.5
    assert second.measure(replace(slower, tool=Tool("peer", tmp_path, "2")), task).search == 0.5
    assert session(tmp_path, "third").measure(slower, task).search == 0.5
