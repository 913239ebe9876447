"""The types of arguments that several calls share, and their plain forms for the native module."""

import os
import re
from collections.abc import Callable, Iterable
from typing import Any, Protocol, SupportsIndex, TypeAlias

from ._native import Board

#: A board, or the size of an open one.
BoardLike: TypeAlias = Board | SupportsIndex
#: Queens to be checked or drawn: columns from 0, rows of text, a text, or a board's given queens.
Answer: TypeAlias = Iterable[SupportsIndex] | list[str] | tuple[str, ...] | str | bytes | Board
Path: TypeAlias = str | os.PathLike[str]
Callback: TypeAlias = Callable[[int, int], object]


class Bar(Protocol):
    """What is needed of a tqdm bar."""

    n: Any
    total: Any

    def update(self, n: int, /) -> object: ...


Progress: TypeAlias = Callback | Bar | None


def callback(progress: Progress) -> Callback | None:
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


def memory_bytes(memory: int | str | None) -> int | None:
    if not isinstance(memory, str):
        return memory
    size = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?) ?([KMGT]?)(?:I?B)?", memory.strip().upper())
    if size is None or len(size[1]) > 20:
        raise ValueError(f"memory is a number of bytes or a size such as '512M', not {memory!r}")
    return int(float(size[1]) * 1024 ** ["", "K", "M", "G", "T"].index(size[2]))


def plain(answer: Answer) -> object:
    """Join rows of text, as LeetCode has them, into one text."""
    if isinstance(answer, list | tuple) and answer and isinstance(answer[0], str):
        return "\n".join(answer)
    return answer
