"""Every call under every rule, against a brute force over all permutations."""

import itertools
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import n_queens
from n_queens import Board, Map


def obeys(columns, rules, regions):
    n = len(columns)
    if regions and len({regions[row][column] for row, column in enumerate(columns)}) < n:
        return False
    for (top, a), (bottom, b) in itertools.combinations(enumerate(columns), 2):
        down, across = bottom - top, abs(a - b)
        clashes = {
            "classic": across == down,
            "torus": across in (down, n - down),
            "knight": across == down or across * down == 2,
            "regions": across == down == 1,
        }
        if clashes[rules]:
            return False
    return True


def permutations(n, rules, start=()):
    """Those that obey the rule, but for its regions. A start that breaks it is not continued."""
    if len(start) == n:
        yield start
    for column in sorted(set(range(n)) - set(start)):
        last = [(len(start) - row, abs(column - other)) for row, other in enumerate(start)]
        if rules == "regions" or all(down != across for down, across in last):
            yield from permutations(n, rules, (*start, column))


def puzzle(rules, n, constrained):
    """A board or map, and its solutions in order."""
    rng = random.Random(n)
    squares = list(itertools.product(range(n), repeat=2))
    regions = None
    if rules == "regions":
        regions = [[(row + (rng.random() < 0.3)) % n for _ in range(n)] for row in range(n)]
    found = [p for p in permutations(n, rules) if obeys(p, rules, regions)]
    queens, blocked = [], []
    if constrained:
        kept = rng.choice(found)
        queens = [(1, kept[1])]
        blocked = rng.sample([(r, c) for r, c in squares if kept[r] != c], 3)
        found = [p for p in found if p[1] == kept[1] and all(p[r] != c for r, c in blocked)]
    make = (lambda **given: Map(regions, **given)) if regions else lambda **given: Board(n, **given)
    return make(queens=queens, blocked=blocked), found


SIZES = [
    ("classic", 7),
    ("classic", 8),
    ("torus", 7),
    ("knight", 10),
    ("regions", 6),
    ("regions", 7),
]


@pytest.fixture(scope="module", params=[(*s, c) for s in SIZES for c in (False, True)], ids=str)
def case(request):
    board, found = puzzle(*request.param)
    assert found
    return board, request.param[0], found


def tuples(solutions):
    return [tuple(solution) for solution in solutions]


def test_counting_listing_and_solving(case):
    board, rules, found = case
    assert n_queens.count(board, rules=rules) == len(found)
    assert n_queens.count_many([board] * 3, rules=rules) == [len(found)] * 3
    assert tuples(n_queens.solutions(board, rules=rules)) == found
    assert tuples(n_queens.solutions_array(board, rules=rules).tolist()) == found
    solution = n_queens.solve(board, rules=rules, seed=1)
    assert tuple(solution) in found
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_rank_undoes_skip(case):
    board, rules, found = case
    for skip in (1, len(found) // 2, len(found), 2**128 - 1):
        rest, part = found[skip:][:3], {"rules": rules, "skip": skip, "limit": 3}
        assert tuples(n_queens.solutions(board, **part)) == rest
        assert tuples(n_queens.solutions_array(board, **part).tolist()) == rest
        text = n_queens.to_text(n_queens.solutions(board, **part), format="columns", base=0)
        assert tuples(map(int, line.split()) for line in text.splitlines()) == rest
    backwards = list(range(len(found)))[::-1]
    assert n_queens.rank_many(np.array(found[::-1]), board, rules=rules) == backwards
    text = n_queens.to_text(n_queens.solutions(board, rules=rules))
    assert n_queens.rank_many(text, board, rules=rules) == backwards[::-1]
    assert n_queens.rank(found[-1], board, rules=rules) == len(found) - 1


def test_samples_are_spread_evenly(case):
    board, rules, found = case
    drawn = tuples(n_queens.sample(board, 50 * len(found), rules=rules, seed=3, threads=3))
    array = n_queens.sample_array(board, len(drawn), rules=rules, seed=3, threads=1)
    assert (array.dtype, tuples(array.tolist())) == (np.int8, drawn)
    times = Counter(drawn)
    assert sorted(times) == found
    chi_square = sum((seen - 50) ** 2 / 50 for seen in times.values())
    assert chi_square < len(found) + 5 * (2 * len(found)) ** 0.5


def test_the_heat_map(case):
    board, rules, found = case
    heat, rows = n_queens.heatmap(board, rules=rules), range(board.size)
    expected = {(r, c): sum(p[r] == c for p in found) for r in rows for c in rows}
    assert heat.rows() == heat.to_array().tolist() == [[expected[r, c] for c in rows] for r in rows]
    assert heat.solutions == len(found)
    assert heat.always == tuple(at for at in expected if expected[at] == len(found))
    assert heat.never == tuple(at for at in expected if expected[at] == 0)


def test_checking(case):
    board, rules, found = case
    rng = random.Random(1)
    shuffled = [tuple(rng.sample(range(board.size), board.size)) for _ in range(50)]
    for answer in [*found, *shuffled, *tuples(n_queens.solutions(board.size))]:
        assert bool(n_queens.check(answer, board, rules=rules)) == (answer in found)
    assert n_queens.check(len(found), board, rules=rules)
    assert not n_queens.check(len(found) + 1, board, rules=rules)
    assert n_queens.check_all(found, board, rules=rules)
    assert tuples(n_queens.check_all(found[1:], board, rules=rules).missing) == found[:1]


@pytest.mark.parametrize(("rules", "kind"), [("torus", "wrapped-diagonal"), ("knight", "knight")])
def test_a_classical_solution_may_break_another_rule(rules, kind, queens, tmp_path):
    solution = n_queens.solve(4)
    assert {fault.kind for fault in n_queens.check(solution, rules=rules).faults} == {kind}
    with pytest.raises(ValueError, match="no rank"):
        n_queens.rank(solution, rules=rules)
    picture = n_queens.draw(solution, rules=rules)
    assert picture.svg != solution._repr_svg_()
    small = n_queens.draw(solution, rules=rules, width=60)
    assert pickle.loads(pickle.dumps(small)).to_png() == small.to_png()
    assert small.to_png() != n_queens.draw(solution, width=60).to_png()
    queens("draw", "-", "--rules", rules, "-o", tmp_path / "a.svg", input=str(solution).encode())
    assert picture.svg == (tmp_path / "a.svg").read_text()
    assert n_queens.to_cnf(7, rules=rules).encode() == queens("cnf", 7, "--rules", rules)
