"""The suite of boards that only a weighted count rules out, against CP-SAT."""

import argparse
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from .. import BASELINES, answers, options, process
from ..case import Bench, Case, Group, Suite, Timing

#: Whether a square is free, by its distances from the two long diagonals, and the shape's width.
#: The second distance is negative above its diagonal.
SHAPES: dict[str, Callable[[int, int, int], bool]] = {
    "diamond": lambda a, b, width: max(a, abs(b)) <= width,
    "cross": lambda a, b, width: min(a, abs(b)) <= width,
    "hole": lambda a, b, width: max(a, abs(b)) >= width,
    "wedges": lambda a, b, width: min(a, abs(b)) >= width,
    "corner": lambda _, b, width: b >= -width,
}
#: Each has no solution, though a slightly roomier one would escape the weighted count.
BOARDS = (
    "diamond:32:19,diamond:48:29,cross:64:15,diamond:64:40,corner:64:31,hole:40:15,"
    "hole:64:24,wedges:64:8"
)


def _boards(text: str) -> list[tuple[str, int, int]]:
    found = [re.fullmatch(rf"({'|'.join(SHAPES)}):(\d+):(\d+)", it) for it in text.split(",")]
    if not all(found):
        raise argparse.ArgumentTypeError(f"write SHAPE:SIZE:WIDTH, with one of {', '.join(SHAPES)}")
    return [(it[1], options.positive(it[2]), int(it[3])) for it in found if it]


def add_options(parser: argparse.ArgumentParser) -> None:
    about = "boards without a solution, each as SHAPE:SIZE:WIDTH"
    options.add_list(parser, "--boards", BOARDS, about, _boards)
    about = "a Python that has ortools, to time CP-SAT beside us"
    parser.add_argument("--cp-sat", metavar="PYTHON", help=about)


def _row(shape: str, n: int, width: int, row: int) -> str:
    return "".join("#."[SHAPES[shape](abs(row - c), row + c - n + 1, width)] for c in range(n))


def _solve(bench: Bench, board: Path) -> Timing:
    command = bench.queens("solve", board, "--mark=#=blocked", "--timeout=10", "--format=leetcode")
    finished = process.run(command, statuses=(0, 1))
    answers.expect("the list of solutions", finished.text.strip(), "[]")
    return finished.timing


def _cp_sat(python: str, board: Path) -> Timing:
    finished = process.run([python, str(BASELINES / "cp_sat_board.py"), str(board)])
    verdict, seconds = finished.text.split()
    answers.expect("whether there is a solution", verdict == "yes", False)
    note = "gave up" if verdict == "unknown" else ""
    return Timing(float(seconds), finished.timing.peak_bytes, note)


def groups(bench: Bench) -> Iterator[Group]:
    """Prove that boards whose free squares make a lopsided shape have no solution, beside CP-SAT.

    Our time is that of the whole process. CP-SAT's is that of its search alone.
    """
    for shape, n, width in bench.args.boards:
        board = bench.fresh("shape.txt")
        board.write_text("".join(_row(shape, n, width, row) + "\n" for row in range(n)))
        cases = [Case("queens", 1, partial(_solve, bench, board))]
        if bench.args.cp_sat:
            cases.append(Case("CP-SAT", 1, partial(_cp_sat, bench.args.cp_sat, board)))
        yield Group(f"refute the {shape} of size {n} and width {width}", None, cases)


SUITE = Suite(add_options, groups)
