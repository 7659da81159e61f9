"""Word lists."""

import importlib.metadata
import importlib.resources
import pickle
from pathlib import Path

import pytest

from crossgrain import Crossword, InputError, WordList, WordSearch


def test_a_list_is_a_collection_of_scored_words() -> None:
    words = WordList([("T-Rex", 55), "cat", ("act", 70)])
    assert (len(words), list(words), words.score("trex")) == (3, ["T-Rex", "cat", "act"], 55)
    assert "CAT" in words and "dog" not in words
    assert words.matching("?c*") == [("act", 70)]
    assert words.anagrams("tac") == [("act", 70), ("cat", 50)]
    assert pickle.loads(pickle.dumps(words)).items() == words.items()
    assert "crossword" in WordList.builtin()


def test_a_loaded_list_needs_its_file_no_more(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    path.write_text("cat\ncow\nten\nwin\n")
    words = WordList.open(path)
    path.unlink()
    assert Crossword("C..\n.#.\n...", words=words).count() == 2
    assert Crossword("...", words=["dog"], prefer=words).fill().score == 100
    assert WordSearch("win", words=words).count() == 1


def test_the_first_lists_score_wins(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    path.write_text("cat;70\ndog;70\n")
    bans = WordList({"cat": 0})
    assert WordList.open(bans, path).items() == [("cat", 0), ("dog", 70)]
    assert WordList.open(path, bans).score("cat") == 70
    assert [str(fill) for fill in Crossword("...", words=[bans, path]).fills()] == ["DOG"]


def test_bad_lists_are_refused(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="absent: cannot read it"):
        WordList.open(tmp_path / "absent")
    with pytest.raises(InputError, match="score of 'cat'"):
        WordList({"cat": 65_536})
    with pytest.raises(TypeError, match="open"):
        WordList("words.txt")
    with pytest.raises(InputError, match="no pattern"):
        WordList(["cat"]).matching("[c")


def test_the_built_in_list_comes_with_its_notices() -> None:
    folder = importlib.resources.files("crossgrain") / "licences"
    assert {"LICENSE-APACHE", "LICENSE-MIT", "NOTICES.md", "FONT-LICENSE"} <= {file.name for file in folder.iterdir()}
    crates = (folder / "CRATES.txt").read_text(encoding="utf-8")
    assert all(f"\n{name} " in crates for name in ("petgraph", "pyo3", "encoding_rs"))
    assert "Permission is hereby granted" in crates and "\nproptest " not in crates
    assert "fills crosswords" in importlib.metadata.metadata("crossgrain").json["description"]
