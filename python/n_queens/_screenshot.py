"""Reading a picture of the coloured-region puzzle."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from . import _native
from ._arguments import FilePath
from ._native import Map


@dataclass(frozen=True)
class Screenshot:
    """What `read_screenshot` saw. `hint` and `explain` take it as a game in progress."""

    #: The regions, labelled from A in reading order. It has none of the moves.
    map: Map
    #: The crowns, as (row, column) pairs from 0.
    queens: tuple[tuple[int, int], ...]
    crosses: tuple[tuple[int, int], ...]
    #: The red, green and blue of each region.
    colours: tuple[tuple[int, int, int], ...] = field(repr=False)
    #: What hints call each region, such as "region C (green)".
    names: tuple[str, ...] = field(repr=False)


def read_screenshot(picture: FilePath | bytes) -> Screenshot:
    """Read a PNG or JPEG of a puzzle, from a path or from the bytes of the file.

    A picture that leaves a doubt raises a ValueError that says what was seen. Its rows and columns
    count from 1.

    >>> puzzle = generate(7, seed=1)
    >>> read_screenshot(draw(puzzle).to_png()).map == puzzle
    True
    """
    if isinstance(picture, str | os.PathLike):
        picture = Path(picture).read_bytes()
    elif not isinstance(picture, bytes):
        raise TypeError(f"the picture must be a path or bytes, not {type(picture).__name__}")
    regions, queens, crosses, colours, names = _native.screenshot(picture)
    return Screenshot(regions, tuple(queens), tuple(crosses), tuple(colours), tuple(names))
