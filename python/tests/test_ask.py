"""Heat maps as values, symmetric counts, many boards, and agreement with the command."""

import pickle
import random
import sys
import warnings

import numpy as np
import pytest

import n_queens
from n_queens import Board, HeatMap


def test_a_heat_map_is_a_value_and_an_array():
    heat = n_queens.heatmap(Board(6, blocked=["b6"]))
    array = np.asarray(heat)
    assert (array.dtype, array.tolist()) == (np.int64, list(heat))
    assert np.array(heat, dtype=float).dtype == float
    assert pickle.loads(pickle.dumps(heat)) == HeatMap(array) == heat != n_queens.heatmap(6)
    assert (
        (heat[0, 1], heat["c6"], heat[5, 1]) == (array[0, 1], array[0, 2], array[5, 1]) == (0, 1, 1)
    )
    with pytest.raises(IndexError, match="off the board"):
        heat[0, 6]


def test_the_heat_map_is_the_commands(queens, tmp_path):
    heat = n_queens.heatmap(9)
    assert f"{heat}\n".encode() == queens("heatmap", 9)
    assert heat.to_csv().encode() == queens("heatmap", 9, "--format", "csv")
    queens("heatmap", 9, "-o", tmp_path / "a.svg")
    assert n_queens.draw(heat).svg == heat._repr_svg_() == (tmp_path / "a.svg").read_text()
    assert pickle.loads(pickle.dumps(n_queens.draw(heat, title="Nine"))).to_png()[1:4] == b"PNG"


def test_samples_are_the_commands(queens):
    drawn = n_queens.to_text(n_queens.sample(14, 20, seed=5))
    assert drawn.encode() == queens("sample", 14, "--count", 20, "--seed", 5)
    assert n_queens.sample(14, 5) != n_queens.sample(14, 5)


def test_without_a_solution_the_answers_are_empty():
    assert (n_queens.sample(3, 5), n_queens.sample_array(3, 5).shape) == ([], (0, 3))
    assert n_queens.sample(8, 0) == n_queens.rank_many([]) == n_queens.count_many([]) == []
    assert (n_queens.heatmap(3).always, len(n_queens.heatmap(3).never)) == ((), 9)


@pytest.mark.parametrize(("size", "dtype"), [(64, np.int8), (65, np.int32)])
def test_samples_of_a_large_puzzle(size, dtype):
    board = Board(size, queens=n_queens.solve(size, seed=1).queens[8:])
    array = n_queens.sample_array(board, 4)
    assert (array.dtype, array.shape) == (dtype, (4, size))
    assert n_queens.check(array, board)


@pytest.mark.parametrize("size", [1, 4, 5, 6, 9, 12])
def test_symmetric_counts(size):
    solutions = [set(solution.queens) for solution in n_queens.solutions(size)]
    half = sum(s == {(size - 1 - r, size - 1 - c) for r, c in s} for s in solutions)
    quarter = sum(s == {(c, size - 1 - r) for r, c in s} for s in solutions)
    assert n_queens.count(size, symmetry="half-turn") == half
    assert n_queens.count(size, symmetry="quarter-turn") == quarter


@pytest.mark.parametrize("threads", [1, 2, 3, 7])
def test_many_boards_keep_their_order(threads):
    rng = random.Random(threads)
    boards = [Board(8, blocked=[(rng.randrange(8), rng.randrange(8))] * 2) for _ in range(500)]
    boards[100:100] = [13, n_queens.generate(5), Board(12, queens=["c3"])]
    assert n_queens.count_many(iter(boards), threads=threads) == [*map(n_queens.count, boards)]
    assert n_queens.count_many(range(5, 9), unique=True, threads=threads) == [2, 1, 6, 12]


def test_a_job_of_hours_says_so_when_it_starts():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert len(n_queens.sample(13)) == 1
        for call in (
            n_queens.heatmap,
            n_queens.sample,
            lambda n: n_queens.solutions(n, skip=10**15),
        ):
            with pytest.raises(RuntimeWarning, match="looks like taking"):
                call(27)


def test_only_arrays_need_numpy(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert n_queens.heatmap(4).rows()[0] == [0, 1, 1, 0]
    for call in (n_queens.heatmap(4).to_array, lambda: n_queens.sample_array(27)):
        with pytest.raises(ImportError, match="pip install numpy"):
            call()
