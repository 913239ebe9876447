"""The next step of a puzzle, and its reason."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, SupportsIndex, TypeAlias

from . import _native
from ._arguments import PuzzleLike
from ._screenshot import Screenshot

_Square: TypeAlias = tuple[int, int]
_Squares: TypeAlias = Iterable[Iterable[SupportsIndex] | str]


@dataclass(frozen=True)
class Step:
    """One thing to tell a player. Its squares count from 0, but its sentence counts from 1."""

    #: "last-square", "confined", "attacks-all", "dead-end", "guess" or "solved"; or for what is
    #: wrong, "wrong-queen", "wrong-cross", "wrong-together" or "no-solution".
    kind: str
    sentence: str
    #: "easy", "medium" or "hard", if the step is a deduction.
    difficulty: str | None
    #: The squares to look at to see why.
    causes: tuple[_Square, ...]
    #: The square that gets a queen.
    queen: _Square | None
    #: The squares that are ruled out.
    crosses: tuple[_Square, ...]
    #: The squares whose moves must be taken back.
    wrong: tuple[_Square, ...]
    #: For a dead end, the steps that would follow from the supposed queen.
    chain: tuple["Step", ...]

    def __str__(self) -> str:
        return self.sentence


@dataclass(frozen=True)
class Hints:
    """What `hint` or `explain` has to say. It prints as its sentences, and `draw` shows it."""

    #: At least one. If any move is wrong, these name the wrong moves and nothing else.
    steps: tuple[Step, ...]
    several_solutions: bool
    #: From `explain`: "easy", "medium" or "hard", if reasoning alone finishes the puzzle.
    difficulty: str | None
    _game: dict[str, object] = field(repr=False, compare=False)

    @property
    def is_wrong(self) -> bool:
        """Whether a move is wrong, or the puzzle has no solution."""
        return any(step.wrong or step.kind == "no-solution" for step in self.steps)

    def __str__(self) -> str:
        return "\n".join(map(str, self.steps))


def hint(
    board: PuzzleLike | Screenshot,
    *,
    queens: _Squares = (),
    crosses: _Squares = (),
    rules: str | None = None,
    timeout: float | None = None,
) -> Hints:
    """Name the wrong moves if there are any, and otherwise give the easiest next step.

    Args:
        board: The puzzle, up to size 64. The crowns and crosses of a screenshot are moves.
        queens: The queens that the player has placed, as squares are given to `Board`.
        crosses: The squares that the player has crossed out.
        rules: As for `count`.
        timeout: The seconds after which to raise TimeoutError.

    >>> print(hint(Map(["AABB", "CABB", "CCDB", "CDDD"]), crosses=[(0, 1)]))
    The cross at row 1, column 2 is wrong: the puzzle needs a queen there.
    """
    return _hints(board, queens, crosses, rules, timeout, to_the_end=False)


def explain(
    board: PuzzleLike | Screenshot,
    *,
    queens: _Squares = (),
    crosses: _Squares = (),
    rules: str | None = None,
    timeout: float | None = None,
) -> Hints:
    """Like `hint`, but give every step to the end, and the puzzle's difficulty.

    >>> explain(generate(8, difficulty="medium")).difficulty
    'medium'
    """
    return _hints(board, queens, crosses, rules, timeout, to_the_end=True)


def _hints(
    board: PuzzleLike | Screenshot,
    queens: _Squares,
    crosses: _Squares,
    rules: str | None,
    timeout: float | None,
    *,
    to_the_end: bool,
) -> Hints:
    if isinstance(board, Screenshot):
        moves, regions = (board.queens, board.crosses), (board.colours, board.names)
        board = board.map
    else:
        moves, regions = ((), ()), ((), ())
    text, game = _native.hints(
        board, rules, [moves[0], queens], [moves[1], crosses], regions, to_the_end, timeout
    )
    found = json.loads(text)
    steps = tuple(map(_step, found["steps"]))
    return Hints(steps, found["several_solutions"], found["difficulty"], game)


def _step(fields: dict[str, Any]) -> Step:
    for name in ("causes", "crosses", "wrong"):
        fields[name] = tuple(map(tuple, fields[name]))
    fields["queen"] = fields["queen"] and tuple(fields["queen"])
    fields["chain"] = tuple(map(_step, fields["chain"]))
    return Step(**fields)
