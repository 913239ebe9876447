"""Counting, listing and solving."""

from typing import TYPE_CHECKING, Any

from . import _native
from ._arguments import BoardLike, FilePath, Progress, progress_function
from ._native import SearchSettings, Solution, Solutions

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def count(
    board: BoardLike,
    *,
    unique: bool = False,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    journal: FilePath | None = None,
    progress: Progress = None,
) -> int:
    """Count the solutions.

    Args:
        board: An open board of up to 32 rows, or any other with up to 64 rows that lack a queen.
        unique: Count the solutions that a rotation or reflection makes alike as one.
        threads: By default, one for each CPU that the process may use.
        method: "pairwise", "scan", "flags", "bitmask", "halves" or "cover". By default, the
            fastest that applies.
        kernel: One of `kernels()`. By default, the widest.
        memory: A cap on what the count itself uses, in bytes or as text such as "8G".
        journal: A file that records finished work. The same call resumes from it.
        progress: A tqdm bar, or a function of (done, total). It is called on the caller's thread,
            and stops the count if it raises.

    >>> count(8), count(8, unique=True)
    (92, 12)
    """
    settings = SearchSettings(threads, method, kernel)
    return _native.count(board, settings, unique, memory, journal, progress_function(progress))


def solutions(
    board: BoardLike,
    *,
    unique: bool = False,
    limit: int | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
) -> Solutions:
    """Iterate lazily over the solutions, in lexicographic order of their columns.

    With `unique`, keep only the first of those that a rotation or reflection makes alike. With
    `limit`, stop after so many. The rest is as for `count`, with the method "lanes" for "halves".

    >>> list(solutions(4))
    [Solution([1, 3, 0, 2]), Solution([2, 0, 3, 1])]
    """
    return _native.solutions(board, SearchSettings(threads, method, kernel), unique, limit)


def solutions_array(
    board: BoardLike,
    *,
    unique: bool = False,
    limit: int | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    progress: Progress = None,
) -> "NDArray[np.signedinteger[Any]]":
    """List the solutions in bulk, as a NumPy array with one row of columns for each.

    Its type is int8, or int32 above size 64. The arguments are those of `solutions` and `count`.

    >>> solutions_array(4)
    array([[1, 3, 0, 2],
           [2, 0, 3, 1]], dtype=int8)
    """
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError("solutions_array needs NumPy: pip install numpy") from error
    settings = SearchSettings(threads, method, kernel)
    columns, size, width = _native.packed_columns(
        board, settings, unique, limit, progress_function(progress)
    )
    return np.frombuffer(columns, dtype=f"i{width}").reshape(-1, size)


def solve(
    board: BoardLike,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    progress: Progress = None,
) -> Solution | None:
    """Find one solution, fast at any size, or None if the board is proved to have none.

    Args:
        board: Up to size 100,000,000; 1,000,000 with given queens; 10,000 with blocked squares.
        seed: Asks for a random solution, the same for the same seed.
        timeout: Raise TimeoutError after so many seconds without an answer.
        progress: As for `count`, but only a random placement on a large board can tell any.

    >>> solve(Board(4, queens=[(0, 2)]))
    Solution([2, 0, 3, 1])
    >>> print(solve(3))
    None
    """
    return _native.solve(board, seed, timeout, progress_function(progress))
