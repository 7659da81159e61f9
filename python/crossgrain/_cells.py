"""The cells of a model, statements about them, and checking that an argument is one."""

from collections.abc import Iterable
from typing import NoReturn

from . import _native
from ._errors import InputError, whole_number

MAX_VALUE = 65_535


class _Undecided:
    """What has no truth before a search, so that `and`, `or`, `not` and `if` would be mistakes."""

    __slots__ = ()

    def __bool__(self) -> NoReturn:
        raise TypeError(f"{self!r} is neither true nor false yet; use `~`, `Model.clause` or `Model.implies`")


class LiteralLike(_Undecided):
    """A `Literal` or a `Cell`. It is a class and not a union, so that type checkers infer it for a list of both."""

    __slots__ = ()

    def __invert__(self) -> "Literal":
        literal = as_literal(self)
        return Literal(literal._cell, literal._handle.negated())


class Cell(LiteralLike):
    """A variable of a `Model`. As a literal, `cell` says that it is not 0, and `~cell` that it is."""

    __slots__ = ("_handle", "_name", "_owner")

    def __init__(self, _owner: _native.Model, _handle: _native.Cell) -> None:
        self._owner, self._handle = _owner, _handle
        self._name: str | None = None

    @property
    def index(self) -> int:
        """The number of cells that the model had before this one."""
        return self._handle.index()

    def is_(self, value: int) -> "Literal":
        """The cell has this value."""
        return Literal(self, self._handle.is_(as_value(value)))

    def is_not(self, value: int) -> "Literal":
        """The cell has any value but this."""
        return ~self.is_(value)

    def at_most(self, value: int) -> "Literal":
        """The cell has this value or a lesser one."""
        return Literal(self, self._handle.at_most(as_value(value)))

    def at_least(self, value: int) -> "Literal":
        """The cell has this value or a greater one."""
        return Literal(self, self._handle.at_least(as_value(value)))

    def equals(self, other: "Cell") -> "Condition":
        """The two cells have the same value."""
        return Condition(self._owner, self._handle.equals(self._other(other)))

    def differs_from(self, other: "Cell") -> "Condition":
        """The two cells have different values."""
        return ~self.equals(other)

    def less_than(self, other: "Cell") -> "Condition":
        """This cell's value is below the other's."""
        return Condition(self._owner, self._handle.less_than(self._other(other)))

    def no_more_than(self, other: "Cell") -> "Condition":
        """This cell's value is not above the other's."""
        return ~Condition(self._owner, self._other(other).less_than(self._handle))

    def _other(self, other: "Cell") -> _native.Cell:
        if not isinstance(other, Cell):
            raise TypeError(f"expected a cell, not {other!r}; `is_`, `is_not`, `at_most` and `at_least` take a number")
        return own_cell(self._owner, other)

    def __str__(self) -> str:
        return self._name or f"cell {self.index}"

    def __repr__(self) -> str:
        return f"<Cell: {self}>"


class Literal(LiteralLike):
    """A statement about one cell, such as `cell.is_(3)`. `~` negates it."""

    __slots__ = ("_cell", "_handle")

    def __init__(self, _cell: Cell, _handle: _native.Literal) -> None:
        self._cell, self._handle = _cell, _handle

    @property
    def cell(self) -> Cell:
        """The cell that it is about."""
        return self._cell

    def holds(self, value: int) -> bool:
        """Whether it is true when its cell has `value`."""
        return self._handle.holds(as_value(value))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Literal) and self._handle == other._handle

    def __hash__(self) -> int:
        return hash(self._handle)

    def __str__(self) -> str:
        return str(self._cell) + self._handle.text().removeprefix(f"cell {self._cell.index}")

    def __repr__(self) -> str:
        return f"<Literal: {self}>"


class Condition(_Undecided):
    """A comparison of two cells, such as `a.less_than(b)`. `~` negates it.

    It asks nothing until it is given to `Model.require`, `Model.implies` or `Model.reify`.
    """

    __slots__ = ("_handle", "_owner")

    def __init__(self, _owner: _native.Model, _handle: _native.Condition) -> None:
        self._owner, self._handle = _owner, _handle

    def __invert__(self) -> "Condition":
        return Condition(self._owner, self._handle.negated())

    def __repr__(self) -> str:
        return "<Condition>"


class Constraint:
    """A rule that a `Model` has been given."""

    __slots__ = ("_handle", "_owner")

    def __init__(self, _owner: _native.Model, _handle: _native.Constraint) -> None:
        self._owner, self._handle = _owner, _handle

    @property
    def index(self) -> int:
        """The number of constraints that the model had before this one."""
        return self._handle.index()

    @property
    def name(self) -> str:
        """What `Model.name_constraint` gave it, or else its type and index."""
        return self._owner.constraint_name(self._handle)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Constraint) and self._owner is other._owner and self.index == other.index

    def __hash__(self) -> int:
        return hash(self.index)

    def __repr__(self) -> str:
        return f"<Constraint: {self.name}>"


def as_value(value: int) -> int:
    """A value that a cell could have."""
    return whole_number("a cell's value", value, 0, MAX_VALUE)


def as_literal(literal: LiteralLike) -> Literal:
    """The literal itself, or the one that a cell stands for."""
    if isinstance(literal, Literal):
        return literal
    if isinstance(literal, Cell):
        return Literal(literal, literal._handle.literal())
    hints: dict[type, str] = {
        bool: "; `==` states nothing, so write `cell.is_(value)` or `cell.equals(other)`",
        Condition: "; `Model.reify` makes one of a condition",
    }
    raise TypeError(f"expected a literal or a Boolean cell, not {literal!r}{hints.get(type(literal), '')}")


def check_owner(owner: _native.Model, actual: _native.Model, item: object) -> None:
    """Refuse an item that is not of the model `owner`."""
    if actual is not owner:
        raise InputError(f"{item!r} belongs to another model")


def own_cell(owner: _native.Model, cell: Cell) -> _native.Cell:
    """The handle of a cell of this model. The functions below are alike."""
    if not isinstance(cell, Cell):
        raise TypeError(f"expected a cell, not {cell!r}")
    check_owner(owner, cell._owner, cell)
    return cell._handle


def own_cells(owner: _native.Model, cells: Iterable[Cell]) -> list[_native.Cell]:
    return [own_cell(owner, cell) for cell in cells]


def own_literal(owner: _native.Model, literal: LiteralLike) -> _native.Literal:
    literal = as_literal(literal)
    check_owner(owner, literal._cell._owner, literal._cell)
    return literal._handle


def own_literals(owner: _native.Model, literals: Iterable[LiteralLike]) -> list[_native.Literal]:
    if isinstance(literals, LiteralLike):
        raise TypeError(f"expected several literals, not {literals!r}; put it in a list")
    return [own_literal(owner, literal) for literal in literals]


def own_condition(owner: _native.Model, condition: Condition | LiteralLike) -> _native.Condition:
    if not isinstance(condition, Condition):
        return own_literal(owner, condition).condition()
    check_owner(owner, condition._owner, condition)
    return condition._handle


def own_constraint(owner: _native.Model, constraint: Constraint) -> _native.Constraint:
    if not isinstance(constraint, Constraint):
        raise TypeError(f"expected a constraint, not {constraint!r}")
    check_owner(owner, constraint._owner, constraint)
    return constraint._handle
