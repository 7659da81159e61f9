"""Prints a pencil puzzle's number of solutions up to two, and a solution; then the seconds spent in the solver."""

import sys
import time
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from ortools.sat.python import cp_model

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from harness.pencil import Pencil, Place, pencil_kind, read_pencil
from harness.puzzles import SUDOKU_GROUPS
from harness.scripts.prove_with_cp_sat import FirstTwo

Cells = dict[Place, cp_model.IntVar]


def killer(model: cp_model.CpModel, puzzle: Pencil) -> Cells:
    digits = {place: model.new_int_var(1, 9, "") for place in puzzle.places}
    for group in SUDOKU_GROUPS:
        model.add_all_different(digits[divmod(cell, 9)] for cell in group)
    for cage in puzzle.regions():
        model.add_all_different(digits[place] for place in cage)
        for clue in puzzle.grids[0].keys() & cage:
            model.add(sum(digits[place] for place in cage) == puzzle.grids[0][clue])
    return digits


def starbattle(model: cp_model.CpModel, puzzle: Pencil) -> Cells:
    stars = booleans(model, puzzle.places)
    lines = [[place for place in stars if place[axis] == at] for axis in (0, 1) for at in range(puzzle.height)]
    for group in lines + puzzle.regions():
        model.add(sum(stars[place] for place in group) == puzzle.stars)
    for square in squares(puzzle):
        model.add_at_most_one(stars[place] for place in square)
    return stars


def slitherlink(model: cp_model.CpModel, puzzle: Pencil) -> Cells:
    """A circuit of corners, with the inside on its right so that a loop has one direction."""
    inside = booleans(model, puzzle.places)
    corners = {place: node for node, place in enumerate(product(range(puzzle.height + 1), range(puzzle.width + 1)))}
    arcs = [(node, node, model.new_bool_var("")) for node in corners.values()]
    sides: dict[Place, list[cp_model.IntVar]] = {place: [] for place in inside}
    for (row, col), node in corners.items():
        east = (row, col + 1), (row, col), (row - 1, col)
        south = (row + 1, col), (row, col - 1), (row, col)
        for end, right, left in (east, south):
            if end in corners:
                forth, back = model.new_bool_var(""), model.new_bool_var("")
                arcs += [(node, corners[end], forth), (corners[end], node, back)]
                model.add_at_most_one(forth, back)
                model.add(forth - back == inside.get(right, 0) - inside.get(left, 0))
                for place in sides.keys() & {right, left}:
                    sides[place] += [forth, back]
    model.add_circuit(arcs)
    # A circuit may skip every corner, but there must be a loop.
    model.add_bool_or(inside.values())
    for place, clue in puzzle.grids[0].items():
        model.add(sum(sides[place]) == clue)
    return inside


def nurikabe(model: cp_model.CpModel, puzzle: Pencil) -> Cells:
    """A Boolean for each island at each cell in its reach."""
    sea, clues = booleans(model, puzzle.places), puzzle.grids[0]
    islands = []
    for clue, size in clues.items():
        barred = {place for other in clues.keys() - {clue} for place in [other, *neighbours(other)]}
        reach = {clue}
        for _ in range(size - 1):
            reach |= {near for place in reach for near in neighbours(place) if near in sea and near not in barred}
        islands.append(island := booleans(model, sorted(reach)))
        model.add(island[clue] == 1)
        model.add(sum(island.values()) == size)
        for place, is_in in island.items():
            for near in sea.keys() & neighbours(place):
                model.add_bool_or(~is_in, sea[near], island.get(near, False))
        connect(model, island, {clue: True}, size)
    for place, is_sea in sea.items():
        model.add_exactly_one(is_sea, *(island[place] for island in islands if place in island))
    for square in squares(puzzle):
        model.add_bool_or(~sea[place] for place in square)
    # These cells are connected and too many for one island, so some are sea. The first such is the root.
    roots = booleans(model, start := puzzle.places[: max(clues.values()) + 1])
    model.add_exactly_one(roots.values())
    for at, place in enumerate(start):
        model.add_bool_and(sea[place], *(~sea[earlier] for earlier in start[:at])).only_enforce_if(roots[place])
    connect(model, sea, roots, len(sea) - sum(clues.values()))
    return sea


def connect(model: cp_model.CpModel, chosen: Cells, roots: Cells, size: int) -> None:
    """A spanning tree: each chosen cell but the root has a chosen neighbour of less depth."""
    depth = {place: model.new_int_var(0, size - 1, "") for place in chosen}
    for place, is_chosen in chosen.items():
        parents = booleans(model, (near for near in neighbours(place) if near in chosen))
        model.add_exactly_one(~is_chosen, roots.get(place, False), *parents.values())
        for near, is_parent in parents.items():
            model.add_implication(is_parent, chosen[near])
            model.add(depth[near] < depth[place]).only_enforce_if(is_parent)


def booleans(model: cp_model.CpModel, places: Iterable[Place]) -> Cells:
    return {place: model.new_bool_var("") for place in places}


def neighbours(place: Place) -> list[Place]:
    row, col = place
    return [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]


def squares(puzzle: Pencil) -> list[list[Place]]:
    """Every block of two by two cells."""
    tops = product(range(puzzle.height - 1), range(puzzle.width - 1))
    return [list(product((row, row + 1), (col, col + 1))) for row, col in tops]


MODELS = {"killer": killer, "starbattle": starbattle, "slitherlink": slitherlink, "nurikabe": nurikabe}


def solver_for(kind: str, cells: int) -> cp_model.CpSolver:
    """One worker, without the work that slows these small models: the defaults take several times as long."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    presolve_pays = kind == "killer" or (kind == "nurikabe" and cells > 100)
    if not presolve_pays:
        solver.parameters.cp_model_presolve = False
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.symmetry_level = 0
    return solver


def warm_up() -> cp_model.CpModel:
    model = cp_model.CpModel()
    model.add_exactly_one(model.new_bool_var("") for _ in range(3))
    return model


def prove_pencil(kind: str, puzzle: Pencil) -> tuple[list[str], float]:
    """Up to two solutions, and the seconds in the solver. Building the model in Python is not timed."""
    model = cp_model.CpModel()
    cells = list(MODELS[kind](model, puzzle).values())
    solver, solutions = solver_for(kind, len(cells)), FirstTwo(cells)
    # Listing a Nurikabe would count each spanning tree, so its answer is forbidden and it is solved again.
    solver.parameters.enumerate_all_solutions = kind != "nurikabe"
    # The library's first call is partly its start-up.
    solver.solve(warm_up(), FirstTwo([]))
    start = time.perf_counter()
    solver.solve(model, solutions)
    if kind == "nurikabe" and solutions.found:
        model.add_bool_or(~cell if solver.value(cell) else cell for cell in cells)
        solver.solve(model, solutions)
    return solutions.found, time.perf_counter() - start


def main(path: Path) -> None:
    kind = pencil_kind(path)
    assert kind
    solutions, seconds = prove_pencil(kind, read_pencil(path))
    answers = [found if kind == "killer" else found.replace("0", "-").replace("1", "x") for found in solutions]
    print(len(answers), *answers[:1])
    print(seconds)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
