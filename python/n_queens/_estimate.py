"""What a count will give and what it will take, before it is made."""

from dataclasses import dataclass

from . import _native
from ._arguments import BoardLike


@dataclass(frozen=True)
class Estimate:
    """What `estimate` predicts. The truth is within each margin about 19 times in 20."""

    count: int
    count_margin: int
    #: Whether the board was so small that it was simply counted.
    exact: bool
    #: The time that the count will take, on these threads and this kernel.
    seconds: float
    seconds_margin: float
    threads: int
    kernel: str
    #: The most bytes that the count will hold, and the least cap with which it would work.
    memory: int
    least_memory: int


def estimate(
    board: BoardLike,
    *,
    threads: int | None = None,
    kernel: str = "auto",
    memory: int | str | None = None,
    seconds: float | None = None,
    seed: int | None = None,
) -> Estimate:
    """Predict the count of an open board, and its time and memory on this machine.

    It samples for about so many `seconds`: by default 3, or more for the largest boards. A `seed`
    fixes the order of the samples. The other arguments are those of `count`.
    """
    settings = _native.SearchSettings(threads, "auto", kernel)
    return Estimate(**_native.estimate(board, settings, memory, seconds, seed))
