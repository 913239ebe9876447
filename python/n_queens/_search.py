"""Listing and solving."""

from typing import TYPE_CHECKING, Any

from . import _native
from ._arguments import Progress, PuzzleLike, progress_function
from ._arrays import solution_array
from ._native import SearchSettings, Solution, Solutions

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def solutions(
    board: PuzzleLike,
    *,
    rules: str | None = None,
    unique: bool = False,
    skip: int = 0,
    limit: int | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> Solutions:
    """Iterate lazily over the solutions, in lexicographic order of their columns.

    With `unique`, keep only the first of those that a rotation or reflection makes alike. With
    `limit`, stop after so many. The rest is as for `count`, with the method "lanes" for "halves".

    `skip` leaves out so many at the start. They are not visited but counted, during this call, and
    `memory` and `progress` are for that count.

    >>> list(solutions(4))
    [Solution([1, 3, 0, 2]), Solution([2, 0, 3, 1])]
    >>> next(solutions(8, skip=91))
    Solution([7, 3, 0, 2, 5, 1, 6, 4])
    """
    settings, report = SearchSettings(threads, method, kernel, memory), progress_function(progress)
    return _native.solutions(board, rules, settings, unique, skip, limit, report)


def solutions_array(
    board: PuzzleLike,
    *,
    rules: str | None = None,
    unique: bool = False,
    skip: int = 0,
    limit: int | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> "NDArray[np.signedinteger[Any]]":
    """List the solutions in bulk, as a NumPy array with one row of columns for each.

    Its type is int8, or int32 above size 64. The arguments are those of `solutions` and `count`.

    >>> solutions_array(4)
    array([[1, 3, 0, 2],
           [2, 0, 3, 1]], dtype=int8)
    """
    settings, report = SearchSettings(threads, method, kernel, memory), progress_function(progress)
    return solution_array(
        "solutions_array",
        lambda: _native.packed_columns(board, rules, settings, unique, skip, limit, report),
    )


def solve(
    board: PuzzleLike,
    *,
    rules: str | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    progress: Progress = None,
) -> Solution | None:
    """Find one solution, fast at any size, or None if the board is proved to have none.

    Args:
        board: Up to size 100,000,000; 1,000,000 with given queens; 10,000 with blocked squares.
        rules: As for `count`.
        seed: Asks for a random solution, the same for the same seed. For a fair one, use `sample`.
        timeout: Raise TimeoutError after so many seconds without an answer.
        progress: As for `count`, but only a random placement on a large board can tell any.

    >>> solve(Board(4, queens=[(0, 2)]))
    Solution([2, 0, 3, 1])
    >>> print(solve(3))
    None
    """
    return _native.solve(board, rules, seed, timeout, progress_function(progress))
