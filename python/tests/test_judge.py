"""`n_queens.test`. The suite `judge` tests files and commands in depth."""

import itertools
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import n_queens


def permutations(n, signs=(1, -1)):
    for queens in itertools.permutations(range(n)):
        if all(len({c + sign * r for r, c in enumerate(queens)}) == n for sign in signs):
            yield queens


def as_lists(form):
    return lambda n: [form(list(solution), n) for solution in n_queens.solutions(n)]


@pytest.mark.parametrize(
    "program",
    [
        n_queens.leetcode.Solution,
        n_queens.leetcode.Solution(),
        n_queens.leetcode.Solution().solveNQueens,
        n_queens.count,
        n_queens.solutions,
        n_queens.solutions_array,
        permutations,
        as_lists(lambda queens, n: [c + 1 for c in queens]),
        as_lists(lambda queens, n: [*enumerate(queens)]),
        as_lists(lambda queens, n: [[int(c == q) for c in range(n)] for q in queens]),
        as_lists(lambda queens, n: [[".Q"[c == q] for c in range(n)] for q in queens]),
    ],
)
def test_a_right_program_passes(program):
    result = n_queens.test(program, sizes=range(1, 8))
    assert result, result
    assert (result.failed_size, result.failure, result.likely_cause) == (None, None, None)
    assert list(result.times) == [*range(1, 8)]


def test_a_wrong_function_gets_its_cause_and_squares_counted_from_0():
    result = n_queens.test(lambda n: permutations(n, signs=[1]))
    assert (bool(result), result.failed_size, result.likely_cause.kind) == (
        False,
        2,
        "one-diagonal",
    )
    assert "at row 0, column 0 and at row 1, column 1" in repr(result)
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_board_that_was_not_copied_is_found_in_a_list_of_columns():
    result = n_queens.test(lambda n: [[]] * n_queens.count(n))
    assert result.likely_cause.kind == "shared-board", result


def test_a_class_gets_a_new_instance_for_each_size_and_an_instance_is_kept():
    class Solution:
        total = 0

        def totalNQueens(self, n):
            self.total += n_queens.count(n)
            return self.total

    assert n_queens.test(Solution)
    assert n_queens.test(Solution()).likely_cause.kind == "kept-state"


def endless(n):
    while True:
        try:
            print(sum(range(1000)))
        except Exception:
            continue


def recursive(n):
    return recursive(n)


@pytest.mark.parametrize(
    ("function", "failure", "words"),
    [
        (endless, "timeout", "no answer in 0.5 s"),
        (recursive, "crash", "RecursionError"),
        (lambda n: input(), "crash", "EOFError"),
        (sys.exit, "crash", "SystemExit"),
        (print, "wrong-answer", "must return"),
    ],
)
def test_a_function_without_an_answer_is_reported_on_any_thread(function, failure, words, capsys):
    with ThreadPoolExecutor() as pool:
        elsewhere = pool.submit(n_queens.test, function, timeout=0.5).result()
    for result in (elsewhere, n_queens.test(function, timeout=0.5)):
        assert (result.failure, result.failed_size) == (failure, 1)
        assert words in result.text
    assert capsys.readouterr() == ("", "")


def test_ctrl_c_ends_the_test():
    def interrupted(n):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        n_queens.test(interrupted)


def test_a_file_and_a_command_are_run(tmp_path):
    file = tmp_path / "solution.py"
    file.write_text("class Solution:\n    totalNQueens = lambda self, n: 1")
    for program in (file, str(file), [sys.executable, "-c", "print(1)"]):
        assert n_queens.test(program).failed_size == 2


def test_one_solution_is_checked_at_a_list_of_sizes():
    class Climber:
        def climb(self, n):
            return None if n == 25 else n_queens.solve(n)

    sizes = [1, 2, 25, 1000]
    result = n_queens.test(Climber, function="climb", expect="one", sizes=sizes, keep_going=True)
    assert (list(result.times), result.failures) == ([1, 2, 1000], {25: "wrong-answer"})


def test_a_folder_is_graded(tmp_path):
    (tmp_path / "a.py").write_text("def total_n_queens(n): return 0")
    (tmp_path / "b.py").write_text("")
    wrong, empty = n_queens.test_all(tmp_path, output=tmp_path / "grades.csv")
    assert (wrong.path, wrong.function) == (str(tmp_path / "a.py"), "total_n_queens")
    assert "no-base-case" in [cause.kind for cause in wrong.possible_causes]
    assert empty.failure == "not-tested"
    assert 'a.py",2,9,1,' in (tmp_path / "grades.csv").read_text()


@pytest.mark.parametrize(
    ("program", "keywords", "error", "words"),
    [
        (8, {}, TypeError, "not a function"),
        (dict, {}, TypeError, "no method totalNQueens or solveNQueens"),
        (abs, {"sizes": 8}, TypeError, "not iterable"),
        (abs, {"sizes": []}, ValueError, "no sizes"),
        (abs, {"sizes": range(1, 10**18)}, ValueError, "from 1 to 20"),
        (abs, {"sizes": range(9)}, ValueError, "size 0"),
        (abs, {"expect": "all"}, ValueError, "boards, count"),
        (abs, {"timeout": -1}, ValueError, "timeout"),
        ("no-such-file.py", {}, FileNotFoundError, "no-such-file.py"),
    ],
)
def test_what_cannot_be_tested_raises(program, keywords, error, words):
    with pytest.raises(error, match=words):
        n_queens.test(program, **keywords)
