"""New puzzles of coloured regions."""

from . import _native
from ._arguments import Progress, progress_function
from ._native import Map


def generate(size: int, *, seed: int | None = None, difficulty: str | None = None) -> Map:
    """Make a map with connected regions and exactly one solution, the same for the same seed.

    `difficulty` is "easy", "medium" or "hard": that of the hardest step that the map needs.

    >>> count(generate(9))
    1
    """
    return generate_many(size, 1, seed=seed, difficulty=difficulty)[0]


def generate_many(
    size: int,
    count: int,
    *,
    seed: int | None = None,
    difficulty: str | None = None,
    progress: Progress = None,
) -> list[Map]:
    """Make so many maps as `generate` does. `progress` is as for `count`, and counts maps.

    >>> generate_many(6, 3, seed=1)[0] == generate(6, seed=1)
    True
    """
    return _native.generate(size, count, seed, difficulty, progress_function(progress))
