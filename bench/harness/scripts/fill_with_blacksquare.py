"""Usage: fill_with_blacksquare.py GRID LIST SECONDS

Prints the fill, or null, and the time of the search alone, as JSON.
"""

import json
import sys
import time
from pathlib import Path

from blacksquare import Crossword, WordList


def main(grid: Path, words: Path, limit: float) -> None:
    """Fill with blacksquare's default settings."""
    rows = grid.read_text().upper().split()
    word_list = WordList(words)
    # To blacksquare a full stop is a block.
    puzzle = Crossword(grid=[list(row.replace(".", " ")) for row in rows], symmetry=None, word_list=word_list)
    start = time.perf_counter()
    filled = puzzle.fill(timeout=limit, show_progress=False)
    seconds = time.perf_counter() - start
    fill = None
    if filled is not None:
        fill = ["".join(filled[r, c].str for c in range(len(row))).replace("█", "#") for r, row in enumerate(rows)]
    print(json.dumps({"fill": fill, "seconds": seconds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]))
