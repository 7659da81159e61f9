"""Every kind by name, batches and makers."""

import json
from pathlib import Path

import pytest
from conftest import Command

import crossgrain
from crossgrain import Batch, Crossword, Find, InputError, Puzzle, Unsolvable, WordList, WordSearch

TWO_WAYS = ".2.4\n.4.2\n2143\n4321"
ONE_LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


@pytest.mark.parametrize("kind", crossgrain.kinds().values(), ids=crossgrain.kinds())
def test_each_kind_solves_its_example_as_the_command_does(kind: crossgrain.Kind, command: Command) -> None:
    puzzle = Puzzle(kind.name, kind.example)
    solution = puzzle.solve()
    printed = command(kind.name, "solve", "-", "--json", "--threads", 1, stdin=kind.example).stdout
    assert {"type": "solution", **solution.data} == json.loads(printed.splitlines()[0])
    # Checking a word search against the whole built-in list is slow by design.
    assert kind.name == "wordsearch" or puzzle.check(solution) is None
    assert solution.grid and solution.svg().startswith("<svg")


@pytest.mark.parametrize(
    "name", ["sudoku/two-solutions.txt", "kakuro/two-solutions.txt", "nonogram/diagonals.non", "codeword/lattice.txt"]
)
def test_shares_of_any_kind_make_up_the_whole(name: str, puzzles: Path) -> None:
    puzzle = Puzzle(name.partition("/")[0], puzzles / name)
    shared = [str(solution) for number in (1, 2, 3) for solution in puzzle.solve_all(part=(number, 3))]
    assert shared and sorted(shared) == sorted(map(str, puzzle.solve_all()))


def test_a_star_battle_takes_its_stars_and_a_slitherlink_its_address() -> None:
    assert crossgrain.count("starbattle", ["ABCDEFGH"] * 8, stars=2) == 2
    assert str(crossgrain.solve("slitherlink", "https://puzz.link/p?slither/3/2/3dg0")) == "xx.\n..."


def test_one_call_takes_settings_and_options() -> None:
    assert crossgrain.count("sudoku", TWO_WAYS) == 2
    assert len(list(crossgrain.solve_all("sudoku", TWO_WAYS, limit=1))) == 1
    assert str(crossgrain.solve("crossword", "...", words=["cat"], seed=3)) == "CAT"
    with pytest.raises(InputError, match="the kinds are crossword"):
        crossgrain.solve("chess", "")
    with pytest.raises(TypeError, match="sudoku has no setting 'words'"):
        crossgrain.solve("sudoku", TWO_WAYS, words=["cat"])


def test_a_codeword_takes_a_loaded_list(puzzles: Path) -> None:
    words = WordList.open(puzzles / "codeword" / "russian.words")
    assert crossgrain.count("codeword", puzzles / "codeword" / "russian.txt", words=words) >= 1


def test_a_batch_gives_a_result_for_each_line() -> None:
    lines = [ONE_LINE, "55" + "." * 79, "." * 81]
    batch = Batch("sudoku", lines)
    results = list(batch.solve(threads=2))
    assert [(result.line, result.status) for result in results] == [(1, "solved"), (2, "unsolvable"), (3, "solved")]
    assert str(results[0].solution).startswith("534678912")
    assert [result.count for result in batch.count(limit=2)] == [1, 0, 2]
    assert list(batch.count(work_limit=50))[2].status == "stopped"
    assert [result.count for result in Batch("sudoku", TWO_WAYS).count()] == [2]
    with pytest.raises(InputError, match=r"3 puzzles.*Batch"):
        Puzzle("sudoku", lines)


def test_words_are_found_or_missing() -> None:
    found = WordSearch(["CATD", "AXOE", "TGXY", "SPIE"], words=["dogs", "toy"]).find()
    assert (found.finds, found.missing) == ([Find("dogs", (0, 3), (3, 0))], ["toy"])
    assert WordSearch("abc", words=["toy"]).find().finds == []


def test_a_made_word_search_has_every_word() -> None:
    words = ["polar bear", "T-Rex", "well, well", "word"]
    made = WordSearch.make(words, size=(10, 6), directions=["e", "s"], seed=1)
    assert (len(made.grid[0]), len(made.grid)) == (10, 6)
    assert sorted(find.word for find in made.finds) == sorted(words)
    assert set(WordSearch(made.grid, words=words).find().finds) == set(made.finds)
    assert made == WordSearch.make(WordList(words), size="10x6", directions="e,s", seed=1)
    with pytest.raises(Unsolvable):
        WordSearch.make(["cat", "dog", "hen", "pig"], size=(3, 3))


def test_a_maker_bans_a_loaded_list() -> None:
    for seed in range(4):
        made = WordSearch.make(["cat", "abs"], size=(6, 1), directions="e", ban=WordList(["tab"]), seed=seed)
        assert made.grid == ["ABSCAT"]


def test_copies_make_a_book(tmp_path: Path) -> None:
    book = crossgrain.make_all("wordsearch", ["seal", "walrus"], copies=3)
    assert len(set(book)) == 3
    crossgrain.save(book, tmp_path / "book.pdf")
    assert (tmp_path / "book.pdf").stat().st_size > len(book[0].pdf())
    with pytest.raises(InputError, match="holds one solution"):
        crossgrain.save(book, tmp_path / "book.ipuz")
    with pytest.raises(InputError, match="make_all"):
        WordSearch.make(["seal", "walrus"], copies=3)


def test_a_made_crossword_keeps_its_clues(tmp_path: Path) -> None:
    clues = {"cat": 'It purrs; "mew", it says', "cow": "It moos", "ten": "Twice five"}
    made = Crossword.make(clues, title="Farm")
    assert {entry["word"].lower(): entry["clue"] for entry in made.data["entries"]} == clues
    made.save(tmp_path / "farm.xd")
    assert "It moos" in (tmp_path / "farm.xd").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="no words"):
        Crossword.make([])
    with pytest.raises(InputError, match="reads no file"):
        crossgrain.make("sudoku", clues)


def test_run_gives_the_commands_json_for_every_operation(command: Command, tmp_path: Path) -> None:
    (tmp_path / "grid").write_text("C..\n.#.\n...\n")
    (tmp_path / "list").write_text("cat\ncow\ncup\nten\nwin\n")
    (tmp_path / "fill").write_text("CAT\nO#E\nWIN\n")
    (tmp_path / "theme").write_text("ice cream\n")
    grid, words, fill, theme = (tmp_path / name for name in ("grid", "list", "fill", "theme"))
    own = {"candidates": {"slot": "1A"}, "check": {"answer": str(fill)}, "words": {"pattern": "c??"}}
    makers = {"make": (words, {}), "design": (theme, {"size": "8x7"})}
    for name, operation in crossgrain.kinds()["crossword"].operations.items():
        path, keywords = makers.get(name, (grid, own.get(name, {}) | {"words": str(words)}))
        source = [path] if operation.takes_puzzle else []
        flags = [value if key in ("answer", "pattern") else f"--{key}={value}" for key, value in keywords.items()]
        printed = command("crossword", name, *source, *flags, "--threads", 1, "--json").stdout.splitlines()
        timeless = [
            [{key: value for key, value in line.items() if not key.endswith("_seconds")} for line in lines]
            for lines in (crossgrain.run("crossword", name, *source, **keywords), map(json.loads, printed))
        ]
        assert timeless[0] == timeless[1] != [], name


def test_messages_name_keywords_and_methods_not_flags() -> None:
    with pytest.raises(InputError, match='format="dot-block"'):
        crossgrain.Crossword("A.-\n...\n")
    with pytest.raises(crossgrain.Unsolvable, match=r"`explain\(\)` says"):
        crossgrain.solve("crossword", "C..\n.#.\n...", words=["cat", "cow", "ten", "dog"])
