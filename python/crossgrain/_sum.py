"""Stating sums and counts, and the objective."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NoReturn

from . import _native
from ._cells import Cell, Constraint, LiteralLike, own_cell, own_literal, own_literals
from ._errors import whole_number


@dataclass(frozen=True)
class Terms:
    """A sum as the native model reads it."""

    cells: tuple[tuple[int, _native.Cell], ...] = ()
    literals: tuple[tuple[int, _native.Literal], ...] = ()
    only_if: tuple[_native.Literal, ...] = ()
    iff: tuple[_native.Literal, ...] = ()


def as_number(name: str, number: int) -> int:
    """A coefficient or a total."""
    return whole_number(name, number, -(2**63), 2**63 - 1)


class Sum:
    """A sum from `Model.linear`, `Model.sum` or `Model.count`. It asks nothing until it is compared with a total,
    which is a number or a cell. `plus`, `only_if` and `iff` give a new sum.
    """

    def __init__(self, _owner: _native.Model, _terms: Terms) -> None:
        self._owner, self._terms = _owner, _terms

    def plus(self, coefficient: int, literal: LiteralLike) -> "Sum":
        """Add `coefficient` when `literal` is true."""
        term = as_number("a coefficient", coefficient), own_literal(self._owner, literal)
        return Sum(self._owner, replace(self._terms, literals=(*self._terms.literals, term)))

    def only_if(self, literals: Iterable[LiteralLike]) -> "Sum":
        """The comparison need hold only if all of `literals` are true."""
        only_if = (*self._terms.only_if, *own_literals(self._owner, literals))
        return Sum(self._owner, replace(self._terms, only_if=only_if))

    def iff(self, literal: LiteralLike) -> "Sum":
        """The comparison holds exactly when `literal` is true."""
        return Sum(self._owner, replace(self._terms, iff=(*self._terms.iff, own_literal(self._owner, literal))))

    def equals(self, total: int | Cell) -> Constraint:
        """Require that the sum is `total`."""
        return Constraint(self._owner, self._owner.sum_equals(self._terms, self._total(total)))

    def differs_from(self, total: int | Cell) -> Constraint:
        """Require that the sum is not `total`."""
        return Constraint(self._owner, self._owner.sum_differs_from(self._terms, self._total(total)))

    def at_most(self, total: int | Cell) -> Constraint:
        """Require that the sum is `total` or less."""
        return Constraint(self._owner, self._owner.sum_at_most(self._terms, self._total(total)))

    def at_least(self, total: int | Cell) -> Constraint:
        """Require that the sum is `total` or more."""
        return Constraint(self._owner, self._owner.sum_at_least(self._terms, self._total(total)))

    def between(self, low: int, high: int) -> Constraint:
        """Require that the sum is from `low` to `high`, both included."""
        low, high = as_number("low", low), as_number("high", high)
        return Constraint(self._owner, self._owner.sum_between(self._terms, low, high))

    def maximize(self) -> None:
        """Have `Model.best` make the sum as great as it can be, in place of any earlier objective."""
        self._owner.maximize(self._terms)

    def minimize(self) -> None:
        """Have `Model.best` make the sum as small as it can be, in place of any earlier objective."""
        self._owner.minimize(self._terms)

    def _total(self, total: int | Cell) -> int | _native.Cell:
        return own_cell(self._owner, total) if isinstance(total, Cell) else as_number("a total", total)

    def __eq__(self, other: object) -> NoReturn:
        # Python's own answer would be False, and the rule would be lost without a word.
        raise TypeError("`==` and `!=` state nothing; use a sum's `equals` or `differs_from`")

    def __repr__(self) -> str:
        return f"<Sum of {len(self._terms.cells) + len(self._terms.literals)} terms>"
