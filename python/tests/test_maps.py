"""Maps as Python values, and making new ones."""

import copy
import json
import pickle

import numpy as np
import pytest

import n_queens
from n_queens import Map, Solution

ROWS = ["AAAAB", "ACCBB", "CCDDB", "CEEDD", "EEEED"]
MAP = Map(ROWS)
NUMBERS = [[ord(label) - 55 for label in row] for row in ROWS]
EMOJI = ["".join("🟥🟦🟩🟨🟪"[ord(label) - 65] for label in row) for row in ROWS]


@pytest.mark.parametrize(
    "rows",
    [
        "\n".join(ROWS),
        "\n".join(EMOJI).encode(),
        json.dumps(NUMBERS),
        EMOJI,
        [",".join(map(str, row)) for row in NUMBERS],
        [list(row) for row in ROWS],
        NUMBERS,
        np.array(NUMBERS),
        np.array([list(row) for row in ROWS]),
        MAP.regions,
        MAP,
    ],
    ids=lambda rows: type(rows).__name__,
)
def test_every_shape_gives_the_same_regions(rows):
    assert Map(rows).regions == tuple(tuple(ord(label) - 65 for label in row) for row in ROWS)


@pytest.mark.parametrize("value", [MAP, Map(NUMBERS), Map(EMOJI, queens=["a5"], blocked=[(1, 1)])])
def test_maps_come_back_equal(value):
    copies = [pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value))]
    copies.append(Map(str(value), queens=value.queens, blocked=value.blocked))
    assert all(other == value and hash(other) == hash(value) for other in copies)
    assert value != Map(MAP, blocked=[(0, 0)])


def test_a_map_keeps_its_labels():
    assert (str(MAP).split(), MAP.labels, MAP.size) == (ROWS, tuple("ABCDE"), 5)
    assert Map.parse_all(f"{MAP}\n\n{Map(NUMBERS)}") == [MAP, Map(NUMBERS)]


def test_the_solution_of_a_map_remembers_it():
    stripes = Map([[row] * 5 for row in range(5)])
    rank, solution = next(
        (rank, found)
        for rank, found in enumerate(n_queens.solutions(stripes))
        if not n_queens.check(list(found))
    )
    for kept in (solution, pickle.loads(pickle.dumps(solution)), Solution(solution, stripes)):
        assert n_queens.check(kept)
        assert not n_queens.check(kept, rules="classic")
        assert n_queens.rank(kept) == rank
        picture = n_queens.draw(list(kept), board=stripes).svg
        assert kept._repr_svg_() == n_queens.draw(kept).svg == picture
    with pytest.raises(ValueError, match="share a region"):
        Solution(solution, Map([[(r + c) % 5 * (r == 0) for c in range(5)] for r in range(5)]))


def test_maps_are_drawn_and_written_as_by_the_command(queens, tmp_path):
    text = str(MAP).encode()
    queens("draw", "-", "--rules", "regions", "-o", tmp_path / "a.svg", input=text)
    assert n_queens.draw(MAP).svg == MAP._repr_svg_() == (tmp_path / "a.svg").read_text()
    assert pickle.loads(pickle.dumps(n_queens.draw(MAP))).to_png()[1:4] == b"PNG"
    assert n_queens.to_cnf(MAP).encode() == queens("cnf", "-", "--rules", "regions", input=text)


@pytest.mark.parametrize("size", [1, 4, 7, 8])
def test_generated_maps_are_the_commands_and_have_one_solution(size, queens):
    maps = n_queens.generate_many(size, 5, seed=9)
    assert maps == Map.parse_all(queens("generate", size, "--count", 5, "--seed", 9))
    assert n_queens.generate(size, seed=9) == maps[0]
    assert n_queens.count_many(maps) == [1] * 5
