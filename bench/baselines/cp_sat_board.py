"""Decide whether a board has a solution with CP-SAT, on one thread. Needs the package ortools.

Usage: cp_sat_board.py FILE, where `.` is a free square. It prints yes, no or unknown, and then the
seconds that the search took, without the time of importing ortools or of building the model.
"""

import importlib
import sys
from collections import defaultdict
from pathlib import Path

# By name, since the type checker runs without ortools.
cp_model = importlib.import_module("ortools.sat.python.cp_model")


def decide(rows: list[str]) -> tuple[str, float]:
    model, lines = cp_model.CpModel(), defaultdict(list)
    for r, c in ((r, c) for r, row in enumerate(rows) for c, it in enumerate(row) if it == "."):
        queen = model.new_bool_var("")
        for line in enumerate([r, c, r + c, r - c]):
            lines[line].append(queen)
    for at in range(len(rows)):
        model.add_exactly_one(lines.pop((0, at), []))
        model.add_exactly_one(lines.pop((1, at), []))
    for diagonal in lines.values():
        model.add_at_most_one(diagonal)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # Only this level puts every line into the linear relaxation, which refutes these boards.
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = 20
    verdicts = {cp_model.OPTIMAL: "yes", cp_model.INFEASIBLE: "no", cp_model.UNKNOWN: "unknown"}
    return verdicts[solver.solve(model)], solver.wall_time


if __name__ == "__main__":
    print(*decide(Path(sys.argv[1]).read_text().split()))
