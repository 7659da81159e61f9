"""Counts the solutions of nonograms and codewords with a plain backtracker, sharing no code with any solver."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from .puzzles import nonogram_clues

# The symbols that each variable may still take.
Domains = dict[int, frozenset[str]]


class Table:
    """Strings of one length. For each position and symbol, an integer has a bit for each string that has it there."""

    def __init__(self, strings: Iterable[str]) -> None:
        self.columns: list[dict[str, int]] = [
            {symbol: int("".join("01"[it == symbol] for it in column), 2) for symbol in set(column)}
            for column in zip(*strings, strict=True)
        ]

    def supported(self, domains: Sequence[frozenset[str]]) -> list[frozenset[str]]:
        """For each position, its symbols in the strings that fit the domains."""
        if not self.columns:
            return [frozenset()] * len(domains)
        fitting = -1
        for column, domain in zip(self.columns, domains, strict=True):
            fitting &= sum(column.get(symbol, 0) for symbol in domain)
        return [frozenset(symbol for symbol, bits in column.items() if bits & fitting) for column in self.columns]


# Variables that must spell one of a table's strings.
Rule = tuple[Sequence[int], Table]


def solutions(domains: Domains, rules: Sequence[Rule], all_differ: bool) -> Iterator[Domains]:
    """Narrow the domains until nothing changes, then try each symbol of the smallest that is open."""
    before: Domains = {}
    while before != domains:
        before, domains = domains, dict(domains)
        for variables, table in rules:
            domains.update(zip(variables, table.supported([domains[it] for it in variables]), strict=True))
        for variable in domains if all_differ else []:
            if len(taken := domains[variable]) == 1:
                domains.update({other: left - taken for other, left in domains.items() if other != variable})
        if not all(domains.values()):
            return
    undecided = [variable for variable, domain in domains.items() if len(domain) > 1]
    if not undecided:
        yield domains
        return
    variable = min(undecided, key=lambda it: len(domains[it]))
    for symbol in sorted(domains[variable]):
        yield from solutions(domains | {variable: frozenset(symbol)}, rules, all_differ)


def count_nonogram(puzzle: str) -> int:
    """The solutions of a .non file's text, up to two. Every way to draw each line is listed, so it must be small."""
    rows, columns = nonogram_clues(puzzle)
    cells, width = range(len(rows) * len(columns)), len(columns)
    lines = [cells[at : at + width] for at in cells[::width]] + [cells[at::width] for at in range(width)]
    rules = [(line, Table(_drawings(runs, len(line)))) for line, runs in zip(lines, rows + columns, strict=True)]
    return len(list(islice(solutions(dict.fromkeys(cells, frozenset("#.")), rules, all_differ=False), 2)))


def _drawings(runs: Sequence[int], length: int) -> Iterator[str]:
    if not runs:
        yield "." * length
        return
    for gap in range(length - sum(runs) - len(runs) + 2):
        start = ("." * gap + "#" * runs[0] + ".")[:length]
        yield from (start + rest for rest in _drawings(runs[1:], length - len(start)))


class Codewords:
    """Solves codewords from one list of words in upper case."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_pattern: dict[tuple[int, ...], list[str]] = {}
        for word in words:
            self._by_pattern.setdefault(_pattern(word), []).append(word)
        self._alphabet = frozenset("".join(word for words in self._by_pattern.values() for word in words))
        self._tables: dict[tuple[int, ...], Table] = {}

    def count(self, puzzle: str) -> int:
        """The solutions, up to two, of rows of numbers and `#` with givens such as `4=L` below."""
        rows = [line.split() for line in puzzle.splitlines() if line.strip() and "=" not in line]
        domains = {int(square): self._alphabet for row in rows for square in row if square != "#"}
        givens = [given.split("=") for given in puzzle.split() if "=" in given]
        domains |= {int(number): frozenset(letter) for number, letter in givens}
        lines = [*rows, *zip(*rows, strict=True)]
        runs = [[*map(int, run)] for line in lines for is_white, run in groupby(line, str.isdigit) if is_white]
        rules = [(run, self._table(_pattern(run))) for run in runs if len(run) > 1]
        return len(list(islice(solutions(domains, rules, all_differ=True), 2)))

    def _table(self, pattern: tuple[int, ...]) -> Table:
        if pattern not in self._tables:
            self._tables[pattern] = Table(self._by_pattern.get(pattern, []))
        return self._tables[pattern]


def _pattern(symbols: Sequence[object]) -> tuple[int, ...]:
    """Where each symbol first appears, which a word shares with the numbers that can stand for it."""
    return tuple(map(symbols.index, symbols))
