"""The work of a textbook search."""

import json
import pickle
from pathlib import Path

import pytest

import n_queens

DEPTHS = Path(__file__).parents[2] / "crates/queens/tests/data/depths.json"


@pytest.mark.parametrize("method", ["pairwise", "scan", "flags", "bitmask"])
def test_the_depths_are_the_published_ones(method):
    placed = tuple(json.loads(DEPTHS.read_text())["placed"][10 - 1])
    tries = placed if method == "bitmask" else tuple(10 * nodes for nodes in (1, *placed[:-1]))
    work = n_queens.stats(10, method=method, threads=3)
    assert work == n_queens.Stats(method, placed[-1], sum(tries), sum(placed), tries, placed)
    assert pickle.loads(pickle.dumps(work)) == work


def test_a_puzzle_takes_the_steps_of_its_trace():
    board = n_queens.Board(8, queens=[(4, 1)], blocked=[(0, 2)])
    work = n_queens.stats(board)
    assert work.solutions == n_queens.count(board) > 0
    assert n_queens.trace(board).steps == work.tries + 2 * work.backtracks + work.solutions


def test_a_method_without_stats_is_refused():
    with pytest.raises(ValueError, match="the halves method keeps no stats"):
        n_queens.stats(8, method="halves")


def test_an_exception_from_progress_stops_the_search():
    def stop(done, total):
        raise LookupError(total)

    with pytest.raises(LookupError, match="1024"):
        n_queens.stats(32, progress=stop)
