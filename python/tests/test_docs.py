"""The examples in the docstrings and in docs/python.md give the output that they show."""

import doctest
from pathlib import Path

import pytest

import n_queens

PUBLIC = [n_queens, n_queens.leetcode.Solution, *(getattr(n_queens, n) for n in n_queens.__all__)]


def run(text):
    # A closing fence would be taken for output.
    names = {"n_queens": n_queens, **vars(n_queens)}
    examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), names, "docs", None, 0)
    return doctest.DocTestRunner().run(examples)


@pytest.mark.parametrize("item", PUBLIC, ids=lambda item: item.__name__)
def test_docstrings(item):
    assert len(item.__doc__) > 20
    assert run(item.__doc__).failed == 0


def test_the_manual(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    outcome = run((Path(__file__).parents[2] / "docs" / "python.md").read_text())
    assert (outcome.failed, outcome.attempted > 20) == (0, True)
