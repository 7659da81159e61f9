"""Each call states what its name says: a model's solutions against a definition in plain Python."""

import itertools
import math
from collections.abc import Callable

import pytest

from crossgrain import Automaton, Cell, Graph, Model, Stopped, Unsolvable, WordList

State = Callable[[Model, Cell, Cell, Cell], object]
Holds = Callable[[int, int, int], bool]

NO_TWO_ONES = Automaton([(0, 0, 0), (0, 1, 1), (1, 0, 0)], accepting=[0, 1])
LINE = Graph(3, [(0, 1), (1, 2)])

RULES: dict[str, tuple[State, Holds]] = {
    "is": (lambda m, a, b, c: m.require(a.is_(2)), lambda a, b, c: a == 2),
    "is_not": (lambda m, a, b, c: m.require(a.is_not(2)), lambda a, b, c: a != 2),
    "at_most": (lambda m, a, b, c: m.require(a.at_most(1)), lambda a, b, c: a <= 1),
    "at_least": (lambda m, a, b, c: m.require(~a.at_least(3)), lambda a, b, c: a < 3),
    "equals": (lambda m, a, b, c: m.require(a.equals(b)), lambda a, b, c: a == b),
    "differs_from": (lambda m, a, b, c: m.require(a.differs_from(b)), lambda a, b, c: a != b),
    "less_than": (lambda m, a, b, c: m.require(a.less_than(b)), lambda a, b, c: a < b),
    "no_more_than": (lambda m, a, b, c: m.require(a.no_more_than(b)), lambda a, b, c: a <= b),
    "clause": (lambda m, a, b, c: m.clause([a, ~b, c.is_(3)]), lambda a, b, c: a != 0 or b == 0 or c == 3),
    "empty clause": (lambda m, a, b, c: m.clause([]), lambda a, b, c: False),
    "implies": (lambda m, a, b, c: m.implies([a.is_(1)], b.less_than(c)), lambda a, b, c: a != 1 or b < c),
    "reify": (lambda m, a, b, c: m.require(m.reify(a.less_than(b)).equals(c)), lambda a, b, c: c == (a < b)),
    "linear": (lambda m, a, b, c: m.linear([(2, a), (-3, b)]).at_most(-1), lambda a, b, c: 2 * a - 3 * b <= -1),
    "sum": (lambda m, a, b, c: m.sum([a, b]).equals(c), lambda a, b, c: a + b == c),
    "sum differs": (lambda m, a, b, c: m.sum([a, b]).differs_from(3), lambda a, b, c: a + b != 3),
    "between": (lambda m, a, b, c: m.sum([a, b, c]).between(2, 4), lambda a, b, c: 2 <= a + b + c <= 4),
    "count": (lambda m, a, b, c: m.count([a, b.is_(1)]).at_least(c), lambda a, b, c: (a != 0) + (b == 1) >= c),
    "plus": (lambda m, a, b, c: m.sum([a]).plus(2, b.is_(0)).equals(3), lambda a, b, c: a + 2 * (b == 0) == 3),
    "only_if": (lambda m, a, b, c: m.sum([a, b]).only_if([c]).equals(3), lambda a, b, c: c == 0 or a + b == 3),
    "iff": (lambda m, a, b, c: m.sum([a, b]).iff(c).equals(3), lambda a, b, c: (c != 0) == (a + b == 3)),
    "all_different": (lambda m, *cells: m.all_different(cells), lambda *values: len(set(values)) == 3),
    "distinct_sum": (lambda m, a, b, c: m.distinct_sum([a, b], 4), lambda a, b, c: a != b and a + b == 4),
    "table": (lambda m, a, b, c: m.table([a, b], [(0, 1), (3, 2)]), lambda a, b, c: (a, b) in [(0, 1), (3, 2)]),
    "allowed": (lambda m, *cells: m.allowed(cells, lambda it: it[0] ** it[1] == it[2]), lambda a, b, c: a**b == c),
    "element": (lambda m, a, b, c: m.element(a, [b, a], c), lambda a, b, c: a < 2 and c == [b, a][a]),
    "look_up": (lambda m, a, b, c: m.look_up(a, [3, 9, 0], b), lambda a, b, c: a < 3 and b == [3, 9, 0][a]),
    "regular": (
        lambda m, *cells: m.regular(cells, NO_TWO_ONES),
        lambda a, b, c: max(a, b, c) < 2 and a + b < 2 and b + c < 2,
    ),
    "connected": (lambda m, *cells: m.connected(LINE, cells), lambda a, b, c: not (a and c and not b)),
    "regions": (lambda m, *cells: m.regions(LINE, cells, [(0, 2)]), lambda a, b, c: a > 0 and b > 0 and c == 0),
    "score_values": (lambda m, a, b, c: m.score_values(a, [5, 7]), lambda a, b, c: a < 2),
}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_allows_what_it_says(name: str) -> None:
    state, holds = RULES[name]
    model = Model()
    cells = model.cells(3, range(4))
    state(model, *cells)
    expected = [list(values) for values in itertools.product(range(4), repeat=3) if holds(*values)]
    assert sorted(found.values(cells) for found in model.solve_all()) == expected
    assert model.count_solutions(threads=2) == len(expected)


def test_loops_paths_and_trees() -> None:
    model = Model()
    edges = model.edge_grid(2, 2)
    rules = {model.single_loop(edges): 13, model.single_path(edges, 0, 8): 12, model.spanning(edges): 431}
    for rule, count in rules.items():
        assert model.count_solutions(switch_off=rules.keys() - {rule}) == count
    top, right, bottom, left = edges.around((0, 1))
    assert [edges.between(*ends) for ends in [(1, 2), (5, 2), (4, 5), (1, 4), (0, 8)]] == [
        top,
        right,
        bottom,
        left,
        None,
    ]
    assert edges.at(2) == [top, right]
    assert edges.graph.edges[edges.cells.index(left)] == (1, 4)


def test_slots_spell_words() -> None:
    words, model = WordList({"at": 50, "no": 50, "an": 60, "to": 40}), Model()
    letters = words.alphabet
    cells = model.cells(4, letters.all())
    for first, second in [(0, 1), (2, 3), (0, 2), (1, 3)]:
        model.slot([cells[first], cells[second]], words)
    assert model.count_solutions() == 4
    assert letters.spell(model.best().values(cells)) == "ANNO"
    model.distinct_words()
    assert sorted(letters.spell(found.values(cells)) for found in model.solve_all()) == ["ANTO", "ATNO"]
    assert model.solve(assume=[cells[1].is_(letters.value("t"))]).values(cells) == letters.encode("at no")
    model.slot([cells[1], None], words, min_score=50)
    assert [letters.spell(found.values(cells)) for found in model.solve_all()] == ["ANTO"]


def test_helpers_are_not_counted() -> None:
    model = Model()
    digit, helper = model.cells(2, range(1, 4))
    model.require(digit.less_than(helper))
    assert model.count_solutions() == 3
    model.answer([digit])
    assert sorted(found[digit] for found in model.solve_all()) == [1, 2]


def test_the_best_solution_heeds_the_objective_and_assumptions() -> None:
    model = Model()
    packed = model.booleans(3)
    model.linear(zip([4, 3, 3], packed, strict=True)).between(3, 6)
    worth = model.linear(zip([5, 3, 4], packed, strict=True))
    worth.maximize()
    best = model.best()
    assert best.values(packed) == [0, 1, 1]
    assert best.summary and best.summary.optimal
    assert model.best(assume=[~packed[1]]).values(packed) == [1, 0, 0]
    worth.minimize()
    assert model.best().values(packed) == [0, 1, 0]


def test_propagating_gives_the_values_that_are_left() -> None:
    model = Model()
    low, high = model.cells(2, range(1, 10))
    rule = model.require(low.less_than(high))
    domains = model.propagate(assume=[high.at_most(3)])
    assert domains and (domains[low], domains[high]) == ([1, 2], [2, 3])
    assert model.propagate(assume=[high.is_(1)]) is None
    assert model.propagate(assume=[high.is_(1)], switch_off=[rule]) is not None


def test_a_diagnosis_names_what_cannot_hold() -> None:
    model = Model()
    rain, wet, cold = model.booleans(3)
    model.name_cell(wet, "wet")
    model.clause([cold, wet])
    rule = model.implies([rain], wet)
    model.name_constraint(rule, "rain wets")
    assert model.diagnose() is None
    core = model.diagnose(assume=iter([cold, rain.is_(1), ~wet]))
    assert core and (core.constraints, core.assumed, core.minimal) == ([rule], [rain.is_(1), ~wet], True)
    assert (core.constraints[0].name, str(core.assumed[1])) == ("rain wets", "wet = 0")
    assert "rain wets" in model.to_dot()
    with pytest.raises(Unsolvable):
        model.solve(assume=core.assumed)


def test_the_options_are_a_puzzles() -> None:
    model = Model()
    cells = model.cells(6, range(6))
    model.all_different(cells)
    assert model.count_solutions(limit=7) == len(list(model.solve_all(limit=7))) == 7
    assert sum(model.count_solutions(part=(share, 3)) for share in (1, 2, 3)) == math.factorial(6)
    assert model.solve(seed=5).values(cells) == model.solve(seed=5).values(cells)
    first, second = (found.values(cells) for found in model.solve_all(min_difference=6, limit=2))
    assert all(one != other for one, other in zip(first, second, strict=True))
    with pytest.raises(Stopped, match="work limit") as caught:
        model.count_solutions(work_limit=10)
    assert caught.value.summary.stopped == "work_limit"


def test_a_listing_does_not_see_later_rules() -> None:
    model = Model()
    cell = model.cell(range(1000))
    listing = model.solve_all()
    model.require(cell.is_(7))
    assert len(list(listing)) == 1000
    found = model.solve()
    assert (found[cell], found[cell.is_(7)], found[cell.is_(8)]) == (7, True, False)
