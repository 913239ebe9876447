"""Counting the solutions of one board, or of many."""

from collections.abc import Iterable

from . import _native
from ._arguments import FilePath, Progress, PuzzleLike, progress_function
from ._native import SearchSettings


def count(
    board: PuzzleLike,
    *,
    rules: str | None = None,
    unique: bool = False,
    symmetry: str | None = None,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    numbering: str | None = None,
    journal: FilePath | None = None,
    progress: Progress = None,
) -> int:
    """Count the solutions.

    Args:
        board: An open board of up to 32 rows, or any other with up to 64 rows that lack a queen.
        rules: "classic", "torus", "knight" or "regions". By default "classic", unless it is a Map.
        unique: Count the solutions that a rotation or reflection makes alike as one.
        symmetry: Count only those that a "half-turn" or a "quarter-turn" of an open board keeps.
        threads: By default, one for each CPU that the process may use.
        method: "pairwise", "scan", "flags", "bitmask", "halves" or "cover". By default, the
            fastest that applies.
        kernel: One of `kernels()`. By default, the widest.
        memory: A cap on what the count itself uses, in bytes or as text such as "8G".
        numbering: How the count is cut into units: "halves-1", "halves-2", "halves-3", "cover-1"
            or "openings-1", or under other rules "lanes-1" or "cover-2". By default that of the
            journal, or else the fastest.
        journal: A file that records finished work. The same call resumes from it.
        progress: A tqdm bar, or a function of (done, total). It is called on the caller's thread,
            and stops the count if it raises.

    >>> count(8), count(8, unique=True), count(8, symmetry="half-turn"), count(7, rules="torus")
    (92, 12, 4, 28)
    """
    settings = SearchSettings(threads, method, kernel, memory, numbering)
    report = progress_function(progress)
    if symmetry is None:
        return _native.count(board, rules, settings, unique, journal, report)
    for name, value in {
        "unique": unique or None,
        "numbering": numbering,
        "journal": journal,
    }.items():
        if value is not None:
            raise ValueError(f"{name} does not apply to a count with a symmetry")
    return _native.count_symmetric(board, rules, settings, symmetry, report)


def count_many(
    boards: Iterable[PuzzleLike],
    *,
    rules: str | None = None,
    unique: bool = False,
    threads: int | None = None,
    method: str = "auto",
    kernel: str = "auto",
    memory: int | str | None = None,
    progress: Progress = None,
) -> list[int]:
    """Count each board, or each size in a range. Small boards are shared among the threads.

    The arguments are those of `count`, and `progress` counts boards.

    >>> count_many(range(1, 9))
    [1, 0, 0, 2, 10, 4, 40, 92]
    """
    settings = SearchSettings(threads, method, kernel, memory)
    return _native.count_many(boards, rules, settings, unique, progress_function(progress))
