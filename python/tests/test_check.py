import pytest

import n_queens
from n_queens import Board, Solution, check, check_all


@pytest.mark.parametrize("columns", [[1, 3, 0, 2], [0, 3, 1, 2]])
def test_every_shape_of_answer_has_the_same_verdict(columns):
    rows = ["." * c + "Q" + "." * (3 - c) for c in columns]
    shapes = [iter(columns), rows, "\n".join(rows), Board(4, queens=enumerate(columns))]
    shapes.append(" ".join(str(c + 1) for c in columns).encode())
    assert {check(shape) for shape in shapes} == {check(columns)}
    assert bool(check(columns)) == (columns[0] == 1)


def test_faults_count_from_0():
    (fault,) = check([0, 3, 1, 2]).faults
    assert (fault.kind, fault.squares) == ("attack", ((2, 1), (3, 2)))
    assert "row 2, column 1" in str(fault)
    assert str(check(range(30))).endswith("\nand 19 more")


@pytest.mark.parametrize(
    ("answer", "board", "kind"),
    [
        (Solution([1, 3, 0, 2]), 5, "wrong-size"),
        ([1, 3, 0, 2], Board(4, blocked=[(0, 1)]), "blocked"),
        ([1, 3, 0, 2], Board(4, queens=[(0, 2)]), "given-absent"),
        (Board(4, queens=[(0, 1)]), None, "too-few"),
        (Board(1, queens=[(0, 0)], blocked=[(0, 0)]), None, "blocked"),
    ],
)
def test_an_answer_must_respect_its_puzzle(answer, board, kind):
    assert [fault.kind for fault in check(answer, board).faults] == [kind]


@pytest.mark.parametrize("as_text", [False, True])
def test_check_all_names_what_is_wrong_missing_and_repeated(as_text):
    def shaped(answers):
        text = "\n".join(" ".join(str(c + 1) for c in answer) for answer in answers)
        return text if as_text else iter(answers)

    every = list(n_queens.solutions(8))
    assert check_all(shaped(every[::-1]), 8)
    for answers in (every[1:], [*every, every[0]], [*every, range(8)]):
        assert not check_all(shaped(answers), 8)
    report = check_all(shaped([every[5], range(8), *every[3:]]), 8, show=2)
    assert (list(report.wrong), report.distinct_count) == ([1], 89)
    assert (report.missing, report.missing_count) == (tuple(every[:2]), 3)
    assert (report.repeated, report.repeated_count) == ({every[5]: (0, 4)}, 1)


def test_check_all_takes_what_leetcode_returns():
    assert check_all(n_queens.leetcode.Solution().solveNQueens(6), 6)
    assert check_all([], 3)


def test_a_verdict_prints_briefly():
    assert repr(check([0])) == "<Verdict: a solution>"
    assert repr(check([0, 3, 1, 2])) == f"<Verdict: {check([0, 3, 1, 2])}>"
    verdict = check(range(10**5))
    assert repr(verdict) == f"<Verdict: {verdict.faults[0]} (the first of 99,999 faults)>"
    assert len(str(verdict).splitlines()) == 11


def test_a_report_prints_briefly_however_much_is_wrong():
    every = list(n_queens.solutions(10))
    report = check_all([range(10)] * 20_000 + every[:300] * 50, 10, show=1000)
    totals = "300 solutions given; 20,000 wrong, 424 missing, 300 repeated"
    lines = str(report).splitlines()
    assert (repr(report), lines[-1], len(lines)) == (f"<Report: {totals}>", totals, 13)
    assert lines[0].startswith("answer 0: the queens at row 0, column 0 and at row 1, column 1")
    assert lines[4] == f"missing: {every[300]!r}"
    assert lines[8].startswith(f"repeated: {every[0]!r}, in answers 20000, 20300, 20600, and ")
    more = ["and 19,997 more wrong", "and 421 more missing", "and 297 more repeated"]
    assert (lines[3::4], len(report.wrong)) == (more, 20_000)


@pytest.mark.parametrize(
    ("answers", "board", "text"),
    [
        ([[0]], 1, "1 solution, complete and without repeats"),
        ([], 3, "0 solutions, complete and without repeats"),
        ([], 8, "0 solutions given; 92 missing"),
        ([], 24, "0 solutions given; some missing"),
    ],
)
def test_a_reports_totals(answers, board, text):
    assert str(check_all(answers, board, show=0)) == text
