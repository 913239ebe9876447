"""The types of arguments that several calls share, and their plain forms for the native module."""

import os
from collections.abc import Callable, Iterable
from typing import Any, Protocol, SupportsIndex, TypeAlias

from ._native import Board, Map

#: A board, or the size of an open one.
BoardLike: TypeAlias = Board | SupportsIndex
#: The same, or a map of regions.
PuzzleLike: TypeAlias = BoardLike | Map
#: Queens to be checked or drawn, in any shape that `check` takes.
Answer: TypeAlias = Iterable[object] | Board | Map
FilePath: TypeAlias = str | os.PathLike[str]
ProgressFunction: TypeAlias = Callable[[int, int], object]


class ProgressBar(Protocol):
    """What is needed of a tqdm bar."""

    n: Any
    total: Any

    def update(self, n: int, /) -> object: ...


Progress: TypeAlias = ProgressFunction | ProgressBar | None


def progress_function(progress: Progress) -> ProgressFunction | None:
    if progress is None or callable(progress):
        return progress
    if not (hasattr(progress, "update") and hasattr(progress, "n")):
        kind = type(progress).__name__
        raise TypeError(f"progress must be a function of (done, total) or a tqdm bar, not {kind}")
    bar = progress

    def advance(done: int, total: int) -> None:
        bar.total = total
        bar.update(done - bar.n)

    return advance
