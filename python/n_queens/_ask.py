"""Questions about all the solutions, answered by counting them: samples, ranks and heat maps."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _native
from ._answers import Several, one, plain
from ._arguments import Answer, Progress, PuzzleLike, progress_function
from ._arrays import solution_array
from ._native import HeatMap, SearchSettings, Solution

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def sample(
    board: PuzzleLike,
    count: int = 1,
    *,
    seed: int | None = None,
    rules: str | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> list[Solution]:
    """Draw so many solutions, each uniformly and independently, or none if there is none.

    A `seed` fixes them on any kernel and number of threads, and a larger `count` only adds to them.
    One call for many is far quicker than many calls. The other arguments are those of `count`.

    >>> len(sample(8, 100)), sample(8, 3, seed=1) == sample(8, 5, seed=1)[:3], sample(3)
    (100, True, [])
    """
    settings = SearchSettings(threads, method, kernel, memory)
    return _native.sample(board, rules, settings, count, seed, progress_function(progress))


def sample_array(
    board: PuzzleLike,
    count: int = 1,
    *,
    seed: int | None = None,
    rules: str | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> "NDArray[np.signedinteger[Any]]":
    """What `sample` draws, as a NumPy array like that of `solutions_array`.

    >>> sample_array(10, 1000).shape
    (1000, 10)
    """
    settings, report = SearchSettings(threads, method, kernel, memory), progress_function(progress)
    return solution_array(
        "sample_array", lambda: _native.packed_sample(board, rules, settings, count, seed, report)
    )


def rank(
    answer: Answer,
    board: PuzzleLike | None = None,
    *,
    rules: str | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> int:
    """Count the solutions that are listed before this one: the inverse of `skip` in `solutions`.

    The answer and its `board` are as for `check`, and the other arguments are those of `count`. An
    answer that is not a solution raises ValueError with the reason.

    >>> rank([2, 0, 3, 1]), rank(next(solutions(12, skip=10_000)))
    (1, 10000)
    """
    value = plain(answer)
    if isinstance(value, Several):
        raise ValueError("this is a list of answers: rank_many takes any number")
    settings = SearchSettings(threads, method, kernel, memory)
    return _native.ranks([value], False, board, rules, settings, progress_function(progress))[0]


def rank_many(
    answers: Iterable[Answer] | str | bytes,
    board: PuzzleLike | None = None,
    *,
    rules: str | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> list[int]:
    """The `rank` of each answer in a text, an array or any iterable. They share the work.

    >>> rank_many([[2, 0, 3, 1], [1, 3, 0, 2], [0, 2, 4, 1, 3]])
    [1, 0, 0]
    """
    values = answers if isinstance(answers, str | bytes) else map(one, answers)
    settings = SearchSettings(threads, method, kernel, memory)
    return _native.ranks(values, True, board, rules, settings, progress_function(progress))


def heatmap(
    board: PuzzleLike,
    *,
    rules: str | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> HeatMap:
    """For each square, count the solutions with a queen on it. The arguments are those of `count`.

    >>> heatmap(4).to_array()
    array([[0, 1, 1, 0],
           [1, 0, 0, 1],
           [1, 0, 0, 1],
           [0, 1, 1, 0]])
    """
    settings = SearchSettings(threads, method, kernel, memory)
    return _native.heatmap(board, rules, settings, progress_function(progress))
