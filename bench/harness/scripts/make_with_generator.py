"""Usage: make_with_generator.py JOBS

JOBS is a JSON file that lists a seed, a side and words for each puzzle. For each, prints a line of JSON with the rows
and the processor time of the making alone.
"""

import json
import random
import sys
import time
from pathlib import Path

from word_search_generator import WordSearch


def main(jobs: Path) -> None:
    """Make with the default settings, but with the caps of 50 rows and 100 words lifted."""
    WordSearch.MAX_PUZZLE_SIZE = WordSearch.MAX_PUZZLE_WORDS = 1000
    for seed, side, words in json.loads(jobs.read_text()):
        random.seed(seed)
        start = time.process_time()
        puzzle = WordSearch(",".join(words), size=side)
        seconds = time.process_time() - start
        print(json.dumps({"rows": ["".join(row) for row in puzzle.puzzle], "seconds": seconds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
