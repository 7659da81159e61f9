"""Checks a made word search, sharing no code with any maker."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from .check import WrongAnswer
from .finds import STEPS

Cell = tuple[int, int]
Key = Mapping[str, tuple[Cell, Cell]]

# East, south, south-east and north-east: the default of both makers.
FORWARDS = {(0, 1), (1, 0), (1, 1), (-1, 1)}


def occurrences(rows: Sequence[str], words: Collection[str]) -> dict[str, list[list[Cell]]]:
    """The cells of every reading of each word that the grid has, in any direction."""
    grid = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    wanted, found = set(words), defaultdict(list)
    for start in grid:
        for down, across in STEPS:
            text, cells, cell = "", [], start
            while (text := text + grid.get(cell, "#")) in prefixes:
                cells.append(cell)
                if text in wanted:
                    found[text].append(list(cells))
                cell = cell[0] + down, cell[1] + across
    return found


def check_puzzle(rows: Sequence[str], side: int, words: Collection[str], key: Key, bans: Collection[str]) -> None:
    """Every word has its own place, and no listed or banned word is anywhere but within such a place."""
    if len(rows) != side or any(len(row) != side for row in rows):
        raise WrongAnswer(f"the grid is not {side}x{side}")
    if set(key) != set(words):
        raise WrongAnswer("the key does not list just the words")
    found, places = occurrences(rows, [*words, *bans]), []
    for word, ends in key.items():
        own = next((cells for cells in found.get(word, []) if (cells[0], cells[-1]) == ends), None)
        if not own or (own[1][0] - own[0][0], own[1][1] - own[0][1]) not in FORWARDS:
            raise WrongAnswer(f"{word} does not run forwards from where the key says")
        places.append(set(own))
    if any(sum(place <= other for other in places) > 1 for place in places):
        raise WrongAnswer("a word lies within another")
    for word, readings in found.items():
        if not all(any(place.issuperset(cells) for place in places) for cells in readings):
            raise WrongAnswer(f"there is a stray {word}")
