"""Usage: count_made.py KIND FILE WORDS

FILE has a JSON list of puzzles, as `make` writes them. Prints each one's number of solutions, up to two.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from harness.backtrack import Codewords, count_nonogram
from harness.data import WordList
from harness.pencil import KINDS, parse_pencil
from harness.scripts.prove_pencil_with_cp_sat import prove_pencil
from harness.scripts.prove_with_cp_sat import prove


def counter(kind: str, words: Path) -> Callable[[str], int]:
    """Only a codeword reads the words."""
    if kind == "codeword":
        return Codewords(WordList(words, words.parent).scores).count
    if kind == "nonogram":
        return count_nonogram
    if kind in KINDS:
        return lambda puzzle: len(prove_pencil(kind, parse_pencil(puzzle))[0])
    return lambda puzzle: len(prove(kind, "".join(puzzle.split()) if kind == "sudoku" else puzzle)[0])


if __name__ == "__main__":
    count = counter(sys.argv[1], Path(sys.argv[3]))
    for text in json.loads(Path(sys.argv[2]).read_text()):
        print(count(text), flush=True)
