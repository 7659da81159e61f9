"""The checker of made word searches accepts a right one, and refuses each kind of wrong one."""

import pytest

from harness.check import WrongAnswer
from harness.hidden import Key, check_puzzle

WORDS = ["CAT", "CATS"]
KEY: Key = {"CATS": ((0, 0), (0, 3)), "CAT": ((1, 0), (1, 2))}


def test_a_word_may_be_read_within_another() -> None:
    check_puzzle(["CATS", "CATX", "XXXX", "XXXX"], 4, WORDS, KEY, ["STA"])


@pytest.mark.parametrize(
    ("grid", "key", "fault"),
    [
        ("CATS CATX XXXX", KEY, "not 4x4"),
        ("CATS CATX XXXX XXXX", {"CATS": KEY["CATS"]}, "does not list"),
        ("CATS CAXX XXXX XXXX", KEY, "CAT does not run"),
        ("CATS TACX XXXX XXXX", {**KEY, "CAT": ((1, 2), (1, 0))}, "CAT does not run"),
        ("CATS XXXX XXXX XXXX", {**KEY, "CAT": ((0, 0), (0, 2))}, "within another"),
        ("CATS CATX XXXX XTAC", KEY, "stray CAT"),
        ("CATS CATX XXXX DABX", KEY, "stray BAD"),
    ],
)
def test_a_wrong_puzzle_is_refused(grid: str, key: Key, fault: str) -> None:
    with pytest.raises(WrongAnswer, match=fault):
        check_puzzle(grid.split(), 4, WORDS, key, ["BAD"])
