"""The manual's examples run."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


def run_examples(page: str) -> None:
    examples = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_the_models_run() -> None:
    run_examples("modelling.md")


def test_the_logic_puzzles_are_made(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    run_examples("making.md")
    assert (tmp_path / "sudoku.pdf").read_bytes().startswith(b"%PDF")


def test_the_book_is_made(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    run_examples("books.md")
    assert (tmp_path / "mixed.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.filterwarnings("ignore:there is no clue for")
def test_the_examples_run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    run_examples("python.md")
    saved = {path.name for path in tmp_path.iterdir()}
    assert saved == {"mini.pdf", "mini.ipuz", "arctic.pdf", "farm.ipuz", "book.pdf"}
