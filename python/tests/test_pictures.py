"""Pictures and traces as files, against the command's own bytes."""

import copy
import pickle

import pytest

import n_queens
from n_queens import Board, Picture, draw, trace

PUZZLE = Board(6, queens=[(0, 1)], blocked=[(2, 3), (1, 0)])


def flags(keywords):
    return [word for name, value in keywords.items() for word in (f"--{name}", value)]


@pytest.mark.parametrize("name", ["picture.svg", "picture.PNG"])
@pytest.mark.parametrize(
    "keywords", [{}, {"title": "Échecs <b>", "coordinates": "chess", "columns": 3, "width": 333}]
)
def test_a_saved_picture_is_the_commands(queens, tmp_path, name, keywords):
    theirs, ours, puzzle = tmp_path / f"their-{name}", tmp_path / name, tmp_path / "puzzle"
    puzzle.write_text(str(PUZZLE))
    wrong = [1, 3, 5, 0, 4, 2]
    for answers, text, board in [
        (list(n_queens.solutions(6)), queens("list", 6), None),
        ([PUZZLE], puzzle.read_bytes(), None),
        ([str(PUZZLE)], puzzle.read_bytes(), None),
        ([wrong], b"2 4 6 1 5 3", None),
        ([wrong, n_queens.solve(PUZZLE)], b"2 4 6 1 5 3\n2 4 6 1 3 5", PUZZLE),
    ]:
        its_board = ["--board", puzzle] if board else []
        queens("draw", "-", "-o", theirs, *its_board, *flags(keywords), input=text)
        draw(*answers, board=board, **keywords).save(ours)
        assert ours.read_bytes() == theirs.read_bytes()


def test_a_picture_keeps_what_it_showed():
    columns = list(range(300))
    picture = draw(columns, iter([0, 1]), PUZZLE, n_queens.solve(4), width=200)
    png = picture.to_png()
    columns.reverse()
    for same in (picture, copy.deepcopy(picture), pickle.loads(pickle.dumps(picture))):
        assert (same, same.to_png()) == (Picture(picture.svg), png)
    assert (hash(picture), repr(picture)) == (hash(Picture(picture.svg)), "Picture()")


@pytest.mark.parametrize(
    ("title", "effect"), [("皇后", "is not drawn"), ("Queens 后", "has boxes")]
)
def test_a_title_that_cannot_be_lettered_is_a_warning(title, effect):
    with pytest.warns(RuntimeWarning, match=f"the title {effect}") as caught:
        draw([0], title=title)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"steps": 10, "title": "皇后 </title>"},
        *({"method": method} for method in ("pairwise", "scan", "flags", "forward", "mrv")),
        {"method": "min-conflicts"},
        {"method": "min-conflicts", "seed": 7},
    ],
)
def test_a_saved_trace_is_the_commands(queens, tmp_path, keywords):
    recorded = trace(PUZZLE, **keywords)
    recorded.save(tmp_path / "page.html")
    expected = queens("trace", "-", "-o", "-", *flags(keywords), input=str(PUZZLE).encode())
    assert (tmp_path / "page.html").read_bytes() == recorded.html.encode() == expected
    assert recorded.is_cut == (recorded.steps == 10) == ("steps" in keywords)
    assert pickle.loads(pickle.dumps(recorded)) == recorded


def test_a_trace_counts_its_solutions():
    assert [trace(6, method=name).solutions for name in ("flags", "mrv")] == [4, 4]
    assert trace(3, method="min-conflicts").solutions == 0
