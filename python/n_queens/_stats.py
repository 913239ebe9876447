"""The work of a textbook search, for a lecture or a plot."""

from dataclasses import dataclass

from . import _native
from ._arguments import BoardLike, Progress, progress_function


@dataclass(frozen=True)
class Stats:
    """What `stats` found. The figures are the same on any number of threads."""

    method: str
    solutions: int
    #: The squares tried. "bitmask" tries only the safe ones.
    tries: int
    #: The queens taken back, which in the end are all that were placed.
    backtracks: int
    #: The squares tried in each row, from the top.
    tries_by_depth: tuple[int, ...]
    #: The queens placed in each row: the nodes at each level of the search tree.
    placed_by_depth: tuple[int, ...]


def stats(
    board: BoardLike,
    *,
    method: str = "bitmask",
    threads: int | None = None,
    progress: Progress = None,
) -> Stats:
    """Count the solutions by a textbook method, and say how much work its search did.

    The method is "pairwise", "scan", "flags" or "bitmask". The rest is as for `count`.

    >>> work = stats(4, method="flags")
    >>> work.solutions, work.tries, work.backtracks, work.placed_by_depth
    (2, 60, 16, (4, 6, 4, 2))
    """
    settings = _native.SearchSettings(threads, method, "auto")
    fields = _native.stats(board, settings, progress_function(progress))
    used, solutions, tries, backtracks, depths = fields
    tried, placed = zip(*depths, strict=True)
    return Stats(used, solutions, tries, backtracks, tried, placed)
