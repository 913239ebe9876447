"""Counting, listing and solving, against published figures and a plain model."""

import itertools
import json
import random
import sys
from pathlib import Path

import numpy as np
import pytest

import n_queens
from n_queens import Board

PUBLISHED = json.loads(
    (Path(__file__).parents[2] / "crates/queens/tests/data/counts.json").read_text()
)
TEXTBOOK = ["pairwise", "scan", "flags", "bitmask"]


def model(n, queens=(), blocked=()):
    return [
        columns
        for columns in itertools.permutations(range(n))
        if len({c + r for r, c in enumerate(columns)}) == n
        and len({c - r for r, c in enumerate(columns)}) == n
        and all(columns[r] == c for r, c in queens)
        and all(columns[r] != c for r, c in blocked)
    ]


@pytest.mark.parametrize("n", range(1, 15))
def test_open_boards_have_the_published_counts(n):
    total, unique = int(PUBLISHED["total"][str(n)]), int(PUBLISHED["unique"][str(n)])
    assert (n_queens.count(n), n_queens.count(n, unique=True)) == (total, unique)
    assert n_queens.solutions_array(n).shape == (total, n)
    assert sum(1 for _ in n_queens.solutions(n, unique=True)) == unique


@pytest.mark.parametrize("seed", range(40))
def test_random_boards_agree_with_the_model(seed):
    rng = random.Random(seed)
    n = rng.randint(1, 7)
    squares = list(itertools.product(range(n), repeat=2))
    queens, blocked = (rng.choices(squares, k=rng.randint(0, most)) for most in (1, n))
    board, expected = Board(n, queens=queens, blocked=blocked), model(n, queens, blocked)
    assert n_queens.count(board) == len(expected)
    assert [tuple(s) for s in n_queens.solutions(board)] == expected
    assert [tuple(row) for row in n_queens.solutions_array(board)] == expected
    found = n_queens.solve(board, seed=seed)
    assert tuple(found) in expected if expected else found is None


@pytest.mark.parametrize("method", TEXTBOOK)
def test_every_textbook_method(method):
    assert n_queens.count(8, method=method) == 92
    assert [tuple(s) for s in n_queens.solutions(7, method=method)] == model(7)


@pytest.mark.parametrize("threads", [1, 2, 3, 7])
@pytest.mark.parametrize("kernel", n_queens.kernels())
def test_kernels_and_threads_change_nothing(kernel, threads):
    assert n_queens.count(14, method="halves", kernel=kernel, threads=threads) == 365596
    listed = n_queens.solutions_array(13, method="lanes", kernel=kernel, threads=threads)
    assert np.array_equal(listed, n_queens.solutions_array(13, threads=1))


def test_the_iterator_is_lazy_and_stays_finished():
    first = next(n_queens.solutions(24))
    assert " ".join(str(column + 1) for column in first) == PUBLISHED["first"]["24"]
    few = n_queens.solutions(20, limit=3)
    assert (iter(few) is few, len(list(few)), list(few)) == (True, 3, [])
    assert list(n_queens.solutions(8, limit=0)) == []


def test_the_iterator_loses_nothing_between_batches():
    assert [list(s) for s in n_queens.solutions(12)] == n_queens.solutions_array(12).tolist()


@pytest.mark.parametrize(("n", "dtype"), [(64, np.int8), (65, np.int32), (300, np.int32)])
def test_the_array_holds_the_columns_of_large_boards(n, dtype):
    solution = n_queens.solve(n)
    array = n_queens.solutions_array(Board(n, queens=solution.queens[6:]))
    assert array.dtype == dtype
    assert array.flags.writeable
    assert list(solution) in array.tolist()


def test_numpy_is_optional(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ImportError, match="pip install numpy"):
        n_queens.solutions_array(4)


def test_numpy_integers_are_integers():
    assert n_queens.count(np.int8(8), threads=np.int64(2)) == 92
    assert Board(4, queens=np.array([[0, 1]])) == Board(4, queens=[(0, 1)])
    assert all(map(n_queens.check, n_queens.solutions_array(6)))


def test_solve():
    n, large = 100_000, n_queens.solve(100_000, seed=1)
    assert all(len({c + slope * r for r, c in enumerate(large)}) == n for slope in (-1, 0, 1))
    assert large == n_queens.solve(n, seed=1) != n_queens.solve(n, seed=2**64 - 1)
    assert n_queens.solve(8, timeout=float("inf"))
    with pytest.raises(TimeoutError, match="no answer in the time allowed"):
        n_queens.solve(30_000_000, seed=1, timeout=0.001)


@pytest.mark.parametrize("memory", [1 << 28, "256M", "0.25 GiB", "256mb", ".5G"])
def test_a_memory_cap(memory):
    assert n_queens.count(14, memory=memory) == 365596


def test_leetcode():
    judge = n_queens.leetcode.Solution()
    for n in range(1, 8):
        boards = [["." * c + "Q" + "." * (n - c - 1) for c in columns] for columns in model(n)]
        assert (judge.solveNQueens(n), judge.totalNQueens(n)) == (boards, len(boards))
    for n in (0, -1, -(10**30)):
        assert (judge.solveNQueens(n), judge.totalNQueens(n)) == ([], 0)


def test_estimate():
    small, large = n_queens.estimate(8, seconds=5), n_queens.estimate(22, seconds=0.3, threads=1)
    assert (small.count, small.count_margin, small.exact) == (92, 0, True)
    assert large.count == pytest.approx(int(PUBLISHED["total"]["22"]), rel=0.5)
    assert (large.exact, large.threads, large.kernel) == (False, 1, n_queens.kernels()[0])
    assert large.memory >= large.least_memory > 0
    assert min(large.seconds, large.seconds_margin, large.count_margin) > 0
