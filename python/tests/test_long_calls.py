"""Ctrl-C, the GIL and progress. The calls here would take hours if they were not stopped."""

import faulthandler
import io
import os
import signal
import threading
import time

import numpy  # noqa: F401 (it starts threads of its own, which must not be taken for ours)
import psutil
import pytest
from tqdm import tqdm

import n_queens

# A textbook method goes from the top down, and so is the last to learn that two rows clash.
DEAD_END = n_queens.Board(28, blocked=[(r, c) for r in (26, 27) for c in range(1, 28)])

ENDLESS = {
    "an estimate": lambda: n_queens.estimate(24, seconds=10_000),
    "count": lambda: n_queens.count(24),
    "count by a textbook method": lambda: n_queens.count(24, method="bitmask"),
    "a shard": lambda: n_queens.Shard(24, 0, 2).count(),
    "the first solution": lambda: next(n_queens.solutions(DEAD_END, method="bitmask", threads=1)),
    "a loop in C": lambda: max(n_queens.solutions(22)),
    "an array": lambda: n_queens.solutions_array(28),
    "leetcode": lambda: n_queens.leetcode.Solution().solveNQueens(28),
    "a listing to a file": lambda: n_queens.write_text(n_queens.solutions(22), os.devnull),
    "a listing that finds nothing": lambda: n_queens.to_text(
        n_queens.solutions(DEAD_END, method="bitmask")
    ),
    "one vast grid": lambda: n_queens.write_text(n_queens.solve(10**7), os.devnull, format="grid"),
    "formulas": lambda: [n_queens.write_cnf(1000, os.devnull) for _ in range(10**6)],
    "many boards": lambda: n_queens.count_many([8, 24, 25]),
    "the torus": lambda: n_queens.count(31, rules="torus"),
    "a symmetric count": lambda: n_queens.count(32, symmetry="half-turn"),
    "a skip": lambda: n_queens.solutions(24, skip=10**14),
    "a listing after a skip": lambda: max(n_queens.solutions(22, skip=1)),
    "samples": lambda: n_queens.sample_array(24),
    "a rank": lambda: n_queens.rank(list(n_queens.solve(24))[::-1]),
    "a heat map": lambda: n_queens.heatmap(24),
    "maps": lambda: n_queens.generate_many(12, 10**9),
    "solve": lambda: [n_queens.solve(30_000_000, seed=seed) for seed in range(10**6)],
}


@pytest.fixture(autouse=True)
def watchdog():
    """Ends the run if a call hangs, even one that holds the GIL."""
    faulthandler.dump_traceback_later(120, exit=True, file=2)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)
    faulthandler.cancel_dump_traceback_later()


def interrupt(call):
    """The signal comes from a Python thread, which can run only if the call releases the GIL."""
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        timer.join()


@pytest.mark.filterwarnings("ignore:this looks like taking")
@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_the_call_and_its_threads(name):
    threads = psutil.Process().num_threads()
    interrupt(ENDLESS[name])
    while psutil.Process().num_threads() > threads:
        time.sleep(0.01)


def test_an_iterator_goes_on_after_ctrl_c():
    listed, solutions = [], n_queens.solutions(22)
    interrupt(lambda: listed.extend(solutions))
    listed.append(next(solutions))
    assert listed == list(n_queens.solutions(22, limit=len(listed)))


@pytest.mark.parametrize(
    "call",
    [
        lambda progress: n_queens.count(16, progress=progress),
        lambda progress: n_queens.Shard(16, 1, 3).count(progress=progress),
        lambda progress: n_queens.solutions_array(14, progress=progress),
        lambda progress: n_queens.write_text(n_queens.solutions(14), os.devnull, progress=progress),
        lambda progress: n_queens.count(13, rules="knight", progress=progress),
        lambda progress: n_queens.count_many(range(1, 15), progress=progress),
        lambda progress: n_queens.sample(15, 10, progress=progress),
        lambda progress: n_queens.solutions(15, skip=10**6, progress=progress),
        lambda progress: n_queens.rank(n_queens.solve(15, seed=1), progress=progress),
        lambda progress: n_queens.heatmap(14, progress=progress),
        lambda progress: n_queens.generate_many(6, 20, progress=progress),
    ],
)
def test_progress_rises_to_the_total_on_the_callers_thread(call):
    reports = []
    call(lambda done, total: reports.append((done, total, threading.get_ident())))
    assert reports == sorted(reports)
    assert reports[-1][0] == reports[-1][1] > 0
    assert {report[2] for report in reports} == {threading.get_ident()}


@pytest.mark.parametrize("disable", [False, True])
def test_a_tqdm_bar_is_a_callback(disable):
    with tqdm(file=io.StringIO(), disable=disable) as bar:
        assert n_queens.count(15, progress=bar) == 2279184
    assert bar.total > 0
    assert bar.n == (0 if disable else bar.total)


def test_a_callback_that_raises_stops_the_count():
    with pytest.raises(ZeroDivisionError):
        n_queens.count(22, progress=lambda done, total: 1 / 0)
