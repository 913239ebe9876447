"""One timed call for the Python suite: `python_calls.py NAME N THREADS` prints a JSON object.

It runs as a script in the interpreter under test, so it imports nothing from the benchmark.
"""

import importlib
import json
import sys
import time

import n_queens


def flags(n: int) -> list[list[str]]:
    """LeetCode 51 by the flags method, as one would write it in Python."""
    columns, sums, differences = [False] * n, [False] * (2 * n), [False] * (2 * n)
    rows = ["." * column + "Q" + "." * (n - column - 1) for column in range(n)]
    board: list[str] = []
    boards: list[list[str]] = []

    def place(row: int) -> None:
        if row == n:
            boards.append(board.copy())
            return
        for column in range(n):
            if not (columns[column] or sums[row + column] or differences[column - row + n]):
                columns[column] = sums[row + column] = differences[column - row + n] = True
                board.append(rows[column])
                place(row + 1)
                board.pop()
                columns[column] = sums[row + column] = differences[column - row + n] = False

    place(0)
    return boards


def measure(name: str, n: int, threads: int) -> dict[str, object]:
    if name == "array":
        importlib.import_module("numpy")
    started = time.perf_counter()
    if name == "count":
        count = n_queens.count(n, threads=threads)
        return {"seconds": time.perf_counter() - started, "count": count}
    if name == "array":
        array = n_queens.solutions_array(n, threads=threads)
        seconds = time.perf_counter() - started
        count, first = len(array), [int(column) for column in array[:1].flat]
    else:
        boards = flags(n) if name == "flags" else n_queens.leetcode.Solution().solveNQueens(n)
        seconds = time.perf_counter() - started
        count, first = len(boards), [row.index("Q") for board in boards[:1] for row in board]
    return {"seconds": seconds, "count": count, "first": " ".join(str(c + 1) for c in first)}


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))))
