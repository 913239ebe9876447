"""Brings the shapes in which Python programs hold answers down to what the native module takes.

Pairs, matrices and characters are written out as text, so that the library's reader judges them as
it would in a file. This file only tells one answer from a list of them.
"""

import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from ._native import Board, HeatMap, Map, Solution, Written


@dataclass(frozen=True)
class Several:
    """A list of answers, each made plain as it is reached."""

    answers: Iterator[object]


def plain(value: Any) -> object:
    """One answer as the native module takes it, or `Several`."""
    if isinstance(value, str | bytes | Board | Map | HeatMap | Solution):
        return value
    if isinstance(value, Mapping):
        return _pairs(value.items())
    if getattr(value, "ndim", 1) > 1:
        # A data frame would give the names of its columns.
        value = getattr(value, "values", value).tolist()
    rest = iter(value)
    for first in rest:
        items = chain([first], rest)
        if isinstance(first, str):
            rows = list(items)
            text = "\n".join(rows)
            # Single characters are all the cells of a board, in one list.
            return "".join(rows) if all(len(row) == 1 for row in rows) else text
        if isinstance(first, bytes | Board | Map | HeatMap | Solution | Mapping):
            return _several(items)
        return _nested(map(list, items)) if isinstance(first, Iterable) else items
    return []


def one(value: object) -> object:
    """The same, where only one answer will do."""
    answer = plain(value)
    if isinstance(answer, Several):
        raise ValueError("each answer must be one board, but this is a list of them")
    return answer


def each(value: object) -> Iterable[object]:
    """The answers in a value, whether it holds one or several."""
    answer = plain(value)
    return answer.answers if isinstance(answer, Several) else [answer]


def _several(items: Iterable[object]) -> Several:
    return Several(map(one, items))


def _nested(lists: Iterator[list[Any]]) -> object:
    """Tell pairs and the rows of one board from a list of boards."""
    first = next(lists)
    are_characters = all(isinstance(item, str) and len(item) <= 1 for item in first)
    is_flat = not any(isinstance(item, Iterable) for item in first)
    if not first or not (are_characters or (is_flat and (len(first) == 2 or _is_binary(first)))):
        return _several(chain([first], lists))
    rows = [first, *lists]
    if are_characters:
        return "\n".join(",".join(row) for row in rows)
    if len(first) == 2 and not any(isinstance(item, bool | float) for item in first):
        return _pairs(rows)
    # One 0 is no matrix of a solution, but is the list of the smallest board.
    if rows == [[0]] or not all(map(_is_binary, rows)):
        return _several(rows)
    return Written("\n".join(str([int(cell) for cell in row]) for row in rows), "grid")


def _is_binary(row: list[Any]) -> bool:
    return all(not isinstance(cell, Iterable) and cell in (0, 1) for cell in row)


def _pairs(pairs: Iterable[Iterable[Any]]) -> Written:
    squares = [tuple(map(operator.index, pair)) for pair in pairs]
    for square in squares:
        if len(square) != 2 or min(square) < 0:
            raise ValueError(f"{square} is not a row and a column, counted from 0")
    if not squares:
        raise ValueError("there are no queens in it")
    return Written(str(squares), "pairs")
