"""Stating a problem in cells and constraints, and searching it."""

import json
import typing
from collections.abc import Callable, Generator, Iterable
from typing import Any, NoReturn, TypeVar, Unpack

from . import _native
from ._assignment import Assignment, Diagnosis, Domains, Searched
from ._cells import (
    Cell,
    Condition,
    Constraint,
    LiteralLike,
    as_literal,
    as_value,
    check_owner,
    own_cell,
    own_cells,
    own_condition,
    own_constraint,
    own_literals,
)
from ._errors import InputError, Unsolvable, whole_number
from ._graphs import MAX_NODES, Automaton, Edges, Graph
from ._run import ListingOptions, Options, Run
from ._sum import Sum, Terms, as_number
from ._word_list import MAX_SCORE, Alphabet, WordList

MAX_CELLS = 2_000_000
MAX_BITS = 2**28
"""A cell takes a bit for each value up to its greatest."""

_T = TypeVar("_T")


class ModelOptions(Options, total=False):
    """The options of a model's search."""

    assume: Iterable[LiteralLike] | None
    """Literals that are true for this search alone."""
    switch_off: Iterable[Constraint] | None
    """Constraints that need not hold in this search."""


class ModelListingOptions(ModelOptions, ListingOptions, total=False):
    """The options of a model's listing."""


class Model:
    """Cells and the constraints on them. A mistake raises at once, and adds no constraint.

    >>> model = Model()
    >>> low, high = model.cells(2, range(1, 4))
    >>> _ = model.require(low.less_than(high))
    >>> model.count_solutions()
    3

    It can be searched from several threads at once. A search does not see what is added after it began.
    """

    def __init__(self) -> None:
        self._model = _native.Model()
        self._greatest: list[int] = []  # By cell, its greatest value.
        self._bits = 0
        self._alphabet: Alphabet | None = None

    # Cells

    def cell(self, values: Iterable[int]) -> Cell:
        """Add a cell that takes one of `values`, which are from 0 to 65,535."""
        return self.cells(1, values)[0]

    def cells(self, count: int, values: Iterable[int]) -> list[Cell]:
        """Add `count` cells that each take one of `values`."""
        count, domain = whole_number("the number of cells", count, 0, MAX_CELLS), {as_value(it) for it in values}
        handles = self._add(count, max(domain, default=0), lambda: self._model.cells(count, list(domain)))
        return [Cell(self._model, handle) for handle in handles]

    def boolean(self) -> Cell:
        """Add a cell that is 0 or 1, and can stand for a literal."""
        return self.cell(range(2))

    def booleans(self, count: int) -> list[Cell]:
        """Add `count` Booleans."""
        return self.cells(count, range(2))

    def answer(self, cells: Iterable[Cell]) -> None:
        """Add `cells` to the answer. Solutions that agree on the answer are counted and listed as one, whatever the
        other cells hold. If this is never called, every cell is in the answer.
        """
        self._model.answer(own_cells(self._model, cells))

    # Logic

    def require(self, condition: Condition | LiteralLike) -> Constraint:
        """Require that `condition` holds."""
        return self.implies([], condition)

    def clause(self, literals: Iterable[LiteralLike]) -> Constraint:
        """Require that at least one of `literals` is true."""
        return self._posted(self._model.clause(own_literals(self._model, literals)))

    def implies(self, premises: Iterable[LiteralLike], conclusion: Condition | LiteralLike) -> Constraint:
        """Require that `conclusion` holds if all of `premises` are true."""
        model = self._model
        return self._posted(model.implies(own_literals(model, premises), own_condition(model, conclusion)))

    def reify(self, condition: Condition | LiteralLike) -> Cell:
        """Add a Boolean that is 1 exactly when `condition` holds."""
        handle = own_condition(self._model, condition)
        return Cell(self._model, self._add(1, 1, lambda: self._model.reify(handle)))

    # Sums

    def linear(self, terms: Iterable[tuple[int, Cell]]) -> Sum:
        """The sum of some cells' values, each times the coefficient before it."""
        cells = ((as_number("a coefficient", weight), own_cell(self._model, cell)) for weight, cell in terms)
        return Sum(self._model, Terms(cells=tuple(cells)))

    def sum(self, cells: Iterable[Cell]) -> Sum:
        """The sum of some cells' values."""
        return self.linear((1, cell) for cell in cells)

    def count(self, literals: Iterable[LiteralLike]) -> Sum:
        """How many of `literals` are true. For the number of solutions, see `count_solutions`."""
        return Sum(self._model, Terms(literals=tuple((1, it) for it in own_literals(self._model, literals))))

    # Lists of cells

    def all_different(self, cells: Iterable[Cell]) -> Constraint:
        """Require that no two of `cells` have the same value."""
        return self._posted(self._model.all_different(own_cells(self._model, cells)))

    def distinct_sum(self, cells: Iterable[Cell], total: int) -> Constraint:
        """Require that `cells` have different values, which add up to `total`."""
        total = whole_number("the total", total, 0, 2**32 - 1)
        return self._posted(self._model.distinct_sum(own_cells(self._model, cells), total))

    def table(self, cells: Iterable[Cell], rows: Iterable[Iterable[int]]) -> Constraint:
        """Require that the values of `cells` are one of `rows`."""
        values = [[as_value(value) for value in row] for row in rows]
        return self._posted(self._model.table(own_cells(self._model, cells), values))

    def allowed(self, cells: Iterable[Cell], predicate: Callable[[tuple[int, ...]], object]) -> Constraint:
        """Require that `predicate` accepts the tuple of the cells' values. It is asked now about every combination,
        of which there may be 4,194,304, and never during a search. It must not use the model.
        """
        return self._posted(self._model.allowed(own_cells(self._model, cells), predicate))

    def element(self, index: Cell, options: Iterable[Cell], result: Cell) -> Constraint:
        """Require that `result` equals `options[index]`."""
        model = self._model
        return self._posted(model.element(own_cell(model, index), own_cells(model, options), own_cell(model, result)))

    def look_up(self, index: Cell, values: Iterable[int], result: Cell) -> Constraint:
        """Require that `result` equals `values[index]`."""
        at, listed, to = own_cell(self._model, index), [as_value(it) for it in values], own_cell(self._model, result)
        # The engine adds a cell for each value.
        greatest = min(max(listed, default=0), self._greatest[result.index] + 1)
        return self._posted(self._add(len(listed), greatest, lambda: self._model.look_up(at, listed, to)))

    def regular(self, cells: Iterable[Cell], automaton: Automaton) -> Constraint:
        """Require that `automaton` accepts the values of `cells`, read in order."""
        steps, accepting = _expect(Automaton, automaton)._steps, automaton._accepting
        return self._posted(self._model.regular(own_cells(self._model, cells), steps, accepting))

    # Graphs

    def connected(self, graph: Graph, chosen: Iterable[LiteralLike]) -> Constraint:
        """Require that the nodes whose literals are true are in one piece, or that there are none."""
        return self._posted(self._model.connected(_expect(Graph, graph)._handle, own_literals(self._model, chosen)))

    def regions(self, graph: Graph, chosen: Iterable[LiteralLike], seeds: Iterable[tuple[int, int]]) -> Constraint:
        """Require that each piece of chosen nodes has exactly one of `seeds`, which are each a node and a size, and
        is of that size. A seed's node is chosen.
        """
        handle, literals = _expect(Graph, graph)._handle, own_literals(self._model, chosen)
        seeds = [(graph._node(node), whole_number("a region's size", size, 0, MAX_NODES)) for node, size in seeds]
        return self._posted(self._model.regions(handle, literals, seeds))

    def edges(self, graph: Graph) -> Edges:
        """Add a Boolean for each edge of `graph`."""
        return self._add(_expect(Graph, graph)._handle.edge_count(), 1, lambda: Edges(self._model, graph))

    def edge_grid(self, height: int, width: int) -> Edges:
        """Add a Boolean for each side of a rectangle of squares, whose corners are the nodes."""
        height, width = whole_number("height", height, 0, MAX_NODES), whole_number("width", width, 0, MAX_NODES)
        return self.edges(Graph.grid(height + 1, width + 1))

    def single_loop(self, edges: Edges) -> Constraint:
        """Require that the chosen edges make exactly one loop, which does not touch itself."""
        return self._posted(self._model.single_loop(self._own_edges(edges)))

    def single_path(self, edges: Edges, start: int, end: int) -> Constraint:
        """Require that the chosen edges make exactly one path between two different nodes."""
        handle = self._own_edges(edges)
        return self._posted(self._model.single_path(handle, edges.graph._node(start), edges.graph._node(end)))

    def spanning(self, edges: Edges) -> Constraint:
        """Require that the chosen edges connect all the nodes."""
        return self._posted(self._model.spanning(self._own_edges(edges)))

    # Words and scores

    def slot(self, cells: Iterable[Cell | None], words: WordList, *, min_score: int = 0) -> Constraint:
        """Require that `cells` spell one of `words`, in the values of `words.alphabet`. `None` matches any letter;
        a slot with one has no word of its own, so it has no score and repeats nothing.
        """
        alphabet = _expect(WordList, words).alphabet
        if self._alphabet not in (None, alphabet):
            raise InputError(
                "this list's letters are not those of the model's other slots, so their values would differ"
            )
        handles = [None if cell is None else own_cell(self._model, cell) for cell in cells]
        slot = self._model.slot(handles, words._list, whole_number("min_score", min_score, 0, MAX_SCORE))
        self._alphabet = alphabet
        return self._posted(slot)

    def distinct_words(self) -> None:
        """Require that no two slots spell the same word."""
        self._model.distinct_words()

    def score_values(self, cell: Cell, scores: Iterable[int]) -> Constraint:
        """Give value `n` of `cell` the score `scores[n]`, as a word has. Values past the end are ruled out."""
        scores = [whole_number("a score", score, 0, MAX_SCORE) for score in scores]
        return self._posted(self._model.score_values(own_cell(self._model, cell), scores))

    def aim_for_score(self, aim: int) -> None:
        """Ask `solve` for no score below `aim`, where a little work finds such a solution. It rules none out."""
        self._model.aim_for_score(whole_number("aim", aim, 0, MAX_SCORE))

    # Names

    def name_cell(self, cell: Cell, name: str) -> None:
        """Label a cell, in `to_dot` and when it is printed."""
        self._model.name_cell(own_cell(self._model, cell), name)
        cell._name = name

    def name_constraint(self, constraint: Constraint, name: str) -> None:
        """Label a constraint, in `to_dot` and when it is printed."""
        self._model.name_constraint(own_constraint(self._model, constraint), name)

    def to_dot(self) -> str:
        """The constraint graph in Graphviz's DOT language."""
        return self._problem({}).to_dot()

    # Searching

    def solve(self, **options: Unpack[ModelOptions]) -> Assignment:
        """Find one solution, whatever the objective. Raises `Unsolvable`, or `Stopped` if a limit comes first."""
        return self._first(dict(options))

    def best(
        self, objective: typing.Literal["total", "worst"] = "total", **options: Unpack[ModelOptions]
    ) -> Assignment:
        """Find the best solution by the objective and any scores, for at most 10 s unless a limit is given.
        `summary.optimal` says if it is proved the best. Raises as `solve` does.
        """
        return self._first(dict(options), objective=objective)

    def solve_all(self, **options: Unpack[ModelListingOptions]) -> Generator[Assignment, None, None]:
        """Give each solution as it is found. Raises `Stopped` at the end if a time or work limit cut that short."""
        rest: dict[str, Any] = dict(options)
        problem, searched, difference = self._problem(rest), self._searched(), rest.pop("min_difference", None)
        return (Assignment(searched, found) for found in _run(problem.solve_all, rest, min_difference=difference))

    def count_solutions(self, **options: Unpack[ModelOptions]) -> int:
        """The number of solutions, or `limit` if there are more. Raises `Stopped` rather than give too few."""
        rest: dict[str, Any] = dict(options)
        return _run(self._problem(rest).count, rest).finish().count

    def propagate(
        self, *, assume: Iterable[LiteralLike] | None = None, switch_off: Iterable[Constraint] | None = None
    ) -> Domains | None:
        """The values that the constraints leave with no search, or `None` if they show a contradiction."""
        problem, searched = self._problem({"assume": assume, "switch_off": switch_off}), self._searched()
        return next((Domains(searched, left) for left in list(_run(problem.propagate, {}))), None)

    def diagnose(self, **options: Unpack[ModelOptions]) -> Diagnosis | None:
        """A small set of constraints and assumed literals that rules out every solution, or `None` if there is one."""
        rest: dict[str, Any] = dict(options)
        assume = rest["assume"] = _listed(rest.get("assume"))
        problem = self._problem(rest)
        for constraints, assumed, minimal in list(_run(problem.diagnose, rest)):
            given = {literal._handle: literal for literal in map(as_literal, assume)}
            return Diagnosis([self._posted(it) for it in constraints], [given[it] for it in assumed], minimal)
        return None

    def _first(self, options: dict[str, Any], **own: object) -> Assignment:
        run, searched = _run(self._problem(options).solve, options, **own), self._searched()
        for found in list(run):
            solution = Assignment(searched, found)
            solution.summary = run.summary
            return solution
        raise Unsolvable("No solution is in this share." if options.get("part") else "No solution.")

    def _problem(self, options: dict[str, Any]) -> _native.Problem:
        """The model as it is now, under the assumptions, which are taken out of `options`."""
        assume, switch_off = _listed(options.pop("assume", None)), _listed(options.pop("switch_off", None))
        off = [own_constraint(self._model, constraint) for constraint in switch_off]
        return self._model.under(own_literals(self._model, assume), off)

    def _searched(self) -> Searched:
        return Searched(self._model, len(self._greatest))

    def _add(self, count: int, greatest: int, add: Callable[[], _T]) -> _T:
        """Call `add`, which adds `count` cells with values up to `greatest`, if there is room for them."""
        bits = self._bits + count * (greatest + 1)
        if len(self._greatest) + count > MAX_CELLS:
            raise InputError(f"a model may have at most {MAX_CELLS:,} cells")
        if bits > MAX_BITS:
            raise InputError(f"the greatest values of a model's cells may add up to at most {MAX_BITS:,}")
        added = add()
        self._greatest += [greatest] * count
        self._bits = bits
        return added

    def _posted(self, handle: _native.Constraint) -> Constraint:
        return Constraint(self._model, handle)

    def _own_edges(self, edges: Edges) -> _native.Edges:
        check_owner(self._model, _expect(Edges, edges)._owner, edges)
        return edges._handle

    def __reduce__(self) -> NoReturn:
        # `copy.copy` would give a second name for the same model.
        raise TypeError("a model cannot be copied or pickled; `assume` and `switch_off` vary one for a search")

    def __repr__(self) -> str:
        return f"<Model of {len(self._greatest):,} cells>"


def _run(start: "Callable[[str], _native.Run[_T]]", options: dict[str, Any], **own: object) -> Run[_T]:
    return Run(lambda checked: start(json.dumps(checked)), options, **own)


def _expect(kind: type[_T], value: _T) -> _T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


def _listed(items: Iterable[_T] | None) -> list[_T]:
    return [] if items is None else list(items)
