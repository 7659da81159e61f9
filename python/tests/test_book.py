"""Books."""

from pathlib import Path

import pytest

import crossgrain


def test_a_book_has_sections_of_any_kinds(tmp_path: Path) -> None:
    sections = {
        "Sea": crossgrain.make_all("wordsearch", ["seal", "walrus"], copies=2),
        "Farm": crossgrain.make_all("crossword", ["goat", "stoat", "toad", "cat"], copies=2, pick=3),
        "Numbers": [crossgrain.solve("sudoku", "1..4\n.41.\n.14.\n4..1\n")],
    }
    crossgrain.save_book(sections, tmp_path / "a.svg", title="Mixed", per_page=2, gutter="8mm", large_print=True)
    svg = (tmp_path / "a.svg").read_text(encoding="utf-8")
    for text in ("Mixed", "Farm", "Word search 2", "Criss-cross 4", "Sudoku 5", "Puzzle p. 4"):
        assert f">{text}</text>" in svg
    crossgrain.save_book(sections["Sea"], tmp_path / "a.pdf", paper="6x9", gutter=0.3, black_and_white=True)
    assert (tmp_path / "a.pdf").read_bytes().count(b"[0 0 432 648]") == 4


def test_a_book_that_cannot_be_made_is_not_written(tmp_path: Path) -> None:
    puzzles = [crossgrain.make("wordsearch", ["seal", "walrus"], size=20)]
    with pytest.raises(
        crossgrain.InputError, match="too small for 9 of these puzzles; lower the keyword `per_page` to 2"
    ):
        crossgrain.save_book(puzzles, tmp_path / "a.pdf", paper="a5", per_page=9)
    with pytest.raises(crossgrain.InputError, match="from 1 to 36"):
        crossgrain.save_book(puzzles, tmp_path / "a.pdf", per_page=-1)
    with pytest.raises(crossgrain.InputError, match="no puzzles"):
        crossgrain.save_book([], tmp_path / "a.pdf")
    with pytest.raises(crossgrain.InputError, match="written as"):
        crossgrain.save_book(puzzles, tmp_path / "a.txt")
    assert list(tmp_path.iterdir()) == []
