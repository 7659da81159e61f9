"""The graphs and automata on which rules are stated."""

from collections.abc import Iterable

from . import _native
from ._cells import Cell, as_value
from ._errors import InputError, whole_number

MAX_NODES = 2_000_000
MAX_STATE = 65_535


class Graph:
    """An undirected graph whose nodes are numbered from 0.

    >>> Graph(3, [(0, 1), (1, 2), (2, 0)]).node_count
    3
    """

    def __init__(self, nodes: int, edges: Iterable[tuple[int, int]]) -> None:
        """An edge joins two different nodes. Two nodes may have several edges between them."""
        nodes = whole_number("the number of nodes", nodes, 0, MAX_NODES)
        self._handle = _native.Graph(nodes, [(_node(start, nodes), _node(end, nodes)) for start, end in edges])
        self._size: tuple[int, int] | None = None

    @classmethod
    def grid(cls, height: int, width: int) -> "Graph":
        """A rectangle of nodes, numbered `row * width + column`, each joined to those beside it."""
        height, width = whole_number("height", height, 0, MAX_NODES), whole_number("width", width, 0, MAX_NODES)
        whole_number("the number of nodes", height * width, 0, MAX_NODES)
        graph = cls.__new__(cls)
        graph._handle, graph._size = _native.Graph.grid(height, width), (height, width)
        return graph

    @property
    def node_count(self) -> int:
        """The number of nodes."""
        return self._handle.node_count()

    @property
    def edges(self) -> list[tuple[int, int]]:
        """The ends of each edge. A grid has those across first, row by row, and then those down."""
        return self._handle.edges()

    def _node(self, node: int) -> int:
        return _node(node, self.node_count)

    def __repr__(self) -> str:
        return f"<Graph of {self.node_count:,} nodes and {self._handle.edge_count():,} edges>"


class Edges:
    """A Boolean for each edge of a graph, which is 1 if the edge is chosen. `Model.edges` makes them."""

    def __init__(self, _owner: _native.Model, _graph: Graph) -> None:
        self._owner, self._graph, self._handle = _owner, _graph, _owner.edges(_graph._handle)
        self._cells = tuple(Cell(_owner, handle) for handle in self._handle.cells())

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The Booleans, in the order of `graph.edges`."""
        return self._cells

    @property
    def graph(self) -> Graph:
        """The graph whose edges they are."""
        return self._graph

    def at(self, node: int) -> list[Cell]:
        """The Booleans of the edges at `node`."""
        return [self._cell(handle) for handle in self._handle.at(self._graph._node(node))]

    def between(self, start: int, end: int) -> Cell | None:
        """The Boolean of the first edge between two nodes, if there is one."""
        handle = self._handle.between(self._graph._node(start), self._graph._node(end))
        return None if handle is None else self._cell(handle)

    def around(self, square: tuple[int, int]) -> list[Cell]:
        """The top, right, bottom and left sides of the square at a row and column of a `Model.edge_grid`."""
        if self._graph._size is None:
            raise InputError("only a grid has squares")
        (row, column), (height, width) = square, self._graph._size
        square = whole_number("the row", row, 0, height - 2), whole_number("the column", column, 0, width - 2)
        return [self._cell(handle) for handle in self._handle.around(square)]

    def _cell(self, handle: _native.Cell) -> Cell:
        # A cell has just one object, so that it can be compared and be a key.
        return self._cells[handle.index() - self._cells[0].index]

    def __repr__(self) -> str:
        return f"<Edges of {self._graph!r}>"


class Automaton:
    """A finite automaton over values, for `Model.regular`. States are small integers, and it starts in state 0.

    >>> no_two_ones_together = Automaton([(0, 0, 0), (0, 1, 1), (1, 0, 0)], accepting=[0, 1])
    """

    def __init__(self, steps: Iterable[tuple[int, int, int]], accepting: Iterable[int]) -> None:
        """A step is a state, a value read in it, and a state to which that may lead."""
        self._steps = [(_state(start), as_value(value), _state(end)) for start, value, end in steps]
        self._accepting = [_state(state) for state in accepting]

    def __repr__(self) -> str:
        return f"<Automaton of {len(self._steps):,} steps>"


def _node(node: int, count: int) -> int:
    return whole_number("a node", node, 0, count - 1)


def _state(state: int) -> int:
    return whole_number("a state", state, 0, MAX_STATE)
