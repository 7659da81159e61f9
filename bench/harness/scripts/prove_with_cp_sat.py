"""Prints each puzzle's number of solutions up to two, and a solution; then the seconds spent in the solver."""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from harness.puzzles import SUDOKU_GROUPS, kakuro_runs, kind_of, puzzles_in


class FirstTwo(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]
    """Stops the search at a second solution."""

    def __init__(self, cells: list[cp_model.IntVar]) -> None:
        super().__init__()
        self.cells = cells
        self.found: list[str] = []

    def on_solution_callback(self) -> None:
        self.found.append("".join(str(self.value(cell)) for cell in self.cells))
        if len(self.found) == 2:
            self.stop_search()


def prove(kind: str, puzzle: str) -> tuple[list[str], float]:
    """Up to two solutions, and the seconds in the solver. Building the model in Python is not timed."""
    model = cp_model.CpModel()
    givens = puzzle if kind == "sudoku" else "." * puzzle.count(".")
    cells = [model.new_int_var(*((1, 9) if given == "." else (int(given),) * 2), "") for given in givens]
    for group, total in [(group, None) for group in SUDOKU_GROUPS] if kind == "sudoku" else kakuro_runs(puzzle):
        model.add_all_different(cells[cell] for cell in group)
        if total:
            model.add(sum(cells[cell] for cell in group) == total)
    solver, solutions = cp_model.CpSolver(), FirstTwo(cells)
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    start = time.perf_counter()
    solver.solve(model, solutions)
    return solutions.found, time.perf_counter() - start


def main(path: Path) -> None:
    kind, seconds = kind_of(path), 0.0
    for puzzle in puzzles_in(path):
        found, taken = prove(kind, puzzle)
        seconds += taken
        print(len(found), *found[:1])
    print(seconds)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
