"""A mistake in stating a model raises at once, says what it is, and leaves the model as it was."""

import copy
import itertools
from collections.abc import Callable
from typing import Any

import pytest

from crossgrain import Automaton, Graph, InputError, Model, WordList

OTHER = Model()
FOREIGN = OTHER.boolean()
WORDS = WordList(["at", "to"])

Mistake = Callable[[Any, Any, Any], object]

BAD_VALUES: list[tuple[Mistake, str]] = [
    (lambda m, a, b: m.all_different([a, FOREIGN]), "belongs to another model"),
    (lambda m, a, b: m.clause([~FOREIGN]), "belongs to another model"),
    (lambda m, a, b: a.equals(FOREIGN), "belongs to another model"),
    (lambda m, a, b: m.require(FOREIGN.equals(FOREIGN)), "belongs to another model"),
    (lambda m, a, b: m.sum([a]).equals(FOREIGN), "belongs to another model"),
    (lambda m, a, b: m.single_loop(OTHER.edge_grid(1, 1)), "belongs to another model"),
    (lambda m, a, b: m.solve(switch_off=[OTHER.clause([FOREIGN])]), "belongs to another model"),
    (lambda m, a, b: m.solve()[FOREIGN], "belongs to another model"),
    (lambda m, a, b: m.solve()[m.cell([0])], "was added after this search"),
    (lambda m, a, b: m.propagate()[m.cell([0])], "was added after this search"),
    (lambda m, a, b: m.cell([-1]), "invalid value -1 for a cell's value"),
    (lambda m, a, b: m.cell([2**70]), "from 0 to 65535"),
    (lambda m, a, b: a.at_most(-1), "invalid value -1"),
    (lambda m, a, b: m.booleans(10**12), "the number of cells"),
    (lambda m, a, b: m.cells(10_000, [60_000]), "may add up to at most 268,435,456"),
    (lambda m, a, b: m.edge_grid(1100, 1100), "at most 2,000,000 cells"),
    (lambda m, a, b: Graph.grid(10**6, 10**6), "the number of nodes"),
    (lambda m, a, b: Graph(2, [(0, 2)]), "invalid value 2 for a node"),
    (lambda m, a, b: Graph(2, [(1, 1)]), "the edge (1, 1) does not join two"),
    (lambda m, a, b: Automaton([(0, 0, 10**9)], [0]), "for a state"),
    (lambda m, a, b: m.connected(Graph.grid(2, 2), [a, b]), "`connected` has 2 literals for 4 nodes"),
    (lambda m, a, b: m.regions(Graph.grid(1, 2), [a, b], [(2, 1)]), "invalid value 2 for a node"),
    (lambda m, a, b: m.single_path(m.edge_grid(0, 0), 0, 0), "has node 0 at both ends"),
    (lambda m, a, b: m.edge_grid(0, 0).around((0, 0)), "for the row"),
    (lambda m, a, b: m.edges(Graph(1, [])).around((0, 0)), "only a grid has squares"),
    (lambda m, a, b: m.table([a, b], [(1, 2), (1,)]), "row [1] is not 2 values"),
    (lambda m, a, b: m.all_different([]), "has no cells"),
    (lambda m, a, b: m.allowed([a] * 30, max), "more than 4,194,304 combinations"),
    (lambda m, a, b: m.linear([(2**62, a)]).at_most(0), "could pass 2^60"),
    (lambda m, a, b: m.linear([(2**62, a)]).maximize(), "could pass 2^60"),
    (lambda m, a, b: m.sum([a]).at_most(2**63), "for a total"),
    (lambda m, a, b: m.sum([a]).iff(a).iff(b).equals(1), "`iff` twice"),
    (lambda m, a, b: WORDS.alphabet.value("z"), "is in no word of the list"),
    (lambda m, a, b: WORDS.alphabet.spell([3]), "for a letter"),
    (lambda m, a, b: m.best("most"), "'most' is no objective"),
]

BAD_TYPES: list[tuple[Mistake, str]] = [
    (lambda m, a, b: m.require(a == b), "`==` states nothing"),
    (lambda m, a, b: m.sum([a, b]) == 3, "use a sum's `equals`"),
    (lambda m, a, b: m.sum([a, b]) != 3, "use a sum's `equals`"),
    (lambda m, a, b: m.require(a or b), "neither true nor false yet"),
    (lambda m, a, b: m.require(not a.is_(1)), "neither true nor false yet"),
    (lambda m, a, b: m.clause([a.equals(b)]), "`Model.reify` makes one"),
    (lambda m, a, b: m.implies(a, b), "put it in a list"),
    (lambda m, a, b: a.equals(3), "take a number"),
    (lambda m, a, b: m.sum([a.is_(1)]), "expected a cell"),
    (lambda m, a, b: m.cell([1.5]), "must be a whole number"),
    (lambda m, a, b: m.slot([a, b], ["at"]), "expected WordList, not list"),
    (lambda m, a, b: copy.copy(m), "cannot be copied"),
    (lambda m, a, b: m.solve(timeout=1), "there is no option 'timeout'"),
]

CASES = [(InputError, *it) for it in BAD_VALUES] + [(TypeError, *it) for it in BAD_TYPES]


@pytest.mark.parametrize(("error", "mistake", "message"), CASES)
def test_a_mistake_is_named_and_leaves_no_trace(error: type[Exception], mistake: Mistake, message: str) -> None:
    model = Model()
    a, b = model.cells(2, range(3))
    with pytest.raises(error) as caught:
        mistake(model, a, b)
    assert message in str(caught.value)
    assert "plugin" not in str(caught.value)
    assert model.require(a.less_than(b)).index == 0
    assert model.count_solutions() == 3


def test_a_predicates_exception_reaches_the_caller() -> None:
    model, calls = Model(), itertools.count()
    cells = model.cells(2, range(3))
    with pytest.raises(ZeroDivisionError):
        model.allowed(cells, lambda _: 1 / (2 - next(calls)))
    assert next(calls) == 3
    with pytest.raises(RuntimeError):
        model.allowed(cells, lambda _: model.boolean())
    assert model.count_solutions() == 9


def test_lists_with_other_letters_are_not_mixed() -> None:
    model = Model()
    cells = model.cells(2, WORDS.alphabet.all())
    model.slot(cells, WORDS)
    with pytest.raises(InputError, match="their values would differ"):
        model.slot(cells, WordList(["at"]))
    model.slot(cells, WordList(["to", "oat"]))
    assert model.count_solutions() == 1
