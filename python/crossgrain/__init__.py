"""Fill crosswords, solve and make other grid puzzles, and state your own as a `Model`.

>>> import crossgrain
>>> grid = crossgrain.Crossword("CA.\\n.#.\\n...", words=["cat", "cow", "ten", "win"])
>>> print(grid.fill())
CAT
O#E
WIN
"""

from . import _native
from ._assignment import Assignment, Diagnosis, Domains
from ._batch import Batch, Result
from ._book import save_book
from ._cells import Cell, Condition, Constraint, Literal
from ._crossword import Candidate, Crossword, Impasse, Remedy
from ._design import Counts, Design
from ._errors import Error, InputError, InputWarning, Stopped, Unsolvable
from ._graphs import Automaton, Edges, Graph
from ._kinds import Kind, Operation, Setting, kinds
from ._make import make, make_all
from ._model import Model, ModelListingOptions, ModelOptions
from ._operations import run
from ._pictures import PictureOptions
from ._puzzle import Puzzle, count, solve, solve_all
from ._run import ListingOptions, Options, Summary
from ._solution import Entry, Fill, Find, Finds, NearRepeat, Solution, save
from ._sum import Sum
from ._tutor import Fact, Grade, Hint
from ._word_list import Alphabet, WordList
from ._word_search import WordSearch

__version__: str = _native.VERSION

__all__ = [
    "Alphabet",
    "Assignment",
    "Automaton",
    "Batch",
    "Candidate",
    "Cell",
    "Condition",
    "Constraint",
    "Counts",
    "Crossword",
    "Design",
    "Diagnosis",
    "Domains",
    "Edges",
    "Entry",
    "Error",
    "Fact",
    "Fill",
    "Find",
    "Finds",
    "Grade",
    "Graph",
    "Hint",
    "Impasse",
    "InputError",
    "InputWarning",
    "Kind",
    "ListingOptions",
    "Literal",
    "Model",
    "ModelListingOptions",
    "ModelOptions",
    "NearRepeat",
    "Operation",
    "Options",
    "PictureOptions",
    "Puzzle",
    "Remedy",
    "Result",
    "Setting",
    "Solution",
    "Stopped",
    "Sum",
    "Summary",
    "Unsolvable",
    "WordList",
    "WordSearch",
    "count",
    "kinds",
    "make",
    "make_all",
    "run",
    "save",
    "save_book",
    "solve",
    "solve_all",
]
