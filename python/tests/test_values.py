"""Boards and solutions as Python values, and their pictures."""

import copy
import pickle
from collections.abc import Sequence
from xml.etree import ElementTree

import pytest

import n_queens
from n_queens import Board, Solution

PUZZLE = Board(4, queens=[(0, 1)], blocked=[(2, 3), (1, 0)])
ANSWER = Solution([1, 3, 0, 2])


@pytest.mark.parametrize("value", [Board(8), PUZZLE, ANSWER])
def test_values_come_back_equal(value):
    copies = [pickle.loads(pickle.dumps(value, p)) for p in range(pickle.HIGHEST_PROTOCOL + 1)]
    copies += [copy.deepcopy(value), eval(repr(value))]
    assert all(other == value and hash(other) == hash(value) for other in copies)
    assert value not in (Board(4), Solution([2, 0, 3, 1]), None, 8)
    with pytest.raises(AttributeError):
        value.size = 5


def test_a_board_keeps_its_squares_in_reading_order():
    assert (PUZZLE.size, PUZZLE.queens, PUZZLE.blocked) == (4, ((0, 1),), ((1, 0), (2, 3)))
    assert Board(4, queens=["b4", [0, 1]], blocked=iter(["d2", "a3"])) == PUZZLE
    assert str(PUZZLE) == ".Q..\n#...\n...#\n...."


def test_parsing():
    assert Board.parse(str(PUZZLE)) == Board.parse(str(PUZZLE).encode("utf-16")) == PUZZLE
    stars = "..*.\n....\n....\n...."
    with pytest.raises(ValueError, match="--mark"):
        Board.parse(stars)
    assert Board.parse(stars, mark={"*": "blocked"}) == Board(4, blocked=[(0, 2)])
    pairs = Board.parse("1 2\n3 1", input_format="pairs", input_base=0, size=5)
    assert pairs == Board(5, queens=[(1, 2), (3, 1)])
    diagonals = "n = 3\nnumdiags = 2\ndiags = [[0, 1], [4, 1]]"
    assert Board.parse(diagonals, first=1) == Board(3, blocked=[(0, 0)])
    assert Board.parse_all(f"{PUZZLE}\n\n{ANSWER}") == [PUZZLE, Board(4, queens=ANSWER.queens)]


def test_a_solution_is_a_sequence():
    columns = (1, 3, 0, 2)
    assert isinstance(ANSWER, Sequence)
    assert (tuple(ANSWER), tuple(reversed(ANSWER)), len(ANSWER)) == (columns, columns[::-1], 4)
    for index in [*range(-4, 4), slice(1, None), slice(None, None, -2), slice(9, -9, 10**30)]:
        assert ANSWER[index] == columns[index]
    for index in (4, -5, 10**30):
        with pytest.raises(IndexError):
            ANSWER[index]
    assert (ANSWER.index(0), ANSWER.count(3), ANSWER.count(4)) == (2, 1, 0)
    assert [value in ANSWER for value in (2, -1, "Q")] == [True, False, False]
    with pytest.raises(ValueError, match="no queen"):
        ANSWER.index(1, 1)


def test_solutions_sort_as_they_are_listed():
    listed = list(n_queens.solutions(8))
    assert sorted(set(listed)) == listed


def test_text():
    assert ANSWER.rows() == str(ANSWER).split() == [".Q..", "...Q", "Q...", "..Q."]
    assert repr(n_queens.solve(100)).endswith("8])")
    assert str(n_queens.solve(101)).endswith(", ...])")
    assert str(Board(10**8)) == "Board(100000000)"


@pytest.mark.parametrize("value", [PUZZLE, ANSWER, n_queens.solve(100_000), n_queens.draw([0, 1])])
def test_a_notebook_gets_a_picture(value):
    assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")


def test_draw():
    assert n_queens.draw(ANSWER).svg == n_queens.draw([1, 3, 0, 2]).svg == ANSWER._repr_svg_()
    assert n_queens.draw(ANSWER, board=PUZZLE).svg != ANSWER._repr_svg_()
    assert "1 attack" in n_queens.draw([0, 3, 1, 2]).svg
    gallery = n_queens.draw(*n_queens.solutions(6), title="<b> & co", width=300, columns=4)
    root = ElementTree.fromstring(gallery.svg)
    assert root.get("width") == "300"
    assert any("<b> & co" in text for text in root.itertext())
