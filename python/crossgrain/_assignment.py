"""What the searches of a model give."""

from collections.abc import Iterable
from dataclasses import dataclass

from . import _native
from ._cells import Cell, Constraint, Literal, own_cell
from ._errors import InputError
from ._run import Summary


@dataclass(frozen=True)
class Searched:
    """A model's cells as they were when it was searched."""

    owner: _native.Model
    count: int

    def handle(self, cell: Cell) -> _native.Cell:
        """Refuses any other cell."""
        handle = own_cell(self.owner, cell)
        if handle.index() >= self.count:
            raise InputError(f"{cell!r} was added after this search")
        return handle


class Assignment:
    """A solution of a model. `solution[cell]` is the cell's value, and `solution[literal]` whether that is true."""

    summary: Summary | None = None
    """What the search did, if it was for this solution alone."""

    def __init__(self, _searched: Searched, _handle: _native.Solution) -> None:
        self._searched, self._handle = _searched, _handle

    def values(self, cells: Iterable[Cell]) -> list[int]:
        """The values of `cells`, in that order."""
        return [self[cell] for cell in cells]

    def __getitem__(self, item: Cell | Literal) -> int:
        if isinstance(item, Literal):
            return item.holds(self[item.cell])
        return self._handle.value(self._searched.handle(item))

    def __repr__(self) -> str:
        return f"<Assignment of {self._searched.count:,} cells>"


class Domains:
    """What `Model.propagate` left. `domains[cell]` lists the cell's values in rising order."""

    def __init__(self, _searched: Searched, _handle: _native.Domains) -> None:
        self._searched, self._handle = _searched, _handle

    def __getitem__(self, cell: Cell) -> list[int]:
        return self._handle.values(self._searched.handle(cell))

    def __repr__(self) -> str:
        return f"<Domains of {self._searched.count:,} cells>"


@dataclass(frozen=True)
class Diagnosis:
    """An unsatisfiable core: it is proved that these constraints and assumed literals cannot all hold."""

    constraints: list[Constraint]
    """In the model's order. There are none if a cell has no value to begin with."""
    assumed: list[Literal]
    minimal: bool
    """Whether the rest can hold without any one of them. Only a limit or `cancel` leaves this false."""
