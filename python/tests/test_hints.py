"""Screenshots, hints, difficulty and answer sheets."""

import html
import pickle

import pytest

from n_queens import (
    Board,
    Map,
    draw,
    explain,
    generate,
    generate_many,
    hint,
    read_screenshot,
    solve,
)

MAP = Map(["AABB", "CABB", "CCDB", "CDDD"])


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_hints_one_at_a_time_are_the_explanation_and_reach_the_solution(difficulty):
    puzzle = generate(8, seed=4, difficulty=difficulty)
    whole, queens, crosses = explain(puzzle), [], []
    assert (whole.difficulty, whole.several_solutions, whole.is_wrong) == (difficulty, False, False)
    for step in whole.steps:
        assert hint(puzzle, queens=queens, crosses=crosses).steps == (step,)
        queens += [step.queen] if step.queen else []
        crosses += step.crosses
    assert tuple(sorted(queens)) == solve(puzzle).queens
    assert any(step.chain for step in whole.steps) == (difficulty == "hard")


def test_wrong_moves_are_named_under_any_rule():
    wrong = hint(MAP, queens=["a4"], crosses=[(1, 3)])
    assert wrong.is_wrong
    assert [(step.kind, step.wrong) for step in wrong.steps] == [
        ("wrong-queen", ((0, 0),)),
        ("wrong-cross", ((1, 3),)),
    ]
    assert hint(6, rules="torus").is_wrong
    assert hint(Board(8, queens=["b4"])).several_solutions


def test_a_screenshot_is_a_game_in_progress(tmp_path):
    draw("....\n...Q\n....\n....", board=MAP).save(tmp_path / "game.png")
    game = read_screenshot(tmp_path / "game.png")
    assert (game.map, game.queens, game.crosses) == (MAP, ((1, 3),), ())
    assert game == read_screenshot((tmp_path / "game.png").read_bytes())
    assert hint(game).steps[0].queen == hint(MAP, queens=[(1, 3)]).steps[0].queen
    assert "region a (orange)" in str(explain(game)).lower()
    assert hint(game, queens=[(2, 3)]).is_wrong


def test_hints_are_drawn_and_pickled():
    hints = pickle.loads(pickle.dumps(explain(MAP)))
    assert hints == explain(MAP)
    picture = pickle.loads(pickle.dumps(draw(hints)))
    assert all(step.sentence in html.unescape(picture.svg) for step in hints.steps)
    assert picture.to_png().startswith(b"\x89PNG")


def test_an_answer_sheet():
    assert draw(MAP, solved=True).svg == draw(solve(MAP), board=MAP).svg
    assert draw(generate_many(6, 3, seed=1), solved=True).svg.count("with 6 queens") == 3
    assert "no solution" in draw(Board(3), solved=True).svg


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: read_screenshot(b"AABB"), ValueError, "neither a PNG nor a JPEG"),
        (lambda: read_screenshot(draw(Board(8)).to_png()), ValueError, "needs 8 colours"),
        (lambda: read_screenshot("absent.png"), FileNotFoundError, "absent.png"),
        (lambda: read_screenshot(8), TypeError, "a path or bytes"),
        (lambda: hint(65), ValueError, "1 to 64"),
        (lambda: hint(8, queens=[(8, 0)]), ValueError, "off the board"),
        (lambda: hint(8, crosses="b4"), TypeError, "in a list"),
        (lambda: explain(40, timeout=1e-9), TimeoutError, "time"),
        (lambda: generate(4, difficulty="hard"), ValueError, "is easy"),
        (lambda: generate(9, difficulty="evil"), ValueError, "easy, medium"),
        (lambda: draw([1, 3, 0, 2], solved=True), ValueError, "a Board or a Map"),
        (lambda: draw(hint(MAP), MAP), ValueError, "by themselves"),
    ],
)
def test_bad_input(call, error, words):
    with pytest.raises(error, match=words):
        call()
