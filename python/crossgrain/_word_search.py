"""Word searches."""

from typing import Any, Unpack, cast

from ._kinds import Source
from ._make import Words, make
from ._puzzle import Puzzle
from ._run import Options
from ._solution import Finds


class WordSearch(Puzzle):
    """A grid of letters, and the words to look for in it.

    >>> WordSearch("cat\\nxox\\nxxw", words=["cat", "cow", "pig"]).find().missing
    ['pig']
    """

    def __init__(self, source: Source, /, **settings: Any) -> None:
        super().__init__("wordsearch", source, **settings)

    def find(self, **options: Unpack[Options]) -> Finds:
        """Every place where a word is, and the words that are nowhere."""
        return cast(Finds, self.solve(**options))

    @staticmethod
    def make(words: Words, /, **keywords: Any) -> Finds:
        """Hide the words in a new grid: see `crossgrain.make`."""
        return cast(Finds, make("wordsearch", words, **keywords))
