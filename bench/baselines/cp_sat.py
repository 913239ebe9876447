"""Count the solutions of maps with CP-SAT, on one thread. Needs the package ortools.

Usage: cp_sat.py FILE, where the maps are rows of letters with an empty line between two. It prints
a count for each, and then the seconds that they took, without the time of importing ortools.
"""

import importlib
import itertools
import sys
import time
from pathlib import Path

# By name, since the type checker runs without ortools.
cp_model = importlib.import_module("ortools.sat.python.cp_model")


def count(rows: list[str]) -> int:
    lines = range(len(rows))
    model = cp_model.CpModel()
    queen = {square: model.new_bool_var("") for square in itertools.product(lines, lines)}
    for line in lines:
        model.add_exactly_one(queen[line, column] for column in lines)
        model.add_exactly_one(queen[row, line] for row in lines)
    for region in sorted(set("".join(rows))):
        model.add_exactly_one(queen[r, c] for r, c in queen if rows[r][c] == region)
    for row, column in itertools.product(lines[1:], lines[1:]):
        model.add_at_most_one(queen[row - r, column - c] for r in (0, 1) for c in (0, 1))

    found = itertools.count()
    methods = {"on_solution_callback": lambda _: next(found)}
    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    # The model has no objective for a linear relaxation to bound.
    solver.parameters.linearization_level = 0
    solver.solve(model, type("Tally", (cp_model.CpSolverSolutionCallback,), methods)())
    return next(found)


if __name__ == "__main__":
    maps = [text.split() for text in Path(sys.argv[1]).read_text().split("\n\n") if text.strip()]
    started = time.perf_counter()
    print(*map(count, maps), time.perf_counter() - started, sep="\n")
