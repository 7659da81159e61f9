"""Filling crosswords."""

import itertools
import json
import os
import pickle
import warnings
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from conftest import Command

from crossgrain import Crossword, InputError, InputWarning, Stopped, Unsolvable, WordList

GRID = "C..\n.#.\n..."
WORDS = ["cat", "cow", "ten", "win"]
FILLS = {"CAT\nO#E\nWIN", "COW\nA#I\nTEN"}


def test_a_fill_has_its_grid_entries_and_score() -> None:
    fill = Crossword("CA.\n.#.\n...", words={"cat": 60, "cow": 50, "ten": 40, "win": 30}).fill()
    assert (fill.grid, fill.score, fill["2d"]) == (["CAT", "O#E", "WIN"], 180, "TEN")
    assert [(entry.slot, entry.row, entry.col, entry.word) for entry in fill.entries][-1] == ("3A", 2, 0, "WIN")
    assert fill.notes[0].startswith("Mean score 45.0")


def test_a_seed_gives_the_commands_fill(command: Command, puzzles: Path) -> None:
    path = puzzles / "crossword" / "mini.txt"
    printed = command("crossword", "solve", path, "--seed", 7, "--threads", 1).stdout
    assert f"{Crossword(path).fill(seed=7)}\n" == printed


def test_fills_are_listed_counted_and_shared_out() -> None:
    grid = Crossword(GRID, words=WORDS)
    assert set(map(str, grid.fills())) == FILLS
    assert (grid.count(), grid.count(order="overlap"), grid.count(limit=1)) == (2, 2, 1)
    assert grid.count(part="1/2") + grid.count(part=(2, 2)) == 2
    assert len(list(grid.fills(min_difference=4))) == 2


def test_listing_is_lazy() -> None:
    grid = Crossword(["...."] * 4)
    fills = list(itertools.islice(grid.fills(), 600))
    assert len(set(fills)) == 600
    assert grid.check(fills[-1]) is None


def test_best_is_proved() -> None:
    words = [("cow", 50), ("ten", 60), ("win", 60), ("toy", 70), ("why", 20)]
    fill = Crossword("CAT\n.#.\n...", words=words, min_score=20).best()
    assert fill.summary and (fill.grid, fill.summary.optimal) == (["CAT", "O#E", "WIN"], True)


def test_candidates_have_verdicts() -> None:
    grid = Crossword(GRID, words=[*WORDS, "cup", "pea"])
    found = {it.word: (it.verdict, it.fill and it.fill["1A"]) for it in grid.candidates("1A")}
    assert found == {"CAT": ("fills", "CAT"), "COW": ("fills", "COW"), "CUP": ("dead", None)}
    with pytest.raises(InputError, match="no slot 9A"):
        next(grid.candidates("9A"))


def test_explain_names_slots_and_remedies() -> None:
    words = WordList({"cat": 50, "cow": 50, "ten": 50, "win": 20})
    assert Crossword(GRID, words=words).explain() is None
    impasse = Crossword("CAT\n.#.\n...", words=words, min_score=50).explain()
    assert impasse and "3A" in impasse.slots and impasse.message in str(impasse)
    assert (impasse.remedies[0].message, impasse.remedies[0].grid[2]) == ("Lower the floor to 20.", "WIN")
    assert impasse.svg().startswith("<svg")


def test_a_remedy_says_where_a_block_moves() -> None:
    impasse = Crossword("...#.....", words=["abab", "baba"]).explain()
    assert impasse and ([(0, 3)], [(0, 4)]) in [remedy.move_blocks for remedy in impasse.remedies]


def test_no_solution_is_not_stopped(endless: Crossword) -> None:
    with pytest.raises(Unsolvable, match=r"No solution: .*4"):
        Crossword("...#\n####\n....", words=["cat"]).fill()
    for search in (endless.fill, endless.count, endless.explain, endless.best):
        with pytest.raises(Stopped, match="work limit") as caught:
            search(work_limit=5)
        assert pickle.loads(pickle.dumps(caught.value)).summary.stopped == "work_limit"
    with pytest.raises(Stopped, match="time limit"):
        list(endless.fills(time_limit=0.01))


def test_settings_take_pythons_types() -> None:
    assert Crossword(GRID, words=WORDS, set={"1A": "cow"}).grid[0] == "COW"
    assert Crossword(GRID, words=WORDS, pattern={"1A": "T$"}).count() == 1
    assert Crossword(GRID, words=WORDS, min_score=[1, "3A=51"]).count() == 0
    assert Crossword(GRID, words=WORDS, exclude="win").count() == 0
    assert Crossword(GRID, words=WORDS, only=["1A"], title=None).count() == 2
    assert Crossword(["..."] * 3, words=["bit", "ice", "ten"], allow_repeats=True).count() == 1


def test_bad_input_has_the_commands_message(command: Command, tmp_path: Path) -> None:
    path = tmp_path / "grid.txt"
    path.write_text("...\n.[.\n")
    with pytest.raises(InputError) as caught:
        Crossword(path)
    assert command("crossword", "solve", path).stderr == f"error: {caught.value}\n"
    with pytest.raises(InputError, match=r"pathlib\.Path"):
        Crossword(str(path))


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"seed": -1}, InputError),
        ({"seed": 1.5}, TypeError),
        ({"threads": 0}, InputError),
        ({"time_limit": float("nan")}, InputError),
        ({"order": "random"}, InputError),
        ({"part": (0, 2)}, InputError),
        ({"words": WORDS}, TypeError),
    ],
)
def test_bad_options_are_refused(options: dict[str, object], error: type[Exception]) -> None:
    with pytest.raises(error):
        Crossword(GRID, words=WORDS).fill(**options)  # type: ignore[arg-type]


def test_oddities_are_warnings_at_the_callers_line() -> None:
    with pytest.warns(InputWarning, match="CAT") as caught:
        Crossword("CAT#...\n#######\nCAT####", words=WORDS)
    assert caught[0].filename == __file__


def test_results_draw_and_save(tmp_path: Path) -> None:
    grid = Crossword("CA.\n.#.\n...", words=WORDS, title="<Pets & co>")
    fill = grid.fill()
    for drawn in (grid._repr_svg_(), fill._repr_svg_()):
        assert ElementTree.fromstring(drawn or "").findtext("{*}title") == "<Pets & co>"
    fill.save(tmp_path / "a.pdf", paper="letter")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    fill.save(tmp_path / "a.ipuz")
    assert grid.check(tmp_path / "a.ipuz") is None
    with pytest.raises(InputError, match="no layout"):
        fill.save(tmp_path / "a.pdf", layout="sideways")  # type: ignore[arg-type]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.ipuz", "a.pdf"]


def test_an_unfilled_grid_is_saved(tmp_path: Path) -> None:
    grid = Crossword("CA.\n.#.\n...", words=WORDS, title="Ring")
    grid.save(tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", InputWarning)
        grid.save(tmp_path / "a.ipuz")
    assert Crossword(tmp_path / "a.ipuz", words=WORDS).grid == grid.grid
    assert json.loads((tmp_path / "a.ipuz").read_text())["title"] == "Ring"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
def test_saving_to_a_pipe_leaves_the_pipe(tmp_path: Path) -> None:
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    Crossword("CA.\n.#.\n...", words=WORDS).save(pipe)
    assert os.read(reader, 100) == b"CA.\n.#.\n...\n" and pipe.is_fifo()
    os.close(reader)


def test_the_fingerprint_is_the_commands(command: Command, tmp_path: Path) -> None:
    (tmp_path / "words").write_text("\n".join(WORDS))
    flags = ["--words", tmp_path / "words", "--min-score", 20, "--part", "1/2", "--json"]
    summary = json.loads(command("crossword", "count", "-", *flags, stdin=GRID + "\n").stdout)
    assert Crossword(GRID, words=WORDS, min_score=20, allow_repeats=False).fingerprint() == summary["fingerprint"]


def test_blocks_and_a_rebus_are_settings() -> None:
    edited = Crossword(["....."] * 3, words=WORDS, block=["R1C1"], set={"1A": "he{ar}t"})
    assert edited.grid == ["#HE{AR}T", ".....", "....#"]
    assert Crossword(["....."] * 3, words=WORDS, block="R1C1", symmetry="none").grid[2] == "....."


def test_words_are_required_and_preferred() -> None:
    fill = Crossword("CA.\n.#.\n...", words=WORDS, require=["tan"], prefer=["cow", "zoo"]).fill()
    assert (fill["2D"], fill.placed_favourites, fill.left_out_favourites) == ("TAN", ["COW"], ["ZOO"])
    impasse = Crossword(GRID, words=WORDS, require=["cat", "zoo"]).explain()
    assert impasse is not None
    assert (impasse.required, impasse.remedies[0].drop_required) == (["ZOO"], "ZOO")


def test_near_repeats_are_named_or_ruled_out() -> None:
    grid = "ATE#\n####\n...."
    (repeat,) = Crossword(grid, words=["eats"]).fill().near_repeats
    assert (repeat.slots, repeat.words, repeat.base) == (["1A", "2A"], ["ATE", "EATS"], "EAT")
    assert Crossword(grid, words=["eats", "moon"], no_near_repeats=True).count() == 1


def test_bans_are_a_setting_and_the_environment_is_not_read(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("CROSSGRAIN_WORDS", "missing")
    monkeypatch.setenv("CROSSGRAIN_BAN", "missing")
    assert Crossword(["IGLO."]).fill()["1A"] == "IGLOO"
    assert Crossword(["..."], words=["cat", "dog"], ban=["cat"]).count() == 1


def test_guesses_are_weighed(tmp_path: Path) -> None:
    (tmp_path / "guesses").write_text("1A,cat,0.5\n1A,cut,0.4\n1D,cow,0.9\n3A,win,0.9\n")
    grid = Crossword(GRID, words=["ten"], guesses=tmp_path / "guesses")
    fill = grid.fill()
    assert fill.grid == ["CAT", "O#E", "WIN"]
    assert [(entry.slot, entry.source) for entry in fill.doubtful] == [("1A", "guess")]
    with pytest.raises(InputError, match="one likeliest grid"):
        grid.count()


def test_a_grid_is_designed_around_a_theme(tmp_path: Path) -> None:
    design = Crossword.design({"ice cream": "Sundae base"}, size=(8, 7))
    assert design.grid[3] == design[design.theme[0]] == "ICECREAM"
    assert (design.counts.words, design.counts.blocks) == (len(design.entries), str(design).count("#"))
    with pytest.warns(InputWarning, match="there is no clue for 1A"):
        design.save(tmp_path / "mini.xd")
    assert "Sundae base" in (tmp_path / "mini.xd").read_text()

    (tmp_path / "start.txt").write_text("#....\n.....\n..E..\n.....\n....#\n")
    first, second = Crossword.designs(from_=tmp_path / "start.txt", limit=2)
    assert first.grid[2][2] == second.grid[2][2] == "E" and first != second
    with pytest.raises(Unsolvable, match="use 8 columns"):
        Crossword.design(["ice cream"], size=7)
